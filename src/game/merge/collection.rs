//! Browsing the collection: choosing a model on the shelf, and turning it close up.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::Vec2;

use super::{BoardView, Career, Dragger, Gesture, Liveliness, MergeCommand, Shelf, ShelfSlot};
use crate::game::{Control, Frame};
use crate::input::Pointer;
use crate::physics::{Spring, Tuning};
use crate::render::Scene;
use crate::ui::Rect;

const TURN_HELD: Tuning = Tuning::new(8.0, 1.0);
const TURN_FREE: Tuning = Tuning::new(0.9, 1.0);
const POP: Tuning = Tuning::new(3.2, 0.5);
const POP_FROM_SCALE: f32 = 0.6;
/// A model swings in through this angle.
const ARRIVAL_RADIANS: f32 = 0.6 * PI;
/// A drag across the picture turns it once round.
const RADIANS_PER_WIDTH: f32 = TAU;

#[derive(Default)]
pub struct Collection {
    pub chosen: usize,
    pub is_close_up: bool,
    /// Holds the yaw and the pointer's place at the press.
    dragger: Dragger<(f32, Vec2)>,
    wanted_yaw_radians: f32,
    yaw_radians: Spring,
    /// How far the model is under its full size.
    shrink: Spring,
}

impl Collection {
    pub fn open_at(chosen: usize) -> Self {
        Self { chosen, ..Self::default() }
    }

    fn show(&mut self, chosen: usize, is_close_up: bool, liveliness: Liveliness) {
        let is_lively = f32::from(is_close_up && !liveliness.reduced_motion);
        *self = Self {
            is_close_up,
            yaw_radians: Spring::at_rest(-ARRIVAL_RADIANS * is_lively),
            shrink: Spring::at_rest((1.0 - POP_FROM_SCALE) * is_lively),
            ..Self::open_at(chosen)
        };
    }

    /// `room` is where its `count` exhibits are drawn.
    pub fn control<Own>(
        &mut self,
        control: Control<MergeCommand<Own>>,
        count: usize,
        room: Rect,
        liveliness: Liveliness,
    ) {
        match control {
            Control::Press(MergeCommand::MoveCursor(way)) if way.x != 0 => {
                let chosen = (self.chosen as i32 + way.x).rem_euclid(count as i32);
                self.show(chosen as usize, self.is_close_up, liveliness);
            }
            Control::Press(MergeCommand::MoveCursor(_)) => self.wanted_yaw_radians += FRAC_PI_2,
            Control::Press(MergeCommand::Pick) => self.show(self.chosen, !self.is_close_up, liveliness),
            Control::PointerUnderCard(pointer) => self.point(pointer, count, room, liveliness),
            _ => {}
        }
    }

    fn point(&mut self, pointer: Pointer, count: usize, room: Rect, liveliness: Liveliness) {
        let yaw_radians = self.yaw_radians.value;
        match self
            .dragger
            .read(pointer, f32::MAX, |at_px| room.contains(at_px).then_some((yaw_radians, at_px)))
        {
            Some(Gesture::Pressed(_)) if self.is_close_up => self.wanted_yaw_radians = yaw_radians,
            Some(Gesture::Dragged((from_radians, from_px), at_px)) if self.is_close_up => {
                let widths = (at_px.x - from_px.x) / room.size().x.max(1.0);
                self.wanted_yaw_radians = from_radians + widths * RADIANS_PER_WIDTH;
            }
            // Aimed this far ahead, a critically damped spring only slows down, as a turntable coasts.
            Some(Gesture::Dropped(..)) => {
                self.wanted_yaw_radians += self.yaw_radians.velocity / TURN_FREE.omega()
            }
            Some(Gesture::Tapped(_, at_px)) if !self.is_close_up => {
                let shelf = Shelf::new(room, count);
                let tapped = (0..count).find(|&index| shelf.slot(index).contains(at_px));
                tapped.into_iter().for_each(|index| self.show(index, true, liveliness));
            }
            _ => {}
        }
    }

    pub fn step(&mut self, liveliness: Liveliness) {
        let tuning = if self.dragger.is_held() { TURN_HELD } else { TURN_FREE };
        self.yaw_radians.step(self.wanted_yaw_radians, tuning);
        self.shrink.step(0.0, liveliness.tuned(POP));
    }

    pub fn is_still(&self) -> bool {
        self.yaw_radians.rests_at(self.wanted_yaw_radians) && self.shrink.rests_at(0.0)
    }

    pub fn draw<B: BoardView>(&self, board: &B, career: &Career, frame: &Frame, scene: &mut Scene) {
        if self.is_close_up {
            let (yaw_radians, scale) = (self.yaw_radians.at(frame.blend), 1.0 - self.shrink.at(frame.blend));
            return board.draw_exhibit(
                career.exhibit(self.chosen),
                yaw_radians,
                scale,
                &frame.viewport,
                scene,
            );
        }
        let shelf = Shelf::new(frame.viewport.free, B::EXHIBIT_COUNT);
        let slot = |index| ShelfSlot {
            exhibit: career.exhibit(index),
            rect: shelf.slot(index),
            is_chosen: index == self.chosen,
        };
        board.draw_shelf((0..B::EXHIBIT_COUNT).map(slot), &frame.viewport, scene);
    }
}
