//! Gamepads. In play each button stands for a key, and on a card they move the focus and press it.

use glam::{IVec2, Vec2};

use super::{App, Mode};
use crate::game::{GamepadUse, Request};
use crate::input::{GamepadButton, Input};
use crate::ui::Card;

use GamepadButton::{Down, East, Left, Right, South, Start, Up};

const DIRECTIONS: [(GamepadButton, IVec2); 4] =
    [(Left, IVec2::NEG_X), (Right, IVec2::X), (Up, IVec2::NEG_Y), (Down, IVec2::Y)];
/// A stick counts as pushed past the first, until it is back inside the second, so that it cannot chatter.
const STICK_PUSHED: f32 = 0.6;
const STICK_RELEASED: f32 = 0.35;
pub const UNPLUGGED_NOTE: &str = "Your gamepad was unplugged.";

/// All the pads that are plugged in, taken as one.
#[derive(Clone, Copy, Default)]
pub struct Gamepads {
    /// Another window or frame has the focus, so presses are not meant for this one.
    pub are_elsewhere: bool,
    count: usize,
    /// In the order of `GamepadButton::ALL`.
    pressed: [bool; GamepadButton::ALL.len()],
    /// With `y` down.
    stick: Vec2,
}

impl Gamepads {
    #[cfg(target_arch = "wasm32")]
    pub fn is_any_pressed(&self) -> bool {
        self.pressed.contains(&true)
    }

    pub fn add(&mut self, is_pressed: impl Fn(GamepadButton) -> bool, stick: Vec2) {
        self.count += 1;
        GamepadButton::ALL.into_iter().for_each(|button| self.pressed[button as usize] |= is_pressed(button));
        self.stick = if stick.length() > self.stick.length() { stick } else { self.stick };
    }
}

#[derive(Default)]
pub struct Thumbs {
    pads: Gamepads,
    /// The one way that the stick is pushed.
    stick_way: Option<(GamepadButton, IVec2)>,
    /// The key that each button that is down stands for.
    keys: [Option<&'static str>; GamepadButton::ALL.len()],
}

impl App {
    /// Takes the pads as they are now. Only a change does anything, so one press is one action.
    pub fn gamepads(&mut self, now_us: u64, mut pads: Gamepads) {
        let reach = |&(_, way): &(GamepadButton, IVec2)| pads.stick.dot(way.as_vec2());
        let still_pushed = self.thumbs.stick_way.filter(|way| reach(way) > STICK_RELEASED);
        let furthest = DIRECTIONS.into_iter().max_by(|a, b| reach(a).total_cmp(&reach(b)));
        self.thumbs.stick_way = still_pushed.or(furthest.filter(|way| reach(way) > STICK_PUSHED));
        self.thumbs.stick_way.inspect(|&(button, _)| pads.pressed[button as usize] = true);

        let before = std::mem::replace(&mut self.thumbs.pads, pads);
        for button in GamepadButton::ALL {
            let (index, down) = (button as usize, pads.pressed[button as usize]);
            if down == before.pressed[index] {
                continue;
            }
            let key = match down {
                true if pads.are_elsewhere => None,
                true => {
                    self.host.screen_is_stale |=
                        std::mem::replace(&mut self.host.gamepad, GamepadUse::InHand) != GamepadUse::InHand;
                    self.press_button(now_us, button)
                }
                false => self.thumbs.keys[index],
            };
            self.thumbs.keys[index] = key;
            key.map(|name| self.input(now_us, Input::Key { name, down }));
        }
        if pads.count < before.count {
            self.input(now_us, Input::Blur { hidden: true });
            self.host.gamepad = GamepadUse::Unplugged;
            self.host.say(format_args!("{UNPLUGGED_NOTE}"));
        }
    }

    /// Works the card that is open, or returns the key that the button stands for.
    fn press_button(&mut self, now_us: u64, button: GamepadButton) -> Option<&'static str> {
        let Mode::Play(table) = &self.mode else { return None };
        let way = DIRECTIONS.into_iter().find(|&(each, _)| each == button).map(|(_, way)| way);
        let is_watching = table.theatre.is_some();
        match (table.whole_screen(&self.host).card.as_ref(), button, way) {
            (Some(card), Start, _) if !card.place.is_sheet() && !card.is_question() => {
                card.primary_button().map(|id| self.input(now_us, Input::Click(id)));
            }
            (Some(Card { id: "start", .. }), East, _) => {}
            (Some(_), East | Start, _) => return Some("escape"),
            (None, South | Start, _) if is_watching => return Some(" "),
            (None, Start, _) => drop(self.input(now_us, Input::Blur { hidden: true })),
            (Some(card), South, _) => {
                self.host.request(Request::PressFocus { otherwise: card.primary_button() })
            }
            (Some(_), _, way) => way.into_iter().for_each(|way| self.host.request(Request::MoveFocus(way))),
            (None, East, _) if is_watching => return Some("escape"),
            (None, ..) => {
                return self
                    .entry
                    .commands
                    .iter()
                    .find(|command| command.buttons.contains(&button))
                    .map(|command| command.keys[0]);
            }
        }
        None
    }
}
