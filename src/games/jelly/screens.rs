//! The stats, the touch pad and the cards.

use glam::Vec2;

use super::rules::{Event, Feat, Mode, Rules, SPRINT_LINES, Spin};
use super::scene::Layout;
use super::{ENTRY, Jelly, Stage};
use crate::game::{Host, picker};
use crate::ui::Role::{Plain, Primary};
use crate::ui::{
    self, Anchor, Button, Card, Finish, Icon, Place, Screen, Stat, Theme, Toasts, Viewport, Widget, clock,
};

const THEME: Theme = Theme {
    finish: Finish::Glass,
    layout: ui::Layout::Tower,
    ink: 0xf4f7fc,
    faint_ink: 0xd3dbea,
    card: 0x2b3549,
    accent: 0xe01e4c,
    accent_ink: 0xffffff,
};

const PAD: [(&str, &str, Icon); 5] = [
    ("pad-hold", "Hold", Icon::Swap),
    ("pad-left", "Left", Icon::Left),
    ("pad-turn", "Rotate", Icon::Turn),
    ("pad-right", "Right", Icon::Right),
    ("pad-drop", "Drop", Icon::Drop),
];

const KEYS: [(&[&str], &str); 10] = [
    (&["key-left", "key-right"], "Move"),
    (&["key-turn"], "Rotate"),
    (&["key-soft"], "Soft drop"),
    (&["key-hard"], "Hard drop"),
    (&["key-back"], "Rotate back"),
    (&["key-hold"], "Hold"),
    (&["key-pause"], "Pause"),
    (&["key-restart"], "Restart"),
    (&["key-mute"], "Mute"),
    (&["key-cinema"], "Cinema"),
];
const GESTURES: &[(&str, &str)] =
    &[("Drag", "Move"), ("Tap", "Rotate"), ("Pull", "Soft drop"), ("Flick", "Hard drop")];
/// The start card shows just enough to begin.
const FIRST_KEYS: usize = 4;
const STATS_GAP_CELLS: f32 = 0.9;

const US_PER_SECOND: u64 = 1_000_000;
const WARNING_SECONDS: [u64; 3] = [30, 10, 5];

/// What the clock shows, in a mode that has one. A countdown reads 0 only when it is over.
pub fn clock_seconds(rules: &Rules) -> Option<u64> {
    let counted_up = (rules.contest().mode == Mode::Sprint).then_some(rules.played_us() / US_PER_SECOND);
    counted_up.or(rules.left_us().map(|left_us| left_us.div_ceil(US_PER_SECOND)))
}

/// Calls out a countdown that has just come to one of `WARNING_SECONDS`.
pub fn warn_of_time(rules: &Rules, toasts: &mut Toasts) {
    let left = rules.left_us().and(clock_seconds(rules));
    if let Some(seconds) = left.filter(|seconds| WARNING_SECONDS.contains(seconds)) {
        toasts.add(format_args!("{seconds} seconds left"), false);
    }
}

/// To the hundredth of a second.
fn race_time(time_ms: u64) -> String {
    format!("{}.{:02}", clock(time_ms * 1000), time_ms % 1000 / 10)
}

/// The first is what the game is played for.
fn stats(rules: &Rules, best: Option<u64>) -> [Stat; 4] {
    let (score, stat) = (rules.score(), |id, label, value| Stat { id, label, value });
    let (points, lines) =
        (Stat::number("score", "Score", score.points), Stat::number("lines", "Lines", score.lines.into()));
    let best_score = Stat::number("best", "Best", best.unwrap_or(0));
    let time = stat("time", "Time", clock(clock_seconds(rules).unwrap_or(0) * US_PER_SECOND));
    match rules.contest().mode {
        Mode::Marathon => [points, lines, Stat::number("level", "Level", score.level().into()), best_score],
        Mode::Ultra => [points, lines, time, best_score],
        Mode::Sprint => {
            let to_go = Stat::number("to-go", "To go", SPRINT_LINES.saturating_sub(score.lines).into());
            [time, to_go, points, stat("best", "Best", best.map_or_else(|| "None".into(), race_time))]
        }
    }
}

/// Under the Hold tray.
fn stats_anchor(viewport: &Viewport) -> Anchor {
    let layout = Layout::new(viewport);
    let (camera, half) = (layout.resting_camera(), layout.hold.half_size());
    let below = layout.hold.centre() - Vec2::Y * (half.y + STATS_GAP_CELLS);
    let [left, right] = [-half.x, half.x].map(|x| camera.project((below + Vec2::X * x).extend(0.0)));
    Anchor { top_centre_px: left.midpoint(right), width_px: right.x - left.x }
}

/// Whether an event can change the stats or the card. A fall scores when it is a soft drop.
pub fn may_change_with(event: Event) -> bool {
    matches!(
        event,
        Event::Fell { scored: true, .. } | Event::Locked { .. } | Event::GameOver | Event::Finished
    )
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

impl Jelly {
    pub(super) fn build_screen(&self, host: &Host) -> Screen {
        let pause = match self.stage {
            Stage::Paused | Stage::AskingToRestart => Button::with_icon("pause", "Resume", Icon::Play),
            _ => Button::with_icon("pause", "Pause", Icon::Pause),
        };
        Screen {
            stats: stats(&self.rules, self.record.best(&self.rules)).into(),
            stats_anchor: Some(stats_anchor(&host.viewport)),
            status: Some(format!("{} \u{b7} LIVE", host.renderer.to_uppercase())),
            tools: vec![pause],
            pad: PAD
                .map(|(id, label, icon)| Button { can_be_held: true, ..Button::with_icon(id, label, icon) })
                .into(),
            toasts: self.toasts.shown(),
            card: self.card(host),
            ..Screen::empty(&THEME)
        }
    }

    fn card(&self, host: &Host) -> Option<Card> {
        let place = match self.stage {
            Stage::Waiting => Place::UnderTitle,
            Stage::Over { .. } => Place::High,
            _ => Place::Centre,
        };
        let card = |id, label, widgets| Card { id, label, place, widgets };
        Some(match self.stage {
            Stage::Playing | Stage::Over { until_card_us: 1.. } => return None,
            Stage::Waiting => card(
                "start",
                "Jelly Tetris",
                vec![
                    Widget::Buttons(vec![self.play_button("Play"), Button::settings()]),
                    Widget::Text("Press any key or tap to play"),
                    ENTRY.hints(&KEYS[..FIRST_KEYS], GESTURES, host),
                    picker(ENTRY.id),
                ],
            ),
            Stage::Paused => card(
                "paused",
                "Paused",
                vec![
                    Widget::Heading("Paused"),
                    Widget::Buttons(vec![Button::new("resume", "Resume", Primary), Button::settings()]),
                    Widget::Buttons(vec![
                        Button::new("restart", "Restart", Plain),
                        Button::new("games", "Games", Plain),
                    ]),
                    ENTRY.hints(&KEYS, GESTURES, host),
                ],
            ),
            Stage::AskingToRestart if self.choices.contest != self.rules.contest() => {
                Card::start_over_because("Your new settings need a new game. This one would be lost.")
            }
            Stage::AskingToRestart => Card::start_over(),
            Stage::Over { until_card_us: 0 } => card("game-over", "Game over", self.results()),
        })
    }

    fn play_button(&self, label: &'static str) -> Button {
        let caption = match self.choices.contest.mode {
            Mode::Marathon => None,
            Mode::Sprint => Some(format!("Sprint: {SPRINT_LINES} lines")),
            Mode::Ultra => Some("Ultra: 2 minutes".into()),
        };
        Button { caption, ..Button::new("play", label, Primary) }
    }

    fn results(&self) -> Vec<Widget> {
        let rules = &self.rules;
        let [first, second, third, best] = stats(rules, self.record.best(rules));
        let is_sprint = rules.contest().mode == Mode::Sprint;
        let stats = match (is_sprint, rules.is_finished()) {
            (true, true) => {
                vec![Stat { value: race_time(rules.played_us().div_ceil(1000)), ..first }, third, best]
            }
            (true, false) => vec![second, first, best],
            (false, _) => vec![first, second, best],
        };
        let heading = match rules.is_finished() {
            _ if self.record.is_broken_by(rules) => "New best!",
            true if is_sprint => "You did it!",
            true => "Time is up!",
            false => "Game over",
        };
        let buttons = vec![
            self.play_button("Play again"),
            Button::compact("games", "Games", Icon::Grid),
            Button::settings(),
        ];
        vec![Widget::Heading(heading), Widget::Stats(stats), Widget::Buttons(buttons)]
    }
}
