//! Text, stats and buttons in a game's colours, shaped as the page's style sheets shape them.

use egui::{
    Align2, Color32, CursorIcon, FontId, Id, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, vec2,
};

use crate::ui::{Button, Icon, Role, Stat, Theme};

pub fn colour(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub fn white(opacity: f32) -> Color32 {
    Color32::WHITE.gamma_multiply(opacity)
}

pub struct Brush<'a> {
    pub ui: &'a Ui,
    pub painter: Painter,
    pub theme: &'static Theme,
    pub clicked: Option<&'static str>,
    pub buttons: Vec<Rect>,
}

impl<'a> Brush<'a> {
    pub fn new(ui: &'a Ui, theme: &'static Theme) -> Self {
        Self { ui, painter: ui.painter().clone(), theme, clicked: None, buttons: Vec::new() }
    }

    pub fn window(&self) -> Rect {
        self.ui.ctx().content_rect()
    }

    /// How long something has been showing, by a name that is its alone. It starts again from 0 if
    /// it was not asked about in the last frame.
    pub fn age_seconds(&self, name: Id) -> f32 {
        let context = self.ui.ctx();
        let (now, frame) = (context.input(|input| input.time), context.cumulative_frame_nr());
        context.data_mut(|data| {
            let (since, last_frame) = data.get_temp_mut_or(name, (now, frame));
            *since = if *last_frame + 1 < frame { now } else { *since };
            *last_frame = frame;
            (now - *since) as f32
        })
    }

    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        self.painter.layout_no_wrap(text.into(), FontId::proportional(size), Color32::WHITE).size().x
    }

    pub fn text(&self, at: Pos2, anchor: Align2, text: &str, size: f32, rgb: u32) {
        self.painter.text(at, anchor, text, FontId::proportional(size), colour(rgb));
    }

    /// egui's font has one weight, so bold is the same text struck several times.
    pub fn bold(&self, at: Pos2, anchor: Align2, text: &str, size: f32, rgb: u32) {
        let smear = (size / 22.0).round().max(1.0);
        for offset in [vec2(0.0, 0.0), vec2(smear, 0.0), vec2(smear / 2.0, smear - 1.0)] {
            self.text(at + offset, anchor, text, size, rgb);
        }
    }

    /// A label over its value, hanging from `at`.
    pub fn stat(&self, at: Pos2, anchor: Align2, stat: &Stat, size: f32) {
        let label_size = (size * 0.48).clamp(10.5, 13.0);
        self.text(at, anchor, &stat.label.to_uppercase(), label_size, self.theme.faint_ink);
        self.bold(at + vec2(0.0, label_size * 1.25), anchor, &stat.value, size, self.theme.ink);
    }

    fn icon(&self, centre: Pos2, icon: Icon, size: f32) {
        let (ink, width) = (colour(self.theme.ink), 2.2 * size / 24.0);
        for stroke in icon.strokes() {
            let points: Vec<Pos2> =
                stroke.iter().map(|(x, y)| centre + vec2(x - 12.0, y - 12.0) * size / 24.0).collect();
            for ends in points.windows(2) {
                self.painter.line_segment([ends[0], ends[1]], Stroke::new(width, ink));
            }
            for point in points {
                self.painter.circle_filled(point, width / 2.0 - 0.2, ink);
            }
        }
    }

    pub fn button(&mut self, rect: Rect, button: &Button) {
        let response = self
            .ui
            .interact(rect, Id::unique(button.id), Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        self.buttons.push(rect);
        if response.clicked() {
            self.clicked = Some(button.id);
            response.surrender_focus();
        }

        let squash = if response.is_pointer_button_down_on() { 1.5 } else { 0.0 };
        let (face, radius) =
            (rect.expand2(vec2(squash, -squash)), if button.icon.is_some() { 99.0 } else { 18.0 });
        let lift = if response.hovered() { 0.07 } else { 0.0 };
        if button.role == Role::Primary {
            self.painter.rect_filled(face, radius, colour(self.theme.accent).blend(white(0.3)));
            self.painter.rect_filled(
                face.with_max_y(face.max.y - 3.0),
                radius,
                colour(self.theme.accent).blend(white(lift)),
            );
            self.painter.rect_filled(
                Rect::from_min_size(face.min + vec2(14.0, 6.0), vec2(face.width() * 0.3, 3.0)),
                3.0,
                white(0.7),
            );
            self.bold(face.center(), Align2::CENTER_CENTER, button.label, 18.0, self.theme.accent_ink);
        } else {
            self.painter.rect(
                face,
                radius,
                white(0.1 + lift),
                Stroke::new(1.0, white(0.12)),
                StrokeKind::Inside,
            );
            match button.icon {
                Some(icon) => self.icon(face.center(), icon, 20.0),
                None => self.bold(face.center(), Align2::CENTER_CENTER, button.label, 16.0, self.theme.ink),
            }
        }
        if response.has_focus() {
            self.painter.rect_stroke(
                face.expand(2.0),
                radius + 2.0,
                Stroke::new(2.0, colour(self.theme.ink)),
                StrokeKind::Outside,
            );
        }
    }
}
