//! What lies about outside the site, each standing on the origin. None is timber or has a plot, so none
//! looks like an item.

use std::f32::consts::TAU;

use glam::{Quat, Vec2};

use super::{planting, stonework};
use crate::games::mansion::scene::Season;
use crate::games::mansion::scene::builder::finish::{BARK, Finish, IRON, STEEL, Surface::*, WHITE};
use crate::games::mansion::scene::builder::{Model, about, spaced};
use crate::shapes::Mesh;

const FOLIAGE: Finish = Leaves.of(0x7fab52);
const ORANGE: Finish = Plain.of(0xe88440);
const YELLOW: Finish = Plain.of(0xe6b445);
const ROCK: Finish = Plain.of(0xa9a698);
const BRICK: Finish = Plain.of(0xb8684c);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prop {
    Tree,
    Pine,
    Bush,
    Daisies,
    Rocks,
    Sheep,
    Barrier,
    Cone,
    Barrow,
    Sand,
    Bricks,
    Digger,
    FenceAlongCols,
    FenceAlongRows,
    Puff,
    GoldenTree,
    RussetTree,
    TallHedgeAlongCols,
    TallHedgeAlongRows,
    LowHedgeAlongCols,
    LowHedgeAlongRows,
    Topiary,
    Parterre,
    RoseBed,
    Blossom,
    Cypress,
    Lamp,
    Pond,
    SwansAndLilies,
    GatesAlongCols,
    GatesAlongRows,
    Fountain,
}

impl Prop {
    /// In autumn a broad tree takes one of three colours, by `seed`. The shader turns the plain one orange.
    pub fn in_season(self, season: Season, seed: usize) -> Self {
        match (self, season) {
            (Self::Tree, Season::Autumn) => [Self::Tree, Self::GoldenTree, Self::RussetTree][seed % 3],
            _ => self,
        }
    }
}

/// In the order of `Prop`.
pub const PROPS: [fn(&mut Model); 32] = [
    |model| model.tree(FOLIAGE, [0.0; 2], 1.05, 0.4),
    |model| model.pine(Plain.of(0x5c965c), [0.0; 2], 1.25, 0.38),
    |model| model.bush(FOLIAGE, [0.0; 2], 0.19),
    daisies,
    rocks,
    sheep,
    barrier,
    cone,
    barrow,
    sand,
    bricks,
    digger,
    fence,
    |model| model.crosswise(fence),
    |model| model.foliage(Plain.of(0xfff4e0), [0.0; 3], 0.16),
    |model| model.tree(Leaves.of(0xf0bc38), [0.0; 2], 1.05, 0.4),
    |model| model.tree(Leaves.of(0xcc5230), [0.0; 2], 1.05, 0.4),
    planting::tall_hedge,
    |model| model.crosswise(planting::tall_hedge),
    planting::low_hedge,
    |model| model.crosswise(planting::low_hedge),
    planting::topiary,
    planting::parterre,
    planting::rose_bed,
    planting::blossom,
    planting::cypress,
    stonework::lamp,
    stonework::pond,
    stonework::swans_and_lilies,
    stonework::gates,
    |model| model.crosswise(stonework::gates),
    stonework::fountain,
];

/// The props from this one on are the ornaments of the grounds, which are thin and are seen large.
pub const FIRST_ORNAMENT: usize = Prop::TallHedgeAlongCols as usize;

fn daisies(model: &mut Model) {
    for (x, z) in [(0.0, 0.0), (0.17, 0.03), (0.1, 0.19)] {
        for lean in [-0.03, 0.0, 0.04] {
            let blade =
                [[x + lean * 0.3 - 0.016, 0.0], [x + lean * 0.3 + 0.016, 0.0], [x + lean * 1.4, 0.09]];
            model.sheet(Plain.of(0x7aa648), &blade, z + lean * 0.1);
        }
        model.ball(WHITE, [x, 0.095, z], 0.026);
    }
}

fn rocks(model: &mut Model) {
    let profile = [[1.0, 0.0], [0.95, 0.45], [0.55, 0.85], [0.0, 0.95]];
    for (x, z, radius) in [(0.0, 0.0, 0.12), (0.15, 0.02, 0.065), (0.01, 0.15, 0.05)] {
        let rock = model.varied(ROCK);
        model.lathe(rock, [x, 0.0, z], &profile.map(|at| at.map(|n| n * radius)));
    }
}

fn sheep(model: &mut Model) {
    const WOOL: Finish = Plain.of(0xf4ecda);
    const FACE: Finish = Plain.of(0x57483f);
    for (x, z) in [(0.035, -0.06), (0.035, 0.07), (-0.035, 0.07)] {
        model.panel(FACE, about(x, 0.016), [0.0, 0.1], z);
    }
    for (y, z, radius) in [(0.15, -0.06, 0.082), (0.18, 0.0, 0.08), (0.145, 0.05, 0.085)] {
        model.ball(WOOL, [0.0, y, z], radius);
    }
    model.ball(FACE, [0.0, 0.175, 0.15], 0.046);
    for x in [-0.05, 0.05] {
        model.ball(FACE, [x, 0.2, 0.14], 0.02);
    }
    model.ball(WOOL, [0.0, 0.225, 0.135], 0.032);
}

fn barrier(model: &mut Model) {
    for x in [-0.2, 0.2] {
        for z in [-0.06, 0.06] {
            model.beam(STEEL, [x, 0.0, z], [x, 0.22, 0.0], [0.024, 0.018]);
        }
    }
    model.block(WHITE, about(0.0, 0.27), [0.13, 0.21], [0.012, 0.03]);
    for x in spaced([-0.26, 0.15], 4) {
        model.sheet(ORANGE, &[[x, 0.13], [x + 0.065, 0.13], [x + 0.11, 0.21], [x + 0.045, 0.21]], 0.032);
    }
}

fn cone(model: &mut Model) {
    model.block(ORANGE.toned(0.85), about(0.0, 0.075), [0.0, 0.02], about(0.0, 0.075));
    model.lathe(ORANGE, [0.0; 3], &[[0.06, 0.02], [0.014, 0.21], [0.0, 0.215]]);
    model.lathe(WHITE, [0.0; 3], &[[0.045, 0.095], [0.032, 0.145]]);
}

fn barrow(model: &mut Model) {
    let tray = [[-0.1, 0.1], [0.08, 0.1], [0.2, 0.23], [-0.16, 0.23]];
    for z in [-0.075, 0.075] {
        model.rod(BARK, &[[0.19, 0.065, z * 0.4], [-0.16, 0.11, z], [-0.36, 0.2, z * 1.2]], 0.012);
        model.rod(IRON, &[[-0.08, 0.1, z], [-0.14, 0.0, z], [-0.17, 0.11, z]], 0.009);
    }
    model.rod(IRON, &[[0.19, 0.065, -0.02], [0.19, 0.065, 0.02]], 0.065);
    model.rod(STEEL, &[[0.19, 0.065, 0.02], [0.19, 0.065, 0.025]], 0.03);
    model.prism(Plain.of(0x5b8ea0), &tray, about(0.0, 0.105));
    model.block(Plain.of(0x74a6b6), [-0.175, 0.215], [0.225, 0.24], about(0.0, 0.12));
    model.lathe(Plain.of(0x85603e), [0.01, 0.24, 0.0], &[[0.11, 0.0], [0.06, 0.045], [0.0, 0.06]]);
}

fn sand(model: &mut Model) {
    let heap = Mesh::surface(18, 3, |around, up| {
        let way = Vec2::from_angle(-around * TAU);
        let reach =
            0.36 * (1.0 - up) * (1.0 + 0.16 * way.x * way.y + 0.1 * way.y * (4.0 * way.x * way.x - 1.0));
        [way.x * reach, 0.3 * up * (1.0 - 0.2 * up * up * up), way.y * reach].into()
    });
    model.add(Plain.of(0xd9bc82), heap);
    model.beam(STEEL, [0.07, 0.16, 0.07], [0.1, 0.28, 0.06], [0.09, 0.012]);
    model.rod(BARK, &[[0.1, 0.27, 0.06], [0.16, 0.5, 0.04]], 0.012);
    model.rod(IRON, &[[0.16, 0.5, 0.0], [0.16, 0.5, 0.08]], 0.013);
}

fn bricks(model: &mut Model) {
    for (y, x, count) in [(0.0, [-0.16, 0.16], 3), (0.062, [-0.08, 0.08], 2), (0.124, [-0.04, 0.0], 1)] {
        for (x, z) in spaced(x, count).flat_map(|x| [(x, -0.045), (x, 0.045)]) {
            let brick = model.varied(BRICK);
            model.block(brick, about(x, 0.074), [y, y + 0.056], about(z, 0.04));
        }
    }
    model.placed([0.12, 0.0, 0.22], Quat::from_rotation_y(0.8), |model| {
        model.block(BRICK, about(0.0, 0.074), [0.0, 0.056], about(0.0, 0.04));
    });
}

fn digger(model: &mut Model) {
    for z in [-0.16, 0.16] {
        model.rounded_block(IRON.toned(1.2), about(0.0, 0.28), [0.0, 0.13], about(z, 0.06), 0.04);
    }
    for x in spaced(about(0.0, 0.19), 4) {
        model.rod(STEEL.toned(0.8), &[[x, 0.065, 0.21], [x, 0.065, 0.225]], 0.032);
    }
    model.rounded_block(YELLOW, [-0.28, 0.2], [0.14, 0.29], about(0.0, 0.19), 0.03);
    model.block(YELLOW, [-0.08, 0.17], [0.28, 0.5], [-0.04, 0.18]);
    model.panel(Glass.of(0x6a9cb8), [-0.05, 0.14], [0.31, 0.47], 0.182);
    model.crosswise(|model| model.panel(Glass.of(0x6a9cb8), [-0.015, 0.155], [0.31, 0.47], 0.172));
    model.rounded_block(WHITE, [-0.1, 0.19], [0.49, 0.53], [-0.06, 0.2], 0.015);
    model.cylinder(IRON, [-0.2, 0.29, -0.06], 0.018, 0.13);
    let boom = [[0.1, 0.24], [0.2, 0.24], [0.36, 0.5], [0.6, 0.55], [0.6, 0.61], [0.3, 0.6]];
    model.prism(YELLOW, &boom, [-0.14, -0.07]);
    model.beam(YELLOW, [0.57, 0.64, -0.105], [0.72, 0.2, -0.105], [0.05, 0.055]);
    model.rod(STEEL, &[[0.32, 0.62, -0.105], [0.57, 0.66, -0.105]], 0.012);
    let bucket = [[0.54, 0.05], [0.7, 0.03], [0.78, 0.1], [0.76, 0.2], [0.68, 0.22]];
    model.prism(IRON.toned(1.5), &bucket, [-0.19, -0.02]);
}

/// One tile of post and rail.
fn fence(model: &mut Model) {
    const WEATHERED: Finish = Plain.of(0xd9cdb2);
    for y in [0.1, 0.2] {
        model.block(WEATHERED, about(0.0, 0.5), about(y, 0.02), [-0.03, -0.012]);
    }
    for x in [-0.5, 0.0, 0.5] {
        model.block(WEATHERED, about(x, 0.024), [0.0, 0.27], [-0.02, 0.024]);
    }
}
