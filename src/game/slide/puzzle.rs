//! The game that Clay Merge and Classic 2048 both are: a board, its motion and its one-move queue.

use glam::Vec2;

use super::controls::{SlideCommand, SwipeDetector};
use super::demo::Script;
use super::motion::{Motion, MotionStyle};
use super::rules::{Action, Event, Move, Rules, Settings, Variant, WINNING_POWER};
use super::{scene, speech};
use crate::audio::Cue;
use crate::command::{CardKind, GameCommand};
use crate::game::{Actions, CardBody, Context, Control, Entry, Frame, Game, Listing};
use crate::input::Pointer;
use crate::render::Scene;
use crate::rules::Ruleset;
use crate::storage::Best;
use crate::ui::{Hud, Stat, Viewport};

/// What one sliding game adds to the board that they share. Methods are as in `Game`.
pub trait Puzzle: 'static {
    /// Its commands beside sliding and undoing.
    type Command: GameCommand + Copy + PartialEq;
    /// One for each mode.
    const VARIANTS: &'static [Variant];
    const MOTION_STYLE: &'static MotionStyle;
    const DEMO: &'static Script;
    const LISTING: &'static Listing;

    /// `own_title` is a site's name for the game, if it has one.
    fn new(scene: &mut Scene, own_title: Option<&'static str>) -> Self;
    fn draw(&self, motion: &Motion, rules: &Rules, frame: &Frame, scene: &mut Scene);
    /// `board` has the score, the best score and the description.
    fn hud(&self, board: Hud, rules: &Rules, cx: &Context) -> Hud;
    fn card(&self, kind: CardKind, rules: &Rules, best: Best, cx: &Context) -> CardBody;
    fn result_text(rules: &Rules, cx: &Context) -> String;

    fn press(&mut self, _: Self::Command, _: &Rules, _: &mut Context) {}
    fn point_under_card(&mut self, _: Pointer, _: &Context) {}
    /// The sounds of a move whose slide takes this long.
    fn move_cues(_: &Move, _slide_seconds: f32, _ends_game: bool, _play: &mut dyn FnMut(Cue)) {}
    fn react(_: &Event, _: &mut Context) {}
    fn card_changed(&mut self, _: Option<CardKind>, _: &mut Motion, _: &Rules, _: &mut Context) {}
    fn step(&mut self, _: &Context) {}
    fn skip_steps(&mut self, _steps: u64) {}

    /// Of what `step` moves.
    fn is_idle(&self) -> bool {
        true
    }

    fn is_still(&self, motion: &Motion) -> bool {
        motion.is_still()
    }
}

pub struct SlideGame<P> {
    puzzle: P,
    pub(super) motion: Motion,
    swipes: SwipeDetector,
    /// The move that waits for the slide to end.
    queued: Option<Action>,
    sliding_us: u64,
    /// The move that won has not been undone.
    is_win_standing: bool,
    /// How long ago the game was won. A win that is undone before its card shows is celebrated when it comes again.
    since_win_us: Option<u64>,
}

impl<P: Puzzle> SlideGame<P> {
    /// Ends whatever the last move left under way, once the board has been replaced or taken back.
    pub(super) fn forget_move(&mut self, cx: &mut Context) {
        (self.queued, self.swipes, self.sliding_us, self.is_win_standing) = Default::default();
        self.since_win_us.take_if(|since_us| *since_us < Entry::ENDING_DELAY_US);
        cx.speech.reads_board = true;
    }

    /// During a slide one move waits. A further one has it played at once and takes its place, so none is lost.
    fn request_move(&mut self, action: Action, actions: &mut Actions<Self>) {
        actions.extend(if self.sliding_us == 0 { Some(action) } else { self.queued.replace(action) });
    }
}

impl<P: Puzzle> Game for SlideGame<P> {
    type Rules = Rules;
    type Command = SlideCommand<P::Command>;

    fn settings(mode: usize, cx: &Context) -> Settings {
        Settings::new(P::VARIANTS[mode], cx.puzzle_day())
    }

    fn deal(settings: &Settings, seed: u64) -> Result<Rules, String> {
        settings.deal(P::VARIANTS, seed)
    }

    fn new(rules: &Rules, scene: &mut Scene, cx: &Context) -> Self {
        Self {
            puzzle: P::new(scene, cx.branding.own_title(P::LISTING)),
            motion: Motion::new(P::MOTION_STYLE, &rules.position.board),
            swipes: SwipeDetector::default(),
            queued: None,
            sliding_us: 0,
            is_win_standing: rules.status().has_won && rules.position.board.highest_power() >= WINNING_POWER,
            since_win_us: rules.status().has_won.then_some(u64::MAX),
        }
    }

    fn restart(&mut self, rules: &Rules, cx: &mut Context) {
        let board = &rules.position.board;
        match board.size == self.motion.size {
            true => self.motion.regrow(board),
            false => self.motion = Motion::new(P::MOTION_STYLE, board),
        }
        self.since_win_us = rules.status().has_won.then_some(u64::MAX);
        self.forget_move(cx);
    }

    fn control(
        &mut self,
        control: Control<Self::Command>,
        rules: &Rules,
        actions: &mut Actions<Self>,
        cx: &mut Context,
    ) {
        match control {
            Control::Press(SlideCommand::Slide(direction)) => {
                self.request_move(Action::Slide(direction), actions)
            }
            Control::Press(SlideCommand::Undo) => {
                self.queued = None;
                actions.push(Action::Undo);
            }
            Control::Press(SlideCommand::Own(command)) => self.puzzle.press(command, rules, cx),
            Control::Pointer(pointer) => {
                let swipe = self.swipes.read(pointer).map(Action::Slide);
                swipe.into_iter().for_each(|action| self.request_move(action, actions));
            }
            Control::PointerUnderCard(pointer) => self.puzzle.point_under_card(pointer, cx),
            Control::Interrupt => (self.queued, self.swipes, self.sliding_us) = Default::default(),
            Control::Release(_) | Control::Resume => {}
        }
    }

    fn elapse(&mut self, elapsed_us: u64, _: &Rules, actions: &mut Actions<Self>, _: &mut Context) {
        self.since_win_us = self.since_win_us.map(|since_us| since_us.saturating_add(elapsed_us));
        self.sliding_us = self.sliding_us.saturating_sub(elapsed_us);
        actions.extend(self.queued.take_if(|_| self.sliding_us == 0));
    }

    fn react(&mut self, mut event: Event, rules: &Rules, cx: &mut Context) {
        self.motion.adapt(cx.reduced_motion, cx.wobble, cx.particle_share);
        match &mut event {
            Event::Moved(made) => {
                made.wins |= self.since_win_us.is_none() && made.slide.makes_winning_tile();
                if made.wins {
                    (self.is_win_standing, self.since_win_us) = (true, Some(0));
                }
                self.motion.slide(made);
                P::move_cues(made, self.motion.slide_seconds(), rules.is_over(), &mut |cue| cx.play(cue));
                self.sliding_us = (self.motion.slide_seconds() * 1e6).round() as u64;
            }
            Event::Blocked(direction) => self.motion.nudge(*direction),
            Event::Undid(slide) => {
                self.motion.slide_back(slide);
                self.forget_move(cx);
            }
            Event::CannotUndo => {}
        }
        speech::tell(&event, rules, cx);
        P::react(&event, cx);
    }

    fn deserves_win_card(&self, _: &Rules) -> bool {
        self.is_win_standing
    }

    fn card_changed(&mut self, card: Option<CardKind>, rules: &Rules, cx: &mut Context) {
        self.puzzle.card_changed(card, &mut self.motion, rules, cx);
    }

    fn step(&mut self, _: &Rules, cx: &Context) {
        self.motion.adapt(cx.reduced_motion, cx.wobble, cx.particle_share);
        self.motion.step();
        self.puzzle.step(cx);
    }

    fn is_still(&self) -> bool {
        self.puzzle.is_still(&self.motion)
    }

    fn is_idle(&self, _: &Rules, _: bool) -> bool {
        self.queued.is_none() && self.motion.is_idle() && self.puzzle.is_idle()
    }

    fn skip_steps(&mut self, steps: u64, _: &Rules) {
        self.motion.skip_steps(steps);
        self.puzzle.skip_steps(steps);
    }

    fn draw(&self, rules: &Rules, frame: &Frame, scene: &mut Scene) {
        self.puzzle.draw(&self.motion, rules, frame, scene);
    }

    fn focus_px(&self, rules: &Rules, viewport: &Viewport) -> Vec2 {
        scene::focus_px(&rules.position.board, viewport)
    }

    fn result_text(&self, rules: &Rules, cx: &Context) -> Option<String> {
        Some(P::result_text(rules, cx))
    }

    fn hud(&self, rules: &Rules, best: Best, cx: &Context) -> Hud {
        let score = Stat::number("score", "Score", rules.position.score);
        let stats = vec![score, Stat::number("best", "Best", best.value.unwrap_or(0))];
        self.puzzle.hud(Hud { stats, description: speech::describe(rules), ..Hud::default() }, rules, cx)
    }

    fn card(&self, kind: CardKind, rules: &Rules, best: Best, cx: &Context) -> CardBody {
        self.puzzle.card(kind, rules, best, cx)
    }
}
