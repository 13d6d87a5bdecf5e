//! The demo's cars and drags, which end in the Ultimate Supercar.

use super::rules::{Action, Cell, Rules};
use super::{Cars, controls};
use crate::audio::Cue;
use crate::game::merge::{DemoScript, DragPhase, MergeRules};
use crate::game::settings::Values;
use crate::rules::Ruleset;

const START: [u8; 9] = [1, 8, 3, 12, 14, 13, 5, 12, 11];
const DRAGS: [(Cell, Cell); 3] =
    [(Cell(0, 1), Cell(1, 2)), (Cell(1, 2), Cell(2, 1)), (Cell(2, 1), Cell(1, 1))];
/// A car is let go a little short, so that the two can be seen side by side.
const CARRIED_SHARE: f32 = 0.8;

impl DemoScript for Cars {
    const SETTLE_FROM_SECONDS: f32 = 3.4;

    fn demo_rules() -> Rules {
        let mut rules = Rules::deal(&Values::defaults(Rules::EDITABLE), 1);
        rules.set_board(&START);
        rules
    }

    fn drag(&mut self, index: usize, phase: DragPhase, rules: &mut Rules, _: &mut dyn FnMut(Cue)) {
        let (from, to) = DRAGS[index];
        match phase {
            DragPhase::Grab => rules.apply(Action::Grab(from)),
            DragPhase::Carry(share) => {
                let place = from.at().as_vec2().lerp(to.at().as_vec2(), CARRIED_SHARE * share);
                self.motion.carry(from, place, controls::target(rules, from, to.at().as_vec2()));
            }
            DragPhase::Drop => rules.apply(Action::Drop { from, to }),
        }
    }

    fn sync_pieces(&mut self, rules: &Rules) {
        self.motion.sync_pieces(rules);
    }
}
