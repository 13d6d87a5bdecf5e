//! The events that a host page is sent, once it has sent a command.

use serde_json::{Value, json};

use crate::app::App;
use crate::rules::{RecordKind, Status};
use crate::storage::SaveFile;

/// Which game an event is about.
#[derive(Clone, Default, PartialEq)]
pub struct Run {
    game_id: &'static str,
    mode: Option<&'static str>,
    /// `None` in a demo.
    id: Option<String>,
}

impl Run {
    /// The message of an event, less its `squishbox`.
    pub fn event(&self, name: &str, value: impl Into<Value>) -> Value {
        json!({ "event": name, "value": value.into(), "game": self.game_id, "mode": self.mode, "run": self.id })
    }
}

/// What the host has been told.
#[derive(Default)]
pub struct HostEvents {
    /// The host has a save from a newer version, which ours must not replace.
    pub withholds_saves: bool,
    /// The save that the host has.
    pub(super) save: SaveFile,
    game_id: &'static str,
    /// The last game whose score it heard. With none, it is due a score.
    scored: Option<(Run, Status)>,
    /// The game that has had a `play` and no `stop` yet.
    playing: Option<Run>,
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
    /// The player's own game, also while a replay is in front of it.
    pub fn run(&mut self) -> Run {
        let (mode, id) = self.with_shell(|shell, cx| (shell.rules().mode(), shell.run_id(cx))).unzip();
        Run { game_id: self.entry.id, mode: mode.flatten(), id }
    }

    /// `None` in a demo, a replay, or a game that was taken over from one.
    fn game_status(&self) -> Option<Status> {
        let shell = self.shell().filter(|shell| shell.replay().is_none() && !shell.rules().is_practice());
        shell.map(|shell| shell.rules().status())
    }

    /// From here on, the host hears of what changes.
    pub(super) fn note_new_host(&mut self) {
        let scored = self.game_status().map(|status| (self.run(), status));
        self.note_import();
        (self.host_events.scored, self.host_events.game_id) = (scored, self.entry.id);
    }

    pub(super) fn note_import(&mut self) {
        (self.host_events.save, self.host_events.scored) = (SaveFile::of(&self.cx.store), None);
        self.host_events.store_changes = Some(self.cx.store.changes());
    }

    /// A `win` or a `gameover`, with what it takes to check it.
    fn result_event(&self, name: &str, run: &Run) -> Option<Value> {
        let shell = self.shell()?;
        let rules = shell.rules();
        let race_ms =
            rules.record().filter(|record| record.kind == RecordKind::Fastest).and_then(|race| race.value);
        let mut event = run.event(name, rules.status().score);
        event["time"] = json!(race_ms.unwrap_or(rules.position().now_us / 1000) as f64 / 1e3);
        event["final"] = json!(!rules.can_go_on());
        event["hash"] = json!(rules.hash());
        event["replay"] = json!(shell.whole_replay(&self.cx).ok());
        Some(event)
    }

    fn score_events(&mut self, run: &Run, events: &mut Vec<Value>) {
        let Some(now) = self.game_status() else { return };
        let scored = self.host_events.scored.replace((run.clone(), now));
        if scored.as_ref().is_none_or(|(_, before)| before.score != now.score) {
            events.push(run.event("score", now.score));
        }
        // A game that was already won or over as it came on screen is no news.
        let before = scored.filter(|(before, _)| before == run).map_or(now, |(_, status)| status);
        let results = [("win", now.has_won && !before.has_won), ("gameover", now.is_over && !before.is_over)];
        events.extend(
            results
                .into_iter()
                .filter(|result| result.1)
                .filter_map(|(name, _)| self.result_event(name, run)),
        );
    }

    fn save_event(&mut self, run: &Run) -> Option<Value> {
        let (told, changes) = (&mut self.host_events, self.cx.store.changes());
        let may_differ = told.store_changes.replace(changes) != Some(changes) && !told.withholds_saves;
        told.save = may_differ.then(|| SaveFile::of(&self.cx.store)).filter(|save| *save != told.save)?;
        Some(run.event("save", told.save.write()))
    }

    /// The events since the last call.
    pub fn take_host_events(&mut self) -> Vec<Value> {
        let Some(shell) = self.shell().filter(|_| self.host_events.has_host()) else { return Vec::new() };
        let is_playing = shell.is_playing() && !shell.rules().status().is_over;
        let run = self.run();
        let stopped = self.host_events.playing.take_if(|playing| !is_playing || *playing != run);
        let mut events = Vec::from_iter(stopped.map(|stopped| stopped.event("stop", Value::Null)));
        if std::mem::replace(&mut self.host_events.game_id, run.game_id) != run.game_id {
            events.push(run.event("game", run.game_id));
            self.host_events.scored = None;
        }
        if is_playing && self.host_events.playing.replace(run.clone()).is_none() {
            events.push(run.event("play", Value::Null));
        }
        self.score_events(&run, &mut events);
        events.extend(self.save_event(&run));
        events
    }
}
