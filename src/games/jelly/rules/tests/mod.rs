//! The rules against known answers.

mod dealing;
mod dig;
mod handling;
mod modern;
mod properties;
mod scoring;
mod statistics;
mod timing;
mod turning;
mod zen;

use serde::Deserialize;
use serde_json::{Value, json};

use super::*;
use crate::rules::Ruleset;

const MS: u64 = 1000;

fn started() -> Rules {
    let mut rules = Rules::new(1);
    rules.start();
    rules
}

fn dealt(settings: Value) -> Rules {
    let mut rules = Settings::deserialize(settings).unwrap().deal(1).unwrap();
    rules.start();
    rules
}

fn place_well(rules: &mut Rules) {
    bot::best_moves(rules).into_iter().chain([Action::HardDrop]).for_each(|action| rules.apply(action));
    rules.events.clear();
}

/// The game that its checkpoint gives, after a change to the JSON.
fn restored(rules: &Rules, change: impl FnOnce(&mut Value)) -> Result<Rules, String> {
    let mut snapshot = json!(rules.snapshot());
    change(&mut snapshot);
    let snapshot = serde_json::from_value(snapshot).map_err(|error| error.to_string())?;
    Ok(Rules::with(1, rules.contest, rules.handling).restore(snapshot)?)
}

fn piece(kind: Kind, x: i32, y: i32, rotation: u8) -> Piece {
    Piece { gummy: kind.into(), origin: IVec2::new(x, y), rotation }
}

/// A game with these rows on the floor and this piece falling.
fn scene(rows: &[&str], piece: Piece) -> Rules {
    let mut rules = started();
    rules.set_board(Board::from_text(rows).unwrap());
    assert!(rules.put(piece));
    rules
}

fn origin(rules: &Rules) -> (i32, i32) {
    rules.piece().unwrap().origin.into()
}

fn locked_cells(rules: &Rules) -> usize {
    rules.board.cells().count()
}

fn sorted(cells: impl IntoIterator<Item = IVec2>) -> Vec<(i32, i32)> {
    let mut cells: Vec<(i32, i32)> = cells.into_iter().map(Into::into).collect();
    cells.sort_unstable();
    cells
}
