//! The exact part of a game: integers only, with no picture, sound or wall clock.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// All that it takes to record a game, save it, check its replays and let a bot play it.
pub trait Ruleset: Clone + 'static {
    /// What a game is dealt with, beside its seed. Its JSON is part of the replay format.
    type Settings: Clone + PartialEq + Serialize + DeserializeOwned;
    /// What a player meant, whatever they pressed. Its JSON is part of the replay format.
    type Action: Copy + Serialize + DeserializeOwned;
    /// Something that has happened, for the motion and the sounds to show.
    type Event;
    /// All that has changed since the deal, for a checkpoint. Its JSON is part of the replay format.
    type Snapshot: Serialize + DeserializeOwned;

    /// An action that is not allowed changes nothing.
    fn apply(&mut self, action: Self::Action);
    /// How time is sliced must change nothing.
    fn elapse(&mut self, _elapsed_us: u64) {}
    /// The queue that the rules push their events onto. The caller empties it.
    fn events(&mut self) -> &mut Vec<Self::Event>;
    fn status(&self) -> Status;
    /// A `StateHash` of everything that can change how the game goes on.
    fn hash(&self) -> String;
    /// The rules' own fields of the state that bots and the test hook see, as a JSON object.
    fn state_fields(&self) -> Value;

    fn snapshot(&self) -> Self::Snapshot;
    /// Takes rules that have just been dealt to a snapshot. That may come from a file, so it must be refused
    /// if it breaks anything that the rules or the picture count on.
    fn restore(self, snapshot: Self::Snapshot) -> Result<Self, Broken>;

    /// What this game has to show for a best score or time, if the game keeps one.
    fn record(&self) -> Option<Record> {
        None
    }

    /// Which of its entry's modes this is, for a game that has them.
    fn mode(&self) -> Option<&'static str> {
        None
    }

    /// Whether an action would leave no trace, even in the picture, and so is not worth recording.
    fn ignores(&self, _action: Self::Action) -> bool {
        false
    }

    /// Whether an action is the player's own. Until the first, the game before can be brought back.
    fn is_move(_action: Self::Action) -> bool {
        true
    }

    /// True even after a game over, if that can be undone.
    fn can_go_on(&self) -> bool {
        !self.status().is_over
    }

    /// Whether a game dealt with `dealt` must be thrown away for the player to get `wanted`.
    fn needs_new_game(dealt: &Self::Settings, wanted: &Self::Settings) -> bool {
        dealt != wanted
    }

    /// `state_fields`, and the fields that every game has.
    fn state(&self) -> Value {
        let mut state = self.state_fields();
        state["gameOver"] = self.status().is_over.into();
        state["hash"] = self.hash().into();
        state
    }
}

/// What is wrong with a snapshot.
pub type Broken = &'static str;

/// A count in a snapshot may be this large, which leaves it room to grow.
pub const MAX_COUNT: u32 = u32::MAX / 2;

pub fn require(holds: bool, otherwise: Broken) -> Result<(), Broken> {
    holds.then_some(()).ok_or(otherwise)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    /// The score, or the money.
    pub score: u64,
    /// Whether a new game would lose the player anything.
    pub has_progress: bool,
    pub has_won: bool,
    pub is_over: bool,
}

/// A game's result so far, and which stored record it competes for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub kind: RecordKind,
    /// Tells apart a game's several records of one kind. It may be empty.
    pub name: &'static str,
    /// `None` while there is no result, as in a race that is not finished.
    pub value: Option<u64>,
    /// For a daily puzzle: its date in days since 1970. That day then has a best of its own.
    pub day: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKind {
    /// A score, of which the highest is kept.
    Best,
    /// A time in milliseconds, of which the lowest is kept.
    Fastest,
}

impl RecordKind {
    /// The second part of a stored record's key.
    pub fn name(self) -> &'static str {
        if self == Self::Fastest { "fastest" } else { "best" }
    }
}

impl Record {
    pub fn score(name: &'static str, points: u64) -> Self {
        Self { kind: RecordKind::Best, name, value: Some(points), day: None }
    }
}
