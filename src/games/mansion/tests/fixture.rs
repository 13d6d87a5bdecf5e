//! The game's rules, motion and models with no shell round them.

use glam::{Vec2, ivec2};

use crate::game::merge::Board;
use crate::games::mansion::Mansion;
use crate::games::mansion::picking::Picker;
use crate::games::mansion::rules::{Action, Item, MAX_SIDE, Rules, Tuning};
use crate::physics::STEPS_PER_SECOND;
use crate::render::Scene;
use crate::rules::Ruleset;
use crate::ui::Viewport;

pub const SIDE_PX: u32 = 480;

pub struct Fixture {
    pub rules: Rules,
    pub game: Mansion,
    pub scene: Scene,
    pub viewport: Viewport,
}

/// The largest site. Its items get ids from 1, in this order.
pub fn rules_with(items: &[(u8, i32, i32)]) -> Rules {
    let tuning =
        Tuning { starting_cash: 0, starting_side: MAX_SIDE, starting_spawn_level: 1, income_percent: 100 };
    let mut rules = Rules::new(tuning, 0);
    rules.set_board(items.iter().map(|&(level, col, row)| (level, ivec2(col, row))));
    rules
}

impl Fixture {
    pub fn new(items: &[(u8, i32, i32)]) -> Self {
        let (rules, mut scene) = (rules_with(items), Scene::default());
        let game = Mansion::new(&rules, &mut scene);
        Self { rules, game, scene, viewport: Viewport::whole(Vec2::splat(SIDE_PX as f32)) }
    }

    pub fn show(&mut self, items: &[(u8, i32, i32)]) {
        self.rules = rules_with(items);
        self.game.show(&self.rules);
    }

    pub fn apply(&mut self, action: Action) {
        self.rules.apply(action);
        self.rules.events().drain(..).for_each(|event| self.game.animate(event, &mut |_| ()));
        self.game.motion.follow(self.rules.site());
    }

    pub fn run(&mut self, seconds: f32) {
        (0..(seconds * STEPS_PER_SECOND as f32) as u32).for_each(|_| self.game.step());
    }

    pub fn picker(&self) -> Picker<'_> {
        Picker::new(self.rules.site(), &self.game.scene_builder, &self.game.motion, &self.viewport)
    }

    pub fn item_at(&self, at_px: Vec2) -> Option<Item> {
        self.picker().item_at(at_px, &self.game.motion)
    }
}
