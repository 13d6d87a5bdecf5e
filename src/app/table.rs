//! A game in play: its clock, and the keys and buttons that every game shares.

use crate::games::{Frame, Game, Host};
use crate::input::Input;
use crate::physics::Stepper;
use crate::render::Scene;
use crate::ui::{Button, Icon, Screen};

pub struct Table {
    pub game: Box<dyn Game>,
    pub muted: bool,
    stepper: Stepper,
    cinema: bool,
    /// Cinema hides the card that was open, but a later one has news and still shows.
    hidden_card: Option<&'static str>,
}

impl Table {
    pub fn new(game: Box<dyn Game>, muted: bool) -> Self {
        Self { game, muted, stepper: Stepper::default(), cinema: false, hidden_card: None }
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

    pub fn input(&mut self, input: Input<'_>, host: &mut Host) -> bool {
        if self.game.input(input, host) {
            return true;
        }
        match input {
            Input::Key { name: "m", down: true } | Input::Click("mute") => self.muted ^= true,
            Input::Key { name: "v", down: true } => {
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
        scene.clear();
        self.game.draw(
            &Frame { viewport: host.viewport, blend: self.stepper.blend(), cinema: self.cinema },
            scene,
        );
    }

    pub fn screen(&mut self, host: &Host, renderer: &str) -> Screen {
        let mut screen = self.game.screen(host);
        let card_id = screen.card.as_ref().map(|card| card.id);
        self.hidden_card.take_if(|hidden| Some(*hidden) != card_id);
        if self.cinema {
            return Screen {
                card: screen.card.filter(|_| self.hidden_card.is_none()),
                ..Screen::empty(screen.theme)
            };
        }
        let (label, icon) = if self.muted { ("Unmute", Icon::Muted) } else { ("Mute", Icon::Sound) };
        screen.tools.insert(0, Button::with_icon("mute", label, icon));
        screen.status = Some(format!("{} \u{b7} LIVE", renderer.to_uppercase()));
        screen
    }
}
