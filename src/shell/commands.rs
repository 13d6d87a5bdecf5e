//! What each command, pointer and edit does, given the card on top.

use glam::Vec2;

use super::Shell;
use super::layer::{Layer, Question};
use super::screen::WAY_BACK_FROM_CINEMA;
use super::settings_card::SettingsCard;
use crate::command::{CardKind, Command};
use crate::game::{Context, Control, Request};
use crate::input::{Focus, Phase, Pointer};
use crate::storage::{MUTED_KEY, SaveFile};
use crate::ui::{Card, StatsPanel};

impl Shell {
    pub fn focus(&self) -> Focus {
        match self.top_card() {
            None if self.layers.is_empty() => Focus::Board,
            None => Focus::Replay,
            Some(CardKind::Start) if self.entry.starts_on_any_input => Focus::AnyKeyStarts,
            Some(CardKind::Win | CardKind::GameOver) => Focus::Result,
            Some(CardKind::Settings | CardKind::Edit | CardKind::Own(_)) => Focus::Sheet,
            Some(_) => Focus::Card,
        }
    }

    pub fn is_in_menu(&self) -> bool {
        self.layers.last().is_some_and(Layer::is_menu)
    }

    /// Returns whether it did anything.
    pub fn press(&mut self, command: Command, cx: &mut Context) -> bool {
        let was_used = self.carry_out(command, cx);
        if was_used {
            self.is_away = false;
            // The picture card goes on saying what became of its picture.
            cx.outcome.take_if(|_| self.top_card() != Some(CardKind::Picture));
            self.sync(cx);
            cx.invalidate();
        }
        was_used
    }

    pub(super) fn press_in_game(&mut self, command: Command, cx: &mut Context) {
        if let Command::Game(command) = command {
            self.game.control(Control::Press(command), cx);
        }
    }

    pub fn release(&mut self, command: Command, cx: &mut Context) {
        if let (Command::Game(command), true) = (command, self.is_playing()) {
            self.game.control(Control::Release(command), cx);
            self.sync(cx);
        }
    }

    pub fn point(&mut self, pointer: Pointer, cx: &mut Context) {
        if (self.focus(), pointer.phase) == (Focus::Sheet, Phase::Down) {
            self.stop_listening(cx);
        }
        match self.focus() {
            Focus::Board if !self.count_in.is_counting() => self.game.control(Control::Pointer(pointer), cx),
            _ if self.is_in_menu() => {}
            _ => self.game.control(Control::PointerUnderCard(pointer), cx),
        }
        self.sync(cx);
    }

    /// Returns whether the game has used it.
    pub fn zoom(&mut self, at_px: Vec2, factor: f32, cx: &Context) -> bool {
        self.focus() == Focus::Board && self.game.zoom(at_px, factor, cx)
    }

    fn carry_out(&mut self, command: Command, cx: &mut Context) -> bool {
        let card = self.card(cx);
        let is_in_menu = self.is_in_menu();
        let is_offered = card.as_ref().is_none_or(|card| card.offers(command));
        match (command, self.layers.last_mut()) {
            // These work whatever is on top.
            (Command::Mute, _) => {
                cx.is_muted ^= true;
                cx.store.set(MUTED_KEY, cx.is_muted.into());
            }
            (Command::Cinema, Some(Layer::Replay(_))) => self.toggle_cinema(cx),
            (Command::Cinema, _) if !is_in_menu => self.toggle_cinema(cx),
            (Command::ReadBoard, Some(Layer::Replay(_))) => cx.speech.reads_board = true,
            (Command::ReadBoard, _) if !is_in_menu => cx.speech.reads_board = true,
            (Command::MoveFocus(way), _) if card.is_some() => cx.request(Request::MoveFocus(way)),
            (Command::PressFocus, _) => {
                let otherwise = card.as_ref().and_then(Card::primary_button).map(|button| button.id);
                cx.request(Request::PressFocus { otherwise });
            }
            (Command::Accept, _) => {
                let primary = card.as_ref().and_then(Card::primary_button).map(|button| button.command);
                return self.carry_out(primary.unwrap_or(Command::Back), cx);
            }
            (Command::ExportSave, _) => {
                let text = SaveFile::export(&cx.store);
                cx.request(Request::SaveText { file_name: "squishbox-save.json".into(), text });
            }
            (Command::CopyDeviceStats, _) => {
                let stats = cx.device_stats.as_deref().unwrap_or_default();
                cx.request(Request::CopyText(StatsPanel::text(cx.branding.title(self.entry.listing), stats)));
            }
            (Command::Back, _) => return self.go_back(cx),

            (Command::Pause, Some(Layer::Replay(player))) => player.is_paused ^= true,
            (Command::Replay(command), Some(Layer::Replay(player))) => player.obey(command, cx),
            (Command::PlayFromHere, Some(Layer::Replay(_))) => self.offer_to_play_from_here(cx),
            (_, Some(Layer::Replay(_))) if card.is_none() => return false,

            // The key that opened a card closes it, and the key that asked a question answers it.
            (
                Command::Pause,
                Some(Layer::Pause | Layer::Confirm(Question::NewGame | Question::NewRules { .. })),
            ) => self.close_cards(),
            (Command::Open(kind), Some(Layer::Game(open))) if kind == *open => self.close_cards(),
            (Command::NewGame, Some(Layer::Confirm(Question::NewGame | Question::NewRules { .. }))) => {
                return self.carry_out(Command::ConfirmNewGame, cx);
            }
            // A card that the pause card leads to comes back to it.
            (Command::Open(kind @ CardKind::Own(_)), Some(Layer::Pause)) if is_offered => {
                self.layers.push(Layer::Game(kind))
            }
            // The corner buttons stay in reach round the pause card.
            (Command::Open(kind @ CardKind::Own(_)), Some(Layer::Pause)) => self.open(kind, cx),
            (Command::Game(_), Some(Layer::Start)) if !is_offered => self.play(cx),

            _ if !is_offered => return false,
            _ => return self.carry_out_offered(command, cx),
        }
        true
    }

    /// For a command in play, or one that a button of the top card has.
    fn carry_out_offered(&mut self, command: Command, cx: &mut Context) -> bool {
        match command {
            // A key that is still held when the count ends is pressed then.
            Command::Game(_) if self.count_in.is_counting() => {}
            Command::Game(_) => self.press_in_game(command, cx),
            Command::Play => self.play(cx),
            Command::Pause if self.can_pause() => self.layers.push(Layer::Pause),
            Command::Resume => {
                // Whoever keeps a won game has seen its card.
                self.layers.pop_if(|layer| matches!(layer, Layer::Confirm(_) | Layer::Game(_)));
                self.close_cards();
            }
            Command::NewGame if self.would_lose_game() => {
                self.ask(Question::NewGame);
            }
            Command::NewGame | Command::ConfirmNewGame => {
                self.deal_new_game(cx);
                self.close_cards();
                if command == Command::ConfirmNewGame && self.can_bring_back() {
                    cx.toasts.replace(format_args!("Your last game is in the menu"));
                }
            }
            Command::BringBack => self.bring_back(cx),
            Command::Unfold => self.is_unfolded = true,
            Command::Open(kind) => self.open(kind, cx),
            Command::SelectMode(mode) => self.select_mode(mode, cx),
            Command::Choose(id, value) => self.choose(id, value, cx),
            Command::SelectDay(day) => self.select_day(day, cx),
            Command::Done if self.point_out_problem(cx) => {}
            Command::Done => return self.go_back(cx),
            Command::ResetKeys | Command::ResetSettings => self.offer_reset(command, cx),
            Command::ConfirmReset => self.confirm_reset(cx),
            Command::CopyResult | Command::MakeClip | Command::SaveClip => {
                return self.share(command, cx).is_some();
            }
            Command::WatchReplay => return self.watch_text(self.whole_replay(cx).ok(), cx),
            Command::WatchBest => return self.watch_text(self.best_replay(cx), cx),
            Command::SaveReplay => return self.save_replay(cx),
            Command::ConfirmPlayFromHere => self.play_from_here(cx),
            Command::OpenFile => cx.request(Request::PickFile),
            _ => return false,
        }
        true
    }

    /// A finished game counts until its card has shown, unless it is one that players restart in a hurry.
    fn would_lose_game(&self) -> bool {
        let status = self.rules().status();
        let is_done_with = self.ending.card() == Some(CardKind::GameOver) || self.entry.is_real_time;
        status.has_progress && !(status.is_over && is_done_with)
    }

    /// Takes the place of every card but the start card and a win's, which the safe answer goes back to.
    pub(super) fn ask(&mut self, question: Question) {
        self.layers.retain(|layer| matches!(layer, Layer::Start));
        self.layers.push(Layer::Confirm(question));
    }

    /// Goes back to the board, or to the start card if play has not begun.
    pub(super) fn close_cards(&mut self) {
        if self.top_card() == Some(CardKind::Win) {
            self.ending.dismiss_win();
        }
        self.layers.retain(|layer| matches!(layer, Layer::Start));
    }

    fn go_back(&mut self, cx: &mut Context) -> bool {
        // Text that was refused holds the card open once, so that it is not dropped unseen.
        if self.settings_card().is_some_and(|card| !card.has_warned) && self.point_out_problem(cx) {
            return true;
        }
        match self.layers.pop_if(|layer| !matches!(layer, Layer::Start)) {
            Some(Layer::Settings(card)) => self.ask_about_new_rules(&card, cx),
            Some(_) => {}
            None if self.top_card() == Some(CardKind::Win) => self.close_cards(),
            None if self.is_playing() => {
                return self.carry_out(self.game.escape_command().unwrap_or(Command::Pause), cx);
            }
            None => return false,
        }
        true
    }

    pub(super) fn open(&mut self, kind: CardKind, cx: &mut Context) {
        let layer = match kind {
            CardKind::Start => Layer::Start,
            CardKind::Pause => Layer::Pause,
            CardKind::Games => Layer::Games,
            CardKind::Settings | CardKind::Edit => {
                Layer::Settings(Box::new(SettingsCard::new(kind, self.entry, self.next_game(cx), cx)))
            }
            _ => Layer::Game(kind),
        };
        if !layer.is_menu() {
            self.layers.retain(|layer| !matches!(layer, Layer::Pause));
        }
        self.layers.push(layer);
    }

    fn toggle_cinema(&mut self, cx: &mut Context) {
        (self.is_cinema, self.hidden_card) = (!self.is_cinema, self.top_card());
        cx.toasts.clear();
        if let Some(key) = self.keymap.key_labels(&[Command::Cinema]).first().filter(|_| self.is_cinema) {
            cx.toasts.replace(format_args!("Press {key} {WAY_BACK_FROM_CINEMA}"));
        }
    }

    /// Takes the platform's answer to a request that `command` led to. What could not be copied or saved is
    /// shown instead.
    pub fn finish_request(&mut self, command: Command, request: Request, done: bool, cx: &mut Context) {
        cx.outcome = Some((command, done));
        match request {
            Request::SaveText { text, .. } if !done => {
                self.show_menu(Layer::Text { text, is_file: true }, cx)
            }
            // The clip would take a while to make again.
            Request::CopyText(text) if !done && self.top_card() == Some(CardKind::Clip) => {
                self.layers.push(Layer::Text { text, is_file: false })
            }
            Request::CopyText(text) if !done => self.show_menu(Layer::Text { text, is_file: false }, cx),
            Request::SavePicture { .. } if self.top_card() != Some(CardKind::Picture) => {
                self.open(CardKind::Picture, cx)
            }
            _ => {}
        }
        self.sync(cx);
        cx.invalidate();
    }
}
