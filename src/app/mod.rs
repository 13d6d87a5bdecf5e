//! The layer between a platform and a game: time, input, replays, saves, quality and outside control.

mod clockwork;
#[cfg(test)]
mod driver;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page has a host"))]
mod embed;
mod files;
mod gamepad;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page has the hook"))]
mod hook;
mod keyboard;
mod lobby;
mod looper;
mod options;
mod preferences;
mod quality;
#[cfg(not(target_arch = "wasm32"))]
mod reel;
mod saves;
mod table;
#[cfg(test)]
mod tests;
mod theatre;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the page has a URL"))]
mod url;

use std::mem::{replace, take};

use glam::{FloatExt, UVec2};

use embed::Herald;
pub use gamepad::Gamepads;
use gamepad::Thumbs;
#[cfg(target_arch = "wasm32")]
pub use hook::HOOK_CALLS;
use keyboard::HeldKey;
use lobby::Choice;
use looper::{Looper, loop_time_us};
pub use options::{Options, parse_seconds, parse_seed};
use quality::Scaler;
pub use quality::{Preset, Quality};
#[cfg(not(target_arch = "wasm32"))]
pub use reel::{Reel, Subject};
use table::Table;
pub use theatre::Film;
#[cfg(target_arch = "wasm32")]
pub use url::{Backend, PageOptions};

use crate::audio::{Cue, Tune};
use crate::game::{Entry, Host, Platform, Request, Shot};
use crate::input::Input;
use crate::render::Scene;
use crate::ui::{Screen, Viewport};

/// A stall, such as a debugger or a sleeping laptop, counts as this long at most.
const MAX_STALL_US: u64 = 1_000_000;
/// A slower frame than this drops spring time, so that catching up never makes the next one slower.
const MAX_STEPS_PER_FRAME: u64 = 30;
const FPS_SMOOTHING_SECONDS: f32 = 0.5;

enum Mode {
    Play(Box<Table>),
    Demo(Looper),
}

pub struct App {
    pub entry: &'static Entry,
    mode: Mode,
    host: Host,
    scene: Scene,
    scaler: Scaler,
    /// Games that were left for another, as they stood.
    parked: Vec<(&'static Entry, Mode, Scene)>,
    muted: bool,
    manual_clock: bool,
    /// The platform's time that the game has been brought up to.
    now_us: Option<u64>,
    /// When the last frame began, and whether it was drawn.
    last_frame: Option<(u64, bool)>,
    mean_frame_seconds: f32,
    frames_drawn: u64,
    held_keys: Vec<HeldKey>,
    thumbs: Thumbs,
    tick_carry_us: f64,
    herald: Herald,
}

impl App {
    pub fn new(options: &Options, platform: Platform) -> Self {
        let mut scene = Scene::default();
        let mut host = Host::new(platform, options.wishes);
        let muted = options.demo || options.muted || host.store.number(table::MUTED_KEY) == 1;
        let (mode, preset) = if options.demo {
            let time_us = options.frozen_seconds.map(loop_time_us);
            let demo = (options.game.demo)(&mut scene);
            (Mode::Demo(Looper::new(demo, time_us.unwrap_or(0), time_us.is_some(), &mut host)), Preset::High)
        } else {
            (Mode::Play(Table::new(options.game, &mut scene, &mut host).into()), options.quality)
        };
        let scaler = Scaler::new(preset);
        host.particle_share = scaler.quality().particle_share;
        let mut app = Self {
            entry: options.game,
            mode,
            host,
            scene,
            scaler,
            parked: Vec::new(),
            muted,
            manual_clock: options.manual_clock,
            now_us: None,
            last_frame: None,
            mean_frame_seconds: 1.0 / 60.0,
            frames_drawn: 0,
            held_keys: Vec::new(),
            thumbs: Thumbs::default(),
            tick_carry_us: 0.0,
            herald: Herald::default(),
        };
        options.save.iter().for_each(|save| app.open_file(Ok(save.clone())));
        options.film.iter().for_each(|film| app.watch(film.clone()));
        app
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn quality(&self) -> Quality {
        self.scaler.quality()
    }

    pub fn is_muted(&self) -> bool {
        self.muted
    }

    /// The gain for all sound. Loudness is heard about as its square root.
    pub fn gain(&self) -> f32 {
        self.host.volume * self.host.volume
    }

    pub fn set_viewport(&mut self, viewport: Viewport) {
        if self.host.viewport != viewport {
            self.host.viewport = viewport;
            (self.host.screen_is_stale, self.host.picture_is_stale) = (true, true);
        }
    }

    #[cfg(target_arch = "wasm32")]
    pub fn set_reduced_motion(&mut self, reduced: bool) {
        self.host.reduced_motion = reduced;
    }

    /// After a lost GPU. The time that it took to come back is not played.
    #[cfg(target_arch = "wasm32")]
    pub fn change_renderer(&mut self, name: &'static str) {
        (self.host.renderer, self.last_frame) = (name, None);
        self.now_us.take_if(|_| matches!(self.mode, Mode::Play(_)));
        (self.host.screen_is_stale, self.host.picture_is_stale) = (true, true);
    }

    /// Asks for the next frame to be drawn even if nothing has moved.
    pub fn invalidate_picture(&mut self) {
        self.host.picture_is_stale = true;
    }

    /// Brings the game up to the platform's clock. Stamps that run backwards are taken as now.
    fn catch_up(&mut self, now_us: u64) {
        let elapsed_us = now_us.saturating_sub(self.now_us.unwrap_or(now_us));
        self.now_us = self.now_us.max(Some(now_us));
        match self.mode {
            _ if self.manual_clock => {}
            Mode::Play(_) => self.advance(elapsed_us.min(MAX_STALL_US), MAX_STEPS_PER_FRAME),
            Mode::Demo(_) => self.advance(elapsed_us, u64::MAX),
        }
    }

    fn advance(&mut self, elapsed_us: u64, max_steps: u64) {
        match &mut self.mode {
            Mode::Play(table) => table.run(elapsed_us, max_steps, &mut self.host),
            Mode::Demo(looper) if looper.is_frozen => {}
            Mode::Demo(looper) => looper.seek(looper.time_us() + elapsed_us, &mut self.host),
        }
    }

    /// Applies an input at the time it happened. Returns whether it was used.
    pub fn input(&mut self, stamp_us: u64, input: Input<'_>) -> bool {
        if matches!(self.mode, Mode::Demo(_)) {
            return false;
        }
        self.catch_up(stamp_us);
        let Mode::Play(table) = &mut self.mode else { return false };
        let used = table.input(input, &mut self.muted, &mut self.host);
        let choice = table.lobby.choice.take();
        // The click that opens the Games card must leave nothing out of an export.
        self.keep_save(matches!(input, Input::Blur { .. } | Input::Click(_)));
        match choice {
            Some(Choice::Game(entry)) => self.switch_to(entry),
            Some(Choice::Watch(replay)) => self.open_file(Ok(replay.into_bytes())),
            Some(Choice::Import(bundle)) => self.import(&bundle),
            None => {}
        }
        used
    }

    /// The platform sees `entry` change, and builds a renderer and a bank of sounds for it.
    fn switch_to(&mut self, entry: &'static Entry) {
        match &mut self.mode {
            _ if entry.id == self.entry.id => return,
            Mode::Demo(looper) => {
                (self.entry, self.scene) = (entry, Scene::default());
                let demo = (entry.demo)(&mut self.scene);
                return *looper = Looper::new(demo, looper.time_us(), looper.is_frozen, &mut self.host);
            }
            Mode::Play(table) => {
                table.pause(&mut self.host);
                table.uncover(&mut self.host);
            }
        }
        self.keep_save(true);
        let parked = self.parked.iter().position(|parked| parked.0.id == entry.id);
        let (_, mode, scene) = parked.map(|index| self.parked.swap_remove(index)).unwrap_or_else(|| {
            let mut scene = Scene::default();
            (entry, Mode::Play(Table::new(entry, &mut scene, &mut self.host).into()), scene)
        });
        self.parked.push((
            replace(&mut self.entry, entry),
            replace(&mut self.mode, mode),
            replace(&mut self.scene, scene),
        ));
    }

    /// Starts a frame. Returns whether `scene` holds a new picture to draw.
    pub fn frame(&mut self, now_us: u64) -> bool {
        if let Some((began_us, was_drawn)) = self.last_frame {
            self.time_frame(now_us.saturating_sub(began_us).min(MAX_STALL_US) as f32 / 1e6, was_drawn);
        }
        self.catch_up(now_us);
        self.keep_save(false);
        let stale = take(&mut self.host.picture_is_stale);
        self.last_frame = Some((now_us, stale));
        if stale {
            self.frames_drawn += 1;
            self.scene.prefers_coarse_meshes = self.quality().prefers_coarse_meshes();
            self.fill_scene(self.host.viewport);
        }
        stale
    }

    fn fill_scene(&mut self, viewport: Viewport) {
        match &self.mode {
            Mode::Play(table) => table.draw(viewport, &mut self.scene),
            Mode::Demo(looper) => looper.draw(viewport, Shot::Cinema, &mut self.scene),
        }
    }

    fn time_frame(&mut self, frame_seconds: f32, was_drawn: bool) {
        let weight = (frame_seconds / FPS_SMOOTHING_SECONDS).min(1.0);
        self.mean_frame_seconds = self.mean_frame_seconds.lerp(frame_seconds, weight);
        if was_drawn {
            let before = self.scaler.quality();
            self.scaler.record(frame_seconds);
            self.host.picture_is_stale |= self.scaler.quality() != before;
            self.host.particle_share = self.scaler.quality().particle_share;
        }
    }

    /// The interface, if it has changed since the last call. A demo has none.
    pub fn take_screen(&mut self) -> Option<Screen> {
        let Mode::Play(table) = &mut self.mode else { return None };
        take(&mut self.host.screen_is_stale).then(|| table.screen(self.muted, &mut self.host))
    }

    /// What should be playing. Ask again whenever there is a new screen.
    pub fn music(&self) -> Option<&'static Tune> {
        let Mode::Play(table) = &self.mode else { return None };
        table.music(&self.host).filter(|_| !self.muted)
    }

    pub fn take_requests(&mut self) -> impl Iterator<Item = Request> + use<> {
        self.host.requests.take().into_iter()
    }

    /// Fills `scene` with the picture that the game has asked to have saved.
    pub fn pose_for_keepsake(&mut self, size_px: UVec2) {
        let Mode::Play(table) = &self.mode else { return };
        self.scene.prefers_coarse_meshes = false;
        table.clockwork.draw(Viewport::whole(size_px.as_vec2()), Shot::ShareImage, &mut self.scene);
        self.host.picture_is_stale = true;
    }

    /// The sounds asked for since the last call, unless muted.
    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> + use<> {
        let muted = self.is_muted();
        self.host.cues.take().into_iter().filter(move |_| !muted)
    }
}
