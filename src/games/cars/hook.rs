//! Reads the test hook's `board`.

use serde_json::Value;

use super::rules::TOP_LEVEL;
use crate::game::hook::Arguments;

pub fn read_board(value: &Value, side: usize) -> Result<Vec<u8>, String> {
    let list = |value| Value::as_array(value).filter(|list| list.len() == side);
    let rows: Option<Vec<_>> = list(value).and_then(|rows| rows.iter().map(list).collect());
    let levels = rows.ok_or(format!("board must be {side} rows of {side} levels, as the grid is"))?;
    let level =
        |value| Arguments::whole(value, "board: each level", 0..=TOP_LEVEL.into()).map(|level| level as u8);
    levels.into_iter().flatten().map(level).collect()
}
