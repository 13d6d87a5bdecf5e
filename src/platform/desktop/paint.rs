//! Text, stats and slabs in a game's colours, shaped as the page's style sheets shape them.

use egui::epaint::RectShape;
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, ColorImage, Context, FontId, Id, Painter, Pos2, Rect, Stroke, StrokeKind,
    TextureHandle, Ui, pos2, vec2,
};

use crate::ui::{Icon, Stat, Surface, Theme, grouped};

pub fn colour(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub fn white(opacity: f32) -> Color32 {
    Color32::WHITE.gamma_multiply(opacity)
}

pub fn black(alpha: u8) -> Color32 {
    Color32::from_black_alpha(alpha)
}

pub const GOLD: u32 = 0xffd24a;

/// The place of one of `count` equal columns.
pub fn column(row: Rect, index: usize, count: usize, gap: f32) -> Rect {
    let pitch = (row.width() + gap) / count as f32;
    Rect::from_min_size(row.min + vec2(index as f32 * pitch, 0.0), vec2(pitch - gap, row.height()))
}

/// The name of the last picture that was saved.
pub const SHARE_IMAGE: &str = "share-image";

/// The name in egui's memory of whether things should arrive with no animation.
pub const REDUCED_MOTION: &str = "reduced-motion";

/// Decodes an RGB picture of our own making, and keeps it in egui's memory under this name.
pub fn load_picture(context: &Context, name: &'static str, png: &[u8]) -> Option<TextureHandle> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().ok()?;
    let mut rgb = vec![0; reader.output_buffer_size()?];
    let info = reader.next_frame(&mut rgb).ok().filter(|info| info.color_type == png::ColorType::Rgb)?;
    let image = ColorImage::from_rgb([info.width as usize, info.height as usize], &rgb);
    let texture = context.load_texture(name, image, Default::default());
    context.data_mut(|data| data.insert_temp(Id::unique(name), texture.clone()));
    Some(texture)
}

/// How far along a slider a click was that came and went within one frame, which egui's slider misses.
pub fn quick_click_share(ui: &Ui, slider: Rect) -> Option<f64> {
    let is_quick = |pointer: &&egui::PointerState| pointer.primary_pressed() && pointer.primary_released();
    let at = ui.input(|input| Some(&input.pointer).filter(is_quick)?.interact_pos());
    let at = at.filter(|_| ui.rect_contains_pointer(slider))?;
    Some(((at.x - slider.left()) / slider.width()).into())
}

/// What drawing the interface has found out.
#[derive(Default)]
pub struct Response {
    /// A button that was pressed by keyboard.
    pub clicked: Option<&'static str>,
    /// Settings, with their new text.
    pub edits: Vec<(&'static str, String)>,
    pub slider_has_focus: bool,
    /// From back to front. A place with no id shields what is behind it.
    pub buttons: Vec<(Rect, Option<&'static str>)>,
}

pub struct ThemedPainter<'a> {
    pub ui: &'a Ui,
    pub painter: Painter,
    pub theme: &'static Theme,
    pub response: &'a mut Response,
}

impl<'a> ThemedPainter<'a> {
    pub fn new(ui: &'a Ui, theme: &'static Theme, response: &'a mut Response) -> Self {
        Self { ui, painter: ui.painter().clone(), theme, response }
    }

    pub fn window(&self) -> Rect {
        self.ui.ctx().content_rect()
    }

    /// egui's points are the arrangement's scale in size, so that every length here grows with that.
    pub fn zoom(&self) -> f32 {
        self.ui.ctx().zoom_factor()
    }

    pub fn point(&self, at_px: glam::Vec2) -> Pos2 {
        (at_px / self.zoom()).to_array().into()
    }

    pub fn place(&self, place: crate::ui::Rect) -> Rect {
        Rect::from_min_max(self.point(place.min), self.point(place.max))
    }

    /// The share of its arrival that something has still to go, by a name that is its alone. It starts
    /// again from 1 if it was not asked about in the last frame.
    pub fn arrival_to_go(&self, name: Id, arrival_seconds: f32) -> f32 {
        let context = self.ui.ctx();
        if context.data(|data| data.get_temp(Id::unique(REDUCED_MOTION))) == Some(true) {
            return 0.0;
        }
        let (now, frame) = (context.input(|input| input.time), context.cumulative_frame_nr());
        let age_seconds = context.data_mut(|data| {
            let (since, last_frame) = data.get_temp_mut_or(name, (now, frame));
            *since = if *last_frame + 1 < frame { now } else { *since };
            *last_frame = frame;
            (now - *since) as f32
        });
        if age_seconds < arrival_seconds {
            context.request_repaint();
        }
        (1.0 - age_seconds / arrival_seconds).max(0.0)
    }

    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        self.painter.layout_no_wrap(text.into(), FontId::proportional(size), Color32::WHITE).size().x
    }

    pub fn text(&self, at: Pos2, anchor: Align2, text: &str, size: f32, rgb: u32) {
        self.painter.text(at, anchor, text, FontId::proportional(size), colour(rgb));
    }

    /// Centred lines, wrapped to fit the width of `area`.
    pub fn paragraph(&self, area: Rect, text: &str, size: f32, rgb: u32) {
        let mut job = LayoutJob::simple(text.into(), FontId::proportional(size), colour(rgb), area.width());
        job.halign = Align::Center;
        let lines = self.painter.layout_job(job);
        let top = (area.center().y - lines.size().y / 2.0).max(area.top() - size / 2.0);
        self.painter.galley(pos2(area.center().x, top), lines, Color32::WHITE);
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
        let label_size = (size * 0.48).clamp(12.0, 13.0);
        self.text(at, anchor, &stat.label.to_uppercase(), label_size, self.theme.faint_ink);
        self.bold(at + vec2(0.0, label_size * 1.25), anchor, &stat.value, size, self.theme.ink);
    }

    pub fn coin(&self, centre: Pos2, radius: f32) {
        self.painter.circle(centre, radius * 0.9, colour(0xe8a21a), Stroke::new(radius * 0.22, colour(GOLD)));
        let glint = Rect::from_center_size(centre, vec2(0.3, 0.9) * radius);
        self.painter.rect_filled(glint, 1.0, colour(0xfff3b0));
    }

    /// A coin and a sum, centred on `at`.
    pub fn money(&self, at: Pos2, money: u64, size: f32, rgb: u32) {
        let text = grouped(money);
        self.coin(at - vec2(self.text_width(&text, size) / 2.0 + 0.15 * size, 0.0), 0.45 * size);
        self.bold(at + vec2(0.55 * size, 0.0), Align2::CENTER_CENTER, &text, size, rgb);
    }

    pub fn meter(&self, rect: Rect, lit: u8, all: u8) {
        for lamp in 0..all {
            let fill = if lamp < lit { colour(GOLD) } else { black(100) };
            self.painter.rect_filled(column(rect, lamp.into(), all.into(), 2.0), 2.0, fill);
        }
    }

    pub fn icon(&self, centre: Pos2, icon: Icon, size: f32, rgb: u32) {
        self.stroke_icon(centre, icon, size, 2.2, rgb);
    }

    /// The hand that shows a new player what to do. `tip` gives its fingertip from how far through a round it is.
    pub fn hand(&self, round_seconds: f64, tip: impl Fn(f32) -> Pos2) {
        const SIZE: f32 = 46.0;
        let context = self.ui.ctx();
        let is_still = context.data(|data| data.get_temp(Id::unique(REDUCED_MOTION))) == Some(true);
        let share =
            if is_still { 1.0 } else { context.input(|input| input.time / round_seconds).fract() as f32 };
        if !is_still {
            context.request_repaint();
        }
        let centre = tip(share) + (vec2(12.0, 12.0) - Icon::HAND_TIP.into()) * SIZE / 24.0;
        for (width, rgb) in Icon::HAND_STROKES.into_iter().zip([0x2b3549, 0xffffff]) {
            self.stroke_icon(centre, Icon::Hand, SIZE, width, rgb);
        }
    }

    /// `width` is on the icon's own grid.
    fn stroke_icon(&self, centre: Pos2, icon: Icon, size: f32, width: f32, rgb: u32) {
        let (ink, width) = (colour(rgb), width * size / 24.0);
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

    /// A raised shape in the theme's surface.
    pub fn slab(&self, rect: Rect, radius: f32, fill: Color32) {
        let Self { painter, theme, .. } = self;
        match theme.surface {
            Surface::Flat | Surface::Glossy => {
                painter.rect(rect, radius, fill, Stroke::new(1.0, white(0.12)), StrokeKind::Inside);
            }
            Surface::Planks => {
                painter.rect(rect, 10.0, fill, Stroke::new(1.5, colour(0x3d2412)), StrokeKind::Outside);
                for line in (1..(rect.height() / 9.0) as u16).map(f32::from) {
                    let y = rect.top() + 9.0 * line + line * line % 5.0;
                    painter.hline(rect.x_range().shrink(6.0), y, Stroke::new(1.0, black(22)));
                }
            }
            // A shadow, a darker belly and a lighter top.
            Surface::Puffy => {
                let shadow = RectShape::filled(rect.translate(vec2(1.5, 4.0)), radius, black(60));
                painter.add(shadow.with_blur_width(8.0));
                painter.rect_filled(rect, radius, fill.lerp_to_gamma(colour(theme.ink), 0.2));
                painter.rect_filled(rect.with_max_y(rect.bottom() - 4.0), radius, fill.blend(white(0.35)));
                painter
                    .add(RectShape::filled(rect.shrink2(vec2(2.0, 3.0)), radius, fill).with_blur_width(4.0));
            }
        }
    }

    pub fn plain_fill(&self) -> Color32 {
        let [red, green, blue, alpha] = self.theme.button_rgba.to_be_bytes();
        Color32::from_rgba_unmultiplied(red, green, blue, alpha)
    }

    pub fn badge(&self, rect: Rect, stat: &Stat) {
        self.slab(rect, 16.0, self.plain_fill());
        let size = (rect.width() * 1.6 / stat.value.len() as f32).min(rect.height() * 0.38).max(12.0);
        self.stat(rect.center() - vec2(0.0, 8.0 + 0.6 * size), Align2::CENTER_TOP, stat, size);
    }

    /// Fits a picture in `rect`. `png` is decoded if no picture has this name yet.
    pub fn picture(&self, rect: Rect, name: &'static str, png: &[u8]) {
        let loaded = self.ui.data(|data| data.get_temp(Id::unique(name)));
        let Some(texture) = loaded.or_else(|| load_picture(self.ui.ctx(), name, png)) else { return };
        let size = texture.resolution_vec2();
        let fitted = Rect::from_center_size(rect.center(), size * (rect.size() / size).min_elem());
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        self.painter.add(RectShape::filled(fitted, 12.0, Color32::WHITE).with_texture(texture.id(), whole));
    }
}
