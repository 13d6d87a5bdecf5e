//! Watching, saving and keeping replays, and playing on from one.

use std::rc::Rc;

use super::Shell;
use super::layer::{Layer, Question};
use crate::game::{Context, Control, Request};
use crate::json_file::JsonFile;
use crate::render::Scene;
use crate::replay::{CheckedReplay, ReplayPlayer};
use crate::storage::{history, results};

impl Shell {
    /// The player's game so far, from as far back as is kept.
    pub fn whole_replay(&self, cx: &Context) -> Result<String, String> {
        history::whole_replay(self.entry, self.rules(), &cx.store)
    }

    /// The replay of the best game of this kind, if one is kept.
    pub(super) fn best_replay(&self, cx: &Context) -> Option<String> {
        let record = self.rules().record().filter(|_| self.entry.keeps_results)?;
        results::best_replay_text(self.entry.id, record, &cx.store)
    }

    /// For a game that has just ended.
    pub(super) fn keep_result(&self, cx: &mut Context) {
        let Some(record) = self.rules().record() else { return };
        results::add(self.entry.id, record, cx.unix_seconds(), &mut cx.store);
        if record.value.is_some() && self.best(cx).value == record.value {
            self.whole_replay(cx).iter().for_each(|text| results::offer_best_replay(text, &mut cx.store));
        }
    }

    /// For a replay of this shell's game.
    pub fn watch(&mut self, replay: Rc<CheckedReplay>, cx: &mut Context) {
        self.park(cx);
        // A game always fills a scene the same way, so the copy's ids suit the scene that is showing.
        let player = ReplayPlayer::new(replay, &mut Scene::default(), cx);
        self.show_menu(Layer::Replay(Box::new(player)), cx);
    }

    /// Returns whether there was a replay to watch.
    pub(super) fn watch_text(&mut self, text: Option<String>, cx: &mut Context) -> bool {
        let checked = text.and_then(|text| CheckedReplay::read(text.as_bytes()).ok());
        let checked = checked.filter(|checked| checked.entry.id == self.entry.id);
        checked.map(|checked| self.watch(checked.into(), cx)).is_some()
    }

    /// Likewise.
    pub(super) fn save_replay(&self, cx: &mut Context) -> bool {
        let Ok(text) = self.whole_replay(cx) else { return false };
        let is_whole = JsonFile::parse(text.as_bytes()).is_ok_and(|file| file.get("checkpoint").is_none());
        let file_name =
            format!("{}-replay{}.json", self.entry.id, if is_whole { "" } else { "-from-checkpoint" });
        cx.request(Request::SaveText { file_name, text });
        true
    }

    /// The slot that a game like the one on screen belongs in.
    fn shown_mode(&self) -> usize {
        let mode = self.shown_game().rules().mode();
        self.entry.listing.modes.iter().position(|&each| Some(each) == mode).unwrap_or(0)
    }

    /// Asks first if a game would be lost.
    pub(super) fn offer_to_play_from_here(&mut self, cx: &mut Context) {
        if !self.shown_game().rules().can_go_on() {
            return cx.say(format_args!("This game is over. Go back a little first."));
        }
        let mode = self.shown_mode();
        let own = if mode == self.mode { Some(self.rules()) } else { self.modes[mode].parked.as_deref() };
        if own.is_some_and(|own| own.is_worth_keeping() && own.has_moves()) {
            self.replay_mut().into_iter().for_each(|player| player.is_paused = true);
            self.layers.push(Layer::Confirm(Question::PlayFromHere));
        } else {
            self.play_from_here(cx);
        }
    }

    pub(super) fn play_from_here(&mut self, cx: &mut Context) {
        let (Some(practice), mode) = (self.replay().map(ReplayPlayer::practice), self.shown_mode()) else {
            return;
        };
        self.layers.clear();
        self.select_mode(mode, cx);
        self.replace_game(practice, cx);
        // Whatever the replay's player was holding down.
        self.game.control(Control::Interrupt, cx);
        if self.entry.is_real_time {
            self.layers.push(Layer::Pause);
        }
        cx.toasts.replace(format_args!("Your turn! This one sets no records"));
    }
}
