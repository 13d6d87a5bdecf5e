//! The game's side of the test hook.

use glam::{IVec2, Vec2, ivec2};
use serde_json::{Value, json};

use super::motion::Motion;
use super::rules::{Item, MAX_ITEMS, Rules, TOP_LEVEL, size_of};
use super::{Mansion, picker};
use crate::game::merge::Wallet;
use crate::game::{Arguments, Host, live_state};

pub fn state(rules: &Rules, motion: &Motion, running: bool) -> Value {
    live_state(rules, running, motion.max_wobble_cells(), motion.is_asleep())
}

fn read_board(value: &Value, site_size: IVec2) -> Result<Vec<Item>, String> {
    let list = value.as_array().filter(|list| list.len() <= MAX_ITEMS);
    let mut items: Vec<Item> = Vec::new();
    for value in list.ok_or(format!("board must be a list of up to {MAX_ITEMS} of {{level, col, row}}"))? {
        let whole =
            |name, range| Arguments::whole(&value[name], name, range).map_err(|why| format!("board: {why}"));
        let level = whole("level", 1..=TOP_LEVEL.into())? as u8;
        let last = site_size - size_of(level);
        let item = Item { id: 0, level, corner: ivec2(whole("col", 0..=last.x)?, whole("row", 0..=last.y)?) };
        if item.size() == 1 && items.iter().any(|other| other.size() == 1 && other.overlaps(item)) {
            return Err("board has two small items on one tile".into());
        }
        items.push(item);
    }
    // Only a building can be over something.
    for layer in 0..items.len() {
        let under =
            items[..layer].iter().position(|under| items[layer].size() == 1 && under.overlaps(items[layer]));
        items[under.unwrap_or(layer)..=layer].rotate_right(1);
    }
    Ok(items)
}

impl Mansion {
    pub(super) fn answer(
        &mut self,
        call: &str,
        arguments: Arguments<'_>,
        host: &mut Host,
    ) -> Result<Value, String> {
        let size = self.rules.site().size;
        match call {
            "getState" => {
                let mut state = state(&self.rules, &self.motion, self.desk.is_running());
                let picked = self.controls.picked(self.rules.site());
                state["cursor"] = json!(self.motion.cursor.map(|tile| tile.to_array()));
                state["picked"] = json!(picked.map(|item| item.corner.to_array()));
                return Ok(state);
            }
            "cellCenter" => {
                let col = Arguments::whole(arguments.get(0), "col", 0..=size.x - 1)?;
                let tile = ivec2(col, Arguments::whole(arguments.get(1), "row", 0..=size.y - 1)?);
                let Vec2 { x, y } = picker(&self.rules, &self.yard, &self.motion, host).point_on(tile);
                return Ok(json!({ "x": x, "y": y }));
            }
            "start" => self.desk.play(),
            "restart" => {
                self.restart(host);
                self.desk.play();
            }
            "setMoney" => {
                let wallet = Wallet::from_hook(arguments.get(0))?;
                self.rules.edit().wallet = wallet;
            }
            "setBoard" => {
                let items = read_board(arguments.get(0), size)?;
                self.let_go(host);
                self.rules.edit().set_board(items.iter().map(|item| (item.level, item.corner)));
                self.motion = Motion::new(self.rules.site());
            }
            _ => return Err("Merge Mansion has no such call".into()),
        }
        (host.screen_is_stale, host.picture_is_stale) = (true, true);
        Ok(Value::Null)
    }
}
