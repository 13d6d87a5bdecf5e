//! Tiles sliding, squashing, blobbing together and growing. It reads moves and never writes back.

mod celebration;
mod crumbs;
mod face;
mod lump;
#[cfg(test)]
mod tests;

use glam::{FloatExt, IVec2, Vec2};

use celebration::Celebration;
pub use crumbs::MAX_CRUMBS;
use crumbs::{Crumb, Crumbs};
pub use face::Face;
use lump::{Life, Partner};
pub use lump::{Lump, Pose};

use super::rules::{Board, Direction, MAX_CELLS, Move, Slide, Tile, WINNING_POWER};
use crate::math::smoothstep;
use crate::physics::{STEP_SECONDS, Tuning};

/// Room for a full board that is shrinking away while another grows in.
pub const MAX_LUMPS: usize = 3 * MAX_CELLS;
const REDUCED_SLIDE_SECONDS: f32 = 0.08;
const REDUCED_GROW: Tuning = Tuning::new(9.0, 0.95);
/// A slide's speed at its start, as a share of its mean. It ends at its fastest, with a bump.
const HEAD_START: f32 = 0.35;
const STRETCH_PER_SPEED: f32 = 0.011;
const MAX_STRETCH: f32 = 0.22;
/// The squash after a slide of one cell and of three, and of a lump that is run into.
const IMPACT_SQUASH: (f32, f32) = (0.15, 0.24);
const BUMPED_SQUASH: f32 = 0.1;
const NUDGE_SQUASH: f32 = 0.05;
/// The strength of a merge's pop, for the smallest merge and for a 2048.
const POP_SWELL: (f32, f32) = (0.09, 0.24);
const POP_JIGGLE: (f32, f32) = (0.11, 0.2);
const POP_CRUMBS: (f32, f32) = (6.0, 24.0);
const WIN_CRUMBS: f32 = 44.0;
const BURST_CRUMBS: f32 = 27.0;
/// How far from the middle a win's bursts are, as a share of the board's width.
const BURST_RADIUS_SHARE: f32 = 0.28;
const REGROW_DELAY_SECONDS: f32 = 0.1;
const REGROW_GAP_SECONDS: f32 = 0.022;

/// How a game's tiles move.
pub struct MotionStyle {
    pub slide_seconds: f32,
    pub grow: Tuning,
    /// Turns on squash, stretch, faces and a merge's crumbs. Without it, tiles are rigid and only pop and hop.
    pub is_clay: bool,
}

#[derive(Clone, Copy)]
struct Sliding {
    toward: Vec2,
    seconds: f32,
    elapsed_seconds: f32,
    is_undo: bool,
    wins: bool,
}

impl Sliding {
    fn time(&self, blend: f32) -> f32 {
        ((self.elapsed_seconds + (blend - 1.0) * STEP_SECONDS) / self.seconds).clamp(0.0, 1.0)
    }
}

/// The clay that joins two lumps as they merge.
#[derive(Clone, Copy)]
pub struct Neck {
    /// The unit direction from this lump to the other.
    pub axis: Vec2,
    pub gap_cells: f32,
    /// How far the neck has formed, from 0 to 1.
    pub join: f32,
    /// The tile that the merge makes, and how far their colour has blended to it, from 0 to 1.
    pub whole: Tile,
    pub wholeness: f32,
}

pub struct Motion {
    pub size: i32,
    pub crumbs: Crumbs,
    /// Multiplies the duration of slides, for a demo.
    pub slow_motion: f32,
    /// Stops blinks and damps springs, so that a demo ends at exact rest.
    pub calm: bool,
    style: &'static MotionStyle,
    lumps: Vec<Lump>,
    sliding: Option<Sliding>,
    celebration: Option<Celebration>,
    reduced: bool,
    wobble: f32,
    spawned: u32,
}

/// The centre of a cell in the scene, on a board of `size` cells a side that is centred on the origin.
pub fn cell_centre(at: IVec2, size: i32) -> Vec2 {
    (at.as_vec2() - (size - 1) as f32 / 2.0) * Vec2::new(1.0, -1.0)
}

/// A direction in the scene, where y points up.
fn in_scene(direction: Direction) -> Vec2 {
    (direction.step() * IVec2::new(1, -1)).as_vec2()
}

impl Motion {
    pub fn new(style: &'static MotionStyle, board: &Board) -> Self {
        let mut motion = Self {
            size: board.size,
            crumbs: Crumbs::default(),
            slow_motion: 1.0,
            calm: false,
            style,
            lumps: Vec::with_capacity(MAX_LUMPS),
            sliding: None,
            celebration: None,
            reduced: false,
            wobble: 1.0,
            spawned: MAX_CELLS as u32,
        };
        motion.show(board);
        motion
    }

    pub fn adapt(&mut self, reduced_motion: bool, wobble: f32, particle_share: f32) {
        (self.reduced, self.wobble, self.crumbs.share) = (reduced_motion, wobble, particle_share);
    }

    fn is_squishy(&self) -> bool {
        self.style.is_clay && !self.reduced
    }

    pub fn slide_seconds(&self) -> f32 {
        if self.reduced { REDUCED_SLIDE_SECONDS } else { self.style.slide_seconds * self.slow_motion }
    }

    fn lumps_of(board: &Board) -> impl Iterator<Item = Lump> {
        let size = board.size;
        let serial = move |at: IVec2| (at.y * size + at.x) as u32;
        board.tiles().map(move |(at, tile)| Lump::new(tile, cell_centre(at, size), serial(at)))
    }

    /// Shows a board at once, at rest.
    pub fn show(&mut self, board: &Board) {
        (self.sliding, self.celebration) = (None, None);
        self.lumps.clear();
        self.lumps.extend(Self::lumps_of(board));
    }

    /// Shows a board as a new motion would, without allocating.
    pub fn start_over(&mut self, board: &Board) {
        self.crumbs.reset();
        self.spawned = MAX_CELLS as u32;
        self.show(board);
    }

    /// Grows a board in an empty tray.
    pub fn grow_in(&mut self, board: &Board) {
        self.sliding = None;
        self.lumps.clear();
        self.regrow(board);
    }

    /// Shrinks what is there, and grows this board in its place.
    pub fn regrow(&mut self, board: &Board) {
        self.finish_slide();
        self.end_celebration();
        self.lumps.retain(|lump| lump.life == Life::Present);
        self.lumps.iter_mut().for_each(|lump| lump.life = Life::Leaving);
        let delays = (0u8..).map(|index| REGROW_DELAY_SECONDS + REGROW_GAP_SECONDS * f32::from(index));
        self.lumps
            .extend(Self::lumps_of(board).zip(delays).map(|(lump, seconds)| lump.sprouting_after(seconds)));
    }

    fn lump_at(&mut self, at: Vec2) -> Option<&mut Lump> {
        self.lumps.iter_mut().find(|lump| lump.life != Life::Leaving && lump.from == at)
    }

    fn start_slide(&mut self, toward: Vec2, is_undo: bool, wins: bool) {
        self.finish_slide();
        self.end_celebration();
        for lump in self.lumps.iter_mut().filter(|lump| lump.life != Life::Leaving) {
            lump.life = Life::Present;
        }
        self.sliding =
            Some(Sliding { toward, seconds: self.slide_seconds(), elapsed_seconds: 0.0, is_undo, wins });
    }

    pub fn slide(&mut self, made: &Move) {
        self.start_slide(in_scene(made.slide.direction), false, made.wins);
        let size = self.size;
        for movement in &made.slide.movements {
            let Some(lump) = self.lump_at(cell_centre(movement.from, size)) else { continue };
            lump.to = cell_centre(movement.to, size);
            lump.partner = movement.merge.map(|merge| Partner {
                from: cell_centre(merge.partner_from, size),
                to: lump.to,
                whole: Tile::Number(merge.made_power),
            });
        }
        if let Some(spawn) = made.spawn {
            self.spawned += 1;
            let lump = Lump::new(spawn.tile, cell_centre(spawn.at, size), self.spawned);
            self.lumps.push(lump.sprouting_after(self.slide_seconds()));
        }
    }

    /// Plays a slide backwards: its spawn shrinks away, and merged lumps pull apart.
    pub fn slide_back(&mut self, slide: &Slide) {
        // A slide that is still under way turns round where it is, and its merges never pop.
        let turning = self.sliding.is_some_and(|sliding| !sliding.is_undo);
        let already_back = if turning { 1.0 - self.progress(1.0) } else { 0.0 };
        if let Some(sliding) = self.sliding.take_if(|_| turning) {
            self.arrive(sliding.toward);
        }
        self.lumps.retain(Lump::is_visible);
        self.start_slide(-in_scene(slide.direction), true, false);
        while self.progress(1.0) < already_back {
            self.sliding.iter_mut().for_each(|sliding| sliding.elapsed_seconds += STEP_SECONDS / 4.0);
        }

        let (size, before) = (self.size, self.lumps.len());
        for movement in &slide.movements {
            let Some(whole) = self.lump_at(cell_centre(movement.to, size)).cloned() else { continue };
            let mut lump = whole.clone();
            (lump.tile, lump.to) = (movement.tile, cell_centre(movement.from, size));
            lump.partner = movement.merge.map(|merge| Partner {
                from: whole.from,
                to: cell_centre(merge.partner_from, size),
                whole: whole.tile,
            });
            self.lumps.push(lump);
        }
        // Of the lumps that were there, only the spawn has no replacement, and it shrinks away.
        let is_replaced =
            |lump: &mut Lump| slide.movements.iter().any(|moved| cell_centre(moved.to, size) == lump.from);
        self.lumps[..before].iter_mut().for_each(|lump| lump.life = Life::Leaving);
        self.lumps.extract_if(..before, is_replaced).for_each(drop);
    }

    /// A small lean toward a wall that nothing can slide to.
    pub fn nudge(&mut self, direction: Direction) {
        if self.is_squishy() {
            self.lumps.iter_mut().for_each(|lump| lump.squash_against(in_scene(direction), NUDGE_SQUASH));
        }
    }

    fn finish_slide(&mut self) {
        let Some(sliding) = self.sliding.take() else { return };
        if self.is_squishy() {
            self.bump(sliding.toward);
        }
        self.arrive(sliding.toward);
        for index in 0..self.lumps.len() {
            if let Some(partner) = self.lumps[index].partner.take().filter(|_| !sliding.is_undo) {
                self.pop(index, partner.whole, sliding.wins);
            }
        }
    }

    /// Puts each lump where it was going. Of two that merge, the one from further back is absorbed.
    fn arrive(&mut self, toward: Vec2) {
        self.lumps
            .retain(|lump| !lump.partner.is_some_and(|partner| (partner.from - lump.from).dot(toward) > 0.0));
        self.lumps.iter_mut().for_each(|lump| lump.from = lump.to);
    }

    /// Squashes each lump that has slid, and each that one has run into.
    fn bump(&mut self, toward: Vec2) {
        for index in 0..self.lumps.len() {
            let Lump { from, to, .. } = self.lumps[index];
            let is_run_into =
                self.lumps.iter().any(|other| other.to == to - toward && other.from != other.to);
            let squash = match from.distance(to) {
                0.0 if is_run_into => BUMPED_SQUASH,
                0.0 => continue,
                cells => IMPACT_SQUASH.0.lerp(IMPACT_SQUASH.1, ((cells - 1.0) / 2.0).min(1.0)),
            };
            let lump = &mut self.lumps[index];
            lump.squash_against(toward, squash);
            lump.face.squint.shift((squash / IMPACT_SQUASH.0).min(1.0) - lump.face.squint.value);
        }
    }

    fn pop(&mut self, index: usize, whole: Tile, wins: bool) {
        let power =
            (f32::from(whole.power().unwrap_or(0).saturating_sub(2)) / f32::from(WINNING_POWER - 2)).min(1.0);
        let sized = |(small, large): (f32, f32)| small.lerp(large, power);
        let (squishy, lump) = (self.is_squishy(), &mut self.lumps[index]);
        lump.tile = whole;
        lump.face.squint = Default::default();
        lump.face.surprise.shift(f32::from(self.style.is_clay) - lump.face.surprise.value);
        if !self.reduced {
            lump.scale
                .kick(self.wobble * if squishy { sized(POP_SWELL) } else { POP_SWELL.0 }, self.style.grow);
        }
        if squishy {
            lump.jiggle(sized(POP_JIGGLE));
            self.crumbs.puff(lump.to, sized(POP_CRUMBS), power, std::iter::repeat(whole));
        }
        if wins && whole.power() >= Some(WINNING_POWER) && !self.reduced {
            let at = self.lumps[index].to;
            self.throw_confetti(at, WIN_CRUMBS);
            self.lumps.iter_mut().filter(|_| squishy).for_each(Lump::cheer);
            self.celebration =
                Some(if squishy { Celebration::of_clay(at) } else { Celebration::of_tiles(at) });
        }
    }

    fn throw_confetti(&mut self, at: Vec2, crumbs: f32) {
        self.crumbs.puff(at, crumbs, 2.0, (2..WINNING_POWER).map(Tile::Number).cycle());
    }

    pub fn end_celebration(&mut self) {
        self.celebration.iter_mut().for_each(Celebration::wind_down);
    }

    fn step_celebration(&mut self) {
        self.celebration = self.celebration.and_then(Celebration::stepped);
        let Some(celebration) = self.celebration else { return };
        if self.style.is_clay {
            self.lumps.iter_mut().filter(|lump| celebration.has_just_landed(lump.to)).for_each(Lump::cheer);
        }
        if let Some(at) = celebration.burst() {
            self.throw_confetti(at * BURST_RADIUS_SHARE * self.size as f32, BURST_CRUMBS);
        }
    }

    pub fn step(&mut self) {
        let grow = if self.reduced { REDUCED_GROW } else { self.style.grow.calmed(1.0 - self.wobble) };
        let (squishy, before) = (self.is_squishy(), self.progress(1.0));
        if let Some(sliding) = &mut self.sliding {
            sliding.elapsed_seconds += STEP_SECONDS;
        }
        let speed = (self.progress(1.0) - before) / STEP_SECONDS * self.slow_motion;
        let gaze = self.sliding.map_or(Vec2::ZERO, |sliding| sliding.toward);
        for lump in &mut self.lumps {
            let stretches = squishy && lump.partner.is_none();
            let stretch =
                ((lump.to - lump.from).abs() * speed * STRETCH_PER_SPEED).min(Vec2::splat(MAX_STRETCH));
            lump.wobble = self.wobble;
            lump.step(stretch * f32::from(stretches), grow, self.calm);
            if self.style.is_clay {
                lump.face.step(gaze, self.calm);
            }
        }
        self.lumps.retain(|lump| lump.life != Life::Leaving || lump.is_visible());
        self.step_celebration();
        self.crumbs.step(Crumb::bounce_along);
        if self.sliding.is_some_and(|sliding| sliding.elapsed_seconds + STEP_SECONDS / 2.0 > sliding.seconds)
        {
            self.finish_slide();
        }
    }

    fn progress(&self, blend: f32) -> f32 {
        let time = self.sliding.map_or(0.0, |sliding| sliding.time(blend));
        if self.style.is_clay { time * HEAD_START.lerp(1.0, time) } else { smoothstep(0.0, 1.0, time) }
    }

    /// Each lump that can be seen, with its pose and its neck.
    pub fn visible(&self, blend: f32) -> impl Iterator<Item = (&Lump, Pose, Option<Neck>)> {
        let progress = self.progress(blend);
        self.lumps.iter().filter(|lump| lump.is_visible()).map(move |lump| {
            let neck = lump.partner.zip(self.sliding).map(|(partner, sliding)| {
                let gap_cells =
                    lump.from.lerp(lump.to, progress).distance(partner.from.lerp(partner.to, progress));
                // The neck forms as the two lumps near each other, but never while they are at rest.
                let from_rest = if sliding.is_undo { 1.0 - sliding.time(blend) } else { sliding.time(blend) };
                Neck {
                    axis: (partner.from - lump.from + partner.to - lump.to).normalize(),
                    gap_cells,
                    join: smoothstep(2.0, 1.6, gap_cells) * smoothstep(0.0, 0.16, from_rest),
                    whole: partner.whole,
                    wholeness: smoothstep(0.75, 0.1, gap_cells),
                }
            });
            let pose = lump.pose(progress, blend);
            let height_cells = self
                .celebration
                .map_or(0.0, |celebration| celebration.height_cells(pose.centre, blend) * self.wobble);
            (lump, Pose { height_cells, ..pose }, neck)
        })
    }

    /// While a win is celebrated: the winner's place, and how far the wave of hops has spread from it.
    pub fn win_wave(&self, blend: f32) -> Option<(Vec2, f32)> {
        self.celebration.map(|celebration| celebration.wave(blend))
    }

    pub fn max_wobble_cells(&self) -> f32 {
        let wobble = |(lump, pose, _): (&Lump, Pose, _)| {
            pose.centre.distance(lump.to) + pose.height_cells + (pose.scale - 1.0).abs().max_element() / 2.0
        };
        self.visible(1.0).map(wobble).fold(0.0, f32::max)
    }

    /// Whether every lump is at rest. Faces and crumbs may still be moving.
    pub fn is_asleep(&self) -> bool {
        self.sliding.is_none() && self.celebration.is_none() && self.lumps.iter().all(Lump::is_asleep)
    }

    pub fn is_still(&self) -> bool {
        self.is_asleep() && self.crumbs.alive.is_empty() && self.lumps.iter().all(|lump| lump.face.is_still())
    }

    /// Whether nothing moves but blinking eyes.
    pub fn is_idle(&self) -> bool {
        self.is_asleep() && self.crumbs.alive.is_empty() && self.lumps.iter().all(|lump| lump.face.is_idle())
    }

    pub fn skip_steps(&mut self, steps: u64) {
        if self.style.is_clay {
            self.lumps.iter_mut().for_each(|lump| lump.face.skip_steps(steps));
        }
    }
}
