//! The events that a host page is sent, once it has sent a command.

use serde_json::{Value, json};

use crate::app::App;
use crate::rules::Status;
use crate::storage::SaveFile;

/// What the host has been told.
#[derive(Default)]
pub struct HostEvents {
    /// The host has a save from a newer version, which ours must not replace.
    pub withholds_saves: bool,
    /// The save that the host has, and the game that it knows to be on screen.
    pub(super) save: SaveFile,
    pub(super) game_id: &'static str,
    /// A game's id, and its status.
    game: Option<(&'static str, Status)>,
    /// `Store::changes` when the store was last compared with `save`. `None` until there is a host.
    store_changes: Option<u64>,
}

impl HostEvents {
    pub fn has_host(&self) -> bool {
        self.store_changes.is_some()
    }

    /// The host is then sent whatever this page has that its save lacks.
    pub(super) fn note_hosts_save(&mut self, save: SaveFile) {
        (self.save, self.store_changes) = (save, Some(u64::MAX));
    }
}

impl App {
    /// `None` in a demo, a replay, or a game that was taken over from one.
    fn game_status(&self) -> Option<(&'static str, Status)> {
        self.shell()
            .filter(|shell| shell.replay().is_none() && !shell.rules().is_practice())
            .map(|shell| (self.entry.id, shell.rules().status()))
    }

    /// From here on, the host hears of what changes.
    pub(super) fn reset_host_events(&mut self) {
        self.host_events.game = self.game_status();
        (self.host_events.save, self.host_events.game_id) = (SaveFile::of(&self.cx.store), self.entry.id);
        self.host_events.store_changes = Some(self.cx.store.changes());
    }

    /// The names and values of the events since the last call.
    pub fn take_host_events(&mut self) -> Vec<(&'static str, Value)> {
        let mut events = Vec::new();
        if !self.host_events.has_host() {
            return events;
        }
        if std::mem::replace(&mut self.host_events.game_id, self.entry.id) != self.entry.id {
            events.push(("game", json!(self.entry.id)));
        }
        if let Some((id, now)) = self.game_status() {
            let before = self.host_events.game.replace((id, now)).filter(|before| before.0 == id);
            let before = before.map_or(now, |(_, status)| status);
            let changes = [
                ("score", now.score != before.score),
                ("win", now.has_won && !before.has_won),
                ("gameover", now.is_over && !before.is_over),
            ];
            events.extend(
                changes.into_iter().filter(|change| change.1).map(|(name, _)| (name, json!(now.score))),
            );
        }
        let changes = self.cx.store.changes();
        if self.host_events.store_changes.replace(changes) != Some(changes)
            && !self.host_events.withholds_saves
        {
            let save = SaveFile::of(&self.cx.store);
            if save != self.host_events.save {
                events.push(("save", json!(save.write())));
                self.host_events.save = save;
            }
        }
        events
    }
}
