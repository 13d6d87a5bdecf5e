//! What a game is to the rest of the program, and the list of games.

mod arguments;
mod host;
pub mod merge;
pub mod settings;
pub mod slide;
pub mod speech;
mod store;

use serde_json::Value;

pub use arguments::Arguments;
pub use host::{GamepadUse, Host, Platform, Request, Wishes};
#[cfg(test)]
pub use store::Drawer;
pub use store::{Shelf, Store};

use settings::{Command, Keymap, Setting, Values};

use crate::audio::{Cue, Sound, Tune};
use crate::input::{GamepadButton, Input};
use crate::physics::{STEP_SECONDS, STEPS_PER_SECOND};
use crate::render::Scene;
use crate::replay::{Purpose, Recording, Replay, Ruleset, TimedAction};
use crate::ui::{KeyHint, PictureButton, Screen, Viewport, Widget};

pub use crate::games::GAMES;

pub const NEW_GAME: Command = Command::new("key-new-game", "New game", &["n"], &[]);
/// Has a screen reader say the screen's description.
pub const READ_BOARD: Command = Command::new("key-read", "Read board", &["r"], &[GamepadButton::Select]);

pub struct Entry {
    pub id: &'static str,
    pub title: &'static str,
    /// A PNG that `cargo xtask pictures` renders from its demo.
    pub thumbnail: &'static [u8],
    /// The values of the `mode` parameter that it takes. A game with modes takes `beat` too.
    pub modes: &'static [&'static str],
    /// Whether V hides its interface.
    pub has_cinema: bool,
    pub sounds: &'static [&'static Sound],
    /// What its Settings card offers, beside what all games have.
    pub settings: &'static [Setting],
    pub commands: &'static [Command],
    /// Both add their meshes and materials to the scene.
    pub play: fn(&mut Scene, &mut Host) -> Box<dyn Game>,
    pub demo: fn(&mut Scene) -> Box<dyn Demo>,
    /// The rules alone, from a replay's settings and seed.
    pub deal: fn(&Replay) -> Result<Box<dyn Recording>, String>,
}

impl Entry {
    pub fn preferences_prefix(&self) -> String {
        format!("{}.{}", self.id, settings::SHARED_PREFIX)
    }

    pub fn preferences(&self, store: &Store) -> Values {
        Values::of(self.settings).stored(&self.preferences_prefix(), store)
    }

    /// The player's keys for some of its commands, and the gestures that do as much by touch. Once a gamepad
    /// is in use, its buttons stand in for both.
    pub fn hints(
        &'static self,
        keys: &[(&[&str], &'static str)],
        touch: &[(&str, &'static str)],
        host: &Host,
    ) -> Widget {
        if host.gamepad == GamepadUse::InHand {
            let buttons: Vec<_> = keys
                .iter()
                .map(|&(ids, meaning)| KeyHint { keys: self.button_labels(ids), meaning })
                .collect();
            return Widget::Hints { keys: buttons.clone(), touch: buttons };
        }
        let touch = touch.iter().map(|&(gesture, meaning)| KeyHint { keys: vec![gesture.into()], meaning });
        Widget::Hints { keys: Keymap::stored(self, &host.store).hints(keys), touch: touch.collect() }
    }

    fn button_labels(&self, command_ids: &[&str]) -> Vec<String> {
        let commands = self.commands.iter().filter(|command| command_ids.contains(&command.id));
        commands.flat_map(|command| command.buttons).map(|button| button.label().into()).collect()
    }

    pub fn find(id: &str) -> Result<&'static Self, String> {
        GAMES.iter().find(|entry| entry.id == id).ok_or_else(|| {
            format!("the games are: {}", GAMES.iter().map(|entry| entry.id).collect::<Vec<_>>().join(", "))
        })
    }
}

pub trait Game: Replayable {
    /// Returns whether the game had a use for it.
    fn input(&mut self, input: Input<'_>, host: &mut Host) -> bool;
    /// Lets time pass in the rules. None of it is ever dropped.
    fn elapse(&mut self, elapsed_us: u64, host: &mut Host);
    /// One 120 Hz step of the springs. A slow frame may drop some.
    fn step(&mut self, host: &Host);
    /// Takes up a change on the Settings card.
    fn adopt_preferences(&mut self, _host: &mut Host) {}
    /// Stores any record that time alone has set. Storing allocates, which stepping must not.
    fn keep_records(&mut self, _store: &mut Store) {}
    fn draw(&self, frame: &Frame, scene: &mut Scene);
    fn screen(&self, host: &Host) -> Screen;
    /// What should be playing now. It may only change when the screen does.
    fn music(&self, _host: &Host) -> Option<&'static Tune> {
        None
    }
    /// Whether another step would leave the picture as it is.
    fn is_still(&self) -> bool;
    /// Answers a call of the test hook, or a host's `restart`. An error must leave the game as it was.
    fn hook(&mut self, call: &str, arguments: Arguments<'_>, host: &mut Host) -> Result<Value, String>;
}

/// All that a game adds to be saved and resumed, and to have its replays watched and rendered.
pub trait Replayable {
    fn recording(&self) -> &dyn Recording;
    /// Turns a game that has just been opened into that of a replay.
    fn deal_from(&mut self, replay: &Replay, purpose: Purpose, host: &mut Host) -> Result<(), String>;
    /// Carries out an action of a replay, with the motion and sound that it had in play.
    fn perform(&mut self, action: &TimedAction, host: &mut Host);
}

/// A script that drives a game's real motion and scene, and is back at its start after 4 s.
pub trait Demo {
    fn rewind(&mut self);
    /// The page never plays a demo's sounds, but a capture may want them.
    fn step(&mut self, beat: DemoStep, play: &mut dyn FnMut(Cue));
    fn draw(&self, frame: &Frame, scene: &mut Scene);
    /// For the test hook, in the shape of the game's own state.
    fn state(&self) -> Value;
}

/// How many steps of a demo have gone before this one.
#[derive(Clone, Copy)]
pub struct DemoStep(pub u32);

impl DemoStep {
    pub fn is_at(self, seconds: f32) -> bool {
        self.0 == (seconds * STEPS_PER_SECOND as f32).round() as u32
    }

    pub fn seconds(self) -> f32 {
        self.0 as f32 * STEP_SECONDS
    }
}

pub struct Frame {
    pub viewport: Viewport,
    /// How far the moment to draw lies between the last spring step and the next.
    pub blend: f32,
    pub shot: Shot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shot {
    Play,
    /// Without the parts of the interface that stand in the scene.
    Cinema,
    /// The picture that the game has asked to have saved.
    ShareImage,
    /// A contact sheet of the game's models, from a demo that has one.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only a capture asks for it"))]
    Sheet,
}

/// Pictures of all the games, each of which leads to its game.
pub fn picker(current_id: &str) -> Widget {
    let picture = |&Entry { id, title, thumbnail, .. }| PictureButton {
        id,
        label: title,
        png: thumbnail,
        is_current: id == current_id,
    };
    Widget::Pictures(GAMES.iter().map(picture).collect())
}

/// The test hook's state: that of the rules, and what every game adds about play and springs.
pub fn live_state(rules: &impl Ruleset, running: bool, max_wobble_cells: f32, sleeping: bool) -> Value {
    let mut state = rules.state();
    state["running"] = running.into();
    state["maxWobble"] = max_wobble_cells.into();
    state["sleeping"] = sleeping.into();
    state
}
