//! Auto Merge Mania. This file joins its rules, motion, sounds and cards into a session.

mod controls;
mod demo;
mod hook;
mod motion;
mod rules;
mod scene;
mod screens;
mod settings;
mod shop;
mod sounds;
mod speech;
#[cfg(test)]
mod tests;
mod view;

use glam::{Vec2, Vec3};
use serde_json::Value;

use controls::{Controls, Intent};
use motion::{Car, Motion};
use rules::{Action, Event, Rules, TOP_LEVEL, Upgrade};
use scene::CarsScene;

use crate::audio::Tune;
use crate::game::merge::editor::Editor;
use crate::game::merge::{Body, CONFETTI, Desk, Liveliness, Particles, Repeater, Stage, Turn};
use crate::game::settings::Values;
use crate::game::{Arguments, Entry, Frame, Game, Host, Replayable};
use crate::input::{Input, Phase};
use crate::render::Scene;
use crate::replay::{Purpose, Recorded, Recording, Replay, Ruleset, TimedAction};
use crate::ui::{Screen, Toasts};

pub const ENTRY: Entry = Entry {
    id: "cars",
    title: "Auto Merge Mania",
    thumbnail: include_bytes!("thumbnail.png"),
    modes: &[],
    has_cinema: false,
    sounds: &sounds::ALL,
    settings: &[],
    commands: &controls::COMMANDS,
    play: |scene, host| Box::new(Cars::new(scene, host)),
    demo: |scene| Box::new(demo::CarsDemo::new(scene)),
    deal: |replay| Ok(Box::new(deal_from(replay)?)),
};

const MUSIC_OFF_KEY: &str = "cars.music-off";
/// The start card shows something to aim for, and keeps the last cars a surprise.
const POSTER_LEVEL: u8 = 11;

struct Cars {
    desk: Desk,
    rules: Recorded<Rules>,
    motion: Motion,
    controls: Controls,
    spawn_button: Repeater,
    toasts: Toasts,
    hero: Car,
    confetti: Particles<128>,
    showroom: CarsScene,
}

fn deal(values: &Values, seed: u64) -> Recorded<Rules> {
    Recorded::new(Rules::new(settings::tuning(values), seed), values.to_json(), seed)
}

fn deal_from(replay: &Replay) -> Result<Recorded<Rules>, String> {
    Ok(deal(&Values::of(&settings::RULES).with_json(&replay.settings()?)?, replay.seed))
}

impl Cars {
    fn new(scene: &mut Scene, host: &mut Host) -> Self {
        let editor =
            Editor::new(ENTRY.id, Values::of(&settings::RULES), Values::of(&settings::LOOKS), &host.store);
        let rules = deal(&editor.rules, host.new_seed());
        Self {
            desk: Desk::new(editor),
            motion: Motion::new(&rules),
            rules,
            controls: Controls::default(),
            spawn_button: Repeater::default(),
            toasts: Toasts::default(),
            hero: Car::new(POSTER_LEVEL, Body::standing(Vec2::ZERO)),
            confetti: Particles::default(),
            showroom: CarsScene::new(scene),
        }
    }

    fn begin(&mut self, rules: Recorded<Rules>) {
        (self.motion, self.rules) = (Motion::new(&rules), rules);
        self.desk.forget_win();
        self.toasts.clear();
    }

    fn restart(&mut self, host: &mut Host) {
        self.begin(deal(&self.desk.editor.rules, host.new_seed()));
    }

    /// Puts down whatever is held, as a card opens or the board is replaced.
    fn let_go(&mut self, host: &mut Host) {
        self.spawn_button.release();
        if self.controls.is_holding() {
            let release = self.controls.let_go();
            self.act(release, host);
        }
    }

    fn act(&mut self, action: Action, host: &mut Host) {
        self.motion.bin_place = controls::settled_layout(&self.rules, &host.viewport).bin_place();
        self.rules.apply(action);
        self.deliver_events(host);
        (host.screen_is_stale, host.picture_is_stale) = (true, true);
    }

    /// Tells the motion, the sounds and the interface what the rules have done.
    fn deliver_events(&mut self, host: &mut Host) {
        (self.motion.liveliness, self.motion.particle_share) = (Liveliness::of(host), host.particle_share);
        let mut last = None;
        while let Some(event) = self.rules.off_the_record().next_event() {
            sounds::cues(event, self.motion.react(event), |cue| host.play(cue));
            screens::announce(event, &mut self.toasts);
            speech::tell(event, &self.rules, host);
            match event {
                Event::Won => self.desk.win(),
                Event::GridFull => self.spawn_button.release(),
                _ => {}
            }
            last = Some(event);
        }
        if let Some(event) = last {
            self.controls.aim_again(&self.rules, &mut self.motion);
            screens::advise(event, &self.rules, &mut self.toasts);
            host.screen_is_stale = true;
        }
    }

    fn celebrate(&mut self, host: &mut Host) {
        self.let_go(host);
        self.hero.level = TOP_LEVEL;
        self.hero.twirl(self.motion.liveliness);
        self.confetti.throw(&CONFETTI, 110.0 * self.motion.liveliness.vigour(), Vec3::Z * 0.4, 0.8);
        (host.screen_is_stale, host.picture_is_stale) = (true, true);
    }

    /// The keys and buttons that are this game's own. Returns whether this was one.
    fn press(&mut self, input: Input<'_>, host: &mut Host) -> bool {
        let (Input::Key { name, down: true } | Input::Click(name)) = input else { return false };
        let has_auto_merge = self.rules.economy.has_auto_merge;
        match (self.desk.stage, name, shop::upgrade(name)) {
            (Stage::Playing | Stage::Shop, "a" | "auto", _) | (Stage::Shop, _, Some(Upgrade::AutoMerge))
                if has_auto_merge =>
            {
                let on = !self.rules.is_auto_merging();
                self.act(Action::AutoMerge(on), host);
                host.say(format_args!("Auto-merge is {}.", if on { "on" } else { "off" }));
            }
            (Stage::Shop, _, Some(upgrade)) => self.act(Action::Buy(upgrade), host),
            (Stage::Playing, "a", _) => self.toasts.cheer(format_args!("Auto-merge is in the shop")),
            (Stage::Playing, "delete" | "x", _) => {
                self.toasts.cheer(format_args!("Pick up a car to scrap it"))
            }
            (Stage::Playing | Stage::Menu, "shop", _) | (Stage::Playing, "s" | "auto", _) => {
                self.desk.stage = Stage::Shop
            }
            (Stage::Playing, "music", _) => {
                host.store.set(MUSIC_OFF_KEY, (host.store.number(MUSIC_OFF_KEY) == 0).into())
            }
            _ => return false,
        }
        host.screen_is_stale = true;
        true
    }
}

impl Replayable for Cars {
    fn recording(&self) -> &dyn Recording {
        &self.rules
    }

    fn deal_from(&mut self, replay: &Replay, purpose: Purpose, _: &mut Host) -> Result<(), String> {
        let mut rules = deal_from(replay)?.ready_for(replay, purpose)?;
        // The tab may have closed in the middle of a drag.
        rules.apply(Action::Release);
        rules.off_the_record().forget_events();
        self.begin(rules);
        self.desk.prepare_for(purpose);
        Ok(())
    }

    fn perform(&mut self, action: &TimedAction, host: &mut Host) {
        action.read().into_iter().for_each(|action| self.act(action, host));
    }
}

impl Game for Cars {
    fn input(&mut self, input: Input<'_>, host: &mut Host) -> bool {
        let intent =
            self.desk.is_running().then(|| self.controls.read_key(input, &self.rules, &mut self.motion));
        if let Some(intent) = intent.flatten() {
            match intent {
                Intent::Act(action) => self.act(action, host),
                Intent::Look(cell) => speech::look(&self.rules, cell, self.controls.picked(), host),
            }
            host.picture_is_stale = true;
            return true;
        }
        let turn = self.desk.navigate(input, self.rules.highest_seen() > 0, host);
        if turn.is_some() || self.press(input, host) {
            if turn.is_some() || !self.desk.is_running() {
                self.let_go(host);
            }
            if turn == Some(Turn::NewGame) {
                self.restart(host);
            }
            return true;
        }
        if !self.desk.is_running() {
            return false;
        }
        if let Some(is_down) = self.spawn_button.read(input, &["spawn", " "]) {
            is_down.then(|| self.act(Action::Spawn, host));
            return true;
        }
        let hovered = self.motion.hovered;
        let action = self.controls.read_pointer(input, &self.rules, &mut self.motion, &host.viewport);
        action.into_iter().for_each(|action| self.act(action, host));
        host.picture_is_stale |= self.motion.hovered != hovered
            || matches!(input, Input::Pointer(pointer) if pointer.phase == Phase::Down);
        false
    }

    fn elapse(&mut self, elapsed_us: u64, host: &mut Host) {
        host.screen_is_stale |= self.toasts.elapse(elapsed_us);
        if !self.desk.is_running() {
            return;
        }
        self.rules.elapse(elapsed_us);
        self.deliver_events(host);
        if self.spawn_button.elapse(elapsed_us) {
            self.act(Action::Spawn, host);
        }
        if self.desk.elapse(elapsed_us) {
            self.celebrate(host);
        }
    }

    fn step(&mut self, host: &Host) {
        self.motion.liveliness = Liveliness::of(host);
        self.motion.follow(&self.rules, self.desk.is_running());
        self.motion.step();
        self.hero.step(self.motion.liveliness);
        self.confetti.step();
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        let (look, _) = settings::look(&self.desk.editor.looks);
        match self.desk.shows_hero() {
            true => self.showroom.draw_hero(&self.hero, &self.confetti, &look, frame, scene),
            false => self.showroom.draw_game(&self.rules, &self.motion, &look, frame, scene),
        }
    }

    fn screen(&self, host: &Host) -> Screen {
        self.build_screen(host)
    }

    fn music(&self, host: &Host) -> Option<&'static Tune> {
        let is_quiet = matches!(self.desk.stage, Stage::Start | Stage::Menu) || self.desk.is_away;
        (!is_quiet && host.store.number(MUSIC_OFF_KEY) == 0).then_some(&sounds::SHOWROOM)
    }

    fn is_still(&self) -> bool {
        self.motion.is_still() && self.hero.is_asleep() && self.confetti.is_empty()
    }

    fn hook(&mut self, call: &str, arguments: Arguments<'_>, host: &mut Host) -> Result<Value, String> {
        self.answer(call, arguments, host)
    }
}
