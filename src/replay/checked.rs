//! A replay that its game's rules have run to the end.

use super::{Recording, Replay};
use crate::game::Entry;

/// The springs run on after the rules have stopped, so that the last move is seen to land.
const RUN_OUT_US: u64 = 2_000_000;

pub struct CheckedReplay {
    pub entry: &'static Entry,
    pub replay: Replay,
    /// The game as it stands at the end.
    pub end: Box<dyn Recording>,
}

impl CheckedReplay {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let replay = Replay::parse(bytes)?;
        let entry = Entry::find(&replay.game).map_err(|games| format!("its game is unknown, and {games}"))?;
        let mut end = (entry.deal_from_replay)(&replay)?;
        replay.run(&mut *end)?;
        Ok(Self { entry, replay, end })
    }

    /// How long it takes to watch.
    pub fn length_us(&self) -> u64 {
        self.replay.end_us + RUN_OUT_US
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn final_state(&self) -> serde_json::Value {
        self.end.state(self.entry.id)
    }
}
