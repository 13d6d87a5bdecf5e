//! A small line plot, in the same terms for every platform.

use glam::Vec2;

/// The line keeps this share of the height clear above and below, for its dot.
const MARGIN_SHARE: f32 = 0.14;

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub label: String,
    /// What it shows, for a screen reader.
    pub words: String,
    /// From 0 to 1 each way, with `y` down.
    pub points: Vec<Vec2>,
}

impl Plot {
    pub const LINE_PX: f32 = 34.0;

    /// `None` with too few values for a line. The range is from the foot to the top.
    pub fn new(label: String, words: String, values: &[f32], [foot, top]: [f32; 2]) -> Option<Self> {
        let last = values.len().checked_sub(1).filter(|&last| last > 0)?;
        let point = |(index, value): (usize, &f32)| {
            let down = if top == foot { 0.5 } else { (top - value) / (top - foot) };
            Vec2::new(index as f32 / last as f32, MARGIN_SHARE + down * (1.0 - 2.0 * MARGIN_SHARE))
        };
        Some(Self { label, words, points: values.iter().enumerate().map(point).collect() })
    }
}
