//! From a pointer to a car, and from a carried car to where it would land.

use glam::Vec2;

use super::motion::{Motion, Target};
use super::rules::{Action, Cell, Landing, Rules};
use super::scene::Layout;
use crate::games::merge::{Dragger, Gesture};
use crate::input::Input;
use crate::ui::Viewport;

/// A pointer aims at the cars' bodies, not at the floor under them.
pub const AIM_HEIGHT_CELLS: f32 = 0.08;
/// A hand that overshoots the grid by this much still means the bay at its edge.
const FORGIVEN_CELLS: f32 = 0.2;
/// Any cell off the grid refuses a car alike.
const OFF_THE_GRID: Cell = Cell(u8::MAX, u8::MAX);

/// Where things will be once the grid has finished growing, so that a quick hand never misses.
pub fn settled_layout(rules: &Rules, viewport: &Viewport) -> Layout {
    Layout::new(viewport, rules.economy.side.into())
}

fn cell_at(rules: &Rules, place: Vec2) -> Option<Cell> {
    let on_grid = place.clamp(Vec2::ZERO, Vec2::splat(f32::from(rules.economy.side) - 1.0));
    let place = if (place - on_grid).abs().max_element() < 0.5 + FORGIVEN_CELLS { on_grid } else { place };
    let [col, row] = place.round().as_ivec2().to_array().map(u8::try_from);
    Some(Cell(col.ok()?, row.ok()?)).filter(|&cell| rules.contains(cell))
}

pub fn target(rules: &Rules, held: Cell, place: Vec2) -> Target {
    let Some(cell) = cell_at(rules, place) else { return Target::Wrong(None) };
    match rules.landing(held, cell) {
        Landing::Stay => Target::Nothing,
        Landing::Move => Target::Empty(cell),
        Landing::Merge => Target::Match(cell),
        Landing::Refuse => Target::Wrong(Some(cell)),
    }
}

#[derive(Default)]
pub struct Controls(Dragger<Cell>);

impl Controls {
    /// Moves the hand, and returns what the rules must hear of.
    pub fn read(
        &mut self,
        input: Input<'_>,
        rules: &Rules,
        motion: &mut Motion,
        viewport: &Viewport,
    ) -> Option<Action> {
        let layout = settled_layout(rules, viewport);
        let place = |at_px| layout.place_at(at_px, AIM_HEIGHT_CELLS);
        let car_at = |at_px| cell_at(rules, place(at_px)).filter(|&cell| rules.level(cell).is_some());
        let aim = |held, at_px| {
            if layout.is_over_bin(at_px) { Target::Bin } else { target(rules, held, place(at_px)) }
        };
        match self.0.read(input, car_at)? {
            Gesture::Hovered(at_px) => motion.hovered = car_at(at_px),
            Gesture::Pressed(cell) => {
                motion.hovered = None;
                return Some(Action::Grab(cell));
            }
            Gesture::Dragged { thing, at_px, .. } => {
                motion.carry(thing, place(at_px.clamp(Vec2::ZERO, viewport.size)), aim(thing, at_px))
            }
            Gesture::Released(_) => return Some(Action::Release),
            Gesture::Dropped { thing: from, at_px, .. } => {
                // Past the window's edge the bin cannot be seen, so it must not take the car.
                let is_inside = at_px.clamp(Vec2::ZERO, viewport.size) == at_px;
                return Some(match aim(from, at_px) {
                    Target::Bin if is_inside => Action::Scrap(from),
                    _ => Action::Drop { from, to: cell_at(rules, place(at_px)).unwrap_or(OFF_THE_GRID) },
                });
            }
        }
        None
    }

    pub fn let_go(&mut self) -> Option<Action> {
        self.0.let_go().map(|_| Action::Release)
    }
}
