//! Runs egui over the picture.

use egui::{Key, Modifiers, ViewportId};
use glam::{IVec2, Vec2};
use winit::event::WindowEvent;
use winit::window::Window;

use super::paint::{Response, SHARE_IMAGE, ThemedPainter, load_picture};
use super::{cards, hud, sheet};
use crate::render::Gpu;
use crate::ui::{Screen, Viewport};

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
        self.screen.as_ref().map_or(Viewport::whole(size), |screen| hud::viewport(size, screen))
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
        (self.screen, self.is_stale) = (Some(screen), true);
    }

    pub fn handle(&mut self, window: &Window, event: &WindowEvent) {
        self.is_stale |= self.state.on_window_event(window, event).repaint;
    }

    pub fn needs_drawing(&self) -> bool {
        self.is_stale || self.state.egui_ctx().has_requested_repaint()
    }

    pub fn button_at(&self, at_px: Vec2) -> Option<&'static str> {
        // A colour picker's popup lies over whatever is there.
        let is_covered = egui::Popup::is_any_open(self.state.egui_ctx());
        let mut front_to_back = self.response.buttons.iter().rev();
        front_to_back.find(|(rect, _)| !is_covered && rect.contains(at_px.to_array().into()))?.1
    }

    pub fn can_be_held(&self, id: &str) -> bool {
        let mut actions = self.screen.iter().flat_map(|screen| &screen.hud.actions);
        actions.any(|button| button.id == id && button.can_be_held)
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
            let mut paint = ThemedPainter::new(ui, screen.theme, response);
            paint.is_inert = screen.card.is_some();
            hud::draw(&mut paint, screen);
            paint.is_inert = false;
            if let Some(card) = screen.card.as_ref().filter(|card| card.place.is_sheet()) {
                return sheet::draw(ui, card, screen.theme, response);
            }
            screen.card.iter().for_each(|card| cards::draw(&mut paint, card));
            hud::draw_tools(&mut paint, screen);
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
