//! The site and each move in words, for playing by ear.

use std::fmt::{self, Display};

use glam::IVec2;

use super::grounds_card;
use super::motion::Target;
use super::rules::{Event, Item, Rules, Site};
use super::scene::NAMES;
use crate::game::Context;
use crate::game::speech::{Square, too_dear};

fn named(item: Item) -> impl Display {
    fmt::from_fn(move |words| {
        write!(words, "level {} {}", item.level, NAMES[usize::from(item.level) - 1])?;
        if item.size() > 1 { write!(words, ", {0} by {0}", item.size()) } else { Ok(()) }
    })
}

/// Lowest level first, so that matches are heard together.
pub fn describe(rules: &Rules) -> String {
    let (Site { size, items }, locks) = (rules.site(), rules.site().locks());
    let mut layers: Vec<_> = items.iter().enumerate().collect();
    layers.sort_by_key(|(_, item)| (item.level, item.corner.y, item.corner.x));
    let items = layers.into_iter().map(|(layer, &item)| {
        let lock = if locks >> layer & 1 == 1 { ", locked" } else { "" };
        format!("{}, {}{lock}. ", named(item), Square(item.corner))
    });
    format!("{} rows of {}. {}{} cash.", size.y, size.x, items.collect::<String>(), rules.wallet.money())
}

pub fn look(site: &Site, tile: IVec2, target: Option<Target>, cx: &mut Context) {
    match target {
        Some(Target::Match { .. }) => cx.say(format_args!("Match:")),
        Some(Target::Wrong(_)) => cx.say(format_args!("No room:")),
        Some(Target::Place(_)) | None => {}
    }
    let mut here = site.items.iter().filter(|item| item.holds(tile));
    match here.next() {
        Some(&item) => cx.say(format_args!("{},", named(item))),
        None => cx.say(format_args!("empty,")),
    }
    here.for_each(|&item| cx.say(format_args!("under {},", named(item))));
    cx.say(format_args!("{}.", Square(tile)));
}

pub fn tell_of_lifting(item: Item, cx: &mut Context) {
    cx.say(format_args!("Holding {}.", named(item)));
}

pub fn tell(event: Event, rules: &Rules, cx: &mut Context) {
    let (cash, size) = (rules.wallet.money(), rules.site().size);
    match event {
        Event::Bought(item) => cx.say(format_args!("New {}, {}.", named(item), Square(item.corner))),
        Event::Moved(item) => cx.say(format_args!("Put down at {}.", Square(item.corner))),
        Event::Merged { made, .. } => {
            cx.say(format_args!("Made {}, {}. {cash} cash.", named(made), Square(made.corner)))
        }
        Event::Refused(_) => cx.say(format_args!("No room there. Put back.")),
        Event::Expanded => cx.say(format_args!("Now {} rows of {}.", size.y, size.x)),
        Event::CannotBuy(Some(price)) => cx.say(format_args!("{}", too_dear(price, cash))),
        Event::CannotBuy(None) => cx.say(format_args!("That is at its top already.")),
        Event::HandedOver { cash: pay, .. } => cx.say(format_args!("Handed over for {pay}. {cash} cash.")),
        Event::Landscaped(feature) => {
            cx.say(format_args!("Bought {}. {cash} cash left.", grounds_card::name(feature)))
        }
        // Toasts and cards say these.
        Event::SiteFull | Event::SpawnUpgraded(_) | Event::Promoted(_) | Event::Won => {}
    }
}
