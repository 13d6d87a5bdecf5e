//! Clay Merge: the sliding game with faces, wilds, undo, three modes and a title.

mod interface;
mod listing;
mod scene;
mod share;
mod sounds;
#[cfg(test)]
mod tests;
mod title;

use scene::ClayScene;
use share::Format;
use title::Title;

use crate::audio::Cue;
use crate::command::CardKind;
use crate::game::slide::demo::{Script, SlideDemo};
use crate::game::slide::motion::{Motion, MotionStyle};
use crate::game::slide::rules::{Direction, Event, Move, Rules, Variant};
use crate::game::slide::{Puzzle, SlideCommand, SlideGame};
use crate::game::{CardBody, Context, Entry, Frame, Listing, Request, Shot};
use crate::input::{Binding, Pointer};
use crate::physics::Tuning;
use crate::render::Scene;
use crate::storage::Best;
use crate::ui::Hud;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClayCommand {
    ToggleVibration,
    SavePicture(Format),
}

type Keys = SlideCommand<ClayCommand>;

const BINDINGS: &[Binding] = &[Keys::LEFT, Keys::RIGHT, Keys::UP, Keys::DOWN, Keys::UNDO, Keys::NEW_GAME];

pub const ENTRY: Entry = Entry {
    sounds: &sounds::ALL,
    switch_keys: &[VIBRATION_OFF_KEY],
    ..Entry::new::<SlideGame<Clay>, SlideDemo<Clay>>(
        &listing::LISTING,
        include_bytes!("thumbnail.png"),
        BINDINGS,
    )
};

pub const MOTION_STYLE: MotionStyle =
    MotionStyle { slide_seconds: 0.14, grow: Tuning::new(4.6, 0.42), is_clay: true };

/// Three slides, slow enough for a neck of clay to get a frame of its own.
const DEMO: Script = Script {
    start: [[2, 4, 0, 8], [2, -1, 0, 16], [128, 32, 0, 256], [1024, 512, 0, 256]],
    seed: 3,
    moves: &[(0.3, Direction::Down), (1.0, Direction::Left), (1.7, Direction::Right)],
    slow_motion: 1.7,
    wind_down_at_seconds: 2.3,
    regrow_at_seconds: 2.95,
    calm_from_seconds: 3.55,
};

const HINT_SEEN_KEY: &str = "clay.hint-seen";
const VIBRATION_OFF_KEY: &str = "clay.vibration-off";
/// A merge that makes 128 or more can be felt, and one of 8,192 is as strong as it gets.
const VIBRATING_POWERS: std::ops::RangeInclusive<u8> = 7..=13;
const VIBRATION_MS_PER_POWER: u32 = 3;

struct Clay {
    scene_builder: ClayScene,
    /// It replaces the board while the start card is open.
    title: Option<Title>,
    /// The date on the last picture that was asked for, in days since 1970.
    picture_day: u32,
}

impl Puzzle for Clay {
    type Command = ClayCommand;
    const VARIANTS: &'static [Variant] = &[Variant::CLASSIC, Variant::ROOMY, Variant::DAILY];
    const MOTION_STYLE: &'static MotionStyle = &MOTION_STYLE;
    const DEMO: &'static Script = &DEMO;
    const LISTING: &'static Listing = &listing::LISTING;

    fn new(scene: &mut Scene, own_title: Option<&'static str>) -> Self {
        let name = own_title.unwrap_or(Self::LISTING.title);
        Self { scene_builder: ClayScene::new(scene, &Title::new(name)), title: None, picture_day: 0 }
    }

    fn result_text(rules: &Rules, cx: &Context) -> String {
        share::result_text(rules, cx)
    }

    fn press(&mut self, command: ClayCommand, rules: &Rules, cx: &mut Context) {
        match command {
            ClayCommand::ToggleVibration => cx.store.toggle(VIBRATION_OFF_KEY),
            ClayCommand::SavePicture(format) => {
                self.picture_day = if rules.variant.daily { rules.day } else { cx.today() };
                cx.request(format.request(rules));
            }
        }
    }

    fn point_under_card(&mut self, pointer: Pointer, cx: &Context) {
        self.title.iter_mut().for_each(|title| title.point_at(pointer, &cx.viewport, cx.reduced_motion));
    }

    fn move_cues(made: &Move, slide_seconds: f32, ends_game: bool, play: &mut dyn FnMut(Cue)) {
        sounds::cues(made, slide_seconds, ends_game, play);
    }

    fn react(event: &Event, cx: &mut Context) {
        match event {
            Event::Undid(_) => cx.play(sounds::UNDO_CUE),
            Event::Moved(made) if cx.can_vibrate => {
                let power = made.slide.made.iter().copied().max().unwrap_or(0).min(*VIBRATING_POWERS.end());
                if VIBRATING_POWERS.contains(&power) && !cx.store.is_on(VIBRATION_OFF_KEY) {
                    cx.request(Request::Vibrate { milliseconds: VIBRATION_MS_PER_POWER * u32::from(power) });
                }
            }
            _ => {}
        }
    }

    fn card_changed(&mut self, card: Option<CardKind>, motion: &mut Motion, rules: &Rules, cx: &mut Context) {
        if card == Some(CardKind::Start) {
            self.title = Some(Title::new(cx.branding.title(Self::LISTING)));
        } else if self.title.take().is_some() {
            cx.store.set(HINT_SEEN_KEY, 1);
            motion.grow_in(&rules.position.board);
        }
    }

    fn step(&mut self, cx: &Context) {
        self.title.iter_mut().for_each(|title| title.step(cx.reduced_motion, cx.wobble));
    }

    fn skip_steps(&mut self, steps: u64) {
        self.title.iter_mut().for_each(|title| title.skip_steps(steps));
    }

    fn is_idle(&self) -> bool {
        self.title.as_ref().is_none_or(Title::is_idle)
    }

    fn is_still(&self, motion: &Motion) -> bool {
        self.title.as_ref().map_or_else(|| motion.is_still(), Title::is_still)
    }

    fn draw(&self, motion: &Motion, rules: &Rules, frame: &Frame, scene: &mut Scene) {
        match &self.title {
            _ if frame.shot == Shot::ShareImage => {
                let placard = share::placard(rules, self.picture_day);
                self.scene_builder.draw_exhibit(&rules.position.board, &placard, frame, scene);
            }
            Some(title) => self.scene_builder.draw_title(title, frame, scene),
            None => self.scene_builder.draw_board(motion, frame, scene),
        }
    }

    fn hud(&self, board: Hud, rules: &Rules, cx: &Context) -> Hud {
        if self.title.is_some() { Hud::default() } else { interface::hud(board, rules, cx) }
    }

    fn card(&self, kind: CardKind, rules: &Rules, best: Best, cx: &Context) -> CardBody {
        interface::card(kind, rules, best, cx)
    }
}
