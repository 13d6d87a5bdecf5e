//! Replays and saves that a player or a host brings.

use std::rc::Rc;

use super::saves::Bundle;
use super::table::{MUTED_KEY, Table};
use super::{App, Film, Mode};
use crate::render::Scene;

impl App {
    /// Shows a replay, offers to load a save, or says why it can do neither. No game is lost.
    pub fn open_file(&mut self, file: Result<Vec<u8>, String>) {
        let Mode::Play(table) = &mut self.mode else { return };
        table.pause(&mut self.host);
        let film = file.and_then(|bytes| match Bundle::version(&bytes) {
            Some(_) => Bundle::read(&bytes).map(|bundle| table.lobby.offer(bundle)).map(|()| None),
            None => Film::read(&bytes).map(Some),
        });
        match film {
            Ok(film) => film.into_iter().for_each(|film| self.watch(film.into())),
            Err(why) => table.lobby.show_notice("That one will not open", format!("Sorry, {why}.")),
        }
    }

    pub(super) fn watch(&mut self, film: Rc<Film>) {
        self.switch_to(film.entry);
        self.tick_carry_us = 0.0;
        if let Mode::Play(table) = &mut self.mode {
            table.watch(film, &mut self.host);
        }
    }

    /// Puts a save into the store, and opens every game afresh from that.
    pub(super) fn import(&mut self, bundle: &Bundle) {
        let left_out = bundle.unpack_into(&mut self.host.store);
        self.parked.clear();
        self.host.read_comforts();
        let Mode::Play(table) = &mut self.mode else { return };
        // A game always fills a scene the same way, so the one that is showing still serves.
        **table = Table::new(self.entry, &mut Scene::default(), &mut self.host);
        if left_out > 0 {
            let text = format!("{left_out} of its games could not be loaded. The rest of it is in.");
            table.lobby.show_notice("Most of it loaded", text);
        }
        self.muted |= self.host.store.number(MUTED_KEY) == 1;
        (self.host.screen_is_stale, self.host.picture_is_stale) = (true, true);
    }

    /// Writes the game in progress if it is due. `is_urgent` when this may be the last chance.
    pub fn keep_save(&mut self, is_urgent: bool) {
        if let Mode::Play(table) = &mut self.mode {
            table.clockwork.game.keep_records(&mut self.host.store);
            let game = table.clockwork.game.recording();
            table.keeper.keep(game, self.now_us.unwrap_or(0), is_urgent, &mut self.host.store);
        }
    }
}
