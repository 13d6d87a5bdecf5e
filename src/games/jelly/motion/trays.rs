//! The small gummies in the Hold and Next trays.

use glam::Vec2;

use super::body::SQUASH;
use crate::games::jelly::rules::{Gummy, MAX_PREVIEWS};
use crate::physics::{Spring, Tuning};

const TRAVEL: Tuning = Tuning::new(3.6, 0.62);
const JIGGLE: f32 = 0.13;

#[derive(Clone, Copy, Default)]
pub struct Trays {
    /// The queue, after the piece that has just left it.
    pub queue: [Option<Gummy>; MAX_PREVIEWS + 1],
    /// How many pieces have been dealt. It seeds each one's grain, which stays the same as it moves up.
    pub dealt: u32,
    /// Slots that the queue has yet to move up.
    pub scroll: Spring,
    pub queue_squash: Spring,
    /// The held piece, and where on the board it came from.
    pub held: Option<(Gummy, Vec2)>,
    /// The share of the way to the tray that the held piece has yet to go.
    pub travel: Spring,
    pub held_squash: Spring,
}

impl Trays {
    pub fn showing(next: [Gummy; MAX_PREVIEWS]) -> Self {
        let mut trays = Self::default();
        trays.queue[1..].copy_from_slice(&next.map(Some));
        trays
    }

    pub fn deal(&mut self, next: [Gummy; MAX_PREVIEWS], liveliness: f32) {
        self.queue[0] = self.queue[1];
        self.queue[1..].copy_from_slice(&next.map(Some));
        self.dealt += 1;
        self.scroll = Spring::at_rest(1.0);
        self.queue_squash.strike(-JIGGLE * liveliness, SQUASH);
    }

    pub fn hold(&mut self, gummy: Gummy, from: Vec2, liveliness: f32) {
        self.held = Some((gummy, from));
        self.travel = Spring::at_rest(1.0);
        self.held_squash.strike(2.0 * JIGGLE * liveliness, SQUASH);
    }

    pub fn step(&mut self) {
        self.scroll.step(0.0, TRAVEL);
        self.travel.step(0.0, TRAVEL);
        self.queue_squash.step(0.0, SQUASH);
        self.held_squash.step(0.0, SQUASH);
    }

    pub fn is_still(&self) -> bool {
        [self.scroll, self.travel, self.queue_squash, self.held_squash]
            .iter()
            .all(|spring| spring.rests_at(0.0))
    }
}
