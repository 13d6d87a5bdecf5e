//! A browser tab in miniature: an address, a history entry and storage that outlast a reload.

use std::ops::{Deref, DerefMut};

use super::*;
use crate::api::url::PageOptions;
use crate::input::{Phase, Pointer, Target};
use crate::shell::ResumePoint;
use crate::ui::Space;

/// 25 December 2026, in days since 1970.
pub const TODAY: u32 = 20_812;

pub struct Tab {
    app: App,
    pub storage: MemoryStorage,
    /// The device's clock.
    pub now_us: u64,
}

impl Deref for Tab {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl DerefMut for Tab {
    fn deref_mut(&mut self) -> &mut App {
        &mut self.app
    }
}

pub fn button(id: &str) -> Target {
    Target::Button(id.into())
}

impl Tab {
    /// A first visit, on a manual clock.
    pub fn new(query: &str) -> Self {
        Self::on(&MemoryStorage::default(), query)
    }

    pub fn on(storage: &MemoryStorage, query: &str) -> Self {
        Self::load(query, None, storage, 0)
    }

    /// Another visit with the same storage.
    pub fn visit(&self, query: &str) -> Self {
        Self::load(query, None, &self.storage, self.now_us + SECOND_US)
    }

    fn load(query: &str, resume: Option<ResumePoint>, storage: &MemoryStorage, now_us: u64) -> Self {
        let pairs: Vec<_> = query.split('&').filter_map(|pair| pair.split_once('=')).collect();
        let get = |name: &str| pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned());
        let PageOptions { app: options, warnings, .. } = PageOptions::read(|_| None, get);
        assert_eq!(warnings, [""; 0]);
        let platform = Platform {
            store: Store::on(storage.clone()),
            entropy: now_us,
            unix_seconds: || u64::from(TODAY) * 86_400 + 1,
            address: Some("https://example.com/".into()),
            ..Platform::default()
        };
        let app = App::new(&AppOptions { resume, manual_clock: true, ..options }, platform);
        let mut tab = Self { app, storage: storage.clone(), now_us };
        tab.resize(Space::window(Vec2::splat(720.0)));
        tab
    }

    pub fn query(&self) -> String {
        let pairs = self
            .screen_parameters()
            .into_iter()
            .filter_map(|(name, value)| Some(format!("{name}={}", value?)));
        pairs.collect::<Vec<_>>().join("&")
    }

    pub fn reload(&mut self) {
        let (point, space) = (self.shell().unwrap().resume_point(&self.cx), self.cx.space);
        self.input(0, Input::Blur { hidden: true });
        *self = Self::load(&self.query(), Some(point), &self.storage, self.now_us + SECOND_US);
        self.resize(space);
    }

    pub fn resize(&mut self, space: Space) {
        self.set_space(space);
        let free = self.screen().arrangement.board;
        self.set_viewport(Viewport { free, has_interface: true, ..Viewport::whole(space.safe.max) });
    }

    /// `target` is what the finger goes down on, if it does.
    pub fn finger(&mut self, id: i32, phase: Phase, at_px: Vec2, target: &Target) {
        let stamp_us = self.now_us;
        self.pointer(Pointer { id, phase, at_px, is_touch: true, shift: false, stamp_us }, || target.clone());
    }

    /// One finger goes down at the first place, through the others, and up.
    pub fn stroke(&mut self, target: &Target, path_px: &[Vec2]) {
        self.finger(9, Phase::Down, path_px[0], target);
        path_px[1..].iter().for_each(|&at_px| self.finger(9, Phase::Move, at_px, target));
        self.finger(9, Phase::Up, *path_px.last().unwrap(), target);
    }

    pub fn tap(&mut self, target: &Target, at_px: Vec2) {
        self.stroke(target, &[at_px]);
    }

    pub fn clicks(&mut self, ids: &[&str]) {
        ids.iter().for_each(|id| self.click(id));
    }

    pub fn actions(&self) -> u64 {
        self.shell().unwrap().rules().position().actions
    }

    /// The words of the top card.
    pub fn words(&mut self) -> String {
        format!("{:?}", self.screen().card.expect("a card is open").widgets)
    }

    /// Plays until a new game would lose something, and leaves the game at rest in play.
    pub fn make_progress(&mut self) {
        for seed in 1.. {
            self.call("start", json!([]));
            self.play_at_random(seed, 8);
            self.input(0, Input::Blur { hidden: false });
            self.call("start", json!([]));
            let rules = self.shell().unwrap().rules();
            if rules.has_moves() && rules.is_worth_keeping() && !rules.status().is_over {
                return self.tick(0.3);
            }
        }
    }

    /// For a sliding game.
    pub fn slide_until(&mut self, card: &str) {
        self.call("start", json!([]));
        for key in ["a", "s", "d", "w"].into_iter().cycle().take(5000) {
            if self.shell().unwrap().top_card().is_some() {
                break;
            }
            self.press(&[key]);
            self.advance(200_000, 1);
        }
        assert_eq!(self.card(), Some(card));
    }
}
