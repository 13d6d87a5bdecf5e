//! Buttons: where they can be pressed, and how each role looks.

use egui::{Align2, CursorIcon, Id, PointerButton, Rect, Sense, Stroke, StrokeKind, WidgetInfo, vec2};

use super::accessibility::button_name;
use super::paint::{ThemedPainter, black, colour, column, white};
use crate::ui::{Button, Role, Surface, Theme};

impl ThemedPainter<'_> {
    /// Makes a place pressable, names it for a screen reader, and rings it when it has the focus.
    pub fn pressable(&mut self, rect: Rect, button: &Button, radius: f32) -> egui::Response {
        let id = button.id;
        let response =
            self.ui.interact(rect, Id::unique(id), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| {
            let info = WidgetInfo::labeled(
                egui::accesskit::Role::Button,
                button.role != Role::Disabled,
                button_name(button),
            );
            WidgetInfo {
                selected: if let Role::Switch { on } = button.role { Some(on) } else { None },
                ..info
            }
        });
        self.response.buttons.push((rect.intersect(self.ui.clip_rect()), Some(id)));
        // Pointer clicks are read from the window's events, since egui loses one in a slow frame.
        if response.clicked() && !response.clicked_by(PointerButton::Primary) {
            self.response.clicked = Some(id);
            response.surrender_focus();
        }
        if response.has_focus() {
            let ring = Stroke::new(2.0, colour(self.theme.ink));
            self.painter.rect_stroke(rect.expand(2.0), radius + 2.0, ring, StrokeKind::Outside);
        }
        response
    }

    /// Side by side.
    pub fn buttons(&mut self, row: Rect, buttons: &[Button]) {
        const GAP: f32 = 10.0;
        let (compact, wide): (Vec<_>, Vec<_>) = buttons.iter().partition(|button| button.is_compact);
        let (rest, squares) =
            row.split_left_right_at_x(row.right() - (row.height() + GAP) * compact.len() as f32);
        for (index, button) in wide.iter().enumerate() {
            self.button(column(rest, index, wide.len(), GAP), button);
        }
        for (index, button) in compact.iter().enumerate() {
            self.button(column(squares.with_min_x(squares.left() + GAP), index, compact.len(), GAP), button);
        }
    }

    pub fn button(&mut self, rect: Rect, button: &Button) {
        let lone_icon = button.icon.filter(|_| button.is_compact);
        let radius = if lone_icon.is_some() { 99.0 } else { 18.0 };
        let response = self.pressable(rect, button, radius);
        let (is_down, is_hovered) = (response.is_pointer_button_down_on(), response.hovered());
        let face = rect.expand2(vec2(1.5, -1.5) * f32::from(is_down));
        let Theme { ink, faint_ink, card, accent, accent_ink, .. } = *self.theme;
        let (fill, ink) = match button.role {
            Role::Primary => (colour(accent), accent_ink),
            Role::Switch { on: true } => (colour(card).lerp_to_gamma(colour(accent), 0.45), ink),
            Role::Disabled => (self.plain_fill().lerp_to_gamma(colour(card), 0.6), faint_ink),
            Role::Plain | Role::Switch { on: false } => (self.plain_fill(), ink),
        };
        self.slab(face, radius, fill.blend(white(0.07 * f32::from(is_hovered))));
        if button.role == Role::Primary && self.theme.surface == Surface::Glossy {
            let streak = Rect::from_min_size(face.min + vec2(14.0, 6.0), vec2(20.0, 3.0));
            self.painter.rect_filled(streak, 3.0, white(0.7));
        }

        let (left, pins) = button.pins.unwrap_or_default();
        for pin in 0..pins {
            let at = face.center() + vec2((f32::from(pin) - f32::from(pins - 1) / 2.0) * 15.0, 11.0);
            let (radius, fill) = if pin < left { (5.0, colour(accent)) } else { (2.5, black(60)) };
            self.painter.circle_filled(at, radius, fill);
        }
        match lone_icon {
            Some(icon) => self.icon(face.center(), icon, 20.0, ink),
            None => self.label(face.translate(vec2(0.0, -8.0 * f32::from(pins > 0))), button, ink),
        }
        if button.has_hand {
            const TAP_SECONDS: f64 = 1.2;
            const TAP_TRAVEL: egui::Vec2 = vec2(5.0, 8.0);
            let tip = (rect.center() + rect.size() * 0.2).min(self.window().max - vec2(36.0, 52.0));
            self.hand(TAP_SECONDS, |share| tip + TAP_TRAVEL * (1.0 - (share * std::f32::consts::PI).sin()));
        }
    }

    /// A button's label, caption and price, one under another.
    fn label(&self, face: Rect, button: &Button, ink: u32) {
        const LINE: f32 = 18.0;
        let more_lines = u8::from(button.caption.is_some()) + u8::from(button.price.is_some());
        let [top, bottom] =
            [-0.5, 0.5].map(|side| face.center() + vec2(0.0, side * LINE * f32::from(more_lines)));
        let size = if button.role == Role::Primary { 18.0 } else { 16.0 };
        let size = f32::clamp(size * (face.width() - 12.0) / self.text_width(button.label, size), 12.0, size);
        self.bold(top, Align2::CENTER_CENTER, button.label, size, ink);
        if let Some(caption) = &button.caption {
            self.text(top + vec2(0.0, LINE), Align2::CENTER_CENTER, caption, 13.0, ink);
        }
        match button.price {
            Some(0) => self.bold(bottom, Align2::CENTER_CENTER, "Free", 15.0, ink),
            Some(price) => self.money(bottom, price, 15.0, ink),
            None => {}
        }
    }
}
