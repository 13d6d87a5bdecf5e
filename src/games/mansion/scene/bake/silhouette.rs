//! A small mask of where a model is drawn, for picking.

use glam::{IVec2, Vec2};

use super::depth_map::DepthMap;

const CELLS_PER_TILE: f32 = 48.0;
/// Gaps up to twice this wide are closed, so that a frame is not missed between its studs.
const CLOSING_CELLS: i32 = 4;
const SLACK_CELLS: i32 = 1;

pub struct Silhouette {
    corner: Vec2,
    size: IVec2,
    is_filled: Vec<bool>,
}

impl Silhouette {
    pub fn new(map: &DepthMap) -> Self {
        let ([low, high], margin) = (map.bounds(), (CLOSING_CELLS + 1) as f32 / CELLS_PER_TILE);
        let (corner, size) = (low - margin, ((high - low + 2.0 * margin) * CELLS_PER_TILE).as_ivec2());
        let cells = (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y).as_vec2() + 0.5));
        let is_filled = cells.map(|cell| !map.hit(corner + cell / CELLS_PER_TILE).is_miss()).collect();
        let mut mask = Self { corner, size, is_filled };
        mask.spread(true, CLOSING_CELLS);
        mask.spread(false, CLOSING_CELLS - SLACK_CELLS);
        mask
    }

    /// Spreads filled or empty cells over their neighbours. The margin keeps rows from mixing.
    fn spread(&mut self, value: bool, reach_cells: i32) {
        for stride in (0..reach_cells).flat_map(|_| [1, self.size.x as usize]) {
            let before = self.is_filled.clone();
            let neighbours = before.iter().zip(&before[2 * stride..]);
            for (cell, (&a, &b)) in self.is_filled[stride..].iter_mut().zip(neighbours) {
                *cell = if value { *cell | a | b } else { *cell & a & b };
            }
        }
    }

    /// `in_picture` is in tiles, right and down from where the model's origin is drawn.
    pub fn covers(&self, in_picture: Vec2) -> bool {
        let cell = ((in_picture - self.corner) * CELLS_PER_TILE).floor().as_ivec2();
        let is_inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        is_inside && self.is_filled[(cell.y * self.size.x + cell.x) as usize]
    }
}
