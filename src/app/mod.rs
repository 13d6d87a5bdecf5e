//! What a platform talks to: the clock, the quality scaler, and the game or demo that is showing.

#[cfg(not(target_arch = "wasm32"))]
mod capture_source;
#[cfg(not(target_arch = "wasm32"))]
mod close_up;
mod demo_player;
mod device_stats;
mod files;
mod gamepads;
mod input;
mod options;
mod pointers;
mod quality;
#[cfg(test)]
mod tests;

use std::mem::{replace, take};
use std::rc::Rc;

use glam::{FloatExt, UVec2};

#[cfg(not(target_arch = "wasm32"))]
pub use capture_source::{CaptureSource, CaptureSubject};
use demo_player::DemoPlayer;
pub use demo_player::loop_time_us;
pub use device_stats::{DeviceStats, DrawnFrame};
pub use options::{AppOptions, parse_seconds, parse_seed};
pub use quality::{Preset, Quality, Scaler};

use crate::api::HostEvents;
use crate::audio::{Cue, Music};
use crate::command::Command;
use crate::game::{Context, Entry, Platform, Request, Shot};
use crate::input::{GamepadState, HeldInputs, KeyboardLayout, Presses};
use crate::render::Scene;
use crate::replay::CLIP_SIZE_PX;
use crate::shell::Shell;
use crate::storage::{self, MUTED_KEY, Saving};
use crate::ui::{Screen, Space, Viewport};

/// A stall, such as a debugger or a sleeping laptop, counts as this long at most.
const MAX_STALL_US: u64 = 1_000_000;
/// A slower frame than this drops spring time, so that catching up never makes the next one slower.
const MAX_STEPS_PER_FRAME: u64 = 30;
/// How often a write that has failed is tried again.
const RETRY_INTERVAL_US: u64 = 1_000_000;
const FPS_SMOOTHING_SECONDS: f32 = 0.5;
const STATS_INTERVAL_US: u64 = 500_000;

pub enum Mode {
    Play(Box<Shell>),
    Demo(DemoPlayer),
}

struct ParkedGame {
    shell: Box<Shell>,
    scene: Scene,
    chosen_day: Option<u32>,
}

pub struct App {
    pub entry: &'static Entry,
    pub mode: Mode,
    pub cx: Context,
    pub scene: Scene,
    pub scaler: Scaler,
    pub mean_frame_seconds: f32,
    pub frames_drawn: u64,
    pub device_stats: DeviceStats,
    /// What the test hook's last `tick` ran over by, which the next one gives back.
    pub tick_carry_us: f64,
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page has a host"))]
    pub host_events: HostEvents,
    /// Games that were left for another, as they stood.
    parked: Vec<ParkedGame>,
    pub manual_clock: bool,
    /// The platform's time that the game has been brought up to.
    now_us: Option<u64>,
    /// When the last frame began, and whether it was drawn.
    last_frame: Option<(u64, bool)>,
    shown_saving: Saving,
    retry_at_us: u64,
    stats_due_us: u64,
    held: HeldInputs,
    keyboard: KeyboardLayout,
    pub presses: Presses,
    gamepads: GamepadState,
    /// The command that the platform's answer to a request is credited to.
    last_command: Command,
}

impl App {
    pub fn new(options: &AppOptions, platform: Platform) -> Self {
        let mut scene = Scene::default();
        let mut cx = Context::new(platform, options.launch);
        cx.branding = options.branding.clone();
        let scaler = Scaler::new(if options.demo { Preset::High } else { options.quality });
        cx.particle_share = scaler.quality().particle_share;
        cx.is_muted = options.demo || options.muted || cx.store.number(MUTED_KEY) == 1;
        let mode = if options.demo {
            let (demo, time_us) =
                ((options.game.open_demo)(&mut scene), options.frozen_seconds.map(loop_time_us));
            Mode::Demo(DemoPlayer::new(demo, time_us.unwrap_or(0), time_us.is_some(), &mut cx))
        } else {
            storage::shorten_long_saves(&mut cx.store);
            Mode::Play(Box::new(Shell::new(options.game, options.resume.as_ref(), &mut scene, &mut cx)))
        };
        let mut app = Self {
            entry: options.game,
            mode,
            cx,
            scene,
            scaler,
            mean_frame_seconds: 1.0 / 60.0,
            frames_drawn: 0,
            device_stats: DeviceStats::default(),
            tick_carry_us: 0.0,
            host_events: HostEvents::default(),
            parked: Vec::new(),
            manual_clock: options.manual_clock,
            now_us: None,
            last_frame: None,
            shown_saving: Saving::Stored,
            retry_at_us: 0,
            stats_due_us: 0,
            held: HeldInputs::default(),
            keyboard: KeyboardLayout::default(),
            presses: Presses::default(),
            gamepads: GamepadState::default(),
            last_command: Command::Play,
        };
        options.save.iter().for_each(|save| app.open_file(Ok(save.clone())));
        options.replay.iter().for_each(|replay| _ = app.watch(replay.clone()));
        app
    }

    /// `None` in a demo.
    pub fn shell(&self) -> Option<&Shell> {
        if let Mode::Play(shell) = &self.mode { Some(shell) } else { None }
    }

    /// Does nothing in a demo.
    pub fn with_shell<T>(&mut self, work: impl FnOnce(&mut Shell, &mut Context) -> T) -> Option<T> {
        if let Mode::Play(shell) = &mut self.mode { Some(work(shell, &mut self.cx)) } else { None }
    }

    pub fn saving(&self) -> Saving {
        self.shell().map_or(Saving::Memory, |shell| shell.saving(&self.cx))
    }

    pub fn quality(&self) -> Quality {
        self.scaler.quality()
    }

    /// The gain for all sound. Loudness is heard about as its square root.
    pub fn gain(&self) -> f32 {
        self.cx.volume * self.cx.volume
    }

    /// Returns whether it has changed, in which case the next screen has a new arrangement.
    pub fn set_space(&mut self, space: Space) -> bool {
        let has_changed = replace(&mut self.cx.space, space) != space;
        self.cx.screen_is_stale |= has_changed;
        has_changed
    }

    pub fn set_viewport(&mut self, viewport: Viewport) {
        if replace(&mut self.cx.viewport, viewport) != viewport {
            self.cx.invalidate();
        }
    }

    /// For a new GPU, the first or one that replaces a lost one.
    pub fn set_gpu(&mut self, backend: &'static str, adapter: String, has_timer: bool) {
        self.cx.renderer = backend;
        (self.device_stats.adapter, self.device_stats.has_gpu_timer) = (adapter, has_timer);
        self.skip_wait();
    }

    /// After a time with no picture, as while a game loads. That time is not played, nor held against the device.
    pub fn skip_wait(&mut self) {
        self.last_frame = None;
        self.now_us.take_if(|_| matches!(self.mode, Mode::Play(_)));
        self.cx.invalidate();
    }

    /// Asks for the next frame to be drawn even if nothing has moved.
    pub fn invalidate_picture(&mut self) {
        self.cx.picture_is_stale = true;
    }

    /// Whether a program has stopped the clock, as it does to take a picture.
    #[cfg(target_arch = "wasm32")]
    pub fn is_time_held(&self) -> bool {
        self.manual_clock || matches!(&self.mode, Mode::Demo(player) if player.is_frozen)
    }

    /// Brings the game up to the platform's clock. Stamps that run backwards are taken as now.
    pub fn catch_up(&mut self, now_us: u64) {
        let elapsed_us = now_us.saturating_sub(self.now_us.unwrap_or(now_us));
        self.now_us = self.now_us.max(Some(now_us));
        match self.mode {
            _ if self.manual_clock => {}
            Mode::Play(_) => self.advance(elapsed_us.min(MAX_STALL_US), MAX_STEPS_PER_FRAME),
            Mode::Demo(_) => self.advance(elapsed_us, u64::MAX),
        }
    }

    pub fn advance(&mut self, elapsed_us: u64, max_steps: u64) {
        match &mut self.mode {
            Mode::Play(shell) => shell.run(elapsed_us, max_steps, &mut self.cx),
            Mode::Demo(player) if player.is_frozen => {}
            Mode::Demo(player) => player.seek(player.time_us() + elapsed_us, &mut self.cx),
        }
    }

    /// Stores the game in progress and its record if they are due. `is_urgent` when this may be the last chance.
    pub fn save(&mut self, is_urgent: bool) {
        let now_us = self.now_us.unwrap_or(0);
        self.with_shell(|shell, cx| shell.save(now_us, is_urgent, cx));
        if self.cx.store.saving() == Saving::Failed && (is_urgent || now_us >= self.retry_at_us) {
            self.retry_at_us = now_us + RETRY_INTERVAL_US;
            self.cx.store.retry();
            self.with_shell(Shell::catch_up_with_storage);
        }
        let saving = self.saving();
        self.cx.screen_is_stale |= replace(&mut self.shown_saving, saving) != saving;
    }

    /// The platform sees `entry` change, and builds a renderer and a bank of sounds for it.
    pub fn switch_to(&mut self, entry: &'static Entry) {
        if replace(&mut self.entry, entry).id == entry.id {
            return;
        }
        self.with_shell(Shell::park);
        self.save(true);
        let old_scene = take(&mut self.scene);
        match &mut self.mode {
            Mode::Demo(player) => {
                let demo = (entry.open_demo)(&mut self.scene);
                *player = DemoPlayer::new(demo, player.time_us(), player.is_frozen, &mut self.cx);
            }
            Mode::Play(shell) => {
                let chosen_day = self.cx.chosen_day.take();
                let next = match self.parked.extract_if(.., |parked| parked.shell.entry.id == entry.id).next()
                {
                    Some(parked) => {
                        (self.scene, self.cx.chosen_day) = (parked.scene, parked.chosen_day);
                        parked.shell
                    }
                    None => Box::new(Shell::new(entry, None, &mut self.scene, &mut self.cx)),
                };
                self.parked.push(ParkedGame { shell: replace(shell, next), scene: old_scene, chosen_day });
                shell.catch_up_with_storage(&mut self.cx);
            }
        }
    }

    /// Starts a frame. Returns whether `scene` holds a new picture to draw.
    pub fn frame(&mut self, now_us: u64) -> bool {
        if let Some((began_us, was_drawn)) = self.last_frame {
            self.time_frame(now_us.saturating_sub(began_us).min(MAX_STALL_US) as f32 / 1e6, was_drawn);
        }
        self.catch_up(now_us);
        self.save(false);
        self.refresh_device_stats(now_us);
        let stale = take(&mut self.cx.picture_is_stale);
        self.last_frame = Some((now_us, stale));
        if stale {
            self.frames_drawn += 1;
            self.scene.prefers_coarse_meshes = self.quality().prefers_coarse_meshes();
            self.fill_scene(self.cx.viewport);
        }
        stale
    }

    pub fn fill_scene(&mut self, viewport: Viewport) {
        match &self.mode {
            Mode::Play(shell) => shell.draw(viewport, &mut self.scene),
            Mode::Demo(player) => {
                player.draw(Viewport { has_interface: false, ..viewport }, Shot::Cinema, &mut self.scene)
            }
        }
    }

    fn refresh_device_stats(&mut self, now_us: u64) {
        if let Some(shown) =
            self.cx.device_stats.as_mut().filter(|shown| shown.is_empty() || now_us >= self.stats_due_us)
        {
            let report = self.device_stats.take_report(self.cx.renderer, &self.scaler);
            self.cx.screen_is_stale |= *shown != report;
            (*shown, self.stats_due_us) = (report, now_us + STATS_INTERVAL_US);
        }
    }

    fn time_frame(&mut self, frame_seconds: f32, was_drawn: bool) {
        let weight = (frame_seconds / FPS_SMOOTHING_SECONDS).min(1.0);
        self.mean_frame_seconds = self.mean_frame_seconds.lerp(frame_seconds, weight);
        if was_drawn {
            if self.cx.device_stats.is_some() {
                self.device_stats.add_frame_time(frame_seconds);
            }
            let before = self.scaler.quality();
            self.scaler.record(frame_seconds);
            self.cx.picture_is_stale |= self.scaler.quality() != before;
            self.cx.particle_share = self.scaler.quality().particle_share;
        }
    }

    /// The interface, if it has changed since the last call. A demo has none.
    pub fn take_screen(&mut self) -> Option<Screen> {
        self.with_shell(|shell, cx| take(&mut cx.screen_is_stale).then(|| shell.take_screen(cx)))?
    }

    /// What should be playing. Ask again whenever there is a new screen.
    pub fn music(&self) -> Option<Music> {
        self.shell()?.music(&self.cx)
    }

    pub fn take_requests(&mut self) -> impl Iterator<Item = Request> + use<> {
        self.cx.requests.take().into_iter()
    }

    /// Says whether a request to copy or save something has worked.
    pub fn finish_request(&mut self, request: Request, done: bool) {
        let command = self.last_command;
        self.with_shell(|shell, cx| shell.finish_request(command, request, done, cx));
    }

    /// Fills `scene` with the picture that the game has asked to have saved.
    pub fn fill_share_image(&mut self, size_px: UVec2) {
        let Mode::Play(shell) = &self.mode else { return };
        self.scene.prefers_coarse_meshes = false;
        shell.shown_game().draw(Viewport::whole(size_px.as_vec2()), Shot::ShareImage, &mut self.scene);
        self.cx.picture_is_stale = true;
    }

    /// Fills `scene` with the next frame of the clip that is being made, if one is, and returns its size.
    pub fn fill_clip_frame(&mut self) -> Option<UVec2> {
        let Mode::Play(shell) = &mut self.mode else { return None };
        let recorder = shell.unfinished_clip()?;
        self.scene.prefers_coarse_meshes = false;
        recorder.fill_scene(&mut self.scene);
        self.cx.picture_is_stale = true;
        Some(CLIP_SIZE_PX)
    }

    /// Takes that frame as 8-bit RGB. After the last, it returns the GIF for the clip card to show.
    pub fn add_clip_frame(&mut self, rgb: &[u8]) -> Option<Rc<[u8]>> {
        self.cx.screen_is_stale = true;
        self.with_shell(|shell, _| {
            let recorder = shell.unfinished_clip()?;
            recorder.add_frame(rgb);
            recorder.gif().cloned()
        })?
    }

    /// The sounds asked for since the last call, unless muted.
    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> + use<> {
        let is_muted = self.cx.is_muted;
        self.cx.cues.take().into_iter().filter(move |_| !is_muted)
    }
}
