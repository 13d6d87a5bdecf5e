//! What a popped cell becomes: droplets that fly, splat on the glass or the floor, slide and fade.

use glam::{FloatExt, Vec2, Vec3};

use crate::games::jelly::rules::{COLS, Gummy};
use crate::math::smoothstep;
use crate::physics::{Particle, Particles, STEP_SECONDS};

/// Four rows at ten droplets a cell, and room for the tail of the clear before.
pub const MAX_DROPLETS: usize = 512;
/// The inside of the case's front pane.
pub const GLASS_Z: f32 = 0.7;

const GRAVITY_CELLS_PER_S2: f32 = 46.0;
const AIR_DRAG_PER_SECOND: f32 = 1.5;
/// Sparkles are light: they drift where droplets fall.
const SPARKLE_GRAVITY_SHARE: f32 = 0.16;
const SPARKLE_DRAG_PER_SECOND: f32 = 4.0;
const WALL_BOUNCE: f32 = 0.35;
const SHARE_THAT_HITS_GLASS: f32 = 0.34;
/// Big drops run down the glass, and small ones cling.
const SLIDE_ACCELERATION_PER_RADIUS: f32 = 42.0;
const SPLAT_SECONDS: f32 = 0.07;
const FADE_SECONDS: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Flying,
    Sparkling,
    /// Stuck to the glass. `hit_y` is the height at which it hit, where its trail starts.
    OnGlass {
        hit_y: f32,
    },
    OnFloor,
}

#[derive(Clone, Copy)]
pub struct Liquid {
    pub gummy: Gummy,
    pub state: State,
    seconds_in_state: f32,
}

pub type Droplet = Particle<Liquid>;
pub type Droplets = Particles<Liquid, MAX_DROPLETS>;

impl Droplet {
    /// How far the droplet has flattened on what it hit, from 0 to 1.
    pub fn splat(&self) -> f32 {
        smoothstep(-SPLAT_SECONDS, SPLAT_SECONDS, self.kind.seconds_in_state) * 2.0 - 1.0
    }

    /// How much of the droplet is left: 1, falling to 0 at the end of its life.
    pub fn presence(&self) -> f32 {
        smoothstep(0.0, FADE_SECONDS, self.seconds_left)
    }

    pub(super) fn flow(&mut self) {
        self.kind.seconds_in_state += STEP_SECONDS;
        let (gravity, drag) = match self.kind.state {
            State::Flying => (GRAVITY_CELLS_PER_S2, AIR_DRAG_PER_SECOND),
            State::Sparkling => (GRAVITY_CELLS_PER_S2 * SPARKLE_GRAVITY_SHARE, SPARKLE_DRAG_PER_SECOND),
            State::OnGlass { .. } => (self.radius_cells * SLIDE_ACCELERATION_PER_RADIUS, 0.0),
            State::OnFloor => return,
        };
        self.fly(Vec3::Y * gravity + self.velocity * drag);

        let inside = Vec3::new(
            self.position.x.clamp(self.radius_cells, COLS as f32 - self.radius_cells),
            self.position.y.max(if self.kind.state == State::Flying { 0.0 } else { self.radius_cells }),
            self.position.z.min(GLASS_Z),
        );
        if inside.x != self.position.x {
            self.velocity.x *= -WALL_BOUNCE;
        }
        self.position = inside;
        if self.kind.state == State::Flying && (inside.y == 0.0 || inside.z == GLASS_Z) {
            self.kind.state =
                if inside.y == 0.0 { State::OnFloor } else { State::OnGlass { hit_y: inside.y } };
            (self.velocity, self.kind.seconds_in_state) = (Vec3::ZERO, 0.0);
        }
    }
}

impl Droplets {
    /// Bursts one cell into 6 to 10 droplets. `power` is 1 for an ordinary pop.
    pub fn burst(&mut self, centre: Vec2, gummy: Gummy, power: f32, sparkling: bool) {
        let count = (6 + self.random.below(5)) as f32 * self.share;
        for _ in 0..count.ceil() as u32 {
            self.fling(centre, gummy, power, sparkling);
        }
    }

    /// Throws one droplet out of the cell at `centre`.
    pub fn fling(&mut self, centre: Vec2, gummy: Gummy, power: f32, sparkling: bool) {
        let random = &mut self.random;
        let away = Vec2::new(random.spread(1.0), random.spread(1.0));
        // Mostly small, with a few fat ones, which fly less far.
        let size = random.between(0.0, 1.0).powi(3);
        let speed = power * 1.15.lerp(0.7, size);
        let to_glass = random.between(0.0, 1.0) < SHARE_THAT_HITS_GLASS;
        let forward = if to_glass { random.between(0.9, 3.4) } else { random.between(-0.5, 0.35) };
        let position = (centre + away * 0.36).extend(random.between(0.25, 0.45));
        let state = if sparkling { State::Sparkling } else { State::Flying };
        let droplet = Droplet {
            kind: Liquid { gummy, state, seconds_in_state: 0.0 },
            velocity: ((away * Vec2::new(7.5, 9.5) + Vec2::Y * 8.0) * speed).extend(forward),
            radius_cells: 0.07.lerp(0.34, size),
            seed: random.between(0.0, 1.0),
            position,
            previous: position,
            seconds_left: random.between(0.6, 0.85) + if to_glass { 0.3 * size + 0.1 } else { 0.0 },
        };
        if self.room() > 0 {
            self.alive.push(droplet);
        }
    }

    /// Perhaps starts a drip down the glass from the cell at `centre`. `chance` is for this one step.
    pub fn maybe_drip(&mut self, chance: f32, gummy: Gummy, centre: impl Fn() -> Vec2) {
        if self.random.between(0.0, 1.0) >= chance * self.share || self.room() == 0 {
            return;
        }
        let position = centre().extend(GLASS_Z);
        self.alive.push(Droplet {
            kind: Liquid { gummy, state: State::OnGlass { hit_y: position.y }, seconds_in_state: 0.0 },
            velocity: Vec3::ZERO,
            radius_cells: self.random.between(0.1, 0.2),
            seed: self.random.between(0.0, 1.0),
            position,
            previous: position,
            seconds_left: self.random.between(1.0, 1.7),
        });
    }
}
