//! Two slow bends of the whole board: the sag under its own weight, and the melt when a game ends.

use glam::{FloatExt, Mat2, Vec2};

use super::pose::{Corner, strain_of};
use crate::games::jelly::rules::{COLS, VISIBLE_ROWS};
use crate::math::smoothstep;
use crate::physics::{STEP_SECONDS, Spring, Tuning};

const WEIGHT: Tuning = Tuning::new(2.5, 0.8);
/// The cells in a stack that counts as full.
const FULL_CELLS: f32 = 170.0;
/// With the height below, this squashes the lowest row of a full stack by 6%.
const FULL_SAG_CELLS: f32 = 0.14;
const SAG_HEIGHT_CELLS: f32 = 1.79;

pub const MELT_SECONDS: f32 = 2.2;
/// The share of its height that a melted stack loses in the middle, and how much more at the walls.
const MELT_SHRINK: f32 = 0.4;
const MELT_DROOP: f32 = 0.1;
/// How far a narrow tower oozes toward the walls, as a share of the way there.
const MELT_OOZE: f32 = 0.42;
const MELT_RIPPLE_CELLS: f32 = 0.15;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slump {
    load: Spring,
    target_load: f32,
    /// How long the stack has been melting.
    melt_seconds: Option<f32>,
}

impl Slump {
    pub fn bear(&mut self, cells: u32) {
        self.target_load = (cells as f32 / FULL_CELLS).min(1.0);
    }

    pub fn settle(&mut self) {
        self.load = Spring::at_rest(self.target_load);
    }

    pub fn start_melting(&mut self) {
        self.melt_seconds = Some(0.0);
    }

    pub fn step(&mut self) {
        self.load.step(self.target_load, WEIGHT);
        self.melt_seconds = self.melt_seconds.map(|seconds| (seconds + STEP_SECONDS).min(MELT_SECONDS));
    }

    /// How far the stack has melted, from 0 to 1.
    pub fn melt(&self, blend: f32) -> f32 {
        self.melt_seconds.map_or(0.0, |seconds| smoothstep(0.0, MELT_SECONDS, seconds + blend * STEP_SECONDS))
    }

    pub fn is_melting(&self) -> bool {
        self.melt_seconds.is_some_and(|seconds| seconds < MELT_SECONDS)
    }

    pub fn is_still(&self) -> bool {
        self.load.rests_at(self.target_load) && !self.is_melting()
    }

    pub fn bend(&self, corner: Corner, blend: f32) -> Corner {
        let full_sag = FULL_SAG_CELLS * self.load.at(blend);
        let still_to_sag = libm::expf(-corner.at.y.max(0.0) / SAG_HEIGHT_CELLS);
        let strain = Mat2::from_diagonal(Vec2::new(1.0, 1.0 - full_sag * still_to_sag / SAG_HEIGHT_CELLS));
        let sagged = corner.bent(corner.at - Vec2::Y * full_sag * (1.0 - still_to_sag), strain);

        let melt = self.melt(blend);
        if melt == 0.0 {
            return sagged;
        }
        let place = |at: Vec2| at.lerp(melted(at), melt);
        let bent = sagged.bent(place(sagged.at), strain_of(place, sagged.at));
        Corner { swell: -melt, depth: sagged.depth, ..bent }
    }
}

/// Where a point of the stack ends up once it has melted.
fn melted(at: Vec2) -> Vec2 {
    let half_width = COLS as f32 / 2.0;
    let (across, up) = (at.x / half_width - 1.0, at.y / VISIBLE_ROWS as f32);
    let ooze = across * MELT_OOZE * 1.15.lerp(0.35, up) + 0.04 * libm::sinf(at.y * 0.6);
    let ripple = MELT_RIPPLE_CELLS * smoothstep(0.0, 3.0, at.y) * libm::sinf(at.x * 1.2 + at.y * 0.5);
    let shrink = MELT_SHRINK + MELT_DROOP * across * across / (0.35 + 0.65 * across * across);
    Vec2::new(at.x + ooze * (1.0 - across * across) * half_width, at.y * (1.0 - shrink) + ripple)
}
