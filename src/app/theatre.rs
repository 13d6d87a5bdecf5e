//! Plays a replay through a second copy of its game, which has a host of its own and so stores nothing.

use std::mem::take;
use std::rc::Rc;

use super::clockwork::Clockwork;
use crate::game::{Entry, Host, Platform};
use crate::input::Input;
use crate::render::Scene;
use crate::replay::{Purpose, Replay};
use crate::ui::Role::{Plain, Primary};
use crate::ui::{Button, Card, Place, Screen, Widget, clock};

/// The springs run on after the rules have stopped, so that the last move is seen to land.
const CURTAIN_US: u64 = 2_000_000;
const SPEEDS: [(u64, &str); 3] = [(1, "Speed 1x"), (4, "Speed 4x"), (16, "Speed 16x")];

/// A replay that has been checked, with its game and the state that it ends in.
pub struct Film {
    pub entry: &'static Entry,
    pub final_state: serde_json::Value,
    pub replay: Replay,
}

impl Film {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let replay = Replay::parse(bytes)?;
        let entry = Entry::find(&replay.game).map_err(|games| format!("its game is unknown, and {games}"))?;
        let mut game = (entry.deal)(&replay)?;
        replay.run(&mut *game)?;
        let mut final_state = game.state();
        final_state["game"] = entry.id.into();
        Ok(Self { entry, final_state, replay })
    }

    /// With the moment after its end.
    pub fn length_us(&self) -> u64 {
        self.replay.end_us + CURTAIN_US
    }
}

pub struct Theatre {
    pub clockwork: Clockwork,
    pub host: Host,
    pub is_paused: bool,
    pub film: Rc<Film>,
    time_us: u64,
    next_action: usize,
    speed: usize,
}

impl Theatre {
    pub fn new(film: Rc<Film>, outer: &mut Host) -> Self {
        let mut host =
            Host::new(Platform { renderer: outer.renderer, ..Platform::default() }, Default::default());
        film.entry.preferences(&outer.store).keep(&film.entry.preferences_prefix(), &mut host.store);
        // A game always fills a scene the same way, so the copy's ids suit the scene that is showing.
        let mut game = (film.entry.play)(&mut Scene::default(), &mut host);
        game.deal_from(&film.replay, Purpose::Watch, &mut host)
            .expect("the film's settings have been checked");
        let clockwork = Clockwork::new(game);
        let mut theatre =
            Self { clockwork, host, is_paused: false, film, time_us: 0, next_action: 0, speed: 0 };
        theatre.run_to(0, u64::MAX, outer);
        theatre
    }

    pub fn time_us(&self) -> u64 {
        self.time_us
    }

    pub fn rewind(&mut self, outer: &mut Host) {
        *self = Self { speed: self.speed, ..Self::new(self.film.clone(), outer) };
    }

    pub fn run(&mut self, elapsed_us: u64, max_steps: u64, outer: &mut Host) {
        if !self.is_paused {
            let (speed, _) = SPEEDS[self.speed];
            self.run_to(self.time_us + elapsed_us * speed, max_steps.saturating_mul(speed), outer);
        }
    }

    /// Only ever goes forward.
    pub fn run_to(&mut self, target_us: u64, mut max_steps: u64, outer: &mut Host) {
        let Self { clockwork, host, film, time_us, next_action, .. } = self;
        (host.viewport, host.reduced_motion) = (outer.viewport, outer.reduced_motion);
        (host.particle_share, host.wobble) = (outer.particle_share, outer.wobble);
        let (Replay { actions, end_us, .. }, began_us) = (&film.replay, *time_us);
        loop {
            let action = actions.get(*next_action).filter(|action| action.time_us() <= target_us);
            let stop_us = action.map_or(target_us.min(*end_us), |action| action.time_us()).max(*time_us);
            clockwork.run(stop_us - *time_us, &mut max_steps, host);
            *time_us = stop_us;
            let Some(action) = action else { break };
            clockwork.game.perform(action, host);
            *next_action += 1;
        }
        clockwork.run_springs(target_us.saturating_sub(*time_us), &mut max_steps, host);
        *time_us = target_us.max(*time_us);

        let shown = |time_us: u64| (time_us.min(*end_us) / 1_000_000, time_us >= film.length_us());
        outer.screen_is_stale |= take(&mut host.screen_is_stale) || shown(began_us) != shown(*time_us);
        outer.picture_is_stale |= take(&mut host.picture_is_stale);
        host.cues.drain(..).for_each(|cue| outer.play(cue));
        host.requests.clear();
    }

    fn is_over(&self) -> bool {
        self.time_us >= self.film.length_us()
    }

    /// Returns whether it had a use for it.
    pub fn input(&mut self, input: Input<'_>, outer: &mut Host) -> bool {
        match input {
            Input::Click("watch-again") | Input::Key { name: " " | "enter", down: true }
                if self.is_over() =>
            {
                self.rewind(outer)
            }
            Input::Click("watch-pause") | Input::Key { name: " " | "p", down: true } => {
                self.is_paused ^= true
            }
            Input::Click("watch-speed") | Input::Key { name: "arrowright", down: true } => {
                self.speed = (self.speed + 1) % SPEEDS.len()
            }
            _ => return false,
        }
        true
    }

    /// The game's own stats and cheers, with the player's buttons in place of everything else.
    pub fn screen(&self) -> Screen {
        let Screen { theme, heading, mut stats, stats_anchor, progress, mut toasts, .. } =
            self.clockwork.game.screen(&self.host);
        let end_us = self.film.replay.end_us;
        // A best score is the watcher's own, and the clock that takes toasts away stops at the end.
        stats.retain(|stat| stat.id != "best");
        toasts.retain(|_| self.time_us < end_us);
        let close = Button::new("watch-close", "Close", Plain);
        let ending = Widget::Buttons(vec![Button::new("watch-again", "Watch again", Primary), close.clone()]);
        let widgets = vec![Widget::Heading("The end"), ending];
        Screen {
            heading,
            stats,
            stats_anchor,
            progress,
            toasts,
            status: Some(format!("REPLAY {} / {}", clock(self.time_us.min(end_us)), clock(end_us))),
            actions: vec![
                Button::new("watch-pause", if self.is_paused { "Play" } else { "Pause" }, Plain),
                Button::new("watch-speed", SPEEDS[self.speed].1, Plain),
                close,
            ],
            card: self.is_over().then_some(Card {
                id: "the-end",
                label: "The end",
                place: Place::High,
                widgets,
            }),
            ..Screen::empty(theme)
        }
    }
}
