//! Merge Mansion. This file joins its rules, motion, sounds and cards into a session.

mod controls;
mod demo;
mod hook;
mod motion;
mod picking;
mod rules;
mod scene;
mod screens;
mod settings;
mod sounds;
mod speech;
#[cfg(test)]
mod tests;
mod view;

use glam::IVec2;
use serde_json::Value;

use controls::{Controls, Intent};
use motion::{Motion, Piece, middle};
use picking::Picker;
use rules::{Action, Event, Item, Rules, TOP_LEVEL};
use scene::MansionScene;

use crate::game::merge::editor::Editor;
use crate::game::merge::{Body, CONFETTI, Desk, Liveliness, Particles, Repeater, Turn};
use crate::game::settings::Values;
use crate::game::{Arguments, Entry, Frame, Game, Host, Replayable};
use crate::input::Input;
use crate::render::Scene;
use crate::replay::{Purpose, Recorded, Recording, Replay, TimedAction};
use crate::ui::{Screen, Toasts};

pub const ENTRY: Entry = Entry {
    id: "mansion",
    title: "Merge Mansion",
    thumbnail: include_bytes!("thumbnail.png"),
    modes: &[],
    has_cinema: false,
    sounds: &sounds::ALL,
    settings: &[],
    commands: &controls::COMMANDS,
    play: |scene, host| Box::new(Mansion::new(scene, host)),
    demo: |scene| Box::new(demo::MansionDemo::new(scene)),
    deal: |replay| Ok(Box::new(deal_from(replay)?)),
};

/// The start card shows something to aim for, and keeps the Mansion a surprise.
const POSTER_LEVEL: u8 = 9;

struct Mansion {
    desk: Desk,
    rules: Recorded<Rules>,
    motion: Motion,
    controls: Controls,
    buy_button: Repeater,
    toasts: Toasts,
    hero: Piece,
    confetti: Particles<128>,
    yard: MansionScene,
}

/// Nothing in it is left to chance, so it has no use for a seed.
fn deal(values: &Values) -> Recorded<Rules> {
    Recorded::new(Rules::new(settings::tuning(values)), values.to_json(), 0)
}

fn deal_from(replay: &Replay) -> Result<Recorded<Rules>, String> {
    Ok(deal(&Values::of(&settings::RULES).with_json(&replay.settings()?)?))
}

fn hero(level: u8) -> Piece {
    let item = Item { id: 0, level, corner: IVec2::ZERO };
    Piece::new(item, Body::standing(middle(item)))
}

fn picker<'a>(rules: &'a Rules, yard: &'a MansionScene, motion: &Motion, host: &Host) -> Picker<'a> {
    Picker { site: rules.site(), yard, layout: view::layout(motion, &host.viewport, 1.0) }
}

impl Mansion {
    fn new(scene: &mut Scene, host: &mut Host) -> Self {
        let editor = Editor::new(ENTRY.id, Values::of(&settings::RULES), Values::of(&[]), &host.store);
        let rules = deal(&editor.rules);
        Self {
            desk: Desk::new(editor),
            motion: Motion::new(rules.site()),
            rules,
            controls: Controls::default(),
            buy_button: Repeater::default(),
            toasts: Toasts::default(),
            hero: hero(POSTER_LEVEL),
            confetti: Particles::default(),
            yard: MansionScene::new(scene),
        }
    }

    fn begin(&mut self, rules: Recorded<Rules>) {
        (self.motion, self.rules) = (Motion::new(rules.site()), rules);
        self.desk.forget_win();
        self.toasts.clear();
    }

    fn restart(&mut self, host: &mut Host) {
        self.let_go(host);
        self.begin(deal(&self.desk.editor.rules));
    }

    /// Puts down whatever is held, as a card opens or the board is replaced.
    fn let_go(&mut self, host: &Host) {
        self.buy_button.release();
        self.controls.release_all(&picker(&self.rules, &self.yard, &self.motion, host), &mut self.motion);
    }

    /// Tells the rules, and then the motion, the sounds and the interface what they have done.
    fn act(&mut self, action: Action, host: &mut Host) {
        self.rules.apply(action);
        (self.motion.liveliness, self.motion.particle_share) = (Liveliness::of(host), host.particle_share);
        while let Some(event) = self.rules.off_the_record().next_event() {
            sounds::cues(event, self.motion.react(event), |cue| host.play(cue));
            screens::announce(event, &mut self.toasts);
            speech::tell(event, &self.rules, host);
            match event {
                Event::Won => self.desk.win(),
                Event::Bought(item) => self.controls.follow_purchase(item),
                Event::SiteFull => self.buy_button.release(),
                _ => {}
            }
        }
        let was_any_locked = self.motion.pieces().any(|piece| piece.is_locked);
        self.motion.follow(self.rules.site());
        if !was_any_locked && self.motion.pieces().any(|piece| piece.is_locked) {
            self.toasts.add(format_args!("Drag out what is underneath"), false);
        }
        (host.screen_is_stale, host.picture_is_stale) = (true, true);
    }

    /// For the cursor and the pointer. Returns whether it came to anything.
    fn handle(&mut self, input: Input<'_>, host: &mut Host) -> bool {
        let picker = picker(&self.rules, &self.yard, &self.motion, host);
        let marked = (self.motion.hovered, self.motion.cursor, self.motion.hand);
        let intent = self.controls.read_cursor(input, &picker, host.viewport.free, &mut self.motion);
        let intent = intent.or_else(|| self.controls.read_pointer(input, &picker, &mut self.motion));
        host.picture_is_stale |= marked != (self.motion.hovered, self.motion.cursor, self.motion.hand);
        match intent {
            None => return false,
            Some(Intent::Act(action)) => self.act(action, host),
            Some(Intent::Lift(item)) => {
                host.play(sounds::LIFT_CUE);
                speech::tell_of_lifting(item, host);
            }
            Some(Intent::PutBack) => host.say(format_args!("Put back.")),
            Some(Intent::Rattle(item)) => {
                sounds::cues(Event::Refused(item), self.motion.react(Event::Refused(item)), |cue| {
                    host.play(cue)
                });
                self.toasts.cheer(format_args!("Move what is under it first"));
                host.screen_is_stale = true;
            }
            Some(Intent::Look(tile)) => {
                speech::look(self.rules.site(), tile, self.motion.hand.map(|(_, target)| target), host)
            }
        }
        true
    }

    fn celebrate(&mut self, host: &mut Host) {
        self.let_go(host);
        self.hero = hero(TOP_LEVEL);
        self.hero.body.pop(0.3, self.motion.liveliness);
        self.confetti.throw(
            &CONFETTI,
            120.0 * self.motion.liveliness.vigour(),
            self.hero.body.home.extend(1.0),
            1.0,
        );
        (host.screen_is_stale, host.picture_is_stale) = (true, true);
    }
}

impl Replayable for Mansion {
    fn recording(&self) -> &dyn Recording {
        &self.rules
    }

    fn deal_from(&mut self, replay: &Replay, purpose: Purpose, _: &mut Host) -> Result<(), String> {
        self.begin(deal_from(replay)?.ready_for(replay, purpose)?);
        self.desk.prepare_for(purpose);
        Ok(())
    }

    fn perform(&mut self, action: &TimedAction, host: &mut Host) {
        action.read().into_iter().for_each(|action| self.act(action, host));
    }
}

impl Game for Mansion {
    fn input(&mut self, input: Input<'_>, host: &mut Host) -> bool {
        let is_blur = matches!(input, Input::Blur { .. });
        if self.desk.is_running() && !is_blur && self.handle(input, host) {
            return true;
        }
        let turn = self.desk.navigate(input, self.rules.highest_level() > 0, host);
        if turn.is_some() || is_blur {
            if turn == Some(Turn::NewGame) {
                self.restart(host)
            } else {
                self.let_go(host)
            }
            return true;
        }
        if !self.desk.is_running() {
            return false;
        }
        match input {
            Input::Key { name: "q", down: true } | Input::Click("upgrade") => {
                self.act(Action::UpgradeSpawn, host)
            }
            Input::Key { name: "e", down: true } | Input::Click("expand") => self.act(Action::Expand, host),

            _ => match self.buy_button.read(input, &["buy", " ", "b"]) {
                Some(true) => self.act(Action::Buy, host),
                Some(false) => {}
                None => return self.controls.read_pan_key(input),
            },
        }
        true
    }

    fn elapse(&mut self, elapsed_us: u64, host: &mut Host) {
        host.screen_is_stale |= self.toasts.elapse(elapsed_us);
        if !self.desk.is_running() {
            return;
        }
        let before = self.rules.wallet;
        self.rules.elapse(elapsed_us);
        host.screen_is_stale |= self.rules.wallet != before;
        if self.buy_button.elapse(elapsed_us) {
            self.act(Action::Buy, host);
        }
        if self.desk.elapse(elapsed_us) {
            self.celebrate(host);
        }
    }

    fn step(&mut self, host: &Host) {
        let picker = picker(&self.rules, &self.yard, &self.motion, host);
        (self.motion.liveliness, self.motion.pan.limit_px) =
            (Liveliness::of(host), picker.layout.overhang_px());
        self.controls.steer(&picker, host.viewport.free, &mut self.motion);
        if self.desk.is_running() {
            self.motion.show_income(&self.rules, |level| self.yard.height_tiles(level));
        }
        self.motion.step();
        self.hero.step(self.motion.liveliness);
        self.confetti.step();
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        match self.desk.shows_hero() {
            true => self.yard.draw_hero(&self.hero, &self.confetti, frame, scene),
            false => self.yard.draw_game(self.rules.site(), &self.motion, frame, scene),
        }
    }

    fn screen(&self, host: &Host) -> Screen {
        self.build_screen(host)
    }

    fn is_still(&self) -> bool {
        self.motion.is_still() && self.hero.is_asleep() && self.confetti.is_empty()
    }

    fn hook(&mut self, call: &str, arguments: Arguments<'_>, host: &mut Host) -> Result<Value, String> {
        self.answer(call, arguments, host)
    }
}
