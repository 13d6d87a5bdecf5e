//! The cash, the three buttons, the cheers and the cards.

use super::rules::{Event, Rules, TOP_LEVEL};
use super::scene::NAMES;
use super::{ENTRY, Mansion, speech};
use crate::game::Host;
use crate::game::merge::{Stage, cursor};
use crate::ui::Role::{Disabled, Plain, Primary};
use crate::ui::{
    Button, Card, Finish, Icon, Layout, Place, Progress, Screen, Stat, Theme, Toasts, Widget, grouped,
};

const THEME: Theme = Theme {
    finish: Finish::Timber,
    layout: Layout::Counter,
    ink: 0xfff6e4,
    faint_ink: 0xecd6b4,
    card: 0x57361c,
    accent: 0x388226,
    accent_ink: 0xffffff,
};

const KEYS: &[(&[&str], &str)] = &[
    (&cursor::STEERING, "Cursor"),
    (&["key-buy"], "Buy"),
    (&["key-pick"], "Pick up, drop"),
    (&["key-upgrade"], "Upgrade"),
    (&["key-put-back"], "Put back"),
    (&["key-expand"], "Expand"),
    (&["key-pan-up", "key-pan-left", "key-pan-down", "key-pan-right"], "Pan"),
    (&["key-mute"], "Mute"),
];
const GESTURES: &[(&str, &str)] = &[("Drag", "Merge"), ("Hold", "Keep buying")];

fn name(level: u8) -> &'static str {
    NAMES[usize::from(level) - 1]
}

pub fn announce(event: Event, toasts: &mut Toasts) {
    match event {
        Event::Merged { made, is_new: true, .. } => toasts.cheer(format_args!("New! {}", name(made.level))),
        Event::SpawnUpgraded(level) => toasts.cheer(format_args!("Now buying: {}", name(level))),
        Event::SiteFull => toasts.cheer(format_args!("No room! Merge or expand")),
        _ => {}
    }
}

/// From hundredths of a cash a second.
fn income_text(income: u64) -> String {
    let fraction = format!(".{:02}", income % 100);
    format!("+{}{}/s", grouped(income / 100), fraction.trim_end_matches('0').trim_end_matches('.'))
}

fn buttons(rules: &Rules) -> Vec<Button> {
    let upgrade = |id, label, icon, price: Option<u64>, preview: &dyn Fn() -> String| Button {
        icon: Some(icon),
        caption: Some(price.map_or_else(|| "MAX".into(), |_| preview())),
        price,
        ..Button::new(id, label, if rules.wallet.covers(price) { Primary } else { Disabled })
    };
    let (level, size) = (rules.spawn_level(), rules.expanded_size());
    let buy = Button { can_be_held: true, ..Button::with_icon("buy", "Buy", Icon::Hammer) };
    let buy = match rules.next_tile() {
        Some(_) => Button {
            caption: Some(format!("Lv {level} {}", name(level))),
            price: Some(0),
            role: Primary,
            ..buy
        },
        None => Button { caption: Some("No room".into()), role: Disabled, ..buy },
    };
    vec![
        upgrade("upgrade", "Upgrade Spawn", Icon::Rise, rules.spawn_upgrade_price(), &|| {
            name(level + 1).into()
        }),
        buy,
        upgrade("expand", "Expand Grid", Icon::Grid, rules.expansion_price(), &|| {
            format!("to {}x{}", size.x, size.y)
        }),
    ]
}

impl Mansion {
    pub(super) fn build_screen(&self, host: &Host) -> Screen {
        let screen = Screen { card: self.card(host), toasts: self.toasts.shown(), ..Screen::empty(&THEME) };
        if self.desk.shows_hero() {
            return screen;
        }
        let income = Stat { id: "income", label: "Income", value: income_text(self.rules.income()) };
        let label = match self.rules.highest_level() {
            0 => "Buy your first piece".into(),
            _ if self.rules.merges() == 0 && self.rules.site().items.len() > 1 => {
                "Drag one onto its twin".into()
            }
            TOP_LEVEL => "You built the Mansion!".into(),
            level => format!("{}, {level} of {TOP_LEVEL}", name(level)),
        };
        Screen {
            stats: vec![Stat::number("money", "Cash", self.rules.wallet.money()), income],
            progress: Some(Progress { label, done: self.rules.highest_level(), steps: TOP_LEVEL }),
            tools: vec![Button::with_icon("menu", "Menu", Icon::Menu)],
            actions: buttons(&self.rules),
            description: speech::describe(&self.rules),
            ..screen
        }
    }

    fn card(&self, host: &Host) -> Option<Card> {
        if self.desk.stage != Stage::Victory {
            return self
                .desk
                .card(&ENTRY, "Merge your way up from one plank.", || ENTRY.hints(KEYS, GESTURES, host));
        }
        let cash = Stat::number("cash", "Cash", self.rules.wallet.money());
        let widgets = vec![
            Widget::Heading("You built the Mansion!"),
            Widget::Text("What a place. Welcome home."),
            Widget::Badges(vec![Stat::number("merges", "Merges", self.rules.merges().into()), cash]),
            Widget::Buttons(vec![
                Button::new("resume", "Keep building", Primary),
                Button::new("new-game", "New game", Plain),
            ]),
        ];
        Some(Card { id: "victory", label: "You win!", place: Place::Aside, widgets })
    }
}
