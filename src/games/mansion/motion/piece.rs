//! One item as it is drawn.

use glam::{FloatExt, Vec2};

use crate::game::merge::{Body, BodyPose, Liveliness, RED};
use crate::games::mansion::rules::{Item, size_of};
use crate::games::mansion::scene::ItemPose;
use crate::math::linear_rgb;
use crate::physics::{Spring, Spring2d, Tuning};

const FADE: Tuning = Tuning::new(2.6, 1.0);
const PADLOCK: Tuning = Tuning::new(3.5, 0.45);
const SWAY: Tuning = Tuning::new(3.2, 0.3);
const COVERING_OPACITY: f32 = 0.5;
/// The roof of a carried building trails behind it.
const LEAN_PER_SPEED: f32 = 0.018;
const MAX_LEAN_TILES: f32 = 0.16;

/// A merge that the rules have made, whose second item is still on its way.
#[derive(Clone, Copy)]
pub struct PendingMerge {
    pub made: Item,
    pub is_new: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Piece {
    pub id: u32,
    /// The level that is drawn. It lags the rules while a merge is pending.
    pub level: u8,
    /// Its place is the middle of its footprint.
    pub body: Body,
    pub pending_merge: Option<PendingMerge>,
    pub is_covering: bool,
    pub is_locked: bool,
    fade: Spring,
    padlock: Spring,
    lean: Spring2d,
}

pub fn middle(item: Item) -> Vec2 {
    item.corner.as_vec2() + item.size() as f32 / 2.0
}

impl Piece {
    pub fn new(item: Item, body: Body) -> Self {
        Self { id: item.id, level: item.level, body, ..Self::default() }
    }

    pub fn size(&self) -> f32 {
        size_of(self.level) as f32
    }

    /// The far corner of the piece's footprint, when it is at home.
    pub fn corner(&self) -> Vec2 {
        self.body.home - self.size() / 2.0
    }

    /// A sort key that is larger for pieces nearer to the camera.
    pub fn nearness(&self) -> f32 {
        self.body.home.element_sum()
    }

    /// Whether the piece hides what is behind its home: it is neither faded nor carried.
    pub fn is_solid(&self) -> bool {
        !self.is_covering && self.body.carried_to.is_none()
    }

    fn targets(&self) -> [f32; 2] {
        [self.is_covering && self.body.carried_to.is_none(), self.is_locked].map(f32::from)
    }

    /// Skips the animations of the fade and the padlock.
    pub fn settle(&mut self) {
        [self.fade, self.padlock] = self.targets().map(Spring::at_rest);
    }

    /// Advances one step. Returns whether the piece has just landed.
    pub fn step(&mut self, liveliness: Liveliness) -> bool {
        let [fade, padlock] = self.targets();
        self.fade.step(fade, FADE);
        self.padlock.step(padlock, liveliness.tuned(PADLOCK));
        let lean = (self.body.velocity() * -LEAN_PER_SPEED).clamp_length_max(MAX_LEAN_TILES);
        self.lean.step(lean * liveliness.wobble(), liveliness.tuned(SWAY));
        self.body.step(liveliness).is_some()
    }

    pub fn is_asleep(&self) -> bool {
        let [fade, padlock] = self.targets();
        self.body.is_asleep()
            && self.fade.rests_at(fade)
            && self.padlock.rests_at(padlock)
            && self.lean.rests_at(Vec2::ZERO)
    }

    pub fn pose(&self, blend: f32) -> ItemPose {
        let BodyPose { at, lift_cells, scale, squash } = self.body.pose(blend);
        // A large building swells and squashes by no more tiles than a small one.
        let squash_divisor = self.size().sqrt();
        ItemPose {
            lift_tiles: lift_cells,
            scale: scale.min(1.0 + (scale - 1.0) / self.size()).max(scale.min(1.0)),
            squash: squash / squash_divisor,
            lean: self.lean.at(blend),
            opacity: 1.0.lerp(COVERING_OPACITY, self.fade.at(blend)),
            flash: self.body.flash(),
            tint: linear_rgb(RED).extend(0.6 * self.body.refusal_tint()),
            lock: self.padlock.at(blend).max(0.0),
            is_on_top: self.body.carried_to.is_some(),
            ..ItemPose::standing(self.level, at - self.size() / 2.0)
        }
    }
}
