//! The coins, the buttons round the grid, the cheers and the cards.

use super::rules::{Event, Rules, TOP_LEVEL};
use super::scene::NAMES;
use super::{Cars, ENTRY, MUSIC_OFF_KEY, settings, shop, speech};
use crate::game::Host;
use crate::game::merge::{Stage, cursor};
use crate::ui::Role::{Plain, Primary, Switch};
use crate::ui::{Button, Card, Icon, Place, Progress, Screen, Stat, Toasts, Widget};

const KEYS: &[(&[&str], &str)] = &[
    (&cursor::STEERING, "Cursor"),
    (&["key-spawn"], "Spawn"),
    (&["key-pick"], "Pick up, drop"),
    (&["key-shop"], "Shop"),
    (&["key-put-back"], "Put back"),
    (&["key-auto"], "Auto-merge"),
    (&["key-scrap"], "Scrap"),
    (&["key-mute"], "Mute"),
];
const GESTURES: &[(&str, &str)] = &[("Drag", "Merge"), ("Hold", "Keep spawning")];

pub fn announce(event: Event, toasts: &mut Toasts) {
    match event {
        Event::Spawned { level, is_new: true, .. } | Event::Merged { level, is_new: true, .. } => {
            toasts.cheer(format_args!("New! {}", NAMES[usize::from(level) - 1]))
        }
        Event::Merged { kept: true, .. } => toasts.cheer(format_args!("Kept one!")),
        Event::Scrapped(_) => toasts.cheer(format_args!("Scrapped")),
        _ => {}
    }
}

/// Says what to do next, when that may not be plain.
pub fn advise(event: Event, rules: &Rules, toasts: &mut Toasts) {
    let advice = match event {
        Event::GridFull | Event::Spawned { .. } if rules.is_jammed() => {
            "No pairs. Drag a car to the scrap bin"
        }
        Event::GridFull => "Full up! Drag a car onto its twin",
        _ => return,
    };
    toasts.cheer(format_args!("{advice}"));
}

impl Cars {
    pub(super) fn build_screen(&self, host: &Host) -> Screen {
        let (_, theme) = settings::look(&self.desk.editor.looks);
        let mut screen =
            Screen { card: self.card(host), toasts: self.toasts.shown(), ..Screen::empty(theme) };
        if self.desk.shows_hero() {
            return screen;
        }
        let best = self.rules.highest_seen();
        let label = match best {
            0 => "Spawn your first car",
            _ if self.rules.merges() == 0 && self.rules.has_pair() => "Drag a car onto its twin",
            level => NAMES[usize::from(level) - 1],
        };
        screen.description = speech::describe(&self.rules);
        screen.stats = vec![Stat::number("money", "Coins", self.rules.wallet.money())];
        screen.progress = Some(Progress { label: label.into(), done: best, steps: TOP_LEVEL });
        screen.tools = vec![
            Button::with_icon("menu", "Menu", Icon::Menu),
            Button { role: Primary, ..Button::with_icon("shop", "Shop", Icon::Cart) },
        ];
        let switch = |id, label, icon, on| Button {
            role: Switch { on },
            caption: Some(if on { "On" } else { "Off" }.into()),
            ..Button::with_icon(id, label, icon)
        };
        let mut auto = switch("auto", "Auto", Icon::Bolt, self.rules.is_auto_merging());
        if !self.rules.economy.has_auto_merge {
            auto.caption = Some("In the shop".into());
        }
        let spawn = match self.rules.is_full() {
            true => Button { caption: Some("Grid is full".into()), ..Button::new("spawn", "Spawn", Plain) },
            false => Button { price: Some(self.rules.next().1), ..Button::new("spawn", "Spawn", Primary) },
        };
        let music = switch("music", "Music", Icon::Music, host.store.number(MUSIC_OFF_KEY) == 0);
        screen.actions = vec![music, Button { can_be_held: true, ..spawn }, auto];
        screen
    }

    fn card(&self, host: &Host) -> Option<Card> {
        match self.desk.stage {
            Stage::Shop => Some(shop::card(&self.rules)),
            Stage::Victory => {
                let coins = Stat::number("coins", "Coins", self.rules.wallet.money());
                let widgets = vec![
                    Widget::Heading("The Ultimate Supercar!"),
                    Widget::Text("From rust to riches. It is all yours."),
                    Widget::Badges(vec![Stat::number("merges", "Merges", self.rules.merges().into()), coins]),
                    Widget::Buttons(vec![
                        Button::new("resume", "Keep driving", Primary),
                        Button::new("new-game", "New game", Plain),
                    ]),
                ];
                Some(Card { id: "victory", label: "You win!", place: Place::Aside, widgets })
            }
            _ => self
                .desk
                .card(&ENTRY, "Drag a car onto its twin to merge.", || ENTRY.hints(KEYS, GESTURES, host)),
        }
    }
}
