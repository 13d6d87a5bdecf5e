//! From a pointer to an item, and from a carried item to where it would land.

use glam::{IVec2, Vec2};

use super::motion::{Motion, Target};
use super::rules::{Item, Site};
use super::scene::{Layout, MansionScene};
use super::view;
use crate::ui::Viewport;

/// A pointer this near a tile's middle picks that tile, and not a roof that is drawn over it.
const EXACT_AIM_TILES: f32 = 0.25;
/// An item that hangs this far over the edge is still taken to be on the site.
const OVERHANG_TOLERANCE_TILES: f32 = 0.9;

pub struct Picker<'a> {
    pub site: &'a Site,
    pub scene_builder: &'a MansionScene,
    pub layout: Layout,
}

impl<'a> Picker<'a> {
    pub fn new(
        site: &'a Site,
        scene_builder: &'a MansionScene,
        motion: &Motion,
        viewport: &Viewport,
    ) -> Self {
        Self { site, scene_builder, layout: view::layout(motion, viewport, 1.0) }
    }

    fn is_drawn_at(&self, item: Item, at_px: Vec2) -> bool {
        self.scene_builder.covers(&self.layout, item.level, item.corner.as_vec2(), at_px)
    }

    /// The item under a pixel. A hit on a model beats one on its ground, a covered item beats what covers it,
    /// and a smaller item beats a building that it shows through. After that, the nearest wins.
    pub fn item_at(&self, at_px: Vec2) -> Option<Item> {
        let tile = self.layout.place_at(at_px).floor().as_ivec2();
        let ranked = self.site.items.iter().enumerate().filter_map(|(layer, &item)| {
            let is_covered = self.site.is_covered(layer);
            let is_hit = self.is_drawn_at(item, at_px) || (is_covered && item.holds(tile));
            let nearness = item.corner.element_sum() + item.size();
            let rank =
                (is_hit, is_covered, -item.size(), if is_covered { -(layer as i32) } else { nearness });
            (is_hit || item.holds(tile)).then_some((rank, item))
        });
        ranked.max_by_key(|(rank, _)| *rank).map(|(_, item)| item)
    }

    /// Whether a drop at this pixel is aimed at an empty tile, even if a model is drawn over that tile.
    pub fn means_empty_tile(&self, at_px: Vec2) -> bool {
        let place = self.layout.place_at(at_px);
        let tile = place.floor().as_ivec2();
        let is_empty = self.site.tiles().any(|each| each == tile)
            && !self.site.items.iter().any(|item| item.holds(tile));
        let is_exact = place.distance(tile.as_vec2() + 0.5) < EXACT_AIM_TILES;
        is_empty && (is_exact || self.item_at(at_px).is_none_or(|item| item.size() > 1))
    }

    /// A pixel that is over this tile, and that picks the lowest item on it if it can.
    pub fn point_on(&self, tile: IVec2) -> Vec2 {
        let lowest = self.site.items.iter().copied().find(|item| item.holds(tile));
        let nudges = [[0.0, 0.0], [-0.2, -0.2], [0.3, -0.3], [-0.3, 0.3], [0.3, 0.3], [-0.45, -0.45]];
        let points = nudges.map(|nudge| self.layout.project(tile.as_vec2() + 0.5 + Vec2::from(nudge), 0.0));
        let picks_lowest = |at_px: &Vec2| lowest.is_none() || self.item_at(*at_px) == lowest;
        points.into_iter().find(picks_lowest).unwrap_or(points[0])
    }

    /// Where a dragged item would land, with its corner held at `corner` and the pointer at `at_px`.
    pub fn target(&self, item: Item, corner: Vec2, at_px: Vec2) -> Target {
        let on_site = corner.clamp(Vec2::ZERO, (self.site.size - item.size()).as_vec2());
        let snapped =
            if (on_site - corner).abs().max_element() < OVERHANG_TOLERANCE_TILES { on_site } else { corner };
        let placed = Item { corner: snapped.round().as_ivec2(), ..item };
        let is_exact =
            self.site.accepts(placed) && placed.corner.as_vec2().distance(corner) < EXACT_AIM_TILES;
        let is_aimed_at =
            |other: Item| other.overlaps(placed) || (!is_exact && self.is_drawn_at(other, at_px));
        landing(self.site, item, placed, self.layout.place_at(at_px).floor().as_ivec2(), is_aimed_at)
    }

    /// Where a second tap sends an item: onto the match that was tapped, or round the tile that was.
    /// `None` for a tap on the item itself or off the site.
    pub fn tapped_target(&self, item: Item, at_px: Vec2) -> Option<Target> {
        let (tapped, place) = (self.item_at(at_px), self.layout.place_at(at_px));
        let tile = place.floor().as_ivec2();
        if let Some(onto) = tapped.filter(|&other| item.matches(other)) {
            return Some(exact_target(self.site, item, Item { corner: onto.corner, ..item }, tile));
        }
        let centred = (place - item.size() as f32 / 2.0).round().as_ivec2();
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

fn landing(site: &Site, item: Item, placed: Item, tile: IVec2, is_aimed_at: impl Fn(Item) -> bool) -> Target {
    let matches = site.items.iter().copied().filter(|&other| item.matches(other) && is_aimed_at(other));
    match matches.min_by_key(|other| other.corner.distance_squared(placed.corner)) {
        Some(onto) if placed != item => {
            let at = onto.nearest_tile(tile);
            Target::Match { onto: onto.id, at, made: site.merged(item, onto, at) }
        }
        _ if placed == item || site.accepts(placed) => Target::Place(placed),
        _ => Target::Wrong(placed),
    }
}
