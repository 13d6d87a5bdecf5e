//! Jelly Tetris. This file is the flow of a session: waiting, playing, pausing and starting over.

mod controls;
mod demo;
mod hook;
mod motion;
mod records;
mod replay;
mod rules;
mod scene;
mod screens;
mod settings;
mod sounds;

use glam::IVec2;
use serde_json::Value;

use controls::{Controls, Intent, Surroundings};
use motion::{Motion, Poke};
use records::Record;
use rules::{Action, Event, Rules};
use scene::{Furniture, JellyScene, Layout};
use settings::Choices;

use crate::game::{Arguments, Entry, Frame, Game, Host, Shot, Store};
use crate::input::{Input, Phase};
use crate::render::Scene;
use crate::replay::{Recorded, Recording};
use crate::ui::{Screen, Toasts};

pub const ENTRY: Entry = Entry {
    id: "jelly",
    title: "Jelly Tetris",
    thumbnail: include_bytes!("thumbnail.png"),
    modes: &[],
    has_cinema: true,
    sounds: &sounds::ALL,
    settings: &settings::SETTINGS,
    commands: &settings::COMMANDS,
    play: |scene, host| Box::new(Jelly::new(scene, host)),
    demo: |scene| Box::new(demo::JellyDemo::new(scene)),
    deal: |replay| Ok(Box::new(replay::deal_from(replay)?)),
};

/// Time to see the melt begin, and for a hammered key to stop before it could mean "Play again".
const GAME_OVER_CARD_DELAY_US: u64 = 900_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Waiting,
    Playing,
    Paused,
    AskingToRestart,
    Over { until_card_us: u64 },
}

struct Jelly {
    stage: Stage,
    rules: Recorded<Rules>,
    controls: Controls,
    motion: Motion,
    toasts: Toasts,
    scene_builder: JellyScene,
    /// The player's, which a game in progress may have been dealt without.
    choices: Choices,
    record: Record,
    has_news_to_keep: bool,
}

impl Jelly {
    fn new(scene: &mut Scene, host: &mut Host) -> Self {
        let choices = Choices::from(ENTRY.preferences(&host.store));
        let rules = replay::deal(host.new_seed(), choices.contest, choices.handling);
        let mut motion = Motion::default();
        motion.start_over(&rules);
        motion.title.stand();
        let (controls, toasts) = Default::default();
        Self {
            stage: Stage::Waiting,
            rules,
            controls,
            motion,
            toasts,
            scene_builder: JellyScene::new(scene, choices.has_marks),
            choices,
            record: Record::stored(choices.contest, &host.store),
            has_news_to_keep: false,
        }
    }

    fn enter(&mut self, stage: Stage, host: &mut Host) {
        self.stage = stage;
        for intent in self.controls.release_all() {
            self.carry_out(intent, host);
        }
        host.screen_is_stale = true;
    }

    /// Gets to play from wherever the session is.
    fn play(&mut self, host: &mut Host) {
        match self.stage {
            Stage::Playing => {}
            Stage::Over { .. } => self.restart(host),
            Stage::Waiting | Stage::Paused | Stage::AskingToRestart => {
                self.motion.title.hide();
                self.enter(Stage::Playing, host);
                self.rules.apply(Action::Handle(self.choices.handling));
                self.rules.apply(Action::Start);
                self.deliver_events(host);
            }
        }
    }

    fn deal(&mut self, seed: u64, store: &mut Store) {
        self.keep_records(store);
        self.record = self.record.after(&self.rules, self.choices.contest, store);
        self.rules = replay::deal(seed, self.choices.contest, self.choices.handling);
        self.motion.start_over(&self.rules);
    }

    fn restart(&mut self, host: &mut Host) {
        self.deal(host.new_seed(), &mut host.store);
        self.toasts.clear();
        self.stage = Stage::Waiting;
        self.play(host);
    }

    /// The keys and buttons that move between stages. Returns whether this was one.
    fn navigate(&mut self, input: Input<'_>, host: &mut Host) -> bool {
        use Stage::{AskingToRestart, Over, Paused, Playing, Waiting};
        let pressed = match input {
            Input::Key { name, down: true } | Input::Click(name) => name,
            Input::Pad { down: true, .. } => "tap",
            Input::Pointer(pointer) if pointer.phase == Phase::Up => "tap",
            Input::Blur { .. } => "blur",
            _ => return false,
        };
        match (self.stage, pressed) {
            (Waiting, "mute" | "pause" | "blur") => return false,
            (Waiting, _) => self.play(host),
            (Playing, "p" | "escape" | "pause" | "blur") => self.enter(Paused, host),
            (Playing | Paused, "r" | "restart") => self.enter(AskingToRestart, host),
            (Paused | AskingToRestart, " " | "p" | "escape" | "enter" | "pause" | "resume") => {
                self.play(host)
            }
            (AskingToRestart, "r" | "confirm-restart") | (Over { .. }, "r") => self.restart(host),
            (Over { until_card_us: 0 }, "enter" | "play") => self.restart(host),
            _ => return false,
        }
        true
    }

    fn carry_out(&mut self, intent: Intent, host: &mut Host) {
        match intent {
            Intent::Act(action) => self.rules.apply(action),
            Intent::Poke(cell, poke) => self.poke(cell, poke, host),
            Intent::Orbit(radians) => self.motion.orbit_held_radians = radians,
        }
        self.deliver_events(host);
    }

    fn poke(&mut self, cell: IVec2, poke: Poke, host: &mut Host) {
        if self.motion.poke(cell, poke) {
            host.play(sounds::poke_cue(poke));
        }
    }

    /// Tells the motion, the sounds and the interface what the rules have done.
    fn deliver_events(&mut self, host: &mut Host) {
        self.motion.adapt(host.reduced_motion, host.wobble, host.particle_share);
        let (mut any, mut may_have_scored) = (false, false);
        for event in self.rules.off_the_record().drain_events() {
            any = true;
            self.motion.react(event);
            sounds::cues(event, |cue| host.play(cue));
            screens::announce(event, &mut self.toasts);
            match event {
                Event::Locked { .. } | Event::Held(_) => self.controls.piece_changed(),
                Event::GameOver | Event::Finished => {
                    self.stage = Stage::Over { until_card_us: GAME_OVER_CARD_DELAY_US }
                }
                _ => {}
            }
            may_have_scored |= screens::may_change_with(event);
        }
        host.screen_is_stale |= may_have_scored;
        self.has_news_to_keep |= may_have_scored;
        if any {
            self.aim_ghost();
            host.picture_is_stale = true;
        }
    }

    fn aim_ghost(&mut self) {
        if let Some(falling) = &mut self.motion.falling {
            falling.aim_at(self.rules.board().landing(falling.piece));
        }
    }
}

impl Game for Jelly {
    fn input(&mut self, input: Input<'_>, host: &mut Host) -> bool {
        if self.navigate(input, host) {
            return true;
        }
        if self.stage == Stage::Playing {
            let camera = Layout::new(&host.viewport).camera(&self.motion, 1.0);
            for intent in self.controls.read(input, &Surroundings { camera, rules: &self.rules }) {
                self.carry_out(intent, host);
            }
        } else {
            // The game may have ended with the camera held.
            self.motion.orbit_held_radians = None;
        }
        matches!(input, Input::Key { name, .. } if Controls::is_bound(name))
    }

    fn elapse(&mut self, elapsed_us: u64, host: &mut Host) {
        host.screen_is_stale |= self.toasts.elapse(elapsed_us);
        match &mut self.stage {
            Stage::Playing => {
                let shown_seconds = screens::clock_seconds(&self.rules);
                self.rules.elapse(elapsed_us);
                if screens::clock_seconds(&self.rules) != shown_seconds {
                    screens::warn_of_time(&self.rules, &mut self.toasts);
                    host.screen_is_stale = true;
                }
                self.deliver_events(host);
                if let Some(intent) = self.controls.elapse(elapsed_us) {
                    self.carry_out(intent, host);
                }
            }
            Stage::Over { until_card_us: until_card_us @ 1.. } => {
                *until_card_us = until_card_us.saturating_sub(elapsed_us);
                host.screen_is_stale |= *until_card_us == 0;
            }
            _ => {}
        }
    }

    fn step(&mut self, host: &Host) {
        self.motion.adapt(host.reduced_motion, host.wobble, host.particle_share);
        self.motion.step();
    }

    /// A new contest needs a new game, so one that is in progress is asked about.
    fn adopt_preferences(&mut self, host: &mut Host) {
        let before = std::mem::replace(&mut self.choices, ENTRY.preferences(&host.store).into());
        self.scene_builder.has_marks = self.choices.has_marks;
        match self.stage {
            Stage::Waiting => self.deal(self.rules.mark().seed, &mut host.store),
            Stage::Paused | Stage::AskingToRestart if self.choices.contest != before.contest => {
                let is_in_play = self.choices.contest == self.rules.contest();
                self.stage = if is_in_play { Stage::Paused } else { Stage::AskingToRestart };
            }
            _ => {}
        }
    }

    fn keep_records(&mut self, store: &mut Store) {
        if std::mem::take(&mut self.has_news_to_keep) && !self.rules.is_edited() {
            Record::keep(&self.rules, store);
        }
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        let can_hold = self.rules.can_hold();
        let furniture =
            if frame.shot == Shot::Cinema { Furniture::CaseOnly } else { Furniture::WithTrays { can_hold } };
        self.scene_builder.draw(&self.motion, furniture, frame, scene);
    }

    fn screen(&self, host: &Host) -> Screen {
        self.build_screen(host)
    }

    fn is_still(&self) -> bool {
        self.motion.is_still()
    }

    fn hook(&mut self, call: &str, arguments: Arguments<'_>, host: &mut Host) -> Result<Value, String> {
        self.answer(call, arguments, host)
    }
}
