//! One car: a body that can be carried, on a suspension of its own.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::game::merge::{Body, BodyPose, Liveliness, RED};
use crate::games::cars::scene::CarPose;
use crate::math::linear_rgb;
use crate::physics::{Spring, Tuning};

const SUSPENSION: Tuning = Tuning::new(3.3, 0.22);
const ROCK: Tuning = Tuning::new(2.6, 0.24);
const SPIN: Tuning = Tuning::new(1.25, 0.86);
const SPOTLIGHT: Tuning = Tuning::new(2.8, 0.7);
const SPOTLIGHT_STEPS: u32 = 108;
const SPOTLIGHT_LIFT_CELLS: f32 = 0.3;
const SPOTLIGHT_GROWTH: f32 = 0.75;
const SAG_PER_SPEED: f32 = 0.006;
const ROCK_PER_SPEED: f32 = 0.018;
/// A carried car leans back from the way that it is going.
const LEAN_PER_SPEED: f32 = 0.022;
const MAX_LEAN_RADIANS: f32 = 0.14;

/// A merge that the rules have made, whose second car is still on its way.
#[derive(Clone, Copy)]
pub struct PendingMerge {
    pub level: u8,
    pub coins: u64,
    pub is_new: bool,
    pub is_limited: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Car {
    /// The level that is drawn. It lags the rules while a merge is pending.
    pub level: u8,
    pub is_limited: bool,
    pub body: Body,
    pub pending_merge: Option<PendingMerge>,
    sag: Spring,
    pitch: Spring,
    roll: Spring,
    yaw: Spring,
    /// How far a newly discovered car is lifted and enlarged, from 0 to 1.
    spotlight: Spring,
    spotlight_steps: u32,
}

impl Car {
    pub fn new(level: u8, body: Body) -> Self {
        Self { level, body, ..Self::default() }
    }

    pub fn twirl(&mut self, liveliness: Liveliness) {
        self.yaw.shift(if liveliness.reduced_motion { 0.0 } else { -TAU });
    }

    pub fn reveal(&mut self, liveliness: Liveliness) {
        self.twirl(liveliness);
        self.spotlight_steps = if liveliness.reduced_motion { 0 } else { SPOTLIGHT_STEPS };
    }

    pub fn step(&mut self, liveliness: Liveliness) {
        if let Some(speed) = self.body.step(liveliness).map(|speed| speed * liveliness.wobble()) {
            self.sag.kick(speed * SAG_PER_SPEED, SUSPENSION);
            self.pitch.kick(speed * ROCK_PER_SPEED, ROCK);
            self.roll.kick(-0.6 * speed * ROCK_PER_SPEED, SUSPENSION);
        }
        let lean =
            (self.body.velocity() * -LEAN_PER_SPEED).clamp_length_max(MAX_LEAN_RADIANS) * liveliness.wobble();
        self.sag.step(0.0, liveliness.tuned(SUSPENSION));
        self.pitch.step(lean.x, liveliness.tuned(ROCK));
        self.roll.step(lean.y, liveliness.tuned(SUSPENSION));
        self.yaw.step(0.0, SPIN);
        self.spotlight_steps =
            self.spotlight_steps.saturating_sub(1) * u32::from(self.body.carried_to.is_none());
        self.spotlight.step((self.spotlight_steps > 0).into(), SPOTLIGHT);
    }

    pub fn spotlight(&self, blend: f32) -> f32 {
        self.spotlight.at(blend).max(0.0)
    }

    pub fn is_asleep(&self) -> bool {
        let springs = [self.sag, self.pitch, self.roll, self.yaw, self.spotlight];
        self.body.is_asleep() && springs.iter().all(|spring| spring.rests_at(0.0))
    }

    pub fn pose(&self, blend: f32) -> CarPose {
        let BodyPose { at, lift_cells, scale, squash } = self.body.pose(blend);
        let spotlight = self.spotlight(blend);
        CarPose {
            lift_cells: lift_cells + SPOTLIGHT_LIFT_CELLS * spotlight,
            scale: scale * (1.0 + SPOTLIGHT_GROWTH * spotlight),
            has_badge: spotlight < 0.3 && self.body.carried_to.is_none(),
            is_limited: self.is_limited,
            squash,
            yaw_radians: self.yaw.at(blend),
            pitch_radians: self.pitch.at(blend),
            roll_radians: self.roll.at(blend),
            sag_cells: self.sag.at(blend),
            flash: self.body.flash(),
            tint: linear_rgb(RED).extend(0.7 * self.body.refusal_tint()),
            ..CarPose::parked(self.level, at)
        }
    }

    /// The car's pose on a turntable at `at`, with no badge.
    pub fn pose_on_show(&self, blend: f32, at: Vec2, scale: f32) -> CarPose {
        let pose = self.pose(blend);
        let (scale, lift_cells) = (pose.scale * scale, pose.lift_cells * scale);
        CarPose { at, scale, lift_cells, has_badge: false, ..pose }
    }
}
