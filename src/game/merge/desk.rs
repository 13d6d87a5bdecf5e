//! The flow of a session round the board: the start card, the menu, the shop, edit mode and the win.

use super::editor::Editor;
use crate::game::{Entry, Host, picker};
use crate::input::Input;
use crate::replay::Purpose;
use crate::ui::Role::{Plain, Primary};
use crate::ui::{Button, Card, Place, Widget};

/// Time to see the winning merge before the card takes its place.
const VICTORY_DELAY_US: u64 = 1_900_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Start,
    Playing,
    Menu,
    Shop,
    Editing,
    AskingToRestart,
    /// Edit mode has changed the rules, and a game is in progress.
    AskingToApply,
    Victory,
}

/// What an input came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Handled,
    /// The game must deal again, from the editor's rules.
    NewGame,
}

pub struct Desk {
    pub stage: Stage,
    pub editor: Editor,
    /// The page is hidden, or was until now and nothing has been pressed since.
    pub is_away: bool,
    has_started: bool,
    has_saved_game: bool,
    /// It is showing a replay, which no card may stop.
    has_audience: bool,
    until_victory_us: Option<u64>,
}

impl Desk {
    pub fn new(editor: Editor) -> Self {
        Self {
            stage: Stage::Start,
            editor,
            is_away: false,
            has_started: false,
            has_saved_game: false,
            has_audience: false,
            until_victory_us: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.stage == Stage::Playing
    }

    /// Whether the scene shows one prize close up, and not the board.
    pub fn shows_hero(&self) -> bool {
        matches!(self.stage, Stage::Start | Stage::Victory)
    }

    pub fn play(&mut self) {
        (self.stage, self.has_started, self.is_away) = (Stage::Playing, true, false);
    }

    /// A resumed game waits behind the start card.
    pub fn prepare_for(&mut self, purpose: Purpose) {
        match purpose {
            Purpose::Watch => (self.stage, self.has_audience) = (Stage::Playing, true),
            Purpose::Resume => self.has_saved_game = true,
        }
    }

    pub fn win(&mut self) {
        self.until_victory_us = (!self.has_audience).then_some(VICTORY_DELAY_US);
    }

    pub fn forget_win(&mut self) {
        self.until_victory_us = None;
    }

    /// Lets time pass in play. Returns whether the victory card has opened.
    pub fn elapse(&mut self, elapsed_us: u64) -> bool {
        self.until_victory_us.iter_mut().for_each(|until_us| *until_us = until_us.saturating_sub(elapsed_us));
        self.until_victory_us
            .take_if(|until_us| *until_us == 0)
            .inspect(|_| self.stage = Stage::Victory)
            .is_some()
    }

    /// Takes the keys and buttons that open and close cards, and all of edit mode's.
    pub fn navigate(&mut self, input: Input<'_>, is_in_progress: bool, host: &mut Host) -> Option<Turn> {
        use Stage::{AskingToApply, AskingToRestart, Editing, Menu, Playing, Shop, Start, Victory};
        let pressed = match input {
            Input::Key { name, down: true } | Input::Click(name) => name,
            Input::Blur { hidden: true } => "hidden",
            Input::Edit { id, text } if self.stage == Editing => {
                self.editor.edit(id, text, &mut host.store);
                "edited"
            }
            _ => return None,
        };
        host.screen_is_stale |= std::mem::replace(&mut self.is_away, pressed == "hidden") != self.is_away;
        let (home, mut turn) = (if self.has_started { Playing } else { Start }, Turn::Handled);
        self.stage = match (self.stage, pressed) {
            (Start, "play" | "enter" | " ") => Playing,
            (Playing, "menu" | "escape" | "p" | "hidden") => Menu,
            (Menu, "menu" | "p") | (Shop, "close" | "escape" | "s") => Playing,
            (Menu | AskingToRestart | Victory, "resume" | "escape" | "enter") => Playing,
            (Playing | Menu | Victory, "n" | "new-game") if is_in_progress => AskingToRestart,
            (Playing | Menu | AskingToRestart, "n" | "new-game" | "confirm-restart") => {
                turn = Turn::NewGame;
                Playing
            }
            (Start | Menu, "edit") => {
                self.editor.open();
                Editing
            }
            (Editing, "edited") | (AskingToApply, "edit" | "escape") => Editing,
            (Editing, "reset") => {
                self.editor.reset(&mut host.store);
                Editing
            }
            (Editing, "done") if self.editor.has_problem() => Editing,
            (Editing, "done" | "close" | "escape") if !self.editor.has_new_rules() => home,
            (Editing, "done" | "close" | "escape") if is_in_progress => AskingToApply,
            (Editing, "done" | "close" | "escape") | (AskingToApply, "confirm-restart") => {
                self.editor.adopt_rules(&mut host.store);
                turn = Turn::NewGame;
                home
            }
            (AskingToApply, "resume") => home,
            _ => return None,
        };
        self.has_saved_game &= turn != Turn::NewGame;
        self.has_started |= self.stage == Playing;
        (host.screen_is_stale, host.picture_is_stale) = (true, true);
        Some(turn)
    }

    /// Every card but the shop and the victory, which are each game's own.
    pub fn card(&self, entry: &Entry, pitch: &'static str, hints: impl FnOnce() -> Widget) -> Option<Card> {
        let row = |buttons: &[(&'static str, &'static str, _)]| {
            Widget::Buttons(buttons.iter().map(|&(id, label, role)| Button::new(id, label, role)).collect())
        };
        let edit = ("edit", "Edit mode", Plain);
        let (id, label, place, widgets) = match self.stage {
            Stage::Playing | Stage::Shop | Stage::Victory => return None,
            Stage::Editing => return Some(self.editor.card()),
            Stage::AskingToRestart => return Some(Card::start_over()),
            Stage::Start => {
                let buttons = Widget::Buttons(vec![
                    Button::play(self.has_saved_game),
                    Button::new(edit.0, edit.1, Plain),
                    Button::settings(),
                ]);
                ("start", entry.title, Place::Aside, vec![Widget::Text(pitch), buttons, picker(entry.id)])
            }
            Stage::Menu => {
                let others = row(&[("new-game", "New game", Plain), edit, ("games", "Games", Plain)]);
                let first =
                    Widget::Buttons(vec![Button::new("resume", "Resume", Primary), Button::settings()]);
                ("paused", "Paused", Place::Centre, vec![first, others, hints()])
            }
            Stage::AskingToApply => {
                let answers =
                    row(&[("resume", "Keep this game", Plain), ("confirm-restart", "Start over", Primary)]);
                (
                    "ask-apply",
                    "Use the new rules?",
                    Place::Centre,
                    vec![Widget::Text("They need a new game."), answers],
                )
            }
        };
        Some(Card { id, label, place, widgets: [vec![Widget::Heading(label)], widgets].concat() })
    }
}
