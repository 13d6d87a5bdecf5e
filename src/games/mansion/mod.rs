//! Merge Mansion: the merge game with buildings, footprints and an income.

mod controls;
mod demo;
mod hook;
mod interface;
mod listing;
mod motion;
mod picking;
mod rules;
mod scene;
mod settings;
mod sounds;
mod speech;
#[cfg(test)]
mod tests;
mod view;

use glam::{IVec2, Vec2};
use serde_json::Value;

use controls::{Controls, Intent, Keys, MansionCommand};
use motion::{Motion, Piece, middle};
use picking::Picker;
use rules::{Action, Event, Item, Rules, TOP_LEVEL};
use scene::MansionScene;

use crate::audio::Cue;
use crate::game::hook::{Answer, Springs};
use crate::game::merge::{Board, Body, CONFETTI, CardText, Confetti, Liveliness, MergeGame};
use crate::game::{Context, Control, Entry};
use crate::render::Scene;
use crate::replay::Recorded;
use crate::ui::Hud;

pub const ENTRY: Entry = Entry {
    sounds: &sounds::ALL,
    ..MergeGame::<Mansion>::entry(&listing::LISTING, include_bytes!("thumbnail.png"), controls::BINDINGS)
};

/// The start card shows something to aim for, and keeps the Mansion a surprise.
const FIRST_PRIZE_LEVEL: u8 = 9;
const PRIZE_HOP_TILES: f32 = 0.3;
const CONFETTI_COUNT: f32 = 120.0;

struct Mansion {
    motion: Motion,
    controls: Controls,
    prize: Piece,
    scene_builder: MansionScene,
}

fn prize(level: u8) -> Piece {
    let item = Item { id: 0, level, corner: IVec2::ZERO };
    Piece::new(item, Body::standing(middle(item)))
}

impl Board for Mansion {
    type Rules = Rules;
    type Command = MansionCommand;
    const ENTRY: &'static Entry = &ENTRY;
    const TEXT: CardText = interface::TEXT;

    fn new(rules: &Rules, scene: &mut Scene) -> Self {
        Self {
            motion: Motion::new(rules.site()),
            controls: Controls::default(),
            prize: prize(FIRST_PRIZE_LEVEL),
            scene_builder: MansionScene::new(scene),
        }
    }

    fn show(&mut self, rules: &Rules) {
        self.motion = Motion::new(rules.site());
    }

    fn control(&mut self, control: Control<Keys>, rules: &Rules, cx: &mut Context) -> Option<Action> {
        let picker = Picker::new(rules.site(), &self.scene_builder, &self.motion, &cx.viewport);
        let marked = (self.motion.hovered, self.motion.cursor, self.motion.hand);
        let intent = self.controls.read(control, &picker, &mut self.motion);
        cx.picture_is_stale |= marked != (self.motion.hovered, self.motion.cursor, self.motion.hand);
        match intent? {
            Intent::Act(action) => return Some(action),
            Intent::Lift(item) => {
                cx.play(sounds::LIFT_CUE);
                speech::tell_of_lifting(item, cx);
            }
            Intent::PutBack => cx.say(format_args!("Put back.")),
            Intent::Rattle(item) => {
                self.animate(Event::Refused(item), &mut |cue| cx.play(cue));
                let is_on_twin =
                    rules.site().items.iter().any(|&other| item.matches(other) && item.overlaps(other));
                let advice =
                    if is_on_twin { "Drag its twin onto this one" } else { "Move what is under it first" };
                cx.toasts.replace(format_args!("{advice}"));
                cx.screen_is_stale = true;
            }
            Intent::Look(tile) => {
                speech::look(rules.site(), tile, self.motion.hand.map(|(_, target)| target), cx)
            }
        }
        None
    }

    fn cursor_and_picked(&self, rules: &Rules) -> [Option<IVec2>; 2] {
        [self.motion.cursor, self.controls.picked(rules.site()).map(|item| item.corner)]
    }

    fn react(&mut self, event: Event, rules: &Rules, cx: &mut Context) {
        interface::announce(event, &mut cx.toasts);
        speech::tell(event, rules, cx);
        if let Event::Bought(item) = event {
            self.controls.follow_purchase(item);
        }
    }

    fn animate(&mut self, event: Event, play: &mut dyn FnMut(Cue)) {
        sounds::cues(event, self.motion.react(event), play);
    }

    fn after_events(&mut self, rules: &Rules, cx: &mut Context) {
        let was_any_locked = self.motion.pieces().any(|piece| piece.is_locked);
        self.motion.follow(rules.site());
        if !was_any_locked && self.motion.pieces().any(|piece| piece.is_locked) {
            cx.toasts.add(format_args!("Drag out what is underneath"), false);
        }
    }

    fn set_liveliness(&mut self, liveliness: Liveliness) {
        self.motion.liveliness = liveliness;
    }

    fn follow(&mut self, rules: &Rules, is_playing: bool, cx: &Context) {
        let picker = Picker::new(rules.site(), &self.scene_builder, &self.motion, &cx.viewport);
        self.motion.pan.limit_px = picker.layout.overhang_px();
        self.controls.steer(&picker, &mut self.motion);
        if is_playing {
            self.motion.show_income(rules, |level| self.scene_builder.height_tiles(level));
        }
    }

    fn step(&mut self) {
        self.motion.step();
        self.prize.step(self.motion.liveliness);
    }

    fn is_still(&self) -> bool {
        self.motion.is_still() && self.prize.is_asleep()
    }

    fn is_idle(&self, _: &Rules, _: bool) -> bool {
        self.motion.is_idle() && self.prize.is_asleep()
    }

    fn skip_steps(&mut self, steps: u64, rules: &Rules, is_playing: bool) {
        self.motion.skip_steps(steps, rules, is_playing, |level| self.scene_builder.height_tiles(level));
    }

    fn celebrate(&mut self, confetti: &mut Confetti) {
        let liveliness = self.motion.liveliness;
        self.prize = prize(TOP_LEVEL);
        self.prize.body.pop(PRIZE_HOP_TILES, liveliness);
        let count = CONFETTI_COUNT * liveliness.effect_scale();
        confetti.throw(&CONFETTI, count, self.prize.body.home.extend(1.0), 1.0);
    }

    fn hud(&self, shared: Hud, rules: &Rules, _: &Context) -> Hud {
        interface::hud(shared, rules)
    }

    fn springs(&self) -> Springs {
        Body::springs(self.motion.pieces().map(|piece| &piece.body), self.motion.is_asleep())
    }

    fn grid_size(rules: &Rules) -> IVec2 {
        rules.site().size
    }

    fn cell_centre_px(&self, cell: IVec2, rules: &Rules, cx: &Context) -> Vec2 {
        Picker::new(rules.site(), &self.scene_builder, &self.motion, &cx.viewport)
            .point_on(cell, &self.motion)
    }

    fn set_board(board: &Value, rules: &mut Recorded<Rules>) -> Answer {
        let items = hook::read_board(board, rules.site().size)?;
        rules.edit().set_board(items.iter().map(|item| (item.level, item.corner)));
        Ok(())
    }
}
