//! The springs of a piece that can be dragged: it lifts, follows the pointer, falls home and shakes.

use glam::Vec2;

use crate::game::hook::Springs;
use crate::physics::{STEP_SECONDS, Spring, Spring2d, Tuning};

const FOLLOW: Tuning = Tuning::new(7.0, 0.8);
const HOMING: Tuning = Tuning::new(3.6, 0.78);
const LIFT: Tuning = Tuning::new(5.0, 0.6);
const GROW: Tuning = Tuning::new(3.8, 0.42);
const SHRINK: Tuning = Tuning::new(5.0, 1.0);
const SQUASH: Tuning = Tuning::new(4.2, 0.3);
const SHAKE: Tuning = Tuning::new(7.0, 0.16);
const GRAVITY: f32 = 26.0;
const CARRIED_CELLS: f32 = 0.34;
const CARRIED_SCALE: f32 = 1.12;
/// Further from home than this, a body stays lifted, to clear whatever it passes over.
const FLYING_FROM_CELLS: f32 = 0.3;
const SQUASH_PER_SPEED: f32 = 0.028;
const SHAKE_CELLS: f32 = 0.1;
const REMINDER_HOP_CELLS: f32 = 0.2;
const REMINDER_STRETCH: f32 = 0.1;
/// A body that is carried off hangs for a moment, so that it is seen to be chosen, and shrinks from the second.
const CARRY_OFF_SECONDS: (f32, f32) = (0.2, 0.75);
const FLASH_SECONDS: f32 = 0.28;
const REFUSAL_TINT_SECONDS: f32 = 0.55;

/// The settings that scale every body's wobble.
#[derive(Clone, Copy)]
pub struct Liveliness {
    pub reduced_motion: bool,
    /// Adds damping, since a demo must come to exact rest before it loops.
    pub is_settling: bool,
    /// The share of the wobble that the player has turned off.
    pub stillness: f32,
    /// The share of particles that the quality level allows.
    pub particle_share: f32,
}

impl Default for Liveliness {
    fn default() -> Self {
        Self { reduced_motion: false, is_settling: false, stillness: 0.0, particle_share: 1.0 }
    }
}

impl Liveliness {
    pub fn tuned(self, tuning: Tuning) -> Tuning {
        tuning.calmed(self.stillness.max((self.reduced_motion || self.is_settling).into()))
    }

    /// The multiplier for wobbles, from 0 to 1.
    pub fn wobble(self) -> f32 {
        self.effect_scale() * (1.0 - self.stillness)
    }

    /// The multiplier for hops and confetti, from 0 to 1.
    pub fn effect_scale(self) -> f32 {
        if self.reduced_motion { 0.2 } else { 1.0 }
    }

    /// The multiplier for particle counts during play, from 0 to 1.
    pub fn particle_scale(self) -> f32 {
        self.particle_share * self.effect_scale()
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Body {
    pub home: Vec2,
    /// The point that the body is being dragged to, while it is held.
    pub carried_to: Option<Vec2>,
    /// The white flash of a merge and the red tint of a refusal. Each fades from 1 to 0.
    flash: f32,
    refusal_tint: f32,
    is_leaving: bool,
    /// The pull on a body that is being carried off, and for how many seconds it has been.
    carried_off: Option<(Vec2, f32)>,
    /// The time until it meets the body that it merges with, or the bin. Infinite when none is expected.
    until_contact_seconds: f32,
    place: Spring2d,
    lift: Spring,
    scale: Spring,
    squash: Spring,
    shake: Spring,
}

/// A body at the moment of drawing.
pub struct BodyPose {
    pub at: Vec2,
    pub lift_cells: f32,
    pub scale: f32,
    pub squash: f32,
}

/// The scale across and up of a squashed body, which keeps its volume.
pub fn squashed(squash: f32, flattest: f32) -> Vec2 {
    let height = (1.0 - squash).max(flattest);
    Vec2::new(height.sqrt().recip(), height)
}

impl Body {
    pub fn standing(home: Vec2) -> Self {
        let (place, scale) = (Spring2d::at_rest(home), Spring::at_rest(1.0));
        Self { home, place, scale, until_contact_seconds: f32::INFINITY, ..Self::default() }
    }

    /// A new body, which grows from nothing as it falls from this height.
    pub fn arriving(home: Vec2, height_cells: f32) -> Self {
        Self { lift: Spring::at_rest(height_cells), scale: Spring::at_rest(0.0), ..Self::standing(home) }
    }

    /// Starts the merge animation: the body flattens, flashes white and jumps to `hop_cells`.
    pub fn pop(&mut self, hop_cells: f32, liveliness: Liveliness) {
        (self.squash, self.scale) = (Spring::at_rest(0.42 * liveliness.wobble()), Spring::at_rest(0.85));
        self.lift.velocity = (2.0 * GRAVITY * hop_cells * liveliness.effect_scale()).sqrt();
        (self.flash, self.until_contact_seconds) = (1.0, f32::INFINITY);
    }

    /// Asks to be noticed, unless it is being carried.
    pub fn hop(&mut self, liveliness: Liveliness) {
        if self.carried_to.is_none() {
            self.lift.velocity = (2.0 * GRAVITY * REMINDER_HOP_CELLS * liveliness.effect_scale()).sqrt();
            self.squeeze(-REMINDER_STRETCH, liveliness);
        }
    }

    pub fn refuse(&mut self, liveliness: Liveliness) {
        self.shake.kick(SHAKE_CELLS * liveliness.wobble(), SHAKE);
        self.refusal_tint = 1.0;
    }

    pub fn squeeze(&mut self, by: f32, liveliness: Liveliness) {
        self.squash.kick(by * liveliness.wobble(), SQUASH);
    }

    /// Starts shrinking the body away where it is.
    pub fn leave(&mut self) {
        (self.is_leaving, self.carried_to) = (true, None);
    }

    /// Lifts the body and carries it off, faster and faster, until it shrinks away. `pull` is in cells a second
    /// squared.
    pub fn carry_off(&mut self, pull: Vec2) {
        (self.carried_off, self.flash) = (Some((pull, 0.0)), 1.0);
        (self.carried_to, self.until_contact_seconds) = (Some(self.home), f32::INFINITY);
    }

    /// Whether a body that the rules no longer have has been swallowed, or has shrunk to nothing.
    pub fn is_gone(&self) -> bool {
        self.is_contact_due() || (self.is_leaving && self.scale.value < 0.03)
    }

    /// Starts the countdown to a merge. When it ends, the dropped body is gone and its target pops.
    pub fn expect_contact(&mut self, in_seconds: f32) {
        self.until_contact_seconds = in_seconds;
    }

    pub fn is_contact_due(&self) -> bool {
        self.until_contact_seconds <= 0.0
    }

    /// Lets go of the body and gives it a home. Returns the seconds that it needs to be nearly there.
    pub fn release(&mut self, home: Vec2) -> f32 {
        (self.carried_to, self.home) = (None, home);
        (0.05 + 0.16 * self.place.at(1.0).distance(home)).min(0.2)
    }

    /// The strength of the merge flash. It stays under 1, so that the shape still shows.
    pub fn flash(&self) -> f32 {
        0.8 * self.flash * self.flash
    }

    pub fn refusal_tint(&self) -> f32 {
        self.refusal_tint
    }

    pub fn velocity(&self) -> Vec2 {
        self.place.velocity()
    }

    /// Advances one step. Returns the landing speed if the body has just landed.
    pub fn step(&mut self, liveliness: Liveliness) -> Option<f32> {
        if let Some((pull, seconds)) = &mut self.carried_off {
            *seconds += STEP_SECONDS;
            let pulled_seconds = (*seconds - CARRY_OFF_SECONDS.0).max(0.0);
            self.carried_to = Some(self.home + *pull * pulled_seconds * pulled_seconds / 2.0);
            self.is_leaving = *seconds > CARRY_OFF_SECONDS.1;
        }
        let is_carried = self.carried_to.is_some();
        self.place.step(self.carried_to.unwrap_or(self.home), if is_carried { FOLLOW } else { HOMING });
        match self.is_leaving {
            true => self.scale.step(0.0, SHRINK),
            false => self.scale.step(if is_carried { CARRIED_SCALE } else { 1.0 }, liveliness.tuned(GROW)),
        }
        self.squash.step(0.0, liveliness.tuned(SQUASH));
        self.shake.step(0.0, SHAKE);
        self.until_contact_seconds -= STEP_SECONDS;
        self.flash = (self.flash - STEP_SECONDS / FLASH_SECONDS).max(0.0);
        self.refusal_tint = (self.refusal_tint - STEP_SECONDS / REFUSAL_TINT_SECONDS).max(0.0);
        if is_carried || self.place.at(1.0).distance(self.home) > FLYING_FROM_CELLS {
            self.lift.step(CARRIED_CELLS, LIFT);
            return None;
        }
        self.lift.fall(GRAVITY).inspect(|speed| self.squeeze(speed * SQUASH_PER_SPEED, liveliness))
    }

    pub fn pose(&self, blend: f32) -> BodyPose {
        BodyPose {
            at: self.place.at(blend) + Vec2::X * self.shake.at(blend),
            lift_cells: self.lift.at(blend),
            scale: self.scale.at(blend).max(0.0),
            squash: self.squash.at(blend),
        }
    }

    pub fn is_asleep(&self) -> bool {
        let standing = Self::standing(self.home);
        let hovering = |at| Self {
            carried_to: Some(at),
            place: Spring2d::at_rest(at),
            lift: Spring::at_rest(CARRIED_CELLS),
            scale: Spring::at_rest(CARRIED_SCALE),
            ..standing
        };
        *self == self.carried_to.map_or(standing, hovering)
    }

    /// What the test hook says of a board with these bodies.
    pub fn springs<'a>(bodies: impl Iterator<Item = &'a Self>, are_asleep: bool) -> Springs {
        let wobbles = bodies.map(|body| body.squash.value.abs().max(body.shake.value.abs()));
        Springs { max_wobble_cells: wobbles.fold(0.0, f32::max), are_asleep }
    }
}
