//! A game's side of the test hook, which speaks JSON.

use std::ops::RangeInclusive;

use glam::{IVec2, Vec2};
use serde_json::{Value, json};

use super::{Context, Game};
use crate::replay::Recorded;
use crate::rules::Ruleset;
use crate::storage::Best;

pub const NO_SUCH_CALL: &str = "this game has no such call";

pub trait TestHook: Game {
    fn springs(&self) -> Springs;
    /// The board's columns and rows.
    fn grid_size(rules: &Self::Rules) -> IVec2;
    /// A point at which a pointer hits this column and row.
    fn cell_centre_px(&self, cell: IVec2, rules: &Self::Rules, cx: &Context) -> Vec2;

    /// Adds the fields of `getState` that the rules do not have.
    fn add_to_state(&self, _state: &mut Value, _rules: &Self::Rules, _: Best, _: &Context) {}

    /// Answers a call that changes the game behind the rules' back. An error must leave it as it was.
    fn edit(&mut self, _: Edit, _: Arguments<'_>, _: &mut Recorded<Self::Rules>, _: &mut Context) -> Answer {
        Err(NO_SUCH_CALL.into())
    }
}

pub type Answer = Result<(), String>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    SetBoard,
    SetMoney,
    Spawn,
    Poke,
}

pub struct Springs {
    /// The most that anything drawn is away from its shape or place at rest.
    pub max_wobble_cells: f32,
    pub are_asleep: bool,
}

/// The state of the rules, with what every game says of its springs.
pub fn state(rules: &impl Ruleset, springs: Springs) -> Value {
    let mut state = rules.state();
    state["maxWobble"] = springs.max_wobble_cells.into();
    state["sleeping"] = springs.are_asleep.into();
    state
}

pub fn point(Vec2 { x, y }: Vec2) -> Value {
    json!({ "x": x, "y": y })
}

/// The arguments of a call, read with errors that name them.
#[derive(Clone, Copy)]
pub struct Arguments<'a>(pub &'a [Value]);

impl<'a> Arguments<'a> {
    /// A missing argument is null.
    pub fn get(self, index: usize) -> &'a Value {
        self.0.get(index).unwrap_or(&Value::Null)
    }

    /// The first two, as a column and a row of a grid of this size.
    pub fn cell(self, grid_size: IVec2) -> Result<IVec2, String> {
        let col = Self::whole(self.get(0), "col", 0..=grid_size.x - 1)?;
        Ok(IVec2::new(col, Self::whole(self.get(1), "row", 0..=grid_size.y - 1)?))
    }

    pub fn whole(value: &Value, name: &str, range: RangeInclusive<i32>) -> Result<i32, String> {
        let whole = value.as_i64().and_then(|number| i32::try_from(number).ok());
        (whole.filter(|number| range.contains(number)))
            .ok_or_else(|| format!("{name} must be a whole number from {} to {}", range.start(), range.end()))
    }
}
