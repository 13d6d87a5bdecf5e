//! The interface round a square board: stats on one side of it and actions on the other.

use egui::{Align2, Rect, Vec2, pos2, vec2};

use super::paint::ThemedPainter;
use crate::ui::Screen;

/// The room that each side needs: above and below an upright window's board, or left and right.
const BAND: f32 = 112.0;
const COLUMN: f32 = 170.0;
const GAP: f32 = 10.0;
const BADGE_HEIGHT: f32 = 58.0;
const BUTTON_HEIGHT: f32 = 54.0;
/// For a row that shares its band with the badges.
const LOW_BUTTON_HEIGHT: f32 = 44.0;
/// What a card that stands aside takes, at the foot of an upright window or the right of a wide one.
pub const ASIDE_CARD: Vec2 = vec2(380.0, 500.0);

pub fn is_upright(window: Rect) -> bool {
    window.aspect_ratio() < 1.1
}

pub fn board(window: Rect, screen: &Screen) -> Rect {
    let side = if is_upright(window) { vec2(0.0, BAND) } else { vec2(COLUMN, 0.0) };
    let far_side = if screen.hud.has_actions_in_header() { GAP * side.normalized() } else { side };
    let room = Rect::from_min_max(window.min + side, window.max - far_side);
    Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem().max(1.0)))
}

/// The window's part for the scene, and its part for a card that stands aside.
pub fn beside_card(window: Rect) -> (Rect, Rect) {
    if is_upright(window) {
        return window.split_top_bottom_at_y((window.bottom() - ASIDE_CARD.y).max(1.0));
    }
    let both = Rect::from_center_size(window.center(), vec2(window.width().min(1200.0), window.height()));
    both.split_left_right_at_x((both.right() - ASIDE_CARD.x).max(1.0))
}

/// Place `index` of `count`, before the board (`side` -1) or after it (1).
fn slot(window: Rect, board: Rect, side: f32, index: usize, count: usize, height: f32) -> Rect {
    let from_middle = index as f32 - (count as f32 - 1.0) / 2.0;
    let clear = board.width() / 2.0;
    if is_upright(window) {
        let pitch = ((board.width().max(340.0) - GAP) / count as f32).min(170.0);
        let centre = board.center() + vec2(from_middle * pitch, side * (clear + 2.0 + height / 2.0));
        return Rect::from_center_size(centre, vec2(pitch - GAP, height));
    }
    let centre = pos2(
        board.center().x + side * (clear + COLUMN / 2.0 - GAP),
        board.center().y + from_middle * (height + GAP),
    );
    Rect::from_center_size(centre, vec2(COLUMN - 3.0 * GAP, height))
}

pub fn draw(paint: &mut ThemedPainter<'_>, screen: &Screen) {
    let (window, headings) = (paint.window(), usize::from(screen.hud.heading.is_some()));
    let (board, badges, buttons) =
        (board(window, screen), headings + screen.hud.stats.len(), screen.hud.actions.len());
    let badge = |index| match (screen.hud.has_actions_in_header(), is_upright(window)) {
        (false, _) => slot(window, board, -1.0, index, badges, BADGE_HEIGHT),
        (true, false) => slot(window, board, -1.0, index, badges + buttons, BADGE_HEIGHT),
        (true, true) => slot(window, board, -1.0, index, badges, BADGE_HEIGHT)
            .translate(-Vec2::Y * (LOW_BUTTON_HEIGHT + GAP / 2.0)),
    };
    let action = |index| match (screen.hud.has_actions_in_header(), is_upright(window)) {
        (false, _) => slot(window, board, 1.0, index, buttons, BUTTON_HEIGHT),
        (true, false) => badge(badges + index),
        (true, true) => slot(window, board, -1.0, index, buttons, LOW_BUTTON_HEIGHT),
    };
    if let Some(heading) = screen.hud.heading {
        paint.bold(badge(0).center(), Align2::CENTER_CENTER, heading, 42.0, paint.theme.accent);
    }
    for (index, stat) in (headings..).zip(&screen.hud.stats) {
        paint.badge(badge(index), stat);
    }
    for (index, button) in screen.hud.actions.iter().enumerate() {
        paint.button(action(index), button);
    }
}
