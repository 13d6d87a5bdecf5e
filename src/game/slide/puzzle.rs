//! One board in play: its rules, its one-move queue, its best score and the cards that end it.

use super::controls::{Controls, key_direction};
use super::motion::{Motion, MotionStyle};
use super::replay::{Action, Change, deal};
use super::rules::{Direction, Move, Rules, Variant};
use super::speech;
use crate::game::Host;
use crate::input::Input;
use crate::replay::Recorded;
use crate::ui::Stat;

/// Time to see the last move land before a card covers it.
const CARD_DELAY_US: u64 = 750_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Over,
}

pub struct Puzzle {
    pub rules: Recorded<Rules>,
    pub motion: Motion,
    /// The best score of this run, which counts even an edited game's.
    best: u64,
    /// Where the best score is stored.
    best_key: String,
    controls: Controls,
    queued: Option<Direction>,
    sliding_us: u64,
    win_to_show: bool,
    /// The win card has been seen. A win that is undone before then is celebrated when it comes again.
    celebrated: bool,
    until_card_us: u64,
}

impl Puzzle {
    pub fn new(game_id: &str, variant: Variant, style: &'static MotionStyle, host: &mut Host) -> Self {
        let rules = deal(variant, host.new_seed(), host.today());
        Self::with_rules(game_id, rules, style)
    }

    pub fn with_rules(game_id: &str, rules: Recorded<Rules>, style: &'static MotionStyle) -> Self {
        let best_key = format!("{game_id}.best.{}", rules.variant.mode);
        Self {
            motion: Motion::new(style, &rules.position().board),
            best: 0,
            celebrated: rules.has_won(),
            rules,
            best_key,
            controls: Controls::default(),
            queued: None,
            sliding_us: 0,
            win_to_show: false,
            until_card_us: 0,
        }
    }

    pub fn is_steering_key(input: Input<'_>) -> bool {
        matches!(input, Input::Key { name, .. } if key_direction(name).is_some())
    }

    /// Whether starting again would lose anything, even a card that is yet to show.
    pub fn is_in_progress(&self) -> bool {
        self.rules.position().moves > 0 && (!self.rules.is_over() || self.until_card_us > 0)
    }

    /// Whether its scores may be stored.
    pub fn counts(&self) -> bool {
        !self.rules.is_edited()
    }

    /// The card that is due. A move that both wins and ends the game shows the win first.
    pub fn ending(&self) -> Option<Ending> {
        match self.until_card_us {
            1.. => None,
            0 if self.win_to_show => Some(Ending::Won),
            0 => self.rules.is_over().then_some(Ending::Over),
        }
    }

    pub fn keep_going(&mut self) {
        self.win_to_show = false;
    }

    /// Starts a new game if this one is over.
    pub fn play_on(&mut self, host: &mut Host) {
        if self.rules.is_over() {
            self.restart(host);
        }
        (host.screen_is_stale, host.picture_is_stale) = (true, true);
    }

    pub fn best(&self, host: &Host) -> u64 {
        self.best.max(host.store.number(&self.best_key))
    }

    pub fn description(&self) -> String {
        speech::describe(&self.rules)
    }

    pub fn stats(&self, host: &Host) -> Vec<Stat> {
        vec![
            Stat::number("score", "Score", self.rules.position().score),
            Stat::number("best", "Best", self.best(host)),
        ]
    }

    pub fn step(&mut self, host: &Host) {
        self.motion.adapt(host.reduced_motion, host.wobble, host.particle_share);
        self.motion.step();
    }

    /// Forgets the queued move and any swipe under way.
    pub fn interrupt(&mut self) {
        (self.queued, self.controls) = (None, Controls::default());
    }

    /// Ends whatever the last move left under way.
    pub(super) fn settle(&mut self, host: &mut Host) {
        self.interrupt();
        (self.sliding_us, self.until_card_us, self.win_to_show) = (0, 0, false);
        host.speech.reads_board = true;
        (host.screen_is_stale, host.picture_is_stale) = (true, true);
    }

    pub fn restart(&mut self, host: &mut Host) {
        self.rules = deal(self.rules.variant, host.new_seed(), host.today());
        self.celebrated = false;
        self.motion.regrow(&self.rules.position().board);
        self.settle(host);
    }

    /// Returns whether there was a move to take back, and a pin to do it with.
    pub fn undo(&mut self, host: &mut Host) -> bool {
        self.interrupt();
        let Some(Change::Undid(slide)) = self.rules.apply(Action::Undo) else {
            let why = if self.rules.undos_left() == 0 { "No undos left." } else { "Nothing to undo." };
            host.say(format_args!("{why}"));
            return false;
        };
        self.motion.slide_back(&slide);
        host.say(format_args!("Undone, {} left.", self.rules.undos_left()));
        self.settle(host);
        true
    }

    /// Makes the move that the input asks for. During a slide, the first to be asked for waits.
    pub fn steer(&mut self, input: Input<'_>, host: &mut Host) -> Option<Move> {
        let direction = self.controls.read(input)?;
        if self.sliding_us > 0 {
            self.queued.get_or_insert(direction);
            return None;
        }
        self.slide(direction, host)
    }

    pub fn slide(&mut self, direction: Direction, host: &mut Host) -> Option<Move> {
        self.motion.adapt(host.reduced_motion, host.wobble, host.particle_share);
        let Some(Change::Moved(mut made)) = self.rules.apply(Action::Slide(direction)) else {
            self.motion.nudge(direction);
            speech::tell(direction, None, host);
            return None;
        };
        made.wins |= !self.celebrated && !self.win_to_show && made.slide.makes_winning_tile();
        self.motion.slide(&made);
        speech::tell(direction, Some(&made), host);
        self.sliding_us = (self.motion.slide_seconds() * 1e6).round() as u64;
        self.win_to_show |= made.wins;
        if made.wins || self.rules.is_over() {
            self.until_card_us = CARD_DELAY_US;
        }
        let score = self.rules.position().score;
        self.best = self.best.max(score);
        if self.counts() && !made.slide.made.is_empty() {
            host.store.raise(&self.best_key, score);
        }
        (host.screen_is_stale, host.picture_is_stale) = (true, true);
        Some(made)
    }

    /// Lets time pass, and returns the queued move if that made it. A replay leaves out time under a card.
    pub fn elapse(&mut self, elapsed_us: u64, is_running: bool, host: &mut Host) -> Option<Move> {
        self.rules.elapse(if is_running { elapsed_us } else { 0 });
        if (1..=elapsed_us).contains(&self.until_card_us) {
            self.interrupt();
            self.celebrated |= self.win_to_show;
            host.screen_is_stale = true;
        }
        self.until_card_us = self.until_card_us.saturating_sub(elapsed_us);
        self.sliding_us = self.sliding_us.saturating_sub(elapsed_us);
        let direction = self.queued.take_if(|_| self.sliding_us == 0)?;
        self.slide(direction, host)
    }
}
