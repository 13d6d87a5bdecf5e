//! Auto Merge Mania: the merge game with cars, a shop and a scrap bin.

mod achievements;
mod controls;
mod demo;
mod editions;
mod hook;
mod interface;
mod listing;
mod motion;
mod rules;
mod scene;
mod settings;
mod shop;
mod showroom;
mod sounds;
mod speech;
#[cfg(test)]
mod tests;
mod view;

use glam::{IVec2, Vec2, Vec3};
use serde_json::Value;

use controls::{
    AIM_HEIGHT_CELLS, CarsCommand, Controls, Intent, Keys, OPEN_SHOWROOM, SHOWROOM, settled_layout,
};
use editions::EDITIONS;
use motion::{Car, Motion};
use rules::{Action, Cell, Event, Rules, TOP_LEVEL, Upgrade};
use scene::{CarsScene, Look, NAMES};

use crate::audio::{Cue, Tune};
use crate::command::CardKind;
use crate::game::hook::{Answer, Springs, point};
use crate::game::merge::{
    Achievement, Board, Body, CONFETTI, CardText, Career, Confetti, Liveliness, MergeCommand, MergeGame,
};
use crate::game::{CardBody, Context, Control, Entry};
use crate::render::Scene;
use crate::replay::Recorded;
use crate::ui::{Button, Hud, Theme};

pub const ENTRY: Entry = Entry {
    sounds: &sounds::ALL,
    switch_keys: &[MUSIC_OFF_KEY],
    editable_looks: &settings::LOOKS,
    ..MergeGame::<Cars>::entry(&listing::LISTING, include_bytes!("thumbnail.png"), controls::BINDINGS)
};

const MUSIC_OFF_KEY: &str = "cars.music-off";
/// The start card shows something to aim for, and keeps the last cars a surprise.
const FIRST_PRIZE_LEVEL: u8 = 11;
const CONFETTI_COUNT: f32 = 110.0;

struct Cars {
    motion: Motion,
    controls: Controls,
    prize: Car,
    scene_builder: CarsScene,
    look: Look,
    theme: Option<&'static Theme>,
}

impl Cars {
    fn press(&mut self, command: CarsCommand, rules: &Rules, cx: &mut Context) -> Option<Action> {
        match (command, self.controls.picked()) {
            (CarsCommand::Buy(upgrade), _) => return Some(Action::Buy(upgrade)),
            (CarsCommand::Prestige(bonus), _) if rules.can_prestige(bonus) => {
                return Some(Action::Prestige(bonus));
            }
            (CarsCommand::Prestige(_), _) => cx.say(format_args!("That one cannot be chosen now.")),
            (CarsCommand::Scrap, None) => cx.toasts.replace(format_args!("Pick up a car to scrap it")),
            (CarsCommand::Scrap, Some(cell)) => {
                self.controls.let_go();
                return Some(Action::Scrap(cell));
            }
            (CarsCommand::ToggleAutoMerge, _) if rules.economy.has_auto_merge => {
                cx.say(format_args!("Auto-merge is {}.", if rules.is_auto_merging() { "off" } else { "on" }));
                return Some(Action::AutoMerge(!rules.is_auto_merging()));
            }
            (CarsCommand::ToggleAutoMerge, _) => cx.toasts.replace(format_args!("Auto-merge is in the shop")),
        }
        None
    }
}

impl Board for Cars {
    type Rules = Rules;
    type Command = CarsCommand;
    const ENTRY: &'static Entry = &ENTRY;
    const TEXT: CardText = interface::TEXT;
    const ACHIEVEMENTS: &'static [Achievement<Rules>] = achievements::ACHIEVEMENTS;
    const EXHIBIT_COUNT: usize = NAMES.len() + EDITIONS.len();
    const PRIZE_CARD: CardKind = SHOWROOM;
    const PRODUCE_BUTTON: &'static str = "spawn";
    const MUSIC: (&'static Tune, &'static str) = (&sounds::SHOWROOM, MUSIC_OFF_KEY);

    fn new(rules: &Rules, scene: &mut Scene) -> Self {
        Self {
            motion: Motion::new(rules),
            controls: Controls::default(),
            prize: Car::new(FIRST_PRIZE_LEVEL, Body::standing(Vec2::ZERO)),
            scene_builder: CarsScene::new(scene),
            look: Look::DEFAULT,
            theme: None,
        }
    }

    fn show(&mut self, rules: &Rules) {
        self.motion = Motion::new(rules);
    }

    fn control(&mut self, control: Control<Keys>, rules: &Rules, cx: &mut Context) -> Option<Action> {
        let marked = (self.motion.hovered, self.motion.cursor);
        let intent = self.controls.read_cursor(control, rules, &mut self.motion);
        let action = match (control, intent) {
            (_, Some(Intent::Act(action))) => Some(action),
            (_, Some(Intent::Look(cell))) => {
                speech::look(rules, cell, self.controls.picked(), cx);
                None
            }
            (Control::Press(MergeCommand::Own(command)), _) => self.press(command, rules, cx),
            (Control::Pointer(pointer), _) => {
                self.controls.read_pointer(pointer, rules, &mut self.motion, &cx.viewport)
            }
            (Control::Interrupt, _) => Some(self.controls.let_go()),
            _ => None,
        };
        cx.picture_is_stale |= marked != (self.motion.hovered, self.motion.cursor);
        action
    }

    fn cursor_and_picked(&self, _: &Rules) -> [Option<IVec2>; 2] {
        [self.motion.cursor, self.controls.picked()].map(|cell| cell.map(Cell::at))
    }

    fn react(&mut self, event: Event, rules: &Rules, cx: &mut Context) {
        if let Event::Prestiged(_) = event {
            self.prize.twirl(self.motion.liveliness);
            self.show(rules);
        }
        self.motion.bin_place = settled_layout(rules, &cx.viewport).bin_place();
        interface::announce(event, rules, &mut cx.toasts);
        speech::tell(event, rules, cx);
    }

    fn animate(&mut self, event: Event, play: &mut dyn FnMut(Cue)) {
        sounds::cues(event, self.motion.react(event), play);
    }

    fn after_events(&mut self, rules: &Rules, _: &mut Context) {
        self.controls.aim_again(rules, &mut self.motion);
    }

    fn set_liveliness(&mut self, liveliness: Liveliness) {
        self.motion.liveliness = liveliness;
    }

    fn follow(&mut self, rules: &Rules, is_playing: bool, _: &Context) {
        self.motion.follow(rules, is_playing);
    }

    fn step(&mut self) {
        self.motion.step();
        self.prize.step(self.motion.liveliness);
    }

    fn is_still(&self) -> bool {
        self.motion.is_still() && self.prize.is_asleep()
    }

    fn is_idle(&self, rules: &Rules, is_playing: bool) -> bool {
        self.motion.is_idle() && self.prize.is_asleep() && !(is_playing && rules.will_play_by_itself())
    }

    fn skip_steps(&mut self, steps: u64, _: &Rules, _: bool) {
        self.motion.advance_pulse(steps);
    }

    fn celebrate(&mut self, confetti: &mut Confetti) {
        self.prize.twirl(self.motion.liveliness);
        confetti.throw(&CONFETTI, CONFETTI_COUNT * self.motion.liveliness.effect_scale(), Vec3::Z * 0.4, 0.8);
    }

    fn card_changed(&mut self, _: Option<CardKind>, rules: &Rules) {
        let has_had_it = rules.highest_seen() == TOP_LEVEL || rules.economy.ranks != [0; _];
        self.prize.level = if has_had_it { TOP_LEVEL } else { FIRST_PRIZE_LEVEL };
    }

    fn hop(&mut self, cell: IVec2, _: &Rules) {
        let liveliness = self.motion.liveliness;
        self.motion.body(Cell(cell.x as u8, cell.y as u8)).into_iter().for_each(|body| body.hop(liveliness));
    }

    fn hud(&self, shared: Hud, rules: &Rules, cx: &Context) -> Hud {
        interface::hud(shared, rules, cx)
    }

    fn upgrade_button(rules: &Rules) -> Option<&'static str> {
        Upgrade::ALL
            .into_iter()
            .any(|upgrade| rules.wallet.covers(rules.economy.price(upgrade)))
            .then_some("shop")
    }

    fn win_button(rules: &Rules) -> Button {
        Button::new(
            "showroom",
            if rules.has_bonus_waiting() { "Pick a bonus" } else { "Showroom" },
            OPEN_SHOWROOM,
        )
    }

    /// Without its year.
    fn short_name(level: u8) -> &'static str {
        NAMES[usize::from(level) - 1].trim_start_matches(|letter: char| !letter.is_alphabetic())
    }

    fn exhibit_words(index: usize) -> (&'static str, String) {
        match index.checked_sub(NAMES.len()).map(|index| &EDITIONS[index]) {
            Some(edition) => (edition.name, format!("A rare level {}", edition.level)),
            None => (NAMES[index], format!("Level {}", index + 1)),
        }
    }

    fn own_card(&self, kind: CardKind, rules: &Rules, _: &Career, _: &Context) -> CardBody {
        if kind == SHOWROOM { showroom::card(rules) } else { shop::card(rules) }
    }

    fn loss_warning(rules: &Rules) -> Option<&'static str> {
        (rules.economy.ranks != [0; _]).then_some("Your showroom's bonuses go with it.")
    }

    fn settings_changed(&mut self, cx: &Context) {
        let [_, looks] = ENTRY.stored_edits(&cx.store);
        let (look, theme) = settings::look(&looks);
        (self.look, self.theme) = (look, Some(theme));
    }

    fn theme(&self) -> Option<&'static Theme> {
        self.theme
    }

    fn springs(&self) -> Springs {
        Body::springs(self.motion.cars().map(|car| &car.body), self.motion.is_asleep())
    }

    fn grid_size(rules: &Rules) -> IVec2 {
        IVec2::splat(rules.economy.side.into())
    }

    fn cell_centre_px(&self, cell: IVec2, rules: &Rules, cx: &Context) -> Vec2 {
        settled_layout(rules, &cx.viewport).project(cell.as_vec2(), AIM_HEIGHT_CELLS)
    }

    fn set_board(board: &Value, rules: &mut Recorded<Rules>) -> Answer {
        hook::read_board(board, rules.economy.side.into()).map(|levels| rules.edit().set_board(&levels))
    }

    fn add_to_state(state: &mut Value, rules: &Rules, cx: &Context) {
        state["bin"] = point(settled_layout(rules, &cx.viewport).bin_middle_px());
    }
}
