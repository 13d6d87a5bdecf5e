//! A game's numbers as the player sees them, and the race against the best run.

use std::any::Any;

use super::ENTRY;
use super::rules::{Rules, Stats};
use super::wording::Wording;
use crate::game::Context;
use crate::replay::Recorded;
use crate::rules::{RecordKind, Ruleset};
use crate::storage::{Store, results};
use crate::ui::{Plot, Stat, clock, grouped};

/// A time to the hundredth of a second.
pub fn race_time(time_ms: u64) -> String {
    format!("{}.{:02}", clock(time_ms * 1000), time_ms % 1000 / 10)
}

/// A result of this game's mode.
pub fn result_words(rules: &Rules, value: u64) -> String {
    if rules.contest.goal_lines().is_some() { race_time(value) } else { grouped(value) }
}

fn ratio(count: u32, of: f64) -> f64 {
    if of > 0.0 { f64::from(count) / of } else { 0.0 }
}

pub fn stats(rules: &Rules, cx: &Context) -> Vec<Stat> {
    let Stats { pieces, keys, finesse_faults, lines, tetris_lines, best_combo, .. } = rules.stats;
    let stat = |id, label, value| Stat { id, label, value };
    vec![
        stat("pps", "PPS", format!("{:.2}", ratio(pieces, rules.played_us as f64 / 1e6).min(99.0))),
        stat("kpp", "KPP", format!("{:.2}", ratio(keys, pieces.into()))),
        Stat::number("faults", "Faults", finesse_faults.into()),
        stat(
            "tetris",
            Wording::of(cx).four_lines,
            format!("{:.0}%", 100.0 * ratio(tetris_lines, lines.into())),
        ),
        Stat::number("combo", "Combo", best_combo.into()),
    ]
}

pub fn pace_plot(rules: &Rules) -> Option<Plot> {
    let pace: Vec<_> = rules.stats.pace(rules.played_us).collect();
    let fastest = pace.iter().copied().fold(0.0, f32::max);
    let words = format!(
        "Pieces a second, from {:.1} to {:.1}, and at most {fastest:.1}",
        pace.first()?,
        pace.last()?
    );
    Plot::new("Pace".into(), words, &pace, [0.0, fastest])
}

/// The kept results of this game's mode, with the better ones higher.
pub fn progress_plot(rules: &Rules, store: &Store) -> Option<Plot> {
    let record = rules.record()?;
    let results = results::latest(ENTRY.id, record, store);
    let (&least, &most) = (results.iter().min()?, results.iter().max()?);
    let range = if record.kind == RecordKind::Fastest { [most, least] } else { [least, most] };
    let [first, last] = [results[0], results[results.len() - 1]].map(|value| result_words(rules, value));
    let (label, values) =
        (format!("Last {} games", results.len()), results.iter().map(|&value| value as f32));
    let words = format!("{label}, from {first} to {last}");
    Plot::new(label, words, &values.collect::<Vec<_>>(), range.map(|value| value as f32))
}

/// When the best run of a race cleared each line of its goal. It is empty if there is none.
pub fn best_splits_ms(rules: &Rules, store: &Store) -> Vec<u64> {
    let record = rules.record().filter(|record| record.kind == RecordKind::Fastest);
    let best = record.and_then(|record| results::best_replay(ENTRY.id, record, store));
    let splits = |best: &dyn Any| Some(best.downcast_ref::<Recorded<Rules>>()?.stats.splits_ms.clone());
    best.and_then(|best| splits(&*best.end)).unwrap_or_default()
}

/// The gap at the last line, or the time since the best run took the next, if that is worse.
pub fn race_marker(rules: &Rules, best_splits_ms: &[u64]) -> Option<Stat> {
    let (splits_ms, now_ms) = (&rules.stats.splits_ms, rules.played_us / 1000);
    let gap_ms = |own_ms: u64, line: usize| Some(own_ms as i64 - *best_splits_ms.get(line)? as i64);
    let at_last_line = splits_ms.last().and_then(|&split_ms| gap_ms(split_ms, splits_ms.len() - 1));
    let behind_ms = at_last_line.max(gap_ms(now_ms, splits_ms.len()).filter(|&gap_ms| gap_ms > 0))?;
    let (id, label) = if behind_ms > 0 { ("behind", "Behind") } else { ("ahead", "Ahead") };
    Some(Stat { id, label, value: format!("{:.1} s", behind_ms.abs() as f64 / 1000.0) })
}
