//! Builds the top card: the game's body with the buttons that every game has, or one of the shell's own.

use super::Shell;
use super::layer::Layer;
use crate::command::{CardKind, Command};
use crate::date;
use crate::game::{CardBody, Context, GamepadUse, Hints};
use crate::games::GAMES;
use crate::ui::{Button, Card, Icon, KeyHint, Notice, PictureButton, Role, Widget};

pub(super) const BACK: Button = Button::new("back", "Back", Command::Back);
const GAMES_BUTTON: Button = Button::new("games", "Games", Command::Open(CardKind::Games));
const SETTINGS: Button =
    Button::with_icon("settings", "Settings", Icon::Sliders, Command::Open(CardKind::Settings));
const OPEN_FILE: Button = Button::with_icon("open-file", "Open a file", Icon::Folder, Command::OpenFile);
const BRING_BACK: Button = Button::new("bring-back", "Bring back last game", Command::BringBack);
const DAY_IDS: [&str; 3] = ["day-0", "day-1", "day-2"];
pub const UNPLUGGED_NOTE: &str = "Your gamepad was unplugged.";

/// Says "Saved!" once it has worked.
fn save_button(id: &'static str, label: &'static str, command: Command, cx: &Context) -> Button {
    Button::new(id, if cx.has_just_done(command) { "Saved!" } else { label }, command)
}

impl Shell {
    pub(super) fn card(&self, cx: &Context) -> Option<Card> {
        let kind = self.top_card()?;
        Some(match self.layers.last() {
            None | Some(Layer::Start | Layer::Pause | Layer::Game(_)) => self.game_card(kind, cx),
            Some(Layer::Confirm(question)) => self.question_card(question, cx),
            Some(Layer::Settings(card)) => card.card(self.entry, &self.keymap, cx),
            Some(Layer::Replay(player)) => return player.card(),
            Some(Layer::Clip(recorder)) => self.clip_card(recorder, cx),
            Some(Layer::Games) => {
                let export = save_button("export", "Export save", Command::ExportSave, cx);
                let files = vec![export, Button { icon: None, ..OPEN_FILE }];
                let widgets = self.game_picker(cx).into_iter().chain(self.replay_buttons(cx));
                Card::new(kind, "Games", widgets.chain([files, vec![BACK]].map(Widget::Buttons)))
            }
            Some(Layer::Notice(Notice { heading, text })) => {
                let okay = Button { label: "OK", ..BACK }.primary();
                Card::new(kind, heading, [Widget::Note(text.clone()), Widget::Buttons(vec![okay])])
            }
            Some(Layer::Text { text, is_file }) => {
                let hint = is_file.then_some(Widget::Text("Keep this text in a .json file."));
                let rest = [Widget::Selectable(text.clone()), Widget::Buttons(vec![BACK])];
                Card::new(kind, "Copy it from here", hint.into_iter().chain(rest))
            }
        })
    }

    fn game_card(&self, kind: CardKind, cx: &Context) -> Card {
        let body = self.game.card(kind, self.best(cx), cx);
        let rows = self.button_rows(kind, &body, cx).into_iter().filter(|row| !row.is_empty());
        let CardBody { heading, place, above, below, folded, hints, .. } = body;
        let is_menu = matches!(kind, CardKind::Start | CardKind::Pause);
        let bring_back = (is_menu && self.can_bring_back()).then(|| Widget::Buttons(vec![BRING_BACK]));
        let is_unplugged = kind == CardKind::Pause && cx.gamepad == GamepadUse::Unplugged;
        let footer = match kind {
            CardKind::Start => self.game_picker(cx),
            CardKind::Win | CardKind::GameOver => self.replay_buttons(cx),
            _ => None,
        };
        let has_fold = !folded.is_empty() && !self.is_unfolded;
        let rest: Vec<_> =
            (!folded.is_empty()).then_some(Widget::Buttons(folded)).into_iter().chain(footer).collect();
        // A sheet has its heading in its title bar.
        let widgets = (heading.filter(|_| !place.is_sheet()).map(Widget::Heading).into_iter())
            .chain(is_unplugged.then_some(Widget::Text(UNPLUGGED_NOTE)))
            .chain(above)
            .chain(self.day_buttons(cx).filter(|_| kind == CardKind::Start))
            .chain(rows.map(Widget::Buttons))
            .chain(bring_back)
            .chain(below)
            .chain(hints.map(|hints| self.hints(hints, cx)))
            .chain(if has_fold { vec![Widget::Fold(rest)] } else { rest });
        Card {
            kind,
            label: heading.unwrap_or(cx.branding.title(self.entry.listing)),
            place,
            widgets: widgets.collect(),
        }
    }

    /// The first row leads with the highlighted button.
    fn button_rows(&self, kind: CardKind, body: &CardBody, cx: &Context) -> Vec<Vec<Button>> {
        let primary = |id, label, command| Button {
            caption: body.primary_caption.clone(),
            ..Button::new(id, body.primary_label.unwrap_or(label), command).primary()
        };
        // It has the label of its key, which is the game's own word for it.
        let binding = self.keymap.bindings.iter().find(|binding| binding.command == Command::NewGame);
        let new_game = Button::new("new-game", binding.map_or("New game", |key| key.label), Command::NewGame);
        let edit = (!self.entry.editable_rules.is_empty()).then_some(Button::new(
            "edit",
            "Edit mode",
            Command::Open(CardKind::Edit),
        ));
        let own = body.buttons.clone();
        match kind {
            CardKind::Start => {
                let mut play = primary("play", "Play", Command::Play);
                let has_game = self.rules().is_worth_keeping();
                if has_game {
                    play.label = "Carry on";
                }
                vec![
                    vec![play, SETTINGS.compact(), OPEN_FILE.compact()],
                    has_game.then_some(new_game).into_iter().chain(edit).chain(own).collect(),
                ]
            }
            CardKind::Pause => vec![
                vec![primary("resume", "Resume", Command::Resume), SETTINGS.compact()],
                [new_game].into_iter().chain(edit).chain(own).chain([GAMES_BUTTON]).collect(),
            ],
            CardKind::Win => {
                let resume = primary("resume", "Keep going", Command::Resume);
                if own.is_empty() {
                    vec![vec![resume, new_game], self.share_buttons(cx)]
                } else {
                    vec![vec![resume], [vec![new_game], own].concat(), self.share_buttons(cx)]
                }
            }
            CardKind::GameOver => {
                let again = primary("new-game", "Play again", Command::NewGame);
                let games = Button { icon: Some(Icon::Grid), ..GAMES_BUTTON }.compact();
                // A game that folds buttons away keeps its card short, and must lead to its start card.
                let others = body.folded.is_empty().then_some([games, SETTINGS.compact()]);
                let first = [again].into_iter().chain(others.into_iter().flatten()).collect();
                vec![first, [own, self.share_buttons(cx)].concat()]
            }
            CardKind::Picture => vec![[own, vec![BACK]].concat()],
            _ => vec![own],
        }
    }

    /// `None` unless there is more than one daily puzzle to choose from.
    fn day_buttons(&self, cx: &Context) -> Option<Widget> {
        let (days, today) = (self.offered_days(cx), cx.today());
        let button = |(id, &day)| {
            let button = Button::new(id, date::name(day, today), Command::SelectDay(day));
            button.caption(date::short(day, today)).role(Role::Switch { on: Some(day) == self.day() })
        };
        (days.len() > 1).then(|| Widget::Buttons(DAY_IDS.into_iter().zip(&days).map(button).collect()))
    }

    fn replay_buttons(&self, cx: &Context) -> Option<Widget> {
        let watch = Button::new("watch-replay", "Watch replay", Command::WatchReplay);
        let save = save_button("save-replay", "Save replay", Command::SaveReplay, cx);
        let best = self.best_replay(cx).map(|_| Button::new("watch-best", "Watch best", Command::WatchBest));
        let own = self.rules().why_no_replay().is_none().then_some([watch, save]).into_iter().flatten();
        Some(own.chain(best).collect::<Vec<_>>()).filter(|row| !row.is_empty()).map(Widget::Buttons)
    }

    /// `None` on a page with one game.
    fn game_picker(&self, cx: &Context) -> Option<Widget> {
        let offered = GAMES.iter().enumerate().filter(|(_, entry)| cx.branding.offers(entry));
        let pictures = offered.map(|(index, entry)| PictureButton {
            button: Button::new(entry.id, cx.branding.title(entry.listing), Command::SwitchGame(index)),
            png: entry.thumbnail,
            is_current: entry.id == self.entry.id,
        });
        Some(pictures.collect::<Vec<_>>()).filter(|pictures| pictures.len() > 1).map(Widget::Pictures)
    }

    /// Once a gamepad is in use, its buttons stand in for both the keys and the gestures.
    fn hints(&self, Hints { keys, gestures }: Hints, cx: &Context) -> Widget {
        let has_gamepad = cx.gamepad == GamepadUse::InHand;
        let keys = keys.iter().map(|&(commands, meaning)| KeyHint {
            keys: if has_gamepad {
                self.keymap.gamepad_labels(commands)
            } else {
                self.keymap.key_labels(commands)
            },
            meaning,
        });
        let keys = keys.filter(|hint| !hint.keys.is_empty());
        let gestures =
            gestures.iter().map(|&(gesture, meaning)| KeyHint { keys: vec![gesture.into()], meaning });
        let touch = if has_gamepad { keys.clone().collect() } else { gestures.collect() };
        Widget::Hints { keys: keys.collect(), touch }
    }
}
