//! The cards and buttons that every game shares: picking a game, settings, and replays and saves as files.

use super::preferences::Preferences;
use super::saves::Bundle;
use crate::game::{Entry, GAMES, Host, Request, picker};
use crate::input::Input;
use crate::replay::Recording;
use crate::ui::Role::{Plain, Primary};
use crate::ui::{Button, Card, Place, Widget};

/// The cards that end a game, which get the replay's buttons.
const FINAL_CARDS: [&str; 2] = ["game-over", "victory"];

#[derive(Default)]
enum Shown {
    #[default]
    Nothing,
    Games,
    Settings(Box<Preferences>),
    /// A file could not be saved, so its text is offered.
    Text(String),
    /// A save has been brought, and would replace what is here.
    Import(Bundle),
    Notice {
        heading: &'static str,
        text: String,
    },
}

/// What the player has asked for, which is not the lobby's to do.
pub enum Choice {
    Game(&'static Entry),
    Watch(String),
    Import(Bundle),
}

#[derive(Default)]
pub struct Lobby {
    pub choice: Option<Choice>,
    shown: Shown,
    /// The button and the text of the file that the platform has been asked to save.
    saving: Option<(&'static str, String)>,
    /// The button whose file has just been saved.
    saved: Option<&'static str>,
}

impl Lobby {
    pub fn is_open(&self) -> bool {
        !matches!(self.shown, Shown::Nothing)
    }

    pub fn is_listening_for_key(&self) -> bool {
        matches!(&self.shown, Shown::Settings(preferences) if preferences.is_listening())
    }

    /// Returns whether it was.
    pub fn stop_listening_for_key(&mut self) -> bool {
        let Shown::Settings(preferences) = &mut self.shown else { return false };
        preferences.stop_listening()
    }

    /// Returns whether the Settings card is open and had a use for it.
    pub fn change_setting(&mut self, input: Input<'_>, host: &mut Host) -> bool {
        let Shown::Settings(preferences) = &mut self.shown else { return false };
        preferences.input(input, host)
    }

    pub fn close(&mut self) {
        self.shown = Shown::Nothing;
    }

    pub fn show_notice(&mut self, heading: &'static str, text: String) {
        self.shown = Shown::Notice { heading, text };
    }

    pub fn offer(&mut self, bundle: Bundle) {
        self.shown = Shown::Import(bundle);
    }

    fn save(&mut self, button_id: &'static str, file_name: String, text: String, host: &mut Host) {
        self.saving = Some((button_id, text.clone()));
        host.request(Request::SaveText { file_name, text });
    }

    fn save_button(&self, id: &'static str, label: &'static str) -> Button {
        Button::new(id, if self.saved == Some(id) { "Saved!" } else { label }, Plain)
    }

    /// Returns whether it had a use for it.
    pub fn input(
        &mut self,
        input: Input<'_>,
        entry: &'static Entry,
        game: &dyn Recording,
        host: &mut Host,
    ) -> bool {
        self.saved.take_if(|_| matches!(input, Input::Click(_) | Input::Key { down: true, .. }));
        if let Some(picked) = GAMES.iter().find(|entry| input == Input::Click(entry.id)) {
            (self.shown, self.choice) = (Shown::Nothing, Some(Choice::Game(picked)));
            return true;
        }
        match input {
            Input::Click("games") => self.shown = Shown::Games,
            Input::Click("settings") => self.shown = Shown::Settings(Preferences::open(entry, host).into()),
            Input::Click("back" | "close") | Input::Key { name: "escape", down: true } if self.is_open() => {
                self.close()
            }
            Input::Click("watch-replay") => self.choice = game.write(entry.id).ok().map(Choice::Watch),
            Input::Click("save-replay") => {
                let Ok(text) = game.write(entry.id) else { return false };
                self.save("save-replay", format!("{}-replay.json", entry.id), text, host);
            }
            Input::Click("export") => {
                self.save("export", "squishbox-save.json".into(), Bundle::export(&host.store), host)
            }
            Input::Outcome { done } => match self.saving.take() {
                Some((button_id, _)) if done => self.saved = Some(button_id),
                Some((_, text)) => self.shown = Shown::Text(text),
                None => return false,
            },
            Input::Click("open-file") if host.can_pick_files => host.request(Request::PickFile),
            Input::Click("open-file") => {
                self.show_notice("Open a file", "Drop a replay or a save on this window.".into())
            }
            Input::Click("import") => {
                let Shown::Import(bundle) = std::mem::take(&mut self.shown) else { return false };
                self.choice = Some(Choice::Import(bundle));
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
                self.save_button("save-replay", "Save replay"),
            ])
        });
        let back = Button::new("back", "Back", Plain);
        let (id, label, widgets) = match &self.shown {
            Shown::Nothing => {
                let mut card = game_card?;
                card.widgets.extend(replay_buttons.filter(|_| FINAL_CARDS.contains(&card.id)));
                return Some(card);
            }
            Shown::Settings(preferences) => return Some(preferences.card()),
            Shown::Games => {
                let files = vec![
                    self.save_button("export", "Export save"),
                    Button::new("open-file", "Open a file", Plain),
                ];
                let rows = replay_buttons.into_iter().chain([files, vec![back]].map(Widget::Buttons));
                ("games", "Games", [picker(entry.id)].into_iter().chain(rows).collect())
            }
            Shown::Text(text) => {
                let hint = Widget::Text("Keep this text in a .json file.");
                (
                    "file-text",
                    "Copy it from here",
                    vec![hint, Widget::Selectable(text.clone()), Widget::Buttons(vec![back])],
                )
            }
            Shown::Import(_) => {
                let note =
                    Widget::Note("Its games and settings replace yours. Best scores only go up.".into());
                let answers = vec![back, Button::new("import", "Load it", Primary)];
                ("ask-import", "Load this save?", vec![note, Widget::Buttons(answers)])
            }
            Shown::Notice { heading, text } => {
                let okay = Button::new("back", "OK", Primary);
                ("notice", *heading, vec![Widget::Note(text.clone()), Widget::Buttons(vec![okay])])
            }
        };
        let widgets = [vec![Widget::Heading(label)], widgets].concat();
        Some(Card { id, label, place: Place::Centre, widgets })
    }
}
