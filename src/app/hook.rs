//! The calls of `window.__toy`, as JSON in and out.

use serde_json::{Value, json};

use super::{App, Mode};
use crate::games::Arguments;

/// Games answer the ones that are not handled here.
pub const HOOK_CALLS: [&str; 8] =
    ["start", "press", "tick", "getState", "setBoard", "cellCenter", "spawn", "poke"];

/// Longer than any test needs, and short enough not to hang the page.
const MAX_TICK_SECONDS: f64 = 86_400.0;

impl App {
    pub fn hook(&mut self, now_us: u64, call: &str, arguments: &[Value]) -> Result<Value, String> {
        self.answer(now_us, call, Arguments(arguments)).map_err(|problem| format!("{call}: {problem}"))
    }

    fn answer(&mut self, now_us: u64, call: &str, arguments: Arguments<'_>) -> Result<Value, String> {
        match (call, &mut self.mode) {
            ("press", _) => {
                let name = arguments.get(0).as_str().filter(|name| !name.is_empty());
                let name = name.ok_or("key must be an event.key name, such as \"ArrowLeft\"")?;
                self.key(now_us, name, true);
                self.key(now_us, name, false);
            }
            ("tick", _) => {
                let seconds =
                    arguments.get(0).as_f64().filter(|seconds| (0.0..=MAX_TICK_SECONDS).contains(seconds));
                let seconds =
                    seconds.ok_or(format!("seconds must be a number from 0 to {MAX_TICK_SECONDS}"))?;
                // Fractions of a microsecond carry over, so that 60 ticks of 1/60 make one second.
                let exact_us = seconds * 1e6 + self.tick_carry_us;
                self.tick_carry_us = exact_us - exact_us.round();
                self.advance(exact_us.round() as u64, u64::MAX);
            }
            ("getState", _) => return self.state(),
            (_, Mode::Demo { .. }) => return Err("a demo cannot be played".into()),
            (_, Mode::Play(table)) => {
                if call == "start" {
                    table.stop_picking();
                }
                return table.game.hook(call, arguments, &mut self.host);
            }
        }
        Ok(Value::Null)
    }

    fn state(&mut self) -> Result<Value, String> {
        let mut state = match &mut self.mode {
            Mode::Play(table) => table.game.hook("getState", Arguments(&[]), &mut self.host)?,
            Mode::Demo { looper, time_us, .. } => looper.state(*time_us),
        };
        state["game"] = json!(self.entry.id);
        state["renderer"] = json!(self.host.renderer);
        state["fps"] = json!(self.mean_frame_seconds.recip().round());
        state["frames"] = json!(self.frames_drawn);
        state["quality"] = json!(self.scaler.name());
        state["muted"] = json!(self.is_muted());
        Ok(state)
    }
}
