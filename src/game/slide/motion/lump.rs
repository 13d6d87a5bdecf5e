//! One tile as it is shown: its size, its squash and its face.

use glam::{Affine3A, Vec2, Vec3};

use super::face::Face;
use crate::game::slide::rules::Tile;
use crate::math::scattered;
use crate::physics::{STEP_SECONDS, Spring, Tuning};

/// The squash spring. It overshoots once, and is nearly still after about 120 ms.
const SETTLE: Tuning = Tuning::new(8.0, 0.42);
const JIGGLE: Tuning = Tuning::new(5.5, 0.2);
const SHRINK: Tuning = Tuning::new(7.0, 0.95);
/// The scale that a new tile grows from.
const SPAWN_SCALE: f32 = 0.16;
const CHEER_JIGGLE: f32 = 0.2;
const HALF_WIDTH_CELLS: f32 = 0.44;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Life {
    Waiting { seconds: f32 },
    Present,
    Leaving,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lump {
    pub tile: Tile,
    /// A number in `0..1` that varies the lump's outline and its fingerprints.
    pub seed: f32,
    pub life: Life,
    pub face: Face,
    /// Where its slide starts and ends, in the scene. At rest they are the same.
    pub from: Vec2,
    pub to: Vec2,
    /// The slide of the lump that it is merging with, or splitting from.
    pub partner: Option<Partner>,
    pub scale: Spring,
    /// The share of its squash and jiggle that is shown.
    pub wobble: f32,
    /// The squash along x and y. Negative is a stretch.
    squash: [Spring; 2],
    /// The side that it is pressed against, which stays put as it squashes.
    pressed: Vec2,
    jiggle: Spring,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Partner {
    pub from: Vec2,
    pub to: Vec2,
    /// The tile that the two lumps make when merged.
    pub whole: Tile,
}

/// A lump's place and shape at one moment.
#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: Vec2,
    /// The height of the lump's base above the tray.
    pub height_cells: f32,
    pub scale: Vec3,
    /// How far its top leans, in cells for each cell of height.
    pub lean: Vec2,
}

impl Pose {
    pub fn world_from_lump(&self) -> Affine3A {
        /// The camera looks nearly straight down, where a hop would hardly show without this.
        const GROWTH_PER_CELL_RISEN: f32 = 0.2;
        let Self { centre, height_cells, scale, lean } = *self;
        let scale = scale * (1.0 + GROWTH_PER_CELL_RISEN * height_cells);
        Affine3A::from_cols(
            (Vec3::X * scale.x).into(),
            (Vec3::Y * scale.y).into(),
            (lean.extend(1.0) * scale.z).into(),
            centre.extend(height_cells).into(),
        )
    }
}

impl Lump {
    pub fn new(tile: Tile, at: Vec2, serial: u32) -> Self {
        Self {
            tile,
            seed: scattered(serial),
            life: Life::Present,
            face: Face::new(serial.into()),
            from: at,
            to: at,
            partner: None,
            scale: Spring::at_rest(1.0),
            wobble: 1.0,
            squash: Default::default(),
            pressed: Vec2::ZERO,
            jiggle: Spring::default(),
        }
    }

    /// The same lump, unseen for a while and then growing from a small ball.
    pub fn sprouting_after(self, seconds: f32) -> Self {
        Self { life: Life::Waiting { seconds }, scale: Spring::at_rest(SPAWN_SCALE), ..self }
    }

    pub fn is_visible(&self) -> bool {
        !matches!(self.life, Life::Waiting { .. }) && self.scale.value > 0.02
    }

    /// Squashes the lump against whatever lies in the direction `toward`.
    pub fn squash_against(&mut self, toward: Vec2, squash: f32) {
        let spring = &mut self.squash[usize::from(toward.x == 0.0)];
        spring.value = spring.value.max(0.0);
        spring.strike(squash, SETTLE);
        self.pressed = toward + self.pressed * toward.perp().abs();
    }

    pub fn jiggle(&mut self, flatten: f32) {
        self.jiggle.strike(flatten, JIGGLE);
    }

    /// Wide eyes and a big jiggle, for a win.
    pub fn cheer(&mut self) {
        self.jiggle(if self.seed < 0.5 { CHEER_JIGGLE } else { -CHEER_JIGGLE });
        self.face.surprise = Spring::at_rest(1.0);
    }

    /// Advances one step. `stretch` is the target stretch along x and y, which comes from the lump's speed.
    pub fn step(&mut self, stretch: Vec2, grow: Tuning, calm: bool) {
        let calm_share = f32::from(calm);
        match &mut self.life {
            Life::Waiting { seconds } if *seconds > STEP_SECONDS => *seconds -= STEP_SECONDS,
            Life::Waiting { .. } => self.life = Life::Present,
            Life::Present => self.scale.step(1.0, grow.calmed(calm_share)),
            Life::Leaving => self.scale.step(0.0, SHRINK),
        }
        for (spring, stretch) in self.squash.iter_mut().zip(stretch.to_array()) {
            spring.step(-stretch, SETTLE);
        }
        self.jiggle.step(0.0, JIGGLE.calmed(calm_share));
    }

    pub fn is_asleep(&self) -> bool {
        self.life == Life::Present
            && self.scale.rests_at(1.0)
            && self.jiggle.rests_at(0.0)
            && self.squash.iter().all(|spring| spring.rests_at(0.0))
    }

    /// The lump's pose when its slide is `progress` done, from 0 to 1.
    pub fn pose(&self, progress: f32, blend: f32) -> Pose {
        let squash = Vec2::from(self.squash.map(|spring| spring.at(blend))) * self.wobble;
        let jiggle = self.jiggle.at(blend) * self.wobble;
        // What is squeezed out of one axis goes into the other and into height. A jiggle trades
        // width for length, which shows from above where a change of height would not.
        let across = 1.0 - squash + 0.45 * Vec2::new(squash.y, squash.x) + Vec2::new(0.8, -0.55) * jiggle;
        let shape = across.extend(across.element_product().max(0.5).recip());
        let pressed = self.pressed * squash.max(Vec2::ZERO);
        let size = self.scale.at(blend);
        // A tile that is still growing is made taller, so that it starts as a ball.
        let roundness = Vec3::new(1.0, 1.0, 1.0 + 0.7 * (1.0 - size).max(0.0));
        Pose {
            centre: self.from.lerp(self.to, progress) + pressed * (HALF_WIDTH_CELLS + 0.2),
            height_cells: 0.0,
            scale: shape * roundness * size,
            lean: pressed * 0.5,
        }
    }
}
