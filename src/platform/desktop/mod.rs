//! The desktop window: winit for events, egui for the interface and cpal for sound.

mod buttons;
mod cards;
mod events;
mod files;
mod gamepads;
mod hud;
mod overlay;
mod paint;
mod sheet;
mod speaker;

use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use glam::{UVec2, Vec2};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

use events::Devices;
use overlay::Overlay;
use speaker::Speaker;

use super::capture::{CaptureError, Offscreen, encode_png};
use crate::app::{App, AppOptions};
use crate::game::{Platform, Request};
use crate::input::Input;
use crate::render::{Gpu, GpuError, Renderer};
use crate::ui::{Space, Viewport};

const WINDOW_SIZE: LogicalSize<u32> = LogicalSize::new(900, 800);
const MIN_WINDOW_SIZE: LogicalSize<u32> = LogicalSize::new(360, 360);
/// The display paces frames that are drawn. This paces the looks at whether one is needed.
const POLL_INTERVAL: Duration = Duration::from_millis(4);

#[derive(Debug, thiserror::Error)]
pub enum DesktopError {
    #[error("there is no display to open a window on (`squishbox render` needs none)")]
    NoDisplay,
    #[error("cannot open a window: {0}")]
    NoWindow(#[from] winit::error::OsError),
    #[error("the window system failed: {0}")]
    EventLoop(#[from] winit::error::EventLoopError),
    #[error(transparent)]
    Gpu(#[from] GpuError),
}

pub fn play(options: AppOptions) -> Result<(), DesktopError> {
    let event_loop = EventLoop::new().map_err(|_| DesktopError::NoDisplay)?;
    let mut program = Program { options, session: None };
    event_loop.run_app(&mut program)?;
    program.session.transpose().map(drop)
}

struct Program {
    options: AppOptions,
    session: Option<Result<Session, DesktopError>>,
}

impl ApplicationHandler for Program {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.session.get_or_insert_with(|| Session::open(event_loop, &self.options)).is_err() {
            event_loop.exit();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match (&mut self.session, event) {
            (_, WindowEvent::CloseRequested) => event_loop.exit(),
            (Some(Ok(session)), WindowEvent::RedrawRequested) => session.frame(),
            (Some(Ok(session)), event) => session.handle(&event),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(Ok(session)) = &mut self.session else { return };
        if Instant::now() >= session.next_poll {
            (session.next_poll, session.asked_for_frame) = (Instant::now() + POLL_INTERVAL, true);
            session.window.request_redraw();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(session.next_poll));
    }

    /// The surface must go while its display is still there.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(Ok(mut session)) = self.session.take_if(|session| session.is_ok()) {
            session.app.save(true);
        }
    }
}

struct Session {
    app: App,
    renderer: Renderer,
    overlay: Overlay,
    /// `None` where there is no audio device. The game then plays in silence.
    speaker: Option<Speaker>,
    devices: Devices,
    /// `None` where the system has no way to read gamepads.
    gilrs: Option<gilrs::Gilrs>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    gpu: Gpu,
    window: Arc<Window>,
    opened: Instant,
    next_poll: Instant,
    /// False when it is the window system that wants the window drawn.
    asked_for_frame: bool,
    was_muted: bool,
    /// The game that the renderer and the speaker were made for.
    game_id: &'static str,
}

impl Session {
    fn open(event_loop: &ActiveEventLoop, options: &AppOptions) -> Result<Self, DesktopError> {
        let attributes = Window::default_attributes().with_title(options.game.listing.title);
        let attributes = attributes.with_inner_size(WINDOW_SIZE).with_min_inner_size(MIN_WINDOW_SIZE);
        let window = Arc::new(event_loop.create_window(attributes)?);
        let instance = super::native_instance(|| {
            wgpu::InstanceDescriptor::new_with_display_handle(Box::new(event_loop.owned_display_handle()))
        });
        // With no back end at all, it is the surface that fails first.
        let surface = instance.create_surface(window.clone()).map_err(|_| GpuError::NoAdapter)?;
        let gpu = pollster::block_on(Gpu::open(&instance, Some(&surface)))?;
        let config = gpu.surface_config(&surface)?;

        let platform = Platform {
            store: files::store(),
            renderer: gpu.backend_name(),
            entropy: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64,
            unix_seconds: || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
            ..Platform::default()
        };
        let app = App::new(options, platform);
        Ok(Self {
            renderer: Renderer::new(&gpu, &app.scene, config.format),
            overlay: Overlay::new(&window, &gpu, config.format),
            speaker: Speaker::open(app.entry.sounds),
            devices: Devices::default(),
            gilrs: gilrs::Gilrs::new().ok(),
            was_muted: app.cx.is_muted,
            game_id: app.entry.id,
            opened: Instant::now(),
            next_poll: Instant::now(),
            asked_for_frame: false,
            app,
            surface,
            config,
            gpu,
            window,
        })
    }

    fn now_us(&self) -> u64 {
        self.opened.elapsed().as_micros() as u64
    }

    /// Carries out what the game has asked for: another game, requests, sounds and the interface.
    fn settle(&mut self) {
        if std::mem::replace(&mut self.game_id, self.app.entry.id) != self.app.entry.id {
            self.renderer = Renderer::new(&self.gpu, &self.app.scene, self.config.format);
            self.speaker.iter_mut().for_each(|speaker| speaker.load(self.app.entry.sounds));
            self.window.set_title(self.app.entry.listing.title);
        }
        self.app.take_requests().for_each(|request| self.carry_out(request));
        if std::mem::replace(&mut self.was_muted, self.app.cx.is_muted) != self.app.cx.is_muted {
            self.speaker.iter().for_each(Speaker::fade_out_voices);
        }
        let now_seconds = self.opened.elapsed().as_secs_f64();
        for cue in self.app.take_cues() {
            self.speaker.iter_mut().for_each(|speaker| speaker.play(cue, now_seconds));
        }
        if let Some(screen) = self.app.take_screen() {
            self.overlay.show(screen);
            self.speaker.iter_mut().for_each(|speaker| speaker.set_gain_and_music(&self.app));
        }
    }

    fn carry_out(&mut self, request: Request) {
        let done = match &request {
            Request::Vibrate { .. } | Request::PickFile => return,
            Request::FocusField(id) => return self.overlay.focus_field(id),
            Request::MoveFocus(way) => return self.overlay.move_focus(*way),
            Request::PressFocus { otherwise } => {
                let unfocused = otherwise.filter(|_| !self.overlay.has_focus());
                unfocused.map(|id| self.app.input(self.now_us(), Input::Click(id)));
                return self.overlay.press_focus();
            }
            Request::SaveText { file_name, text } => files::download(file_name, text.as_bytes()),
            Request::CopyText(text) => self.overlay.copy_text(text.clone()),
            Request::SavePicture { file_name, size_px } => {
                self.save_picture(file_name, *size_px).unwrap_or(false)
            }
        };
        self.app.finish_request(request, done);
    }

    fn save_picture(&mut self, file_name: &str, size_px: UVec2) -> Result<bool, CaptureError> {
        self.app.fill_share_image(size_px);
        let rgb = Offscreen::new(&self.gpu, &self.app.scene, size_px)?.draw(&self.app.scene)?;
        let png = encode_png(size_px, &rgb);
        self.overlay.show_share_image(&png);
        Ok(files::download(file_name, &png))
    }

    fn frame(&mut self) {
        while let Some(mut pads) = self.gilrs.as_mut().and_then(gamepads::next_change) {
            pads.are_elsewhere = !self.window.has_focus();
            self.app.gamepads(self.now_us(), pads);
        }
        let (window_px, scale) =
            (UVec2::from(<[u32; 2]>::from(self.window.inner_size())), self.window.scale_factor() as f32);
        let size_px = self.gpu.clamp_size(window_px);
        if size_px != UVec2::new(self.config.width, self.config.height) {
            (self.config.width, self.config.height) = size_px.into();
            self.surface.configure(&self.gpu.device, &self.config);
        }
        let size: Vec2 = window_px.as_vec2() / scale;
        self.app.set_space(Space::window(size));
        self.settle();
        let pixel_ratio = self.app.quality().pixel_ratio(scale);
        self.app.set_viewport(Viewport { pixel_ratio, ..self.overlay.viewport(size) });
        if !std::mem::take(&mut self.asked_for_frame) || self.overlay.needs_drawing() {
            self.app.invalidate_picture();
        }
        let changed = self.app.frame(self.now_us());
        self.settle();
        self.speaker.iter_mut().for_each(|speaker| speaker.bank.warm());
        if changed {
            self.draw((size * self.app.quality().pixel_ratio(scale)).round().as_uvec2());
        }
    }

    fn draw(&mut self, scene_px: UVec2) {
        let Some(frame) = self.gpu.next_frame(&self.surface, &self.config) else {
            return self.app.invalidate_picture();
        };
        let output = frame.texture.create_view(&Default::default());
        let (effects, scene_px) = (self.app.quality().effects, self.gpu.clamp_size(scene_px));
        self.renderer.draw(&self.gpu, &self.app.scene, effects, scene_px, &output);
        self.overlay.draw(&self.window, &self.gpu, &output, [self.config.width, self.config.height]);
        self.gpu.queue.present(frame);
        for (id, text) in &self.overlay.response.edits {
            self.app.input(self.now_us(), Input::Edit { id, text });
        }
        if let Some(id) = self.overlay.response.clicked {
            self.app.input(self.now_us(), Input::Click(id));
        }
    }
}
