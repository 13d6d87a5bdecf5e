//! A game in play, with the replay or the shared card that may be in front of it.

use std::rc::Rc;

use serde_json::Value;

use super::clockwork::Clockwork;
use super::gamepad::UNPLUGGED_NOTE;
use super::lobby::Lobby;
use super::saves::Keeper;
use super::theatre::{Film, Theatre};
use crate::audio::Tune;
use crate::game::settings::Keymap;
use crate::game::{Arguments, Entry, GamepadUse, Host, Shot};
use crate::input::Input;
use crate::render::Scene;
use crate::ui::{Button, Card, Icon, Screen, Viewport, Widget};

pub const MUTED_KEY: &str = "muted";

pub struct Table {
    pub clockwork: Clockwork,
    pub keeper: Keeper,
    pub lobby: Lobby,
    pub keymap: Keymap,
    pub theatre: Option<Box<Theatre>>,
    entry: &'static Entry,
    cinema: bool,
    /// Cinema hides the card that was open, but a later one has news and still shows.
    hidden_card: Option<&'static str>,
}

impl Table {
    pub fn new(entry: &'static Entry, scene: &mut Scene, host: &mut Host) -> Self {
        let (mut clockwork, mut lobby) = (Clockwork::new((entry.play)(scene, host)), Lobby::default());
        let (keeper, notice) = Keeper::load(entry, &mut *clockwork.game, host);
        notice.into_iter().for_each(|(heading, text)| lobby.show_notice(heading, text));
        let keymap = Keymap::stored(entry, &host.store);
        Self { clockwork, keeper, lobby, keymap, theatre: None, entry, cinema: false, hidden_card: None }
    }

    pub fn run(&mut self, elapsed_us: u64, mut max_steps: u64, host: &mut Host) {
        match &mut self.theatre {
            Some(theatre) => theatre.run(elapsed_us, max_steps, host),
            None => self.clockwork.run(elapsed_us, &mut max_steps, host),
        }
    }

    /// Stops the game as leaving its tab would, and any replay too.
    pub fn pause(&mut self, host: &mut Host) {
        self.clockwork.game.input(Input::Blur { hidden: true }, host);
        self.theatre.iter_mut().for_each(|theatre| theatre.is_paused = true);
        host.screen_is_stale = true;
    }

    /// For a film of this table's game.
    pub fn watch(&mut self, film: Rc<Film>, host: &mut Host) {
        self.pause(host);
        self.lobby.close();
        self.theatre = Some(Box::new(Theatre::new(film, host)));
    }

    /// Puts away whatever is in front of the game.
    pub fn uncover(&mut self, host: &mut Host) {
        self.lobby.close();
        self.theatre = None;
        (host.screen_is_stale, host.picture_is_stale) = (true, true);
    }

    pub fn is_covered(&self) -> bool {
        self.lobby.is_open() || self.theatre.is_some()
    }

    pub fn input(&mut self, input: Input<'_>, muted: &mut bool, host: &mut Host) -> bool {
        let is_uncovered = !self.is_covered();
        let closes = matches!(input, Input::Click("watch-close") | Input::Key { name: "escape", down: true });
        match input {
            _ if self.lobby.change_setting(input, host) => {
                self.keymap = Keymap::stored(self.entry, &host.store);
                self.clockwork.game.adopt_preferences(host);
                host.picture_is_stale = true;
            }
            _ if self.lobby.input(input, self.entry, self.clockwork.game.recording(), host) => {}
            _ if is_uncovered && self.clockwork.game.input(input, host) => return true,
            Input::Blur { hidden: true } if self.theatre.is_some() => self.pause(host),
            _ if closes && self.theatre.is_some() => self.uncover(host),
            _ if self.theatre.as_mut().is_some_and(|theatre| theatre.input(input, host)) => {}
            Input::Key { name: "m", down: true } | Input::Click("mute") if !self.entry.sounds.is_empty() => {
                *muted ^= true;
                host.store.set(MUTED_KEY, (*muted).into());
            }
            Input::Key { name: "r", down: true } if is_uncovered => host.speech.reads_board = true,
            Input::Key { name: "v", down: true } if self.entry.has_cinema && !self.lobby.is_open() => {
                self.cinema ^= true;
                self.hidden_card = self.whole_screen(host).card.map(|card| card.id);
                host.picture_is_stale = true;
            }
            _ => return false,
        }
        host.screen_is_stale = true;
        true
    }

    pub fn draw(&self, viewport: Viewport, scene: &mut Scene) {
        let clockwork = self.theatre.as_ref().map_or(&self.clockwork, |theatre| &theatre.clockwork);
        clockwork.draw(viewport, if self.cinema { Shot::Cinema } else { Shot::Play }, scene);
    }

    pub fn music(&self, host: &Host) -> Option<&'static Tune> {
        match &self.theatre {
            Some(theatre) => theatre.clockwork.game.music(host).filter(|_| !theatre.is_paused),
            None => self.clockwork.game.music(host),
        }
    }

    /// Puts a call of the test hook to the game that is showing.
    pub fn ask(&mut self, call: &str, arguments: Arguments<'_>, host: &mut Host) -> Result<Value, String> {
        let Some(theatre) = &mut self.theatre else { return self.clockwork.game.hook(call, arguments, host) };
        theatre.host.viewport = host.viewport;
        theatre.clockwork.game.hook(call, arguments, &mut theatre.host)
    }

    pub fn whole_screen(&self, host: &Host) -> Screen {
        let game = &self.clockwork.game;
        let mut screen = self.theatre.as_ref().map_or_else(|| game.screen(host), |theatre| theatre.screen());
        screen.card = self.lobby.dress(screen.card, self.entry, game.recording());
        screen
    }

    pub fn screen(&mut self, muted: bool, host: &mut Host) -> Screen {
        let (mut screen, speech) = (self.whole_screen(host), std::mem::take(&mut host.speech));
        screen.speech =
            [speech.words.as_str(), if speech.reads_board { &screen.description } else { "" }].concat();
        let card_id = screen.card.as_ref().map(|card| card.id);
        self.hidden_card.take_if(|hidden| Some(*hidden) != card_id);
        match &mut screen.card {
            _ if host.gamepad != GamepadUse::Unplugged => {}
            Some(Card { id: "paused" | "menu", widgets, .. }) => {
                widgets.insert(1, Widget::Text(UNPLUGGED_NOTE))
            }
            _ => host.gamepad = GamepadUse::Unused,
        }
        if self.cinema {
            return Screen {
                card: screen.card.filter(|_| self.hidden_card.is_none()),
                ..Screen::empty(screen.theme)
            };
        }
        if !self.entry.sounds.is_empty() {
            let (label, icon) = if muted { ("Unmute", Icon::Muted) } else { ("Mute", Icon::Sound) };
            screen.tools.insert(0, Button::with_icon("mute", label, icon));
        }
        screen
    }
}
