//! One open window: its frames, and all that they keep up to date.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, SystemTime};

use glam::{UVec2, Vec2};
use winit::dpi::LogicalSize;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy, OwnedDisplayHandle};
use winit::window::Window;

use super::dialogs::Dialog;
use super::events::Devices;
use super::graphics::{Graphics, Recovery};
use super::overlay::Overlay;
use super::speaker::Speaker;
use super::{DesktopError, files, gamepads};
use crate::app::{App, AppOptions, DrawnFrame};
use crate::game::Platform;
use crate::input::Input;
use crate::render::GpuError;
use crate::ui::{Space, Viewport};

const WINDOW_SIZE: LogicalSize<u32> = LogicalSize::new(900, 800);
const MIN_WINDOW_SIZE: LogicalSize<u32> = LogicalSize::new(360, 360);
/// While a game loads, a step that begins within this time runs to its end.
const LOADING_SLICE: Duration = Duration::from_millis(20);

pub struct Session {
    pub app: App,
    pub overlay: Overlay,
    /// `None` from when it is lost until another has opened.
    pub graphics: Option<Graphics>,
    recovery: Recovery,
    speaker: Speaker,
    pub devices: Devices,
    /// `None` where the system has no way to read gamepads.
    gilrs: Option<gilrs::Gilrs>,
    pub dialog: Option<Dialog>,
    system_reduces_motion: Arc<AtomicBool>,
    _system_preferences: mundy::Subscription,
    pub window: Arc<Window>,
    display: OwnedDisplayHandle,
    opened: Instant,
    /// False when it is the window system that wants the window drawn.
    pub asked_for_frame: bool,
    pub is_covered: bool,
    /// Nothing is drawn meanwhile.
    pub is_hidden: bool,
    was_muted: bool,
    /// The game that the renderer and the speaker were made for.
    game_id: &'static str,
}

impl Session {
    pub fn open(
        event_loop: &ActiveEventLoop,
        proxy: EventLoopProxy<accesskit_winit::Event>,
        options: &AppOptions,
    ) -> Result<Self, DesktopError> {
        // AccessKit must be told of a window before it shows.
        let attributes =
            Window::default_attributes().with_title(options.game.listing.title).with_visible(false);
        let attributes = attributes.with_inner_size(WINDOW_SIZE).with_min_inner_size(MIN_WINDOW_SIZE);
        let (window, display) =
            (Arc::new(event_loop.create_window(attributes)?), event_loop.owned_display_handle());
        let graphics = Graphics::open(&window, &display, 0)?;
        let overlay = Overlay::new(event_loop, proxy, &window);
        window.set_visible(true);

        let platform = Platform {
            store: files::store(),
            entropy: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64,
            unix_seconds: || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
            ..Platform::default()
        };
        let (app, system_reduces_motion) = (App::new(options, platform), Arc::new(AtomicBool::new(false)));
        let flag = system_reduces_motion.clone();
        let on_change =
            move |now: mundy::Preferences| flag.store(now.reduced_motion.is_reduce(), Ordering::Relaxed);
        let mut session = Self {
            overlay,
            graphics: None,
            recovery: Recovery::default(),
            speaker: Speaker::new(app.entry.sounds),
            devices: Devices::default(),
            gilrs: gilrs::Gilrs::new().ok(),
            dialog: None,
            system_reduces_motion,
            _system_preferences: mundy::Preferences::subscribe(mundy::Interest::ReducedMotion, on_change),
            window,
            display,
            opened: Instant::now(),
            asked_for_frame: false,
            is_covered: false,
            is_hidden: false,
            was_muted: app.cx.is_muted,
            game_id: app.entry.id,
            app,
        };
        session.use_graphics(graphics);
        Ok(session)
    }

    fn use_graphics(&mut self, graphics: Graphics) {
        let Graphics { gpu, config, timer, .. } = self.graphics.insert(graphics);
        self.overlay.use_gpu(gpu, config.format);
        self.app.set_gpu(gpu.backend_name(), gpu.adapter_name(), timer.is_some());
    }

    pub fn now_us(&self) -> u64 {
        self.opened.elapsed().as_micros() as u64
    }

    /// X11 and macOS say when a window is covered or minimised, and Windows when it is minimised. Wayland says
    /// neither, but holds back the redraws of a window that it is not showing.
    fn follow_visibility(&mut self) {
        let is_hidden = self.is_covered || self.window.is_minimized() == Some(true);
        if std::mem::replace(&mut self.is_hidden, is_hidden) != is_hidden {
            self.app.input(self.now_us(), Input::Blur { hidden: is_hidden });
            self.app.skip_wait();
        }
    }

    /// Carries out what the game has asked for: another game, requests, sounds and the interface.
    pub fn settle(&mut self) {
        if std::mem::replace(&mut self.game_id, self.app.entry.id) != self.app.entry.id {
            self.graphics.iter_mut().for_each(|graphics| graphics.loader = Default::default());
            self.speaker.load(self.app.entry.sounds);
            self.window.set_title(self.app.entry.listing.title);
        }
        self.app.take_requests().for_each(|request| self.carry_out(request));
        if std::mem::replace(&mut self.was_muted, self.app.cx.is_muted) != self.app.cx.is_muted {
            self.speaker.fade_out_voices();
        }
        let now_seconds = self.opened.elapsed().as_secs_f64();
        self.app.take_cues().for_each(|cue| self.speaker.play(cue, now_seconds));
        if let Some(screen) = self.app.take_screen() {
            self.overlay.show(screen);
            self.speaker.set_gain_and_music(&self.app);
        }
    }

    /// Reads what sends the window no event. Call it often, whether or not the window can be seen.
    pub fn poll(&mut self) {
        self.follow_visibility();
        while let Some(mut pads) = self.gilrs.as_mut().and_then(gamepads::next_change) {
            pads.are_elsewhere = !self.window.has_focus();
            self.app.gamepads(self.now_us(), pads);
            self.settle();
        }
        self.app.cx.set_system_reduces_motion(self.system_reduces_motion.load(Ordering::Relaxed));
        self.take_dialog_answer();
        self.settle();
        self.speaker.tend(self.now_us(), &self.app);
    }

    /// Fails if the device has been lost for good.
    pub fn frame(&mut self) -> Result<(), GpuError> {
        if self.graphics.take_if(|graphics| graphics.is_lost()).is_some() {
            self.app.save(true);
            self.recovery.note_loss();
        }
        if self.graphics.is_none() {
            self.recovery
                .reopen(&self.window, &self.display)?
                .into_iter()
                .for_each(|new| self.use_graphics(new));
        }
        let (window_px, scale) =
            (UVec2::from(<[u32; 2]>::from(self.window.inner_size())), self.window.scale_factor() as f32);
        let size: Vec2 = window_px.as_vec2() / scale;
        self.app.set_space(Space::window(size));
        self.settle();
        let Some(graphics) = &mut self.graphics else { return Ok(()) };
        if graphics.resize(window_px)
            || !std::mem::take(&mut self.asked_for_frame)
            || self.overlay.needs_drawing()
        {
            self.app.invalidate_picture();
        }
        let Graphics { gpu, config, loader, timer, .. } = graphics;
        timer
            .as_mut()
            .and_then(|timer| timer.take_seconds(gpu))
            .into_iter()
            .for_each(|seconds| self.app.device_stats.add_gpu_time(seconds));
        let began = Instant::now();
        if loader.load(gpu, &self.app.scene, config.format, || began.elapsed() < LOADING_SLICE).is_none() {
            self.app.skip_wait();
            self.draw(None);
            return Ok(());
        }
        let pixel_ratio = self.app.quality().pixel_ratio(scale);
        self.app.set_viewport(Viewport { pixel_ratio, ..self.overlay.viewport(size) });
        let has_changed = self.app.frame(self.now_us());
        self.settle();
        if has_changed {
            self.draw(Some((size * self.app.quality().pixel_ratio(scale)).round().as_uvec2()));
        }
        // After a frame that shows its card.
        self.record_clip();
        Ok(())
    }

    /// Draws the scene at this size, or with none the loading view.
    fn draw(&mut self, scene_px: Option<UVec2>) {
        let Some((frame, graphics)) =
            self.graphics.as_mut().and_then(|graphics| Some((graphics.next_frame()?, graphics)))
        else {
            return self.app.invalidate_picture();
        };
        let Graphics { gpu, config, loader, timer, .. } = graphics;
        let (output, scene) = (frame.texture.create_view(&Default::default()), &self.app.scene);
        if let Some(size_px) = scene_px.map(|size_px| gpu.clamp_size(size_px))
            && let Some(renderer) = loader.load(gpu, scene, config.format, || false)
        {
            let timer = timer.as_mut().filter(|_| self.app.cx.device_stats.is_some());
            let counts = renderer.draw(gpu, scene, self.app.quality().effects, size_px, &output, timer);
            self.app.device_stats.last_frame = DrawnFrame { size_px, draw_calls: counts.draw_calls };
        }
        let loading = scene_px.is_none().then(|| (self.app.entry.listing, loader.progress(scene)));
        // egui panics if it cannot write its buffers.
        if graphics.is_lost() {
            return;
        }
        self.overlay.draw(&self.window, graphics, &output, loading);
        // On Wayland, the next redraw then waits until the compositor wants it.
        self.window.pre_present_notify();
        graphics.gpu.queue.present(frame);
        for (id, text) in &self.overlay.response.edits {
            self.app.input(self.now_us(), Input::Edit { id, text });
        }
        if let Some(id) = self.overlay.response.clicked {
            self.app.input(self.now_us(), Input::Click(id));
        }
    }
}
