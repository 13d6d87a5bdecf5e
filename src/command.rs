//! What the player asked for. Keys, pad buttons and on-screen buttons all become a `Command`.

use std::any::Any;
use std::fmt::Debug;

use glam::IVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Leaves the start card.
    Play,
    /// Opens the pause card or closes it. In a replay, stops or starts its clock.
    Pause,
    /// Closes every card but the start card.
    Resume,
    /// Escape: closes the top card, or puts back what is held, or pauses.
    Back,
    /// Enter: presses the top card's highlighted button.
    Accept,
    /// Asks first if a game would be lost.
    NewGame,
    ConfirmNewGame,
    /// Swaps a new game that has had no move for the one that it replaced.
    BringBack,
    /// Opens a card, or closes it if it is on top.
    Open(CardKind),
    /// By its index in the game's listing.
    SelectMode(usize),
    /// Gives one of the game's settings, by its id, this value.
    Choose(&'static str, u32),
    /// A daily puzzle, by its date in days since 1970.
    SelectDay(u32),
    /// By its index in `GAMES`.
    SwitchGame(usize),
    Mute,
    /// Hides the interface, or shows it again.
    Cinema,
    /// Has a screen reader describe the board.
    ReadBoard,
    /// Closes the Settings card or edit mode, unless a field holds text that was refused.
    Done,
    /// Both ask first if anything would be lost.
    ResetKeys,
    ResetSettings,
    ConfirmReset,
    /// Shows the buttons that the top card has folded away.
    Unfold,
    CopyResult,
    /// Opens the clip card, and starts on its clip.
    MakeClip,
    SaveClip,
    WatchReplay,
    WatchBest,
    SaveReplay,
    Replay(ReplayCommand),
    /// Takes over from the replay on screen. It asks first if a game would be lost.
    PlayFromHere,
    ConfirmPlayFromHere,
    ExportSave,
    CopyDeviceStats,
    OpenFile,
    ConfirmImport,
    /// Moves the focus on the top card this way, with `y` down.
    MoveFocus(IVec2),
    PressFocus,
    /// One of the game's own, as in `Command::Game(&JellyCommand::Hold)`.
    Game(&'static dyn GameCommand),
}

/// Each count is forward if positive, and back if negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayCommand {
    /// Along the list of speeds, and round from its end.
    Speed(i8),
    /// By one action.
    Step(i8),
    /// By this many seconds.
    Skip(i8),
    Rewind,
}

/// A game's own command. The shell carries it without knowing its type, and the game gets it back typed.
pub trait GameCommand: Any + Debug + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Debug + Sync + PartialEq> GameCommand for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl PartialEq for dyn GameCommand {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardKind {
    Start,
    Pause,
    /// A question before something is lost.
    Confirm,
    Win,
    GameOver,
    Settings,
    Edit,
    Games,
    Notice,
    /// Text to copy by hand, where it could not be copied or saved.
    Text,
    /// The picture that the game has asked to have saved.
    Picture,
    /// A loop of the best moment.
    Clip,
    ReplayEnd,
    /// A card that only one game has, such as a shop.
    Own(&'static str),
}

impl CardKind {
    /// As `getState().card` gives it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Pause => "pause",
            Self::Confirm => "confirm",
            Self::Win => "win",
            Self::GameOver => "gameover",
            Self::Settings => "settings",
            Self::Edit => "edit",
            Self::Games => "games",
            Self::Notice => "notice",
            Self::Text => "text",
            Self::Picture => "picture",
            Self::Clip => "clip",
            Self::ReplayEnd => "replayend",
            Self::Own(name) => name,
        }
    }
}
