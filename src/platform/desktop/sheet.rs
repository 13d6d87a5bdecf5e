//! The shop, edit mode and Settings: a card round a list that scrolls.

use egui::{
    Align2, Color32, FontId, Id, Rect, RichText, ScrollArea, Sense, Slider, TextEdit, Ui, UiBuilder, vec2,
};

use super::cards::draw_badges;
use super::offer;
use super::paint::{GOLD, Response, ThemedPainter, black, colour, column, quick_click_share, white};
use crate::ui::{Button, Card, CardArea, Field, FieldControl, Place, Theme, Widget};

const MAX_SIZE: egui::Vec2 = vec2(480.0, 760.0);
const MARGIN: f32 = 12.0;
const BAR_HEIGHT: f32 = 64.0;
const GAP: f32 = 8.0;
const CONTROL: egui::Vec2 = vec2(104.0, 36.0);
const SLOTS_WIDTH: f32 = 264.0;

fn is_light(theme: &Theme) -> bool {
    colour(theme.card).intensity() > 0.5
}

/// The colours of a heading and of a problem, and the shade of a row.
fn inks(theme: &Theme) -> (u32, u32, Color32) {
    match is_light(theme) {
        true => (0x9c3670, 0x9b2418, black(18)),
        false => (GOLD, 0xffb4a8, black(50)),
    }
}

fn is_one_line(field: &Field) -> bool {
    matches!(field.control, FieldControl::Colour(_) | FieldControl::Keys { .. })
}

fn height(ui: &Ui, widget: &Widget, width: f32) -> f32 {
    match widget {
        Widget::Offer(offer) => offer::height(ui, offer, width),
        Widget::Field(field) => {
            (if is_one_line(field) { 52.0 } else { 74.0 }) + if field.problem.is_some() { 18.0 } else { 0.0 }
        }
        Widget::Note(_) => 72.0,
        Widget::Badges(_) => widget.height_px(),
        _ => 24.0,
    }
}

pub fn draw(ui: &mut Ui, card: &Card, area: CardArea, theme: &'static Theme, response: &mut Response) {
    let [Widget::TitleBar { title, money }, Widget::List(list), footer @ ..] = &card.widgets[..] else {
        return;
    };
    let mut paint = ThemedPainter::new(ui, theme, response);
    let (window, footer_height) = (paint.window(), BAR_HEIGHT * footer.len() as f32);
    let area = paint.place(area.rect);
    let row_width = MAX_SIZE.x.min(area.width()) - 2.0 * MARGIN;
    let rows = list.iter().map(|widget| height(paint.ui, widget, row_width) + GAP);
    let wanted = rows.sum::<f32>() + BAR_HEIGHT + footer_height + GAP;
    let size = MAX_SIZE.min(area.size()).min(vec2(f32::MAX, wanted));
    let frame = Rect::from_center_size(area.center(), size);
    if card.place == Place::Sheet {
        paint.painter.rect_filled(window, 0.0, black(110));
    }
    paint.response.buttons.extend([(window, Some(Button::CLOSE.id)), (frame, None)]);
    paint.slab(frame, 22.0, colour(theme.card).blend(white(0.03)));

    let bar = frame.with_max_y(frame.top() + BAR_HEIGHT).shrink(GAP);
    paint.bold(bar.left_center() + vec2(10.0, 0.0), Align2::LEFT_CENTER, title, 26.0, theme.ink);
    paint.button(bar.with_min_x(bar.right() - bar.height()), &Button::CLOSE.compact());
    money.inspect(|&money| paint.money(bar.right_center() - vec2(125.0, 0.0), money, 19.0, GOLD));
    if let [Widget::Buttons(buttons)] = footer {
        paint.buttons(frame.with_min_y(frame.bottom() - BAR_HEIGHT).shrink2(vec2(MARGIN, 9.0)), buttons);
    }

    let inside = frame.shrink2(vec2(MARGIN, 0.0)).with_min_y(frame.top() + BAR_HEIGHT);
    let inside = inside.with_max_y(frame.bottom() - footer_height.max(GAP));
    ui.scope_builder(UiBuilder::new().max_rect(inside), |ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        ScrollArea::vertical().id_salt(card.kind.name()).show(ui, |ui| {
            for widget in list {
                let (row, _) =
                    ui.allocate_exact_size(vec2(row_width, height(ui, widget, row_width)), Sense::hover());
                draw_row(ui, widget, row, theme, response);
                let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
                if let Some(focused) = focused.filter(egui::Response::gained_focus)
                    && row.contains(focused.rect.center())
                    && focused.interact_rect.height() < focused.rect.height()
                {
                    ui.scroll_to_rect(row, None);
                }
            }
        });
    });
}

fn draw_row(ui: &mut Ui, widget: &Widget, row: Rect, theme: &'static Theme, response: &mut Response) {
    let mut paint = ThemedPainter::new(ui, theme, response);
    match widget {
        Widget::Section(text) => {
            paint.bold(row.left_bottom(), Align2::LEFT_BOTTOM, text, 14.0, inks(theme).0)
        }
        Widget::Note(text) => {
            let (font, ink) = (FontId::proportional(14.0), colour(theme.faint_ink));
            let lines = paint.painter.layout(text.clone(), font, ink, row.width());
            paint.painter.galley(row.min, lines, Color32::WHITE);
        }
        Widget::Badges(stats) => draw_badges(&paint, stats, row),
        Widget::Offer(offer) => offer::draw(&mut paint, offer, row),
        Widget::Field(field) => {
            label_field(&paint, field, row);
            let mut ui = ui.new_child(UiBuilder::new().id_salt(field.id));
            let typed = control(&mut ui, field, row, theme, response);
            response.edits.extend(typed.map(|text| (field.id, text)));
        }
        _ => {}
    }
}

fn label_field(paint: &ThemedPainter<'_>, field: &Field, row: Rect) {
    let (_, problem_ink, shade) = inks(paint.theme);
    paint.painter.rect_filled(row, 14.0, shade);
    let top = if is_one_line(field) { 17.0 } else { 8.0 };
    paint.bold(row.left_top() + vec2(MARGIN, top), Align2::LEFT_TOP, field.label, 15.0, paint.theme.ink);
    if let Some(problem) = &field.problem {
        paint.text(row.left_bottom() + vec2(MARGIN, -7.0), Align2::LEFT_BOTTOM, problem, 13.0, problem_ink);
    }
}

/// Returns the text of a change.
fn control(ui: &mut Ui, field: &Field, row: Rect, theme: &Theme, response: &mut Response) -> Option<String> {
    let line =
        Rect::from_min_size(row.left_top() + vec2(MARGIN, 30.0), vec2(row.width() - 2.0 * MARGIN, CONTROL.y));
    if is_light(theme) {
        *ui.visuals_mut() = egui::Visuals::light();
    }
    ui.visuals_mut().widgets.inactive.weak_bg_fill = colour(theme.card).blend(white(0.12));
    ui.visuals_mut().selection.bg_fill = colour(theme.accent);
    ui.visuals_mut().override_text_color = Some(colour(theme.ink));
    ui.style_mut().override_font_id = Some(FontId::proportional(15.0));
    match &field.control {
        FieldControl::Choice { labels, chosen } => {
            choose(ui, field, line, labels.iter().map(|&label| label.into()).collect(), Some(*chosen), theme)
        }
        FieldControl::Keys { labels, listening, prompt } => {
            let size = vec2(SLOTS_WIDTH.min(0.62 * row.width()), CONTROL.y);
            let shown = labels.iter().enumerate().map(|(index, label)| {
                let shown =
                    if *listening == Some(index) { prompt } else { label.as_deref().unwrap_or("Add") };
                // Only the monospace font has arrows.
                RichText::new(shown).font(FontId::monospace(13.0))
            });
            let line = Align2::RIGHT_TOP.anchor_size(row.right_top() + vec2(-GAP, GAP), size);
            choose(ui, field, line, shown.collect(), *listening, theme)
        }
        FieldControl::Colour(rgb) => {
            let [_, mut channels @ ..] = rgb.to_be_bytes();
            ui.spacing_mut().interact_size = CONTROL;
            let place = Align2::RIGHT_CENTER.anchor_size(row.right_center() - vec2(MARGIN, 0.0), CONTROL);
            let changed = ui
                .put(place, |ui: &mut Ui| ui.color_edit_button_srgb(&mut channels))
                .accessible_name(field.label)
                .changed();
            changed.then(|| format!("#{:02x}{:02x}{:02x}", channels[0], channels[1], channels[2]))
        }
        FieldControl::Number { text, unit, value, low, high, step } => {
            let (track, typing) = line.split_left_right_at_x(line.right() - CONTROL.x);
            let (mut slid, id) = (*value, Id::unique(field.id));
            ui.spacing_mut().slider_width = track.width() - MARGIN;
            let slider =
                Slider::new(&mut slid, *low..=*high).step_by(*step).clamping(egui::SliderClamping::Edits);
            let slider =
                ui.put(track, slider.show_value(false).trailing_fill(true)).accessible_name(field.label);
            response.slider_has_focus |= slider.has_focus();
            let clicked = quick_click_share(ui, slider.rect);
            slid = clicked.map_or(slid, |share| low + (share * (high - low) / step).round() * step);

            // Text that is being typed lives in egui's memory until it is finished.
            let mut typed =
                ui.data_mut(|data| data.remove_temp(id)).unwrap_or_else(|| format!("{text}{unit}"));
            let editor = TextEdit::singleline(&mut typed).id(id).align(Align2::RIGHT_CENTER);
            let editor = ui.put(typing, editor).accessible_name(field.label);
            if editor.has_focus() {
                ui.data_mut(|data| data.insert_temp(id, typed.clone()));
            }
            (slider.changed() || clicked.is_some())
                .then(|| format!("{slid:.2}"))
                .or(editor.lost_focus().then_some(typed))
        }
    }
}

/// Buttons side by side. Returns the index of one that is pressed.
fn choose(
    ui: &mut Ui,
    field: &Field,
    line: Rect,
    labels: Vec<RichText>,
    chosen: Option<usize>,
    theme: &Theme,
) -> Option<String> {
    let (count, mut pressed) = (labels.len(), None);
    for (index, label) in labels.into_iter().enumerate() {
        let is_chosen = chosen == Some(index);
        let name = format!("{}: {}", field.label, label.text());
        let label = label.color(colour(if is_chosen { theme.accent_ink } else { theme.ink }));
        let button = egui::Button::new(label).selected(is_chosen).corner_radius(10.0);
        let button = ui.put(column(line, index, count, 3.0), button).accessible_name(name);
        if button.has_focus() {
            ui.painter().rect_stroke(button.rect, 10.0, (2.0, colour(theme.ink)), egui::StrokeKind::Inside);
        }
        pressed = button.clicked().then(|| index.to_string()).or(pressed);
    }
    pressed
}
