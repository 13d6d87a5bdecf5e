//! A moment of a game, from which a replay can start in place of the deal.

use serde_json::{Value, json};

use crate::json_file::MAX_EXACT;

/// Where the part of the game before a checkpoint is kept. Both are fingerprints of chunks of its history.
#[derive(Clone, Copy, PartialEq)]
pub struct HistoryLink {
    /// Of its first, which names the whole.
    pub series: u64,
    /// Of the one that ends at the checkpoint.
    pub previous: u64,
}

#[derive(Clone, PartialEq)]
pub struct Checkpoint {
    /// How much time had passed since the deal, and how many actions.
    pub at_us: u64,
    pub actions: u64,
    /// The rules' hash, which their state must give again.
    pub hash: String,
    /// The rules' `Snapshot`.
    pub state: Value,
    pub history: Option<HistoryLink>,
    /// All of the above as JSON, since it is written with every save.
    pub(super) text: String,
}

impl Checkpoint {
    pub fn new(at_us: u64, actions: u64, hash: String, state: Value, history: Option<HistoryLink>) -> Self {
        let link = history.map(|link| [link.series, link.previous].map(|word| format!("{word:016x}")));
        let text =
            json!({ "atUs": at_us, "actionsBefore": actions, "hash": hash, "state": state, "history": link });
        Self { at_us, actions, hash, state, history, text: text.to_string() }
    }

    pub fn parse(json: &Value) -> Result<Self, String> {
        let wrong = |name| format!("it is damaged: its checkpoint's {name} is wrong");
        let count = |name| json[name].as_u64().filter(|&count| count <= MAX_EXACT).ok_or_else(|| wrong(name));
        let word = |index: usize| u64::from_str_radix(json["history"][index].as_str()?, 16).ok();
        // Without its history the game is still whole, so a bad link only ends the replay there.
        let history = word(0).zip(word(1)).map(|(series, previous)| HistoryLink { series, previous });
        let hash = json["hash"].as_str().ok_or_else(|| wrong("hash"))?.into();
        Ok(Self::new(count("atUs")?, count("actionsBefore")?, hash, json["state"].clone(), history))
    }
}
