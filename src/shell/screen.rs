//! Puts the HUD, the toasts and the top card together.

use super::Shell;
use crate::command::{CardKind, Command};
use crate::game::{Context, GamepadUse};
use crate::storage::Saving;
use crate::ui::{Banner, Button, Hud, Icon, Screen, StatsPanel};

/// How the one toast that Cinema shows ends.
pub const WAY_BACK_FROM_CINEMA: &str = "to come back";

impl Shell {
    /// The whole screen, even in Cinema, and with no speech.
    pub fn screen(&self, cx: &Context) -> Screen {
        let (mut hud, toasts) = match self.replay() {
            Some(player) => (player.hud(), player.toasts()),
            None => (self.game.hud(self.best(cx), cx), cx.toasts.shown()),
        };
        if !self.entry.sounds.is_empty() {
            let (label, icon) = if cx.is_muted { ("Unmute", Icon::Muted) } else { ("Mute", Icon::Sound) };
            hud.tools.insert(0, Button::with_icon("mute", label, icon, Command::Mute));
        }
        let theme = hud.theme.unwrap_or(&self.entry.listing.theme);
        let export = Button::new("export-unsaved", "Export", Command::ExportSave);
        let banner = (self.saving(cx) == Saving::Failed)
            .then_some(Banner { text: "Games not being saved", button: export });
        let mut screen = Screen::new(theme, hud, toasts, self.card(cx), banner, &cx.space);
        // Under these cards a HUD may be put away, and with it the place for toasts.
        if !screen.toasts.is_empty() && matches!(self.top_card(), Some(CardKind::Start | CardKind::Pause)) {
            screen.arrangement.toasts.get_or_insert(screen.arrangement.board);
        }
        // A sheet fills a phone's screen, and leaves it no corner.
        let has_room = screen.card.as_ref().is_none_or(|card| !card.place.is_sheet());
        let stats_panel = cx.device_stats.clone().filter(|_| has_room).map(|stats| {
            let label = if cx.has_just_done(Command::CopyDeviceStats) { "Copied!" } else { "Copy" };
            StatsPanel { stats, button: Button::new("copy-stats", label, Command::CopyDeviceStats) }
        });
        Screen { stats_panel, reduced_motion: cx.reduced_motion, ..screen }
    }

    /// The screen as the platform is to show it, with all that there has been to say since the last.
    pub fn take_screen(&mut self, cx: &mut Context) -> Screen {
        self.replay_mut().into_iter().for_each(|player| player.fit(cx));
        let (mut screen, speech, card) = (self.screen(cx), std::mem::take(&mut cx.speech), self.top_card());
        let description = if speech.reads_board { screen.hud.description.as_str() } else { "" };
        screen.speech = [speech.words.as_str(), description].concat();
        if cx.gamepad == GamepadUse::Unplugged && card != Some(CardKind::Pause) {
            cx.gamepad = GamepadUse::Unused;
        }
        self.hidden_card.take_if(|hidden| Some(*hidden) != card);
        if self.is_cinema {
            let card = screen.card.filter(|_| self.hidden_card.is_none());
            let mut toasts = cx.toasts.shown();
            toasts.retain(|toast| toast.text.ends_with(WAY_BACK_FROM_CINEMA));
            screen = Screen { hud: Hud::default(), toasts, card, ..screen };
            screen.arrangement.toasts.get_or_insert(screen.arrangement.board);
        }
        screen
    }
}
