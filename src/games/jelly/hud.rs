//! What shows round the case during play, and its toasts.

use glam::{Vec2, Vec3};

use super::controls::{REDO, UNDO};
use super::rules::{Event, Feat, Mode, Rules, Spin};
use super::scene::{Layout, TRAY_LABELS, Tray};
use super::statistics::{self, result_words};
use super::wording::Wording;
use super::{Jelly, listing::LISTING, speech};
use crate::command::Command;
use crate::game::Context;
use crate::rules::{RecordKind, Ruleset};
use crate::storage::Best;
use crate::ui::{Anchor, Button, Hud, Icon, Label, LiveStats, Role, Stat, Toasts, Viewport, clock};

const STATS_GAP_CELLS: f32 = 0.9;
const LIVE_STATS_GAP_CELLS: f32 = 0.35;
/// The height of a line of them: a share of their width, within these limits.
const LIVE_LINE_SHARE: f32 = 0.18;
const LIVE_LINE_PX: (f32, f32) = (16.0, 21.0);
/// In less, each figure goes under its name.
const LEAST_LIVE_WIDTH_PX: f32 = 60.0;
const LIVE_PLOT_PX: f32 = 30.0;
/// The margin that the corner buttons keep from the board.
const LIVE_OVERHANG_PX: f32 = 4.0;
/// Under a narrower tray, the stats spill away from the case.
const LEAST_STATS_WIDTH_PX: f32 = 66.0;
/// A narrower tray would be hidden by its label, and goes without.
const LEAST_LABELLED_TRAY_PX: f32 = 24.0;

const US_PER_SECOND: u64 = 1_000_000;
const WARNING_SECONDS: [u64; 3] = [30, 10, 5];

/// What the clock shows, in a mode that has one. A countdown reads 0 only when it is over.
pub fn clock_seconds(rules: &Rules) -> Option<u64> {
    let counted_up = rules.contest.goal_lines().map(|_| rules.played_us / US_PER_SECOND);
    counted_up.or(rules.left_us().map(|left_us| left_us.div_ceil(US_PER_SECOND)))
}

/// Calls out a countdown that has just come to one of `WARNING_SECONDS`.
pub fn warn_of_time(rules: &Rules, toasts: &mut Toasts) {
    let left = rules.left_us().and(clock_seconds(rules));
    if let Some(seconds) = left.filter(|seconds| WARNING_SECONDS.contains(seconds)) {
        toasts.add(format_args!("{seconds} seconds left"), false);
    }
}

/// The result that a link has dared the player to beat.
pub fn challenge(rules: &Rules, cx: &Context) -> Option<Stat> {
    let (beat, record) = (cx.challenge(&LISTING, rules.mode(), rules.contest.day)?, rules.record()?);
    let is_better = |own| if record.kind == RecordKind::Fastest { own < beat } else { own > beat };
    let label = if record.value.is_some_and(is_better) { "You beat" } else { "Beat" };
    Some(Stat { id: "beat", label, value: result_words(rules, beat) })
}

/// Led by the one that the mode is played for. Every mode with a record has four, of which that is the last.
pub fn main_stats(rules: &Rules, best: Option<u64>) -> Vec<Stat> {
    let (score, stat) = (rules.score, |id, label, value| Stat { id, label, value });
    let (points, lines) =
        (Stat::number("score", "Score", score.points), Stat::number("lines", "Lines", score.lines.into()));
    let best_score = Stat::number("best", "Best", best.unwrap_or(0));
    let time = stat("time", "Time", clock(clock_seconds(rules).unwrap_or(0) * US_PER_SECOND));
    match rules.contest.mode {
        Mode::Marathon => {
            vec![points, lines, Stat::number("level", "Level", score.level().into()), best_score]
        }
        Mode::Ultra => vec![points, lines, time, best_score],
        Mode::Zen => vec![points, lines],
        Mode::Sprint | Mode::Dig | Mode::Daily => {
            let to_go = Stat::number("to-go", "To go", rules.lines_to_go().unwrap_or(0).into());
            let best = best.map_or_else(|| "None".into(), statistics::race_time);
            vec![time, to_go, points, stat("best", "Best", best)]
        }
    }
}

fn under_tray(layout: &Layout, tray: Tray, gap_cells: f32) -> Anchor {
    let (camera, half_width, below) =
        (layout.resting_camera(), tray.half_size().x, tray.foot() - Vec2::Y * gap_cells);
    let [left, right] = [-half_width, half_width].map(|x| camera.project((below + Vec2::X * x).extend(0.0)));
    Anchor { top_centre_px: left.midpoint(right), width_px: right.x - left.x }
}

/// Where the stats stand beside the case: under the Hold tray.
fn stats_anchor(layout: &Layout) -> Anchor {
    let Anchor { top_centre_px, width_px } = under_tray(layout, layout.hold, STATS_GAP_CELLS);
    let spill_px = (LEAST_STATS_WIDTH_PX - width_px).max(0.0);
    Anchor { top_centre_px: top_centre_px - Vec2::X * spill_px / 2.0, width_px: width_px + spill_px }
}

/// `None` where the trays leave no room for them.
fn live_stats(rules: &Rules, layout: &Layout, cx: &Context) -> Option<LiveStats> {
    let is_column = layout.hold.top_centre.x == layout.next.top_centre.x;
    let mut anchor =
        under_tray(layout, if is_column { layout.hold } else { layout.next }, LIVE_STATS_GAP_CELLS);
    if !is_column {
        let spill_px = (LEAST_STATS_WIDTH_PX - anchor.width_px).max(0.0);
        anchor.top_centre_px.x += spill_px / 2.0;
        anchor.width_px += spill_px;
        if anchor.top_centre_px.x + anchor.width_px / 2.0 > cx.viewport.free.max.x + LIVE_OVERHANG_PX {
            return None;
        }
    }
    let stats = statistics::stats(rules, cx);
    let lines = stats.len() * if anchor.width_px < LEAST_LIVE_WIDTH_PX { 2 } else { 1 };
    let line_px = (anchor.width_px * LIVE_LINE_SHARE).clamp(LIVE_LINE_PX.0, LIVE_LINE_PX.1);
    let spare_px = cx.viewport.free.max.y - anchor.top_centre_px.y - lines as f32 * line_px;
    let plot = statistics::pace_plot(rules).filter(|_| spare_px >= LIVE_PLOT_PX);
    (spare_px >= 0.0).then_some(LiveStats { anchor, stats, plot })
}

fn tray_labels(layout: &Layout, viewport: &Viewport) -> Vec<Label> {
    let tray_px = layout.resting_camera().drawn_px_per_unit(Vec3::ZERO) / viewport.pixel_ratio
        * 2.0
        * layout.hold.half_size().x;
    let has_labels = !layout.has_lettering && tray_px >= LEAST_LABELLED_TRAY_PX;
    let trays = [layout.hold, layout.next].into_iter().zip(TRAY_LABELS).filter(|_| has_labels);
    let labels = trays.map(|(tray, text)| {
        let baseline = tray.label_centre() - Vec2::Y * tray.label_height() / 2.0;
        Label { text, bottom_centre_px: layout.resting_camera().project(baseline.extend(0.0)) }
    });
    labels.collect()
}

pub fn announce(event: Event, wording: Wording, toasts: &mut Toasts) {
    match event {
        Event::Cleared { rows, combo, .. } => {
            toasts.clear_but_waiting("Level");
            match rows.count() {
                1 => {}
                2 => toasts.add(format_args!("Double"), false),
                3 => toasts.add(format_args!("Triple"), false),
                _ => toasts.add(format_args!("{}", wording.cheer), true),
            }
            if combo > 0 {
                toasts.add(format_args!("Combo x{combo}"), false);
            }
        }
        Event::Starred(Feat { spin, is_back_to_back, is_perfect }) => {
            let spin = spin.map(|spin| if spin == Spin::Mini { "Mini T-spin" } else { "T-spin" });
            let cheers =
                [spin, is_back_to_back.then_some("Back-to-back"), is_perfect.then_some("All clear!")];
            cheers.into_iter().flatten().for_each(|cheer| toasts.add(format_args!("{cheer}"), false));
        }
        Event::Melted => toasts.replace(format_args!("Room to breathe")),
        Event::LevelUp(level) => toasts.add(format_args!("Level {level}"), false),
        _ => {}
    }
}

fn zen_tools(rules: &Rules) -> [Button; 2] {
    let (undos, redos) = rules.undos_and_redos();
    [("undo", "Undo", Icon::Undo, UNDO, undos), ("redo", "Redo", Icon::Redo, REDO, redos)].map(
        |(id, label, icon, command, count)| {
            Button::with_icon(id, label, icon, command).role(if count > 0 {
                Role::Plain
            } else {
                Role::Disabled
            })
        },
    )
}

pub fn hud(jelly: &Jelly, rules: &Rules, best: Best, cx: &Context) -> Hud {
    let Jelly { preferences, is_paused, best_splits_ms, .. } = jelly;
    let layout = &Layout::with_previews(&cx.viewport, preferences.aids.previews);
    let mut stats = main_stats(rules, best.value);
    let marker = || statistics::race_marker(rules, best_splits_ms.as_deref()?).filter(|_| !rules.over);
    if let Some(rival) = challenge(rules, cx).or_else(marker) {
        stats.pop();
        stats.push(rival);
    }
    let (label, icon) = if *is_paused { ("Resume", Icon::Play) } else { ("Pause", Icon::Pause) };
    let is_in_zen = rules.contest.mode == Mode::Zen && rules.status().has_progress;
    let tools = is_in_zen.then(|| zen_tools(rules)).into_iter().flatten();
    Hud {
        stats,
        stats_anchor: Some(stats_anchor(layout)),
        live_stats: preferences.shows_stats.then(|| live_stats(rules, layout, cx)).flatten(),
        labels: tray_labels(layout, &cx.viewport),
        status: Some(format!("{} \u{b7} LIVE", cx.renderer.to_uppercase())),
        tools: tools.chain([Button::with_icon("pause", label, icon, Command::Pause)]).collect(),
        touch_pad: Some(preferences.pad.touch_pad()),
        description: speech::description(rules, preferences.aids.previews),
        ..Hud::default()
    }
}
