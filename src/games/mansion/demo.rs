//! The demo's houses and drags, which end in the Mansion.

use glam::ivec2;

use super::motion::{Target, middle};
use super::rules::{Action, MAX_SIDE, Rules, Tuning};
use super::{Mansion, sounds};
use crate::audio::Cue;
use crate::game::merge::{DemoScript, DragPhase};
use crate::rules::Ruleset;

/// Levels, columns and rows. Their ids count from 1.
const START: [(u8, i32, i32); 9] =
    [(13, 1, 1), (12, 5, 1), (11, 4, 4), (11, 0, 5), (6, 3, 6), (2, 6, 4), (3, 4, 6), (4, 6, 5), (1, 6, 6)];
/// Each from one id onto another.
const DRAGS: [(u32, u32); 3] = [(4, 3), (3, 2), (2, 1)];

impl DemoScript for Mansion {
    const SETTLE_FROM_SECONDS: f32 = 3.3;

    fn demo_rules() -> Rules {
        let tuning = Tuning {
            starting_cash: 0,
            starting_side: MAX_SIDE,
            starting_spawn_level: 1,
            income_percent: 100,
        };
        let mut rules = Rules::new(tuning);
        rules.set_board(START.map(|(level, col, row)| (level, ivec2(col, row))));
        rules
    }

    fn drag(&mut self, index: usize, phase: DragPhase, rules: &mut Rules, play: &mut dyn FnMut(Cue)) {
        let ((item, onto), site) = (DRAGS[index], rules.site());
        let Some((from, to)) = site.find(item).zip(site.find(onto)) else { return };
        let target = Target::Match { onto, at: to.corner, made: site.merged(from, to, to.corner) };
        match phase {
            DragPhase::Grab => {
                self.motion.carry(item, middle(from), target);
                play(sounds::LIFT_CUE);
            }
            DragPhase::Carry(share) => self.motion.carry(item, middle(from).lerp(middle(to), share), target),
            DragPhase::Drop => rules.apply(Action::Merge { item, onto, at: to.corner.as_i8vec2().into() }),
        }
    }

    fn sync_pieces(&mut self, rules: &Rules) {
        self.motion.sync_pieces(rules.site());
    }
}
