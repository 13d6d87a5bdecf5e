//! When the cards of a win and a game over show. They follow from the game, so an undo takes them away.

use crate::command::CardKind;
use crate::game::AnyGame;

pub struct Ending {
    /// The game as it was last seen.
    deserves_win_card: bool,
    is_over: bool,
    /// The win card is waiting, or showing.
    is_win_due: bool,
    until_card_us: u64,
}

impl Ending {
    /// A game that is already won gets no card for it.
    pub fn new(game: &dyn AnyGame) -> Self {
        let (deserves_win_card, is_over) = (game.deserves_win_card(), game.rules().status().is_over);
        Self { deserves_win_card, is_over, is_win_due: false, until_card_us: 0 }
    }

    /// Notices a new win or game over, whose card then shows after `delay_us` of play.
    pub fn follow(&mut self, game: &dyn AnyGame, delay_us: u64) {
        let now = Self::new(game);
        let has_just_won = now.deserves_win_card && !self.deserves_win_card;
        let has_just_ended = has_just_won || (now.is_over && !self.is_over);
        *self = Self {
            is_win_due: has_just_won || (self.is_win_due && now.deserves_win_card),
            until_card_us: if has_just_ended { delay_us } else { self.until_card_us },
            ..now
        };
    }

    pub fn elapse(&mut self, elapsed_us: u64) {
        self.until_card_us = self.until_card_us.saturating_sub(elapsed_us);
    }

    pub fn is_counting_down(&self) -> bool {
        self.until_card_us > 0
    }

    /// A move that both wins and ends the game shows the win first.
    pub fn card(&self) -> Option<CardKind> {
        match self.until_card_us {
            1.. => None,
            0 if self.is_win_due => Some(CardKind::Win),
            0 => self.is_over.then_some(CardKind::GameOver),
        }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn is_win_due(&self) -> bool {
        self.is_win_due
    }

    /// For a game that has just been loaded.
    pub fn restore_win(&mut self, was_due: bool) {
        self.is_win_due = was_due && self.deserves_win_card;
    }

    pub fn dismiss_win(&mut self) {
        self.is_win_due = false;
    }
}
