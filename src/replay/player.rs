//! Plays a replay through a second copy of its game, which has a context of its own and so stores nothing.

use std::mem::take;
use std::rc::Rc;

use super::checked::Playhead;
use super::{CheckedReplay, Recording, Replay};
use crate::command::{CardKind, Command, ReplayCommand};
use crate::game::{AnyGame, Context, Platform};
use crate::render::Scene;
use crate::storage::Best;
use crate::ui::{Button, Card, Hud, Icon, Place, Role, Toast, Toasts, Transport, Widget, clock};

pub const SCRUBBER_ID: &str = "watch-time";
/// In quarters of real time.
const SPEEDS: [(u64, &str); 6] = [(1, "0.25x"), (2, "0.5x"), (4, "1x"), (8, "2x"), (16, "4x"), (32, "8x")];
const REAL_SPEED: usize = 2;
/// For this long, saying that it starts from a checkpoint comes before the game's own toasts.
const CHECKPOINT_NOTICE_US: u64 = 2_000_000;
const LONGEST_STEPPED_WAIT_US: u64 = 5_000_000;
const CLOSE: Button = Button::with_icon("watch-close", "Close", Icon::Close, Command::Back);

pub struct ReplayPlayer {
    pub game: Box<dyn AnyGame>,
    pub is_paused: bool,
    cx: Context,
    checked: Rc<CheckedReplay>,
    time_us: u64,
    next_action: usize,
    /// An index into `SPEEDS`.
    speed: usize,
    /// Quarters of a microsecond that a slow speed has left over.
    spare_quarters: u64,
    /// After a step, the springs go on while the clock stands, so that the action is seen to land.
    is_settling: bool,
}

/// How far the clock goes before the scrubber is moved: about a pixel, and at most a second.
fn scrubber_step_us(end_us: u64) -> u64 {
    (end_us / 300).clamp(100_000, 1_000_000)
}

impl ReplayPlayer {
    /// Adds the game's meshes and materials to `scene`.
    pub fn new(checked: Rc<CheckedReplay>, scene: &mut Scene, outer: &mut Context) -> Self {
        let mut cx =
            Context::new(Platform { renderer: outer.renderer, ..Platform::default() }, Default::default());
        cx.branding = outer.branding.clone();
        let game = (checked.entry.open)(checked.rules_at(Playhead::default()), scene, outer);
        let mut player = Self {
            game,
            is_paused: false,
            cx,
            checked,
            time_us: 0,
            next_action: 0,
            speed: REAL_SPEED,
            spare_quarters: 0,
            is_settling: false,
        };
        player.run_to(0, u64::MAX, outer);
        player
    }

    pub fn time_us(&self) -> u64 {
        self.time_us
    }

    pub fn is_over(&self) -> bool {
        self.time_us >= self.checked.length_us()
    }

    /// The game as it stands here, for the player to take over.
    pub fn practice(&self) -> Box<dyn Recording> {
        self.checked.practice_from(Playhead { time_us: self.time_us, actions: self.next_action })
    }

    /// Shows the game at rest at this moment.
    fn jump_to(&mut self, playhead: Playhead, outer: &mut Context) {
        // A game always fills a scene the same way, so the new copy's ids suit the scene that is showing.
        self.game = (self.checked.entry.open)(self.checked.rules_at(playhead), &mut Scene::default(), outer);
        (self.time_us, self.next_action, self.is_settling) = (playhead.time_us, playhead.actions, false);
        self.cx.toasts.clear();
        outer.invalidate();
    }

    pub fn rewind(&mut self, outer: &mut Context) {
        self.jump_to(Playhead::default(), outer);
        self.run_to(0, u64::MAX, outer);
    }

    /// Goes to a time, in either direction, without playing what lies between.
    pub fn seek(&mut self, time_us: u64, outer: &mut Context) {
        let Replay { actions, end_us, .. } = &self.checked.replay;
        let time_us = time_us.min(*end_us);
        self.jump_to(
            Playhead { time_us, actions: actions.partition_point(|action| action.time_us() <= time_us) },
            outer,
        );
    }

    /// Stops at a share of the way through.
    pub fn scrub(&mut self, share: f64, outer: &mut Context) {
        self.is_paused = true;
        self.seek((share.clamp(0.0, 1.0) * self.checked.replay.end_us as f64).round() as u64, outer);
    }

    /// Stops just after the next action, or just before the last.
    fn step(&mut self, is_forward: bool, outer: &mut Context) {
        let (checked, taken) = (self.checked.clone(), self.next_action);
        let Replay { actions, .. } = &checked.replay;
        self.is_paused = true;
        if let Some(action) = actions.get(taken).filter(|_| is_forward) {
            // A long wait is not played through.
            if action.time_us() > self.time_us + LONGEST_STEPPED_WAIT_US {
                self.jump_to(Playhead { time_us: action.time_us(), actions: taken }, outer);
            }
            self.play_to(action.time_us(), taken + 1, u64::MAX, outer);
            self.is_settling = true;
        } else if !is_forward {
            let actions = taken.saturating_sub(1);
            self.jump_to(Playhead { time_us: checked.replay.time_after_us(actions), actions }, outer);
        }
    }

    pub fn obey(&mut self, command: ReplayCommand, outer: &mut Context) {
        match command {
            ReplayCommand::Speed(by) => {
                self.speed = (self.speed + SPEEDS.len()).saturating_add_signed(by.into()) % SPEEDS.len();
                outer.say(format_args!("Speed {}.", SPEEDS[self.speed].1));
            }
            ReplayCommand::Step(by) => self.step(by > 0, outer),
            ReplayCommand::Skip(seconds) => {
                self.seek(self.time_us.saturating_add_signed(i64::from(seconds) * 1_000_000), outer)
            }
            ReplayCommand::Rewind => self.rewind(outer),
        }
    }

    pub fn run(&mut self, elapsed_us: u64, mut max_steps: u64, outer: &mut Context) {
        if !self.is_paused {
            let (quarters, _) = SPEEDS[self.speed];
            let played_quarters = self.spare_quarters + elapsed_us * quarters;
            (self.spare_quarters, self.is_settling) = (played_quarters % 4, false);
            self.run_to(
                self.time_us + played_quarters / 4,
                max_steps.saturating_mul(quarters.div_ceil(4)),
                outer,
            );
        } else if self.is_settling {
            self.game.run_springs(elapsed_us.min(LONGEST_STEPPED_WAIT_US), &mut max_steps, &mut self.cx);
            outer.picture_is_stale |= take(&mut self.cx.picture_is_stale);
        }
    }

    /// The HUD is placed by the viewport, which may change while the clock stands still.
    pub fn fit(&mut self, outer: &Context) {
        self.cx.viewport = outer.viewport;
    }

    /// Only ever goes forward. Once `steps_left` runs out, the springs lose time and the rules do not.
    pub fn run_to(&mut self, target_us: u64, steps_left: u64, outer: &mut Context) {
        self.play_to(target_us, usize::MAX, steps_left, outer);
    }

    /// Of the actions that are due at the very end, it takes only enough to make `most_actions`.
    fn play_to(&mut self, target_us: u64, most_actions: usize, mut steps_left: u64, outer: &mut Context) {
        let Self { game, cx, checked, time_us, next_action, .. } = self;
        (cx.viewport, cx.reduced_motion) = (outer.viewport, outer.reduced_motion);
        (cx.particle_share, cx.wobble) = (outer.particle_share, outer.wobble);
        let (Replay { actions, end_us, .. }, began_us) = (&checked.replay, *time_us);
        loop {
            let action = actions
                .get(*next_action)
                .filter(|action| action.time_us() <= target_us && *next_action < most_actions);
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
            if checked.victory_us() == Some(*time_us) {
                game.card_changed(Some(CardKind::Win), cx);
                cx.invalidate();
            }
            let stop_us =
                checked.victory_us().filter(|at_us| at_us > time_us).unwrap_or(u64::MAX).min(target_us);
            let slice_us = (stop_us - *time_us).min(game.until_step_us());
            *time_us += slice_us;
            game.run_springs(slice_us, &mut steps_left, cx);
            *time_us += game.skip_idle(stop_us - *time_us, false, &mut steps_left, cx);
        }

        let shown =
            |time_us: u64| (time_us.min(*end_us) / scrubber_step_us(*end_us), time_us >= checked.length_us());
        outer.screen_is_stale |= take(&mut cx.screen_is_stale) || shown(began_us) != shown(*time_us);
        outer.picture_is_stale |= take(&mut cx.picture_is_stale);
        cx.cues.drain(..).for_each(|cue| outer.play(cue));
        cx.requests.clear();
    }

    /// The game's own stats, with the player's buttons in place of everything else.
    pub fn hud(&self) -> Hud {
        let Hud {
            theme, heading, mut stats, stats_anchor, live_stats, labels, progress, description, ..
        } = self.game.hud(Best::default(), &self.cx);
        let end_us = self.checked.replay.end_us;
        let start_us = self.checked.replay.checkpoint.as_ref().map_or(0, |checkpoint| checkpoint.at_us);
        let shown = |time_us| clock(start_us + time_us);
        // The best score of whoever made the replay is not known.
        stats.retain(|stat| stat.id != "best");
        let (label, icon) = if self.is_paused { ("Play", Icon::Play) } else { ("Pause", Icon::Pause) };
        let step = |id, label, icon, by| {
            Button::with_icon(id, label, icon, Command::Replay(ReplayCommand::Step(by)))
        };
        let role = if self.game.rules().can_go_on() { Role::Plain } else { Role::Disabled };
        let transport = Transport {
            scrubber_id: SCRUBBER_ID,
            share: self.time_us.min(end_us) as f64 / end_us.max(1) as f64,
            clock: format!("{} / {}", shown(self.time_us.min(end_us)), shown(end_us)),
            buttons: vec![
                step("watch-back", "Step back", Icon::StepBack, -1).compact(),
                Button::with_icon("watch-pause", label, icon, Command::Pause).compact(),
                step("watch-step", "Step on", Icon::StepOn, 1).compact(),
                Button::new("watch-speed", SPEEDS[self.speed].1, Command::Replay(ReplayCommand::Speed(1))),
                Button::new("watch-play", "Play from here", Command::PlayFromHere).role(role),
            ],
        };
        let (tools, transport) = (Vec::from_iter((!self.is_over()).then_some(CLOSE)), Some(transport));
        Hud {
            theme,
            heading,
            stats,
            stats_anchor,
            live_stats,
            labels,
            progress,
            description,
            tools,
            transport,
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
            let again =
                Button::new("watch-again", "Watch again", Command::Replay(ReplayCommand::Rewind)).primary();
            // A prize has no stats.
            let stats = self.hud().stats;
            let result = if stats.is_empty() { Widget::Text("What a win!") } else { Widget::Stats(stats) };
            let card = Card::new(
                CardKind::ReplayEnd,
                "The end",
                [result, Widget::Buttons(vec![again, Button { icon: None, ..CLOSE }])],
            );
            Card { place: Place::Aside, ..card }
        })
    }
}
