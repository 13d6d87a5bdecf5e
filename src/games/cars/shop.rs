//! The shop's card.

use super::controls::{CarsCommand::Buy, Keys, TOGGLE_AUTO_MERGE};
use super::rules::{Economy, Rules, Upgrade};
use crate::command::Command;
use crate::game::CardBody;
use crate::ui::Role::{Disabled, Switch};
use crate::ui::{Button, Icon, Offer, Place, Widget};

/// Each with its button's command and id.
const STOCK: [(Upgrade, &Keys, &str, &str, Icon); 5] = [
    (Upgrade::Grid4, &Keys::Own(Buy(Upgrade::Grid4)), "buy-grid-4", "Grid 4x4", Icon::Grid),
    (Upgrade::Grid5, &Keys::Own(Buy(Upgrade::Grid5)), "buy-grid-5", "Grid 5x5", Icon::Grid),
    (Upgrade::AutoMerge, &Keys::Own(Buy(Upgrade::AutoMerge)), "buy-auto", "Auto-Merge", Icon::Bolt),
    (Upgrade::Keep, &Keys::Own(Buy(Upgrade::Keep)), "buy-keep", "Keep Merged Car", Icon::Copy),
    (Upgrade::Spawn, &Keys::Own(Buy(Upgrade::Spawn)), "buy-spawn", "Higher Spawn Levels", Icon::Rise),
];
const LEVELS: u8 = 5;
pub const NEEDS_GRID: &str = "Needs the 4x4 grid first";

pub fn name(upgrade: Upgrade) -> &'static str {
    STOCK.iter().find(|each| each.0 == upgrade).map_or("", |each| each.3)
}

fn description(economy: &Economy, upgrade: Upgrade) -> String {
    match upgrade {
        Upgrade::Grid4 => "7 more bays. Level 15 needs this grid.".into(),
        Upgrade::Grid5 => "9 more bays, and room to plan.".into(),
        Upgrade::AutoMerge => {
            format!("Merges a pair of neighbours every {} s.", economy.tuning.auto_merge_us as f64 / 1e6)
        }
        Upgrade::Keep => "A chance that the car you drag stays too.".into(),
        Upgrade::Spawn => "Better cars, for a few coins each.".into(),
    }
}

/// An offer's line about what the player has now, and what comes next.
fn status(now: &Economy, upgrade: Upgrade) -> String {
    let next = now.listed_price(upgrade).map(|_| now.with(upgrade));
    match (upgrade, next) {
        (Upgrade::Keep, Some(next)) => format!("Now {}%, next {}%", now.keep_percent(), next.keep_percent()),
        (Upgrade::Keep, None) => format!("{}% chance", now.keep_percent()),
        (Upgrade::Spawn, Some(next)) => format!("Now 1-{}, next 1-{}", now.top_spawn(), next.top_spawn()),
        (Upgrade::Spawn, None) => format!("Levels 1-{}", now.top_spawn()),
        (Upgrade::Grid5, Some(_)) if now.side < 4 => NEEDS_GRID.into(),
        (Upgrade::AutoMerge, None) => "OWNED".into(),
        _ => String::new(),
    }
}

pub fn card(rules: &Rules) -> CardBody {
    let economy = &rules.economy;
    let offer = |(upgrade, buy, id, name, icon): (_, &'static Keys, _, _, _)| {
        let price = economy.listed_price(upgrade);
        let levels = match upgrade {
            Upgrade::Keep if price.is_some() => (economy.keep_level, LEVELS),
            Upgrade::Keep => (LEVELS, LEVELS),
            Upgrade::Spawn => (economy.spawn_level, LEVELS),
            _ => (price.is_none().into(), 1),
        };
        let on = rules.is_auto_merging();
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
        Widget::Offer(Offer { icon, name, description, status, levels, button })
    };
    let title = Widget::TitleBar { title: "Shop", money: Some(rules.wallet.money()) };
    CardBody::new("Shop", Place::Sheet, [title, Widget::List(STOCK.map(offer).into())])
}
