//! How the showroom moves. It follows the rules' events, and never writes to them.

mod car;

use arrayvec::ArrayVec;
use glam::Vec2;

pub use car::Car;
use car::PendingMerge;

use super::rules::{Cell, Event, MAX_SIDE, Rules};
use crate::game::merge::{Body, CONFETTI, Liveliness, SPARKLE, SparksAndGains, Spray, SprayPool};
use crate::physics::{STEP_SECONDS, Spring, Tuning};

const SPAWN_HEIGHT_CELLS: f32 = 0.6;
/// The time that a fall from `SPAWN_HEIGHT_CELLS` takes.
pub const SPAWN_FALL_SECONDS: f32 = 0.21;
const MERGE_HOP_CELLS: f32 = 0.12;
/// An ordered car drives off the way that it faces, clear of the bin.
const DRIVE_OFF_PULL: Vec2 = Vec2::new(-22.0, 3.0);
const ORDER_COINS: f32 = 16.0;
const BURST_SECONDS: f32 = 0.5;
const REVEAL_SECONDS: f32 = 1.25;
const GROWTH: Tuning = Tuning::new(1.6, 0.9);
const BIN: Tuning = Tuning::new(4.5, 0.4);
const PULSE_STEPS: u32 = 200;
const COINS: Spray = Spray {
    outward_speed: 2.1,
    upward_speed: 4.2,
    gravity: 13.0,
    drag: 0.3,
    seconds: 1.05,
    colours: &[0xffd24a],
};

/// Where a carried car would go if it were let go now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Nothing,
    Empty(Cell),
    Match(Cell),
    Wrong(Option<Cell>),
    Bin,
}

#[derive(Clone, Copy)]
pub struct Burst {
    pub at: Vec2,
    pub progress: f32,
    pub is_reveal: bool,
}

#[derive(Default)]
pub struct Motion {
    pub liveliness: Liveliness,
    /// The carried car's cell, and its target.
    pub hand: Option<(Cell, Target)>,
    /// The car under a mouse.
    pub hovered: Option<Cell>,
    pub cursor: Option<Cell>,
    /// Where the layout has put the bin.
    pub bin_place: Vec2,
    pub side: Spring,
    pub bin_lid: Spring,
    pub bin_squash: Spring,
    pub preview: Car,
    pub coins: SprayPool<96>,
    pub effects: SparksAndGains,
    pub bursts: ArrayVec<Burst, 8>,
    pub latest_merge: Option<Cell>,
    wanted_side: f32,
    /// The cars on the grid, by `Cell::index`.
    parked: [Option<Car>; MAX_SIDE * MAX_SIDE],
    /// Cars that the rules no longer have, which are flying into a merge or shrinking away.
    departing: ArrayVec<Car, 6>,
    /// The step within the pulse of the platform's or the bin's light. `None` while nothing pulses.
    pulse_step: Option<u32>,
}

impl Motion {
    pub fn new(rules: &Rules) -> Self {
        let side = f32::from(rules.economy.side);
        let preview = Car::new(rules.next().0, Body::standing(Vec2::ZERO));
        let mut motion = Self { side: Spring::at_rest(side), wanted_side: side, preview, ..Self::default() };
        for cell in rules.cells() {
            let body = Body::standing(cell.at().as_vec2());
            motion.parked[cell.index()] = rules.level(cell).map(|level| Car::new(level, body));
            motion.parked[cell.index()].iter_mut().for_each(|car| car.is_limited = rules.is_limited(cell));
        }
        motion
    }

    /// Brings the cars in line with `rules`: wrong ones shrink away, and missing ones drop in.
    pub fn sync_pieces(&mut self, rules: &Rules) {
        for cell in rules.cells() {
            let parked = &mut self.parked[cell.index()];
            if let Some(mut car) = parked.take_if(|car| Some(car.level) != rules.level(cell)) {
                car.body.leave();
                let _ = self.departing.try_push(car);
            }
            if let Some(level) = rules.level(cell).filter(|_| parked.is_none()) {
                self.drop_in(cell, level);
            }
        }
    }

    fn drop_in(&mut self, cell: Cell, level: u8) {
        let body = Body::arriving(cell.at().as_vec2(), SPAWN_HEIGHT_CELLS * self.liveliness.effect_scale());
        self.parked[cell.index()] = Some(Car::new(level, body));
    }

    pub fn body(&mut self, cell: Cell) -> Option<&mut Body> {
        self.parked[cell.index()].as_mut().map(|car| &mut car.body)
    }

    pub fn carry(&mut self, cell: Cell, to: Vec2, target: Target) {
        self.hand = Some((cell, target));
        self.body(cell).into_iter().for_each(|body| body.carried_to = Some(to));
    }

    /// Releases a car. Returns the seconds that it will take to reach `home`.
    fn let_go(&mut self, cell: Cell, home: Vec2) -> f32 {
        self.hand.take_if(|(held, _)| *held == cell);
        self.body(cell).map_or(0.0, |body| body.release(home))
    }

    /// Starts an event's animation. Returns the seconds until it is seen to happen, to time its sound.
    pub fn react(&mut self, event: Event) -> f32 {
        let (place, liveliness) = (|cell: Cell| cell.at().as_vec2(), self.liveliness);
        match event {
            Event::Spawned { cell, level, .. } => {
                self.drop_in(cell, level);
                self.preview.body = Body::arriving(Vec2::ZERO, 0.0);
            }
            Event::Grabbed(cell) => self.carry(cell, place(cell), Target::Nothing),
            Event::Released(cell) => return self.let_go(cell, place(cell)),
            Event::Refused(cell) => {
                self.let_go(cell, place(cell));
                self.body(cell).into_iter().for_each(|body| body.refuse(liveliness));
            }
            Event::Moved { from, to } => {
                let seconds = self.let_go(from, place(to));
                self.parked.swap(from.index(), to.index());
                return seconds;
            }
            Event::Merged { from, to, level, coins, kept, is_new } => {
                self.latest_merge = Some(to);
                let in_seconds = self.send_off(from, place(to));
                if kept {
                    self.drop_in(from, level - 1);
                }
                self.finish_merge(to.index());
                if let Some(car) = &mut self.parked[to.index()] {
                    car.pending_merge = Some(PendingMerge { level, coins, is_new, is_limited: false });
                    car.body.expect_contact(in_seconds);
                }
                return in_seconds;
            }
            Event::Scrapped(cell) => {
                let seconds = self.send_off(cell, self.bin_place);
                self.departing.last_mut().into_iter().for_each(|car| car.body.leave());
                self.bin_squash.kick(0.3 * liveliness.wobble(), BIN);
                return seconds / 2.0;
            }
            Event::GridFull => {
                self.parked.iter_mut().flatten().for_each(|car| car.body.squeeze(0.08, liveliness));
                self.preview.body.refuse(liveliness);
            }
            Event::Won => {
                let count = 80.0 * liveliness.particle_share * liveliness.effect_scale();
                let middle = Vec2::splat((self.wanted_side - 1.0) / 2.0).extend(0.3);
                self.effects.sparks.throw(&CONFETTI, count, middle, self.wanted_side / 3.0);
            }
            Event::Limited(cell, _) => {
                let pending = self.parked[cell.index()].as_mut().and_then(|car| car.pending_merge.as_mut());
                pending.into_iter().for_each(|merge| merge.is_limited = true);
            }
            Event::Promoted(cell, level) => {
                self.finish_merge(cell.index());
                if let Some(car) = &mut self.parked[cell.index()] {
                    car.level = level;
                    car.body.pop(MERGE_HOP_CELLS, liveliness);
                }
            }
            Event::HandedOver { cells, coins } => {
                for cell in cells.into_iter().flatten() {
                    self.send_off(cell, place(cell));
                    self.departing.last_mut().into_iter().for_each(|car| car.body.carry_off(DRIVE_OFF_PULL));
                    self.coins.throw(
                        &COINS,
                        ORDER_COINS * liveliness.particle_scale(),
                        place(cell).extend(0.2),
                        0.3,
                    );
                }
                cells[0].into_iter().for_each(|cell| self.effects.add_gain(place(cell).extend(0.5), coins));
            }
            Event::Bought(_) | Event::CannotBuy(_) | Event::Prestiged(_) => {}
        }
        0.0
    }

    /// Takes a car off the grid and flies it to `to`. Returns the seconds that this will take.
    fn send_off(&mut self, cell: Cell, to: Vec2) -> f32 {
        self.finish_merge(cell.index());
        let seconds = self.let_go(cell, to);
        if let Some(mut car) = self.parked[cell.index()].take() {
            car.body.expect_contact(seconds);
            let _ = self.departing.try_push(car);
        }
        seconds
    }

    /// Shows the result of a car's pending merge, if it has one.
    fn finish_merge(&mut self, index: usize) {
        let Some(car) = &mut self.parked[index] else { return };
        let Some(PendingMerge { level, coins, is_new, is_limited }) = car.pending_merge.take() else {
            return;
        };
        let is_new = is_new || is_limited;
        (car.level, car.is_limited) = (level, is_limited);
        car.body.pop(MERGE_HOP_CELLS, self.liveliness);
        if is_new {
            car.reveal(self.liveliness);
        }
        let (at, share) = (car.body.home, self.liveliness.particle_scale());
        self.coins.throw(&COINS, (4.0 + 0.6 * f32::from(level)) * share, at.extend(0.2), 0.3);
        self.effects.sparks.throw(&SPARKLE, if is_new { 22.0 } else { 9.0 } * share, at.extend(0.2), 0.25);
        // The label goes over the car, or under it when a new car is lifted for its reveal.
        self.effects.add_gain(if is_new { (at + Vec2::Y * 0.62).extend(0.0) } else { at.extend(0.5) }, coins);
        let _ = self.bursts.try_push(Burst { at, progress: 0.0, is_reveal: is_new });
    }

    /// Copies the state that raises no event: the next car, the grid's size, and whether lights pulse.
    pub fn follow(&mut self, rules: &Rules, may_grow: bool) {
        if std::mem::replace(&mut self.preview.level, rules.next().0) != rules.next().0 {
            self.preview.body = Body::arriving(Vec2::ZERO, 0.0);
        }
        self.wanted_side = if may_grow { rules.economy.side.into() } else { self.wanted_side };
        let pulses =
            may_grow && (rules.is_auto_merging() || rules.is_jammed()) && !self.liveliness.reduced_motion;
        self.pulse_step = pulses.then_some(self.pulse_step.unwrap_or(0));
    }

    fn wanted_lid(&self) -> f32 {
        matches!(self.hand, Some((_, Target::Bin))).into()
    }

    pub fn step(&mut self) {
        let liveliness = self.liveliness;
        for index in 0..self.parked.len() {
            let Some(car) = &mut self.parked[index] else { continue };
            car.step(liveliness);
            if car.body.is_contact_due() {
                self.finish_merge(index);
            }
        }
        self.departing.retain(|car| {
            car.step(liveliness);
            !car.body.is_gone()
        });
        self.bursts.retain(|burst| {
            burst.progress += STEP_SECONDS / if burst.is_reveal { REVEAL_SECONDS } else { BURST_SECONDS };
            burst.progress < 1.0
        });
        self.preview.step(liveliness);
        self.side.step(self.wanted_side, GROWTH);
        self.bin_lid.step(self.wanted_lid(), liveliness.tuned(BIN));
        self.bin_squash.step(0.0, liveliness.tuned(BIN));
        self.coins.step();
        self.effects.step();
        self.advance_pulse(1);
    }

    pub fn advance_pulse(&mut self, steps: u64) {
        let steps = (steps % u64::from(PULSE_STEPS)) as u32;
        self.pulse_step = self.pulse_step.map(|step| (step + steps) % PULSE_STEPS);
    }

    /// The pulse's brightness, which swells from 0 to 1 and back. It holds at 0.5 while nothing pulses.
    pub fn pulse(&self) -> f32 {
        let turn = |step| step as f32 / PULSE_STEPS as f32 * std::f32::consts::TAU;
        self.pulse_step.map_or(0.5, |step| 0.5 - 0.5 * libm::cosf(turn(step)))
    }

    pub fn cars(&self) -> impl Iterator<Item = &Car> {
        self.parked.iter().flatten().chain(&self.departing)
    }

    pub fn is_asleep(&self) -> bool {
        self.departing.is_empty() && self.parked.iter().flatten().all(Car::is_asleep)
    }

    pub fn is_still(&self) -> bool {
        self.pulse_step.is_none() && self.is_idle()
    }

    /// Whether nothing moves but the pulse.
    pub fn is_idle(&self) -> bool {
        let springs =
            [(self.side, self.wanted_side), (self.bin_lid, self.wanted_lid()), (self.bin_squash, 0.0)];
        (self.is_asleep() && self.preview.is_asleep())
            && springs.iter().all(|(spring, target)| spring.rests_at(*target))
            && (self.coins.is_empty() && self.effects.is_empty() && self.bursts.is_empty())
    }
}
