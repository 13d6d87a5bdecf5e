//! Clay Merge. This file is the flow of a session: the title, the three modes, and the cards.

mod scene;
mod screens;
mod share;
mod sounds;
#[cfg(test)]
mod tests;
mod title;

use serde_json::Value;

use scene::ClayScene;
use share::Format;
use title::Title;

use crate::game::settings::{Command, MUTE};
use crate::game::slide::demo::{MoveSounds, SlideDemo};
use crate::game::slide::motion::MotionStyle;
use crate::game::slide::replay::{self, Action};
use crate::game::slide::rules::{Move, Variant};
use crate::game::slide::scene::BoardScene;
use crate::game::slide::{self, Ending, Puzzle};
use crate::game::{Arguments, Entry, Frame, Game, Host, READ_BOARD, Replayable, Request, Shot};
use crate::input::{GamepadButton, Input};
use crate::physics::Tuning;
use crate::render::Scene;
use crate::replay::{Purpose, Recording, Replay, TimedAction};
use crate::ui::Screen;

pub const ENTRY: Entry = Entry {
    id: "clay",
    title: "Clay Merge",
    thumbnail: include_bytes!("thumbnail.png"),
    modes: &[MODES[0].mode, MODES[1].mode, MODES[2].mode],
    has_cinema: false,
    sounds: &sounds::ALL,
    settings: &[],
    commands: &[slide::LEFT, slide::RIGHT, slide::UP, slide::DOWN, UNDO, slide::NEW_GAME, MUTE, READ_BOARD],
    play: |scene, host| Box::new(Clay::new(scene, host)),
    demo: |scene| {
        let sounds: MoveSounds = |made, slide_seconds, play| sounds::cues(made, slide_seconds, false, play);
        Box::new(SlideDemo::new(ClayScene::new(scene), Variant::CLASSIC, &MOTION_STYLE, sounds))
    },
    deal: |replay| Ok(Box::new(replay::deal_from(replay, &MODES)?)),
};

const UNDO: Command = Command::new("key-undo", "Undo", &["z", "backspace"], &[GamepadButton::East]);

pub const MOTION_STYLE: MotionStyle =
    MotionStyle { slide_seconds: 0.14, grow: Tuning::new(4.6, 0.42), is_clay: true };
const MODES: [Variant; 3] = [Variant::CLASSIC, Variant::ROOMY, Variant::DAILY];

const HINT_SEEN_KEY: &str = "clay.hint-seen";
/// The mode that was last played.
const MODE_KEY: &str = "clay.mode";
const VIBRATION_OFF_KEY: &str = "clay.vibration-off";
/// The day of the latest daily that was played, and the best score on it.
const DAILY_DAY_KEY: &str = "clay.daily.day";
const DAILY_SCORE_KEY: &str = "clay.daily.score";
/// A merge that makes 128 or more can be felt.
const BIG_MERGE_POWER: u8 = 7;
const VIBRATION_MS_PER_POWER: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Title,
    Playing,
    Menu,
    AskingToRestart,
    /// With whether the picture could be saved, once that is known.
    Exhibit {
        format: Format,
        saved: Option<bool>,
    },
    /// The result text has been asked for. If it could not be copied, it is shown.
    Copying {
        copied: Option<bool>,
    },
}

struct Clay {
    stage: Stage,
    /// A game for each mode, so that changing mode loses none.
    puzzles: [Puzzle; 3],
    mode: usize,
    title: Title,
    scene_builder: ClayScene,
    today: u32,
}

fn mode_index(mode: &str) -> usize {
    MODES.iter().position(|variant| variant.mode == mode).unwrap_or(0)
}

impl Clay {
    fn new(scene: &mut Scene, host: &mut Host) -> Self {
        // A challenge that names no mode is for the classic one.
        let last_mode =
            host.store.get(MODE_KEY).filter(|&mode| mode < MODES.len() as u64 && host.wishes.beat.is_none());
        let last_mode = last_mode.unwrap_or(0) as usize;
        Self {
            stage: Stage::Title,
            puzzles: MODES.map(|variant| Puzzle::new(ENTRY.id, variant, &MOTION_STYLE, host)),
            mode: host.wishes.mode.map_or(last_mode, mode_index),
            title: Title::default(),
            scene_builder: ClayScene::new(scene),
            today: host.today(),
        }
    }

    fn puzzle(&self) -> &Puzzle {
        &self.puzzles[self.mode]
    }

    fn is_running(&self) -> bool {
        self.stage == Stage::Playing && self.puzzle().ending().is_none()
    }

    /// Gets to play from wherever the session is.
    fn play(&mut self, host: &mut Host) {
        let puzzle = &mut self.puzzles[self.mode];
        if self.stage == Stage::Title {
            host.store.set(HINT_SEEN_KEY, 1);
            if host.store.number(MODE_KEY) != self.mode as u64 {
                host.store.set(MODE_KEY, self.mode as u64);
            }
            // A daily that was dealt before midnight and never touched is yesterday's.
            if puzzle.rules.day != host.today() && !puzzle.is_in_progress() && puzzle.counts() {
                puzzle.restart(host);
            }
            puzzle.motion.sprout(&puzzle.rules.position().board);
        }
        self.stage = Stage::Playing;
        puzzle.play_on(host);
    }

    fn undo(&mut self, host: &mut Host) {
        if self.puzzles[self.mode].undo(host) {
            host.play(sounds::UNDO_CUE);
        }
        self.stage = Stage::Playing;
    }

    /// The keys and buttons that are not moves. Returns whether this was one.
    fn navigate(&mut self, input: Input<'_>, host: &mut Host) -> bool {
        use Stage::{AskingToRestart, Copying, Exhibit, Menu, Playing, Title};
        let pressed = match input {
            Input::Key { name, down: true } | Input::Click(name) => name,
            Input::Blur { hidden: true } => "hidden",
            Input::Outcome { done: true } => "done",
            Input::Outcome { done: false } => "refused",
            _ => return false,
        };
        let puzzle = &mut self.puzzles[self.mode];
        // The game over card is still there after a copy that worked.
        let stage = if matches!(self.stage, Copying { copied: Some(true) }) { Playing } else { self.stage };
        match (stage, puzzle.ending().filter(|_| stage == Playing), pressed) {
            (Title, _, "play" | "enter" | " ") => self.play(host),
            (Title, _, mode) if ENTRY.modes.contains(&mode) => {
                self.mode = mode_index(mode);
            }
            (Playing, _, "z" | "backspace" | "undo") => self.undo(host),
            (Playing, None, "menu" | "escape" | "hidden") => self.stage = Menu,
            (Playing, None, "n" | "new-game") | (_, Some(Ending::Won), "n") if puzzle.is_in_progress() => {
                self.stage = AskingToRestart
            }
            (Playing | AskingToRestart, _, "n" | "new-game" | "confirm-restart")
            | (_, Some(Ending::Over), "enter") => {
                puzzle.restart(host);
                self.stage = Playing;
            }
            (_, Some(Ending::Won), "resume" | "escape" | "enter") => puzzle.keep_going(),
            (Menu | AskingToRestart | Exhibit { .. } | Copying { .. }, _, "resume" | "escape" | "enter") => {
                self.stage = Playing
            }
            (Menu, _, "title") | (_, Some(Ending::Over), "title") => {
                (self.stage, self.title) = (Title, title::Title::default());
                host.picture_is_stale = true;
            }
            (Menu, _, "vibration") => {
                host.store.set(VIBRATION_OFF_KEY, (host.store.number(VIBRATION_OFF_KEY) == 0).into())
            }
            (Exhibit { .. }, _, "save-wide") => self.save_picture(Format::Wide, host),
            (Exhibit { .. }, _, "save-image") | (_, Some(Ending::Over), "save-image") => {
                self.save_picture(Format::Tall, host)
            }
            (Exhibit { format, .. }, _, "done" | "refused") => {
                self.stage = Exhibit { format, saved: Some(pressed == "done") }
            }
            (_, Some(Ending::Over), "copy-result") => {
                host.request(Request::CopyText(share::result_text(&puzzle.rules, host.address.as_deref())));
                self.stage = Copying { copied: None };
            }
            (Copying { .. }, _, "done" | "refused") => {
                self.stage = Copying { copied: Some(pressed == "done") }
            }
            _ => return false,
        }
        self.puzzles[self.mode].interrupt();
        host.screen_is_stale = true;
        true
    }

    fn save_picture(&mut self, format: Format, host: &mut Host) {
        host.request(format.request(&self.puzzle().rules));
        (self.stage, self.today) = (Stage::Exhibit { format, saved: None }, host.today());
    }

    fn after_move(&mut self, made: &Move, host: &mut Host) {
        let puzzle = self.puzzle();
        sounds::cues(made, puzzle.motion.slide_seconds(), puzzle.rules.is_over(), |cue| host.play(cue));
        let biggest = made.slide.made.iter().copied().max().filter(|&power| power >= BIG_MERGE_POWER);
        if let Some(power) = biggest.filter(|_| host.can_vibrate && host.store.number(VIBRATION_OFF_KEY) == 0)
        {
            host.request(Request::Vibrate {
                milliseconds: VIBRATION_MS_PER_POWER * u32::from(power.min(13)),
            });
        }
        if puzzle.rules.variant.daily && puzzle.counts() && !made.slide.made.is_empty() {
            let (day, latest_day) = (u64::from(puzzle.rules.day), host.store.number(DAILY_DAY_KEY));
            if day > latest_day {
                host.store.set(DAILY_DAY_KEY, day);
                host.store.set(DAILY_SCORE_KEY, 0);
            }
            if day >= latest_day {
                host.store.raise(DAILY_SCORE_KEY, puzzle.rules.position().score);
            }
        }
    }
}

impl Replayable for Clay {
    fn recording(&self) -> &dyn Recording {
        &self.puzzle().rules
    }

    fn deal_from(&mut self, replay: &Replay, purpose: Purpose, _: &mut Host) -> Result<(), String> {
        let rules = replay::deal_from(replay, &MODES)?.ready_for(replay, purpose)?;
        let mode = mode_index(rules.variant.mode);
        self.puzzles[mode] = Puzzle::with_rules(ENTRY.id, rules, &MOTION_STYLE);
        if purpose == Purpose::Watch {
            (self.mode, self.stage) = (mode, Stage::Playing);
        }
        Ok(())
    }

    fn perform(&mut self, action: &TimedAction, host: &mut Host) {
        match action.read() {
            Some(Action::Slide(direction)) => {
                let made = self.puzzles[self.mode].slide(direction, host);
                made.iter().for_each(|made| self.after_move(made, host));
            }
            Some(Action::Undo) => self.undo(host),
            None => {}
        }
    }
}

impl Game for Clay {
    fn input(&mut self, input: Input<'_>, host: &mut Host) -> bool {
        if self.navigate(input, host) {
            return true;
        }
        if let (Stage::Title, Input::Pointer(pointer)) = (self.stage, input) {
            self.title.point_at(pointer, &host.viewport, host.reduced_motion);
        }
        if self.is_running()
            && let Some(made) = self.puzzles[self.mode].steer(input, host)
        {
            self.after_move(&made, host);
        }
        Puzzle::is_steering_key(input)
    }

    fn elapse(&mut self, elapsed_us: u64, host: &mut Host) {
        let is_running = self.is_running();
        if let Some(made) = self.puzzles[self.mode].elapse(elapsed_us, is_running, host) {
            self.after_move(&made, host);
        }
    }

    fn step(&mut self, host: &Host) {
        self.puzzles[self.mode].step(host);
        if self.stage == Stage::Title {
            self.title.step(host.reduced_motion, host.wobble);
        }
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        let Puzzle { rules, motion, .. } = self.puzzle();
        match (frame.shot, self.stage) {
            (Shot::ShareImage, _) => {
                let day = if rules.variant.daily { rules.day } else { self.today };
                self.scene_builder.draw_exhibit(
                    &rules.position().board,
                    &share::placard(rules, day),
                    frame,
                    scene,
                );
            }
            (_, Stage::Title) => self.scene_builder.draw_title(&self.title, frame, scene),
            _ => self.scene_builder.draw_board(motion, frame, scene),
        }
    }

    fn screen(&self, host: &Host) -> Screen {
        self.build_screen(host)
    }

    fn is_still(&self) -> bool {
        if self.stage == Stage::Title { self.title.is_still() } else { self.puzzle().motion.is_still() }
    }

    fn hook(&mut self, call: &str, arguments: Arguments<'_>, host: &mut Host) -> Result<Value, String> {
        let running = self.is_running();
        match call {
            "start" => self.puzzles[self.mode].keep_going(),
            "restart" => self.puzzles[self.mode].restart(host),
            _ => return self.puzzles[self.mode].answer(call, arguments, running, host),
        }
        self.play(host);
        Ok(Value::Null)
    }
}
