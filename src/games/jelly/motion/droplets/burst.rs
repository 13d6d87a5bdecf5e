//! Where droplets come from.

use glam::{FloatExt, Vec2, Vec3};

use super::{Droplet, Droplets, GLASS_Z, Liquid, State, Strand};
use crate::games::jelly::rules::Gummy;

impl Droplets {
    /// Bursts one cell into 6 to 10 droplets, two of them lumps. `power` is 1 for an ordinary pop.
    pub fn burst(&mut self, centre: Vec2, gummy: Gummy, power: f32, sparkling: bool) {
        let count = ((6 + self.random.below(5)) as f32 * self.share).ceil() as usize;
        if sparkling {
            return (0..count).for_each(|_| self.fling(centre, gummy, power, true));
        }
        let lumps = self.lumps(centre, gummy, power);
        for index in 0..count {
            let lump = &lumps[index % lumps.len()];
            let droplet = if index < lumps.len() { *lump } else { self.thrown_off(lump, power) };
            self.add(droplet);
        }
    }

    /// The two halves of a cell, which between them fill it at first.
    fn lumps(&mut self, centre: Vec2, gummy: Gummy, power: f32) -> [Droplet; 2] {
        const START_RADIUS_CELLS: f32 = 0.41;
        const START_APART_CELLS: f32 = 0.3;
        const RADII_CELLS: (f32, f32) = (0.15, 0.28);
        const LIFT_CELLS_PER_SECOND: (f32, f32) = (2.5, 8.0);
        const PARTING_CELLS_PER_SECOND: (f32, f32) = (6.0, 9.0);
        const SNAPS_AT_CELLS: (f32, f32) = (1.25, 1.7);
        let mut between = |(low, high): (f32, f32)| self.random.between(low, high);
        let axis = Vec2::new(between((-1.0, 1.0)), between((0.2, 1.0))).normalize();
        let drift = Vec2::new(between((-2.0, 2.0)), between(LIFT_CELLS_PER_SECOND)) * power;
        let parting = axis * between(PARTING_CELLS_PER_SECOND) * power;
        let strand = Strand { parting: -parting, snaps_at_cells: between(SNAPS_AT_CELLS) };
        let [mut upper, lower] = [0.5, -0.5].map(|side: f32| {
            let position = (centre + axis * START_APART_CELLS * side).extend(0.35);
            let radius_cells = between(RADII_CELLS);
            Droplet {
                kind: Liquid {
                    shed_cells: START_RADIUS_CELLS - radius_cells,
                    ..Liquid::new(gummy, State::Flying)
                },
                velocity: (drift + parting * side).extend(between((-0.5, 2.0))),
                radius_cells,
                seed: between((0.0, 1.0)),
                position,
                previous: position,
                seconds_left: between((0.95, 1.25)),
            }
        });
        (upper.kind.strand, upper.kind.tail_cells) = (Some(strand), [-axis * START_APART_CELLS; 2]);
        [upper, lower]
    }

    /// A drop that starts inside a lump and leaves it on a string.
    fn thrown_off(&mut self, lump: &Droplet, power: f32) -> Droplet {
        const RADII_CELLS: (f32, f32) = (0.07, 0.18);
        const SPEEDS_CELLS_PER_SECOND: Vec2 = Vec2::new(7.5, 8.5);
        const SNAPS_AT_CELLS: (f32, f32) = (0.6, 1.15);
        const SHARE_THAT_HITS_GLASS: f32 = 0.2;
        let mut between = |(low, high): (f32, f32)| self.random.between(low, high);
        let away = Vec2::new(between((-1.0, 1.0)), between((-0.5, 1.0))) * SPEEDS_CELLS_PER_SECOND * power;
        let hits_glass = between((0.0, 1.0)) < SHARE_THAT_HITS_GLASS;
        let strand = Some(Strand { parting: -away, snaps_at_cells: between(SNAPS_AT_CELLS) });
        Droplet {
            kind: Liquid { strand, ..Liquid::new(lump.kind.gummy, State::Flying) },
            velocity: (lump.velocity.truncate() + away).extend(between(if hits_glass {
                (1.6, 3.2)
            } else {
                (-0.5, 0.3)
            })),
            radius_cells: RADII_CELLS.0.lerp(RADII_CELLS.1, between((0.0, 1.0)).powi(2)),
            seed: between((0.0, 1.0)),
            seconds_left: between(if hits_glass { (0.8, 1.1) } else { (0.4, 0.7) }),
            ..*lump
        }
    }

    /// Throws one droplet out of the cell at `centre`.
    pub fn fling(&mut self, centre: Vec2, gummy: Gummy, power: f32, sparkling: bool) {
        let random = &mut self.random;
        let away = Vec2::new(random.spread(1.0), random.spread(1.0));
        // Mostly small, with a few fat ones, which fly less far.
        let size = random.between(0.0, 1.0).powi(3);
        let speed = power * 1.15.lerp(0.7, size);
        let position = (centre + away * 0.36).extend(random.between(0.25, 0.45));
        let droplet = Droplet {
            kind: Liquid::new(gummy, if sparkling { State::Sparkling } else { State::Flying }),
            velocity: ((away * Vec2::new(7.5, 9.5) + Vec2::Y * 8.0) * speed)
                .extend(random.between(-0.5, 1.0)),
            radius_cells: 0.09.lerp(0.34, size),
            seed: random.between(0.0, 1.0),
            position,
            previous: position,
            seconds_left: random.between(0.6, 0.85),
        };
        self.add(droplet);
    }

    /// Perhaps starts a drip down the glass from the cell at `centre`. `chance` is for this one step.
    pub fn maybe_drip(&mut self, chance: f32, gummy: Gummy, centre: impl Fn() -> Vec2) {
        if self.random.between(0.0, 1.0) >= chance * self.share {
            return;
        }
        let position = centre().extend(GLASS_Z);
        let droplet = Droplet {
            kind: Liquid::new(gummy, State::OnGlass),
            velocity: Vec3::ZERO,
            radius_cells: self.random.between(0.1, 0.2),
            seed: self.random.between(0.0, 1.0),
            position,
            previous: position,
            seconds_left: self.random.between(1.0, 1.7),
        };
        self.add(droplet);
    }

    fn add(&mut self, droplet: Droplet) {
        if self.room() > 0 {
            self.alive.push(droplet);
        }
    }
}
