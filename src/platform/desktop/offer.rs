//! A row of a shop, or of the achievements.

use std::sync::Arc;

use egui::{Align2, FontId, Galley, Id, Rect, Sense, StrokeKind, Ui, vec2};

use super::paint::{GOLD, ThemedPainter, black, colour, white};
use crate::ui::{Offer, Theme};

const PADDING: f32 = 12.0;
const NAME_HEIGHT: f32 = 22.0;
const METER_ROW_HEIGHT: f32 = 10.0;
const ICON_TILE: f32 = 42.0;
const BUTTON: egui::Vec2 = vec2(84.0, 56.0);
/// A narrower row with a button does without its icon.
const LEAST_WIDTH_FOR_ICON: f32 = 330.0;

/// Where the words start and end, across a row of this width.
fn text_span(offer: &Offer, width: f32) -> (f32, f32) {
    let has_icon = offer.button.is_none() || width >= LEAST_WIDTH_FOR_ICON;
    let left = PADDING + if has_icon { ICON_TILE + PADDING } else { 0.0 };
    (left, width - PADDING - if offer.button.is_some() { BUTTON.x + PADDING } else { 0.0 })
}

/// The description and the status, wrapped.
fn paragraphs(ui: &Ui, offer: &Offer, width: f32) -> impl Iterator<Item = (Arc<Galley>, bool)> {
    let (left, right) = text_span(offer, width);
    let texts =
        [(&offer.description, false), (&offer.status, true)].into_iter().filter(|text| !text.0.is_empty());
    texts.map(move |(text, is_status)| {
        let font = FontId::proportional(13.0);
        (ui.painter().layout(text.clone(), font, egui::Color32::PLACEHOLDER, right - left), is_status)
    })
}

fn text_height(ui: &Ui, offer: &Offer, width: f32) -> f32 {
    let lines: f32 = paragraphs(ui, offer, width).map(|(lines, _)| lines.size().y).sum();
    NAME_HEIGHT + lines + if offer.levels.1 > 1 { METER_ROW_HEIGHT } else { 0.0 }
}

pub fn height(ui: &Ui, offer: &Offer, width: f32) -> f32 {
    text_height(ui, offer, width).max(BUTTON.y) + 2.0 * PADDING
}

pub fn draw(paint: &mut ThemedPainter<'_>, offer: &Offer, row: Rect) {
    let Theme { ink, faint_ink, accent, accent_ink, .. } = *paint.theme;
    let ((left, right), (owned, all)) = (text_span(offer, row.width()), offer.levels);
    paint.painter.rect_filled(row, 14.0, black(50));
    if left > PADDING {
        let (fill, icon_ink) = match offer.button {
            Some(_) => (colour(accent), accent_ink),
            None if owned == all => (colour(GOLD), 0x4a3000),
            None => (white(0.08), faint_ink),
        };
        let tile = Align2::LEFT_CENTER
            .anchor_size(row.left_center() + vec2(PADDING, 0.0), egui::Vec2::splat(ICON_TILE));
        paint.painter.rect_filled(tile, 12.0, fill);
        paint.icon(tile.center(), offer.icon, 24.0, icon_ink);
    }
    let mut at = row.left_center() + vec2(left, -text_height(paint.ui, offer, row.width()) / 2.0);
    paint.bold(at, Align2::LEFT_TOP, offer.name, 16.0, ink);
    at.y += NAME_HEIGHT;
    for (lines, is_status) in paragraphs(paint.ui, offer, row.width()) {
        let height = lines.size().y;
        paint.painter.galley(at, lines, colour(if is_status { GOLD } else { faint_ink }));
        at.y += height;
    }
    if all > 1 {
        let half = METER_ROW_HEIGHT / 2.0;
        paint.meter(Rect::from_min_size(at + vec2(0.0, half), vec2(right - left, half)), owned, all);
    }
    if let Some(button) = &offer.button {
        return paint.button(
            Align2::RIGHT_CENTER.anchor_size(row.right_center() - vec2(PADDING, 0.0), BUTTON),
            button,
        );
    }
    // With no button it takes the focus itself, so that keys and pads can scroll to it.
    let response = paint.ui.interact(row, Id::unique(offer.name), Sense::focusable_noninteractive());
    if response.accessible_name(offer.name).has_focus() {
        paint.painter.rect_stroke(row, 14.0, (2.0, colour(ink)), StrokeKind::Inside);
    }
}
