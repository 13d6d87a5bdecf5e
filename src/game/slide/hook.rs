//! The sliding games' side of the test hook.

use glam::IVec2;
use serde_json::{Value, json};

use super::Puzzle;
use super::motion::Motion;
use super::rules::{Board, Rules, Spawn, Tile, rank};
use super::scene::{board_camera, cell_centre};
use crate::game::{Arguments, Host, live_state};

/// About the height of a tile's face.
const FACE_Z: f32 = 0.35;

pub fn rules_state(rules: &Rules) -> Value {
    let position = rules.position();
    let spawn = |Spawn { at, tile }| json!({ "col": at.x, "row": at.y, "value": Tile::value(tile) });
    json!({
        "gameOver": rules.is_over(),
        "hash": rules.hash(),
        "board": position.board.to_values(),
        "mode": rules.variant.mode,
        "score": position.score,
        "moves": position.moves,
        "undos": rules.undos_left(),
        "won": rules.has_won(),
        "rank": rules.variant.playful.then(|| rank(position.board.highest_power())),
        "lastSpawn": position.last_spawn.map(spawn),
    })
}

pub fn state(rules: &Rules, motion: &Motion, best: u64, running: bool) -> Value {
    let mut state =
        live_state(rules, running && !rules.is_over(), motion.max_wobble_cells(), motion.is_asleep());
    state["best"] = best.into();
    state
}

impl Puzzle {
    /// `running` is whether no card is in the way.
    pub fn answer(
        &mut self,
        call: &str,
        arguments: Arguments<'_>,
        running: bool,
        host: &mut Host,
    ) -> Result<Value, String> {
        let size = self.rules.variant.size;
        match call {
            "getState" => Ok(state(&self.rules, &self.motion, self.best(host), running)),
            "cellCenter" => {
                let col = Arguments::whole(arguments.get(0), "col", 0..=size - 1)?;
                let row = Arguments::whole(arguments.get(1), "row", 0..=size - 1)?;
                let at_px = board_camera(size, &host.viewport)
                    .project(cell_centre(IVec2::new(col, row), size).extend(FACE_Z));
                Ok(json!({ "x": at_px.x, "y": at_px.y }))
            }
            "setBoard" => {
                let board =
                    self.read_board(arguments.get(0)).map_err(|problem| format!("board {problem}"))?;
                self.rules.edit().set_board(board);
                self.motion.show(&board);
                self.settle(host);
                Ok(Value::Null)
            }
            _ => Err("this game has no such call".into()),
        }
    }

    fn read_board(&self, value: &Value) -> Result<Board, String> {
        let size = self.rules.variant.size;
        let numbers = |row: &Value| row.as_array()?.iter().map(Value::as_i64).collect();
        let rows: Option<Vec<Vec<i64>>> =
            value.as_array().and_then(|rows| rows.iter().map(numbers).collect());
        let rows = rows
            .filter(|rows| rows.len() == size as usize)
            .ok_or(format!("must be {size} rows of whole numbers"))?;
        let board = Board::from_values(&rows)?;
        if !self.rules.variant.playful && board.tiles().any(|(_, tile)| tile == Tile::Wild) {
            return Err("has -1, and this game has no wilds".into());
        }
        Ok(board)
    }
}
