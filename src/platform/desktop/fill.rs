//! The interface of a game with money: that and the goal above the board, and large buttons below.

use egui::{Align2, Rect, pos2, vec2};

use super::paint::{GOLD, ThemedPainter, colour};
use crate::ui::Screen;

const BAR_HEIGHT: f32 = 66.0;
const FOOT_HEIGHT: f32 = 100.0;
const MARGIN: f32 = 14.0;
const WIDTH: f32 = 520.0;

pub fn board(window: Rect) -> Rect {
    window.with_min_y(BAR_HEIGHT).with_max_y((window.bottom() - FOOT_HEIGHT).max(BAR_HEIGHT + 1.0))
}

pub fn draw(paint: &mut ThemedPainter<'_>, screen: &Screen) {
    let window = paint.window();
    if let Some((money, rest)) = screen.hud.stats.split_first() {
        let rest: String = rest.iter().map(|stat| format!("  {}", stat.value)).collect();
        let width = paint.text_width(&money.value, 26.0);
        let size = vec2(width + paint.text_width(&rest, 15.0) + 58.0, 46.0);
        let plate = Rect::from_min_size(pos2(MARGIN, 10.0), size);
        paint.slab(plate, 14.0, colour(paint.theme.card));
        paint.coin(plate.left_center() + vec2(23.0, 0.0), 11.0);
        let at = plate.left_center() + vec2(42.0, 0.0);
        paint.bold(at, Align2::LEFT_CENTER, &money.value, 26.0, GOLD);
        paint.text(at + vec2(width, 0.0), Align2::LEFT_CENTER, &rest, 15.0, paint.theme.ink);
    }
    if let Some(progress) = screen.hud.progress.as_ref().filter(|_| window.width() > 760.0) {
        let plate = Rect::from_center_size(pos2(window.center().x, 33.0), vec2(250.0, 46.0));
        paint.slab(plate, 14.0, colour(paint.theme.card));
        let at = plate.center() - vec2(0.0, 8.0);
        paint.text(at, Align2::CENTER_CENTER, &progress.label, 13.5, paint.theme.ink);
        let meter = Rect::from_center_size(plate.center() + vec2(0.0, 10.0), vec2(222.0, 7.0));
        paint.meter(meter, progress.done, progress.steps);
    }
    let size = vec2(WIDTH.min(window.width() - 2.0 * MARGIN), FOOT_HEIGHT - 2.0 * MARGIN + 6.0);
    let row = Align2::CENTER_BOTTOM.anchor_size(window.center_bottom() - vec2(0.0, MARGIN), size);
    paint.buttons(row, &screen.hud.actions);
}
