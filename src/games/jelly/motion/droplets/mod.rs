//! What a popped cell becomes: two lumps that pull apart on a string and throw off drops. Those fly, splat on
//! the glass, hang, run down it, and pool on the floor.

mod burst;
mod shape;
#[cfg(test)]
mod tests;

use glam::{FloatExt, Vec2, Vec3};

use crate::games::jelly::rules::{COLS, Gummy, Kind};
use crate::physics::{Particle, Particles, STEP_SECONDS};

/// Four rows at ten droplets a cell, and room for the tail of the clear before.
pub const MAX_DROPLETS: usize = 512;
/// The inside of the case's front pane.
pub const GLASS_Z: f32 = 0.7;

const GRAVITY_CELLS_PER_S2: f32 = 40.0;
const AIR_DRAG_PER_SECOND: f32 = 1.5;
/// Sparkles are light: they drift where droplets fall.
const SPARKLE_GRAVITY_SHARE: f32 = 0.2;
const SPARKLE_DRAG_PER_SECOND: f32 = 4.0;
const WALL_BOUNCE: f32 = 0.35;
/// Big drops run down the glass, and small ones cling.
const RUN_ACCELERATION_PER_RADIUS: f32 = 260.0;
const CLINGING_RADIUS_CELLS: f32 = 0.08;
const GLASS_DRAG_PER_SECOND: f32 = 4.0;
/// How long a drop hangs before it runs: the least and the most.
const HANG_SECONDS: (f32, f32) = (0.05, 0.18);
/// A trail dries from its top once it is this long.
const LONGEST_TRAIL_CELLS: f32 = 1.7;
/// A long red one would look like blood.
const LONGEST_RED_TRAIL_CELLS: f32 = 0.55;
const DRAIN_PER_SECOND: f32 = 9.0;
/// A flying drop's tail is as long as the way it goes in this time.
const TAIL_SECONDS: f32 = 0.035;
/// How fast a string that has snapped springs back into its drop.
const RECOIL_PER_SECOND: f32 = 22.0;
/// A lump that reaches the floor lies there at least this long.
const LEAST_POOL_SECONDS: f32 = 0.5;
const WIPE_SECONDS: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Flying,
    Sparkling,
    OnGlass,
    OnFloor,
}

/// The string that joins a droplet to the lump that it is leaving. Both feel the same gravity and drag, so
/// the string's far end can be followed without the lump.
#[derive(Clone, Copy)]
struct Strand {
    /// The lump's velocity less the droplet's.
    parting: Vec2,
    snaps_at_cells: f32,
}

#[derive(Clone, Copy)]
pub struct Liquid {
    pub gummy: Gummy,
    pub state: State,
    seconds_in_state: f32,
    age_seconds: f32,
    /// From the droplet to the end of its string, tail or trail, at the last step and at this one.
    tail_cells: [Vec2; 2],
    strand: Option<Strand>,
    /// How much larger its radius is at first, while it holds the drops that it will throw off.
    shed_cells: f32,
    /// From 0 to 1 as it is wiped from in front of the falling piece.
    wiped: f32,
}

impl Liquid {
    fn new(gummy: Gummy, state: State) -> Self {
        let (tail_cells, strand) = ([Vec2::ZERO; 2], None);
        Self {
            gummy,
            state,
            seconds_in_state: 0.0,
            age_seconds: 0.0,
            tail_cells,
            strand,
            shed_cells: 0.0,
            wiped: 0.0,
        }
    }
}

pub type Droplet = Particle<Liquid>;
pub type Droplets = Particles<Liquid, MAX_DROPLETS>;

impl Droplet {
    pub fn is_lump(&self) -> bool {
        self.kind.shed_cells > 0.0
    }

    pub(super) fn flow(&mut self) {
        self.kind.seconds_in_state += STEP_SECONDS;
        self.kind.age_seconds += STEP_SECONDS;
        self.kind.tail_cells[0] = self.kind.tail_cells[1];
        if self.kind.wiped > 0.0 {
            self.kind.wiped += STEP_SECONDS / WIPE_SECONDS;
            self.seconds_left *= f32::from(self.kind.wiped < 1.0);
        }
        match self.kind.state {
            State::Flying => {
                self.fall(GRAVITY_CELLS_PER_S2, AIR_DRAG_PER_SECOND);
                self.pull_tail();
                if self.position.y == 0.0 {
                    self.stick(State::OnFloor);
                } else if self.position.z == GLASS_Z {
                    self.stick(State::OnGlass);
                }
            }
            State::Sparkling => {
                self.fall(GRAVITY_CELLS_PER_S2 * SPARKLE_GRAVITY_SHARE, SPARKLE_DRAG_PER_SECOND)
            }
            State::OnGlass => self.run_down(),
            State::OnFloor => self.kind.tail_cells[1] *= 1.0 - DRAIN_PER_SECOND * STEP_SECONDS,
        }
    }

    fn fall(&mut self, gravity_cells_per_s2: f32, drag_per_second: f32) {
        self.fly(Vec3::Y * gravity_cells_per_s2 + self.velocity * drag_per_second);
        let x = self.position.x.clamp(self.radius_cells, COLS as f32 - self.radius_cells);
        if x != self.position.x {
            self.velocity.x *= -WALL_BOUNCE;
            self.kind.strand = None;
        }
        self.position = Vec3::new(x, self.position.y.max(0.0), self.position.z.min(GLASS_Z));
    }

    fn pull_tail(&mut self) {
        let Liquid { tail_cells: [_, tail], strand, .. } = &mut self.kind;
        match strand {
            Some(Strand { parting, .. }) => {
                *parting *= 1.0 - AIR_DRAG_PER_SECOND * STEP_SECONDS;
                *tail += *parting * STEP_SECONDS;
            }
            None => {
                *tail = tail.lerp(-self.velocity.truncate() * TAIL_SECONDS, RECOIL_PER_SECOND * STEP_SECONDS)
            }
        }
        strand.take_if(|strand| tail.length() >= strand.snaps_at_cells);
    }

    fn stick(&mut self, state: State) {
        self.velocity = Vec3::ZERO;
        if state == State::OnFloor && self.is_lump() {
            self.seconds_left = self.seconds_left.max(LEAST_POOL_SECONDS);
        }
        self.kind =
            Liquid { state, seconds_in_state: 0.0, tail_cells: [Vec2::ZERO; 2], strand: None, ..self.kind };
    }

    fn run_down(&mut self) {
        if self.kind.seconds_in_state < HANG_SECONDS.0.lerp(HANG_SECONDS.1, self.seed) {
            return;
        }
        let pull = (self.radius_cells - CLINGING_RADIUS_CELLS).max(0.0) * RUN_ACCELERATION_PER_RADIUS;
        self.fall(pull, GLASS_DRAG_PER_SECOND);
        let longest_cells =
            if self.kind.gummy.kind == Kind::Z { LONGEST_RED_TRAIL_CELLS } else { LONGEST_TRAIL_CELLS };
        let trail_cells = &mut self.kind.tail_cells[1].y;
        *trail_cells = (*trail_cells + self.previous.y - self.position.y).min(longest_cells);
        if self.position.y == 0.0 {
            // The trail stays, and drains into the pool.
            let tail_cells = self.kind.tail_cells;
            self.stick(State::OnFloor);
            self.kind.tail_cells = tail_cells;
        }
    }
}

impl Droplets {
    /// Shrinks away, within a few frames, all juice that touches this rectangle.
    pub fn wipe(&mut self, low: Vec2, high: Vec2) {
        for droplet in self.alive.iter_mut().filter(|droplet| droplet.kind.wiped == 0.0) {
            let head = droplet.position.truncate();
            let (end, radius) =
                (head + droplet.kind.tail_cells[1], droplet.radius_cells + droplet.kind.shed_cells);
            if (head.max(end) + radius).cmpgt(low).all() && (head.min(end) - radius).cmplt(high).all() {
                droplet.kind.wiped = f32::MIN_POSITIVE;
            }
        }
    }
}
