//! Jelly Tetris.

mod cards;
mod controls;
mod demo;
mod hook;
mod hud;
mod listing;
mod motion;
mod rules;
mod scene;
mod settings;
mod sounds;
mod speech;
mod statistics;
#[cfg(test)]
mod tests;
mod touch_pad;
mod wording;

use glam::{IVec2, Vec2};

use controls::{Controls, Intent, JellyCommand, Playfield};
use motion::{Motion, Poke};
use rules::{Action, Event, Mode, Rules, Settings};
use scene::{JellyScene, Layout, SceneParts};
use settings::Preferences;
use wording::Wording;

use crate::audio::Music;
use crate::command::CardKind;
use crate::game::{Actions, CardBody, Context, Control, Entry, Frame, Game, Shot};
use crate::render::Scene;
use crate::storage::Best;
use crate::ui::{Hud, Viewport};

pub const ENTRY: Entry = Entry {
    sounds: &sounds::ALL,
    settings: &settings::SETTINGS,
    mode_setting: Some((&settings::MODE, &Mode::IDS)),
    keeps_results: true,
    held_commands: &[controls::LEFT, controls::RIGHT, controls::SOFT_DROP],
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
    preferences: Preferences,
    is_paused: bool,
    /// What the HUD's clock says, in a mode that has one.
    clock_seconds: Option<u64>,
    /// The number that the count before a timed game has got to.
    count: Option<u8>,
    /// Of the run to beat, once play has begun.
    best_splits_ms: Option<Vec<u64>>,
    /// What a screen reader has yet to be told of: the piece, and the stack.
    is_news: (bool, bool),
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
        self.motion.show(rules);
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
        settings.deal(seed)
    }

    fn new(rules: &Rules, scene: &mut Scene, cx: &Context) -> Self {
        let mut jelly = Self {
            controls: Controls::default(),
            motion: Motion::default(),
            scene_builder: JellyScene::new(scene, Wording::of(cx)),
            preferences: Preferences::stored(cx),
            count: None,
            best_splits_ms: None,
            is_news: (false, false),
            is_paused: false,
            clock_seconds: hud::clock_seconds(rules),
        };
        jelly.motion.start_over(rules);
        jelly.show_game_so_far(rules);
        jelly
    }

    fn restart(&mut self, rules: &Rules, _: &mut Context) {
        self.motion.start_over(rules);
        self.show_game_so_far(rules);
        (self.clock_seconds, self.best_splits_ms) = (hud::clock_seconds(rules), None);
    }

    fn control(
        &mut self,
        control: Control<JellyCommand>,
        rules: &Rules,
        actions: &mut Actions<Self>,
        cx: &mut Context,
    ) {
        if control == Control::Resume {
            self.best_splits_ms.get_or_insert_with(|| statistics::best_splits_ms(rules, &cx.store));
            actions.extend([Action::Handle(self.preferences.rules.handling), Action::Start]);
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
        let seconds = hud::clock_seconds(rules);
        if std::mem::replace(&mut self.clock_seconds, seconds) != seconds {
            hud::warn_of_time(rules, &mut cx.toasts);
            cx.screen_is_stale = true;
        }
        self.controls.elapse(elapsed_us).into_iter().for_each(|intent| self.carry_out(intent, actions, cx));
    }

    fn react(&mut self, event: Event, rules: &Rules, cx: &mut Context) {
        self.adapt_motion(cx);
        self.motion.react(event);
        sounds::cues(event, |cue| cx.play(cue));
        hud::announce(event, Wording::of(cx), &mut cx.toasts);
        match event {
            Event::Locked { .. } | Event::Held(_) => self.controls.piece_changed(),
            Event::Rewound { .. } => {
                self.controls.piece_changed();
                self.motion.show(rules);
                self.is_news = (true, true);
            }
            Event::Spawned(_) => self.is_news = (true, true),
            Event::Shifted(_) | Event::Turned(..) => self.is_news.0 = true,
            Event::GameOver | Event::Finished => self.motion.orbit_held_radians = None,
            _ => {}
        }
    }

    fn after_events(&mut self, rules: &Rules, cx: &mut Context) {
        self.aim_ghost(rules);
        let (has_moved, is_new) = std::mem::take(&mut self.is_news);
        if let Some(piece) = rules.piece().filter(|_| has_moved && self.preferences.says_moves) {
            // A held key moves it again before the last place has been said.
            cx.speech.words.clear();
            cx.say(format_args!("{}", speech::piece(piece, &rules.board)));
            if is_new {
                cx.say(format_args!("{}", speech::heights(&rules.board)));
            }
        }
    }

    /// At the fastest levels the piece falls in every frame.
    fn changes_hud(event: &Event) -> bool {
        matches!(event, Event::Locked { .. })
    }

    fn card_changed(&mut self, card: Option<CardKind>, rules: &Rules, _: &mut Context) {
        self.is_paused = matches!(card, Some(CardKind::Pause | CardKind::Confirm));
        let shows_title = card == Some(CardKind::Start) && rules.piece().is_none();
        if shows_title { self.motion.title.stand() } else { self.motion.title.hide() }
    }

    fn settings_changed(&mut self, cx: &Context) {
        self.preferences = Preferences::stored(cx);
    }

    fn wants_count_in(&self, rules: &Rules) -> bool {
        self.preferences.counts_in && rules.contest.mode.is_timed()
    }

    fn count_changed(&mut self, number: Option<u8>, cx: &mut Context) {
        self.count = number;
        self.motion.show_count(number);
        number.into_iter().for_each(|number| cx.play(sounds::count_cue(number)));
    }

    fn music(&self, rules: &Rules, _: &Context) -> Option<Music> {
        (self.preferences.has_music && !rules.over).then(|| sounds::music(rules.score.level()))
    }

    fn step(&mut self, _: &Rules, cx: &Context) {
        self.adapt_motion(cx);
        self.motion.step();
    }

    fn is_still(&self) -> bool {
        self.motion.is_still()
    }

    /// Only a piece that is moving has timers.
    fn is_idle(&self, rules: &Rules, is_playing: bool) -> bool {
        (!is_playing || rules.piece().is_none() || rules.is_at_rest())
            && self.controls.is_idle()
            && self.motion.is_still()
            && !self.motion.stack.is_poked()
    }

    fn draw(&self, rules: &Rules, frame: &Frame, scene: &mut Scene) {
        let with_trays = SceneParts::WithTrays { can_hold: !rules.hold_spent };
        let parts = if frame.shot == Shot::Cinema { SceneParts::CaseOnly } else { with_trays };
        self.scene_builder.draw(&self.motion, parts, self.preferences.aids, frame, scene);
    }

    /// Where the falling piece will land.
    fn focus_px(&self, rules: &Rules, viewport: &Viewport) -> Vec2 {
        let landing_row = rules.piece().map_or(0, |piece| rules.board.landing(piece).lowest_row());
        Layout::new(viewport).focus_px(landing_row as f32 + 1.0)
    }

    fn result_text(&self, rules: &Rules, cx: &Context) -> Option<String> {
        cards::result_text(rules, cx)
    }

    fn hud(&self, rules: &Rules, best: Best, cx: &Context) -> Hud {
        hud::hud(self, rules, best, cx)
    }

    fn card(&self, kind: CardKind, rules: &Rules, best: Best, cx: &Context) -> CardBody {
        cards::card(kind, rules, best, cx)
    }
}
