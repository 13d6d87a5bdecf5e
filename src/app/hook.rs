//! The calls of `window.__toy`, as JSON in and out.

use glam::Vec2;
use serde_json::{Value, json};

use super::{App, Film, Mode};
use crate::game::Arguments;
use crate::state_hash::StateHash;
use crate::ui::Viewport;

/// Games answer the ones that are not handled here.
pub const HOOK_CALLS: [&str; 12] = [
    "start",
    "press",
    "tick",
    "getState",
    "setBoard",
    "cellCenter",
    "spawn",
    "poke",
    "setMoney",
    "getReplay",
    "openReplay",
    "getSpringHash",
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
    pub fn hook(&mut self, now_us: u64, call: &str, arguments: &[Value]) -> Result<Value, String> {
        let answer = self.answer(now_us, call, Arguments(arguments));
        self.keep_save(!call.starts_with("get"));
        answer.map_err(|problem| format!("{call}: {problem}"))
    }

    pub(super) fn answer(
        &mut self,
        now_us: u64,
        call: &str,
        arguments: Arguments<'_>,
    ) -> Result<Value, String> {
        match (call, &mut self.mode) {
            ("press", _) => {
                let name = read_key(arguments.get(0))?;
                self.key(now_us, name, true);
                self.key(now_us, name, false);
            }
            ("tick", _) => {
                let seconds =
                    arguments.get(0).as_f64().filter(|seconds| (0.0..=MAX_TICK_SECONDS).contains(seconds));
                let seconds =
                    seconds.ok_or(format!("seconds must be a number from 0 to {MAX_TICK_SECONDS}"))?;
                // Rounded up, so that a tick of 1/120 never falls short of a step. The excess is
                // carried over, so that 60 ticks of 1/60 make one second.
                let exact_us = seconds * 1e6 + self.tick_carry_us;
                let whole_us = (exact_us - ROUNDING_ERROR_US).ceil();
                self.tick_carry_us = exact_us - whole_us;
                self.advance(whole_us as u64, u64::MAX);
            }
            ("getState", _) => return self.state(),
            ("getSpringHash", _) => return Ok(json!(self.spring_hash())),
            (_, Mode::Demo(_)) => return Err("a demo cannot be played".into()),
            ("openReplay", _) => {
                let text = arguments.get(0).as_str().ok_or("text must be a replay, as a string")?;
                let film =
                    Film::read(text.as_bytes()).map_err(|why| format!("cannot open the replay: {why}"))?;
                self.watch(film.into());
            }
            ("start" | "restart", Mode::Play(table)) => {
                table.uncover(&mut self.host);
                table.clockwork.game.hook(call, arguments, &mut self.host)?;
            }
            ("getReplay", Mode::Play(table)) if table.theatre.is_none() => {
                return table.clockwork.game.recording().write(self.entry.id).map(Value::String);
            }
            (_, Mode::Play(table)) if table.theatre.is_some() && call != "cellCenter" => {
                return Err("a replay is showing, so call start() first".into());
            }
            (_, Mode::Play(table)) => return table.ask(call, arguments, &mut self.host),
        }
        Ok(Value::Null)
    }

    pub(super) fn state(&mut self) -> Result<Value, String> {
        let (mut state, time_us) = match &mut self.mode {
            Mode::Play(table) => {
                let time_us = table.theatre.as_ref().map(|theatre| theatre.time_us());
                (table.ask("getState", Arguments(&[]), &mut self.host)?, time_us)
            }
            Mode::Demo(looper) => (looper.state(), Some(looper.time_us())),
        };
        state["game"] = json!(self.entry.id);
        state["renderer"] = json!(self.host.renderer);
        state["fps"] = json!(self.mean_frame_seconds.recip().round());
        state["frames"] = json!(self.frames_drawn);
        state["quality"] = json!(self.scaler.name());
        state["muted"] = json!(self.is_muted());
        state["time"] = json!(time_us.map(|time_us| time_us as f64 / 1e6));
        Ok(state)
    }

    /// Of every number that the springs hand to the shaders, bit for bit.
    fn spring_hash(&mut self) -> String {
        self.fill_scene(Viewport::whole(Vec2::splat(HASHED_VIEWPORT_PX)));
        self.host.picture_is_stale = true;
        let mut hash = StateHash::default();
        hash.add(self.scene.instance_bytes().into_iter().map(u64::from));
        hash.finish()
    }
}
