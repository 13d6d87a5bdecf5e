//! What can be in front of the board.

use super::settings_card::{Reset, SettingsCard};
use crate::command::CardKind;
use crate::replay::{ClipRecorder, ReplayPlayer};
use crate::storage::SaveFile;
use crate::ui::Notice;

pub enum Layer {
    Start,
    Pause,
    Confirm(Question),
    /// A card that the game fills by itself: its picture, or one of its own.
    Game(CardKind),
    /// The Settings card, or edit mode.
    Settings(Box<SettingsCard>),
    Games,
    Notice(Notice),
    /// The text that could not be copied, or saved as a file.
    Text {
        text: String,
        is_file: bool,
    },
    Clip(Box<ClipRecorder>),
    Replay(Box<ReplayPlayer>),
}

pub enum Question {
    NewGame,
    /// Settings have changed that the game in progress cannot take up.
    NewRules {
        changes: Vec<String>,
    },
    /// It lies over the card that it would reset.
    Reset(Reset),
    Import(SaveFile),
    /// It lies over the replay.
    PlayFromHere,
}

impl Layer {
    /// `None` for a replay that is still playing.
    pub fn kind(&self) -> Option<CardKind> {
        Some(match self {
            Self::Start => CardKind::Start,
            Self::Pause => CardKind::Pause,
            Self::Confirm(_) => CardKind::Confirm,
            Self::Game(kind) => *kind,
            Self::Settings(card) => card.kind,
            Self::Games => CardKind::Games,
            Self::Notice(_) => CardKind::Notice,
            Self::Text { .. } => CardKind::Text,
            Self::Clip(_) => CardKind::Clip,
            Self::Replay(player) => return player.is_over().then_some(CardKind::ReplayEnd),
        })
    }

    /// A menu lies over the game's card and leaves it there. The game is not told of it.
    pub fn is_menu(&self) -> bool {
        match self {
            Self::Start | Self::Pause | Self::Game(_) => false,
            Self::Confirm(question) => {
                matches!(question, Question::Import(_) | Question::Reset(_) | Question::PlayFromHere)
            }
            Self::Settings(card) => card.kind == CardKind::Settings,
            Self::Games | Self::Notice(_) | Self::Text { .. } | Self::Clip(_) | Self::Replay(_) => true,
        }
    }
}
