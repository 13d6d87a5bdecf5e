//! Replays and saves that a player or a host brings.

use std::rc::Rc;

use super::App;
use crate::render::Scene;
use crate::replay::CheckedReplay;
use crate::shell::Shell;
use crate::storage::{MUTED_KEY, SaveFile};
use crate::ui::Notice;

impl App {
    /// Shows a replay, offers to load a save, or says why it can do neither. No game is lost.
    pub fn open_file(&mut self, file: Result<Vec<u8>, String>) {
        let opened = file.and_then(|bytes| match SaveFile::version(&bytes) {
            _ if self.shell().is_none() => Ok(()),
            Some(_) => SaveFile::read(&bytes)
                .map(|file| _ = self.with_shell(|shell, cx| shell.offer_import(file, cx))),
            None => CheckedReplay::read(&bytes).and_then(|replay| self.watch(replay.into())),
        });
        if let Err(why) = opened {
            let notice = Notice { heading: "That one will not open", text: format!("Sorry, {why}.") };
            self.with_shell(|shell, cx| shell.show_notice(notice, cx));
        }
    }

    /// Refuses a replay of a game that is not on offer.
    pub fn watch(&mut self, replay: Rc<CheckedReplay>) -> Result<(), String> {
        if !self.cx.branding.offers(replay.entry) {
            return Err("it is of a game that this page does not have".into());
        }
        self.switch_to(replay.entry);
        self.tick_carry_us = 0.0;
        self.with_shell(|shell, cx| shell.watch(replay, cx));
        Ok(())
    }

    /// Puts a save into the store, and opens every game afresh from that.
    pub fn import(&mut self, file: &SaveFile) {
        let left_out = file.unpack_into(self.cx.today(), &mut self.cx.store);
        self.parked.clear();
        self.cx.read_shared_settings();
        self.with_shell(|shell, cx| {
            // A game always fills a scene the same way, so the one that is showing still serves.
            *shell = Shell::new(shell.entry, None, &mut Scene::default(), cx);
            if left_out > 0 {
                let text = format!("{left_out} of its games could not be loaded. The rest of it is in.");
                shell.show_notice(Notice { heading: "Most of it loaded", text }, cx);
            }
            cx.is_muted |= cx.store.number(MUTED_KEY) == 1;
            cx.toasts.clear();
        });
    }
}
