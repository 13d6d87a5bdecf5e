//! From a pointer to an item, and from a carried item to where it would land.

use glam::{IVec2, Vec2};

use super::motion::{Motion, Target};
use super::rules::{Item, Site};
use super::scene::{Layout, MansionScene, Visibility};
use super::view;
use crate::ui::Viewport;

/// A pointer this near a tile's middle picks that tile, and not a roof that is drawn over it.
const EXACT_AIM_TILES: f32 = 0.25;
/// An item that hangs this far over the edge is still taken to be on the site.
const OVERHANG_TOLERANCE_TILES: f32 = 0.9;

pub struct Picker<'a> {
    pub site: &'a Site,
    scene_builder: &'a MansionScene,
    pub layout: Layout,
    pub is_zoomed: bool,
}

impl<'a> Picker<'a> {
    pub fn new(
        site: &'a Site,
        scene_builder: &'a MansionScene,
        motion: &Motion,
        viewport: &Viewport,
    ) -> Self {
        let is_zoomed = motion.pan.wanted_zoom() > 1.0;
        Self { site, scene_builder, layout: view::layout(motion, viewport, 1.0), is_zoomed }
    }

    fn visibility(&self, motion: &Motion) -> Visibility<'_> {
        Visibility::new(self.scene_builder, &self.layout, motion.standing())
    }

    /// The item that is seen under a pixel.
    pub fn item_at(&self, at_px: Vec2, motion: &Motion) -> Option<Item> {
        self.visibility(motion).item_at(at_px)
    }

    /// Whether a tap on `seen` is aimed at an empty tile that it is drawn over.
    pub fn means_empty_tile(&self, at_px: Vec2, seen: Item) -> bool {
        let place = self.layout.place_at(at_px);
        let tile = place.floor().as_ivec2();
        let is_empty = self.site.tiles().any(|each| each == tile)
            && !self.site.items.iter().any(|item| item.holds(tile));
        is_empty && (seen.size() > 1 || place.distance(tile.as_vec2() + 0.5) < EXACT_AIM_TILES)
    }

    /// A pixel that picks the lowest item on this tile, over the tile if one there does.
    pub fn point_on(&self, tile: IVec2, motion: &Motion) -> Vec2 {
        let nudges = [[0.0, 0.0], [-0.2, -0.2], [0.3, -0.3], [-0.3, 0.3], [0.3, 0.3], [-0.45, -0.45]];
        let points = nudges.map(|nudge| self.layout.project(tile.as_vec2() + 0.5 + Vec2::from(nudge), 0.0));
        let Some(&lowest) = self.site.items.iter().find(|item| item.holds(tile)) else { return points[0] };
        let visibility = self.visibility(motion);
        let picks_lowest = |at_px: &Vec2| visibility.item_at(*at_px) == Some(lowest);
        let elsewhere = || {
            let by_distance = |a: &Vec2, b: &Vec2| a.distance(points[0]).total_cmp(&b.distance(points[0]));
            visibility.pixels_on(lowest).filter(picks_lowest).min_by(by_distance)
        };
        points.into_iter().find(picks_lowest).or_else(elsewhere).unwrap_or(points[0])
    }

    /// Where a dragged item would land, with its corner held at `corner` and the pointer at `at_px`.
    pub fn target(&self, item: Item, corner: Vec2, at_px: Vec2, motion: &Motion) -> Target {
        let on_site = corner.clamp(Vec2::ZERO, (self.site.size - item.size()).as_vec2());
        let snapped =
            if (on_site - corner).abs().max_element() < OVERHANG_TOLERANCE_TILES { on_site } else { corner };
        let placed = Item { corner: snapped.round().as_ivec2(), ..item };
        let is_exact =
            self.site.accepts(placed) && placed.corner.as_vec2().distance(corner) < EXACT_AIM_TILES;
        let is_under_pointer = |other: Item| {
            let pose = motion.find(other.id).map(|piece| piece.standing().pose);
            pose.is_some_and(|pose| self.scene_builder.covers(&self.layout, &pose, at_px))
        };
        let is_aimed_at =
            |other: Item| other.overlaps(placed) || (!is_exact && placed != item && is_under_pointer(other));
        landing(self.site, item, placed, self.tile_at(at_px), is_aimed_at)
    }

    fn tile_at(&self, at_px: Vec2) -> IVec2 {
        self.layout.place_at(at_px).floor().as_ivec2()
    }

    /// Where a second tap sends an item: onto the match that was `tapped`, or round the tile that was.
    /// `None` for a tap on the item itself or off the site.
    pub fn tapped_target(&self, item: Item, tapped: Option<Item>, at_px: Vec2) -> Option<Target> {
        let tile = self.tile_at(at_px);
        if let Some(onto) = tapped.filter(|&other| item.matches(other)) {
            return Some(merge_target(self.site, item, onto, tile));
        }
        let centred = (self.layout.place_at(at_px) - item.size() as f32 / 2.0).round().as_ivec2();
        let corner = centred.clamp(IVec2::ZERO, self.site.size - item.size());
        let is_on_site = self.site.tiles().any(|each| each == tile);
        (tapped != Some(item) && is_on_site)
            .then(|| exact_target(self.site, item, Item { corner, ..item }, tile))
    }
}

/// The target of a keyboard move or a tap, with no tolerance: `item` goes to `placed`, aimed at `tile`.
pub fn exact_target(site: &Site, item: Item, placed: Item, tile: IVec2) -> Target {
    landing(site, item, placed, tile, |other| other.overlaps(placed))
}

fn merge_target(site: &Site, item: Item, onto: Item, tile: IVec2) -> Target {
    let at = onto.nearest_tile(tile);
    Target::Match { onto: onto.id, at, made: site.merged(item, onto, at) }
}

fn landing(site: &Site, item: Item, placed: Item, tile: IVec2, is_aimed_at: impl Fn(Item) -> bool) -> Target {
    let matches = site.items.iter().copied().filter(|&other| item.matches(other) && is_aimed_at(other));
    match matches.min_by_key(|other| other.corner.distance_squared(placed.corner)) {
        Some(onto) => merge_target(site, item, onto, tile),
        None if placed == item || site.accepts(placed) => Target::Place(placed),
        None => Target::Wrong(placed),
    }
}
