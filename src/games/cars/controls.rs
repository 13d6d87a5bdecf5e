//! From a pointer or the cursor to a car, and from a carried car to where it would land.

use glam::{IVec2, Vec2};

use super::motion::{Motion, Target};
use super::rules::{Action, Bonus, Cell, Landing, Rules, Upgrade};
use super::scene::Layout;
use crate::command::{CardKind, Command};
use crate::game::Control;
use crate::game::merge::{Cursor, Dragger, Gesture, MergeCommand, Stroke};
use crate::input::{Binding, GamepadButton as Pad, Pointer};
use crate::ui::Viewport;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CarsCommand {
    Scrap,
    Buy(Upgrade),
    Prestige(Bonus),
    ToggleAutoMerge,
}

pub type Keys = MergeCommand<CarsCommand>;

pub const SCRAP: Command = Command::Game(&Keys::Own(CarsCommand::Scrap));
pub const TOGGLE_AUTO_MERGE: Command = Command::Game(&Keys::Own(CarsCommand::ToggleAutoMerge));
pub const OPEN_SHOP: Command = Command::Open(CardKind::Own("shop"));
pub const SHOWROOM: CardKind = CardKind::Own("showroom");
pub const OPEN_SHOWROOM: Command = Command::Open(SHOWROOM);

pub const BINDINGS: &[Binding] = &[
    Binding::new(Keys::PRODUCE, "key-spawn", "Spawn", &[" "], &[Pad::West]),
    Keys::LEFT,
    Keys::RIGHT,
    Keys::UP,
    Keys::DOWN,
    Keys::PICK,
    Keys::PUT_BACK,
    Binding::new(SCRAP, "key-scrap", "Scrap the held car", &["delete", "x"], &[Pad::RightBumper]),
    Binding::new(OPEN_SHOP, "key-shop", "Shop", &["s"], &[Pad::North]),
    Binding::new(TOGGLE_AUTO_MERGE, "key-auto", "Auto-merge", &["a"], &[Pad::LeftBumper]),
    Keys::HAND_OVER,
    Keys::COLLECTION,
    Keys::ACHIEVEMENTS,
    Binding::new(OPEN_SHOWROOM, "key-showroom", "Showroom", &["o"], &[]),
];

/// A pointer aims at the cars' bodies, not at the floor under them.
pub const AIM_HEIGHT_CELLS: f32 = 0.08;
/// A hand that overshoots the grid by this much still means the bay at its edge.
const FORGIVEN_CELLS: f32 = 0.2;
/// Any cell off the grid refuses a car alike.
const OFF_THE_GRID: Cell = Cell(u8::MAX, u8::MAX);
/// The cursor holds a car this far behind another, so that both can be seen.
const HELD_BACK_CELLS: Vec2 = Vec2::new(0.12, -0.2);

/// The layout once the grid has finished growing, so that a quick hand never misses.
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

pub enum Intent {
    Act(Action),
    /// The cursor has come to this cell, or has found nothing there to pick up.
    Look(Cell),
}

#[derive(Clone, Copy)]
enum Grip {
    Car(Cell),
    /// Anywhere else, while a car waits to be told where to go.
    Floor,
}

#[derive(Default)]
pub struct Controls {
    dragger: Dragger<Grip>,
    cursor: Cursor,
    /// The car that a tap or the cursor has picked up.
    picked: Option<Cell>,
}

impl Controls {
    pub fn picked(&self) -> Option<Cell> {
        self.picked
    }

    /// Moves the cursor, and the car that it holds.
    pub fn read_cursor(
        &mut self,
        control: Control<Keys>,
        rules: &Rules,
        motion: &mut Motion,
    ) -> Option<Intent> {
        let last = IVec2::splat(i32::from(rules.economy.side) - 1);
        let stroke = self.cursor.read(control, [IVec2::ZERO, last], self.picked.is_some());
        let cell = |at: IVec2| Cell(at.x as u8, at.y as u8);
        motion.cursor = self.cursor.shown().map(cell);
        Some(match (stroke?, self.picked) {
            // A key in the middle of a drag only ends the drag.
            _ if self.dragger.is_held() => Intent::Act(self.let_go()),
            (Stroke::PutBack, _) => Intent::Act(self.let_go()),
            (Stroke::Chose(at), Some(from)) => {
                self.picked = None;
                Intent::Act(Action::Drop { from, to: cell(at) })
            }
            (Stroke::Chose(at), None) if rules.level(cell(at)).is_some() => {
                self.picked = Some(cell(at));
                Intent::Act(Action::Grab(cell(at)))
            }
            (Stroke::Moved(at) | Stroke::Chose(at), _) => {
                self.aim_again(rules, motion);
                Intent::Look(cell(at))
            }
        })
    }

    /// Finds a carried car's target anew, after the cursor has moved or the grid has changed under it.
    pub fn aim_again(&self, rules: &Rules, motion: &mut Motion) {
        if let Some((held, at)) = self.picked.zip(self.cursor.shown().map(|at| at.as_vec2())) {
            let target = target(rules, held, at);
            let is_taken = matches!(target, Target::Match(_) | Target::Wrong(_));
            motion.carry(held, at + HELD_BACK_CELLS * f32::from(is_taken), target);
        } else if let Some((held, aimed_at)) = &mut motion.hand
            && let Target::Empty(cell) | Target::Match(cell) | Target::Wrong(Some(cell)) = *aimed_at
        {
            *aimed_at = target(rules, *held, cell.at().as_vec2());
        }
    }

    /// Moves the hand, and returns what the rules must hear of.
    pub fn read_pointer(
        &mut self,
        pointer: Pointer,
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
        let grip = |at_px| car_at(at_px).map(Grip::Car).or(self.picked.map(|_| Grip::Floor));
        let cell_px = layout.project(Vec2::X, 0.0).distance(layout.project(Vec2::ZERO, 0.0));
        match self.dragger.read(pointer, cell_px, grip)? {
            Gesture::Hovered(at_px) => motion.hovered = car_at(at_px),
            Gesture::Pressed(Grip::Car(cell)) => {
                motion.hovered = None;
                self.cursor.move_to(cell.at());
                // A match waits to see whether this is the second tap, or a drag of its own.
                let is_match =
                    self.picked.is_some_and(|picked| rules.landing(picked, cell) == Landing::Merge);
                self.picked.take_if(|picked| !is_match && *picked != cell);
                return (!is_match).then_some(Action::Grab(cell));
            }
            // A second tap may wobble, and must not lose the car that the first has picked.
            Gesture::Dragged(..) if self.picked.is_some() && self.dragger.may_be_tap() => {}
            Gesture::Dragged(Grip::Car(cell), at_px) => {
                if self.picked.take().is_some_and(|picked| picked != cell) {
                    return Some(Action::Grab(cell));
                }
                motion.carry(cell, place(at_px.clamp(Vec2::ZERO, viewport.size)), aim(cell, at_px))
            }
            Gesture::Tapped(thing, at_px) => {
                return match (self.picked.take(), thing) {
                    (None, Grip::Car(cell)) => {
                        motion.carry(cell, cell.at().as_vec2(), Target::Nothing);
                        self.picked.replace(cell).and(None)
                    }
                    (None, Grip::Floor) => None,
                    (Some(from), _) => Some(match aim(from, at_px) {
                        Target::Bin => Action::Scrap(from),
                        Target::Empty(to) | Target::Match(to) => Action::Drop { from, to },
                        Target::Nothing | Target::Wrong(_) => Action::Release,
                    }),
                };
            }
            Gesture::Released(_) | Gesture::Dropped(Grip::Floor, _) => return Some(self.let_go()),
            Gesture::Dropped(Grip::Car(from), at_px) => {
                self.picked = None;
                // Past the window's edge the bin cannot be seen, so it must not take the car.
                let is_inside = at_px.clamp(Vec2::ZERO, viewport.size) == at_px;
                return Some(match aim(from, at_px) {
                    Target::Bin if is_inside => Action::Scrap(from),
                    _ => Action::Drop { from, to: cell_at(rules, place(at_px)).unwrap_or(OFF_THE_GRID) },
                });
            }
            Gesture::Pressed(Grip::Floor) | Gesture::Dragged(Grip::Floor, _) => {}
        }
        None
    }

    pub fn let_go(&mut self) -> Action {
        (self.dragger, self.picked) = Default::default();
        Action::Release
    }
}
