//! Where the props stand. Each keeps its distance from the nearest part of the site as that grows.

use glam::{Vec2, vec2};

use super::Layout;
use super::models::props::Prop::{self, *};
use crate::math::smoothstep;
use crate::random::Random;

/// `ROAD_GAP` in `meadow.wgsl`: from the site's last row to the middle of the road.
const ROAD_GAP_TILES: f32 = 2.0;
const ROAD_CLEARANCE_TILES: f32 = 0.75;
const FENCE_GAP_TILES: f32 = 0.3;
/// The countryside is a jittered grid about a site of this size.
const PLANNED_SITE_TILES: f32 = 4.0;
const SPACING_TILES: f32 = 1.15;
const GLADES: u32 = 4;
const REACH_CELLS: i32 = 13;
/// The least distance from the site for any wild prop, and for a tree on the camera's side.
const CLEARING_TILES: f32 = 0.85;
const NEAR_TREE_CLEARING_TILES: f32 = 2.7;
/// A close-up shows only the wild things that stand well clear of its subject.
const CLOSE_UP_CLEARING_TILES: f32 = 1.9;
/// No prop's picture reaches further than this from its foot.
const PROP_REACH_TILES: Vec2 = vec2(1.1, 1.5);

/// Each prop, the share of the site's size that it follows, and its offset from there.
#[rustfmt::skip]
const SITE_PROPS: [(Prop, [f32; 2], [f32; 2]); 10] = [
    (Sand,    [1.0, 0.75], [0.85, 0.0]),
    (Barrow,  [1.0, 1.0],  [0.85, 0.3]),
    (Bricks,  [1.0, 0.3],  [0.62, 0.0]),
    (Cone,    [1.0, 1.0],  [-1.35, 0.45]),
    (Cone,    [1.0, 1.0],  [-0.2, 0.5]),
    (Cone,    [1.0, 0.0],  [0.4, 0.1]),
    (Digger,  [1.0, 1.0],  [-0.1, ROAD_GAP_TILES]),
    (Barrier, [0.4, 1.0],  [-0.25, 0.55]),
    (Daisies, [0.15, 1.0], [0.0, 0.6]),
    (Bush,    [0.0, 1.0],  [-0.2, 0.45]),
];

/// The props that a close-up has in place of `SITE_PROPS`.
#[rustfmt::skip]
const CLOSE_UP_PROPS: [(Prop, [f32; 2], [f32; 2]); 5] = [
    (Daisies, [0.55, 1.15], [0.0, 0.2]),
    (Daisies, [1.2, 0.75],  [0.2, 0.0]),
    (Rocks,   [1.45, 1.1],  [0.1, 0.0]),
    (Daisies, [1.15, 1.5],  [0.0, 0.1]),
    (Bush,    [-0.25, 0.7], [-0.3, 0.0]),
];

/// The scale of a close-up's props, and how it grows with each tile of the subject's side.
const CLOSE_UP_PROP_SCALE: [f32; 2] = [0.5, 0.15];

struct WildProp {
    prop: Prop,
    follows: Vec2,
    offset: Vec2,
    scale: f32,
}

pub struct Surroundings {
    wild: Vec<WildProp>,
}

impl Surroundings {
    pub fn new() -> Self {
        let mut random = Random::new(11);
        let cells = (-REACH_CELLS..REACH_CELLS + 4).map(|cell| cell as f32 * SPACING_TILES);
        let places = cells.clone().flat_map(|row| cells.clone().map(move |col| vec2(col, row)));
        let wild = places.filter_map(|cell| {
            let at = cell + vec2(random.spread(0.4), random.spread(0.4));
            let follows = (at / PLANNED_SITE_TILES).clamp(Vec2::ZERO, Vec2::ONE);
            let offset = at - follows * PLANNED_SITE_TILES;
            let is_near_side = offset.max_element() > 0.0 && offset.min_element() > -CLEARING_TILES;
            let choices: &[Prop] = match is_near_side {
                _ if offset.length() < CLEARING_TILES => return None,
                _ if (offset.y - ROAD_GAP_TILES).abs() < ROAD_CLEARANCE_TILES => return None,
                true if offset.length() < ROAD_GAP_TILES * 0.8 => return None,
                true if offset.length() < NEAR_TREE_CLEARING_TILES => &[Rocks, Daisies, Daisies],
                true => &[Tree, Pine, Bush, Sheep, Daisies, Daisies, Rocks],
                false => &[Tree, Tree, Pine, Pine, Bush, Sheep],
            };
            // An index past the end of the list leaves the cell empty, which makes glades.
            let prop = *choices.get(random.below(choices.len() as u32 + GLADES) as usize)?;
            Some(WildProp { prop, follows, offset, scale: random.between(0.8, 1.15) })
        });
        Self { wild: wild.collect() }
    }

    /// Each prop that may be on the screen, with its place and scale. `is_sparse` thins out the wild ones.
    pub fn props(&self, layout: &Layout, is_sparse: bool) -> impl Iterator<Item = (Prop, Vec2, f32)> {
        let (size, reach_px) = (layout.size, PROP_REACH_TILES * layout.px_per_tile);
        let close_up_scale = CLOSE_UP_PROP_SCALE[0] + CLOSE_UP_PROP_SCALE[1] * size.x;
        let (arranged, fenced, clearing, scale) = match layout.is_close_up {
            true => (&CLOSE_UP_PROPS[..], Vec2::ZERO, CLOSE_UP_CLEARING_TILES, close_up_scale),
            false => (&SITE_PROPS[..], size, 0.0, 1.0),
        };
        let arranged = (arranged.iter()).map(move |&(prop, follows, offset)| {
            (prop, size * Vec2::from(follows) + Vec2::from(offset), scale)
        });
        let fence = |prop, length: f32, along: Vec2| {
            (0..length.ceil() as u32).map(move |tile| {
                let grown = smoothstep(0.0, 1.0, length - tile as f32);
                (prop, along * (tile as f32 + 0.5 * grown) - (1.0 - along) * FENCE_GAP_TILES, grown)
            })
        };
        let fences = fence(FenceAlongCols, fenced.x, Vec2::X).chain(fence(FenceAlongRows, fenced.y, Vec2::Y));
        let wild = (self.wild.iter().step_by(if is_sparse { 2 } else { 1 }))
            .filter(move |it| it.offset.length() > clearing)
            .map(move |it| (it.prop, size * it.follows + it.offset, it.scale));
        arranged.chain(fences).chain(wild).filter(move |&(_, at, _)| {
            let foot_px = layout.project(at, 0.0);
            foot_px.cmpgt(-reach_px * vec2(1.0, 0.3)).all()
                && foot_px.cmplt(layout.viewport.size + reach_px).all()
        })
    }
}
