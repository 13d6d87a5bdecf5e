//! A card and its widgets.

use egui::{Align2, Color32, FontId, Id, Rect, ScrollArea, Sense, Shadow, Stroke, Ui, UiBuilder, pos2, vec2};

use super::figures::{draw_figures, draw_plots};
use super::paint::{Response, SHARE_IMAGE, ThemedPainter, black, colour, column, white};
use crate::ui::{Button, Card, CardArea, KeyHint, Place, Stat, Theme, Widget};

const COLUMN_GAP: f32 = 8.0;
const PICTURE_SIDE: f32 = 52.0;
const RADIUS: u8 = 28;
const MAX_SHOWN_CHARACTERS: usize = 300;
const ARRIVAL_SECONDS: f32 = 0.22;

pub fn draw(ui: &mut Ui, card: &Card, area: CardArea, theme: &'static Theme, response: &mut Response) {
    let mut paint = ThemedPainter::new(ui, theme, response);
    let to_go = paint.arrival_to_go(Id::unique(("card", card.kind.name())), ARRIVAL_SECONDS);
    let opacity = 1.0 - to_go * to_go;
    paint.painter.set_opacity(opacity);

    let room = paint.place(area.rect);
    let align = if matches!(area.place, Place::High | Place::UnderTitle) {
        Align2::CENTER_TOP
    } else {
        Align2::CENTER_CENTER
    };
    let frame = align.align_size_within_rect(vec2(Card::WIDTH_PX, card.height_px()).min(room.size()), room);
    let frame = frame.translate(vec2(0.0, 14.0 * to_go * to_go));
    if matches!(area.place, Place::Centre | Place::High) {
        paint.painter.rect_filled(paint.window(), 0.0, colour(theme.card).gamma_multiply(0.35));
    }
    let shadow = Shadow { offset: [0, 16], blur: 50, spread: 0, color: black(70) };
    paint.painter.add(shadow.as_shape(frame, RADIUS));
    paint.slab(frame, RADIUS.into(), colour(theme.card).blend(white(0.03)));
    paint.response.buttons.push((frame, None));

    // Half of the padding scrolls, which leaves room for shadows and rings.
    let margin = Card::PADDING_PX / 2.0;
    let inside = frame.shrink(margin);
    ui.scope_builder(UiBuilder::new().max_rect(inside), |ui| {
        ui.set_opacity(opacity);
        ScrollArea::vertical().id_salt(card.kind.name()).show(ui, |ui| {
            let size = vec2(inside.width(), card.height_px() - 2.0 * margin - 0.5);
            let mut rest = ui.allocate_exact_size(size, Sense::hover()).0.shrink(margin);
            let mut paint = ThemedPainter::new(ui, theme, response);
            for widget in &card.widgets {
                draw_widget(&mut paint, widget, rest.with_max_y(rest.top() + widget.height_px()));
                rest.min.y += widget.height_px() + Card::GAP_PX;
            }
        });
    });
}

fn draw_widget(paint: &mut ThemedPainter<'_>, widget: &Widget, row: Rect) {
    let Theme { ink, faint_ink, .. } = *paint.theme;
    match widget {
        Widget::Heading(text) => {
            let size = 27.0 * (row.width() / paint.text_width(text, 27.0)).min(1.0);
            paint.bold(row.center(), Align2::CENTER_CENTER, text, size, ink);
        }
        Widget::Text(text) => paint.paragraph(row, text, 14.0, faint_ink),
        Widget::Note(text) => paint.paragraph(row, text, 14.0, faint_ink),
        Widget::Fold(_) => paint.button(row.shrink2(vec2(row.width() / 4.0, 0.0)), &Button::MORE),
        Widget::Stats(stats) => {
            let Some((headline, rest)) = stats.split_first() else { return };
            paint.stat(row.center_top(), Align2::CENTER_TOP, headline, 42.0);
            draw_badges(paint, rest, row.with_min_y(row.top() + Widget::HEADLINE_PX + COLUMN_GAP));
        }
        Widget::Hints { keys, .. } => draw_hints(paint, keys, row),
        Widget::Selectable(text) => {
            let (text, font) =
                (text.chars().take(MAX_SHOWN_CHARACTERS).collect(), FontId::proportional(14.0));
            let lines = paint.painter.layout(text, font, colour(ink), row.width());
            let at = Align2::CENTER_CENTER.align_size_within_rect(lines.size(), row).min.max(row.min);
            paint.painter.with_clip_rect(row).galley(at, lines, Color32::WHITE);
        }
        Widget::ShareImage => paint.picture(row, SHARE_IMAGE, &[]),
        Widget::Badges(stats) => draw_badges(paint, stats, row),
        Widget::Figures(stats) => draw_figures(paint, stats, row),
        Widget::Plots(plots) => draw_plots(paint, plots, row),
        Widget::Choices(rows) => {
            let (height, gap) = Widget::CHOICE_PX;
            for (line, choices) in (0u8..).map(f32::from).zip(rows) {
                let line = row.with_max_y(row.top() + height).translate(vec2(0.0, line * (height + gap)));
                for (index, choice) in choices.iter().enumerate() {
                    paint.button(column(line, index, choices.len(), gap), choice);
                }
            }
        }
        Widget::Pictures(pictures) => {
            for (index, picture) in pictures.iter().enumerate() {
                let place = column(row.expand2(vec2(COLUMN_GAP, 0.0)), index, pictures.len(), 2.0);
                let (image, words) = place.split_top_bottom_at_y(place.top() + PICTURE_SIDE);
                let ink = if picture.is_current { ink } else { faint_ink };
                paint.pressable(place, &picture.button, 12.0);
                paint.picture(image, picture.button.id, picture.png);
                paint.paragraph(
                    words.with_min_y(words.top() + 9.0).with_max_y(words.top() + 9.0),
                    picture.button.label,
                    12.0,
                    ink,
                );
            }
        }
        Widget::Buttons(buttons) => paint.buttons(row, buttons),
        _ => {}
    }
}

pub fn draw_badges(paint: &ThemedPainter<'_>, stats: &[Stat], row: Rect) {
    for (index, stat) in stats.iter().enumerate() {
        paint.badge(column(row, index, stats.len(), COLUMN_GAP), stat);
    }
}

fn draw_hints(paint: &ThemedPainter<'_>, hints: &[KeyHint], row: Rect) {
    paint.painter.hline(row.x_range(), row.top(), Stroke::new(1.0, white(0.12)));
    for (index, KeyHint { keys, meaning }) in hints.iter().enumerate() {
        let top = row.top() + 23.0 + (index / 2) as f32 * Widget::HINT_ROW_PX;
        let mut at = pos2(column(row, index % 2, 2, COLUMN_GAP).left(), top);
        for key in keys {
            // Only the monospace font has arrows.
            let text =
                paint.painter.layout_no_wrap(key.clone(), FontId::monospace(12.0), colour(paint.theme.ink));
            let cap = Align2::LEFT_CENTER.anchor_size(at, vec2((text.size().x + 12.0).max(21.0), 21.0));
            paint.painter.rect_filled(cap, 7.0, white(0.12));
            paint.painter.galley(cap.center() - text.size() / 2.0, text, Color32::WHITE);
            at.x += cap.width() + 3.0;
        }
        paint.text(at + vec2(4.0, 0.0), Align2::LEFT_CENTER, meaning, 13.0, paint.theme.faint_ink);
    }
}
