//! Everything between the player and one game's rules: the stack of cards, new games, modes, saves, records
//! and replays. It is written once, so what it does is true of every game.

mod cards;
mod commands;
mod count_in;
mod ending;
mod layer;
mod other_windows;
mod questions;
mod remapping;
mod replays;
mod resume;
mod run_id;
mod screen;
mod settings_card;
mod sharing;
mod slots;

pub use cards::UNPLUGGED_NOTE;
use count_in::CountIn;
use ending::Ending;
use layer::{Layer, Question};
pub use remapping::{Pressed, Table};
pub use resume::ResumePoint;
use slots::ModeSlot;

use crate::audio::Music;
use crate::command::CardKind;
use crate::game::hook::{Answer, Arguments, Edit};
use crate::game::{AnyGame, Context, Control, Entry, Shot};
use crate::input::{Keymap, ScreenId};
use crate::render::Scene;
use crate::replay::{Recording, ReplayPlayer};
use crate::storage::{Best, Records, SaveFile, Saving};
use crate::ui::{Notice, Viewport};

pub struct Shell {
    pub entry: &'static Entry,
    pub keymap: Keymap,
    game: Box<dyn AnyGame>,
    modes: Vec<ModeSlot>,
    mode: usize,
    records: Records,
    /// What is in front of the board, bottom first. The cards of `ending` lie under all of these.
    layers: Vec<Layer>,
    ending: Ending,
    count_in: CountIn,
    /// What the game was last told by `sync`: the card over its board, and whether play is on.
    synced_card: Option<CardKind>,
    is_synced_playing: bool,
    /// The page is hidden, or was until now and nothing has been pressed since.
    pub is_away: bool,
    is_cinema: bool,
    /// Cinema hides the card that was open as it began, but not a later one.
    hidden_card: Option<CardKind>,
    /// Whether the game's card shows the buttons that it would fold away.
    is_unfolded: bool,
}

impl Shell {
    /// The player's own game, also while a replay is in front of it.
    pub fn rules(&self) -> &dyn Recording {
        self.game.rules()
    }

    pub fn saving(&self, cx: &Context) -> Saving {
        if self.modes[self.mode].autosave.is_blocked { Saving::Failed } else { cx.store.saving() }
    }

    pub fn replay(&self) -> Option<&ReplayPlayer> {
        self.layers
            .iter()
            .find_map(|layer| if let Layer::Replay(player) = layer { Some(&**player) } else { None })
    }

    fn replay_mut(&mut self) -> Option<&mut ReplayPlayer> {
        let mut layers = self.layers.iter_mut();
        layers.find_map(|layer| if let Layer::Replay(player) = layer { Some(&mut **player) } else { None })
    }

    /// The game that is on screen.
    pub fn shown_game(&self) -> &dyn AnyGame {
        self.replay().map_or(&*self.game, |player| &*player.game)
    }

    /// The record of the game that is on screen. A replay has only its own result.
    pub fn best(&self, cx: &Context) -> Best {
        match self.replay() {
            Some(player) => {
                Best { value: player.game.rules().record().and_then(|own| own.value), ..Best::default() }
            }
            None => self.records.best(self.rules(), cx.today(), &cx.store),
        }
    }

    pub fn top_card(&self) -> Option<CardKind> {
        self.layers.last().map_or(self.ending.card(), Layer::kind)
    }

    pub fn screen_id(&self) -> ScreenId {
        let depth = self.layers.len() + usize::from(self.is_unfolded);
        ScreenId { game_id: self.entry.id, mode: self.mode, card: self.top_card(), depth }
    }

    /// Whether nothing is in front of the board.
    pub fn is_playing(&self) -> bool {
        self.layers.is_empty() && self.ending.card().is_none()
    }

    /// Tells the game what has changed in front of it. Call it after any change to `layers` or the rules.
    fn sync(&mut self, cx: &mut Context) {
        self.ending.follow(&*self.game, self.entry.ending_delay_us);
        let layer = self.layers.iter().rfind(|layer| !layer.is_menu());
        let card = layer.map_or(self.ending.card(), Layer::kind);
        self.count_in.follow(self.is_playing(), || self.game.wants_count_in());
        if let Some(number) = self.count_in.take_change() {
            self.game.count_changed(number, cx);
            number.into_iter().for_each(|number| cx.say(format_args!("{number}.")));
            cx.invalidate();
        }
        let is_playing = self.is_playing() && !self.count_in.is_counting();
        let card_before = std::mem::replace(&mut self.synced_card, card);
        let was_playing = std::mem::replace(&mut self.is_synced_playing, is_playing);
        if was_playing && !is_playing {
            self.game.control(Control::Interrupt, cx);
        }
        self.modes[self.mode].previous.take_if(|_| self.game.rules().has_moves());
        if card_before != card {
            self.is_unfolded = false;
            self.game.card_changed(card, cx);
            cx.invalidate();
        }
        if !was_playing && is_playing {
            self.game.control(Control::Resume, cx);
            for held in
                cx.held_commands.clone().into_iter().filter(|held| self.entry.held_commands.contains(held))
            {
                self.press_in_game(held, cx);
            }
        }
    }

    /// Runs rules and springs side by side. Once `steps_left` runs out, only the rules go on.
    pub fn run(&mut self, mut remaining_us: u64, mut steps_left: u64, cx: &mut Context) {
        if let Some(player) = self.replay_mut() {
            cx.elapse_toasts(remaining_us);
            return player.run(remaining_us, steps_left, cx);
        }
        while remaining_us > 0 {
            let slice_us = remaining_us.min(self.game.until_step_us());
            remaining_us -= slice_us;
            cx.elapse_toasts(slice_us);
            if self.is_synced_playing {
                self.game.elapse(slice_us, cx);
                self.ending.elapse(slice_us);
                self.sync(cx);
            } else if self.count_in.is_counting() {
                self.count_in.elapse(slice_us);
                self.sync(cx);
            }
            self.game.run_springs(slice_us, &mut steps_left, cx);
            // Toasts and cards come and go on a step, so nothing is skipped while one is due.
            let is_due = !cx.toasts.is_empty()
                || self.count_in.is_counting()
                || (self.is_synced_playing && self.ending.is_counting_down());
            let limit_us = if is_due { 0 } else { remaining_us };
            remaining_us -= self.game.skip_idle(limit_us, self.is_synced_playing, &mut steps_left, cx);
        }
    }

    /// Stores the record and the game if they are due. `is_urgent` when this may be the last chance.
    pub fn save(&mut self, now_us: u64, is_urgent: bool, cx: &mut Context) {
        self.save_records(is_urgent, cx);
        let autosave = &mut self.modes[self.mode].autosave;
        if let Some(newer) = autosave.save(self.game.rules_mut(), now_us, is_urgent, &mut cx.store) {
            self.take_up(newer, cx);
        }
    }

    fn save_records(&mut self, is_urgent: bool, cx: &mut Context) {
        self.records.save(self.game.rules(), cx.today(), &mut cx.store);
        if self.records.has_just_ended(self.game.rules()) && self.entry.keeps_results {
            self.keep_result(cx);
        }
        self.game.keep_records(is_urgent, cx);
    }

    /// Gets to play from anywhere, with no question and no count. `is_new` throws away the game in progress.
    pub fn start(&mut self, is_new: bool, cx: &mut Context) {
        if is_new || self.rules().status().is_over {
            self.deal_new_game(cx);
        }
        self.ending.dismiss_win();
        self.play(cx);
        self.count_in.skip();
        self.sync(cx);
        self.is_away = false;
        cx.invalidate();
    }

    /// Lets go of everything that is held, and stops the game or the replay if nobody can be watching it.
    pub fn lose_focus(&mut self, is_hidden: bool, cx: &mut Context) {
        self.is_away |= is_hidden;
        if let Some(player) = self.replay_mut() {
            player.is_paused |= is_hidden;
        } else if (is_hidden || self.entry.is_real_time) && self.can_pause() {
            self.layers.push(Layer::Pause);
        } else if self.is_playing() {
            self.game.control(Control::Interrupt, cx);
        }
        self.sync(cx);
        cx.invalidate();
    }

    /// Once a game is over, its card is about to stop it anyway.
    fn can_pause(&self) -> bool {
        self.is_playing() && !self.rules().status().is_over
    }

    /// Undoes `lose_focus`, and closes the menus and questions that may lie over the pause card.
    pub fn resume(&mut self, cx: &mut Context) {
        self.replay_mut().into_iter().for_each(|player| player.is_paused = false);
        self.close_menus();
        if self.replay().is_none() {
            self.layers.retain(|layer| !matches!(layer, Layer::Pause | Layer::Confirm(_)));
        }
        self.is_away = false;
        self.count_in.skip();
        self.sync(cx);
        cx.invalidate();
    }

    /// Leaves a replay open.
    fn close_menus(&mut self) {
        self.layers.retain(|layer| !layer.is_menu() || matches!(layer, Layer::Replay(_)));
    }

    /// Gets ready to wait while another game is played.
    pub fn park(&mut self, cx: &mut Context) {
        self.layers.retain(|layer| !layer.is_menu());
        self.lose_focus(true, cx);
        cx.toasts.clear();
    }

    /// Pauses the game, and shows this in place of any other menu.
    fn show_menu(&mut self, menu: Layer, cx: &mut Context) {
        self.close_menus();
        self.lose_focus(true, cx);
        self.layers.push(menu);
        self.sync(cx);
    }

    pub fn show_notice(&mut self, notice: Notice, cx: &mut Context) {
        self.show_menu(Layer::Notice(notice), cx);
    }

    pub fn offer_import(&mut self, file: SaveFile, cx: &mut Context) {
        self.show_menu(Layer::Confirm(Question::Import(file)), cx);
    }

    /// Closes the question about a save file, and returns the file.
    pub fn take_import(&mut self) -> Option<SaveFile> {
        match self.layers.pop_if(|layer| matches!(layer, Layer::Confirm(Question::Import(_))))? {
            Layer::Confirm(Question::Import(file)) => Some(file),
            _ => None,
        }
    }

    /// The test hook's edits show at once, and so does a card that they lead to.
    pub fn hook_edit(&mut self, edit: Edit, arguments: Arguments<'_>, cx: &mut Context) -> Answer {
        self.game.hook_edit(edit, arguments, cx)?;
        self.ending.follow(&*self.game, 0);
        self.sync(cx);
        cx.invalidate();
        Ok(())
    }

    pub fn draw(&self, viewport: Viewport, scene: &mut Scene) {
        self.shown_game().draw(viewport, if self.is_cinema { Shot::Cinema } else { Shot::Play }, scene);
    }

    pub fn music(&self, cx: &Context) -> Option<Music> {
        let is_quiet = match self.replay() {
            Some(player) => player.is_paused,
            None => self.is_away || matches!(self.synced_card, Some(CardKind::Start | CardKind::Pause)),
        };
        self.shown_game().music(cx).filter(|_| !is_quiet && !cx.is_muted)
    }
}
