//! Runs egui over the picture.

use egui::{Key, Modifiers, ViewportId};
use glam::{IVec2, Vec2};
use winit::event::WindowEvent;
use winit::window::Window;

use super::paint::{Response, SHARE_IMAGE, ThemedPainter, load_picture};
use super::{cards, hud, sheet};
use crate::input::Target;
use crate::render::Gpu;
use crate::ui::{Screen, Viewport};

/// Each new zoom has its fonts drawn again, so a resize goes through only a few.
const ZOOM_STEP: f32 = 0.125;

pub struct Overlay {
    state: egui_winit::State,
    renderer: egui_wgpu::Renderer,
    screen: Option<Screen>,
    is_stale: bool,
    /// From the last time that it was drawn.
    pub response: Response,
}

impl Overlay {
    pub fn new(window: &Window, gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let (context, scale) = (egui::Context::default(), window.scale_factor() as f32);
        context.set_theme(egui::Theme::Dark);
        // Its zoom keys would part the interface from the scene.
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let max_side_px = Some(gpu.max_side_px as usize);
        let state = egui_winit::State::new(context, ViewportId::ROOT, window, Some(scale), None, max_side_px);
        let renderer = egui_wgpu::Renderer::new(&gpu.device, format, Default::default());
        Self { state, renderer, screen: None, is_stale: true, response: Response::default() }
    }

    pub fn viewport(&self, size: Vec2) -> Viewport {
        let whole = Viewport::whole(size);
        let with_interface =
            |screen: &Screen| Viewport { free: screen.arrangement.board, has_interface: true, ..whole };
        self.screen.as_ref().map_or(whole, with_interface)
    }

    /// It reaches the clipboard with the next frame. egui does not say whether it got there.
    pub fn copy_text(&mut self, text: String) -> bool {
        self.state.egui_ctx().copy_text(text);
        true
    }

    pub fn show_share_image(&mut self, png: &[u8]) {
        load_picture(self.state.egui_ctx(), SHARE_IMAGE, png);
    }

    /// Whoever plays by keyboard has left the button that Tab took them to, and wants Space back.
    pub fn drop_focus(&self) {
        if self.screen.as_ref().is_none_or(|screen| screen.card.is_none()) {
            self.state.egui_ctx().memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
        }
    }

    /// A gamepad goes through the controls in Tab's order, and sideways on a slider moves that.
    pub fn move_focus(&mut self, way: IVec2) {
        match way.x {
            -1 if self.response.slider_has_focus => self.send_key(Key::ArrowLeft, Modifiers::NONE),
            1 if self.response.slider_has_focus => self.send_key(Key::ArrowRight, Modifiers::NONE),
            _ if way.element_sum() < 0 => self.send_key(Key::Tab, Modifiers::SHIFT),
            _ => self.send_key(Key::Tab, Modifiers::NONE),
        }
    }

    pub fn press_focus(&mut self) {
        self.send_key(Key::Enter, Modifiers::NONE);
    }

    fn send_key(&mut self, key: Key, modifiers: Modifiers) {
        let event = |pressed| egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.state.egui_input_mut().events.extend([true, false].map(event));
        self.is_stale = true;
    }

    pub fn show(&mut self, screen: Screen) {
        let scale = screen.arrangement.card.map_or(screen.arrangement.hud_scale, |card| card.scale);
        self.state.egui_ctx().set_zoom_factor((scale / ZOOM_STEP).floor() * ZOOM_STEP);
        (self.screen, self.is_stale) = (Some(screen), true);
    }

    pub fn handle(&mut self, window: &Window, event: &WindowEvent) {
        self.is_stale |= self.state.on_window_event(window, event).repaint;
    }

    pub fn needs_drawing(&self) -> bool {
        self.is_stale || self.state.egui_ctx().has_requested_repaint()
    }

    pub fn target_at(&self, at_px: Vec2) -> Target {
        let context = self.state.egui_ctx();
        let at = (at_px / context.zoom_factor()).to_array().into();
        match self.response.buttons.iter().rfind(|(rect, _)| rect.contains(at)) {
            // A colour picker's popup lies over whatever is there.
            _ if egui::Popup::is_any_open(context) => Target::Card,
            Some((_, id)) => id.map_or(Target::Card, |id| Target::Button(id.into())),
            None => Target::Board,
        }
    }

    pub fn focus_field(&mut self, id: &'static str) {
        self.state.egui_ctx().memory_mut(|memory| memory.request_focus(egui::Id::unique(id)));
        self.is_stale = true;
    }

    pub fn is_typing(&self) -> bool {
        self.state.egui_ctx().text_edit_focused()
    }

    /// Whether Tab has put the focus on a button.
    pub fn has_focus(&self) -> bool {
        self.state.egui_ctx().memory(|memory| memory.focused().is_some())
    }

    pub fn draw(&mut self, window: &Window, gpu: &Gpu, output: &wgpu::TextureView, size_px: [u32; 2]) {
        (self.is_stale, self.response) = (false, Response::default());
        let (context, response) = (self.state.egui_ctx().clone(), &mut self.response);
        let mut frame = context.run_ui(self.state.take_egui_input(window), |ui| {
            let Some(screen) = &self.screen else { return };
            response.buttons.clear();
            hud::draw(&mut ThemedPainter::new(ui, screen.theme, response), screen);
            if let Some((card, area)) = screen.card.as_ref().zip(screen.arrangement.card) {
                let draw_card = if area.place.is_sheet() { sheet::draw } else { cards::draw };
                draw_card(ui, card, area, screen.theme, response);
            }
            let mut paint = ThemedPainter::new(ui, screen.theme, response);
            hud::draw_tools(&mut paint, screen);
            hud::draw_banner(&mut paint, screen);
        });
        self.state.handle_platform_output(window, frame.platform_output);

        let Gpu { device, queue, .. } = gpu;
        for (id, deltas) in frame.textures_delta.set.drain() {
            deltas.iter().for_each(|delta| self.renderer.update_texture(device, queue, id, delta));
        }
        let shapes = context.tessellate(frame.shapes, frame.pixels_per_point);
        let target =
            egui_wgpu::ScreenDescriptor { size_in_pixels: size_px, pixels_per_point: frame.pixels_per_point };
        let mut encoder = device.create_command_encoder(&Default::default());
        let uploads = self.renderer.update_buffers(device, queue, &mut encoder, &shapes, &target);
        let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
        let attachment =
            wgpu::RenderPassColorAttachment { view: output, depth_slice: None, resolve_target: None, ops };
        let descriptor =
            wgpu::RenderPassDescriptor { color_attachments: &[Some(attachment)], ..Default::default() };
        self.renderer.render(&mut encoder.begin_render_pass(&descriptor).forget_lifetime(), &shapes, &target);
        queue.submit(uploads.into_iter().chain([encoder.finish()]));
        frame.textures_delta.free.drain().for_each(|id| self.renderer.free_texture(&id));
    }
}
