//! A card and its widgets.

use egui::{Align2, Color32, FontId, Id, Rect, Shadow, Stroke, pos2, vec2};

use super::hud::bar_height;
use super::paint::{SHARE_IMAGE, ThemedPainter, black, colour, column, white};
use super::square;
use crate::ui::{Card, KeyHint, Place, Stat, Theme, Widget};

const WIDTH: f32 = 340.0;
const WIDTH_UNDER_TITLE: f32 = 292.0;
/// How far down the free part of the window a card starts when the scene shows its title.
const TITLE_SHARE: f32 = 0.455;
const HIGH_SHARE: f32 = 0.15;
const PADDING: f32 = 22.0;
const GAP: f32 = 14.0;
const COLUMN_GAP: f32 = 10.0;
const PICTURES_PER_ROW: usize = 3;
const PICTURE_HEIGHT: f32 = 86.0;
const RADIUS: u8 = 28;
const HINT_ROW_HEIGHT: f32 = 27.0;
const HEADLINE_HEIGHT: f32 = 78.0;
const MAX_NOTE_CHARACTERS: usize = 400;
const ARRIVAL_SECONDS: f32 = 0.22;

fn height(widget: &Widget) -> f32 {
    match widget {
        Widget::Heading(_) => 30.0,
        Widget::Text(_) => 16.0,
        Widget::Stats(stats) => HEADLINE_HEIGHT + if stats.len() > 1 { 60.0 } else { 0.0 },
        Widget::Badges(_) => 52.0,
        Widget::Selectable(_) | Widget::Note(_) => 70.0,
        Widget::ShareImage => 300.0,
        Widget::Pictures(pictures) => PICTURE_HEIGHT * pictures.len().div_ceil(PICTURES_PER_ROW) as f32,
        Widget::Hints { keys, .. } => 10.0 + keys.len().div_ceil(2) as f32 * HINT_ROW_HEIGHT,
        Widget::Buttons(_) => 50.0,
        // The rest belong on a sheet.
        _ => 0.0,
    }
}

pub fn draw(paint: &mut ThemedPainter<'_>, card: &Card) {
    let window = paint.window();
    let to_go = paint.arrival_to_go(Id::unique(("card", card.kind.name())), ARRIVAL_SECONDS);
    paint.painter.set_opacity(1.0 - to_go * to_go);

    let width = if card.place == Place::UnderTitle { WIDTH_UNDER_TITLE } else { WIDTH };
    let content_height = card.widgets.iter().map(|widget| height(widget) + GAP).sum::<f32>() - GAP;
    let size = vec2(width.min(window.width() - 24.0), content_height + 2.0 * PADDING);
    let area = if card.place == Place::Aside { square::beside_card(window).1 } else { window };
    let spare = window.height() - size.y;
    let top = match card.place {
        Place::Centre | Place::Sheet | Place::SidePanel => spare / 2.0,
        Place::Aside => (area.center().y - size.y / 2.0).min(spare - 8.0),
        Place::High => spare * HIGH_SHARE,
        Place::UnderTitle => egui::lerp(bar_height(window)..=window.height(), TITLE_SHARE).min(spare - 8.0),
    };
    let frame = Align2::CENTER_TOP.anchor_size(pos2(area.center().x, top + 14.0 * to_go * to_go), size);
    if matches!(card.place, Place::Centre | Place::High) {
        paint.painter.rect_filled(window, 0.0, colour(paint.theme.card).gamma_multiply(0.35));
    }
    let shadow = Shadow { offset: [0, 16], blur: 50, spread: 0, color: black(70) };
    paint.painter.add(shadow.as_shape(frame, RADIUS));
    paint.slab(frame, RADIUS.into(), colour(paint.theme.card).blend(white(0.03)));

    let mut row = frame.shrink(PADDING);
    for widget in &card.widgets {
        draw_widget(paint, widget, row.with_max_y(row.top() + height(widget)));
        row.min.y += height(widget) + GAP;
    }
    paint.painter.set_opacity(1.0);
}

fn draw_widget(paint: &mut ThemedPainter<'_>, widget: &Widget, row: Rect) {
    let Theme { ink, faint_ink, .. } = *paint.theme;
    match widget {
        Widget::Heading(text) => paint.bold(row.center(), Align2::CENTER_CENTER, text, 27.0, ink),
        Widget::Text(text) => paint.text(row.center(), Align2::CENTER_CENTER, text, 15.0, faint_ink),
        Widget::Stats(stats) => {
            let Some((headline, rest)) = stats.split_first() else { return };
            paint.stat(row.center_top(), Align2::CENTER_TOP, headline, 46.0);
            draw_badges(paint, rest, row.with_min_y(row.top() + HEADLINE_HEIGHT));
        }
        Widget::Hints { keys, .. } => draw_hints(paint, keys, row),
        Widget::Selectable(text) | Widget::Note(text) => {
            let (text, font) = (text.chars().take(MAX_NOTE_CHARACTERS).collect(), FontId::proportional(14.0));
            let lines = paint.painter.layout(text, font, colour(ink), row.width());
            let at = Align2::CENTER_CENTER.align_size_within_rect(lines.size(), row).min.max(row.min);
            paint.painter.with_clip_rect(row).galley(at, lines, Color32::WHITE);
        }
        Widget::ShareImage => paint.picture(row, SHARE_IMAGE, &[]),
        Widget::Badges(stats) => draw_badges(paint, stats, row),
        Widget::Pictures(pictures) => {
            for (index, picture) in pictures.iter().enumerate() {
                let top = row.top() + PICTURE_HEIGHT * (index / PICTURES_PER_ROW) as f32;
                let line = row.with_min_y(top).with_max_y(top + PICTURE_HEIGHT - 4.0);
                let place = column(line, index % PICTURES_PER_ROW, PICTURES_PER_ROW, COLUMN_GAP);
                let ink = if picture.is_current { ink } else { faint_ink };
                let size = 12.5 * (place.width() / paint.text_width(picture.button.label, 12.5)).min(1.0);
                paint.pressable(place, picture.button.id, 12.0);
                paint.picture(place.with_max_y(place.bottom() - 18.0), picture.button.id, picture.png);
                paint.text(place.center_bottom(), Align2::CENTER_BOTTOM, picture.button.label, size, ink);
            }
        }
        Widget::Buttons(buttons) => paint.buttons(row, buttons),
        _ => {}
    }
}

fn draw_badges(paint: &ThemedPainter<'_>, stats: &[Stat], row: Rect) {
    for (index, stat) in stats.iter().enumerate() {
        paint.badge(column(row, index, stats.len(), COLUMN_GAP), stat);
    }
}

fn draw_hints(paint: &ThemedPainter<'_>, hints: &[KeyHint], row: Rect) {
    paint.painter.hline(row.x_range(), row.top(), Stroke::new(1.0, white(0.12)));
    for (index, KeyHint { keys, meaning }) in hints.iter().enumerate() {
        let top = row.top() + 26.0 + (index / 2) as f32 * HINT_ROW_HEIGHT;
        let mut at = pos2(column(row, index % 2, 2, COLUMN_GAP).left(), top);
        for key in keys {
            // Only the monospace font has arrows.
            let text =
                paint.painter.layout_no_wrap(key.clone(), FontId::monospace(11.5), colour(paint.theme.ink));
            let cap = Align2::LEFT_CENTER.anchor_size(at, vec2((text.size().x + 12.0).max(21.0), 21.0));
            paint.painter.rect_filled(cap, 7.0, white(0.12));
            paint.painter.galley(cap.center() - text.size() / 2.0, text, Color32::WHITE);
            at.x += cap.width() + 3.0;
        }
        paint.text(at + vec2(4.0, 0.0), Align2::LEFT_CENTER, meaning, 13.0, paint.theme.faint_ink);
    }
}
