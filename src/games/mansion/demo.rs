//! The demo's houses and drags, which end in the Mansion.

use glam::{Vec2, ivec2, vec2};

use super::motion::{Target, middle};
use super::rules::{Action, MAX_SIDE, Rules, Tuning};
use super::{Mansion, sounds};
use crate::audio::Cue;
use crate::game::merge::{DemoScript, DragPhase};
use crate::rules::Ruleset;

/// Levels, columns and rows. Their ids count from 1. The small ones keep out of the drags' way.
const START: [(u8, i32, i32); 7] =
    [(11, 0, 1), (11, 5, 1), (12, 0, 5), (13, 4, 4), (6, 6, 0), (1, 2, 5), (4, 2, 6)];
/// The house that grows into the Mansion. It is fed from the front, since what is carried is drawn on top.
const GROWING_ID: u32 = 1;
/// Each house that is dragged, and where its middle is let go: beside its match, and not in it.
const DRAGS: [(u32, Vec2); 3] = [(2, vec2(3.2, 2.0)), (3, vec2(0.9, 4.25)), (4, vec2(4.75, 2.6))];

impl DemoScript for Mansion {
    const SETTLE_FROM_SECONDS: f32 = 3.2;

    fn demo_rules() -> Rules {
        let tuning = Tuning {
            starting_cash: 0,
            starting_side: MAX_SIDE,
            starting_spawn_level: 1,
            income_percent: 100,
        };
        let mut rules = Rules::new(tuning, 0);
        rules.set_board(START.map(|(level, col, row)| (level, ivec2(col, row))));
        rules
    }

    fn drag(&mut self, index: usize, phase: DragPhase, rules: &mut Rules, play: &mut dyn FnMut(Cue)) {
        let ((item, beside), onto, site) = (DRAGS[index], GROWING_ID, rules.site());
        let Some((from, to)) = site.find(item).zip(site.find(onto)) else { return };
        let target = Target::Match { onto, at: to.corner, made: site.merged(from, to, to.corner) };
        match phase {
            DragPhase::Grab => {
                self.motion.carry(item, middle(from), target);
                play(sounds::LIFT_CUE);
            }
            DragPhase::Carry(share) => self.motion.carry(item, middle(from).lerp(beside, share), target),
            DragPhase::Drop => rules.apply(Action::Merge { item, onto, at: to.corner.as_i8vec2().into() }),
        }
    }

    fn clear_away(&mut self) {
        self.motion.dismiss(|piece| piece.id == GROWING_ID);
    }

    fn sync_pieces(&mut self, rules: &Rules) {
        self.motion.sync_pieces(rules.site());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::merge::{MergeDemo, squashed};
    use crate::game::{Demo, DemoStep};
    use crate::games::mansion::motion::Piece;
    use crate::games::mansion::rules::TOP_LEVEL;
    use crate::physics::STEPS_PER_SECOND;
    use crate::render::Scene;

    /// The middle of a piece's plot as it is drawn, and half its side.
    fn plot(piece: &Piece) -> (Vec2, f32) {
        let (pose, half) = (piece.pose(1.0), piece.size() / 2.0);
        (pose.corner + half, half * pose.scale * squashed(pose.squash, 0.0).x)
    }

    #[test]
    fn nothing_passes_through_anything() {
        /// The edges of two lawns may brush.
        const BRUSH_TILES: f32 = 0.1;
        let mut demo = MergeDemo::<Mansion>::new(&mut Scene::default());
        let mut top_level = 0;
        for step in (0..4 * STEPS_PER_SECOND).map(DemoStep) {
            demo.step(step, &mut |_| {});
            let pieces: Vec<&Piece> = demo.board().motion.pieces().collect();
            for (index, piece) in pieces.iter().enumerate() {
                top_level = top_level.max(piece.level);
                for other in &pieces[..index] {
                    let [(at, half), (other_at, other_half)] = [piece, other].map(|piece| plot(piece));
                    let depth = half + other_half - (at - other_at).abs().max_element();
                    let depth = depth.min(2.0 * half.min(other_half));
                    let (seconds, levels) = (step.seconds(), [piece.level, other.level]);
                    assert!(depth < BRUSH_TILES, "{levels:?} overlap by {depth} tiles at {seconds} s");
                }
            }
        }
        assert_eq!(top_level, TOP_LEVEL);
    }
}
