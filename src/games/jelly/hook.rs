//! The game's side of the test hook, where row 0 is the top visible row.

use glam::{IVec2, Vec2};
use serde_json::Value;

use super::Jelly;
use super::motion::{Motion, Poke};
use super::rules::{Board, COLS, Gummy, Kind, Piece, ROWS, Rules, VISIBLE_ROWS, flip_row};
use super::scene::Layout;
use crate::game::hook::{Answer, Arguments, Edit, NO_SUCH_CALL, Springs, TestHook};
use crate::game::{Context, Game};
use crate::replay::Recorded;
use crate::shapes::cell::HALF_DEPTH;
use crate::storage::Best;

const LAST_ROW: i32 = VISIBLE_ROWS as i32 - 1;
const HIGHEST_ROW: i32 = VISIBLE_ROWS as i32 - ROWS as i32;

fn read_board(value: &Value) -> Result<Board, String> {
    let rows: Option<Vec<&str>> = value.as_array().and_then(|rows| rows.iter().map(Value::as_str).collect());
    let rows =
        rows.filter(|rows| rows.len() == VISIBLE_ROWS).ok_or("board must be an array of 20 strings")?;
    Board::from_text(&rows).map_err(|problem| format!("board {problem}"))
}

fn read_gummy(value: &Value) -> Result<Gummy, String> {
    let kind = value.as_str().and_then(|text| text.parse().ok()).and_then(Kind::from_letter);
    Ok(kind.ok_or("type must be one of I, O, T, S, Z, J and L")?.into())
}

/// `place` gives the top left of the piece's box, which may overhang a wall.
fn read_piece(gummy: Gummy, place: &Value) -> Result<Piece, String> {
    let col = Arguments::whole(&place["col"], "col", -2..=COLS as i32 - 1)?;
    let row = Arguments::whole(&place["row"], "row", HIGHEST_ROW..=LAST_ROW)?;
    let rotation =
        place.get("rotation").map_or(Ok(0), |rotation| Arguments::whole(rotation, "rotation", 0..=3))?;
    let golden =
        place.get("golden").map_or(Some(false), Value::as_bool).ok_or("golden must be true or false")?;
    let origin = flip_row(IVec2::new(col, row + gummy.kind.box_size() - 1));
    Ok(Piece { gummy: Gummy { golden, ..gummy }, origin, rotation: rotation as u8 })
}

fn spawn(gummy: Gummy, place: &Value, rules: &mut Recorded<Rules>) -> Answer {
    if rules.over {
        return Err("the game is over, so call start() first".into());
    }
    if place.is_null() {
        rules.edit().spawn(gummy);
        return Ok(());
    }
    let piece = Some(read_piece(gummy, place)?).filter(|piece| rules.board.fits(piece));
    let piece = piece.ok_or("the piece does not fit at that col, row and rotation")?;
    rules.edit().put(piece);
    Ok(())
}

pub fn springs(motion: &Motion) -> Springs {
    Springs { max_wobble_cells: motion.max_wobble_cells(), are_asleep: motion.stack.is_asleep() }
}

pub fn add_droplets(state: &mut Value, motion: &Motion) {
    state["droplets"] = motion.droplets.alive.len().into();
}

impl TestHook for Jelly {
    fn springs(&self) -> Springs {
        springs(&self.motion)
    }

    fn grid_size(_: &Rules) -> IVec2 {
        IVec2::new(COLS as i32, VISIBLE_ROWS as i32)
    }

    fn cell_centre_px(&self, cell: IVec2, _: &Rules, cx: &Context) -> Vec2 {
        let centre = (flip_row(cell).as_vec2() + 0.5).extend(HALF_DEPTH);
        Layout::new(&cx.viewport).camera(&self.motion, 1.0).project(centre)
    }

    fn add_to_state(&self, state: &mut Value, _: &Rules, _: Best, _: &Context) {
        add_droplets(state, &self.motion);
        state["count"] = self.count.into();
    }

    fn edit(
        &mut self,
        edit: Edit,
        arguments: Arguments<'_>,
        rules: &mut Recorded<Rules>,
        cx: &mut Context,
    ) -> Answer {
        match edit {
            Edit::Poke => {
                self.poke(flip_row(arguments.cell(Self::grid_size(rules))?), Poke::Tap, cx);
                return Ok(());
            }
            Edit::SetBoard => {
                let board = read_board(arguments.get(0))?;
                rules.edit().set_board(board);
                self.motion.stack.show(&rules.board);
            }
            Edit::Spawn => spawn(read_gummy(arguments.get(0))?, arguments.get(1), rules)?,
            Edit::SetMoney => return Err(NO_SUCH_CALL.into()),
        }
        rules.edit().begin_history();
        // An edit shows at once, with no need for a tick.
        while let Some(event) = rules.next_event() {
            self.react(event, rules, cx);
        }
        self.after_events(rules, cx);
        self.settle_piece(rules);
        Ok(())
    }
}
