//! Which game is in play: a new one, another mode's, another day's, or the one that was just left.

use super::Shell;
use super::ending::Ending;
use super::layer::{Layer, Question};
use crate::game::{Context, Control, Entry};
use crate::replay::{Recording, SettingsChange};
use crate::storage::{Autosave, Store};

/// Today's puzzle and two others fill a row of buttons.
const MAX_OFFERED_DAYS: usize = 3;

/// One mode's place in the shell.
pub struct ModeSlot {
    pub autosave: Autosave,
    /// Its game, while another mode is being played.
    pub parked: Option<Box<dyn Recording>>,
    /// The game that a new one has replaced, until the new one's first move.
    pub previous: Option<Box<dyn Recording>>,
    /// A game that could not be stored before another window's took its place. It lasts for this run.
    pub displaced: Option<Box<dyn Recording>>,
}

impl ModeSlot {
    /// A new game, unless it would be a daily puzzle that has been begun and set aside.
    pub fn begun_or(&mut self, new: Box<dyn Recording>, store: &Store) -> Box<dyn Recording> {
        new.record().and_then(|record| self.autosave.take_day(record.day?, store)).unwrap_or(new)
    }
}

fn last_mode_key(entry: &Entry) -> String {
    format!("{}.mode", entry.id)
}

/// The mode that a link asks for, or else the one that was last played.
pub fn opening_mode(entry: &Entry, cx: &Context) -> usize {
    let (modes, launch) = (entry.listing.modes, cx.launch_of(entry.id));
    // A challenge that names no mode is for the first.
    let stored = cx.store.get(&last_mode_key(entry)).filter(|_| launch.beat.is_none());
    let stored = stored.filter(|&mode| mode < modes.len() as u64).unwrap_or(0) as usize;
    modes.iter().position(|&mode| launch.mode == Some(mode)).unwrap_or(stored)
}

impl Shell {
    /// What a new game would be now, for its settings to be compared.
    pub(super) fn next_game(&self, cx: &Context) -> Box<dyn Recording> {
        (self.entry.deal)(self.mode, self.rules().position().seed, cx)
    }

    /// Puts other rules of the same game in play, and returns the old ones.
    pub fn replace_rules(&mut self, rules: Box<dyn Recording>, cx: &mut Context) -> Box<dyn Recording> {
        if std::mem::take(&mut self.is_synced_playing) {
            self.game.control(Control::Interrupt, cx);
        }
        self.save_records(true, cx);
        let old = self.game.replace_rules(rules, cx);
        self.records.begin(self.game.rules(), &cx.store);
        self.ending = Ending::new(&*self.game);
        self.count_in.reset();
        cx.toasts.clear();
        old
    }

    pub(super) fn deal_new_game(&mut self, cx: &mut Context) {
        let mut new = (self.entry.deal)(self.mode, cx.new_seed(), cx);
        if new.record().and_then(|record| record.day) != self.day() {
            new = self.modes[self.mode].begun_or(new, &cx.store);
        }
        self.replace_game(new, cx);
    }

    /// The old game can be brought back until this one's first move.
    pub(super) fn replace_game(&mut self, new: Box<dyn Recording>, cx: &mut Context) {
        let old = self.replace_rules(new, cx);
        let slot = &mut self.modes[self.mode];
        // Starting over twice must not lose the game that came before both.
        if old.is_worth_keeping() && (old.has_moves() || slot.previous.is_none()) {
            slot.autosave.store_last(&*old, &mut cx.store);
            slot.previous = Some(old);
        }
    }

    pub(super) fn can_bring_back(&self) -> bool {
        self.modes[self.mode].previous.is_some() || self.modes[self.mode].displaced.is_some()
    }

    pub(super) fn bring_back(&mut self, cx: &mut Context) {
        let slot = &mut self.modes[self.mode];
        let Some(game) = slot.previous.take().or_else(|| slot.displaced.take()) else { return };
        let replaced = self.replace_rules(game, cx);
        // The other window's game can then be brought back in its turn.
        if replaced.has_moves() {
            self.modes[self.mode].displaced = Some(replaced);
        }
        // A game against the clock waits until the player has found their place.
        if !self.entry.is_real_time {
            self.close_cards();
        }
    }

    /// A game that nobody has touched takes up new settings, or a new day's puzzle, with no question.
    pub(super) fn redeal_if_untouched(&mut self, cx: &mut Context) {
        if self.rules().position().actions == 0 && !self.rules().status().has_progress {
            let next = self.next_game(cx);
            if self.rules().change_to(&*next) != SettingsChange::None {
                let next = self.modes[self.mode].begun_or(next, &cx.store);
                self.replace_rules(next, cx);
            }
        }
    }

    pub(super) fn select_mode(&mut self, mode: usize, cx: &mut Context) {
        if mode != self.mode {
            let rules = self.modes[mode].parked.take().unwrap_or_else(|| {
                let new = (self.entry.deal)(mode, cx.new_seed(), cx);
                self.modes[mode].begun_or(new, &cx.store)
            });
            self.modes[self.mode].parked = Some(self.replace_rules(rules, cx));
            self.mode = mode;
            // Another window may have played this mode since it was last looked at.
            self.modes[mode].autosave.mark_clean(self.game.rules(), 0);
            self.catch_up_with_storage(cx);
        }
    }

    /// Changes a setting from a card that offers it. A game in progress is asked about, and any other is dealt
    /// again.
    pub(super) fn choose(&mut self, id: &str, value: u32, cx: &mut Context) {
        let mut values = self.entry.stored_settings(&cx.store);
        let Some(change) = values.set(id, value) else { return };
        values.store(&mut cx.store);
        self.game.settings_changed(cx);
        if !self.rules().can_go_on() {
            self.deal_new_game(cx);
        }
        self.redeal_if_untouched(cx);
        let next = self.next_game(cx);
        // Another day's daily is set aside, and so needs no question.
        let is_other_day = self.day().is_some() && next.record().is_some_and(|record| record.day.is_some());
        if self.rules().change_to(&*next) == SettingsChange::NeedsNewGame && !is_other_day {
            self.layers = vec![Layer::Start];
            self.ask(Question::NewRules { changes: vec![change] });
        }
    }

    /// Takes up the mode that a link names, in a game whose mode is a setting.
    pub(super) fn choose_linked_mode(&mut self, cx: &mut Context) {
        let (Some((setting, modes)), launch) = (self.entry.mode_setting, cx.launch_of(self.entry.id)) else {
            return;
        };
        if let Some(index) = modes.iter().position(|&mode| launch.mode == Some(mode)) {
            cx.chosen_day = launch.day.filter(|&day| day != cx.today());
            self.choose(setting.id, index as u32, cx);
        }
    }

    /// For a daily puzzle: its date in days since 1970.
    pub fn day(&self) -> Option<u32> {
        self.rules().record()?.day
    }

    /// The days to choose between, oldest first: today, the one in play, a link's, and the latest unfinished ones.
    pub(super) fn offered_days(&self, cx: &Context) -> Vec<u32> {
        let Some(in_play) = self.day() else { return Vec::new() };
        let unfinished = self.modes[self.mode].autosave.days_set_aside(&cx.store).into_iter().rev();
        let mut days = Vec::new();
        for day in [cx.today(), in_play].into_iter().chain(cx.launch_of(self.entry.id).day).chain(unfinished)
        {
            if days.len() < MAX_OFFERED_DAYS && !days.contains(&day) {
                days.push(day);
            }
        }
        days.sort_unstable();
        days
    }

    /// Sets the daily puzzle in play aside, if it is unfinished, for this day's.
    pub(super) fn select_day(&mut self, day: u32, cx: &mut Context) {
        let Some(old_day) = self.day() else { return };
        cx.chosen_day = Some(day).filter(|&day| day != cx.today());
        if day != old_day {
            let new = self.next_game(cx);
            let rules = self.modes[self.mode].begun_or(new, &cx.store);
            let old = self.replace_rules(rules, cx);
            if old.is_worth_keeping() {
                self.modes[self.mode].autosave.set_day_aside(old_day, &*old, &mut cx.store);
            }
        }
    }

    /// Leaves every card but one that is yet to show. If the game cannot go on, starts a new one.
    pub(super) fn play(&mut self, cx: &mut Context) {
        if cx.store.number(&last_mode_key(self.entry)) != self.mode as u64 && self.modes.len() > 1 {
            cx.store.set(&last_mode_key(self.entry), self.mode as u64);
        }
        if !self.rules().can_go_on() {
            self.deal_new_game(cx);
        }
        self.redeal_if_untouched(cx);
        self.layers.clear();
    }
}
