//! The income, the three buttons, the toasts, and the words of the cards.

use glam::IVec2;

use super::controls::{EXPAND, Keys, OPEN_GROUNDS, PAN, UPGRADE_SPAWN, ZOOM};
use super::rules::{Event, Feature, Rules, TOP_LEVEL};
use super::scene::NAMES;
use super::speech;
use crate::game::merge::CardText;
use crate::game::{Context, Hints};
use crate::ui::{Button, Hud, Icon, Progress, Role, Stat, grouped};

pub const TEXT: CardText = CardText {
    pitch: "Merge your way up from one plank.",
    hints: Hints {
        keys: &[
            (Keys::ARROWS, "Cursor"),
            (&[Keys::PRODUCE], "Buy"),
            (&[Keys::PICK.command], "Pick up, drop"),
            (&[UPGRADE_SPAWN], "Upgrade"),
            (&[Keys::PUT_BACK.command], "Put back"),
            (&[EXPAND], "Expand"),
            (&PAN, "Pan"),
            (&[ZOOM], "Zoom"),
            (&[OPEN_GROUNDS], "Grounds"),
            (&[Keys::HAND_OVER.command], "Hand over"),
        ],
        gestures: &[("Drag", "Merge"), ("Hold", "Keep buying"), ("Pinch", "Zoom")],
    },
    money: "Cash",
    win_heading: "You built the Mansion!",
    win_text: "What a place. Welcome home.",
    keep_going: "Keep building",
    lessons: ["Buy two planks", "Drag one onto its twin", "Buy your first upgrade"],
};

/// At this side the tiles begin to be small on a phone.
const ZOOM_TIP_SIDE: i32 = 5;
/// In hundredths. From here on the fraction would only take room.
const WHOLE_INCOME_FROM: u64 = 10_000;

fn name(level: u8) -> &'static str {
    NAMES[usize::from(level) - 1]
}

pub fn announce(event: Event, rules: &Rules, cx: &mut Context) {
    let toasts = &mut cx.toasts;
    match event {
        Event::Expanded if rules.site().size == IVec2::splat(ZOOM_TIP_SIDE) => {
            toasts.replace(format_args!("{} to zoom in", if cx.space.is_touch { "Pinch" } else { "Scroll" }))
        }
        Event::Merged { made, is_new: true, .. } => toasts.replace(format_args!("New! {}", name(made.level))),
        Event::Merged { dragged, made, .. } if made.level > dragged.level + 1 && toasts.is_empty() => {
            toasts.replace(format_args!("Lucky! {}", name(made.level)))
        }
        Event::HandedOver { cash, .. } => toasts.replace(format_args!("Thank you! +{}", grouped(cash))),
        Event::SpawnUpgraded(level) => toasts.replace(format_args!("Now buying: {}", name(level))),
        Event::SiteFull => toasts.replace(format_args!("No room! Merge or expand")),
        _ => {}
    }
}

/// `income` is in hundredths of a cash a second.
fn income_text(income: u64) -> String {
    let fraction = format!(".{:02}", if income < WHOLE_INCOME_FROM { income % 100 } else { 0 });
    format!("+{}{}/s", grouped(income / 100), fraction.trim_end_matches('0').trim_end_matches('.'))
}

fn grounds_button(id: &'static str, label: &'static str, rules: &Rules) -> Button {
    let can_afford =
        Feature::ALL.into_iter().any(|feature| rules.wallet.covers(rules.grounds().price(feature)));
    Button::with_icon(id, label, Icon::Tree, OPEN_GROUNDS).role(if can_afford {
        Role::Primary
    } else {
        Role::Plain
    })
}

fn buttons(rules: &Rules) -> Vec<Button> {
    let upgrade = |button: Button, price: Option<u64>, preview: &dyn Fn() -> String| {
        let caption = price.map_or_else(|| "MAX".into(), |_| preview());
        Button { price, ..button.role(rules.wallet.role_for(price)).caption(caption) }
    };
    let (level, size) = (rules.spawn_level(), rules.expanded_size());
    let buy = Button::with_icon("buy", "Buy", Icon::Hammer, Keys::PRODUCE).holdable();
    let buy = match rules.next_tile() {
        Some(_) => Button { price: Some(0), ..buy.primary().caption(format!("Lv {level} {}", name(level))) },
        None => buy.role(Role::Disabled).caption("No room"),
    };
    // Two buttons with nothing left to sell give way to two that lead somewhere.
    if rules.spawn_upgrade_price().or(rules.expansion_price()).is_none() {
        let collection =
            Button::with_icon("see-collection", "Collection", Icon::Star, Keys::COLLECTION.command);
        return vec![collection, buy, grounds_button("buy-grounds", "Grounds", rules)];
    }
    let spawn = Button::with_icon("upgrade", "Upgrade Spawn", Icon::Rise, UPGRADE_SPAWN);
    let expand = Button::with_icon("expand", "Expand Grid", Icon::Grid, EXPAND);
    vec![
        upgrade(spawn, rules.spawn_upgrade_price(), &|| name(level + 1).into()),
        buy,
        upgrade(expand, rules.expansion_price(), &|| format!("to {}x{}", size.x, size.y)),
    ]
}

pub fn hud(mut shared: Hud, rules: &Rules) -> Hud {
    let label = match rules.highest_level() {
        0 => "Buy your first piece".into(),
        TOP_LEVEL => "You built the Mansion!".into(),
        level => format!("{}, {level} of {TOP_LEVEL}", name(level)),
    };
    shared.stats.push(Stat { id: "income", label: "Income", value: income_text(rules.income()) });
    shared.tools.push(grounds_button("grounds", "Shop", rules));
    Hud {
        progress: Some(Progress { label, done: rules.highest_level(), steps: TOP_LEVEL }),
        actions: buttons(rules),
        description: speech::describe(rules),
        ..shared
    }
}
