//! Runs egui over the picture.

use std::collections::BTreeMap;

use egui::epaint::ImageDelta;
use egui::{Key, Modifiers, TextureId, ViewportId};
use glam::{IVec2, Vec2};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

use super::graphics::Graphics;
use super::paint::{REDUCED_MOTION, Response, SHARE_IMAGE, ThemedPainter, load_picture};
use super::{accessibility, cards, hud, sheet, transport};
use crate::game::Listing;
use crate::input::Target;
use crate::render::Gpu;
use crate::ui::{Screen, Viewport};

/// Each new zoom has its fonts drawn again, so a resize goes through only a few.
const ZOOM_STEP: f32 = 0.125;

pub struct Overlay {
    state: egui_winit::State,
    renderer: Option<egui_wgpu::Renderer>,
    /// Each texture as it was made and then changed, so that a new device can be given them all.
    textures: BTreeMap<TextureId, Vec<ImageDelta>>,
    screen: Option<Screen>,
    /// The last that was said, and how many things have been.
    speech: (String, u32),
    is_stale: bool,
    /// From the last time that it was drawn.
    pub response: Response,
}

impl Overlay {
    pub fn new(
        event_loop: &ActiveEventLoop,
        proxy: EventLoopProxy<accesskit_winit::Event>,
        window: &Window,
    ) -> Self {
        let (context, scale) = (egui::Context::default(), window.scale_factor() as f32);
        context.set_theme(egui::Theme::Dark);
        // Its zoom keys would part the interface from the scene.
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let mut state = egui_winit::State::new(context, ViewportId::ROOT, window, Some(scale), None, None);
        state.init_accesskit(event_loop, window, proxy);
        let (textures, speech, response) = Default::default();
        Self { state, renderer: None, textures, screen: None, speech, is_stale: true, response }
    }

    /// For the first device, or one that replaces a lost one.
    pub fn use_gpu(&mut self, Gpu { device, queue, max_side_px, .. }: &Gpu, format: wgpu::TextureFormat) {
        self.state.set_max_texture_side(*max_side_px as usize);
        let renderer = self.renderer.insert(egui_wgpu::Renderer::new(device, format, Default::default()));
        for (&id, deltas) in &self.textures {
            deltas.iter().for_each(|delta| renderer.update_texture(device, queue, id, delta));
        }
    }

    pub fn handle_screen_reader(&mut self, event: accesskit_winit::WindowEvent) {
        match event {
            accesskit_winit::WindowEvent::InitialTreeRequested => self.state.egui_ctx().enable_accesskit(),
            accesskit_winit::WindowEvent::AccessibilityDeactivated => {
                self.state.egui_ctx().disable_accesskit()
            }
            accesskit_winit::WindowEvent::ActionRequested(request) => {
                self.state.on_accesskit_action_request(request)
            }
        }
        self.is_stale = true;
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
        if !screen.speech.is_empty() {
            self.speech = (screen.speech.clone(), self.speech.1 + 1);
        }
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

    /// Draws the interface over the picture, or in its place how much of a game has loaded.
    pub fn draw(
        &mut self,
        window: &Window,
        graphics: &Graphics,
        output: &wgpu::TextureView,
        loading: Option<(&Listing, f32)>,
    ) {
        (self.is_stale, self.response) = (false, Response::default());
        let (context, response) = (self.state.egui_ctx().clone(), &mut self.response);
        let mut frame =
            context.run_ui(self.state.take_egui_input(window), |ui| match (loading, &self.screen) {
                (Some((listing, progress)), _) => hud::draw_loading(ui, listing, progress, response),
                (None, Some(screen)) => draw_screen(ui, screen, &self.speech, response),
                (None, None) => {}
            });
        self.state.handle_platform_output(window, frame.platform_output);

        let (Gpu { device, queue, .. }, Some(renderer)) = (&graphics.gpu, &mut self.renderer) else { return };
        for (id, deltas) in frame.textures_delta.set.drain() {
            let kept = self.textures.entry(id).or_default();
            for delta in deltas {
                renderer.update_texture(device, queue, id, &delta);
                kept.retain(|_| !delta.is_whole());
                kept.push(delta);
            }
        }
        let size_px = [graphics.config.width, graphics.config.height];
        let shapes = context.tessellate(frame.shapes, frame.pixels_per_point);
        let target =
            egui_wgpu::ScreenDescriptor { size_in_pixels: size_px, pixels_per_point: frame.pixels_per_point };
        let mut encoder = device.create_command_encoder(&Default::default());
        let uploads = renderer.update_buffers(device, queue, &mut encoder, &shapes, &target);
        let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
        let attachment =
            wgpu::RenderPassColorAttachment { view: output, depth_slice: None, resolve_target: None, ops };
        let descriptor =
            wgpu::RenderPassDescriptor { color_attachments: &[Some(attachment)], ..Default::default() };
        renderer.render(&mut encoder.begin_render_pass(&descriptor).forget_lifetime(), &shapes, &target);
        queue.submit(uploads.into_iter().chain([encoder.finish()]));
        for id in frame.textures_delta.free.drain() {
            renderer.free_texture(&id);
            self.textures.remove(&id);
        }
    }
}

pub fn draw_screen(ui: &mut egui::Ui, screen: &Screen, speech: &(String, u32), response: &mut Response) {
    response.buttons.clear();
    ui.data_mut(|data| data.insert_temp(egui::Id::unique(REDUCED_MOTION), screen.reduced_motion));
    accessibility::describe(ui, screen, speech);
    hud::draw(&mut ThemedPainter::new(ui, screen.theme, response), screen);
    if let Some((controls, places)) = screen.hud.transport.as_ref().zip(screen.arrangement.transport) {
        transport::draw(ui, controls, places, screen.theme, response);
    }
    if let Some((card, area)) = screen.card.as_ref().zip(screen.arrangement.card) {
        let draw_card = if area.place.is_sheet() { sheet::draw } else { cards::draw };
        draw_card(ui, card, area, screen.theme, response);
    }
    let mut paint = ThemedPainter::new(ui, screen.theme, response);
    hud::draw_tools(&mut paint, screen);
    hud::draw_stats_panel(&mut paint, screen);
    hud::draw_banner(&mut paint, screen);
}
