//! What shows during play, in the places that the arrangement gives it.

use egui::{Align2, Id, Rect, pos2, vec2};

use super::figures;
use super::paint::{GOLD, Response, ThemedPainter, black, colour, column, white};
use crate::game::Listing;
use crate::math::smoothstep;
use crate::ui::{Button, Layout, PadShape, Progress, Role, Screen, Toast};

const GAP: f32 = 6.0;
const TOOL_GAP: f32 = 4.0;
const TALLEST_BADGE: f32 = 70.0;
const TALLEST_ACTION: f32 = 84.0;
const SHOWN_DRAG_SECONDS: f64 = 2.0;
const TOAST_ARRIVAL_SECONDS: f32 = 0.2;

/// The place of one of `count` things: side by side, or one under another and no taller than `tallest`.
fn slot(area: Rect, index: usize, count: usize, tallest: Option<f32>) -> Rect {
    let Some(tallest) = tallest else { return column(area, index, count, GAP) };
    let pitch = ((area.height() + GAP) / count as f32).min(tallest + GAP);
    let from_middle = index as f32 - (count as f32 - 1.0) / 2.0;
    Rect::from_center_size(area.center() + vec2(0.0, from_middle * pitch), vec2(area.width(), pitch - GAP))
}

pub fn draw(paint: &mut ThemedPainter<'_>, screen: &Screen) {
    let Screen { hud, arrangement, .. } = screen;
    match (screen.theme.layout, arrangement.stats.map(|place| paint.place(place))) {
        _ if arrangement.is_hud_hidden() => {}
        (Layout::Square, Some(place)) => draw_badges(paint, screen, place),
        (Layout::Fill { .. }, Some(place)) => draw_money(paint, screen, place),
        (_, place) => draw_stats(paint, screen, place),
    }
    for label in hud.labels.iter().filter(|_| !arrangement.is_hud_hidden()) {
        let at = paint.point(label.bottom_centre_px) + vec2(0.0, 3.0);
        paint.bold(at, Align2::CENTER_BOTTOM, label.text, 12.0, paint.theme.ink);
    }
    if let Some((progress, place)) = hud.progress.as_ref().zip(arrangement.progress) {
        draw_progress(paint, progress, paint.place(place), arrangement.is_beside);
    }
    if let Some((order, place)) = hud.order.as_ref().zip(arrangement.order) {
        draw_order(paint, order, paint.place(place), arrangement.is_beside);
    }
    if let Some(place) = arrangement.actions {
        draw_buttons(
            paint,
            &hud.actions,
            paint.place(place),
            arrangement.is_beside.then_some(TALLEST_ACTION),
        );
    }
    // A window is never taken for a touch screen, so only a narrow one has a pad.
    if let (Some(pad), Some((place, PadShape::Row))) = (&hud.touch_pad, arrangement.pad) {
        let keys: Vec<_> = pad.buttons_in(PadShape::Row).into_iter().cloned().collect();
        draw_buttons(paint, &keys, paint.place(place), None);
    }
    if let Some(live) = hud.live_stats.as_ref().filter(|_| screen.card.is_none()) {
        figures::draw_live_stats(paint, live);
    }
    if let Some((status, place)) = hud.status.as_ref().zip(arrangement.status) {
        let is_in_corner = arrangement.is_beside && screen.theme.layout == Layout::Tall;
        let align = if is_in_corner { Align2::LEFT_BOTTOM } else { Align2::CENTER_BOTTOM };
        draw_status(paint, status, paint.place(place), align);
    }
    if let Some([from, to]) = hud.shown_drag_px.map(|ends| ends.map(|end| paint.point(end))) {
        paint.hand(SHOWN_DRAG_SECONDS, |share| from.lerp(to, smoothstep(0.24, 0.66, share)));
    }
    if let Some(place) = arrangement.toasts {
        draw_toasts(paint, screen, paint.place(place));
    }
}

/// A row is too low for three lines, so there the pay stands at its end.
fn draw_order(paint: &mut ThemedPainter<'_>, order: &Button, area: Rect, is_in_column: bool) {
    paint.button(area, &Button { price: order.price.filter(|_| is_in_column), ..order.clone() });
    if let Some(pay) = order.price.filter(|_| !is_in_column) {
        let ink = if order.role == Role::Primary { paint.theme.accent_ink } else { GOLD };
        paint.money(area.right_center() - vec2(48.0, 0.0), pay, 15.0, ink);
    }
}

fn draw_buttons(paint: &mut ThemedPainter<'_>, buttons: &[Button], area: Rect, tallest: Option<f32>) {
    for (index, button) in buttons.iter().enumerate() {
        paint.button(slot(area, index, buttons.len(), tallest), button);
    }
}

/// In a bar, or else under the HUD's anchor.
fn draw_stats(paint: &ThemedPainter<'_>, screen: &Screen, bar: Option<Rect>) {
    let stats = &screen.hud.stats;
    for (index, stat) in stats.iter().enumerate() {
        if let Some(bar) = bar {
            paint.stat(
                column(bar, index, stats.len(), GAP).left_top() + vec2(4.0, 4.0),
                Align2::LEFT_TOP,
                stat,
                16.0,
            );
        } else if let Some(anchor) = screen.hud.stats_anchor {
            let size = (anchor.width_px / paint.zoom() * 0.235).max(16.0);
            let top = paint.point(anchor.top_centre_px) + vec2(0.0, index as f32 * size * 2.5);
            paint.stat(top, Align2::CENTER_TOP, stat, size);
        }
    }
}

fn draw_badges(paint: &ThemedPainter<'_>, screen: &Screen, area: Rect) {
    let headings = usize::from(screen.hud.heading.is_some());
    let tallest = screen.arrangement.is_beside.then_some(TALLEST_BADGE);
    let place = |index| slot(area, index, headings + screen.hud.stats.len(), tallest);
    if let Some(heading) = screen.hud.heading {
        paint.bold(place(0).center(), Align2::CENTER_CENTER, heading, 38.0, paint.theme.accent);
    }
    for (index, stat) in (headings..).zip(&screen.hud.stats) {
        paint.badge(place(index), stat);
    }
}

/// The first stat, with the others small under it.
fn draw_money(paint: &ThemedPainter<'_>, screen: &Screen, area: Rect) {
    const SIZES: (f32, f32) = (12.0, 26.0);
    let Some((money, rest)) = screen.hud.stats.split_first() else { return };
    let rest = rest.iter().map(|stat| stat.value.as_str()).collect::<Vec<_>>().join("  ");
    let width_per_size = paint.text_width(&money.value, SIZES.1) / SIZES.1 + 2.0;
    let size = (area.width() / width_per_size).clamp(SIZES.0, SIZES.1 - 4.0 * f32::from(!rest.is_empty()));
    let least_width =
        if screen.arrangement.is_beside { area.width() } else { paint.text_width(&rest, 13.0) + 16.0 };
    let plate = area.with_max_x(area.left() + (size * width_per_size).max(least_width));
    paint.slab(plate, 14.0, colour(paint.theme.card));
    let at = plate.center() + vec2(0.55 * size, -7.0 * f32::from(!rest.is_empty()));
    paint.coin(at - vec2(paint.text_width(&money.value, size) / 2.0 + 0.65 * size, 0.0), 0.43 * size);
    paint.bold(at, Align2::CENTER_CENTER, &money.value, size, GOLD);
    paint.text(plate.center() + vec2(0.0, 13.0), Align2::CENTER_CENTER, &rest, 13.0, paint.theme.ink);
}

fn draw_progress(paint: &ThemedPainter<'_>, progress: &Progress, area: Rect, is_in_column: bool) {
    let plate = if is_in_column { area.with_min_y(area.top() + GAP) } else { area };
    paint.slab(plate, 9.0, colour(paint.theme.card));
    let inside = plate.shrink2(vec2(10.0, 2.0));
    let (meter, words) = match is_in_column {
        true => inside.split_top_bottom_at_y(inside.top() + 20.0),
        false => {
            inside.split_left_right_at_x(inside.right() - paint.text_width(&progress.label, 13.0) - 12.0)
        }
    };
    paint.meter(
        Rect::from_center_size(meter.center(), vec2(meter.width(), 7.0)),
        progress.done,
        progress.steps,
    );
    paint.paragraph(words, &progress.label, 13.0, paint.theme.ink);
}

fn draw_status(paint: &ThemedPainter<'_>, status: &str, area: Rect, align: Align2) {
    let width = paint.text_width(status, 12.0) + 32.0;
    let size = if width <= area.width() { vec2(width, area.height().min(22.0)) } else { area.size() };
    let pill = align.align_size_within_rect(size, area);
    paint.painter.rect_filled(pill, 11.0, black(90));
    paint.painter.circle_filled(pill.left_center() + vec2(12.0, 0.0), 3.0, colour(0x62e884));
    paint.paragraph(pill.with_min_x(pill.left() + 16.0), status, 12.0, paint.theme.faint_ink);
}

/// In one row, which wraps once its text is as small as it may be.
fn draw_toasts(paint: &ThemedPainter<'_>, screen: &Screen, area: Rect) {
    const SIZES: (f32, f32) = (12.0, 17.0);
    let toasts = screen.drawn_toasts();
    let width = |toast: &Toast, size: f32| paint.text_width(&toast.text, size) + 2.2 * size;
    let row_width = |size: f32| toasts.clone().map(|toast| width(toast, size)).sum::<f32>();
    let size = (SIZES.1 * area.width() / row_width(SIZES.1)).clamp(SIZES.0, SIZES.1);
    let squeeze = (area.width() / row_width(size)).min(1.0);
    let height = size * (0.6 + 1.2 * (1.1 / squeeze - 0.1).ceil());
    let mut left = area.center().x - row_width(size) * squeeze / 2.0;
    // Over a tall board they keep high, clear of a new piece.
    let is_high = screen.theme.layout == Layout::Tall;
    let resting_top = if is_high { area.top() + 2.0 } else { area.center().y - height / 2.0 };
    for toast in toasts {
        let to_go = paint.arrival_to_go(Id::unique(toast.serial), TOAST_ARRIVAL_SECONDS);
        let top = resting_top - size * to_go * to_go;
        let place = Rect::from_min_size(pos2(left, top), vec2(width(toast, size) * squeeze, height));
        let chip = place.shrink2(vec2(0.2 * size, 0.0));
        paint.painter.rect_filled(chip, 0.9 * size, white(0.96 * (1.0 - to_go)));
        paint.paragraph(chip, &toast.text, size, 0x2b3549);
        left = place.right();
    }
}

/// Drawn after a card, so that they stay within reach.
pub fn draw_tools(paint: &mut ThemedPainter<'_>, screen: &Screen) {
    let Some(area) = screen.arrangement.tools.map(|place| paint.place(place)) else { return };
    let side = area.size().min_elem();
    let step = (side + TOOL_GAP) * if area.width() > side { egui::Vec2::X } else { egui::Vec2::Y };
    for (index, tool) in (0u8..).map(f32::from).zip(&screen.hud.tools) {
        let place = Rect::from_min_size(area.min + index * step, egui::Vec2::splat(side)).shrink(2.0);
        paint.button(place, &tool.clone().compact());
    }
}

/// Drawn last, since it stays over any card.
pub fn draw_banner(paint: &mut ThemedPainter<'_>, screen: &Screen) {
    const BUTTON_WIDTH: f32 = 100.0;
    let Some((banner, place)) = screen.banner.as_ref().zip(screen.arrangement.banner) else { return };
    let area = paint.place(place);
    paint.painter.rect_filled(area, 0.0, colour(0x8c1d18));
    paint.response.buttons.push((area, None));
    let both = Rect::from_center_size(area.center(), area.shrink(4.0).size().min(vec2(380.0, f32::MAX)));
    let (words, button) = both.split_left_right_at_x(both.right() - BUTTON_WIDTH);
    paint.paragraph(words, banner.text, 16.0, 0xffffff);
    paint.button(button, &banner.button);
}

pub fn draw_stats_panel(paint: &mut ThemedPainter<'_>, screen: &Screen) {
    const WIDTH: f32 = 280.0;
    const LINE: f32 = 15.0;
    const BUTTON: egui::Vec2 = vec2(72.0, 32.0);
    const MOST_CHARACTERS: usize = 20;
    let Some(panel) = &screen.stats_panel else { return };
    let height = LINE * panel.stats.len() as f32 + 2.0 * GAP;
    let plate = Rect::from_min_size(paint.place(screen.arrangement.board).min, vec2(WIDTH, height));
    paint.painter.rect_filled(plate, 12.0, colour(0x141a28).gamma_multiply(0.85));
    let inside = plate.shrink(GAP);
    let list = inside.with_min_x(inside.left() + BUTTON.x + GAP);
    for (line, stat) in (0u8..).zip(&panel.stats) {
        let down = vec2(0.0, LINE * f32::from(line));
        let cut = stat.value.char_indices().nth(MOST_CHARACTERS);
        let value = cut.map_or(stat.value.clone(), |(end, _)| format!("{}...", &stat.value[..end]));
        paint.text(list.left_top() + down, Align2::LEFT_TOP, stat.label, 12.0, 0xc3cce0);
        paint.text(list.right_top() + down, Align2::RIGHT_TOP, &value, 12.0, 0xffffff);
    }
    paint.button(Rect::from_min_size(inside.min, BUTTON), &panel.button.clone().primary());
}

/// In place of the picture and the interface, while a game's picture is being built.
pub fn draw_loading(ui: &egui::Ui, listing: &Listing, progress: f32, response: &mut Response) {
    let window = ui.ctx().content_rect();
    let bar = Rect::from_center_size(window.center(), vec2(140.0, 8.0));
    let done = bar.with_max_x(bar.left() + progress * bar.width());
    ui.painter().rect_filled(window, 0.0, colour(listing.page_colour));
    ui.painter().rect_filled(bar, 4.0, black(50));
    ui.painter().rect_filled(done, 4.0, colour(listing.loading_colours[0]));
    response.buttons.push((window, None));
}
