//! A replay's controls along the foot, with the game in the rest.

use glam::vec2;

use super::{Arrangement, MARGIN, REFERENCE_SIZE, Space, hud};
use crate::ui::{Hud, Layout, Rect};

const ROW_HEIGHT: f32 = 48.0;
const WIDEST: f32 = 760.0;
/// The buttons' width at their narrowest, and where they have room.
const BUTTONS_WIDTHS: (f32, f32) = (264.0, 350.0);
/// A frame that is narrower than this and at least this high gives the scrubber a row of its own.
const TWO_ROWS_SIZE: (f32, f32) = (600.0, 440.0);

pub fn arrange(space: &Space, layout: Layout, hud: &Hud) -> Arrangement {
    let size = space.size();
    let (is_narrow, most_scale) = (size.x < TWO_ROWS_SIZE.0, (size.y / REFERENCE_SIZE.y).max(1.0));
    // Room for the second row is set aside little by little, and by height alone, so that the board never
    // shrinks as the frame grows.
    let second_row = f32::from(is_narrow) * (size.y - TWO_ROWS_SIZE.1 + ROW_HEIGHT).clamp(0.0, ROW_HEIGHT);
    let room_height = size.y - (ROW_HEIGHT + second_row + MARGIN) * most_scale;
    let has_two_rows = second_row == ROW_HEIGHT;
    let widest_scale = if is_narrow { f32::MAX } else { size.x / TWO_ROWS_SIZE.0 };
    let scale = space.frame_scale(layout).min(most_scale).min(widest_scale);
    let height = if has_two_rows { 2.0 * ROW_HEIGHT } else { ROW_HEIGHT } * scale;
    let (top, width) =
        (size.y - height - MARGIN * scale, (size.x - 2.0 * MARGIN * scale).min(WIDEST * scale));
    let bar = Rect::new((size.x - width) / 2.0, top, vec2(width, height));
    let buttons_width = if is_narrow { BUTTONS_WIDTHS.0 } else { BUTTONS_WIDTHS.1 } * scale;
    let (scrubber, buttons) =
        if has_two_rows { bar.split_y(top + height / 2.0) } else { bar.split_x(bar.max.x - buttons_width) };
    let above = Space { safe: space.safe.split_y(space.safe.min.y + room_height).0, ..*space };
    Arrangement { transport: Some([scrubber, buttons]), ..hud::arrange(&above, layout, hud) }
}
