//! Teaches by doing: a hand for each of the first three moves, and a hop from a pair that is overlooked.

use std::mem::replace;

use glam::{IVec2, Vec2};

use super::{Board, Career, Counter, MergeRules};
use crate::game::{CardBody, Context};
use crate::ui::{Hud, Role, Widget};

const HOP_AFTER_US: u64 = 7_000_000;
/// Then the board is left in peace, and can rest.
const MAX_HOPS: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Lesson {
    Produce,
    Merge([IVec2; 2]),
    /// With the id of the button that leads to it.
    Upgrade(&'static str),
}

impl Lesson {
    /// Each is over once the player has done it, in any game.
    fn due<B: Board>(career: &Career, rules: &B::Rules) -> Option<Self> {
        match [Counter::Merges, Counter::Purchases].map(|counter| career.count(counter)) {
            [0, _] => Some(rules.pair().map_or(Self::Produce, Self::Merge)),
            [_, 0] => B::upgrade_button(rules).map(Self::Upgrade),
            _ => None,
        }
    }

    fn words<B: Board>(self) -> &'static str {
        let [produce, merge, upgrade] = B::TEXT.lessons;
        match self {
            Self::Produce => produce,
            Self::Merge(_) => merge,
            Self::Upgrade(_) => upgrade,
        }
    }
}

#[derive(Default)]
pub struct Coach {
    /// False until a player has come to the board, and so in a replay.
    has_player: bool,
    lesson: Option<Lesson>,
    shown_drag_px: Option<[Vec2; 2]>,
    /// A pair on the board, and the time since anything last happened there.
    pair: Option<[IVec2; 2]>,
    waited_us: u64,
}

impl Coach {
    /// For rules that are coming into play.
    pub fn take_up<B: Board>(&mut self, career: &Career, rules: &B::Rules) {
        self.lesson = Lesson::due::<B>(career, rules);
    }

    /// A player is at the board.
    pub fn watch(&mut self, rules: &impl MergeRules) {
        self.has_player = true;
        self.after_events(rules);
    }

    pub fn after_events(&mut self, rules: &impl MergeRules) {
        (self.pair, self.waited_us) = (self.has_player.then(|| rules.pair()).flatten(), 0);
    }

    pub fn until_hop_us(&self) -> Option<u64> {
        let is_waiting = self.pair.is_some() && self.waited_us < MAX_HOPS * HOP_AFTER_US;
        is_waiting.then_some(HOP_AFTER_US - self.waited_us % HOP_AFTER_US)
    }

    /// Returns the pair if it is to hop now.
    pub fn elapse(&mut self, elapsed_us: u64) -> Option<[IVec2; 2]> {
        let until_hop_us = self.until_hop_us()?;
        self.waited_us += elapsed_us;
        self.pair.filter(|_| elapsed_us >= until_hop_us)
    }

    /// Moves on to the lesson that is due, and says it.
    pub fn follow<B: Board>(&mut self, board: &B, career: &Career, rules: &B::Rules, cx: &mut Context) {
        let before = replace(&mut self.lesson, Lesson::due::<B>(career, rules));
        // The board may be zoomed or panned under the hand.
        let drag_px = self.drag_px(board, rules, cx);
        cx.screen_is_stale |= replace(&mut self.shown_drag_px, drag_px) != drag_px || before != self.lesson;
        let [said, words] = [before, self.lesson].map(|lesson| lesson.map(Lesson::words::<B>));
        if let Some(words) = words.filter(|_| words != said) {
            cx.say(format_args!("{words}."));
        }
    }

    fn drag_px<B: Board>(&self, board: &B, rules: &B::Rules, cx: &Context) -> Option<[Vec2; 2]> {
        let Lesson::Merge(cells) = self.lesson? else { return None };
        Some(cells.map(|cell| board.cell_centre_px(cell, rules, cx).round()))
    }

    pub fn add_to_hud<B: Board>(&self, hud: &mut Hud, board: &B, rules: &B::Rules, cx: &Context) {
        let Some(lesson) = self.lesson.filter(|_| self.has_player) else { return };
        hud.progress.iter_mut().for_each(|progress| progress.label = lesson.words::<B>().into());
        hud.shown_drag_px = self.drag_px(board, rules, cx);
        let id = match lesson {
            Lesson::Produce => B::PRODUCE_BUTTON,
            Lesson::Upgrade(id) => id,
            Lesson::Merge(_) => return,
        };
        hud.tools.iter_mut().chain(&mut hud.actions).for_each(|button| button.has_hand = button.id == id);
    }

    /// Puts the hand on the first thing that the player can afford.
    pub fn add_to_shop(&self, shop: &mut CardBody) {
        let (Some(Lesson::Upgrade(_)), [.., Widget::List(rows)]) = (self.lesson, &mut shop.above[..]) else {
            return;
        };
        let mut buttons = rows
            .iter_mut()
            .filter_map(|row| if let Widget::Offer(offer) = row { offer.button.as_mut() } else { None });
        let affordable = buttons.find(|button| button.role == Role::Primary && button.price.is_some());
        affordable.into_iter().for_each(|button| button.has_hand = true);
    }
}
