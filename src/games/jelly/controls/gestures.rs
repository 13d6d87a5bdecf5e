//! Fingers and the mouse: drag, tap, flick, poke, long press and orbit.

use arrayvec::ArrayVec;
use glam::{IVec2, Vec2, Vec3};

use super::{Intent, Intents};
use crate::games::jelly::motion::Poke;
use crate::games::jelly::rules::{Action, Rules, Side, Turn};
use crate::games::jelly::scene::{BOARD_SIZE, CASE_MARGIN};
use crate::input::{Phase, Pointer, TAP_SLOP_PX, TAP_US};
use crate::render::Camera;
use crate::shapes::cell::HALF_DEPTH;

/// A flick is this fast, this long and this steep over the last moments of a drag.
const FLICK_CELLS_PER_SECOND: f32 = 24.0;
const FLICK_MIN_CELLS: f32 = 1.5;
const FLICK_STEEPNESS: f32 = 1.5;
const FLICK_WINDOW_US: u64 = 100_000;
const MAX_ORBIT_DEGREES: Vec2 = Vec2::new(25.0, 14.0);
const ORBIT_DEGREES_PER_PX: f32 = 0.2;

/// What a gesture needs to know about the game.
pub struct Playfield<'a> {
    pub camera: Camera,
    pub rules: &'a Rules,
}

impl Playfield<'_> {
    /// The point on the jelly's face under a pixel, in cells.
    fn on_board(&self, at_px: Vec2) -> Vec2 {
        self.camera.pick(at_px, Vec3::Z * HALF_DEPTH, Vec3::Z).truncate()
    }

    pub fn settled_cell(&self, at_px: Vec2) -> Option<IVec2> {
        Some(self.on_board(at_px).floor().as_ivec2()).filter(|&cell| self.rules.board.get(cell).is_some())
    }

    fn is_on_case(&self, at_px: Vec2) -> bool {
        let at = self.on_board(at_px);
        at.cmpge(Vec2::splat(-CASE_MARGIN)).all() && at.cmple(BOARD_SIZE + CASE_MARGIN).all()
    }

    fn cell_px(&self) -> f32 {
        let centre = (BOARD_SIZE / 2.0).extend(HALF_DEPTH);
        self.camera.project(centre).distance(self.camera.project(centre + Vec3::X)).max(1.0)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    /// Not yet moved: a tap or a long press, on this jelly if any.
    Pressing { jelly: Option<IVec2>, held_us: u64 },
    /// With the place at which the next column or row is a whole cell away.
    Steering { anchor_px: Vec2 },
    /// With the place at which the camera is at rest.
    Orbiting { anchor_px: Vec2 },
    /// Does nothing more until it lifts.
    Spent,
}

struct Press {
    down: Pointer,
    gesture: Gesture,
    /// Its latest places and times, oldest first.
    trail: ArrayVec<(Vec2, u64), 32>,
}

impl Press {
    fn at_px(&self) -> Vec2 {
        self.trail.last().map_or(self.down.at_px, |&(at_px, _)| at_px)
    }

    /// How far it has moved lately, and in how many seconds.
    fn recent_motion(&self, now: Pointer) -> (Vec2, f32) {
        let earlier = || self.trail.iter().rev().skip(1);
        let within_window =
            earlier().take_while(|&&(_, stamp_us)| stamp_us + FLICK_WINDOW_US >= now.stamp_us);
        let (from_px, from_us) =
            within_window.last().or(earlier().next()).copied().unwrap_or((now.at_px, now.stamp_us));
        (now.at_px - from_px, now.stamp_us.saturating_sub(from_us).max(1) as f32 / 1e6)
    }

    fn steer(&mut self, now: Pointer, mut anchor_px: Vec2, cell_px: f32, intents: &mut Intents) {
        let (recent, _) = self.recent_motion(now);
        // A thumb drifts. Drift across the main direction is forgiven, or a flick would change column.
        if recent.y.abs() > recent.x.abs() * FLICK_STEEPNESS {
            anchor_px.x = now.at_px.x;
        } else if recent.x.abs() > recent.y.abs() * FLICK_STEEPNESS {
            anchor_px.y = now.at_px.y;
        }
        anchor_px.y = anchor_px.y.min(now.at_px.y);

        let cells = ((now.at_px - anchor_px) / cell_px).trunc().clamp(-BOARD_SIZE, BOARD_SIZE);
        let shift = Action::Shift(if cells.x < 0.0 { Side::Left } else { Side::Right });
        intents.extend(std::iter::repeat_n(Intent::Act(shift), cells.x.abs() as usize));
        intents.extend(std::iter::repeat_n(Intent::Act(Action::StepDown), cells.y as usize));
        self.gesture = Gesture::Steering { anchor_px: anchor_px + cells * cell_px };
    }

    fn is_flick(&self, now: Pointer, cell_px: f32) -> bool {
        let (recent, seconds) = self.recent_motion(now);
        recent.y / cell_px / seconds > FLICK_CELLS_PER_SECOND
            && recent.y > recent.x.abs() * FLICK_STEEPNESS
            && now.at_px.y - self.down.at_px.y > FLICK_MIN_CELLS * cell_px
    }

    /// Quick, and upward all the way, so that a thumb that lifts off a drag turns nothing.
    fn is_flick_up(&self, now: Pointer, cell_px: f32) -> bool {
        let moved_px = now.at_px - self.down.at_px;
        now.stamp_us.saturating_sub(self.down.stamp_us) <= TAP_US
            && -moved_px.y > (moved_px.x.abs() * FLICK_STEEPNESS).max(FLICK_MIN_CELLS * cell_px)
    }

    fn tap(&self, now: Pointer, jelly: Option<IVec2>, field: &Playfield<'_>) -> Option<Intent> {
        let is_long = now.stamp_us.saturating_sub(self.down.stamp_us) > TAP_US;
        match jelly {
            Some(cell) => {
                Some(Intent::Poke(cell, if is_long || self.down.shift { Poke::Squish } else { Poke::Tap }))
            }
            None => (!is_long && now.is_touch && field.is_on_case(self.down.at_px))
                .then_some(Intent::Act(Action::Turn(Turn::Clockwise))),
        }
    }
}

#[derive(Default)]
pub struct Gestures {
    /// A third finger is ignored.
    presses: ArrayVec<Press, 2>,
}

impl Gestures {
    pub fn read(&mut self, pointer: Pointer, field: &Playfield<'_>, intents: &mut Intents) {
        let known = self.presses.iter().position(|press| press.down.id == pointer.id);
        match (pointer.phase, known) {
            (Phase::Down, _) => {
                // Its release was lost, if it was already down.
                known.inspect(|&index| self.lift(index, intents));
                // A thumb that has been resting beside the case is no part of what another finger begins.
                let is_resting = |press: &Press| {
                    press.down.stamp_us + TAP_US < pointer.stamp_us && !field.is_on_case(press.down.at_px)
                };
                self.presses.iter().position(is_resting).inspect(|&index| self.lift(index, intents));
                self.press(pointer, field);
            }
            (Phase::Move, Some(index)) => self.drag(index, pointer, field, intents),
            (Phase::Up, Some(index)) => {
                self.drag(index, pointer, field, intents);
                let press = &self.presses[index];
                intents.extend(match press.gesture {
                    Gesture::Pressing { jelly, .. } => press.tap(pointer, jelly, field),
                    Gesture::Steering { .. } if press.is_flick_up(pointer, field.cell_px()) => {
                        Some(Intent::Act(Action::Turn(Turn::Counterclockwise)))
                    }
                    // On release and no sooner, so that a touch that is cancelled drops nothing.
                    Gesture::Steering { .. } => {
                        press.is_flick(pointer, field.cell_px()).then_some(Intent::Act(Action::HardDrop))
                    }
                    Gesture::Orbiting { .. } | Gesture::Spent => None,
                });
                self.lift(index, intents);
            }
            (Phase::Cancel, Some(index)) => self.lift(index, intents),
            (_, None) => {}
        }
    }

    fn press(&mut self, down: Pointer, field: &Playfield<'_>) {
        // A thumb that brushes the glass must not take the piece from one that is steering it.
        if self.presses.iter().any(|press| matches!(press.gesture, Gesture::Steering { .. })) {
            return;
        }
        // A finger beside or above the falling piece means to turn it, even on a tall stack.
        let below_piece = |cell: &IVec2| field.rules.piece().is_none_or(|piece| cell.y < piece.lowest_row());
        let jelly = field.settled_cell(down.at_px).filter(|cell| !down.is_touch || below_piece(cell));
        let trail = [(down.at_px, down.stamp_us)].into_iter().collect();
        let press = Press { down, gesture: Gesture::Pressing { jelly, held_us: 0 }, trail };
        if self.presses.try_push(press).is_ok() && self.presses.is_full() {
            let anchor_px = self.middle_px();
            self.presses.iter_mut().for_each(|press| press.gesture = Gesture::Orbiting { anchor_px });
        }
    }

    fn middle_px(&self) -> Vec2 {
        self.presses.iter().map(Press::at_px).sum::<Vec2>() / self.presses.len() as f32
    }

    fn drag(&mut self, index: usize, now: Pointer, field: &Playfield<'_>, intents: &mut Intents) {
        let press = &mut self.presses[index];
        if press.trail.is_full() {
            press.trail.remove(0);
        }
        press.trail.push((now.at_px, now.stamp_us));
        let anchor_px = press.down.at_px;
        // On the case, whatever is too short to move the piece is still a tap.
        let is_on_case = field.is_on_case(anchor_px);
        let reach_px = if is_on_case { field.cell_px() } else { TAP_SLOP_PX };
        let has_left = (now.at_px - anchor_px).abs().max_element() >= reach_px;
        if has_left && matches!(press.gesture, Gesture::Pressing { .. }) {
            press.gesture = match (is_on_case, now.is_touch) {
                (true, true) => Gesture::Steering { anchor_px },
                (true, false) => Gesture::Spent,
                (false, _) => Gesture::Orbiting { anchor_px },
            };
        }
        match press.gesture {
            Gesture::Steering { anchor_px } => press.steer(now, anchor_px, field.cell_px(), intents),
            Gesture::Orbiting { anchor_px } => {
                let pull = (self.middle_px() - anchor_px) * Vec2::new(-1.0, 1.0) * ORBIT_DEGREES_PER_PX;
                // It stiffens toward its limit, like a rubber band.
                let degrees = MAX_ORBIT_DEGREES * (pull / MAX_ORBIT_DEGREES).map(libm::tanhf);
                intents.push(Intent::Orbit(Some(degrees.map(f32::to_radians))));
            }
            Gesture::Pressing { .. } | Gesture::Spent => {}
        }
    }

    fn lift(&mut self, index: usize, intents: &mut Intents) {
        if matches!(self.presses.remove(index).gesture, Gesture::Orbiting { .. }) {
            intents.push(Intent::Orbit(None));
        }
        self.presses.iter_mut().for_each(|press| press.gesture = Gesture::Spent);
    }

    pub fn elapse(&mut self, elapsed_us: u64) -> Option<Intent> {
        let is_held_still = |press: &&mut Press| press.at_px().distance(press.down.at_px) <= TAP_SLOP_PX;
        let press = self.presses.first_mut().filter(is_held_still)?;
        let Gesture::Pressing { jelly: Some(cell), held_us } = &mut press.gesture else { return None };
        *held_us += elapsed_us;
        let squish = (*held_us > TAP_US).then_some(Intent::Poke(*cell, Poke::Squish))?;
        press.gesture = Gesture::Spent;
        Some(squish)
    }

    pub fn is_idle(&self) -> bool {
        self.presses.is_empty()
    }

    pub fn stop_steering(&mut self) {
        for press in self.presses.iter_mut().filter(|press| matches!(press.gesture, Gesture::Steering { .. }))
        {
            press.gesture = Gesture::Spent;
        }
    }
}
