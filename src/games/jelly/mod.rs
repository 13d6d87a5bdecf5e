//! Jelly Tetris.

mod controls;
mod demo;
mod hook;
mod interface;
mod listing;
mod motion;
mod rules;
mod scene;
mod settings;
mod sounds;

use glam::{IVec2, Vec2};

use controls::{Controls, Intent, JellyCommand, Playfield};
use motion::{Motion, Poke};
use rules::{Action, Event, Handling, Rules, Settings};
use scene::{JellyScene, Layout, SceneParts};
use settings::Preferences;

use crate::command::CardKind;
use crate::game::{Actions, CardBody, Context, Control, Entry, Frame, Game, Shot};
use crate::render::Scene;
use crate::rules::Ruleset;
use crate::storage::Best;
use crate::ui::{Hud, Viewport};

pub const ENTRY: Entry = Entry {
    sounds: &sounds::ALL,
    settings: &settings::SETTINGS,
    starts_on_any_input: true,
    is_real_time: true,
    // Time to see the melt begin, and for a hammered key to stop before it could mean "Play again".
    ending_delay_us: 900_000,
    ..Entry::new::<Jelly, demo::JellyDemo>(
        &listing::LISTING,
        include_bytes!("thumbnail.png"),
        controls::BINDINGS,
    )
};

struct Jelly {
    controls: Controls,
    motion: Motion,
    scene_builder: JellyScene,
    /// The player's, which a game in progress may have been dealt without.
    handling: Handling,
    is_paused: bool,
    /// What the HUD's clock says, in a mode that has one.
    clock_seconds: Option<u64>,
}

impl Jelly {
    fn carry_out(&mut self, intent: Intent, actions: &mut Actions<Self>, cx: &mut Context) {
        match intent {
            Intent::Act(action) => actions.push(action),
            Intent::Poke(cell, poke) => self.poke(cell, poke, cx),
            Intent::Orbit(radians) => self.motion.orbit_held_radians = radians,
        }
    }

    fn poke(&mut self, cell: IVec2, poke: Poke, cx: &mut Context) {
        self.adapt_motion(cx);
        if self.motion.poke(cell, poke) {
            cx.play(sounds::poke_cue(poke));
        }
    }

    fn adapt_motion(&mut self, cx: &Context) {
        self.motion.adapt(cx.reduced_motion, cx.wobble, cx.particle_share);
    }

    fn aim_ghost(&mut self, rules: &Rules) {
        if let Some(falling) = &mut self.motion.falling {
            falling.aim_at(rules.board.landing(falling.piece));
        }
    }

    fn show_game_so_far(&mut self, rules: &Rules) {
        self.motion.stack.show(&rules.board);
        let in_play = [rules.piece().map(Event::Spawned), rules.held.map(Event::Held)];
        in_play.into_iter().flatten().for_each(|event| self.motion.react(event));
        self.settle_piece(rules);
    }

    /// Shows the falling piece and its ghost where they are, with no glide.
    fn settle_piece(&mut self, rules: &Rules) {
        self.aim_ghost(rules);
        self.motion.falling.iter_mut().for_each(|falling| falling.settle());
    }
}

impl Game for Jelly {
    type Rules = Rules;
    type Command = JellyCommand;

    fn settings(_: usize, cx: &Context) -> Settings {
        Preferences::stored(cx).rules
    }

    fn deal(settings: &Settings, seed: u64) -> Result<Rules, String> {
        Ok(Rules::with(seed, settings.contest(), settings.handling))
    }

    fn new(rules: &Rules, scene: &mut Scene, cx: &Context) -> Self {
        let preferences = Preferences::stored(cx);
        let mut jelly = Self {
            controls: Controls::default(),
            motion: Motion::default(),
            scene_builder: JellyScene::new(scene, preferences.has_marks),
            handling: preferences.rules.handling,
            is_paused: false,
            clock_seconds: interface::clock_seconds(rules),
        };
        jelly.motion.start_over(rules);
        jelly.show_game_so_far(rules);
        jelly
    }

    fn restart(&mut self, rules: &Rules, _: &mut Context) {
        self.motion.start_over(rules);
        if rules.status().has_progress {
            self.show_game_so_far(rules);
        }
        self.clock_seconds = interface::clock_seconds(rules);
    }

    fn control(
        &mut self,
        control: Control<JellyCommand>,
        rules: &Rules,
        actions: &mut Actions<Self>,
        cx: &mut Context,
    ) {
        if control == Control::Resume {
            actions.extend([Action::Handle(self.handling), Action::Start]);
        } else if rules.over {
            self.controls = Controls::default();
        } else {
            let camera = Layout::new(&cx.viewport).camera(&self.motion, 1.0);
            for intent in self.controls.read(control, cx.is_shift_down, &Playfield { camera, rules }) {
                self.carry_out(intent, actions, cx);
            }
        }
    }

    fn elapse(&mut self, elapsed_us: u64, rules: &Rules, actions: &mut Actions<Self>, cx: &mut Context) {
        let seconds = interface::clock_seconds(rules);
        if std::mem::replace(&mut self.clock_seconds, seconds) != seconds {
            interface::warn_of_time(rules, &mut cx.toasts);
            cx.screen_is_stale = true;
        }
        self.controls.elapse(elapsed_us).into_iter().for_each(|intent| self.carry_out(intent, actions, cx));
    }

    fn react(&mut self, event: Event, _: &Rules, cx: &mut Context) {
        self.adapt_motion(cx);
        self.motion.react(event);
        sounds::cues(event, |cue| cx.play(cue));
        interface::announce(event, &mut cx.toasts);
        match event {
            Event::Locked { .. } | Event::Held(_) => self.controls.piece_changed(),
            Event::GameOver | Event::Finished => self.motion.orbit_held_radians = None,
            _ => {}
        }
    }

    fn after_events(&mut self, rules: &Rules, _: &mut Context) {
        self.aim_ghost(rules);
    }

    /// At the fastest levels the piece falls in every frame.
    fn changes_hud(event: &Event) -> bool {
        matches!(event, Event::Locked { .. })
    }

    fn card_changed(&mut self, card: Option<CardKind>, _: &Rules, _: &mut Context) {
        self.is_paused = matches!(card, Some(CardKind::Pause | CardKind::Confirm));
        if card == Some(CardKind::Start) { self.motion.title.stand() } else { self.motion.title.hide() }
    }

    fn settings_changed(&mut self, cx: &Context) {
        let preferences = Preferences::stored(cx);
        (self.handling, self.scene_builder.has_marks) = (preferences.rules.handling, preferences.has_marks);
    }

    fn step(&mut self, _: &Rules, cx: &Context) {
        self.adapt_motion(cx);
        self.motion.step();
    }

    fn is_still(&self) -> bool {
        self.motion.is_still()
    }

    /// Only a falling piece has timers.
    fn is_idle(&self, rules: &Rules, is_playing: bool) -> bool {
        (!is_playing || rules.piece().is_none()) && self.motion.is_still() && !self.motion.stack.is_poked()
    }

    fn draw(&self, rules: &Rules, frame: &Frame, scene: &mut Scene) {
        let with_trays = SceneParts::WithTrays { can_hold: !rules.hold_spent };
        let parts = if frame.shot == Shot::Cinema { SceneParts::CaseOnly } else { with_trays };
        self.scene_builder.draw(&self.motion, parts, frame, scene);
    }

    /// Where the falling piece will land.
    fn focus_px(&self, rules: &Rules, viewport: &Viewport) -> Vec2 {
        let landing_row = rules.piece().map_or(0, |piece| rules.board.landing(piece).lowest_row());
        Layout::new(viewport).focus_px(landing_row as f32 + 1.0)
    }

    fn hud(&self, rules: &Rules, best: Best, cx: &Context) -> Hud {
        interface::hud(rules, best, self.is_paused, cx)
    }

    fn card(&self, kind: CardKind, rules: &Rules, best: Best, cx: &Context) -> CardBody {
        interface::card(kind, rules, best, cx)
    }
}
