//! The shop's card.

use super::controls::{CarsCommand::Buy, Keys, OPEN_SHOWROOM, TOGGLE_AUTO_MERGE};
use super::rules::{Economy, Rules, Upgrade};
use crate::command::Command;
use crate::game::CardBody;
use crate::ui::Role::{Disabled, Switch};
use crate::ui::{Button, Icon, Offer, Place, Widget};

/// By `Upgrade`: its button's command and id, its name and its icon.
const STOCK: [(&Keys, &str, &str, Icon); Upgrade::ALL.len()] = [
    (&Keys::Own(Buy(Upgrade::Grid4)), "buy-grid-4", "Grid 4x4", Icon::Grid),
    (&Keys::Own(Buy(Upgrade::Grid5)), "buy-grid-5", "Grid 5x5", Icon::Grid),
    (&Keys::Own(Buy(Upgrade::AutoMerge)), "buy-auto", "Auto-Merge", Icon::Bolt),
    (&Keys::Own(Buy(Upgrade::Keep)), "buy-keep", "Keep Merged Car", Icon::Copy),
    (&Keys::Own(Buy(Upgrade::Spawn)), "buy-spawn", "Higher Spawn Levels", Icon::Rise),
    (&Keys::Own(Buy(Upgrade::Turbo)), "buy-turbo", "Turbo Merge", Icon::Clock),
    (&Keys::Own(Buy(Upgrade::Valet)), "buy-valet", "Valet", Icon::Person),
    (&Keys::Own(Buy(Upgrade::Luck)), "buy-keep", "Keep Merged Car", Icon::Copy),
    (&Keys::Own(Buy(Upgrade::Stock)), "buy-spawn", "Higher Spawn Levels", Icon::Rise),
    (&Keys::Own(Buy(Upgrade::Paint)), "buy-paint", "Paint Shop", Icon::Brush),
    (&Keys::Own(Buy(Upgrade::Adverts)), "buy-adverts", "Adverts", Icon::Star),
];
/// Of `Keep` and of `Spawn`.
const FIRST_LEVELS: u8 = 5;

pub fn name(upgrade: Upgrade) -> &'static str {
    STOCK[upgrade as usize].2
}

/// What each row sells now. Two of them go on to another upgrade once the first is sold out.
fn on_sale(economy: &Economy) -> [Upgrade; 9] {
    use Upgrade::{Adverts, AutoMerge, Grid4, Grid5, Luck, Paint, Stock, Turbo, Valet};
    let [keep, spawn] = [Luck, Stock].map(|later| economy.needs(later).unwrap_or(later));
    [Grid4, Grid5, AutoMerge, keep, spawn, Turbo, Valet, Paint, Adverts]
}

fn seconds(time_us: u64) -> f64 {
    (time_us / 10_000) as f64 / 100.0
}

fn description(economy: &Economy, upgrade: Upgrade) -> String {
    match upgrade {
        Upgrade::Grid4 => "7 more bays. Level 15 needs this grid.".into(),
        Upgrade::Grid5 => "9 more bays, and room to plan.".into(),
        Upgrade::AutoMerge => {
            let pair = if economy.tier(Upgrade::Turbo) > 0 { "any pair" } else { "a pair of neighbours" };
            format!("Merges {pair} every {} s.", seconds(economy.auto_merge_us()))
        }
        Upgrade::Keep | Upgrade::Luck => "A chance that the car you drag stays too.".into(),
        Upgrade::Spawn | Upgrade::Stock => "Better cars, for a few coins each.".into(),
        Upgrade::Turbo => "Auto reaches across the grid, then speeds up.".into(),
        Upgrade::Valet => "Spawns cars for you while Auto is on.".into(),
        Upgrade::Paint => "Limited editions turn up more often.".into(),
        Upgrade::Adverts => "Customers pay more for their orders.".into(),
    }
}

/// What an economy has of an upgrade with several levels.
fn amount(economy: &Economy, upgrade: Upgrade) -> Option<String> {
    let levels = economy.spawn_levels();
    Some(match upgrade {
        Upgrade::Grid4 | Upgrade::Grid5 | Upgrade::AutoMerge => return None,
        Upgrade::Keep | Upgrade::Luck => format!("{}%", economy.keep_percent()),
        Upgrade::Spawn | Upgrade::Stock => format!("{}-{}", levels.start(), levels.end()),
        Upgrade::Turbo if economy.tier(upgrade) == 0 => "neighbours".into(),
        Upgrade::Turbo => format!("any pair in {} s", seconds(economy.auto_merge_us())),
        Upgrade::Valet => {
            economy.valet_us().map_or("none".into(), |time_us| format!("every {} s", seconds(time_us)))
        }
        Upgrade::Paint => format!("{}x", economy.edition_odds()),
        Upgrade::Adverts => format!("+{}%", economy.advert_percent()),
    })
}

/// An offer's line about what the player has now, and what comes next.
fn status(now: &Economy, upgrade: Upgrade) -> String {
    let next = now.listed_price(upgrade).and_then(|_| amount(&now.with(upgrade), upgrade));
    match (now.needs(upgrade), amount(now, upgrade), next) {
        (Some(first), ..) => format!("Needs {} first", name(first)),
        (_, Some(now), Some(next)) => format!("Now {now}, next {next}"),
        (_, Some(now), None) => format!("Now {now}"),
        _ if upgrade == Upgrade::AutoMerge && now.has_auto_merge => "OWNED".into(),
        _ => String::new(),
    }
}

/// How many levels are owned, and of how many.
fn levels(economy: &Economy, upgrade: Upgrade) -> (u8, u8) {
    let then = |first, later: Upgrade| (first + economy.tier(later), FIRST_LEVELS + later.tier_count());
    match upgrade {
        Upgrade::Grid4 | Upgrade::Grid5 | Upgrade::AutoMerge => {
            (economy.listed_price(upgrade).is_none().into(), 1)
        }
        Upgrade::Keep => then(economy.keep_level, Upgrade::Luck),
        Upgrade::Spawn => then(economy.spawn_level, Upgrade::Stock),
        Upgrade::Luck | Upgrade::Stock => then(FIRST_LEVELS, upgrade),
        _ => (economy.tier(upgrade), upgrade.tier_count()),
    }
}

pub fn card(rules: &Rules) -> CardBody {
    let economy = &rules.economy;
    let offer = |upgrade: Upgrade| {
        let (buy, id, name, icon) = STOCK[upgrade as usize];
        let (price, levels, on) =
            (economy.listed_price(upgrade), levels(economy, upgrade), rules.is_auto_merging());
        let buy = |label, role| Button { price, ..Button::new(id, label, Command::Game(buy)).role(role) };
        let button = match price {
            Some(_) => buy("Buy", rules.wallet.role_for(economy.price(upgrade))),
            // It keeps its id as it becomes a switch, and so keeps the focus.
            None if upgrade == Upgrade::AutoMerge => {
                Button::new(id, if on { "On" } else { "Off" }, TOGGLE_AUTO_MERGE).role(Switch { on })
            }
            None => buy(if levels.1 > 1 { "MAX" } else { "OWNED" }, Disabled),
        };
        let (description, status) = (description(economy, upgrade), status(economy, upgrade));
        Widget::Offer(Offer { icon, name, description, status, levels, button: Some(button) })
    };
    let visit = Button::new("showroom", "Visit", OPEN_SHOWROOM);
    let showroom = Widget::Offer(Offer {
        icon: Icon::Trophy,
        name: "Showroom",
        description: "After level 15, start again with a lasting bonus.".into(),
        status: String::new(),
        levels: (0, 1),
        button: Some(if rules.has_bonus_waiting() { visit.primary() } else { visit }),
    });
    let title = Widget::TitleBar { title: "Shop", money: Some(rules.wallet.money()) };
    let mut list = Vec::from(on_sale(economy).map(offer));
    list.insert(if rules.has_bonus_waiting() { 0 } else { list.len() }, showroom);
    CardBody::new("Shop", Place::Sheet, [title, Widget::List(list)])
}
