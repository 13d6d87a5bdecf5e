//! Buildings on one footprint would look like one, so they shrink and stand side by side on it.

use glam::{Vec2, vec2};

use crate::games::mansion::rules::Site;

/// The scale of two that share a footprint. More are smaller.
const PAIR_SCALE: f32 = 0.68;
const SMALLEST_SCALE: f32 = 0.4;
/// Along the ground, to the right of the screen.
const RIGHT: Vec2 = vec2(1.0, -1.0);

/// The part of its footprint that an item is drawn on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub scale: f32,
    /// From the middle of the footprint.
    pub offset_tiles: Vec2,
}

impl Default for Placement {
    fn default() -> Self {
        Self { scale: 1.0, offset_tiles: Vec2::ZERO }
    }
}

impl Placement {
    /// Of the item in this layer. The lowest on a footprint is on the left.
    pub fn of(site: &Site, layer: usize) -> Self {
        let item = site.items[layer];
        let [below, above] = [&site.items[..layer], &site.items[layer + 1..]].map(|items| {
            items.iter().filter(|other| (other.corner, other.size()) == (item.corner, item.size())).count()
                as f32
        });
        let others = below + above;
        if others == 0.0 {
            return Self::default();
        }
        let scale = (PAIR_SCALE * (2.0 / (others + 1.0)).sqrt()).max(SMALLEST_SCALE);
        let room_tiles = item.size() as f32 * (1.0 - scale) / 2.0;
        Self { scale, offset_tiles: RIGHT * room_tiles * (below - above) / others }
    }
}
