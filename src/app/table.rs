//! A game in play: its clock, and the keys, buttons and card that every game shares.

use crate::games::{Entry, Frame, GAMES, Game, Host, Shot};
use crate::input::Input;
use crate::physics::Stepper;
use crate::render::Scene;
use crate::ui::{Button, Card, Icon, Place, Role, Screen, Widget};

pub const MUTED_KEY: &str = "muted";

pub struct Table {
    pub game: Box<dyn Game>,
    /// Another game that the player has picked.
    pub picked: Option<&'static Entry>,
    entry: &'static Entry,
    stepper: Stepper,
    is_picking: bool,
    cinema: bool,
    /// Cinema hides the card that was open, but a later one has news and still shows.
    hidden_card: Option<&'static str>,
}

impl Table {
    pub fn new(entry: &'static Entry, scene: &mut Scene, host: &mut Host) -> Self {
        let game = (entry.play)(scene, host);
        Self {
            game,
            picked: None,
            entry,
            stepper: Stepper::default(),
            is_picking: false,
            cinema: false,
            hidden_card: None,
        }
    }

    /// Runs rules and springs side by side. Past `max_steps`, only the rules go on.
    pub fn run(&mut self, mut remaining_us: u64, mut max_steps: u64, host: &mut Host) {
        while remaining_us > 0 {
            let slice_us = remaining_us.min(self.stepper.until_step_us());
            remaining_us -= slice_us;
            self.game.elapse(slice_us, host);
            if self.stepper.advance(slice_us) > 0 && max_steps > 0 {
                max_steps -= 1;
                host.picture_is_stale |= !self.game.is_still();
                self.game.step(host);
            }
            host.picture_is_stale |= !self.game.is_still();
        }
    }

    pub fn stop_picking(&mut self) {
        self.is_picking = false;
    }

    pub fn input(&mut self, input: Input<'_>, muted: &mut bool, host: &mut Host) -> bool {
        let picked = GAMES.iter().find(|entry| input == Input::Click(entry.id));
        match input {
            Input::Click("games") => self.is_picking = true,
            _ if picked.is_some() => (self.is_picking, self.picked) = (false, picked),
            Input::Click("back") | Input::Key { name: "escape", down: true } if self.is_picking => {
                self.stop_picking()
            }
            _ if !self.is_picking && self.game.input(input, host) => return true,
            Input::Key { name: "m", down: true } | Input::Click("mute") if !self.entry.sounds.is_empty() => {
                *muted ^= true;
                host.store.set(MUTED_KEY, (*muted).into());
            }
            Input::Key { name: "v", down: true } if self.entry.has_cinema && !self.is_picking => {
                self.cinema ^= true;
                self.hidden_card = self.game.screen(host).card.map(|card| card.id);
                host.picture_is_stale = true;
            }
            _ => return false,
        }
        host.screen_is_stale = true;
        true
    }

    pub fn draw(&self, host: &Host, scene: &mut Scene) {
        let shot = if self.cinema { Shot::Cinema } else { Shot::Play };
        scene.clear();
        self.game.draw(&Frame { viewport: host.viewport, blend: self.stepper.blend(), shot }, scene);
    }

    pub fn screen(&mut self, muted: bool, host: &Host) -> Screen {
        let mut screen = self.game.screen(host);
        if self.is_picking {
            let back = Widget::Buttons(vec![Button::new("back", "Back", Role::Plain)]);
            let widgets = vec![Widget::Heading("Games"), crate::games::picker(self.entry.id), back];
            screen.card = Some(Card { id: "games", label: "Games", place: Place::Centre, widgets });
        }
        let card_id = screen.card.as_ref().map(|card| card.id);
        self.hidden_card.take_if(|hidden| Some(*hidden) != card_id);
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
