//! A small mask of where a model is drawn, for picking.

use glam::Vec2;

use super::depth_map::DepthMap;

type Row = u128;

/// Gaps up to twice this wide are closed, so that a frame is not missed between its studs.
const CLOSING_TILES: f32 = 0.09;
const SLACK_TILES: f32 = 0.03;

pub struct Silhouette {
    corner: Vec2,
    cell_tiles: f32,
    /// A bit for each cell.
    rows: Vec<Row>,
}

/// Dilates the mask by one cell.
fn spread(rows: &mut [Row]) {
    let mut above = 0;
    for y in 0..rows.len() {
        let column = above | rows[y] | rows.get(y + 1).unwrap_or(&0);
        (above, rows[y]) = (rows[y], column << 1 | column | column >> 1);
    }
}

impl Silhouette {
    pub fn new(map: &DepthMap) -> Self {
        let ([low, high], margin) = (map.bounds(), CLOSING_TILES * 1.5);
        let (corner, size) = (low - margin, high - low + 2.0 * margin);
        let cell_tiles = size.x / Row::BITS as f32;
        let is_hit =
            |x: u32, y: u32| !map.hit(corner + (Vec2::new(x as f32, y as f32) + 0.5) * cell_tiles).is_miss();
        let row = |y| (0..Row::BITS).fold(0, |row, x| row | Row::from(is_hit(x, y)) << x);
        let mut rows: Vec<Row> = (0..(size.y / cell_tiles) as u32).map(row).collect();
        // A morphological closing: the mask is dilated, and then eroded a little less.
        for reach_tiles in [CLOSING_TILES, CLOSING_TILES - SLACK_TILES] {
            (0..(reach_tiles / cell_tiles) as u32).for_each(|_| spread(&mut rows));
            rows.iter_mut().for_each(|row| *row = !*row);
        }
        Self { corner, cell_tiles, rows }
    }

    /// Whether the model covers a point, given in tiles right and down from where its origin is drawn.
    pub fn covers(&self, in_picture: Vec2) -> bool {
        let cell = (in_picture - self.corner) / self.cell_tiles;
        let row = self.rows.get(cell.y as usize).and_then(|row| row.checked_shr(cell.x as u32));
        cell.min_element() >= 0.0 && row.is_some_and(|row| row & 1 == 1)
    }
}
