//! Makes a `Game` of a `Board`.

mod hook;

use std::marker::PhantomData;

use glam::Vec2;

use super::board::Event;
use super::coach::Coach;
use super::collection::Collection;
use super::controls::{ACHIEVEMENTS, AutoRepeat, COLLECTION};
use super::sounds::{AWARD, DOORBELL};
use super::{
    Career, Confetti, DemoScript, EditedRules, Liveliness, MergeCommand, MergeDemo, MergeRules, Order, cards,
};
use crate::audio::{Cue, Music};
use crate::command::{CardKind, Command};
use crate::game::{Actions, CardBody, Context, Control, Entry, Frame, Game, Listing, Shot};
use crate::input::Binding;
use crate::render::Scene;
use crate::replay::{Recorded, Recording};
use crate::rules::Ruleset;
use crate::storage::Best;
use crate::ui::{Button, Hud, Icon, Place, Stat, Viewport, Widget};

/// Time to see the winning merge before the prize takes the board's place.
const WIN_CARD_DELAY_US: u64 = 1_900_000;
/// After the sounds of the merge that brought the customer.
const DOORBELL_DELAY_SECONDS: f32 = 0.6;

pub struct MergeGame<B> {
    board: B,
    produce: AutoRepeat,
    confetti: Confetti,
    card: Option<CardKind>,
    career: Career,
    collection: Collection,
    coach: Coach,
    /// The order that the player was last told of.
    told_order: Option<Order>,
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
            shows_prize: true,
            ..Entry::new::<Self, MergeDemo<B>>(listing, thumbnail, bindings)
        }
    }

    fn shows_prize(&self) -> bool {
        matches!(self.card, Some(CardKind::Start | CardKind::Win)) || self.card == Some(B::PRIZE_CARD)
    }

    fn adapt_motion(&mut self, cx: &Context) {
        self.board.set_liveliness(liveliness(cx));
    }

    /// For rules that are coming into play.
    fn take_up(&mut self, rules: &B::Rules, cx: &Context) {
        self.career = Career::load::<B>(rules, &cx.store);
        self.coach.take_up::<B>(&self.career, rules);
        self.told_order = rules.order().map(|open| open.order);
    }

    fn browse(&mut self, control: Control<MergeCommand<B::Command>>, cx: &mut Context) {
        let shown = |collection: &Collection| (collection.chosen, collection.is_close_up);
        let before = shown(&self.collection);
        self.collection.control(control, B::EXHIBIT_COUNT, cx.viewport.free, liveliness(cx));
        if shown(&self.collection) != before {
            let (name, note) = cards::exhibit_words::<B>(&self.collection, &self.career);
            cx.say(format_args!("{name}. {note}"));
            cx.invalidate();
        }
    }
}

fn liveliness(cx: &Context) -> Liveliness {
    let (reduced_motion, stillness, particle_share) = (cx.reduced_motion, 1.0 - cx.wobble, cx.particle_share);
    Liveliness { reduced_motion, is_settling: false, stillness, particle_share }
}

impl<B: DemoScript> Game for MergeGame<B> {
    type Rules = B::Rules;
    type Command = MergeCommand<B::Command>;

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
        let mut game = Self {
            board,
            produce: AutoRepeat::default(),
            confetti: Confetti::default(),
            card: None,
            career: Career::default(),
            collection: Collection::default(),
            coach: Coach::default(),
            told_order: None,
        };
        game.take_up(rules, cx);
        game
    }

    fn restart(&mut self, rules: &B::Rules, cx: &mut Context) {
        self.board.show(rules);
        self.take_up(rules, cx);
    }

    fn control(
        &mut self,
        control: Control<Self::Command>,
        rules: &B::Rules,
        actions: &mut Actions<Self>,
        cx: &mut Context,
    ) {
        match control {
            Control::Press(_) | Control::PointerUnderCard(_) if self.card == Some(COLLECTION) => {
                return self.browse(control, cx);
            }
            Control::PointerUnderCard(_) => return,
            Control::Resume => self.coach.watch(rules),
            Control::Press(MergeCommand::HandOver) => {
                match rules.order() {
                    // What is being carried may be what the customer takes.
                    Some(open) if open.is_ready => {
                        actions.extend(self.board.control(Control::Interrupt, rules, cx));
                        actions.push(B::Rules::HAND_OVER);
                    }
                    Some(open) => cx.toasts.replace(format_args!("Not yet. {}", cards::wish(open.order))),
                    None => cx.toasts.replace(format_args!("No orders just now")),
                }
                return;
            }
            Control::Press(MergeCommand::Produce) => {
                self.produce.press();
                actions.push(B::Rules::PRODUCE);
            }
            Control::Press(MergeCommand::ToggleMusic) => return cx.store.toggle(B::MUSIC.1),
            Control::Release(MergeCommand::Produce) | Control::Interrupt => self.produce.release(),
            _ => {}
        }
        actions.extend(self.board.control(control, rules, cx));
    }

    fn escape_command(&self, rules: &B::Rules) -> Option<Command> {
        let [_, picked] = self.board.cursor_and_picked(rules);
        picked.map(|_| Self::Command::PUT_BACK.command)
    }

    fn zoom(&mut self, at_px: Vec2, factor: f32, cx: &Context) -> bool {
        self.board.zoom(at_px, factor, cx)
    }

    fn elapse(&mut self, elapsed_us: u64, rules: &B::Rules, actions: &mut Actions<Self>, _: &mut Context) {
        actions.extend(self.produce.elapse(elapsed_us).then_some(B::Rules::PRODUCE));
        self.coach.elapse(elapsed_us).into_iter().flatten().for_each(|cell| self.board.hop(cell, rules));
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
        self.coach.after_events(rules);
        let open = rules.order();
        let told = std::mem::replace(&mut self.told_order, open.map(|open| open.order));
        if let Some(open) = open.filter(|open| Some(open.order) != told) {
            cx.say(format_args!("{}", cards::order_words(open)));
            cx.play(Cue { delay_seconds: DOORBELL_DELAY_SECONDS, ..Cue::of(&DOORBELL) });
        }
    }

    fn keep_records(&mut self, rules: &Recorded<B::Rules>, is_urgent: bool, cx: &mut Context) {
        cx.screen_is_stale |= !rules.is_practice() && self.career.follow::<B>(rules);
        if rules.has_moves() && rules.sets_records() {
            self.career.store::<B>(is_urgent, &mut cx.store);
        }
        self.coach.follow(&self.board, &self.career, rules, cx);
        let has_room = cx.toasts.is_empty() && self.card.is_none();
        if let Some(achievement) = has_room.then(|| self.career.take_unannounced::<B>()).flatten() {
            match B::unlocked_by(achievement.id) {
                Some(prize) => cx.toasts.replace(format_args!("{}! {prize}", achievement.name)),
                None => cx.toasts.replace(format_args!("Achievement: {}", achievement.name)),
            }
            cx.play(Cue::of(&AWARD));
            cx.screen_is_stale = true;
        }
    }

    fn loss_warning(&self, rules: &B::Rules) -> Option<&'static str> {
        B::loss_warning(rules)
    }

    fn card_changed(&mut self, card: Option<CardKind>, rules: &B::Rules, _: &mut Context) {
        let before = std::mem::replace(&mut self.card, card);
        let latest =
            (0..usize::from(B::Rules::TOP_LEVEL)).rfind(|&index| self.career.exhibit(index).is_found);
        self.collection = Collection::open_at(latest.unwrap_or(0));
        self.board.card_changed(card, rules);
        // Coming back from a card that was opened over it is no new win.
        if card == Some(CardKind::Win) && before.is_none() {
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
        self.collection.step(liveliness(cx));
    }

    fn is_still(&self) -> bool {
        self.board.is_still() && self.confetti.is_empty() && self.collection.is_still()
    }

    fn is_idle(&self, rules: &B::Rules, is_playing: bool) -> bool {
        !self.produce.is_held()
            && self.confetti.is_empty()
            && self.collection.is_still()
            && self.board.is_idle(rules, is_playing)
    }

    fn until_timer_us(&self) -> Option<u64> {
        self.coach.until_hop_us()
    }

    fn skip_steps(&mut self, steps: u64, rules: &B::Rules) {
        self.board.skip_steps(steps, rules, self.card.is_none());
    }

    fn draw(&self, rules: &B::Rules, frame: &Frame, scene: &mut Scene) {
        if frame.shot == Shot::ShareImage {
            self.board.draw_prize(rules, &Confetti::default(), frame, scene);
        } else if self.shows_prize() {
            self.board.draw_prize(rules, &self.confetti, frame, scene);
        } else if self.card == Some(COLLECTION) {
            self.collection.draw(&self.board, &self.career, frame, scene);
        } else {
            self.board.draw_board(rules, frame, scene);
        }
    }

    fn focus_px(&self, _: &B::Rules, viewport: &Viewport) -> Vec2 {
        if self.shows_prize() { viewport.free.centre() } else { self.board.focus_px(viewport) }
    }

    fn hud(&self, rules: &B::Rules, _: Best, cx: &Context) -> Hud {
        let bare = Hud { theme: self.board.theme(), ..Hud::default() };
        if self.shows_prize() || self.card == Some(COLLECTION) {
            return bare;
        }
        let stats = vec![Stat::number("money", B::TEXT.money, rules.status().score)];
        let tools = vec![Button::with_icon("menu", "Menu", Icon::Menu, Command::Pause)];
        let order = rules.order().map(cards::order_button::<B>);
        let mut hud = self.board.hud(Hud { stats, tools, order, ..bare }, rules, cx);
        hud.description.extend(rules.order().map(|open| format!(" {}", cards::order_words(open))));
        if self.card.is_none() {
            self.coach.add_to_hud(&mut hud, &self.board, rules, cx);
        }
        hud
    }

    fn card(&self, kind: CardKind, rules: &B::Rules, _: Best, cx: &Context) -> CardBody {
        match kind {
            CardKind::Start => CardBody::new(
                cx.branding.title(B::ENTRY.listing),
                Place::Aside,
                [Widget::Text(B::TEXT.pitch)],
            ),
            CardKind::Pause => cards::pause::<B>(cx),
            CardKind::Win => cards::win::<B>(&self.career, rules),
            COLLECTION => cards::collection::<B>(&self.collection, &self.career),
            ACHIEVEMENTS => cards::achievements::<B>(&self.career, rules),
            _ => {
                let mut body = self.board.own_card(kind, rules, &self.career, cx);
                self.coach.add_to_shop(&mut body);
                body
            }
        }
    }

    fn result_text(&self, rules: &B::Rules, cx: &Context) -> Option<String> {
        Some(cards::result_text::<B>(rules, cx))
    }

    fn music(&self, _: &B::Rules, cx: &Context) -> Option<Music> {
        let (tune, off_key) = B::MUSIC;
        (!cx.store.is_on(off_key)).then(|| tune.into())
    }
}
