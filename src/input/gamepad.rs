//! Gamepads, which platforms poll, as presses and releases.

use arrayvec::ArrayVec;
use glam::{IVec2, Vec2};

use super::{Bindable, GamepadLayout, LAYOUT_ROWS, RawControl};

/// A stick counts as pushed past the first, until it is back inside the second, so that it cannot chatter.
const STICK_PUSHED: f32 = 0.6;
const STICK_RELEASED: f32 = 0.35;
const MAX_RAW_CONTROLS: usize = 32;

/// By their places in the standard layout. Their labels are an Xbox pad's. They are stored by their order
/// here, so this list may only grow at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamepadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
    LeftTrigger,
    RightTrigger,
}

impl GamepadButton {
    #[rustfmt::skip]
    pub const ALL: [Self; 14] = [
        Self::South, Self::East, Self::West, Self::North, Self::LeftBumper, Self::RightBumper,
        Self::Select, Self::Start, Self::Up, Self::Down, Self::Left, Self::Right,
        Self::LeftTrigger, Self::RightTrigger,
    ];

    /// The way that a D-pad button points, with `y` down.
    pub fn direction(self) -> Option<IVec2> {
        match self {
            Self::Left => Some(IVec2::NEG_X),
            Self::Right => Some(IVec2::X),
            Self::Up => Some(IVec2::NEG_Y),
            Self::Down => Some(IVec2::Y),
            _ => None,
        }
    }
}

impl Bindable for GamepadButton {
    const NOUN: &str = "button";
    const SLOTS: usize = 3;

    fn code(&self) -> u64 {
        *self as u64 + 1
    }

    /// Start always pauses, so it is never bound.
    fn from_code(code: u64) -> Option<Self> {
        Self::ALL.into_iter().find(|button| button.code() == code && *button != Self::Start)
    }

    fn label(&self) -> String {
        #[rustfmt::skip]
        const LABELS: [&str; GamepadButton::ALL.len()] =
            ["A", "B", "X", "Y", "LB", "RB", "Back", "Start", "\u{2191}", "\u{2193}", "\u{2190}", "\u{2192}", "LT", "RT"];
        LABELS[*self as usize].into()
    }
}

/// All the pads that are plugged in, taken as one.
#[derive(Clone, Default)]
pub struct Gamepads {
    /// Another window or frame has the focus, so presses are not meant for this one.
    pub are_elsewhere: bool,
    count: usize,
    /// In the order of `GamepadButton::ALL`.
    pressed: [bool; GamepadButton::ALL.len()],
    /// With `y` down.
    stick: Vec2,
    /// Whether the system does not know the layout of one of them.
    pub has_unknown: bool,
    /// What is pressed on those, buttons first, with how far.
    raw: ArrayVec<(RawControl, f32), MAX_RAW_CONTROLS>,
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

    /// Adds a pad whose layout is not known, by its buttons that are down.
    pub fn add_unknown(&mut self, pressed: impl IntoIterator<Item = RawControl>) {
        (self.count, self.has_unknown) = (self.count + 1, true);
        self.press_raw(pressed);
    }

    pub fn press_raw(&mut self, pressed: impl IntoIterator<Item = RawControl>) {
        pressed.into_iter().for_each(|control| _ = self.raw.try_push((control, 1.0)));
    }

    pub fn add_raw_axis(&mut self, number: u32, value: f32) {
        let side = if value < 0.0 { RawControl::AxisLow } else { RawControl::AxisHigh };
        _ = self.raw.try_push((side(number), value.abs()));
    }
}

/// The pads as they were last polled.
#[derive(Default)]
pub struct GamepadState {
    pads: Gamepads,
    /// The D-pad button that the stick is pushed toward.
    stick_button: Option<GamepadButton>,
}

impl GamepadState {
    pub fn has_more_pads_than(&self, pads: &Gamepads) -> bool {
        self.pads.count > pads.count
    }

    /// Presses the standard buttons that the layout gives for a new poll's raw controls, and returns the first
    /// of those that has just gone down. Call it before `update`.
    pub fn apply_layout(&self, pads: &mut Gamepads, layout: &GamepadLayout) -> Option<RawControl> {
        let was_down = |control: RawControl| self.pads.raw.iter().any(|old| old.0 == control);
        pads.raw.retain(|&mut (control, push)| {
            push > if was_down(control) { STICK_RELEASED } else { STICK_PUSHED }
        });
        for (row, _) in pads.raw.iter().filter_map(|(control, _)| layout.find(control)) {
            pads.pressed[LAYOUT_ROWS[row].0 as usize] = true;
        }
        // A trigger rests at one end of its axis, which is no press as its pad arrives.
        let is_press =
            |control: &RawControl| self.pads.count == pads.count || matches!(control, RawControl::Button(_));
        pads.raw.iter().map(|raw| raw.0).find(|&control| !was_down(control)).filter(is_press)
    }

    /// Takes in a new poll, and returns each button that has changed with whether it is down now.
    pub fn update(&mut self, mut pads: Gamepads) -> impl Iterator<Item = (GamepadButton, bool)> + use<> {
        let push = |button: &GamepadButton| pads.stick.dot(button.direction().unwrap_or_default().as_vec2());
        let still_pushed = self.stick_button.filter(|button| push(button) > STICK_RELEASED);
        let furthest = GamepadButton::ALL.into_iter().max_by(|a, b| push(a).total_cmp(&push(b)));
        self.stick_button = still_pushed.or(furthest.filter(|button| push(button) > STICK_PUSHED));
        self.stick_button.inspect(|&button| pads.pressed[button as usize] = true);

        let now = GamepadButton::ALL.into_iter().zip(pads.pressed);
        let before = std::mem::replace(&mut self.pads, pads);
        now.filter(move |&(button, down)| down != before.pressed[button as usize])
    }
}
