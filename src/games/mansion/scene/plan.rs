//! Where the features of the grounds stand.
//!
//! A plan is in rods from the site's near corner, and the site is five rods a side whatever its size in tiles.
//! The site always fills the screen, so the grounds keep their size and their place on it.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::models::props::Prop;
use super::{Layout, Scenery, Season};
use crate::games::mansion::rules::Feature;
use crate::math::scattered;

const SITE_RODS: f32 = 5.0;
/// A window that is wider than this for its height has no room below the site's near corner.
const WIDE_ASPECT: f32 = 0.65;
/// From the site's edge to the middle of the hedge, and the lengths of hedge on each side.
const HEDGE_GAP_RODS: f32 = 0.45;
const HEDGES_A_SIDE: u8 = 7;
const MAX_ORNAMENTS: usize = 128;
/// The wood behind finished grounds: each row's place on the plan and the scale of its trees.
const WOOD_ROWS: [(f32, f32); 3] = [(-7.5, 1.0), (-8.9, 1.2), (-10.4, 1.35)];
const WOOD_SPACING_RODS: f32 = 1.45;
const WOOD_END_RODS: f32 = 1.0;

pub type Ornaments = ArrayVec<Ornament, MAX_ORNAMENTS>;
type Places = &'static [[f32; 2]];

pub struct Plan {
    /// The middle of the forecourt, where the fountain plays and the drive ends.
    court: Vec2,
    /// The way that the drive leaves: along the columns or along the rows.
    pub way_out: Vec2,
    gates: Vec2,
    pond: Vec2,
    lamps: Places,
    parterres: Places,
    rose_beds: Places,
    /// In the order that they are planted.
    trees: [[f32; 2]; 12],
    /// The size of the grounds, over their size in play.
    scale: f32,
    /// Whether the builders have gone, and left no bare earth and no clutter.
    pub is_finished: bool,
}

/// For a phone. The drive crosses the room under the site.
#[rustfmt::skip]
const TALL: Plan = Plan {
    court: vec2(-1.66, 1.55),
    way_out: Vec2::X,
    gates: vec2(1.45, 1.55),
    pond: vec2(1.5, -1.7),
    lamps: &[[-0.35, 1.02], [-2.9, 1.02], [0.2, 2.1], [2.7, 1.02], [4.2, 1.05], [1.0, -3.4]],
    parterres: &[[0.3, 3.6], [1.9, 4.3]],
    rose_beds: &[[-0.9, 3.55], [3.1, -1.3], [-3.6, 0.95]],
    trees: [
        [3.15, 0.45], [2.95, 2.85], [3.9, 0.45], [3.95, 2.85], [4.65, 0.45], [4.95, 2.85],
        [-6.1, -1.8], [-1.8, -6.1], [-6.1, -3.3], [-3.3, -6.1], [-6.1, -4.8], [-4.8, -6.1],
    ],
    scale: 1.0,
    is_finished: false,
};

/// For a desktop. The drive leaves by the corner of the screen.
#[rustfmt::skip]
const WIDE: Plan = Plan {
    court: vec2(-2.5, 1.5),
    way_out: Vec2::Y,
    gates: vec2(-2.5, 2.85),
    pond: vec2(1.5, -2.3),
    lamps: &[[-3.7, 1.02], [-1.3, 1.02], [-3.2, 3.8], [1.0, -0.65], [1.0, -4.0]],
    parterres: &[[-4.7, 1.45], [1.6, -4.9]],
    rose_beds: &[[-0.6, 1.05], [2.9, -3.0], [-4.5, 2.8]],
    trees: [
        [-6.1, -0.8], [-0.8, -6.1], [-6.1, -1.75], [-1.75, -6.1], [-6.1, -2.7], [-2.7, -6.1],
        [-6.1, -3.65], [-3.65, -6.1], [-6.1, -4.6], [-4.6, -6.1], [-6.1, 0.15], [0.15, -6.1],
    ],
    scale: 1.0,
    is_finished: false,
};

impl Plan {
    /// For the Mansion's portrait. The drive runs straight from its door.
    #[rustfmt::skip]
    pub const ESTATE: Self = Self {
        court: vec2(-2.5, 1.5),
        way_out: Vec2::Y,
        gates: vec2(-2.5, 3.0),
        pond: vec2(1.5, -1.9),
        lamps: &[[-4.0, 0.9], [-1.0, 0.9], [-3.3, 4.6], [-1.7, 4.6], [0.9, 0.1], [0.9, -4.0]],
        parterres: &[[0.2, 1.7], [-5.2, 1.7]],
        rose_beds: &[[1.6, 1.6]],
        trees: [
            [-6.1, -0.7], [-1.1, -6.1], [-6.1, -2.1], [-2.4, -6.1], [-6.1, 0.55], [0.1, -6.1],
            [3.7, 0.5], [0.7, 4.1], [4.0, -0.9], [3.4, 1.9], [-6.1, -3.5], [2.9, -3.0],
        ],
        scale: 1.25,
        is_finished: true,
    };

    pub fn in_play(layout: &Layout) -> &'static Self {
        // Not by the free area, or the grounds would move whenever a card opened.
        let window = layout.viewport.size;
        if window.x > WIDE_ASPECT * window.y { &WIDE } else { &TALL }
    }
}

/// One thing that stands in the grounds.
#[derive(Clone, Copy)]
pub struct Ornament {
    pub prop: Prop,
    pub at: Vec2,
    /// Its full scale, across and up.
    pub scale: Vec2,
    pub growth: f32,
}

/// A plan, laid out round a site of some size.
#[derive(Clone, Copy)]
pub struct Grounds {
    pub plan: &'static Plan,
    pub size: Vec2,
}

impl Grounds {
    pub fn rod_tiles(&self) -> f32 {
        self.size.element_sum() / 2.0 / SITE_RODS * self.plan.scale
    }

    /// A place on the plan, in tiles.
    fn place(&self, rods: impl Into<Vec2>) -> Vec2 {
        let rods = rods.into();
        let beside = rods.clamp(Vec2::splat(-SITE_RODS), Vec2::ZERO);
        self.size * (1.0 + beside / SITE_RODS) + (rods - beside) * self.rod_tiles()
    }

    pub fn court(&self) -> Vec2 {
        self.place(self.plan.court)
    }

    pub fn drive_share(&self, scenery: &Scenery) -> f32 {
        if self.plan.is_finished { 1.0 } else { scenery.drive_share() }
    }

    /// Everything that has begun to grow.
    pub fn ornaments(&self, scenery: &Scenery) -> Ornaments {
        let (plan, rod) = (self.plan, self.rod_tiles());
        let mut all = ArrayVec::new();
        if plan.is_finished {
            self.plant_stand_ins(scenery, &mut all);
            self.plant_wood(scenery.season, &mut all);
        }
        let mut stand = |prop, at: Vec2, across: f32, growth: f32| {
            if growth > 0.0 {
                all.push(Ornament { prop, at, scale: vec2(across, rod), growth });
            }
        };
        let gates = if plan.way_out == Vec2::Y { Prop::GatesAlongCols } else { Prop::GatesAlongRows };
        // Nothing swims on ice.
        let swans: &[_] = if scenery.season == Season::Snow { &[] } else { &[plan.pond.into()] };
        for (feature, prop, places) in [
            (Feature::Hedges, Prop::Parterre, plan.parterres),
            (Feature::Lamps, Prop::Lamp, plan.lamps),
            (Feature::Pond, Prop::Pond, &[plan.pond.into()]),
            (Feature::Pond, Prop::SwansAndLilies, swans),
            (Feature::Gates, gates, &[plan.gates.into()]),
            (Feature::Fountain, Prop::Fountain, &[plan.court.into()]),
        ] {
            places.iter().for_each(|&at| stand(prop, self.place(at), rod, scenery.growth(feature)));
        }
        // The builders' road may run where a bed is to go.
        let roses = scenery.growth(Feature::Lawn) * self.drive_share(scenery);
        plan.rose_beds.iter().for_each(|&at| stand(Prop::RoseBed, self.place(at), rod, roses));
        for (earlier, at) in (0u8..).zip(plan.trees) {
            stand(Prop::Blossom, self.place(at), rod, (scenery.trees - f32::from(earlier)).min(1.0));
        }

        // The hedge is tall behind the site, and low in front, where it opens on the forecourt.
        let (growth, gap) = (scenery.growth(Feature::Hedges), HEDGE_GAP_RODS * rod);
        let span = self.size + 2.0 * gap;
        for (prop, along, across) in [
            (Prop::TallHedgeAlongCols, Vec2::X, Vec2::ZERO),
            (Prop::TallHedgeAlongRows, Vec2::Y, Vec2::ZERO),
            (Prop::LowHedgeAlongCols, Vec2::X, Vec2::Y),
            (Prop::LowHedgeAlongRows, Vec2::Y, Vec2::X),
        ] {
            let length = span.dot(along) / f32::from(HEDGES_A_SIDE);
            for step in 0..HEDGES_A_SIDE {
                let at = span * across - gap + along * length * (f32::from(step) + 0.5);
                if across != Vec2::Y || (at.x - self.court().x).abs() > length / 2.0 {
                    stand(prop, at, length, growth);
                }
            }
        }
        for corner in [Vec2::ZERO, Vec2::X, Vec2::Y] {
            stand(Prop::Topiary, span * corner - gap, rod, growth);
        }
        all
    }

    /// Plants the places of what was not bought, so that the picture has no gaps.
    fn plant_stand_ins(&self, scenery: &Scenery, all: &mut Ornaments) {
        let plan = self.plan;
        for (feature, prop, scale, places) in [
            (Feature::Lamps, Prop::Cypress, 1.0, plan.lamps),
            (Feature::Hedges, Prop::RoseBed, 1.0, plan.parterres),
            (Feature::Fountain, Prop::RoseBed, 1.6, &[plan.court.into()]),
            (Feature::Pond, Prop::Parterre, 1.0, &[plan.pond.into()]),
        ] {
            let (scale, growth) = (Vec2::splat(scale * self.rod_tiles()), 1.0 - scenery.share(feature));
            let ornaments = places.iter().map(|&at| Ornament { prop, at: self.place(at), scale, growth });
            all.extend(ornaments.filter(|_| growth > 0.0));
        }
    }

    /// Rows of trees along both far sides, each taller than the one before it.
    fn plant_wood(&self, season: Season, all: &mut Ornaments) {
        for (row, scale) in WOOD_ROWS {
            let steps = (0u8..).map(|step| row + (f32::from(step) + 0.4) * WOOD_SPACING_RODS);
            let places = steps.take_while(|&along| along < WOOD_END_RODS);
            for at in places.flat_map(|along| [vec2(row, along), vec2(along, row)]) {
                let seed = all.len();
                let [nudge, kind] = [seed, seed * seed].map(|serial| scattered(serial as u32) - 0.5);
                let prop = if kind > 0.1 || season == Season::Snow {
                    Prop::Pine
                } else {
                    Prop::Tree.in_season(season, seed)
                };
                let scale = Vec2::splat(scale * self.rod_tiles() * (1.0 + 0.25 * nudge));
                all.push(Ornament { prop, at: self.place(at + vec2(nudge, kind) * 0.5), scale, growth: 1.0 });
            }
        }
    }
}
