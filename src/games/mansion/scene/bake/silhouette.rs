//! A small map of where a model is drawn and how near it is there, for finding what hides what.

use glam::{UVec2, Vec2, Vec3};

use super::depth_map::DepthMap;

type Row = u128;

const COLUMNS: usize = Row::BITS as usize;
/// Gaps up to twice this wide are closed, so that a frame is not missed between its studs.
const CLOSING_TILES: f32 = 0.09;
const SLACK_TILES: f32 = 0.03;
/// A byte of these spans the deepest model.
const NEARNESS_STEP_TILES: f32 = 0.02;
const MISS: u8 = 0;
const SAMPLES_A_SIDE: u32 = 7;

/// Its points are in tiles right and down from where the model's origin is drawn, and toward the camera.
pub struct Silhouette {
    corner: Vec2,
    cell_tiles: f32,
    /// Each cell's nearness in steps, row by row.
    cells: Vec<u8>,
    /// Points spread evenly over the model.
    pub samples: Vec<Vec3>,
}

/// Dilates the mask by one cell.
fn spread(rows: &mut [Row]) {
    let mut above = 0;
    for y in 0..rows.len() {
        let column = above | rows[y] | rows.get(y + 1).unwrap_or(&0);
        (above, rows[y]) = (rows[y], column << 1 | column | column >> 1);
    }
}

/// Gives each cell in a narrow gap the nearness of a neighbour.
fn close_gaps(cells: &mut [u8], cell_tiles: f32) {
    let mask = |row: &[u8]| row.iter().rfold(0, |mask, &cell| mask << 1 | Row::from(cell != MISS));
    let mut rows: Vec<Row> = cells.chunks(COLUMNS).map(mask).collect();
    // A morphological closing: the mask is dilated, and then eroded a little less.
    for reach_tiles in [CLOSING_TILES, CLOSING_TILES - SLACK_TILES] {
        (0..(reach_tiles / cell_tiles) as u32).for_each(|_| spread(&mut rows));
        rows.iter_mut().for_each(|row| *row = !*row);
    }
    let inner = COLUMNS..cells.len() - COLUMNS;
    for index in inner.clone().chain(inner.rev()) {
        if cells[index] == MISS && rows[index / COLUMNS] >> (index % COLUMNS) & 1 == 1 {
            let [across, upright] = [1, COLUMNS].map(|step| cells[index - step].max(cells[index + step]));
            cells[index] = across.max(upright);
        }
    }
}

impl Silhouette {
    pub fn new(map: &DepthMap) -> Self {
        let ([low, high], margin) = (map.bounds(), CLOSING_TILES * 1.5);
        let (corner, size) = (low - margin, high - low + 2.0 * margin);
        let cell_tiles = size.x / COLUMNS as f32;
        let cell = |index: usize| {
            let cell = Vec2::new((index % COLUMNS) as f32, (index / COLUMNS) as f32);
            let hit = map.hit(corner + (cell + 0.5) * cell_tiles);
            if hit.is_miss() {
                MISS
            } else {
                ((hit.nearness / NEARNESS_STEP_TILES).round() as u8).max(MISS + 1)
            }
        };
        let mut cells: Vec<u8> = (0..(size.y / cell_tiles) as usize * COLUMNS).map(cell).collect();
        close_gaps(&mut cells, cell_tiles);
        let sample = |index: u32| {
            let place = UVec2::new(index % SAMPLES_A_SIDE, index / SAMPLES_A_SIDE).as_vec2();
            let at = low + (high - low) * (place + 0.5) / SAMPLES_A_SIDE as f32;
            Some(map.hit(at)).filter(|hit| !hit.is_miss()).map(|hit| at.extend(hit.nearness))
        };
        Self { corner, cell_tiles, cells, samples: (0..SAMPLES_A_SIDE.pow(2)).filter_map(sample).collect() }
    }

    pub fn bounds(&self) -> [Vec2; 2] {
        let cells = Vec2::new(COLUMNS as f32, (self.cells.len() / COLUMNS) as f32);
        [self.corner, self.corner + cells * self.cell_tiles]
    }

    /// How near the model is at a point, if it covers it.
    pub fn nearness_at(&self, at: Vec2) -> Option<f32> {
        let cell = (at - self.corner) / self.cell_tiles;
        let row = self.cells.chunks(COLUMNS).nth(cell.y as usize).filter(|_| cell.min_element() >= 0.0)?;
        let steps = *row.get(cell.x as usize)?;
        (steps != MISS).then(|| f32::from(steps) * NEARNESS_STEP_TILES)
    }
}
