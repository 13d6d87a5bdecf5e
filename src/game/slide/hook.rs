//! The sliding games' side of the test hook.

use glam::{IVec2, Vec2};
use serde_json::Value;

use super::motion::{Motion, cell_centre};
use super::rules::{Board, Rules, Tile, Variant};
use super::scene::board_camera;
use super::{Puzzle, SlideGame};
use crate::game::Context;
use crate::game::hook::{Answer, Arguments, Edit, NO_SUCH_CALL, Springs, TestHook};
use crate::replay::Recorded;
use crate::storage::Best;

/// About the height of a tile's face.
const FACE_Z: f32 = 0.35;

pub fn springs(motion: &Motion) -> Springs {
    Springs { max_wobble_cells: motion.max_wobble_cells(), are_asleep: motion.is_asleep() }
}

fn read_board(value: &Value, Variant { size, playful, .. }: Variant) -> Result<Board, String> {
    let numbers = |row: &Value| row.as_array()?.iter().map(Value::as_i64).collect();
    let rows: Option<Vec<Vec<i64>>> = value.as_array().and_then(|rows| rows.iter().map(numbers).collect());
    let rows = rows.filter(|rows| rows.len() == size as usize);
    let board = Board::from_values(&rows.ok_or(format!("must be {size} rows of whole numbers"))?)?;
    if !playful && board.tiles().any(|(_, tile)| tile == Tile::Wild) {
        return Err("has -1, and this game has no wilds".into());
    }
    Ok(board)
}

impl<P: Puzzle> TestHook for SlideGame<P> {
    fn springs(&self) -> Springs {
        springs(&self.motion)
    }

    fn grid_size(rules: &Rules) -> IVec2 {
        IVec2::splat(rules.variant.size)
    }

    fn cell_centre_px(&self, cell: IVec2, rules: &Rules, cx: &Context) -> Vec2 {
        let size = rules.variant.size;
        board_camera(size, &cx.viewport).project(cell_centre(cell, size).extend(FACE_Z))
    }

    fn add_to_state(&self, state: &mut Value, _: &Rules, best: Best, _: &Context) {
        state["best"] = best.value.into();
    }

    fn edit(
        &mut self,
        edit: Edit,
        arguments: Arguments<'_>,
        rules: &mut Recorded<Rules>,
        cx: &mut Context,
    ) -> Answer {
        if edit != Edit::SetBoard {
            return Err(NO_SUCH_CALL.into());
        }
        let board =
            read_board(arguments.get(0), rules.variant).map_err(|problem| format!("board {problem}"))?;
        rules.edit().set_board(board);
        self.motion.show(&board);
        self.forget_move(cx);
        Ok(())
    }
}
