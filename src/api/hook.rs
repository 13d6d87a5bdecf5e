//! The calls of `window.__toy`, as JSON in and out.

use glam::Vec2;
use serde_json::{Value, json};

use crate::app::{App, Mode};
use crate::command::CardKind;
use crate::game::hook::{Arguments, Edit};
use crate::replay::{CheckedReplay, ReplayPlayer};
use crate::state_hash::StateHash;
use crate::storage::Saving;
use crate::ui::Viewport;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HookCall {
    Start,
    Press,
    Tick,
    GetState,
    CellCenter,
    GetReplay,
    OpenReplay,
    GetSpringHash,
    Edit(Edit),
}

pub const HOOK_CALLS: [(&str, HookCall); 12] = [
    ("start", HookCall::Start),
    ("press", HookCall::Press),
    ("tick", HookCall::Tick),
    ("getState", HookCall::GetState),
    ("setBoard", HookCall::Edit(Edit::SetBoard)),
    ("cellCenter", HookCall::CellCenter),
    ("spawn", HookCall::Edit(Edit::Spawn)),
    ("poke", HookCall::Edit(Edit::Poke)),
    ("setMoney", HookCall::Edit(Edit::SetMoney)),
    ("getReplay", HookCall::GetReplay),
    ("openReplay", HookCall::OpenReplay),
    ("getSpringHash", HookCall::GetSpringHash),
];

/// Longer than any test needs, and short enough not to hang the page.
const MAX_TICK_SECONDS: f64 = 86_400.0;
const ROUNDING_ERROR_US: f64 = 1e-3;
/// Layouts follow the viewport, so the spring hash has one of its own.
const HASHED_VIEWPORT_PX: f32 = 720.0;

pub(super) fn read_key(value: &Value) -> Result<&str, &'static str> {
    value
        .as_str()
        .filter(|name| !name.is_empty())
        .ok_or("key must be an event.key name, such as \"ArrowLeft\"")
}

impl App {
    pub fn hook(&mut self, now_us: u64, name: &str, arguments: &[Value]) -> Result<Value, String> {
        let &(_, call) =
            HOOK_CALLS.iter().find(|(known, _)| *known == name).ok_or("there is no such call")?;
        let answer = self.answer(now_us, call, Arguments(arguments));
        self.save(!matches!(call, HookCall::GetState | HookCall::GetReplay | HookCall::GetSpringHash));
        answer.map_err(|problem| format!("{name}: {problem}"))
    }

    pub(super) fn answer(
        &mut self,
        now_us: u64,
        call: HookCall,
        arguments: Arguments<'_>,
    ) -> Result<Value, String> {
        match (call, &mut self.mode) {
            (HookCall::Press, _) => {
                let name = read_key(arguments.get(0))?;
                self.key(now_us, "", name, true);
                self.key(now_us, "", name, false);
            }
            (HookCall::Tick, _) => self.tick_seconds(arguments.get(0))?,
            (HookCall::GetState, _) => return Ok(self.state()),
            (HookCall::GetSpringHash, _) => return Ok(json!(self.spring_hash())),
            (_, Mode::Demo(_)) => return Err("a demo cannot be played".into()),
            (HookCall::OpenReplay, _) => {
                let text = arguments.get(0).as_str().ok_or("text must be a replay, as a string")?;
                let watched =
                    CheckedReplay::read(text.as_bytes()).and_then(|replay| self.watch(replay.into()));
                watched.map_err(|why| format!("cannot open the replay: {why}"))?;
            }
            (HookCall::Start, Mode::Play(shell)) => {
                shell.start(false, &mut self.cx);
                self.presses.forget_clicks();
            }
            (HookCall::CellCenter, Mode::Play(shell)) => {
                return shell.shown_game().hook_cell_centre(arguments, &self.cx);
            }
            (_, Mode::Play(shell)) if shell.replay().is_some() => {
                return Err("a replay is showing, so call start() first".into());
            }
            (HookCall::GetReplay, Mode::Play(shell)) => {
                return shell.whole_replay(&self.cx).map(Value::String);
            }
            (HookCall::Edit(edit), Mode::Play(shell)) => shell.hook_edit(edit, arguments, &mut self.cx)?,
        }
        Ok(Value::Null)
    }

    fn tick_seconds(&mut self, seconds: &Value) -> Result<(), String> {
        let seconds = seconds.as_f64().filter(|seconds| (0.0..=MAX_TICK_SECONDS).contains(seconds));
        let seconds = seconds.ok_or(format!("seconds must be a number from 0 to {MAX_TICK_SECONDS}"))?;
        // Rounded up, so that a tick of 1/120 never falls short of a step. The excess is carried over, so
        // that 60 ticks of 1/60 make one second.
        let exact_us = seconds * 1e6 + self.tick_carry_us;
        let whole_us = (exact_us - ROUNDING_ERROR_US).ceil();
        self.tick_carry_us = exact_us - whole_us;
        self.advance(whole_us as u64, u64::MAX);
        self.presses.age_clicks(whole_us as u64);
        Ok(())
    }

    fn state(&self) -> Value {
        let (mut state, card, is_running, time_us) = match &self.mode {
            Mode::Play(shell) => {
                let (game, card) = (shell.shown_game(), shell.top_card());
                // A replay counts as running, paused or not, until its game is over.
                let is_running =
                    (card.is_none() || shell.replay().is_some()) && !game.rules().status().is_over;
                let time_us = shell.replay().map(ReplayPlayer::time_us);
                (game.hook_state(shell.best(&self.cx), &self.cx), card, is_running, time_us)
            }
            Mode::Demo(player) => (player.state(), None, true, Some(player.time_us())),
        };
        state["game"] = json!(self.entry.id);
        state["card"] = json!(card.map(CardKind::name));
        state["running"] = json!(is_running);
        state["renderer"] = json!(self.cx.renderer);
        state["fps"] = json!(self.mean_frame_seconds.recip().round());
        state["frames"] = json!(self.frames_drawn);
        state["quality"] = json!(self.scaler.name());
        state["saving"] = json!(match self.saving() {
            Saving::Stored => "stored",
            Saving::Memory => "memory",
            Saving::Failed => "failed",
        });
        state["muted"] = json!(self.cx.is_muted);
        state["time"] = json!(time_us.map(|time_us| time_us as f64 / 1e6));
        state
    }

    /// A hash of every number that the springs hand to the shaders, bit for bit.
    fn spring_hash(&mut self) -> String {
        self.fill_scene(Viewport::whole(Vec2::splat(HASHED_VIEWPORT_PX)));
        self.invalidate_picture();
        let mut hash = StateHash::default();
        hash.add(self.scene.instance_bytes().into_iter().map(u64::from));
        hash.finish()
    }
}
