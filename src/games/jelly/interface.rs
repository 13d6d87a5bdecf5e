//! The stats, the touch pad and the cards.

use glam::{Vec2, Vec3};

use super::controls::{HARD_DROP, HOLD, LEFT, RIGHT, SOFT_DROP, TURN, TURN_BACK};
use super::rules::{Event, Feat, Mode, Rules, SPRINT_LINES, Spin};
use super::scene::{Layout, TRAY_LABELS};
use super::settings::Preferences;
use crate::command::{CardKind, Command};
use crate::game::{CardBody, Context, Hints};
use crate::storage::Best;
use crate::ui::{Anchor, Button, Hud, Icon, Label, Place, Stat, Toasts, Viewport, Widget, clock};

/// A row has room for the first five. On its side, a phone has no thumb near the board to pull with.
const TOUCH_PAD: [Button; 6] = [
    Button::with_icon("pad-hold", "Hold", Icon::Swap, HOLD),
    Button::with_icon("pad-left", "Left", Icon::Left, LEFT),
    Button::with_icon("pad-turn", "Rotate", Icon::Turn, TURN),
    Button::with_icon("pad-right", "Right", Icon::Right, RIGHT),
    Button::with_icon("pad-drop", "Drop", Icon::Drop, HARD_DROP),
    Button::with_icon("pad-soft", "Down", Icon::Down, SOFT_DROP),
];

const HINTS: Hints = Hints {
    keys: &[
        (&[LEFT, RIGHT], "Move"),
        (&[TURN], "Rotate"),
        (&[SOFT_DROP], "Soft drop"),
        (&[HARD_DROP], "Hard drop"),
        (&[TURN_BACK], "Rotate back"),
        (&[HOLD], "Hold"),
        (&[Command::Pause], "Pause"),
        (&[Command::NewGame], "Restart"),
        (&[Command::Mute], "Mute"),
        (&[Command::Cinema], "Cinema"),
    ],
    gestures: &[("Drag", "Move"), ("Tap", "Rotate"), ("Pull", "Soft drop"), ("Flick", "Hard drop")],
};
/// The start card shows just enough keys to begin.
const START_CARD_KEYS: usize = 4;
const STATS_GAP_CELLS: f32 = 0.9;
/// Under a narrower tray, the stats spill away from the case.
const LEAST_STATS_WIDTH_PX: f32 = 66.0;
/// A narrower tray would be hidden by its label, and goes without.
const LEAST_LABELLED_TRAY_PX: f32 = 24.0;

const US_PER_SECOND: u64 = 1_000_000;
const WARNING_SECONDS: [u64; 3] = [30, 10, 5];

/// What the clock shows, in a mode that has one. A countdown reads 0 only when it is over.
pub fn clock_seconds(rules: &Rules) -> Option<u64> {
    let counted_up = (rules.contest.mode == Mode::Sprint).then_some(rules.played_us / US_PER_SECOND);
    counted_up.or(rules.left_us().map(|left_us| left_us.div_ceil(US_PER_SECOND)))
}

/// Calls out a countdown that has just come to one of `WARNING_SECONDS`.
pub fn warn_of_time(rules: &Rules, toasts: &mut Toasts) {
    let left = rules.left_us().and(clock_seconds(rules));
    if let Some(seconds) = left.filter(|seconds| WARNING_SECONDS.contains(seconds)) {
        toasts.add(format_args!("{seconds} seconds left"), false);
    }
}

/// A time to the hundredth of a second.
fn race_time(time_ms: u64) -> String {
    format!("{}.{:02}", clock(time_ms * 1000), time_ms % 1000 / 10)
}

/// The HUD's stats, led by the one that the mode is played for.
fn stats(rules: &Rules, best: Option<u64>) -> [Stat; 4] {
    let (score, stat) = (rules.score, |id, label, value| Stat { id, label, value });
    let (points, lines) =
        (Stat::number("score", "Score", score.points), Stat::number("lines", "Lines", score.lines.into()));
    let best_score = Stat::number("best", "Best", best.unwrap_or(0));
    let time = stat("time", "Time", clock(clock_seconds(rules).unwrap_or(0) * US_PER_SECOND));
    match rules.contest.mode {
        Mode::Marathon => [points, lines, Stat::number("level", "Level", score.level().into()), best_score],
        Mode::Ultra => [points, lines, time, best_score],
        Mode::Sprint => {
            let to_go = Stat::number("to-go", "To go", SPRINT_LINES.saturating_sub(score.lines).into());
            [time, to_go, points, stat("best", "Best", best.map_or_else(|| "None".into(), race_time))]
        }
    }
}

/// Where the stats stand beside the case: under the Hold tray.
fn stats_anchor(viewport: &Viewport) -> Anchor {
    let layout = Layout::new(viewport);
    let (camera, half) = (layout.resting_camera(), layout.hold.half_size());
    let below = layout.hold.centre() - Vec2::Y * (half.y + STATS_GAP_CELLS);
    let [left, right] = [-half.x, half.x].map(|x| camera.project((below + Vec2::X * x).extend(0.0)));
    let width_px = (right.x - left.x).max(LEAST_STATS_WIDTH_PX);
    Anchor { top_centre_px: left.midpoint(right).with_x(right.x - width_px / 2.0), width_px }
}

fn tray_labels(viewport: &Viewport) -> Vec<Label> {
    let layout = Layout::new(viewport);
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

pub fn announce(event: Event, toasts: &mut Toasts) {
    match event {
        Event::Cleared { rows, combo, .. } => {
            toasts.clear_but_waiting("Level");
            match rows.count() {
                1 => {}
                2 => toasts.add(format_args!("Double"), false),
                3 => toasts.add(format_args!("Triple"), false),
                _ => toasts.add(format_args!("TETRIS"), true),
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
        Event::LevelUp(level) => toasts.add(format_args!("Level {level}"), false),
        _ => {}
    }
}

pub fn hud(rules: &Rules, best: Best, is_paused: bool, cx: &Context) -> Hud {
    let (label, icon) = if is_paused { ("Resume", Icon::Play) } else { ("Pause", Icon::Pause) };
    Hud {
        stats: stats(rules, best.value).into(),
        stats_anchor: Some(stats_anchor(&cx.viewport)),
        labels: tray_labels(&cx.viewport),
        status: Some(format!("{} \u{b7} LIVE", cx.renderer.to_uppercase())),
        tools: vec![Button::with_icon("pause", label, icon, Command::Pause)],
        touch_pad: TOUCH_PAD.map(Button::holdable).into(),
        ..Hud::default()
    }
}

pub fn card(kind: CardKind, rules: &Rules, best: Best, cx: &Context) -> CardBody {
    let primary_caption = match Preferences::stored(cx).rules.mode {
        Mode::Marathon => None,
        Mode::Sprint => Some(format!("Sprint: {SPRINT_LINES} lines")),
        Mode::Ultra => Some("Ultra: 2 minutes".into()),
    };
    match kind {
        CardKind::Start => CardBody {
            place: Place::UnderTitle,
            primary_caption,
            below: vec![Widget::Text("Press any key or tap to play")],
            hints: Some(Hints { keys: &HINTS.keys[..START_CARD_KEYS], ..HINTS }),
            ..CardBody::default()
        },
        CardKind::Pause => CardBody { hints: Some(HINTS), ..CardBody::new("Paused", Place::Centre, []) },
        _ => CardBody { primary_caption, ..results(rules, best) },
    }
}

fn results(rules: &Rules, best: Best) -> CardBody {
    let [first, second, third, record] = stats(rules, best.value);
    let is_sprint = rules.contest.mode == Mode::Sprint;
    let stats = match (is_sprint, rules.finished) {
        (true, true) => {
            vec![Stat { value: race_time(rules.played_us.div_ceil(1000)), ..first }, third, record]
        }
        (true, false) => vec![second, first, record],
        (false, _) => vec![first, second, record],
    };
    let heading = match rules.finished {
        _ if best.is_new => "New best!",
        true if is_sprint => "You did it!",
        true => "Time is up!",
        false => "Game over",
    };
    CardBody::new(heading, Place::High, [Widget::Stats(stats)])
}
