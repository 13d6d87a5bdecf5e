//! A seeded walk over keys, fingers, cards, reloads and resizes that checks the shell's five guarantees, which
//! `docs/shell.md` lists, after every step.

use glam::vec2;

use super::layout::assert_fits;
use super::tab::{Tab, button};
use super::*;
use crate::command::CardKind;
use crate::input::{Phase, ScreenId, Target};
use crate::random::Random;
use crate::ui::{Space, Widget};

const STEPS: u32 = 2500;
const OTHER_KEYS: [&str; 7] = ["Escape", "Enter", "p", "n", "r", "Shift", "Meta"];

struct Finger {
    at_px: Vec2,
    screen: ScreenId,
}

struct Walk {
    tab: Tab,
    random: Random,
    fingers: [Option<Finger>; 3],
    keys: Vec<&'static str>,
    /// How often each guarantee has been put to the test, so that none passes by never coming up.
    counts: [u32; 4],
}

/// All that a stray press could change.
fn state(tab: &mut Tab) -> (ScreenId, String, Vec<(String, String)>) {
    let shell = tab.shell().unwrap();
    // A game is also saved as time passes.
    let numbers =
        tab.storage.contents.borrow().clone().into_iter().filter(|(key, _)| !key.ends_with(".game"));
    (shell.screen_id(), shell.rules().hash(), numbers.collect())
}

impl Walk {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len() as u32) as usize].clone()
    }

    fn place(&mut self) -> Vec2 {
        let board = self.tab.cx.viewport.free;
        board.centre() + board.size() * vec2(self.random.spread(0.5), self.random.spread(0.5))
    }

    fn target(&mut self) -> Target {
        let screen = self.tab.screen();
        let mut targets = vec![Target::Board];
        let buttons: Vec<_> =
            screen.card.as_ref().map_or(screen.hud.buttons().collect(), |card| card.buttons().collect());
        // These two build a second game, which is slow.
        let is_slow = |command| matches!(command, Command::SwitchGame(_) | Command::WatchReplay);
        targets.extend(buttons.iter().filter(|each| !is_slow(each.command)).map(|each| button(each.id)));
        match screen
            .card
            .iter()
            .flat_map(|card| &card.widgets)
            .find(|widget| matches!(widget, Widget::List(_)))
        {
            Some(Widget::List(rows)) => targets.extend(
                rows.iter()
                    .take(3)
                    .filter_map(|row| match row {
                        Widget::Field(field) => Some([
                            Target::Slider(field.id.into(), [0.0, 900.0]),
                            Target::Choice(field.id.into(), 1),
                        ]),
                        _ => None,
                    })
                    .flatten(),
            ),
            _ if screen.card.is_none() => targets.extend(vec![Target::Board; targets.len()]),
            _ => {}
        }
        self.pick(&targets)
    }

    fn use_finger(&mut self) {
        let (id, at_px) = (self.random.below(3) as usize, self.place());
        let before = state(&mut self.tab);
        let Some(finger) = self.fingers[id].take() else {
            let target = self.target();
            self.fingers[id] = Some(Finger { at_px, screen: before.0 });
            return self.tab.finger(id as i32, Phase::Down, at_px, &target);
        };
        let phase = self.pick(&[Phase::Move, Phase::Up, Phase::Up, Phase::Cancel]);
        let at_px = if phase == Phase::Move { at_px } else { finger.at_px };
        self.tab.finger(id as i32, phase, at_px, &Target::Board);
        if finger.screen != before.0 {
            assert_eq!(state(&mut self.tab), before, "a press outlived its screen");
            self.counts[2] += 1;
        }
        self.fingers[id] = (phase == Phase::Move).then_some(Finger { at_px, ..finger });
    }

    fn double_tap(&mut self) {
        self.tab.now_us += SECOND_US;
        let (first, at_px, before) = (self.target(), self.place(), state(&mut self.tab));
        self.tab.tap(&first, at_px);
        let (second, between) = (self.target(), state(&mut self.tab));
        if between.0 != before.0 && second != first {
            self.tab.now_us += 200_000;
            self.tab.tap(&second, at_px + 20.0);
            assert_eq!(state(&mut self.tab), between, "a second tap went to {second:?}");
            self.counts[2] += 1;
        }
    }

    fn use_key(&mut self) {
        let keys = [self.tab.game_keys().repeat(3), OTHER_KEYS.into()].concat();
        let key = self.pick(&keys);
        self.tab.key(0, "", key, true);
        if self.random.below(4) == 0 { self.keys.push(key) } else { _ = self.tab.key(0, "", key, false) }
    }

    /// By the focus going, or by each key and finger coming up.
    fn let_go(&mut self) {
        if self.random.below(2) == 0 {
            self.tab.input(0, Input::Blur { hidden: false });
        } else {
            self.keys.iter().for_each(|key| _ = self.tab.key(0, "", key, false));
            (0..3).for_each(|id| self.tab.finger(id, Phase::Cancel, Vec2::ZERO, &Target::Board));
        }
        (self.keys, self.fingers) = Default::default();
        assert!(self.tab.held.is_empty() && self.tab.presses.any_down().is_none());
        // A move that was waiting is still played, and a count still ends in a start.
        let count = self.tab.get("count").as_u64().unwrap_or(0);
        self.tab.advance(200_000 + count * 600_000, 1);
        let (actions, piece) = (self.tab.actions(), self.tab.get("piece")["cells"][0][0].clone());
        self.tab.advance(400_000, 1);
        assert_eq!(self.tab.actions(), actions, "something is still held");
        let has_locked = |tab: &mut Tab| tab.get("piece")["cells"][0][1].as_i64() < Some(2);
        assert!(self.tab.get("piece")["cells"][0][0] == piece || has_locked(&mut self.tab));
        self.counts[1] += 1;
    }

    fn reload(&mut self) {
        self.tab.input(0, Input::Blur { hidden: false });
        (self.keys, self.fingers) = Default::default();
        let place = |tab: &mut Tab| ["card", "mode", "hash", "best"].map(|field| tab.get(field));
        let before = place(&mut self.tab);
        let is_stored =
            |kind| !matches!(kind, CardKind::Confirm | CardKind::Notice | CardKind::Text | CardKind::Picture);
        let is_waiting_for_card = before[0].is_null() && self.tab.get("gameOver") == true;
        let is_same_card = self.tab.shell().unwrap().top_card().is_none_or(is_stored) && !is_waiting_for_card;
        self.tab.reload();
        let from = usize::from(!is_same_card);
        assert_eq!(place(&mut self.tab)[from..], before[from..]);
        self.counts[3] += 1;
    }

    fn step(&mut self) {
        let game = |tab: &Tab| {
            let shell = tab.shell().unwrap();
            ((shell.rules().mode(), shell.day()), shell.rules().position())
        };
        let shell = self.tab.shell().unwrap();
        let is_precious =
            shell.rules().is_worth_keeping() && shell.rules().has_moves() && !shell.rules().status().is_over;
        let (was_asked, before) = (shell.top_card() == Some(CardKind::Confirm), game(&self.tab));
        match self.random.below(200) {
            0..60 => self.use_key(),
            60..130 => self.use_finger(),
            130..160 => self.double_tap(),
            160..186 => self.tab.advance(self.random.below(300_000).into(), 2),
            186..193 => self.let_go(),
            193..199 => {
                let size = vec2(self.random.between(320.0, 1400.0), self.random.between(270.0, 1400.0));
                let space = Space { is_touch: self.random.below(2) == 0, ..Space::window(size) };
                self.tab.resize(space);
            }
            _ => self.reload(),
        }
        self.tab.now_us += u64::from(self.random.below(200_000));
        self.tab.take_requests().for_each(|request| self.tab.finish_request(request, true));
        let after = game(&self.tab);
        if is_precious
            && after.0 == before.0
            && (after.1.seed != before.1.seed || after.1.actions < before.1.actions)
        {
            assert!(was_asked, "a game was thrown away with no question");
            self.counts[0] += 1;
        }
        assert_fits(&self.tab.screen(), &self.tab.cx.space);
    }
}

#[test]
fn a_random_walk_keeps_the_five_guarantees_in_every_game() {
    for (seed, game) in (1..).zip(GAMES) {
        let tab = Tab::new(&format!("game={}", game.id));
        let mut walk = Walk {
            tab,
            random: Random::new(seed),
            fingers: Default::default(),
            keys: Vec::new(),
            counts: [0; 4],
        };
        (0..STEPS).for_each(|_| walk.step());
        assert!(!walk.counts.contains(&0), "{}: {:?}", game.id, walk.counts);
    }
}
