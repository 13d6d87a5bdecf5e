//! Runs egui over the picture.

use egui::{Key, Modifiers, Rect, ViewportId};
use glam::{IVec2, Vec2};
use winit::event::WindowEvent;
use winit::window::Window;

use super::paint::{Pictures, Response, SHARE_IMAGE, ThemedPainter};
use super::{cards, hud, sheet};
use crate::render::Gpu;
use crate::ui::{Screen, Viewport};

pub struct Overlay {
    state: egui_winit::State,
    renderer: egui_wgpu::Renderer,
    screen: Option<Screen>,
    is_stale: bool,
    /// Where buttons were last drawn.
    buttons: Vec<(Rect, Option<&'static str>)>,
    pictures: Pictures,
    slider_has_focus: bool,
}

impl Overlay {
    pub fn new(window: &Window, gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let (context, scale) = (egui::Context::default(), window.scale_factor() as f32);
        context.set_theme(egui::Theme::Dark);
        // Its zoom keys would part the interface from the scene.
        context.options_mut(|options| options.zoom_with_keyboard = false);
        Self {
            state: egui_winit::State::new(
                context,
                ViewportId::ROOT,
                window,
                Some(scale),
                None,
                Some(gpu.max_side_px as usize),
            ),
            renderer: egui_wgpu::Renderer::new(&gpu.device, format, Default::default()),
            screen: None,
            is_stale: true,
            buttons: Vec::new(),
            pictures: Pictures::default(),
            slider_has_focus: false,
        }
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
        self.pictures.insert(self.state.egui_ctx(), SHARE_IMAGE, png);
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
            -1 if self.slider_has_focus => self.send_key(Key::ArrowLeft, Modifiers::NONE),
            1 if self.slider_has_focus => self.send_key(Key::ArrowRight, Modifiers::NONE),
            _ => self
                .send_key(Key::Tab, if way.element_sum() < 0 { Modifiers::SHIFT } else { Modifiers::NONE }),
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
        self.buttons.iter().rev().find(|(rect, _)| !is_covered && rect.contains(at_px.to_array().into()))?.1
    }

    pub fn can_be_held(&self, id: &str) -> bool {
        self.screen
            .iter()
            .flat_map(|screen| &screen.hud.actions)
            .any(|button| button.id == id && button.can_be_held)
    }

    pub fn is_typing(&self) -> bool {
        self.state.egui_ctx().text_edit_focused()
    }

    /// Whether Tab has put the focus on a button.
    pub fn has_focus(&self) -> bool {
        self.state.egui_ctx().memory(|memory| memory.focused().is_some())
    }

    pub fn draw(
        &mut self,
        window: &Window,
        gpu: &Gpu,
        output: &wgpu::TextureView,
        size_px: [u32; 2],
    ) -> Response {
        self.is_stale = false;
        let (context, mut response) = (self.state.egui_ctx().clone(), Response::default());
        let mut frame = context.run_ui(self.state.take_egui_input(window), |ui| {
            let Some(screen) = &self.screen else { return };
            response.buttons.clear();
            let mut paint = ThemedPainter::new(ui, screen.theme, &mut self.pictures, &mut response);
            paint.is_inert = screen.card.is_some();
            hud::draw(&mut paint, screen);
            paint.is_inert = false;
            if let Some(card) = screen.card.as_ref().filter(|card| card.place.is_sheet()) {
                return sheet::draw(ui, card, screen.theme, &mut self.pictures, &mut response);
            }
            screen.card.iter().for_each(|card| cards::draw(&mut paint, card));
            hud::draw_tools(&mut paint, screen);
        });
        (self.buttons, self.slider_has_focus) =
            (std::mem::take(&mut response.buttons), response.slider_has_focus);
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
        response
    }
}
