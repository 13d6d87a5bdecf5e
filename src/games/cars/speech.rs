//! The grid and each move in words, for playing by ear.

use std::fmt::{self, Display};

use super::rules::{Cell, Event, Landing, Rules};
use super::scene::NAMES;
use super::{shop, showroom};
use crate::game::Context;
use crate::game::speech::{self, Square};

fn car(level: Option<u8>) -> impl Display {
    fmt::from_fn(move |words| match level {
        Some(level) => write!(words, "level {level} {}", NAMES[usize::from(level) - 1]),
        None => words.write_str("empty"),
    })
}

pub fn describe(rules: &Rules) -> String {
    let side = rules.economy.side;
    let level = |col, row| rules.level(Cell(col as u8, row as u8)).map(|level| level.to_string());
    let (rows, next) = (speech::rows(side.into(), level), car(Some(rules.next().0)));
    format!("{rows} {} coins. Next: {next}.", rules.wallet.money())
}

pub fn look(rules: &Rules, cell: Cell, held: Option<Cell>, cx: &mut Context) {
    let is_match = held.is_some_and(|held| rules.landing(held, cell) == Landing::Merge);
    let prefix = if is_match { "Match: " } else { "" };
    cx.say(format_args!("{prefix}{}, {}.", car(rules.level(cell)), Square(cell.at())));
}

pub fn tell(event: Event, rules: &Rules, cx: &mut Context) {
    let coins = rules.wallet.money();
    match event {
        Event::Spawned { cell, level, .. } => {
            cx.say(format_args!("New {}, {}.", car(Some(level)), Square(cell.at())))
        }
        Event::Grabbed(cell) => cx.say(format_args!("Holding {}.", car(rules.level(cell)))),
        Event::Released(_) => cx.say(format_args!("Put back.")),
        Event::Moved { to, .. } => cx.say(format_args!("Moved to {}.", Square(to.at()))),
        Event::Merged { to, level, .. } => {
            cx.say(format_args!("Made {}, {}. {coins} coins.", car(Some(level)), Square(to.at())))
        }
        Event::Refused(_) => cx.say(format_args!("No match. Put back.")),
        Event::Bought(upgrade) => cx.say(format_args!("Bought {}. {coins} coins left.", shop::name(upgrade))),
        Event::CannotBuy(upgrade) => match rules.economy.price(upgrade) {
            Some(price) => cx.say(format_args!("{}", speech::too_dear(price, coins))),
            None => match rules.economy.needs(upgrade) {
                Some(first) => cx.say(format_args!("Needs {} first.", shop::name(first))),
                None => cx.say(format_args!("You have that already.")),
            },
        },
        Event::HandedOver { coins: pay, .. } => cx.say(format_args!("Handed over for {pay}. {coins} coins.")),
        Event::Prestiged(bonus) => {
            cx.say(format_args!("{} is yours, and a new run begins.", showroom::name(bonus)))
        }
        // Toasts and cards say these.
        Event::GridFull | Event::Scrapped(_) | Event::Promoted(..) | Event::Limited(..) | Event::Won => {}
    }
}
