//! The cards and buttons that every game shares: picking a game, and saving or opening a replay.

use crate::games::{Entry, GAMES, Host, Request, picker};
use crate::input::Input;
use crate::replay::Recording;
use crate::ui::Role::Plain;
use crate::ui::{Button, Card, Place, Widget};

/// The cards that end a game, which get the replay's buttons.
const FINAL_CARDS: [&str; 2] = ["game-over", "victory"];

#[derive(Default)]
enum Shown {
    #[default]
    Nothing,
    Games,
    /// The replay could not be saved, so its text is offered.
    ReplayText(String),
    Notice {
        heading: &'static str,
        text: String,
    },
}

/// What the player has asked for, which is not the lobby's to do.
pub enum Choice {
    Game(&'static Entry),
    Watch(String),
}

#[derive(Default)]
pub struct Lobby {
    pub choice: Option<Choice>,
    shown: Shown,
    /// The replay that the platform has been asked to save.
    saving: Option<String>,
    has_saved: bool,
}

impl Lobby {
    pub fn is_open(&self) -> bool {
        !matches!(self.shown, Shown::Nothing)
    }

    pub fn close(&mut self) {
        self.shown = Shown::Nothing;
    }

    pub fn show_notice(&mut self, heading: &'static str, text: String) {
        self.shown = Shown::Notice { heading, text };
    }

    /// Returns whether it had a use for it.
    pub fn input(&mut self, input: Input<'_>, entry: &Entry, game: &dyn Recording, host: &mut Host) -> bool {
        self.has_saved &= !matches!(input, Input::Click(_) | Input::Key { down: true, .. });
        if let Some(picked) = GAMES.iter().find(|entry| input == Input::Click(entry.id)) {
            (self.shown, self.choice) = (Shown::Nothing, Some(Choice::Game(picked)));
            return true;
        }
        match input {
            Input::Click("games") => self.shown = Shown::Games,
            Input::Click("back") | Input::Key { name: "escape", down: true } if self.is_open() => {
                self.close()
            }
            Input::Click("watch-replay") => self.choice = game.write(entry.id).ok().map(Choice::Watch),
            Input::Click("save-replay") => {
                let Ok(text) = game.write(entry.id) else { return false };
                self.saving = Some(text.clone());
                host.request(Request::SaveText { file_name: format!("{}-replay.json", entry.id), text });
            }
            Input::Outcome { done } if self.saving.is_some() => {
                self.has_saved = done;
                if let Some(text) = self.saving.take().filter(|_| !done) {
                    self.shown = Shown::ReplayText(text);
                }
            }
            Input::Click("open-replay") if host.can_pick_files => host.request(Request::PickReplay),
            Input::Click("open-replay") => {
                self.show_notice("Open a replay", "Drop its file on this window.".into())
            }
            _ => return false,
        }
        true
    }

    /// Covers the game's card with its own, or adds the replay's buttons to it.
    pub fn dress(&self, game_card: Option<Card>, entry: &Entry, game: &dyn Recording) -> Option<Card> {
        let replay_buttons = game.flaw().is_none().then(|| {
            Widget::Buttons(vec![
                Button::new("watch-replay", "Watch replay", Plain),
                Button::new("save-replay", if self.has_saved { "Saved!" } else { "Save replay" }, Plain),
            ])
        });
        let back = Button::new("back", "Back", Plain);
        let (id, label, widgets) = match &self.shown {
            Shown::Nothing => {
                let mut card = game_card?;
                card.widgets.extend(replay_buttons.filter(|_| FINAL_CARDS.contains(&card.id)));
                return Some(card);
            }
            Shown::Games => {
                let last_row =
                    Widget::Buttons(vec![Button::new("open-replay", "Open a replay", Plain), back]);
                ("games", "Games", [Some(picker(entry.id)), replay_buttons, Some(last_row)])
            }
            Shown::ReplayText(text) => {
                let hint = Widget::Text("Keep this text in a .json file.");
                let widgets = [hint, Widget::Selectable(text.clone()), Widget::Buttons(vec![back])];
                ("replay-text", "Copy your replay", widgets.map(Some))
            }
            Shown::Notice { heading, text } => (
                "notice",
                *heading,
                [Some(Widget::Note(text.clone())), Some(Widget::Buttons(vec![back])), None],
            ),
        };
        let widgets = [Widget::Heading(label)].into_iter().chain(widgets.into_iter().flatten()).collect();
        Some(Card { id, label, place: Place::Centre, widgets })
    }
}
