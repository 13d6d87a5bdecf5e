//! The win animation: waves of hops that spread from the winning lump, and bursts of coloured crumbs.

use glam::Vec2;

use crate::math::GOLDEN_ANGLE_RADIANS;
use crate::physics::STEP_SECONDS;

const CLAY_WAVES: u32 = 3;
/// Long enough for a wave to cross the largest board and land.
const WAVE_STEPS: u32 = 92;
const BURST_STEPS: u32 = 23;
const LAG_SECONDS_PER_CELL: f32 = 0.065;
const HOP_SECONDS: f32 = 0.36;
const HOP_CELLS: f32 = 0.55;
/// The winner leaps this many times as high as the rest.
const WINNER_LEAP: f32 = 2.2;
/// A winning tile hangs at this height while the one wave passes under it, for its number to be read.
const HOVER_CELLS: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Celebration {
    winner: Vec2,
    steps: u32,
    last_step: u32,
    hovers: bool,
}

impl Celebration {
    pub fn of_clay(winner: Vec2) -> Self {
        Self { winner, steps: 0, last_step: CLAY_WAVES * WAVE_STEPS, hovers: false }
    }

    pub fn of_tiles(winner: Vec2) -> Self {
        Self { winner, steps: 0, last_step: WAVE_STEPS, hovers: true }
    }

    /// Lets the wave that is under way land, and starts no other.
    pub fn wind_down(&mut self) {
        self.last_step = self.steps.next_multiple_of(WAVE_STEPS);
    }

    /// The celebration one step later, or `None` once it is over.
    pub fn stepped(self) -> Option<Self> {
        (self.steps < self.last_step).then_some(Self { steps: self.steps + 1, ..self })
    }

    /// Since the wave that is under way began.
    fn seconds(&self, blend: f32) -> f32 {
        ((self.steps % WAVE_STEPS) as f32 + blend - 1.0) * STEP_SECONDS
    }

    /// The wave's middle, and the radius at which lumps are leaving the tray.
    pub fn wave(&self, blend: f32) -> (Vec2, f32) {
        (self.winner, self.seconds(blend).max(0.0) / LAG_SECONDS_PER_CELL)
    }

    /// The progress of the hop at a place: 0 as the lump leaves the tray, and 1 as it lands.
    fn hop(&self, at: Vec2, blend: f32) -> f32 {
        (self.seconds(blend) - at.distance(self.winner) * LAG_SECONDS_PER_CELL) / HOP_SECONDS
    }

    pub fn height_cells(&self, at: Vec2, blend: f32) -> f32 {
        let hop = self.hop(at, blend).clamp(0.0, 1.0);
        if self.hovers && at.distance(self.winner) < 0.5 {
            let flight = self.seconds(blend).max(0.0) / ((WAVE_STEPS - 1) as f32 * STEP_SECONDS);
            let from_top = (2.0 * flight - 1.0) * (2.0 * flight - 1.0);
            return HOVER_CELLS * (1.0 - from_top * from_top).max(0.0);
        }
        let leap = 1.0 + (WINNER_LEAP - 1.0) * (1.0 - at.distance(self.winner)).max(0.0);
        4.0 * hop * (1.0 - hop) * HOP_CELLS * leap
    }

    pub fn has_just_landed(&self, at: Vec2) -> bool {
        self.hop(at, 0.0) < 1.0 && self.hop(at, 1.0) >= 1.0
    }

    /// Where crumbs burst in this step, within a circle of radius 1 about the board's middle.
    pub fn burst(&self) -> Option<Vec2> {
        let is_due = self.steps.is_multiple_of(BURST_STEPS) && self.steps < self.last_step;
        is_due.then(|| Vec2::from_angle((self.steps / BURST_STEPS) as f32 * GOLDEN_ANGLE_RADIANS))
    }
}
