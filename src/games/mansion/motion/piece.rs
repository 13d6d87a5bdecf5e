//! One item as it is drawn.

use glam::{FloatExt, Vec2};

use super::placement::Placement;
use crate::game::merge::{Body, BodyPose, Liveliness, RED};
use crate::games::mansion::rules::{Item, size_of};
use crate::games::mansion::scene::{ItemPose, RestingItem};
use crate::math::linear_rgb;
use crate::physics::{STEP_SECONDS, Spring, Spring2d, Tuning};

const FADE: Tuning = Tuning::new(2.6, 1.0);
const PADLOCK: Tuning = Tuning::new(3.5, 0.45);
const SWAY: Tuning = Tuning::new(3.2, 0.3);
const SHUFFLE: Tuning = Tuning::new(3.0, 0.9);
const COVERING_OPACITY: f32 = 0.5;
/// A depth bias for each layer, so that two plots at one height do not flicker.
const LAYER_NEARER_TILES: f32 = 0.002;
/// A faded building's depth bias, which sinks its lawn under a plank and leaves its walls in front of a shed.
const FADED_FURTHER_TILES: f32 = 0.25;
/// How long a merged building stays solid over what it covers: past its sparks if it is the first of its
/// level, and past its landing if not.
const FIRST_REVEAL_SECONDS: f32 = 1.4;
const REVEAL_SECONDS: f32 = 0.7;
/// What a building covers shrinks for the reveal, or it would poke through the walls.
const SHRUNK_AWAY_SCALE: f32 = 0.1;
/// The roof of a carried building trails behind it.
const LEAN_PER_SPEED: f32 = 0.018;
const MAX_LEAN_TILES: f32 = 0.16;
/// A merging piece starts to shrink this share of its side from its match: just before their plots touch.
const SHRINK_FROM_SHARE: f32 = 0.62;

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
    pub layer: usize,
    pub placement: Placement,
    /// Whether a larger building is being revealed over it.
    pub is_shrunk_away: bool,
    reveal_left_seconds: f32,
    /// While it flies into a merge: how far from its home it starts to shrink, to nothing at its home.
    shrink_from_tiles: Option<f32>,
    /// The share of its size that its placement and shrinking away take away.
    shrink: Spring,
    aside: Spring2d,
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

    /// The item as the rules have it.
    pub fn item(&self) -> Item {
        let corner = (self.body.home - self.size() / 2.0).round().as_ivec2();
        self.pending_merge.map_or(Item { id: self.id, level: self.level, corner }, |merge| merge.made)
    }

    /// Whether it is a new building that is kept solid, though it covers something.
    pub fn is_revealing(&self) -> bool {
        self.is_covering && (self.pending_merge.is_some() || self.reveal_left_seconds > 0.0)
    }

    /// Has it dwindle into its match, and not pass through that one's walls. Returns where it must fly to:
    /// the edge of the other's plot, or the middle if it is over the plot already.
    pub fn shrink_into(&mut self, other: &Self) -> Vec2 {
        let (at, middle, half) = (self.body.pose(1.0).at, other.body.home, other.size() / 2.0);
        let nearest = at.clamp(middle - half, middle + half);
        let home = if nearest == at { middle } else { nearest };
        self.shrink_from_tiles = Some((at - home).abs().max_element().min(SHRINK_FROM_SHARE * self.size()));
        home
    }

    pub fn start_reveal(&mut self, is_new: bool) {
        self.reveal_left_seconds = if is_new { FIRST_REVEAL_SECONDS } else { REVEAL_SECONDS };
        self.settle();
    }

    pub fn end_reveal(&mut self) {
        self.reveal_left_seconds = 0.0;
    }

    /// The timer runs even while the piece covers nothing, and so looks asleep.
    pub fn has_reveal_time_left(&self) -> bool {
        self.reveal_left_seconds > 0.0
    }

    /// Whether it covers nothing, and is not carried.
    pub fn is_solid(&self) -> bool {
        !self.is_covering && self.body.carried_to.is_none()
    }

    /// Of the fade, the padlock and the shrinking.
    fn targets(&self) -> [f32; 3] {
        let (is_standing, is_revealed) = (self.body.carried_to.is_none(), !self.is_revealing());
        let scale = if self.is_shrunk_away && is_standing { SHRUNK_AWAY_SCALE } else { self.placement.scale };
        [
            (self.is_covering && is_standing && is_revealed).into(),
            (self.is_locked && is_revealed).into(),
            1.0 - scale,
        ]
    }

    /// Skips the animations of the fade, the padlock and the placement.
    pub fn settle(&mut self) {
        [self.fade, self.padlock, self.shrink] = self.targets().map(Spring::at_rest);
        self.aside = Spring2d::at_rest(self.placement.offset_tiles);
    }

    /// Advances one step. Returns whether the piece has just landed.
    pub fn step(&mut self, liveliness: Liveliness) -> bool {
        self.reveal_left_seconds = (self.reveal_left_seconds - STEP_SECONDS).max(0.0);
        let [fade, padlock, shrink] = self.targets();
        self.fade.step(fade, FADE);
        self.padlock.step(padlock, liveliness.tuned(PADLOCK));
        // The placement is that of the merge's result, which is not drawn yet.
        let is_merging = self.pending_merge.is_some();
        self.shrink.step(if is_merging { 0.0 } else { shrink }, SHUFFLE);
        self.aside.step(if is_merging { Vec2::ZERO } else { self.placement.offset_tiles }, SHUFFLE);
        let lean = (self.body.velocity() * -LEAN_PER_SPEED).clamp_length_max(MAX_LEAN_TILES);
        self.lean.step(lean * liveliness.wobble(), liveliness.tuned(SWAY));
        self.body.step(liveliness).is_some()
    }

    pub fn is_asleep(&self) -> bool {
        let [fade, padlock, shrink] = self.targets();
        self.body.is_asleep()
            && !self.is_revealing()
            && self.shrink.rests_at(shrink)
            && self.aside.rests_at(self.placement.offset_tiles)
            && self.fade.rests_at(fade)
            && self.padlock.rests_at(padlock)
            && self.lean.rests_at(Vec2::ZERO)
    }

    /// The piece once its springs have settled, with its merge made.
    pub fn standing(&self) -> RestingItem {
        let item = self.item();
        let body = if self.body.carried_to.is_some() { self.body } else { Body::standing(middle(item)) };
        let mut settled = Self { level: item.level, body, ..*self };
        settled.settle();
        RestingItem {
            item,
            pose: settled.pose(1.0),
            is_revealing: self.is_revealing(),
            is_shrunk_away: self.is_shrunk_away,
        }
    }

    pub fn pose(&self, blend: f32) -> ItemPose {
        let BodyPose { at, lift_cells, scale, squash } = self.body.pose(blend);
        // A large building swells and squashes by no more tiles than a small one.
        let squash_divisor = self.size().sqrt();
        let scale = scale.min(1.0 + (scale - 1.0) / self.size()).max(scale.min(1.0));
        let to_go_tiles = (at - self.body.home).abs().max_element();
        let scale =
            scale * self.shrink_from_tiles.map_or(1.0, |from| (to_go_tiles / from.max(0.01)).min(1.0));
        ItemPose {
            lift_tiles: lift_cells,
            scale: scale * (1.0 - self.shrink.at(blend)),
            badge_scale: scale.min(1.0),
            nearer_tiles: LAYER_NEARER_TILES * self.layer as f32 * f32::from(self.is_covering)
                - FADED_FURTHER_TILES * self.fade.at(blend),
            squash: squash / squash_divisor,
            lean: self.lean.at(blend),
            opacity: 1.0.lerp(COVERING_OPACITY, self.fade.at(blend)),
            flash: self.body.flash(),
            tint: linear_rgb(RED).extend(0.6 * self.body.refusal_tint()),
            lock: self.padlock.at(blend).max(0.0),
            is_on_top: self.body.carried_to.is_some(),
            ..ItemPose::standing(self.level, at + self.aside.at(blend) - self.size() / 2.0)
        }
    }
}
