//! Makes a `Game` of a `Board`.

use std::marker::PhantomData;

use glam::{IVec2, Vec2};
use serde_json::{Value, json};

use super::board::Event;
use super::controls::AutoRepeat;
use super::{Confetti, DemoScript, EditedRules, Liveliness, MergeCommand, MergeDemo, MergeRules, Wallet};
use crate::audio::Tune;
use crate::command::{CardKind, Command};
use crate::game::hook::{Answer, Arguments, Edit, NO_SUCH_CALL, Springs, TestHook};
use crate::game::{Actions, CardBody, Context, Control, Entry, Frame, Game, Listing};
use crate::input::Binding;
use crate::render::Scene;
use crate::replay::Recorded;
use crate::rules::Ruleset;
use crate::storage::Best;
use crate::ui::{Button, Hud, Icon, Place, Stat, Viewport, Widget};

/// Time to see the winning merge before the prize takes the board's place.
const WIN_CARD_DELAY_US: u64 = 1_900_000;

pub struct MergeGame<B> {
    board: B,
    produce: AutoRepeat,
    confetti: Confetti,
    card: Option<CardKind>,
}

impl<B: DemoScript> MergeGame<B> {
    pub const fn entry(
        listing: &'static Listing,
        thumbnail: &'static [u8],
        bindings: &'static [Binding],
    ) -> Entry {
        Entry {
            editable_rules: B::Rules::EDITABLE,
            ending_delay_us: WIN_CARD_DELAY_US,
            ..Entry::new::<Self, MergeDemo<B>>(listing, thumbnail, bindings)
        }
    }

    fn shows_prize(&self) -> bool {
        matches!(self.card, Some(CardKind::Start | CardKind::Win))
    }

    fn adapt_motion(&mut self, cx: &Context) {
        let (reduced_motion, stillness, particle_share) =
            (cx.reduced_motion, 1.0 - cx.wobble, cx.particle_share);
        self.board.set_liveliness(Liveliness {
            reduced_motion,
            is_settling: false,
            stillness,
            particle_share,
        });
    }
}

impl<B: DemoScript> Game for MergeGame<B> {
    type Rules = B::Rules;
    type Command = MergeCommand<B::Command>;
    const USES_SEED: bool = B::Rules::USES_SEED;

    fn settings(_: usize, cx: &Context) -> EditedRules<B::Rules> {
        let [rules, _] = B::ENTRY.stored_edits(&cx.store);
        EditedRules(rules, PhantomData)
    }

    fn deal(settings: &EditedRules<B::Rules>, seed: u64) -> Result<B::Rules, String> {
        Ok(B::Rules::deal(&settings.0, seed))
    }

    fn new(rules: &B::Rules, scene: &mut Scene, cx: &Context) -> Self {
        let mut board = B::new(rules, scene);
        board.settings_changed(cx);
        Self { board, produce: AutoRepeat::default(), confetti: Confetti::default(), card: None }
    }

    fn restart(&mut self, rules: &B::Rules, _: &mut Context) {
        self.board.show(rules);
    }

    fn control(
        &mut self,
        control: Control<Self::Command>,
        rules: &B::Rules,
        actions: &mut Actions<Self>,
        cx: &mut Context,
    ) {
        match control {
            Control::PointerUnderCard(_) => return,
            Control::Press(MergeCommand::Produce) => {
                self.produce.press();
                actions.push(B::Rules::PRODUCE);
            }
            Control::Release(MergeCommand::Produce) | Control::Interrupt => self.produce.release(),
            _ => {}
        }
        actions.extend(self.board.control(control, rules, cx));
    }

    fn escape_command(&self, rules: &B::Rules) -> Option<Command> {
        let [_, picked] = self.board.cursor_and_picked(rules);
        picked.map(|_| Self::Command::PUT_BACK.command)
    }

    fn elapse(&mut self, elapsed_us: u64, _: &B::Rules, actions: &mut Actions<Self>, _: &mut Context) {
        actions.extend(self.produce.elapse(elapsed_us).then_some(B::Rules::PRODUCE));
    }

    fn react(&mut self, event: Event<B>, rules: &B::Rules, cx: &mut Context) {
        if event == B::Rules::BOARD_FULL {
            self.produce.release();
        }
        self.adapt_motion(cx);
        self.board.react(event, rules, cx);
        self.board.animate(event, &mut |cue| cx.play(cue));
    }

    fn after_events(&mut self, rules: &B::Rules, cx: &mut Context) {
        self.board.after_events(rules, cx);
    }

    fn card_changed(&mut self, card: Option<CardKind>, _: &B::Rules, _: &mut Context) {
        self.card = card;
        if card == Some(CardKind::Win) {
            self.board.celebrate(&mut self.confetti);
        }
    }

    fn settings_changed(&mut self, cx: &Context) {
        self.board.settings_changed(cx);
    }

    fn step(&mut self, rules: &B::Rules, cx: &Context) {
        self.adapt_motion(cx);
        self.board.follow(rules, self.card.is_none(), cx);
        self.board.step();
        self.confetti.step();
    }

    fn is_still(&self) -> bool {
        self.board.is_still() && self.confetti.is_empty()
    }

    fn is_idle(&self, rules: &B::Rules, is_playing: bool) -> bool {
        !self.produce.is_held() && self.confetti.is_empty() && self.board.is_idle(rules, is_playing)
    }

    fn skip_steps(&mut self, steps: u64, rules: &B::Rules) {
        self.board.skip_steps(steps, rules, self.card.is_none());
    }

    fn draw(&self, rules: &B::Rules, frame: &Frame, scene: &mut Scene) {
        match self.shows_prize() {
            true => self.board.draw_prize(&self.confetti, frame, scene),
            false => self.board.draw_board(rules, frame, scene),
        }
    }

    fn focus_px(&self, _: &B::Rules, viewport: &Viewport) -> Vec2 {
        self.board.focus_px(viewport)
    }

    fn hud(&self, rules: &B::Rules, _: Best, cx: &Context) -> Hud {
        let bare = Hud { theme: self.board.theme(), ..Hud::default() };
        if self.shows_prize() {
            return bare;
        }
        let stats = vec![Stat::number("money", B::TEXT.money, rules.status().score)];
        let tools = vec![Button::with_icon("menu", "Menu", Icon::Menu, Command::Pause)];
        self.board.hud(Hud { stats, tools, ..bare }, rules, cx)
    }

    fn card(&self, kind: CardKind, rules: &B::Rules, _: Best, _: &Context) -> CardBody {
        let (title, text, hints) = (B::ENTRY.listing.title, B::TEXT, Some(B::TEXT.hints));
        match kind {
            CardKind::Start => CardBody::new(title, Place::Aside, [Widget::Text(text.pitch)]),
            CardKind::Pause => CardBody { hints, ..CardBody::new("Paused", Place::Centre, []) },
            CardKind::Win => {
                let merges = Stat::number("merges", "Merges", rules.merges().into());
                let money = Stat::number("money", text.money, rules.status().score);
                let widgets = [Widget::Text(text.win_text), Widget::Badges(vec![merges, money])];
                CardBody::new(text.win_heading, Place::Aside, widgets).primary(text.keep_going)
            }
            _ => B::own_card(rules),
        }
    }

    fn music(&self, cx: &Context) -> Option<&'static Tune> {
        B::music(cx)
    }
}

impl<B: DemoScript> TestHook for MergeGame<B> {
    fn springs(&self) -> Springs {
        self.board.springs()
    }

    fn grid_size(rules: &B::Rules) -> IVec2 {
        B::grid_size(rules)
    }

    fn cell_centre_px(&self, cell: IVec2, rules: &B::Rules, cx: &Context) -> Vec2 {
        self.board.cell_centre_px(cell, rules, cx)
    }

    fn add_to_state(&self, state: &mut Value, rules: &B::Rules, _: Best, cx: &Context) {
        let cells = self.board.cursor_and_picked(rules);
        [state["cursor"], state["picked"]] = cells.map(|cell| json!(cell.map(|cell| cell.to_array())));
        B::add_to_state(state, rules, cx);
    }

    fn edit(
        &mut self,
        edit: Edit,
        arguments: Arguments<'_>,
        rules: &mut Recorded<B::Rules>,
        cx: &mut Context,
    ) -> Answer {
        match edit {
            Edit::SetMoney => *rules.edit().wallet_mut() = Wallet::from_hook(arguments.get(0))?,
            Edit::SetBoard => {
                B::set_board(arguments.get(0), rules)?;
                // The rules hold nothing any more, so the action that would let go is dropped.
                self.control(Control::Interrupt, rules, &mut Vec::new(), cx);
                self.board.show(rules);
            }
            Edit::Spawn | Edit::Poke => return Err(NO_SUCH_CALL.into()),
        }
        Ok(())
    }
}
