//! Joins a game to its recorded rules and its 120 Hz clock, and hides their types from the shell.

use std::any::Any;

use glam::Vec2;
use serde_json::Value;

use super::hook::{self, Answer, Arguments, Edit, TestHook};
use super::{Actions, CardBody, Context, Control, Frame, Game, Shot};
use crate::audio::Music;
use crate::command::{CardKind, Command, GameCommand};
use crate::physics::{STEPS_PER_SECOND, Stepper};
use crate::render::Scene;
use crate::replay::{Recorded, Recording, TimedAction};
use crate::storage::Best;
use crate::ui::{Hud, Viewport};

/// More than one input can ask for, so that play never allocates.
const ACTION_CAPACITY: usize = 64;
/// Shorter waits are stepped, so that an ordinary frame never pays for asking whether the game is idle.
const MIN_SKIP_US: u64 = 500_000;

/// Any game's `SteppedGame`. Methods with no comment are those of `Game`.
pub trait AnyGame {
    fn rules(&self) -> &dyn Recording;
    /// For saving, which may make a checkpoint.
    fn rules_mut(&mut self) -> &mut dyn Recording;
    /// Puts other rules of the same game in play, and returns the old ones.
    fn replace_rules(&mut self, rules: Box<dyn Recording>, cx: &mut Context) -> Box<dyn Recording>;
    fn control(&mut self, control: Control<&'static dyn GameCommand>, cx: &mut Context);
    /// Carries out an action of a replay, with the motion and sound that it had in play.
    fn perform(&mut self, action: &TimedAction, cx: &mut Context);
    /// The longest time that `elapse` may be given now, so that rules and springs keep in step.
    fn until_step_us(&self) -> u64;
    /// Lets time pass in the rules and the controls.
    fn elapse(&mut self, elapsed_us: u64, cx: &mut Context);
    /// Runs the steps that fall due in this time, while there are any left.
    fn run_springs(&mut self, elapsed_us: u64, steps_left: &mut u64, cx: &mut Context);
    /// Jumps to the last step within `limit_us` if the game is idle, and returns the time skipped. Call it
    /// after every `run_springs`, with the time until anything outside the game is next due.
    fn skip_idle(&mut self, limit_us: u64, is_playing: bool, steps_left: &mut u64, cx: &mut Context) -> u64;
    /// How many steps have been run one by one.
    #[cfg(test)]
    fn steps_run(&self) -> u64;
    fn draw(&self, viewport: Viewport, shot: Shot, scene: &mut Scene);
    fn focus_px(&self, viewport: &Viewport) -> Vec2;
    fn hud(&self, best: Best, cx: &Context) -> Hud;
    fn card(&self, kind: CardKind, best: Best, cx: &Context) -> CardBody;
    fn deserves_win_card(&self) -> bool;
    fn keep_records(&mut self, is_urgent: bool, cx: &mut Context);
    fn result_text(&self, cx: &Context) -> Option<String>;
    fn loss_warning(&self) -> Option<&'static str>;
    fn zoom(&mut self, at_px: Vec2, factor: f32, cx: &Context) -> bool;
    fn escape_command(&self) -> Option<Command>;
    fn card_changed(&mut self, card: Option<CardKind>, cx: &mut Context);
    fn wants_count_in(&self) -> bool;
    fn count_changed(&mut self, number: Option<u8>, cx: &mut Context);
    fn settings_changed(&mut self, cx: &Context);
    fn music(&self, cx: &Context) -> Option<Music>;
    /// The game's part of the test hook's `getState`, and its other calls.
    fn hook_state(&self, best: Best, cx: &Context) -> Value;
    fn hook_cell_centre(&self, arguments: Arguments<'_>, cx: &Context) -> Result<Value, String>;
    fn hook_edit(&mut self, edit: Edit, arguments: Arguments<'_>, cx: &mut Context) -> Answer;
}

pub struct SteppedGame<G: Game> {
    game: G,
    rules: Recorded<G::Rules>,
    stepper: Stepper,
    actions: Actions<G>,
    /// Whether the game was idle before the last step, in the wait that is under way.
    was_idle: bool,
    #[cfg(test)]
    steps_run: u64,
}

fn typed<G: Game>(rules: Box<dyn Recording>) -> Recorded<G::Rules> {
    *(rules as Box<dyn Any>).downcast().expect("an entry deals the rules of its own game")
}

impl<G: Game> SteppedGame<G> {
    pub fn new(rules: Box<dyn Recording>, scene: &mut Scene, cx: &Context) -> Self {
        let (rules, actions) = (typed::<G>(rules), Vec::with_capacity(ACTION_CAPACITY));
        Self {
            game: G::new(&rules, scene, cx),
            rules,
            stepper: Stepper::default(),
            actions,
            was_idle: false,
            #[cfg(test)]
            steps_run: 0,
        }
    }

    fn apply_actions(&mut self, cx: &mut Context) {
        while !self.actions.is_empty() {
            self.rules.apply(self.actions.remove(0));
            self.deliver_events(cx);
            cx.screen_is_stale = true;
        }
    }

    fn deliver_events(&mut self, cx: &mut Context) {
        let mut had_events = false;
        while let Some(event) = self.rules.next_event() {
            had_events = true;
            cx.screen_is_stale |= G::changes_hud(&event);
            self.game.react(event, &self.rules, cx);
        }
        if had_events {
            self.game.after_events(&self.rules, cx);
            cx.picture_is_stale = true;
        }
    }
}

impl<G: TestHook> AnyGame for SteppedGame<G> {
    fn rules(&self) -> &dyn Recording {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut dyn Recording {
        &mut self.rules
    }

    fn replace_rules(&mut self, rules: Box<dyn Recording>, cx: &mut Context) -> Box<dyn Recording> {
        let old = std::mem::replace(&mut self.rules, typed::<G>(rules));
        self.game.restart(&self.rules, cx);
        Box::new(old)
    }

    fn control(&mut self, control: Control<&'static dyn GameCommand>, cx: &mut Context) {
        let typed = |command: &dyn Any| *command.downcast_ref().expect("a game binds only its own commands");
        let control = match control {
            Control::Press(command) => Control::Press(typed(command)),
            Control::Release(command) => Control::Release(typed(command)),
            Control::Pointer(pointer) => Control::Pointer(pointer),
            Control::PointerUnderCard(pointer) => Control::PointerUnderCard(pointer),
            Control::Interrupt => Control::Interrupt,
            Control::Resume => Control::Resume,
        };
        self.game.control(control, &self.rules, &mut self.actions, cx);
        self.apply_actions(cx);
    }

    fn perform(&mut self, action: &TimedAction, cx: &mut Context) {
        action.read().into_iter().for_each(|action| self.actions.push(action));
        self.apply_actions(cx);
    }

    fn until_step_us(&self) -> u64 {
        self.stepper.until_step_us()
    }

    fn elapse(&mut self, elapsed_us: u64, cx: &mut Context) {
        let before = self.rules.status();
        if !before.is_over {
            self.rules.elapse(elapsed_us);
            self.deliver_events(cx);
            cx.screen_is_stale |= self.rules.status() != before;
        }
        self.game.elapse(elapsed_us, &self.rules, &mut self.actions, cx);
        self.apply_actions(cx);
    }

    fn run_springs(&mut self, elapsed_us: u64, steps_left: &mut u64, cx: &mut Context) {
        for _ in 0..self.stepper.advance(elapsed_us).min(*steps_left) {
            *steps_left -= 1;
            cx.picture_is_stale |= !self.game.is_still();
            self.game.step(&self.rules, cx);
            #[cfg(test)]
            {
                self.steps_run += 1;
            }
        }
        cx.picture_is_stale |= elapsed_us > 0 && !self.game.is_still();
    }

    fn skip_idle(&mut self, limit_us: u64, is_playing: bool, steps_left: &mut u64, cx: &mut Context) -> u64 {
        // Steps that a slow frame would drop must not be made up for by skipping.
        let limit_us = limit_us.min(steps_left.saturating_mul(1_000_000 / u64::from(STEPS_PER_SECOND)));
        let timer_us = self.game.until_timer_us().filter(|_| is_playing);
        let limit_us = timer_us.map_or(limit_us, |timer_us| limit_us.min(timer_us.saturating_sub(1)));
        let is_idle = limit_us >= MIN_SKIP_US && self.game.is_idle(&self.rules, is_playing);
        // Idle on both sides of a step, since a step takes up changes that no event tells of.
        if !(std::mem::replace(&mut self.was_idle, is_idle) && is_idle) {
            return 0;
        }
        let skipped_us = self.stepper.until_last_step_us(limit_us);
        if is_playing {
            self.elapse(skipped_us, cx);
        }
        let steps = self.stepper.advance(skipped_us);
        *steps_left -= steps;
        self.game.skip_steps(steps, &self.rules);
        self.was_idle = false;
        cx.picture_is_stale |= !self.game.is_still();
        skipped_us
    }

    #[cfg(test)]
    fn steps_run(&self) -> u64 {
        self.steps_run
    }

    fn draw(&self, viewport: Viewport, shot: Shot, scene: &mut Scene) {
        scene.clear();
        self.game.draw(&self.rules, &Frame { viewport, blend: self.stepper.blend(), shot }, scene);
    }

    fn focus_px(&self, viewport: &Viewport) -> Vec2 {
        self.game.focus_px(&self.rules, viewport)
    }

    fn hud(&self, best: Best, cx: &Context) -> Hud {
        self.game.hud(&self.rules, best, cx)
    }

    fn card(&self, kind: CardKind, best: Best, cx: &Context) -> CardBody {
        self.game.card(kind, &self.rules, best, cx)
    }

    fn deserves_win_card(&self) -> bool {
        self.game.deserves_win_card(&self.rules)
    }

    fn keep_records(&mut self, is_urgent: bool, cx: &mut Context) {
        self.game.keep_records(&self.rules, is_urgent, cx);
    }

    fn result_text(&self, cx: &Context) -> Option<String> {
        self.game.result_text(&self.rules, cx)
    }

    fn loss_warning(&self) -> Option<&'static str> {
        self.game.loss_warning(&self.rules)
    }

    fn zoom(&mut self, at_px: Vec2, factor: f32, cx: &Context) -> bool {
        self.game.zoom(at_px, factor, cx)
    }

    fn escape_command(&self) -> Option<Command> {
        self.game.escape_command(&self.rules)
    }

    fn card_changed(&mut self, card: Option<CardKind>, cx: &mut Context) {
        self.game.card_changed(card, &self.rules, cx);
    }

    fn wants_count_in(&self) -> bool {
        !self.rules.status().is_over && self.game.wants_count_in(&self.rules)
    }

    fn count_changed(&mut self, number: Option<u8>, cx: &mut Context) {
        self.game.count_changed(number, cx);
    }

    fn settings_changed(&mut self, cx: &Context) {
        self.game.settings_changed(cx);
    }

    fn music(&self, cx: &Context) -> Option<Music> {
        self.game.music(&self.rules, cx)
    }

    fn hook_state(&self, best: Best, cx: &Context) -> Value {
        let mut state = hook::state(&*self.rules, self.game.springs());
        self.game.add_to_state(&mut state, &self.rules, best, cx);
        state
    }

    fn hook_cell_centre(&self, arguments: Arguments<'_>, cx: &Context) -> Result<Value, String> {
        let cell = arguments.cell(G::grid_size(&self.rules))?;
        Ok(hook::point(self.game.cell_centre_px(cell, &self.rules, cx)))
    }

    fn hook_edit(&mut self, edit: Edit, arguments: Arguments<'_>, cx: &mut Context) -> Answer {
        self.game.edit(edit, arguments, &mut self.rules, cx)?;
        self.deliver_events(cx);
        Ok(())
    }
}
