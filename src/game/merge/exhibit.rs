//! How a collection's models are shown: all of them on a shelf, or one close up.

use glam::{UVec2, Vec2, uvec2};

use crate::ui::Rect;

/// A slot's width over its height.
const SLOT_ASPECT: f32 = 1.15;
const MARGIN_PX: f32 = 6.0;

/// One model of a collection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exhibit {
    /// The levels from 0, and then any special models.
    pub index: usize,
    /// Until then it is a silhouette.
    pub is_found: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShelfSlot {
    pub exhibit: Exhibit,
    /// The model and its number stay inside it. In CSS pixels.
    pub rect: Rect,
    pub is_chosen: bool,
}

/// The grid that gives a collection the largest slots in a rectangle.
#[derive(Clone, Copy)]
pub struct Shelf {
    columns: u32,
    count: u32,
    slot_px: Vec2,
    top_centre_px: Vec2,
}

impl Shelf {
    pub fn new(room: Rect, count: usize) -> Self {
        let (room, count) = (room.shrunk(MARGIN_PX), count as u32);
        let grid = |columns: u32| uvec2(columns, count.div_ceil(columns));
        let slot_height =
            |grid: UVec2| (room.size() / grid.as_vec2() / Vec2::new(SLOT_ASPECT, 1.0)).min_element();
        let best = (1..=count).map(grid).max_by(|&a, &b| slot_height(a).total_cmp(&slot_height(b)));
        let best = best.unwrap_or(UVec2::ONE);
        let slot_px = Vec2::new(SLOT_ASPECT, 1.0) * slot_height(best).max(1.0);
        let top_centre_px = room.centre() - Vec2::Y * slot_px.y * best.y as f32 / 2.0;
        Self { columns: best.x, count, slot_px, top_centre_px }
    }

    /// A last row that is not full is centred.
    pub fn slot(&self, index: usize) -> Rect {
        let (column, row) = (index as u32 % self.columns, index as u32 / self.columns);
        let in_row = self.columns.min(self.count - row * self.columns);
        let min =
            self.top_centre_px + Vec2::new(column as f32 - in_row as f32 / 2.0, row as f32) * self.slot_px;
        Rect { min, max: min + self.slot_px }
    }
}
