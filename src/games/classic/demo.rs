//! The demo: a quickening chain of merges from 16 to 2048, a breath before the last, and the win.

use crate::game::slide::demo::Script;
use crate::game::slide::rules::Direction::{Down, Left, Right, Up};

pub const SCRIPT: Script = Script {
    start: [[64, 4, 4, 2], [128, 16, 8, 8], [256, 32, 2, 1024], [4, 4, 512, 4]],
    seed: 3,
    moves: &[
        (0.05, Right),
        (0.37, Left),
        (0.67, Down),
        (0.95, Up),
        (1.21, Left),
        (1.45, Down),
        (1.68, Right),
        (2.04, Left),
    ],
    slow_motion: 1.6,
    wind_down_at_seconds: 2.6,
    regrow_at_seconds: 3.2,
    calm_from_seconds: 3.7,
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::slide::demo::SlideDemo;
    use crate::game::slide::motion::Motion;
    use crate::game::{Demo, DemoStep};
    use crate::games::classic::Classic;
    use crate::physics::STEPS_PER_SECOND;
    use crate::render::Scene;

    const FPS: u32 = 15;

    /// The places and sizes of the tiles at each frame of the loop.
    fn frames() -> Vec<Vec<[f32; 4]>> {
        let tiles = |motion: &Motion| {
            let poses = motion.visible(1.0).map(|(_, pose, _)| pose);
            poses.map(|pose| [pose.centre.x, pose.centre.y, pose.height_cells, pose.scale.x]).collect()
        };
        let mut demo = SlideDemo::<Classic>::new(&mut Scene::default());
        let frame = |step| {
            demo.step(DemoStep(step), &mut |_| {});
            step.is_multiple_of(STEPS_PER_SECOND / FPS).then(|| tiles(demo.motion()))
        };
        (0..4 * STEPS_PER_SECOND).filter_map(frame).collect()
    }

    #[test]
    fn the_tiles_are_never_still_for_long() {
        /// Less than this from one frame to the next is hardly seen.
        const LEAST_CHANGE_CELLS: f32 = 0.03;
        let frames = frames();
        let is_still = |index: usize| {
            let [now, next] = [index, index + 1].map(|index| frames[index % frames.len()].as_flattened());
            now.len() == next.len() && now.iter().zip(next).all(|(a, b)| (a - b).abs() < LEAST_CHANGE_CELLS)
        };
        // Twice round, for the stretch across the seam.
        let still: Vec<bool> = (0..2 * frames.len()).map(is_still).collect();
        let longest = still.split(|&is_still| !is_still).map(<[_]>::len).max().unwrap();
        let share = still.iter().filter(|&&is_still| is_still).count() as f32 / still.len() as f32;
        assert!(longest <= 4 && share < 0.15, "{longest} frames in a row, and {share} of all");
    }

    #[test]
    fn each_move_doubles_the_last_and_the_2048_hangs_over_the_board() {
        let mut demo = SlideDemo::<Classic>::new(&mut Scene::default());
        let mut aloft_steps = 0;
        for step in (0..4 * STEPS_PER_SECOND).map(DemoStep) {
            demo.step(step, &mut |_| {});
            if let Some(index) = SCRIPT.moves.iter().position(|&(seconds, _)| step.is_at(seconds)) {
                let made = demo.motion().visible(1.0).filter_map(|(lump, ..)| lump.partner);
                assert_eq!(made.map(|partner| partner.whole.value()).max(), Some(16 << index));
            }
            let mut tiles = demo.motion().visible(1.0);
            aloft_steps +=
                u32::from(tiles.any(|(lump, pose, _)| lump.tile.value() == 2048 && pose.height_cells > 1.0));
        }
        assert!(aloft_steps >= STEPS_PER_SECOND / 2, "{aloft_steps}");
    }
}
