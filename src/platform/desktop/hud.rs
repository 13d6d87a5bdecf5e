//! What shows during play: the stats, the toasts, the status pill and the corner buttons.

use egui::{Align2, Id, Rect, pos2, vec2};
use glam::Vec2;

use super::paint::{ThemedPainter, black, colour, white};
use super::{fill, square};
use crate::ui::{self, Layout, Place, Screen, Viewport};

/// A window narrower than this has no room beside the board, so its stats go in a bar above it.
const NARROW_ASPECT: f32 = 0.8;
const BAR_HEIGHT: f32 = 52.0;
const MARGIN: f32 = 14.0;
const TOOL_SIZE: f32 = 38.0;
const TOOL_GAP: f32 = 8.0;
const ACTION_SIZE: egui::Vec2 = vec2(104.0, 44.0);
const TOAST_ARRIVAL_SECONDS: f32 = 0.2;

fn has_card_in(screen: &Screen, places: &[Place]) -> bool {
    screen.card.as_ref().is_some_and(|card| places.contains(&card.place))
}

/// The part of a window that this screen leaves to the game.
pub fn viewport(size: Vec2, screen: &Screen) -> Viewport {
    let window = Rect::from_min_size(pos2(0.0, 0.0), size.to_array().into());
    let free = match screen.theme.layout {
        _ if has_card_in(screen, &[Place::Aside, Place::SidePanel]) => square::beside_card(window).0,
        Layout::Square => square::board(window, screen),
        Layout::Fill => fill::board(window),
        Layout::Tall => window.with_min_y(bar_height(window)),
    };
    let [min, max] = [free.min, free.max].map(|corner| Vec2::new(corner.x, corner.y));
    Viewport { free: ui::Rect { min, max }, ..Viewport::whole(size) }
}

pub fn bar_height(window: Rect) -> f32 {
    if window.aspect_ratio() < NARROW_ASPECT { BAR_HEIGHT } else { 0.0 }
}

pub fn draw(paint: &mut ThemedPainter<'_>, screen: &Screen) {
    match screen.theme.layout {
        Layout::Tall => draw_beside_tall_board(paint, screen),
        Layout::Square if has_card_in(screen, &[Place::Aside]) => {}
        Layout::Fill if has_card_in(screen, &[Place::Aside, Place::SidePanel]) => {}
        Layout::Square => square::draw(paint, screen),
        Layout::Fill => fill::draw(paint, screen),
    }
    screen.hud.status.iter().for_each(|status| draw_status(paint, status));
    draw_toasts(paint, screen);
}

fn draw_beside_tall_board(paint: &mut ThemedPainter<'_>, screen: &Screen) {
    let window = paint.window();
    for (index, stat) in (0u8..).map(f32::from).zip(&screen.hud.stats) {
        match screen.hud.stats_anchor.filter(|_| bar_height(window) == 0.0) {
            Some(anchor) => {
                let size = (anchor.width_px * 0.235).clamp(17.0, 34.0);
                let top = pos2(anchor.top_centre_px.x, anchor.top_centre_px.y + index * size * 2.5);
                paint.stat(top, Align2::CENTER_TOP, stat, size);
            }
            None => {
                let pitch =
                    (window.width() - 2.0 * (MARGIN + TOOL_SIZE + TOOL_GAP)) / screen.hud.stats.len() as f32;
                paint.stat(pos2(MARGIN + index * pitch, 10.0), Align2::LEFT_TOP, stat, 16.0);
            }
        }
    }
    for (index, action) in (0u8..).map(f32::from).zip(screen.hud.actions.iter().rev()) {
        let corner = window.right_bottom() - vec2(MARGIN, MARGIN + index * (ACTION_SIZE.y + TOOL_GAP));
        paint.button(Align2::RIGHT_BOTTOM.anchor_size(corner, ACTION_SIZE), action);
    }
}

fn draw_status(paint: &ThemedPainter<'_>, status: &str) {
    let window = paint.window();
    let size = vec2(paint.text_width(status, 11.0) + 32.0, 22.0);
    let pill = Align2::LEFT_BOTTOM.anchor_size(window.left_bottom() + vec2(MARGIN, -MARGIN), size);
    let left = pill.left_center();
    paint.painter.rect_filled(pill, 11.0, black(45));
    paint.painter.circle_filled(left + vec2(12.0, 0.0), 3.0, colour(0x62e884));
    paint.text(left + vec2(21.0, 0.0), Align2::LEFT_CENTER, status, 11.0, paint.theme.faint_ink);
}

fn draw_toasts(paint: &ThemedPainter<'_>, screen: &Screen) {
    let window = paint.window();
    let bar =
        if screen.theme.layout == Layout::Fill { fill::board(window).top() } else { bar_height(window) };
    let toasts = screen.toasts.iter().filter(|toast| !toast.in_scene);
    let slot = |text: &str, size: f32| vec2(paint.text_width(text, size) + 2.2 * size, 1.75 * size);
    let row_width = |size: f32| toasts.clone().map(|toast| slot(&toast.text, size).x).sum::<f32>();
    // With no bar above them, they share the top with the corner buttons.
    let corner_width = MARGIN + if bar == 0.0 { 2.0 * (TOOL_SIZE + TOOL_GAP) } else { 0.0 };
    let full_size = (window.height() * 0.022).clamp(12.0, 22.0);
    let size = full_size * ((window.width() - 2.0 * corner_width) / row_width(full_size)).clamp(0.5, 1.0);
    let mut left = window.center().x - row_width(size) / 2.0;
    for toast in toasts {
        let slot = slot(&toast.text, size);
        let to_go = paint.arrival_to_go(Id::unique(toast.serial), TOAST_ARRIVAL_SECONDS);
        let top = bar + window.height() * 0.011 - size * to_go * to_go;
        let chip = Rect::from_min_size(pos2(left, top), slot).shrink2(vec2(0.2 * size, 0.0));
        paint.painter.rect_filled(chip, size, white(0.96 * (1.0 - to_go)));
        paint.bold(chip.center(), Align2::CENTER_CENTER, &toast.text, size, paint.theme.card);
        left += slot.x;
    }
}

/// Drawn after a card, so that they stay within reach.
pub fn draw_tools(paint: &mut ThemedPainter<'_>, screen: &Screen) {
    let window = paint.window();
    let margin = if bar_height(window) > 0.0 { (BAR_HEIGHT - TOOL_SIZE) / 2.0 } else { MARGIN };
    for (index, tool) in (0u8..).map(f32::from).zip(screen.hud.tools.iter().rev()) {
        let corner = window.right_top() + vec2(-margin - index * (TOOL_SIZE + TOOL_GAP), margin);
        paint.button(Align2::RIGHT_TOP.anchor_size(corner, vec2(TOOL_SIZE, TOOL_SIZE)), tool);
    }
}
