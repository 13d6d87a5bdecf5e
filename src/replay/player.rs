//! Plays a replay through a second copy of its game, which has a context of its own and so stores nothing.

use std::mem::take;
use std::rc::Rc;

use super::{CheckedReplay, Replay};
use crate::command::{CardKind, Command};
use crate::game::{AnyGame, Context, Platform};
use crate::render::Scene;
use crate::storage::Best;
use crate::ui::{Button, Card, Hud, Place, Toast, Toasts, Widget, clock};

const SPEEDS: [(u64, &str); 3] = [(1, "Speed 1x"), (4, "Speed 4x"), (16, "Speed 16x")];
/// For this long, saying that it starts from a checkpoint comes before the game's own toasts.
const CHECKPOINT_NOTICE_US: u64 = 2_000_000;
const CLOSE: Button = Button::new("watch-close", "Close", Command::Back);

pub struct ReplayPlayer {
    pub game: Box<dyn AnyGame>,
    pub is_paused: bool,
    cx: Context,
    checked: Rc<CheckedReplay>,
    time_us: u64,
    next_action: usize,
    /// An index into `SPEEDS`.
    speed: usize,
}

impl ReplayPlayer {
    /// Adds the game's meshes and materials to `scene`.
    pub fn new(checked: Rc<CheckedReplay>, scene: &mut Scene, outer: &mut Context) -> Self {
        let cx =
            Context::new(Platform { renderer: outer.renderer, ..Platform::default() }, Default::default());
        let rules =
            (checked.entry.deal_from_replay)(&checked.replay).expect("its settings have been checked");
        let game = (checked.entry.open)(rules, scene, outer);
        let mut player = Self { game, is_paused: false, cx, checked, time_us: 0, next_action: 0, speed: 0 };
        player.run_to(0, u64::MAX, outer);
        player
    }

    pub fn time_us(&self) -> u64 {
        self.time_us
    }

    pub fn is_over(&self) -> bool {
        self.time_us >= self.checked.length_us()
    }

    pub fn rewind(&mut self, outer: &mut Context) {
        // A game always fills a scene the same way, so the new copy's ids suit the scene that is showing.
        *self = Self { speed: self.speed, ..Self::new(self.checked.clone(), &mut Scene::default(), outer) };
    }

    pub fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    pub fn run(&mut self, elapsed_us: u64, max_steps: u64, outer: &mut Context) {
        if !self.is_paused {
            let (speed, _) = SPEEDS[self.speed];
            self.run_to(self.time_us + elapsed_us * speed, max_steps.saturating_mul(speed), outer);
        }
    }

    /// The HUD is placed by the viewport, which may change while the clock stands still.
    pub fn fit(&mut self, outer: &Context) {
        self.cx.viewport = outer.viewport;
    }

    /// Only ever goes forward. Once `steps_left` runs out, the springs lose time and the rules do not.
    pub fn run_to(&mut self, target_us: u64, mut steps_left: u64, outer: &mut Context) {
        let Self { game, cx, checked, time_us, next_action, .. } = self;
        (cx.viewport, cx.reduced_motion) = (outer.viewport, outer.reduced_motion);
        (cx.particle_share, cx.wobble) = (outer.particle_share, outer.wobble);
        let (Replay { actions, end_us, .. }, began_us) = (&checked.replay, *time_us);
        loop {
            let action = actions.get(*next_action).filter(|action| action.time_us() <= target_us);
            let stop_us = action.map_or(target_us.min(*end_us), |action| action.time_us());
            while *time_us < stop_us {
                let slice_us = (stop_us - *time_us).min(game.until_step_us());
                *time_us += slice_us;
                cx.elapse_toasts(slice_us);
                game.elapse(slice_us, cx);
                game.run_springs(slice_us, &mut steps_left, cx);
                let limit_us = if cx.toasts.is_empty() { stop_us - *time_us } else { 0 };
                *time_us += game.skip_idle(limit_us, true, &mut steps_left, cx);
            }
            let Some(action) = action else { break };
            game.perform(action, cx);
            *next_action += 1;
        }
        // Past the end, only the springs go on.
        while *time_us < target_us {
            let slice_us = (target_us - *time_us).min(game.until_step_us());
            *time_us += slice_us;
            game.run_springs(slice_us, &mut steps_left, cx);
            *time_us += game.skip_idle(target_us - *time_us, false, &mut steps_left, cx);
        }

        let shown = |time_us: u64| (time_us.min(*end_us) / 1_000_000, time_us >= checked.length_us());
        outer.screen_is_stale |= take(&mut cx.screen_is_stale) || shown(began_us) != shown(*time_us);
        outer.picture_is_stale |= take(&mut cx.picture_is_stale);
        cx.cues.drain(..).for_each(|cue| outer.play(cue));
        cx.requests.clear();
    }

    /// The game's own stats, with the player's buttons in place of everything else.
    pub fn hud(&self) -> Hud {
        let Hud { theme, heading, mut stats, stats_anchor, labels, progress, .. } =
            self.game.hud(Best::default(), &self.cx);
        let end_us = self.checked.replay.end_us;
        let start_us = self.checked.replay.checkpoint.as_ref().map_or(0, |checkpoint| checkpoint.at_us);
        let shown = |time_us| clock(start_us + time_us);
        // The best score of whoever made the replay is not known.
        stats.retain(|stat| stat.id != "best");
        Hud {
            theme,
            heading,
            stats,
            stats_anchor,
            labels,
            progress,
            status: Some(format!("REPLAY {} / {}", shown(self.time_us.min(end_us)), shown(end_us))),
            actions: vec![
                Button::new("watch-pause", if self.is_paused { "Play" } else { "Pause" }, Command::Pause),
                Button::new("watch-speed", SPEEDS[self.speed].1, Command::NextReplaySpeed),
                CLOSE,
            ],
            ..Hud::default()
        }
    }

    /// None once the rules have stopped, since the clock that takes toasts away stops with them.
    pub fn toasts(&self) -> Vec<Toast> {
        if self.checked.replay.checkpoint.is_some() && self.time_us < CHECKPOINT_NOTICE_US {
            let mut notice = Toasts::default();
            notice.replace(format_args!("Starting from a checkpoint"));
            return notice.shown();
        }
        if self.time_us < self.checked.replay.end_us { self.cx.toasts.shown() } else { Vec::new() }
    }

    pub fn card(&self) -> Option<Card> {
        self.is_over().then(|| {
            let again = Button::new("watch-again", "Watch again", Command::RewindReplay).primary();
            let result = Widget::Stats(self.hud().stats);
            let card =
                Card::new(CardKind::ReplayEnd, "The end", [result, Widget::Buttons(vec![again, CLOSE])]);
            Card { place: Place::Aside, ..card }
        })
    }
}
