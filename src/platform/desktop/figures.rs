//! Small figures and plots, on a card and beside the board.

use egui::{Align2, Pos2, Rect, Shape, Stroke, vec2};

use super::paint::{GOLD, ThemedPainter, black, colour, column};
use crate::ui::{LiveStats, Plot, Stat};

const GAP: f32 = 6.0;
const LINE: f32 = 17.0;

fn draw_line(paint: &ThemedPainter<'_>, plot: &Plot, area: Rect) {
    let points: Vec<Pos2> = plot.points.iter().map(|at| area.lerp_inside(at.to_array())).collect();
    points.last().inspect(|&&last| _ = paint.painter.circle_filled(last, 3.0, colour(GOLD)));
    paint.painter.add(Shape::line(points, Stroke::new(2.0, colour(GOLD))));
}

pub fn draw_plots(paint: &ThemedPainter<'_>, plots: &[Plot], row: Rect) {
    for (index, plot) in plots.iter().enumerate() {
        let plate = column(row, index, plots.len(), GAP);
        paint.painter.rect_filled(plate, 16.0, black(40));
        let inside = plate.shrink2(vec2(10.0, 5.0));
        draw_line(paint, plot, inside.with_max_y(inside.top() + Plot::LINE_PX));
        paint.text(inside.center_bottom(), Align2::CENTER_BOTTOM, &plot.label, 12.0, paint.theme.faint_ink);
    }
}

pub fn draw_figures(paint: &ThemedPainter<'_>, stats: &[Stat], row: Rect) {
    for (index, stat) in stats.iter().enumerate() {
        paint.stat(column(row, index, stats.len(), 0.0).center_top(), Align2::CENTER_TOP, stat, 16.0);
    }
}

pub fn draw_live_stats(paint: &ThemedPainter<'_>, live: &LiveStats) {
    let size = vec2(live.anchor.width_px / paint.zoom(), LINE);
    let mut line = Align2::CENTER_TOP.anchor_size(paint.point(live.anchor.top_centre_px), size);
    for stat in &live.stats {
        paint.text(line.left_top(), Align2::LEFT_TOP, stat.label, 12.0, paint.theme.faint_ink);
        paint.bold(line.right_top(), Align2::RIGHT_TOP, &stat.value, 12.0, paint.theme.ink);
        line = line.translate(vec2(0.0, LINE));
    }
    live.plot.iter().for_each(|plot| draw_line(paint, plot, line.with_max_y(line.top() + 1.5 * LINE)));
}
