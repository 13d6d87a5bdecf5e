//! The game's side of the test hook, where row 0 is the top visible row.

use glam::{IVec2, Vec2};
use serde_json::{Value, json};

use super::motion::{Motion, Poke};
use super::rules::{Board, COLS, Gummy, Kind, Piece, ROWS, Rules, VISIBLE_ROWS};
use super::scene::Layout;
use super::{Jelly, Stage};
use crate::game::{Arguments, Host, live_state};
use crate::shapes::cell::HALF_DEPTH;

const LAST_ROW: i32 = VISIBLE_ROWS as i32 - 1;
const HIGHEST_ROW: i32 = VISIBLE_ROWS as i32 - ROWS as i32;

/// From the board's cells to the hook's, or back.
fn flipped(cell: IVec2) -> IVec2 {
    IVec2::new(cell.x, LAST_ROW - cell.y)
}

fn read_cell(arguments: Arguments<'_>) -> Result<IVec2, String> {
    let col = Arguments::whole(arguments.get(0), "col", 0..=COLS as i32 - 1)?;
    Ok(flipped(IVec2::new(col, Arguments::whole(arguments.get(1), "row", 0..=LAST_ROW)?)))
}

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
    let origin = flipped(IVec2::new(col, row + gummy.kind.box_size() - 1));
    Ok(Piece { gummy: Gummy { golden, ..gummy }, origin, rotation: rotation as u8 })
}

pub fn rules_state(rules: &Rules) -> Value {
    let piece = rules.piece().map(|piece| {
        let cells = piece.cells().map(|cell| flipped(cell).to_array());
        json!({ "type": piece.gummy.kind.letter(), "rotation": piece.rotation, "cells": cells })
    });
    json!({
        "gameOver": rules.is_over(),
        "hash": rules.hash(),
        "board": rules.board().to_text(),
        "score": rules.score().points,
        "lines": rules.score().lines,
        "level": rules.score().level(),
        "hold": rules.held().map(|gummy| gummy.kind.letter()),
        "next": rules.next().map(|gummy| gummy.kind.letter()),
        "piece": piece,
        "mode": rules.contest().mode,
        "scoring": rules.contest().scoring,
        "handling": rules.handling(),
        "seconds": rules.played_us() as f64 / 1e6,
        "won": rules.is_finished(),
    })
}

pub fn state(rules: &Rules, motion: &Motion, running: bool) -> Value {
    let mut state = live_state(rules, running, motion.max_wobble_cells(), motion.stack.is_asleep());
    state["droplets"] = motion.droplets.all().len().into();
    state
}

impl Jelly {
    pub(super) fn answer(
        &mut self,
        call: &str,
        arguments: Arguments<'_>,
        host: &mut Host,
    ) -> Result<Value, String> {
        match call {
            "getState" => return Ok(state(&self.rules, &self.motion, self.stage == Stage::Playing)),
            "cellCenter" => {
                let centre = read_cell(arguments)?.as_vec2() + 0.5;
                let Vec2 { x, y } =
                    Layout::new(&host.viewport).camera(&self.motion, 1.0).project(centre.extend(HALF_DEPTH));
                return Ok(json!({ "x": x, "y": y }));
            }
            "start" => self.play(host),
            "restart" => self.restart(host),
            "poke" => self.poke(read_cell(arguments)?, Poke::Tap, host),
            "setBoard" => {
                let board = read_board(arguments.get(0))?;
                self.rules.edit().set_board(board);
                self.motion.stack.show(self.rules.board());
                self.show_edit(host);
            }
            "spawn" => {
                self.spawn(read_gummy(arguments.get(0))?, arguments.get(1))?;
                self.show_edit(host);
            }
            _ => return Err("Jelly Tetris has no such call".into()),
        }
        Ok(Value::Null)
    }

    fn spawn(&mut self, gummy: Gummy, place: &Value) -> Result<(), String> {
        if self.rules.is_over() {
            return Err("the game is over, so call start() first".into());
        }
        if place.is_null() {
            self.rules.edit().spawn(gummy);
            return Ok(());
        }
        let piece = Some(read_piece(gummy, place)?).filter(|piece| self.rules.board().fits(piece));
        let piece = piece.ok_or("the piece does not fit at that col, row and rotation")?;
        self.rules.edit().put(piece);
        Ok(())
    }

    /// An edit shows at once, with no need for a tick.
    pub(super) fn show_edit(&mut self, host: &mut Host) {
        self.deliver_events(host);
        self.aim_ghost();
        if let Some(falling) = &mut self.motion.falling {
            falling.settle();
        }
        host.picture_is_stale = true;
    }
}
