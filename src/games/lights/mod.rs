//! Lights Out, the sample game of `docs/adding-a-game.md`. It is tested, but not shipped.

mod demo;
mod lamps;
mod listing;
mod rules;
#[cfg(test)]
mod tests;

use glam::{IVec2, Vec2, Vec3};

use demo::LightsDemo;
use lamps::{Lamps, camera, centre};
use listing::LISTING;
use rules::{Action, Event, LAMPS, Rules, SIZE, cell};

use crate::command::{CardKind, Command};
use crate::game::hook::{Springs, TestHook};
use crate::game::{Actions, CardBody, Context, Control, Entry, Frame, Game};
use crate::input::{Binding, GamepadButton as Pad, Phase};
use crate::render::Scene;
use crate::rules::Ruleset;
use crate::storage::Best;
use crate::ui::{Button, Hud, Icon, Place, Stat, Widget};

#[derive(Clone, Copy, Debug, PartialEq)]
enum LightsCommand {
    Move(IVec2),
    Press,
}

use LightsCommand::{Move, Press};

#[rustfmt::skip]
const BINDINGS: &[Binding] = &[
    Binding::new(Command::Game(&Move(IVec2::NEG_X)), "key-left", "Left", &["arrowleft"], &[Pad::Left]),
    Binding::new(Command::Game(&Move(IVec2::X)), "key-right", "Right", &["arrowright"], &[Pad::Right]),
    Binding::new(Command::Game(&Move(IVec2::NEG_Y)), "key-up", "Up", &["arrowup"], &[Pad::Up]),
    Binding::new(Command::Game(&Move(IVec2::Y)), "key-down", "Down", &["arrowdown"], &[Pad::Down]),
    Binding::new(Command::Game(&Press), "key-press", "Press a lamp", &[" "], &[Pad::South]),
];

pub const ENTRY: Entry =
    Entry::new::<Lights, LightsDemo>(&LISTING, include_bytes!("thumbnail.png"), BINDINGS);

struct Lights {
    lamps: Lamps,
    /// The lamp that the keys would press. It shows once they have been used.
    cursor: Option<usize>,
}

fn lamp_at(place: IVec2) -> Option<usize> {
    (0..LAMPS).find(|&lamp| cell(lamp) == place)
}

fn stats(rules: &Rules, best: Best) -> Vec<Stat> {
    vec![
        Stat::number("presses", "Presses", rules.presses),
        Stat::number("best", "Best", best.value.unwrap_or(0)),
    ]
}

impl Game for Lights {
    type Rules = Rules;
    type Command = LightsCommand;

    fn settings(_mode: usize, _: &Context) {}

    fn deal((): &(), seed: u64) -> Result<Rules, String> {
        Ok(Rules::deal(seed))
    }

    fn new(rules: &Rules, scene: &mut Scene, _: &Context) -> Self {
        Self { lamps: Lamps::new(rules, scene), cursor: None }
    }

    fn restart(&mut self, rules: &Rules, _: &mut Context) {
        self.lamps.reset(rules);
    }

    fn control(
        &mut self,
        control: Control<LightsCommand>,
        _: &Rules,
        actions: &mut Actions<Self>,
        cx: &mut Context,
    ) {
        let cursor = self.cursor.unwrap_or(LAMPS / 2);
        match control {
            Control::Press(Move(way)) => self.cursor = lamp_at(cell(cursor) + way).or(Some(cursor)),
            Control::Press(Press) => actions.push(Action::Press(cursor as u8)),
            Control::Pointer(pointer) if pointer.phase == Phase::Down => {
                let point = camera(&cx.viewport).pick(pointer.at_px, Vec3::ZERO, Vec3::Z);
                let lamp = (0..LAMPS).find(|&lamp| (centre(lamp) - point).abs().max_element() < 0.5);
                actions.extend(lamp.map(|lamp| Action::Press(lamp as u8)));
            }
            _ => {}
        }
    }

    fn react(&mut self, event: Event, _: &Rules, cx: &mut Context) {
        self.lamps.react(event, if cx.reduced_motion { 0.0 } else { cx.wobble });
    }

    fn after_events(&mut self, rules: &Rules, cx: &mut Context) {
        cx.say(format_args!("{} lit.", rules.lit_count()));
    }

    fn step(&mut self, rules: &Rules, _: &Context) {
        self.lamps.step(rules);
    }

    fn is_still(&self) -> bool {
        self.lamps.springs().are_asleep
    }

    fn draw(&self, _: &Rules, frame: &Frame, scene: &mut Scene) {
        self.lamps.draw(self.cursor, frame, scene);
    }

    fn hud(&self, rules: &Rules, best: Best, _: &Context) -> Hud {
        Hud {
            stats: stats(rules, best),
            tools: vec![Button::with_icon("pause", "Pause", Icon::Pause, Command::Pause)],
            description: rules.is_lit.map(|is_lit| if is_lit { "on" } else { "off" }).join(", "),
            ..Hud::default()
        }
    }

    fn card(&self, kind: CardKind, rules: &Rules, best: Best, _: &Context) -> CardBody {
        match kind {
            CardKind::Start => {
                CardBody::new(LISTING.title, Place::Aside, [Widget::Text("Put every lamp to bed.")])
            }
            CardKind::GameOver => {
                let score = Stat::number("score", "Score", rules.status().score);
                CardBody::new(
                    "Night night!",
                    Place::Centre,
                    [Widget::Stats([vec![score], stats(rules, best)].concat())],
                )
            }
            _ => CardBody::new("Paused", Place::Centre, []),
        }
    }
}

impl TestHook for Lights {
    fn springs(&self) -> Springs {
        self.lamps.springs()
    }

    fn grid_size(_: &Rules) -> IVec2 {
        IVec2::splat(SIZE)
    }

    fn cell_centre_px(&self, place: IVec2, _: &Rules, cx: &Context) -> Vec2 {
        camera(&cx.viewport).project(centre(lamp_at(place).expect("the hook checks the grid's size")))
    }
}
