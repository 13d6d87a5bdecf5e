//! Reads the test hook's `board`.

use glam::{IVec2, ivec2};
use serde_json::Value;

use super::rules::{Item, MAX_ITEMS, TOP_LEVEL, size_of};
use crate::game::hook::Arguments;

pub fn read_board(value: &Value, site_size: IVec2) -> Result<Vec<Item>, String> {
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
