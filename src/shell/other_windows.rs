//! A window that is behind takes up the game that another has stored, and never writes over it.

use super::Shell;
use super::layer::Layer;
use crate::game::Context;
use crate::storage::{NewerGame, history};

/// Nobody plays in two windows within this time, so what comes meanwhile was sent before their move was seen.
const CROSSING_US: u64 = 1_000_000;

impl Shell {
    /// Whether the player has changed the game so lately that no other window's can be newer.
    pub fn has_just_been_played(&self, now_us: u64) -> bool {
        self.modes[self.mode].autosave.acted_at_us.is_some_and(|at_us| now_us < at_us + CROSSING_US)
    }

    /// Looks at every mode's save. Call it when storage may have changed.
    pub fn catch_up_with_storage(&mut self, cx: &mut Context) {
        for slot in &mut self.modes {
            match slot.parked.as_ref().map(|game| slot.autosave.newer_game(&**game, false, &cx.store)) {
                Some(Some(NewerGame::Later(game) | NewerGame::Played(game))) => slot.parked = Some(game),
                Some(Some(NewerGame::Left)) => slot.parked = None,
                Some(None) | None => {}
            }
        }
        let is_playing = self.is_playing();
        if let Some(newer) =
            self.modes[self.mode].autosave.newer_game(self.game.rules(), is_playing, &cx.store)
        {
            self.take_up(newer, cx);
        }
        // A best score may have changed too.
        cx.screen_is_stale = true;
    }

    pub(super) fn take_up(&mut self, newer: NewerGame, cx: &mut Context) {
        let was_played = !matches!(newer, NewerGame::Later(_));
        let game = match newer {
            NewerGame::Later(game) | NewerGame::Played(game) => game,
            NewerGame::Left => (self.entry.deal)(self.mode, cx.new_seed(), cx),
        };
        let old = self.replace_rules(game, cx);
        if old.checkpoint() != self.rules().checkpoint() {
            history::tidy(self.entry, &mut cx.store);
        }
        if was_played {
            let slot = &mut self.modes[self.mode];
            slot.previous = slot.autosave.load_last(&cx.store).filter(|last| last.can_go_on());
            if std::mem::take(&mut slot.autosave.has_unstored_moves) && old.is_worth_keeping() {
                slot.displaced = Some(old);
            }
            // The player is at the other window, so this one stops, and has nothing more to write.
            if self.can_pause() {
                self.layers.push(Layer::Pause);
                cx.toasts.replace(format_args!("Played on in another window"));
            }
        }
        self.sync(cx);
        self.modes[self.mode].autosave.mark_clean(self.game.rules(), 0);
        cx.invalidate();
    }
}
