//! A replay that its game's rules have run to the end.

use super::{Recording, Replay};
use crate::game::Entry;

/// The springs run on after the rules have stopped, so that the last move is seen to land.
const RUN_OUT_US: u64 = 2_000_000;
/// A copy of the rules is kept after every so many actions, so that a seek runs no more than that.
const KEYFRAME_ACTIONS: usize = 1000;

/// A moment of a replay. Several actions may share a time, so it says how many have been taken.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Playhead {
    pub time_us: u64,
    pub actions: usize,
}

pub struct CheckedReplay {
    pub entry: &'static Entry,
    pub replay: Replay,
    /// The game as it stands at the end.
    pub end: Box<dyn Recording>,
    keyframes: Vec<Box<dyn Recording>>,
}

impl CheckedReplay {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let replay = Replay::parse(bytes)?;
        let entry = Entry::find(&replay.game).map_err(|games| format!("its game is unknown, and {games}"))?;
        let mut end = (entry.deal_from_replay)(&replay)?;
        let (count, mut keyframes) = (replay.actions.len(), Vec::new());
        for first in (0..=count).step_by(KEYFRAME_ACTIONS) {
            keyframes.push(end.fork());
            replay.run(&mut *end, first..count.min(first + KEYFRAME_ACTIONS))?;
        }
        end.wait(replay.end_us - replay.time_after_us(count));
        Ok(Self { entry, replay, end, keyframes })
    }

    fn run_from(&self, mut game: Box<dyn Recording>, first: usize, to: Playhead) -> Box<dyn Recording> {
        self.replay.run(&mut *game, first..to.actions).expect("its actions have been checked");
        game.wait(to.time_us.min(self.replay.end_us) - self.replay.time_after_us(to.actions));
        game
    }

    /// The rules alone, which record nothing.
    pub fn rules_at(&self, playhead: Playhead) -> Box<dyn Recording> {
        let keyframe = playhead.actions / KEYFRAME_ACTIONS;
        self.run_from(self.keyframes[keyframe].fork(), keyframe * KEYFRAME_ACTIONS, playhead)
    }

    /// A game to play on from here, with the replay so far as its own.
    pub fn practice_from(&self, playhead: Playhead) -> Box<dyn Recording> {
        let mut game = (self.entry.deal_from_replay)(&self.replay).expect("its settings have been checked");
        game.make_practice();
        self.run_from(game, 0, playhead)
    }

    /// When the prize takes the board's place, if it ends with one.
    pub fn victory_us(&self) -> Option<u64> {
        let last_move_seen_us =
            self.replay.time_after_us(self.replay.actions.len()) + self.entry.ending_delay_us;
        (self.entry.shows_prize && self.end.status().has_won)
            .then(|| self.replay.end_us.max(last_move_seen_us))
    }

    /// How long it takes to watch.
    pub fn length_us(&self) -> u64 {
        self.victory_us().unwrap_or(self.replay.end_us) + RUN_OUT_US
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn final_state(&self) -> serde_json::Value {
        self.end.state(self.entry.id)
    }
}
