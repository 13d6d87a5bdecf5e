//! Where the props stand. Each keeps its distance from the nearest part of the site as that grows.

use glam::{Vec2, vec2};

use super::models::props::Prop::{self, *};
use super::plan::{Grounds, Ornament};
use super::{Layout, Scenery, Season};
use crate::games::mansion::rules::Feature;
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
/// `LAWN_BEHIND` and `LAWN_IN_FRONT` in `meadow.wgsl`: how far the lawn reaches from the site.
const LAWN_BEHIND_RODS: f32 = 1.7;
const LAWN_IN_FRONT_RODS: f32 = 5.8;
const DRIVE_CLEARANCE_RODS: f32 = 1.1;
const TREE_HIDES_TILES: f32 = 0.9;
const GIVE_WAY_TILES: f32 = 0.04;
const SMALLEST_SCALE: f32 = 0.02;

/// A prop, the share of the site's size that it follows, its offset from there, and the feature that needs
/// its room.
type SiteProp = (Prop, [f32; 2], [f32; 2], Option<Feature>);

#[rustfmt::skip]
const SITE_PROPS: [SiteProp; 10] = [
    (Sand,    [1.0, 0.75], [0.85, 0.0],            Some(Feature::Pond)),
    (Barrow,  [1.0, 1.0],  [0.85, 0.3],            Some(Feature::Lawn)),
    (Bricks,  [1.0, 0.3],  [0.62, 0.0],            Some(Feature::Pond)),
    (Cone,    [1.0, 1.0],  [-1.35, 0.45],          None),
    (Cone,    [1.0, 1.0],  [-0.2, 0.5],            None),
    (Cone,    [1.0, 0.0],  [0.4, 0.1],             None),
    (Digger,  [1.0, 1.0],  [-0.1, ROAD_GAP_TILES], None),
    (Barrier, [0.4, 1.0],  [-0.25, 0.55],          None),
    (Daisies, [0.15, 1.0], [0.0, 0.6],             Some(Feature::Lawn)),
    (Bush,    [0.0, 1.0],  [-0.2, 0.45],           Some(Feature::Lawn)),
];
/// What waits for no one feature leaves with the road, or else as the feature after this many arrives.
const FEATURES_WITH_BUILDERS: f32 = 1.0;
/// What waits for one feature gives up as the feature after this many arrives.
const FEATURES_WITH_CLUTTER: f32 = 2.0;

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
    pub fn props<'a>(
        &'a self,
        layout: &'a Layout,
        grounds: Grounds,
        scenery: &'a Scenery,
        ornaments: &'a [Ornament],
        is_sparse: bool,
    ) -> impl Iterator<Item = (Prop, Vec2, f32)> {
        let (size, reach_px) = (layout.size, PROP_REACH_TILES * layout.px_per_tile);
        let is_site = !layout.is_close_up && !grounds.plan.is_finished;
        let place =
            move |follows: [f32; 2], offset: [f32; 2]| size * Vec2::from(follows) + Vec2::from(offset);
        let close_up_scale = CLOSE_UP_PROP_SCALE[0] + CLOSE_UP_PROP_SCALE[1] * size.x;
        let close_up = (CLOSE_UP_PROPS.iter().filter(|_| layout.is_close_up))
            .map(move |&(prop, follows, offset)| (prop, place(follows, offset), close_up_scale));
        let clutter =
            SITE_PROPS.iter().filter(move |_| is_site).map(move |&(prop, follows, offset, until)| {
                let (needed, features) = match until {
                    Some(feature) => (scenery.share(feature), FEATURES_WITH_CLUTTER),
                    None => (scenery.drive_share(), FEATURES_WITH_BUILDERS),
                };
                let at = place(follows, offset);
                (prop, at, (1.0 - needed.max(scenery.features() - features)) * room_left(ornaments, at, 0.0))
            });
        let unhedged = f32::from(is_site) - scenery.share(Feature::Hedges);
        let fence = move |prop, length: f32, along: Vec2| {
            (0..length.ceil() as u32).map(move |tile| {
                let grown = smoothstep(0.0, 1.0, length - tile as f32);
                let at = along * (tile as f32 + 0.5 * grown) - (1.0 - along) * FENCE_GAP_TILES;
                (prop, at, grown * unhedged)
            })
        };
        let fences = fence(FenceAlongCols, size.x, Vec2::X).chain(fence(FenceAlongRows, size.y, Vec2::Y));
        let is_in_view = move |at: Vec2| {
            let foot_px = layout.project(at, 0.0);
            foot_px.cmpgt(-reach_px * vec2(1.0, 0.3)).all()
                && foot_px.cmplt(layout.viewport.size + reach_px).all()
        };
        let clearing = if layout.is_close_up { CLOSE_UP_CLEARING_TILES } else { 0.0 };
        let wild = (self.wild.iter().step_by(if is_sparse { 2 } else { 1 }))
            .filter(move |it| it.offset.length() > clearing && is_in_view(it.place(size)))
            .map(move |it| {
                let (at, prop) =
                    (it.place(size), it.prop.in_season(scenery.season, it.scale.to_bits() as usize));
                let hides_tiles = if matches!(it.prop, Tree | Pine) { TREE_HIDES_TILES } else { 0.0 };
                let left = match layout.is_close_up {
                    true => 1.0,
                    false => left_wild(grounds, scenery, at) * room_left(ornaments, at, hides_tiles),
                };
                (prop, at, it.scale * left)
            });
        let arranged = close_up.chain(clutter).chain(fences).filter(move |&(_, at, _)| is_in_view(at));
        (arranged.chain(wild)).filter(|&(prop, _, scale)| {
            scale > SMALLEST_SCALE && (prop, scenery.season) != (Daisies, Season::Snow)
        })
    }
}

impl WildProp {
    fn place(&self, site_size: Vec2) -> Vec2 {
        site_size * self.follows + self.offset
    }
}

/// 0 within reach of something, and 1 clear of it. The step is soft, so that nothing pops as the site grows.
fn clear_by(gap_tiles: f32) -> f32 {
    smoothstep(0.0, GIVE_WAY_TILES, gap_tiles)
}

/// How much is left of a wild thing, once the lawn and the drive have taken their room.
fn left_wild(grounds: Grounds, scenery: &Scenery, at: Vec2) -> f32 {
    let rod = grounds.rod_tiles();
    let off_lawn = (-at - LAWN_BEHIND_RODS * rod).max(at - grounds.size - LAWN_IN_FRONT_RODS * rod);
    let (from_court, way) = (at - grounds.court(), grounds.plan.way_out);
    let off_drive = from_court.distance(way * from_court.dot(way).max(0.0)) - DRIVE_CLEARANCE_RODS * rod;
    let drive = grounds.drive_share(scenery);
    (1.0 - scenery.share(Feature::Lawn) * (1.0 - clear_by(off_lawn.max_element())))
        * (1.0 - drive * (1.0 - clear_by(off_drive)))
}

/// How much is left of a prop that must neither touch an ornament nor hide one. It hides the ground this
/// far behind it.
fn room_left(ornaments: &[Ornament], at: Vec2, hides_tiles: f32) -> f32 {
    let left = |it: &Ornament| {
        let reach_rods = match it.prop {
            Pond | GatesAlongCols | GatesAlongRows => 1.3,
            Fountain | Parterre => 0.9,
            _ => 0.5,
        };
        let distance = it.at.distance(at).min(it.at.distance(at - hides_tiles)) - hides_tiles / 2.0;
        1.0 - it.growth.min(1.0) * (1.0 - clear_by(distance - reach_rods * it.scale.y))
    };
    ornaments.iter().map(left).fold(1.0, f32::min)
}
