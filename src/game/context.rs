//! What a game knows of the world outside, and what it asks of it.

use std::fmt::{Arguments, Write};
use std::rc::Rc;

use arrayvec::{ArrayString, ArrayVec};
use glam::{IVec2, UVec2, Vec2};

use super::settings::{self, DEVICE_STATS, REDUCE_MOTION, VOLUME, WOBBLE};
use super::{Branding, Listing};
use crate::audio::Cue;
use crate::command::Command;
use crate::input::{GamepadLayout, stored_layout};
use crate::random::Random;
use crate::storage::Store;
use crate::ui::{Space, Stat, Toasts, Viewport};

const SECONDS_PER_DAY: u64 = 86_400;

/// What a platform tells the games about itself.
pub struct Platform {
    pub store: Store,
    /// The back end's name, as the test hook gives it.
    pub renderer: &'static str,
    /// Seeds the games that have no seed of their own.
    pub entropy: u64,
    pub unix_seconds: fn() -> u64,
    /// The page's http(s) address with no query, if it has one.
    pub address: Option<String>,
    pub can_vibrate: bool,
}

impl Default for Platform {
    fn default() -> Self {
        Self {
            store: Store::default(),
            renderer: "none",
            entropy: 0,
            unix_seconds: || 0,
            address: None,
            can_vibrate: false,
        }
    }
}

/// What a link or the command line asks of a game.
#[derive(Clone, Copy, Default)]
pub struct LaunchOptions {
    pub seed: Option<u64>,
    /// The game that the next three are for.
    pub game_id: &'static str,
    pub mode: Option<&'static str>,
    /// A daily puzzle's date, in days since 1970.
    pub day: Option<u32>,
    /// A score to beat, or a time in milliseconds.
    pub beat: Option<u64>,
    /// Shows the device stats until their switch is used.
    pub shows_device_stats: bool,
}

/// Something that only a platform can do. Copying and saving are answered with `App::finish_request`.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Vibrate {
        milliseconds: u32,
    },
    /// Lets the player choose a file, and hands it to `App::open_file`.
    PickFile,
    /// Puts the focus on the field with this id.
    FocusField(&'static str),
    /// Moves the focus on the open card this way, with `y` down.
    MoveFocus(IVec2),
    /// Presses what has the focus on the open card, or else clicks the button with this id.
    PressFocus {
        otherwise: Option<&'static str>,
    },
    CopyText(String),
    SaveText {
        file_name: String,
        text: String,
    },
    SaveClip {
        file_name: String,
        gif: Rc<[u8]>,
    },
    /// Draws `Shot::ShareImage` at this size, and saves it as a PNG.
    SavePicture {
        file_name: String,
        size_px: UVec2,
    },
}

/// What a screen reader is to say with the next screen.
#[derive(Default)]
pub struct Speech {
    pub words: ArrayString<320>,
    /// Whether the screen's description follows them.
    pub reads_board: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GamepadUse {
    Unused,
    /// One has been pressed, and is still plugged in.
    InHand,
    /// One has gone, and the pause card that says so is still open.
    Unplugged,
}

pub struct Context {
    pub store: Store,
    pub renderer: &'static str,
    address: Option<String>,
    pub branding: Branding,
    pub can_vibrate: bool,
    pub launch: LaunchOptions,
    /// The daily puzzle that a link or the player has chosen, if it is not today's.
    pub chosen_day: Option<u32>,
    pub space: Space,
    pub viewport: Viewport,
    pub gamepad: GamepadUse,
    /// Whether a pad is plugged in that needs `gamepad_layout`.
    pub has_unknown_gamepad: bool,
    pub gamepad_layout: GamepadLayout,
    pub is_shift_down: bool,
    /// What the keys and buttons that are down would mean in play, oldest first.
    pub held_commands: ArrayVec<Command, 8>,
    pub is_muted: bool,
    /// As the player has chosen, or else as the system says.
    pub reduced_motion: bool,
    system_reduces_motion: bool,
    /// The latest figures, while they are shown.
    pub device_stats: Option<Vec<Stat>>,
    /// The player's own settings, from 0 to 1.
    pub wobble: f32,
    pub volume: f32,
    pub speech: Speech,
    pub toasts: Toasts,
    /// The command that has just asked to copy or save something, and whether that worked.
    pub outcome: Option<(Command, bool)>,
    /// The share of particles that the device can afford.
    pub particle_share: f32,
    /// Whether the interface must be built again. Every press and action sets it.
    pub screen_is_stale: bool,
    /// Whether the picture must be drawn again. Every press and event sets it, and so do moving springs.
    pub picture_is_stale: bool,
    pub cues: ArrayVec<Cue, 32>,
    pub requests: ArrayVec<Request, 4>,
    unix_seconds: fn() -> u64,
    seeds: Random,
}

impl Context {
    pub fn new(
        Platform { store, renderer, entropy, unix_seconds, address, can_vibrate }: Platform,
        launch: LaunchOptions,
    ) -> Self {
        let mut cx = Self {
            gamepad_layout: stored_layout(&store),
            store,
            renderer,
            address,
            branding: Branding::default(),
            can_vibrate,
            launch,
            chosen_day: None,
            space: Space::window(Vec2::ONE),
            viewport: Viewport::whole(Vec2::ONE),
            gamepad: GamepadUse::Unused,
            has_unknown_gamepad: false,
            is_shift_down: false,
            held_commands: ArrayVec::new(),
            is_muted: false,
            reduced_motion: false,
            system_reduces_motion: false,
            device_stats: None,
            wobble: 1.0,
            volume: 1.0,
            speech: Speech::default(),
            toasts: Toasts::default(),
            outcome: None,
            particle_share: 1.0,
            screen_is_stale: true,
            picture_is_stale: true,
            cues: ArrayVec::new(),
            requests: ArrayVec::new(),
            unix_seconds,
            seeds: Random::new(entropy),
        };
        cx.read_shared_settings();
        cx
    }

    /// One for a copy of a game that is drawn for other people: with the player's looks, and at full liveliness.
    pub fn for_clip(&self) -> Self {
        let mut cx = Self::new(Platform::default(), LaunchOptions::default());
        for key in self.store.keys() {
            self.store.get(&key).into_iter().for_each(|number| cx.store.set(&key, number));
        }
        Self { branding: self.branding.clone(), ..cx }
    }

    /// A space and a link with this query, to end shared text with. It is empty if there is no address.
    pub fn link(&self, query: &str) -> String {
        let Some(address) = self.branding.share_address.as_ref().or(self.address.as_ref()) else {
            return String::new();
        };
        let (path, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        format!(" {path}{}{query}{fragment}", if path.contains('?') { '&' } else { '?' })
    }

    /// Takes up the stored settings that all games share.
    pub fn read_shared_settings(&mut self) {
        let values = settings::shared(&self.store);
        [self.volume, self.wobble] = [VOLUME, WOBBLE].map(|setting| values.get(&setting) as f32 / 100.0);
        self.reduced_motion = [self.system_reduces_motion, true, false][values.get(&REDUCE_MOTION) as usize];
        let shows_stats = self.launch.shows_device_stats || values.get(&DEVICE_STATS) == 1;
        self.device_stats = shows_stats.then(|| self.device_stats.take().unwrap_or_default());
        self.gamepad_layout = stored_layout(&self.store);
    }

    pub fn set_system_reduces_motion(&mut self, reduces: bool) {
        if std::mem::replace(&mut self.system_reduces_motion, reduces) != reduces {
            self.read_shared_settings();
            self.invalidate();
        }
    }

    pub fn invalidate(&mut self) {
        (self.screen_is_stale, self.picture_is_stale) = (true, true);
    }

    pub fn elapse_toasts(&mut self, elapsed_us: u64) {
        self.screen_is_stale |= self.toasts.elapse(elapsed_us);
    }

    pub fn has_just_done(&self, command: Command) -> bool {
        self.outcome == Some((command, true))
    }

    /// What became of the picture that was to be saved.
    pub fn picture_note(&self) -> &'static str {
        match self.outcome {
            Some((_, false)) => "Hold or right-click the picture to save it.",
            _ => "Saved to your downloads.",
        }
    }

    /// Tells a screen reader. When too much has piled up, the latest is what matters.
    pub fn say(&mut self, words: Arguments<'_>) {
        let said = &mut self.speech.words;
        if write!(said, "{words} ").is_err() {
            said.clear();
            let _ = write!(said, "{words} ");
        }
        self.screen_is_stale = true;
    }

    /// The seed for a new game: a fresh one each time, unless the player has fixed it.
    pub fn new_seed(&mut self) -> u64 {
        self.launch.seed.unwrap_or_else(|| self.random_bits())
    }

    pub fn random_bits(&mut self) -> u64 {
        self.seeds.bits()
    }

    pub fn unix_seconds(&self) -> u64 {
        (self.unix_seconds)()
    }

    /// The UTC date, in days since 1970.
    pub fn today(&self) -> u32 {
        (self.unix_seconds() / SECONDS_PER_DAY) as u32
    }

    /// The date that a new daily puzzle is dealt for.
    pub fn puzzle_day(&self) -> u32 {
        self.chosen_day.unwrap_or_else(|| self.today())
    }

    /// What the link or the command line asks of this game.
    pub fn launch_of(&self, game_id: &str) -> LaunchOptions {
        let is_ours = self.launch.game_id == game_id;
        if is_ours { self.launch } else { LaunchOptions { mode: None, day: None, beat: None, ..self.launch } }
    }

    /// The result that a link has dared the player to beat, if it was in this mode and on this day. A link that
    /// names no mode is for the first, and one that names no day is for today.
    pub fn challenge(&self, listing: &Listing, mode: Option<&str>, day: Option<u32>) -> Option<u64> {
        let LaunchOptions { mode: dared_mode, day: dared_day, beat, .. } = self.launch_of(listing.id);
        let is_its_mode = mode.is_some() && mode == dared_mode.or(listing.modes.first().copied());
        beat.filter(|_| is_its_mode && day.is_none_or(|day| day == dared_day.unwrap_or_else(|| self.today())))
    }

    /// Asks for a sound. More than could be heard at once are dropped.
    pub fn play(&mut self, cue: Cue) {
        let _ = self.cues.try_push(cue);
    }

    /// Platforms take requests after every input, so only a test can fill the list.
    pub fn request(&mut self, request: Request) {
        let _ = self.requests.try_push(request);
    }
}
