//! What hides what on the site. Drawing and picking both go by it, so that what is seen is what lifts.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::billboards::{tag_half_px, tag_holds};
use super::placed_silhouette::PlacedSilhouette;
use super::{Badge, ItemPose, Layout, MansionScene, Painter, Sight};
use crate::games::mansion::rules::{Item, MAX_ITEMS};

/// An item with less than this share of it in view shows through what hides it, by the side of its footprint.
/// With more, it is left to peep over the roof, which says "behind" best.
const LEAST_SHARE_IN_VIEW: [f32; 3] = [0.3, 0.16, 0.1];
/// The same for a small item that a faded building veils, and for a new building at its reveal.
const LEAST_SHARE_IN_CLEAR_VIEW: f32 = 0.6;
/// An item that makes less than this share of a pixel's colour is too faint there to be picked.
const FAINTEST_PICKED_SHARE: f32 = 0.2;
/// The least distance between two badges, in halves of one.
const BADGE_GAP: f32 = 1.6;
/// Where a badge may go if not at the foot, best first.
#[rustfmt::skip]
const RAISED_BADGES: [[f32; 2]; 11] = [
    [0.0, 0.1], [0.0, 0.25], [0.0, 0.4], [0.0, 0.55], [0.0, 0.7],
    [-0.3, 0.25], [0.3, 0.25], [-0.3, 0.5], [0.3, 0.5], [-0.3, 0.7], [0.3, 0.7],
];
/// A badge is plainly an item's own if no other item is seen on a ring round it, this many halves of it out.
const BADGE_RING: f32 = 1.5;
const BADGE_RING_PROBES: u8 = 8;

/// An item, and how it stands once its springs have settled. A player aims at where a thing will land.
#[derive(Clone, Copy)]
pub struct RestingItem {
    pub item: Item,
    pub pose: ItemPose,
    pub is_revealing: bool,
    /// It keeps out of the way of a new building's reveal, so only its badge need be seen.
    pub is_shrunk_away: bool,
}

#[derive(Clone, Copy)]
struct DrawnItem<'a> {
    item: Item,
    pose: ItemPose,
    silhouette: PlacedSilhouette<'a>,
}

pub struct Visibility<'a> {
    assets: &'a MansionScene,
    layout: &'a Layout,
    /// Nearest first.
    items: ArrayVec<DrawnItem<'a>, MAX_ITEMS>,
}

/// The share of a pixel's colour that each item makes, by its index, and that the ground does.
struct Blend {
    shares: [f32; MAX_ITEMS],
    ground_share: f32,
    nearness: f32,
}

impl Blend {
    /// Lays an item over the pixel as the GPU does: with a depth test, and writing its depth.
    fn lay(&mut self, index: usize, nearness: Option<f32>, opacity: f32) {
        let Some(nearness) = nearness.filter(|&nearness| nearness >= self.nearness) else { return };
        self.shares.iter_mut().chain([&mut self.ground_share]).for_each(|share| *share *= 1.0 - opacity);
        self.shares[index] += opacity;
        self.nearness = nearness;
    }
}

impl<'a> Visibility<'a> {
    pub fn new(
        assets: &'a MansionScene,
        layout: &'a Layout,
        items: impl Iterator<Item = RestingItem>,
    ) -> Self {
        let mut standing: ArrayVec<RestingItem, MAX_ITEMS> = items.collect();
        let nearness = |each: &RestingItem| each.item.corner.element_sum() + each.item.size();
        standing.sort_unstable_by_key(|each| (-nearness(each), each.item.id));
        let drawn = |&RestingItem { item, pose, .. }: &RestingItem| DrawnItem {
            item,
            pose,
            silhouette: PlacedSilhouette::new(assets, &pose),
        };
        let mut visibility = Self { assets, layout, items: standing.iter().map(drawn).collect() };
        for (index, each) in standing.iter().enumerate() {
            let has_left_its_place = each.is_shrunk_away || each.pose.is_on_top;
            (visibility.items[index].pose.sight, visibility.items[index].pose.badge) =
                match has_left_its_place {
                    true => (Sight::Plain, Badge::AtFoot),
                    false => (visibility.sight_of(index, each.is_revealing), visibility.best_badge(index)),
                };
        }
        visibility
    }

    /// The other items that stand on the site, and their indices.
    fn others(&self, index: usize) -> impl Iterator<Item = (usize, &DrawnItem<'a>)> {
        self.items.iter().enumerate().filter(move |(other, each)| *other != index && !each.pose.is_on_top)
    }

    fn sight_of(&self, index: usize, is_revealing: bool) -> Sight {
        let (DrawnItem { item, silhouette, .. }, share) = (self.items[index], self.share_in_view(index));
        let veils = |(_, other): (usize, &DrawnItem)| {
            let is_behind = |at: &Vec3| other.silhouette.nearness_at(at.xy()) > Some(at.z);
            other.pose.opacity < 1.0
                && 2 * silhouette.samples().filter(is_behind).count() > silhouette.samples().len()
        };
        if share >= LEAST_SHARE_IN_CLEAR_VIEW {
            Sight::Plain
        } else if is_revealing {
            Sight::Revealed
        } else if share < LEAST_SHARE_IN_VIEW[item.size() as usize - 1] {
            Sight::Hidden
        } else if item.size() == 1 && self.others(index).any(veils) {
            Sight::Veiled
        } else {
            Sight::Plain
        }
    }

    fn share_in_view(&self, index: usize) -> f32 {
        let DrawnItem { silhouette, pose, .. } = &self.items[index];
        let neighbours: ArrayVec<_, MAX_ITEMS> =
            self.others(index).filter(|(_, other)| other.silhouette.may_overlap(silhouette)).collect();
        let share_at = |at: Vec3| -> f32 {
            let share_past =
                |&(place, other): &(usize, &DrawnItem)| match other.silhouette.nearness_at(at.xy()) {
                    // A faded item hides all of another that is drawn after it.
                    Some(nearness) if nearness > at.z && pose.opacity < 1.0 && place > index => 0.0,
                    Some(nearness) if nearness > at.z => 1.0 - other.pose.opacity,
                    _ => 1.0,
                };
            neighbours.iter().map(share_past).product()
        };
        silhouette.samples().map(share_at).sum::<f32>() / silhouette.samples().len() as f32
    }

    /// A badge goes where it lies on its own item with the least of any other round it, and off the badges of
    /// nearer items.
    fn best_badge(&self, index: usize) -> Badge {
        let DrawnItem { item, pose, silhouette } = self.items[index];
        let hides = |other: &DrawnItem| {
            let is_under_it = other.item.size() < item.size() && other.item.overlaps(item);
            other.pose.opacity == 1.0 && !is_under_it && other.silhouette.may_overlap(&silhouette)
        };
        let neighbours: ArrayVec<_, MAX_ITEMS> =
            self.others(index).filter(|(_, other)| hides(other)).collect();
        let own_nearness = |px| silhouette.nearness_at(self.layout.picture_point(px));
        let shows_another = |px: Vec2| {
            let (point, own) = (self.layout.picture_point(px), own_nearness(px));
            neighbours.iter().any(|(_, other)| other.silhouette.nearness_at(point) > own)
        };
        let half_px = tag_half_px(self.layout);
        let faults = |badge: Badge| {
            let px = self.badge_px(&ItemPose { badge, ..pose });
            let mut nearer = self.others(index).take_while(|(place, _)| *place < index);
            let is_taken =
                nearer.any(|(_, other)| self.badge_px(&other.pose).distance(px) < BADGE_GAP * half_px);
            let ring = (0..BADGE_RING_PROBES)
                .map(|probe| Vec2::from_angle(TAU * f32::from(probe) / f32::from(BADGE_RING_PROBES)));
            let strays = ring.filter(|&way| shows_another(px + way * BADGE_RING * half_px)).count();
            (is_taken, own_nearness(px).is_none(), shows_another(px), strays)
        };
        let mut best = (Badge::AtFoot, faults(Badge::AtFoot));
        for badge in RAISED_BADGES.map(|place| Badge::Raised(place.into())) {
            if best.1 == (false, false, false, 0) {
                break;
            }
            let faults = faults(badge);
            if faults < best.1 {
                best = (badge, faults);
            }
        }
        best.0
    }

    fn badge_px(&self, pose: &ItemPose) -> Vec2 {
        pose.badge_px(self.assets, self.layout)
    }

    /// The places of the items that show through, in the order that the GPU draws them. Of two the same size
    /// the nearer is first, so that it hides the other.
    fn showing_through(&self) -> ArrayVec<usize, MAX_ITEMS> {
        let mut places: ArrayVec<_, _> =
            (0..self.items.len()).filter(|&index| self.items[index].pose.sight != Sight::Plain).collect();
        places.sort_unstable_by_key(|&index| (-self.items[index].item.size(), index));
        places
    }

    /// Draws every item, in the pose that `moving` gives for this frame.
    pub fn draw(&self, painter: &mut Painter, moving: impl Fn(Item) -> ItemPose) {
        let pose = |each: &DrawnItem| ItemPose {
            badge: each.pose.badge,
            sight: each.pose.sight,
            ..moving(each.item)
        };
        // See-through instances are drawn last first.
        for &index in self.showing_through().iter().rev() {
            painter.draw_showing_through(&pose(&self.items[index]));
        }
        self.items.iter().for_each(|each| painter.draw_item(&pose(each)));
    }

    /// Blends one pixel in the order of `draw`.
    fn blend_at(&self, point: Vec2) -> Blend {
        let mut blend = Blend { shares: [0.0; MAX_ITEMS], ground_share: 1.0, nearness: f32::MIN };
        for is_solid in [true, false] {
            for (index, DrawnItem { silhouette, pose, .. }) in self.items.iter().enumerate().rev() {
                if is_solid == (pose.opacity == 1.0) {
                    blend.lay(index, silhouette.nearness_at(point), pose.opacity);
                }
            }
        }
        for index in self.showing_through() {
            let pose = self.items[index].pose.showing_through();
            blend.lay(index, PlacedSilhouette::new(self.assets, &pose).nearness_at(point), pose.opacity);
        }
        blend
    }

    /// The item under a pixel. Where one is seen through another, the smaller is meant, since the larger has
    /// room elsewhere. After that it is a hidden one, then one that can be lifted, and then the clearer.
    pub fn item_at(&self, px: Vec2) -> Option<Item> {
        let blend = self.blend_at(self.layout.picture_point(px));
        let seen =
            || self.items.iter().zip(blend.shares).filter(|(_, share)| *share >= FAINTEST_PICKED_SHARE);
        let has_badge_here = |each: &&DrawnItem| {
            tag_holds(self.layout, each.item.level, px - self.badge_px(&each.pose))
                && seen().all(|(over, _)| each.pose.is_on_top || !over.pose.is_on_top)
        };
        if let Some(badged) = self.items.iter().rfind(has_badge_here) {
            return Some(badged.item);
        }
        let rank = |each: &DrawnItem| {
            (
                -each.item.size(),
                each.pose.sight == Sight::Hidden,
                each.pose.lock == 0.0,
                each.pose.opacity == 1.0,
            )
        };
        let model = seen().max_by(|a, b| rank(a.0).cmp(&rank(b.0)).then(a.1.total_cmp(&b.1)));
        // Bare ground stands for the item on its tile, which makes a plank as easy to hit as a shed.
        let tile = self.layout.place_at(px).floor().as_ivec2();
        let on_tile = self.items.iter().filter(|each| each.item.holds(tile)).max_by_key(|each| rank(each));
        let ground = on_tile.filter(|each| {
            model.is_none_or(|(model, _)| {
                blend.ground_share >= FAINTEST_PICKED_SHARE && each.item.size() == 1 && model.item.size() > 1
            })
        });
        ground.or(model.map(|(each, _)| each)).map(|each| each.item)
    }

    /// Pixels spread over an item and its badge. Other items may hide some of them.
    pub fn pixels_on(&self, item: Item) -> impl Iterator<Item = Vec2> {
        self.items.iter().filter(move |each| each.item == item).flat_map(|each| {
            let on_model = each.silhouette.samples().map(|at| self.layout.pixel_of(at.xy()));
            on_model.chain([self.badge_px(&each.pose)])
        })
    }
}
