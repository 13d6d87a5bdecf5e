//! The game's side of the test hook.

use glam::{Vec2, ivec2};
use serde_json::{Value, json};

use super::Cars;
use super::controls::{AIM_HEIGHT_CELLS, settled_layout};
use super::motion::Motion;
use super::rules::{Rules, TOP_LEVEL};
use crate::game::merge::Wallet;
use crate::game::{Arguments, Host, live_state};

pub fn state(rules: &Rules, motion: &Motion, running: bool) -> Value {
    live_state(rules, running, motion.max_wobble_cells(), motion.is_asleep())
}

fn read_board(value: &Value, side: usize) -> Result<Vec<u8>, String> {
    let list = |value| Value::as_array(value).filter(|list| list.len() == side);
    let rows: Option<Vec<_>> = list(value).and_then(|rows| rows.iter().map(list).collect());
    let levels = rows.ok_or(format!("board must be {side} rows of {side} levels, as the grid is"))?;
    let level =
        |value| Arguments::whole(value, "board: each level", 0..=TOP_LEVEL.into()).map(|level| level as u8);
    levels.into_iter().flatten().map(level).collect()
}

impl Cars {
    pub(super) fn answer(
        &mut self,
        call: &str,
        arguments: Arguments<'_>,
        host: &mut Host,
    ) -> Result<Value, String> {
        let (side, layout) = (self.rules.economy.side, settled_layout(&self.rules, &host.viewport));
        let point = |Vec2 { x, y }| json!({ "x": x, "y": y });
        match call {
            "getState" => {
                let mut state = state(&self.rules, &self.motion, self.desk.is_running());
                state["bin"] = point(layout.bin_middle_px());
                state["cursor"] = json!(self.motion.cursor);
                state["picked"] = json!(self.controls.picked());
                return Ok(state);
            }
            "cellCenter" => {
                let whole =
                    |index, name| Arguments::whole(arguments.get(index), name, 0..=i32::from(side) - 1);
                let cell = ivec2(whole(0, "col")?, whole(1, "row")?);
                return Ok(point(layout.project(cell.as_vec2(), AIM_HEIGHT_CELLS)));
            }
            "start" => self.desk.play(),
            "restart" => {
                self.let_go(host);
                self.restart(host);
                self.desk.play();
            }
            "setMoney" => {
                let wallet = Wallet::from_hook(arguments.get(0))?;
                self.rules.edit().wallet = wallet;
            }
            "setBoard" => {
                let levels = read_board(arguments.get(0), side.into())?;
                self.let_go(host);
                self.rules.edit().set_board(&levels);
                self.motion = Motion::new(&self.rules);
            }
            _ => return Err("Auto Merge Mania has no such call".into()),
        }
        self.motion.follow(&self.rules, self.desk.is_running());
        (host.screen_is_stale, host.picture_is_stale) = (true, true);
        Ok(Value::Null)
    }
}
