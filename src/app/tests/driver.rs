//! Shorthand for tests that play through the hook.

use glam::Vec2;
use serde_json::{Value, json};

use crate::app::{App, AppOptions};
use crate::command::Command;
use crate::game::{Entry, LaunchOptions, Platform};
use crate::input::{Input, Phase, Pointer, Target};
use crate::random::Random;
use crate::storage::Store;
use crate::ui::{Screen, Viewport};

impl App {
    /// In play, on a manual clock, at 720x720.
    pub fn started(game: &str, seed: u64) -> Self {
        let mut app = Self::opened(game, seed, Store::default());
        app.call("start", json!([]));
        app
    }

    pub fn opened(game: &str, seed: u64, store: Store) -> Self {
        let (game, launch) =
            (Entry::find(game).unwrap(), LaunchOptions { seed: Some(seed), ..LaunchOptions::default() });
        let mut app = Self::new(
            &AppOptions { game, launch, manual_clock: true, ..AppOptions::default() },
            Platform { store, ..Platform::default() },
        );
        app.set_viewport(Viewport::whole(Vec2::splat(720.0)));
        app
    }

    pub fn point(&mut self, id: i32, phase: Phase, at_px: Vec2) {
        self.pointer(Pointer { id, phase, at_px, is_touch: false, shift: false, stamp_us: 0 }, || {
            Target::Board
        });
    }

    pub fn centre(&mut self, cell: [i32; 2]) -> Vec2 {
        let centre = self.call("cellCenter", json!(cell));
        Vec2::from(["x", "y"].map(|axis| centre[axis].as_f64().unwrap() as f32))
    }

    pub fn drag_px(&mut self, from_px: Vec2, to_px: Vec2) {
        self.point(1, Phase::Down, from_px);
        self.point(1, Phase::Move, to_px);
        self.point(1, Phase::Up, to_px);
    }

    pub fn drag(&mut self, from: [i32; 2], to: [i32; 2]) {
        let [from_px, to_px] = [from, to].map(|cell| self.centre(cell));
        self.drag_px(from_px, to_px);
    }

    /// Each call with its arguments, and what its error must name.
    pub fn assert_refuses(&mut self, calls: &[(&str, Value, &str)]) {
        let hash = self.get("hash");
        for (call, arguments, named) in calls {
            let problem = self.hook(0, call, arguments.as_array().unwrap()).unwrap_err();
            assert!(problem.starts_with(call) && problem.contains(named), "{problem}");
            assert_eq!(self.get("hash"), hash);
        }
    }

    /// The first default key of each of the game's own commands.
    pub fn game_keys(&self) -> Vec<&'static str> {
        let own = self.entry.bindings.iter().filter(|binding| matches!(binding.command, Command::Game(_)));
        own.filter_map(|binding| binding.keys.first().copied()).collect()
    }

    /// Keys, drags, pauses and waits at random.
    pub fn play_at_random(&mut self, seed: u64, moves: u32) {
        let (mut random, keys) = (Random::new(seed), [self.game_keys(), vec!["Escape"]].concat());
        for _ in 0..moves {
            match keys.get(random.below(keys.len() as u32 + 4) as usize) {
                Some(&"Escape") => self.press(&["Escape", "ArrowUp", "Escape"]),
                Some(key) => drop(self.key(0, "", key, random.below(3) > 0)),
                None => {
                    let [from, to] =
                        [(); 2].map(|()| Vec2::new(random.spread(260.0), random.spread(260.0)) + 360.0);
                    self.drag_px(from, to);
                }
            }
            self.tick(random.between(0.0, 0.25).into());
        }
    }

    pub fn call(&mut self, name: &str, arguments: Value) -> Value {
        self.hook(0, name, arguments.as_array().unwrap()).unwrap()
    }

    pub fn get(&mut self, field: &str) -> Value {
        self.call("getState", json!([]))[field].clone()
    }

    pub fn press(&mut self, keys: &[&str]) {
        keys.iter().for_each(|key| drop(self.call("press", json!([key]))));
    }

    pub fn tick(&mut self, seconds: f64) {
        self.call("tick", json!([seconds]));
    }

    pub fn screen(&mut self) -> Screen {
        self.cx.screen_is_stale = true;
        self.take_screen().unwrap()
    }

    pub fn card(&mut self) -> Option<&'static str> {
        self.screen().card.map(|card| card.kind.name())
    }

    pub fn has_button(&mut self, id: &str) -> bool {
        self.screen().card.is_some_and(|card| card.buttons().any(|button| button.id == id))
    }

    pub fn stat(&mut self, id: &str) -> String {
        self.screen().hud.stats.into_iter().find(|stat| stat.id == id).expect("no such stat").value
    }

    pub fn toasts(&mut self) -> Vec<String> {
        self.screen().toasts.iter().map(|toast| toast.text.to_string()).collect()
    }

    pub fn click(&mut self, id: &str) {
        assert!(self.input(0, Input::Click(id)), "nothing took the click on {id}");
    }
}
