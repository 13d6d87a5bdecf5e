//! The stats, the touch pad and the cards.

use glam::Vec2;

use super::rules::{Event, Score};
use super::scene::Layout;
use super::{Jelly, Stage};
use crate::games::{Host, picker};
use crate::ui::Role::{Plain, Primary};
use crate::ui::{
    self, Anchor, Button, Card, Finish, Icon, KeyHint, Place, Screen, Stat, Theme, Toasts, Viewport, Widget,
};

const THEME: Theme = Theme {
    finish: Finish::Glass,
    layout: ui::Layout::Tower,
    ink: 0xf4f7fc,
    faint_ink: 0xd3dbea,
    card: 0x2b3549,
    accent: 0xf0305a,
    accent_ink: 0xffffff,
};

const PAD: [(&str, &str, Icon); 5] = [
    ("pad-hold", "Hold", Icon::Swap),
    ("pad-left", "Left", Icon::Left),
    ("pad-turn", "Rotate", Icon::Turn),
    ("pad-right", "Right", Icon::Right),
    ("pad-drop", "Drop", Icon::Drop),
];

const KEYS: &[KeyHint] = &[
    KeyHint(&["\u{2190}", "\u{2192}"], "Move"),
    KeyHint(&["\u{2191}", "X"], "Rotate"),
    KeyHint(&["\u{2193}"], "Soft drop"),
    KeyHint(&["Space"], "Hard drop"),
    KeyHint(&["Z"], "Rotate back"),
    KeyHint(&["Shift", "C"], "Hold"),
    KeyHint(&["P", "Esc"], "Pause"),
    KeyHint(&["R"], "Restart"),
    KeyHint(&["M"], "Mute"),
    KeyHint(&["V"], "Cinema"),
];
const GESTURES: &[KeyHint] = &[
    KeyHint(&["Drag"], "Move"),
    KeyHint(&["Tap"], "Rotate"),
    KeyHint(&["Pull"], "Soft drop"),
    KeyHint(&["Flick"], "Hard drop"),
];
/// The start card shows just enough to begin.
const FIRST_KEYS: usize = 4;
const STATS_GAP_CELLS: f32 = 0.9;

fn stats(score: Score, best: u64) -> [Stat; 4] {
    [
        Stat::number("score", "Score", score.points),
        Stat::number("lines", "Lines", score.lines.into()),
        Stat::number("level", "Level", score.level().into()),
        Stat::number("best", "Best", best),
    ]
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
    matches!(event, Event::Fell { scored: true, .. } | Event::Locked { .. } | Event::GameOver)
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
            stats: stats(self.rules.score(), self.best()).into(),
            stats_anchor: Some(stats_anchor(&host.viewport)),
            status: Some(format!("{} \u{b7} LIVE", host.renderer.to_uppercase())),
            tools: vec![pause],
            pad: PAD
                .map(|(id, label, icon)| Button { can_be_held: true, ..Button::with_icon(id, label, icon) })
                .into(),
            toasts: self.toasts.shown(),
            card: self.card(),
            ..Screen::empty(&THEME)
        }
    }

    fn card(&self) -> Option<Card> {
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
                    Widget::Buttons(vec![Button::new("play", "Play", Primary)]),
                    Widget::Text("Press any key or tap to play"),
                    Widget::Hints { keys: &KEYS[..FIRST_KEYS], touch: GESTURES },
                    picker(super::ENTRY.id),
                ],
            ),
            Stage::Paused => card(
                "paused",
                "Paused",
                vec![
                    Widget::Heading("Paused"),
                    Widget::Buttons(vec![
                        Button::new("resume", "Resume", Primary),
                        Button::new("restart", "Restart", Plain),
                        Button::new("games", "Games", Plain),
                    ]),
                    Widget::Hints { keys: KEYS, touch: GESTURES },
                ],
            ),
            Stage::AskingToRestart => Card::start_over(),
            Stage::Over { until_card_us: 0 } => {
                let [score, lines, _, best] = stats(self.rules.score(), self.best());
                let is_record = self.earlier_best > 0 && self.rules.score().points > self.earlier_best;
                card(
                    "game-over",
                    "Game over",
                    vec![
                        Widget::Heading(if is_record { "New best!" } else { "Game over" }),
                        Widget::Stats(vec![score, lines, best]),
                        Widget::Buttons(vec![Button::new("play", "Play again", Primary)]),
                    ],
                )
            }
        })
    }
}
