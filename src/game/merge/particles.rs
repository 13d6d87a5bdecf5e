//! Particles, and the numbers that float up from earnings. `z` is up, and lengths are in cells.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use glam::{Vec2, Vec3};

use crate::math::smoothstep;
use crate::physics::STEP_SECONDS;
use crate::random::Random;

const GAIN_SECONDS: f32 = 1.1;
const GAIN_RISE_CELLS: f32 = 0.45;
/// The share of its life over which a particle shrinks away.
const FADE_SHARE: f32 = 0.35;

/// How a handful of particles flies. Speeds are the greatest, in cells per second.
pub struct Spray {
    pub outward_speed: f32,
    pub upward_speed: f32,
    pub gravity: f32,
    /// The share of its speed that the air takes each second.
    pub drag: f32,
    pub seconds: f32,
    /// Colours as `0xRRGGBB`, taken in turn.
    pub colours: &'static [u32],
}

pub const SPARKLE: Spray = Spray {
    outward_speed: 2.6,
    upward_speed: 2.6,
    gravity: 1.5,
    drag: 3.5,
    seconds: 0.75,
    colours: &[0xffffff, 0xffe08a],
};

pub const CONFETTI: Spray = Spray {
    outward_speed: 3.4,
    upward_speed: 7.5,
    gravity: 3.2,
    drag: 2.6,
    seconds: 3.0,
    colours: &[0xffd24a, 0xff5a7a, 0x5cc8ff, 0x6df09a, 0xffffff],
};

#[derive(Clone, Copy)]
struct Particle {
    at: Vec3,
    velocity: Vec3,
    spray: &'static Spray,
    age_seconds: f32,
    life_seconds: f32,
    rgb: Vec3,
}

/// A particle at the moment of drawing.
pub struct ParticlePose {
    pub at: Vec2,
    pub height_cells: f32,
    pub scale: f32,
    pub spin_radians: f32,
    pub rgb: Vec3,
}

pub struct SprayPool<const CAPACITY: usize> {
    all: ArrayVec<Particle, CAPACITY>,
    random: Random,
}

impl<const CAPACITY: usize> Default for SprayPool<CAPACITY> {
    fn default() -> Self {
        Self { all: ArrayVec::new(), random: Random::new(0) }
    }
}

impl<const CAPACITY: usize> SprayPool<CAPACITY> {
    /// Emits `count` particles from a ring of this radius about `centre`.
    pub fn throw(&mut self, spray: &'static Spray, count: f32, centre: Vec3, radius: f32) {
        for index in 0..(count.ceil() as usize).min(self.all.remaining_capacity()) {
            let outward = Vec2::from_angle(TAU * (index as f32 + self.random.spread(0.4)) / count.ceil());
            let [speed, rise, life] = [0.45, 0.6, 0.75].map(|least| self.random.between(least, 1.0));
            self.all.push(Particle {
                at: centre + (outward * radius).extend(0.0),
                velocity: (outward * speed * spray.outward_speed).extend(rise * spray.upward_speed),
                spray,
                age_seconds: 0.0,
                life_seconds: life * spray.seconds,
                rgb: crate::math::linear_rgb(spray.colours[index % spray.colours.len()]),
            });
        }
    }

    pub fn step(&mut self) {
        const BOUNCE: Vec3 = Vec3::new(0.6, 0.6, -0.45);
        const FLOOR_CELLS: f32 = 0.06;
        self.all.retain(|Particle { at, velocity, spray, age_seconds, life_seconds, .. }| {
            *velocity -= (*velocity * spray.drag + Vec3::Z * spray.gravity) * STEP_SECONDS;
            *at += *velocity * STEP_SECONDS;
            if at.z < FLOOR_CELLS && velocity.z < 0.0 {
                *velocity *= BOUNCE;
            }
            *age_seconds += STEP_SECONDS;
            age_seconds < life_seconds
        });
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn poses(&self, blend: f32) -> impl Iterator<Item = ParticlePose> {
        let back_seconds = (1.0 - blend) * STEP_SECONDS;
        self.all.iter().map(move |particle| {
            let (at, age) =
                (particle.at - particle.velocity * back_seconds, particle.age_seconds - back_seconds);
            let fade = smoothstep(1.0, 1.0 - FADE_SHARE, age / particle.life_seconds);
            ParticlePose {
                at: at.truncate(),
                height_cells: at.z,
                scale: smoothstep(0.0, 0.05, age) * fade,
                // The random lifetime doubles as a seed, so that no two particles spin together.
                spin_radians: (age + 3.0) * 14.0 * particle.life_seconds,
                rgb: particle.rgb,
            }
        })
    }
}

/// Each label's place, money and age in seconds.
pub type Gains = ArrayVec<(Vec3, u64, f32), 32>;

/// The sparks over a board, and the floating "+20" labels over whatever has just earned money.
#[derive(Default)]
pub struct SparksAndGains {
    pub sparks: SprayPool<128>,
    gains: Gains,
}

impl SparksAndGains {
    pub fn add_gain(&mut self, at: Vec3, money: u64) {
        let _ = self.gains.try_push((at, money, 0.0));
    }

    pub fn step(&mut self) {
        self.sparks.step();
        self.gains.retain(|(_, _, age_seconds)| {
            *age_seconds += STEP_SECONDS;
            *age_seconds < GAIN_SECONDS
        });
    }

    pub fn is_empty(&self) -> bool {
        self.sparks.is_empty() && self.gains.is_empty()
    }

    /// A copy of the labels, to tell whether they have come round to an earlier state.
    pub fn gains_snapshot(&self) -> Gains {
        self.gains.clone()
    }

    /// Each label's place, money and opacity.
    pub fn gains(&self, blend: f32) -> impl Iterator<Item = (Vec3, u64, f32)> {
        self.gains.iter().map(move |&(at, money, age_seconds)| {
            let progress = (age_seconds - (1.0 - blend) * STEP_SECONDS) / GAIN_SECONDS;
            let rise = GAIN_RISE_CELLS * progress * (2.0 - progress);
            (at + Vec3::Z * rise, money, smoothstep(0.0, 0.06, progress) * smoothstep(1.0, 0.7, progress))
        })
    }
}
