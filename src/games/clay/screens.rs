//! The badges, the buttons by the board, and the cards.

use super::share::{self, Format};
use super::{Clay, DAILY_DAY_KEY, DAILY_SCORE_KEY, ENTRY, HINT_SEEN_KEY, MODES, Stage, VIBRATION_OFF_KEY};
use crate::game::slide::Ending;
use crate::game::slide::rules::UNDOS;
use crate::game::{Host, picker};
use crate::ui::Role::{Disabled, Plain, Primary, Switch};
use crate::ui::{Button, Card, Finish, Layout, Place, Screen, Stat, Theme, Widget};

const THEME: Theme = Theme {
    finish: Finish::Clay,
    layout: Layout::Square,
    ink: 0x43302a,
    faint_ink: 0x6e5546,
    card: 0xf6e7c9,
    accent: 0xee7a6b,
    accent_ink: 0x43140f,
};
const MODE_LABELS: [&str; 3] = ["Classic", "Roomy", "Daily"];

fn card(id: &'static str, heading: &'static str, widgets: impl IntoIterator<Item = Widget>) -> Card {
    Card {
        id,
        label: heading,
        place: Place::Centre,
        widgets: [Widget::Heading(heading)].into_iter().chain(widgets).collect(),
    }
}

/// A card that leaves the board in view.
fn aside(id: &'static str, heading: &'static str, widgets: impl IntoIterator<Item = Widget>) -> Card {
    Card { place: Place::Aside, ..card(id, heading, widgets) }
}

impl Clay {
    pub(super) fn build_screen(&self, host: &Host) -> Screen {
        let mut screen = Screen { card: self.card(host), ..Screen::empty(&THEME) };
        if self.stage != Stage::Title {
            (screen.stats, screen.description) = (self.puzzle().stats(host), self.puzzle().description());
            if self.puzzle().rules.variant.daily {
                screen.stats[0].label = "Daily";
            }
            screen.stats.extend(self.challenge(host));
            screen.actions = vec![
                Button::new("new-game", "New game", Plain),
                self.undo_button(),
                Button::new("menu", "Menu", Plain),
            ];
        }
        screen
    }

    /// The score that a link dared the player to beat.
    fn challenge(&self, host: &Host) -> Option<Stat> {
        let beat = host.wishes.beat?;
        Some(Stat::number(
            "beat",
            if self.puzzle().rules.position().score > beat { "You beat" } else { "Beat" },
            beat,
        ))
    }

    fn daily_result(&self, host: &Host) -> Option<Stat> {
        let is_today =
            self.puzzle().rules.variant.daily && host.store.number(DAILY_DAY_KEY) == u64::from(host.today());
        is_today.then(|| Stat::number("today", "Today", host.store.number(DAILY_SCORE_KEY)))
    }

    fn undo_button(&self) -> Button {
        let rules = &self.puzzle().rules;
        Button {
            pins: Some((rules.undos_left(), UNDOS)),
            ..Button::new("undo", "Undo", if rules.can_undo() { Plain } else { Disabled })
        }
    }

    fn card(&self, host: &Host) -> Option<Card> {
        let back = Widget::Buttons(vec![Button::new("resume", "Back", Plain)]);
        Some(match self.stage {
            Stage::Title => self.title_card(host),
            Stage::Menu => {
                let on = host.store.number(VIBRATION_OFF_KEY) == 0;
                let vibration = Button::new(
                    "vibration",
                    if on { "Vibration on" } else { "Vibration off" },
                    Switch { on },
                );
                let rows = [
                    vec![Button::new("resume", "Keep squishing", Primary), Button::settings()],
                    vec![Button::new("title", "Modes", Plain), Button::new("games", "Games", Plain)],
                ];
                card(
                    "menu",
                    "Menu",
                    rows.into_iter().chain(host.can_vibrate.then(|| vec![vibration])).map(Widget::Buttons),
                )
            }
            Stage::AskingToRestart => Card::start_over(),
            Stage::Exhibit { format, saved } => {
                let note = if saved == Some(false) {
                    "Hold or right-click the picture to save it."
                } else {
                    "Saved to your downloads."
                };
                let buttons = vec![
                    Button::new("save-image", "Tall", Switch { on: format == Format::Tall }),
                    Button::new("save-wide", "Wide", Switch { on: format == Format::Wide }),
                    Button::new("resume", "Back", Plain),
                ];
                aside(
                    "exhibit",
                    "Your exhibit",
                    [Widget::Keepsake, Widget::Text(note), Widget::Buttons(buttons)],
                )
            }
            Stage::Copying { copied: Some(false) } => {
                let text = share::result_text(&self.puzzle().rules, host.address.as_deref());
                aside("result-text", "Copy your result", [Widget::Selectable(text), back])
            }
            Stage::Playing | Stage::Copying { .. } => match self.puzzle().ending()? {
                Ending::Won => self.win_card(),
                Ending::Over => self.game_over_card(host),
            },
        })
    }

    fn title_card(&self, host: &Host) -> Card {
        let puzzle = self.puzzle();
        let best = [Stat::number("best", "Best", puzzle.best(host))].into_iter();
        let mode = |index: usize| {
            Button::new(MODES[index].mode, MODE_LABELS[index], Switch { on: index == self.mode })
        };
        let mut widgets = vec![
            Widget::Badges(best.chain(self.daily_result(host)).chain(self.challenge(host)).collect()),
            Widget::Buttons((0..MODES.len()).map(mode).collect()),
            Widget::Buttons(vec![
                Button::new("play", if puzzle.is_in_progress() { "Carry on" } else { "Start" }, Primary),
                Button::settings(),
            ]),
        ];
        widgets.extend(
            (host.store.number(HINT_SEEN_KEY) == 0)
                .then_some(Widget::Text("Swipe to slide. Matching blobs merge.")),
        );
        widgets.push(picker(ENTRY.id));
        Card { id: "start", label: ENTRY.title, place: Place::Aside, widgets }
    }

    fn win_card(&self) -> Card {
        let others = vec![Button::new("new-game", "New game", Plain), self.undo_button()];
        let buttons = [vec![Button::new("resume", "Keep squishing", Primary)], others].map(Widget::Buttons);
        aside("win", "Clay Titan!", [Widget::Text("You made 2048. What a lump!")].into_iter().chain(buttons))
    }

    fn game_over_card(&self, host: &Host) -> Card {
        let rules = &self.puzzle().rules;
        let (tile, rank) = share::highest(rules);
        let stats = [
            Stat { id: "rank", label: "Your rank", value: rank.into() },
            Stat::number("score", "Score", rules.position().score),
            Stat { id: "tile", label: "Biggest", value: tile.to_string() },
            Stat::number("moves", "Moves", rules.position().moves.into()),
        ];
        let copy_label = if self.stage == (Stage::Copying { copied: Some(true) }) {
            "Copied!"
        } else {
            "Copy result text"
        };
        let rows = [
            vec![Button::new("new-game", "Play again", Primary)],
            vec![
                Button::new("save-image", "Save image", Plain),
                Button::new("copy-result", copy_label, Plain),
            ],
            vec![self.undo_button(), Button::new("title", "Menu", Plain)],
        ];
        let stats = stats.into_iter().chain(self.daily_result(host)).collect();
        aside(
            "game-over",
            "All squished!",
            [Widget::Stats(stats)].into_iter().chain(rows.map(Widget::Buttons)),
        )
    }
}
