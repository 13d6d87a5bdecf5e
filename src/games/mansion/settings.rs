//! What edit mode can change.

use super::rules::Tuning;
use crate::game::settings::{Kind, Setting, Values};

#[rustfmt::skip]
pub static RULES: [Setting; 4] = [
    Setting::new("startingCash", "Starting cash", Kind::whole(0, 10_000, 50, ""), 0),
    Setting::new("startingGrid", "Starting grid", Kind::Choice { first: 3, labels: &["3x3", "4x4", "5x5", "6x6", "7x7"] }, 3),
    Setting::new("spawnLevel", "Starting spawn level", Kind::whole(1, 6, 1, ""), 1),
    Setting::new("income", "Passive income", Kind::decimal(50, 300, "x"), 100),
];

pub fn tuning(rules: &Values) -> Tuning {
    let [cash, side, spawn_level, income] = RULES.each_ref().map(|setting| rules.get(setting));
    Tuning {
        starting_cash: cash.into(),
        starting_side: side as i32,
        starting_spawn_level: spawn_level as u8,
        income_percent: income.into(),
    }
}
