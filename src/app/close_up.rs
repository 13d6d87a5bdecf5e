//! Where a close-up looks. It glides with the action, and a time decides its place however that is reached.

use std::collections::VecDeque;

use glam::Vec2;

use crate::ui::Viewport;

/// The action is looked up at multiples of this time.
const SAMPLE_US: i64 = 100_000;
/// The view is on the mean of the action within this long of a moment.
const REACH_US: i64 = 600_000;
/// That moment is a little ahead, so that the view is nearly there when something happens.
const LEAD_US: i64 = 200_000;

pub struct CloseUp {
    whole: Viewport,
    zoom: f32,
    /// The times of the latest samples, in order, and where the view would be for each.
    samples: VecDeque<(i64, Vec2)>,
}

impl CloseUp {
    pub fn new(whole: Viewport, zoom: f32) -> Self {
        Self { whole, zoom, samples: VecDeque::new() }
    }

    /// `focus_px` says where in the whole frame the action is at a time, which may be before 0. While
    /// `time_us` only grows, so do the times that it is asked for.
    pub fn viewport(&mut self, time_us: i64, mut focus_px: impl FnMut(i64) -> Vec2) -> Viewport {
        let ahead_us = time_us + LEAD_US;
        let first_us = ((ahead_us - REACH_US).div_euclid(SAMPLE_US) + 1) * SAMPLE_US;
        self.samples.retain(|&(at_us, _)| at_us >= first_us);
        if self.samples.front().is_some_and(|&(at_us, _)| at_us != first_us) {
            self.samples.clear();
        }
        // The view keeps within the whole frame, which is all that a game has to fill.
        let half_px = self.whole.size / self.zoom / 2.0;
        let (mut sum_px, mut weights) = (Vec2::ZERO, 0.0);
        for (index, at_us) in (first_us..ahead_us + REACH_US).step_by(SAMPLE_US as usize).enumerate() {
            if index == self.samples.len() {
                self.samples.push_back((at_us, focus_px(at_us).clamp(half_px, self.whole.size - half_px)));
            }
            let away = (at_us - ahead_us) as f32 / REACH_US as f32;
            let weight = (1.0 - away * away) * (1.0 - away * away);
            (sum_px, weights) = (sum_px + self.samples[index].1 * weight, weights + weight);
        }
        self.whole.magnified(self.zoom, sum_px / weights)
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn the_view_glides_to_action_that_jumps_and_keeps_within_the_frame() {
        let mut close_up = CloseUp::new(Viewport::whole(Vec2::splat(400.0)), 4.0);
        let focus_px = |at_us| if at_us < 2_000_000 { vec2(100.0, 0.0) } else { vec2(300.0, 0.0) };
        let mut centre_px = |time_us| 50.0 - close_up.viewport(time_us, focus_px).free.min;
        let path: Vec<Vec2> = (0..400).map(|frame| centre_px(frame * 10_000)).collect();
        assert!(path[0].distance(vec2(100.0, 50.0)) < 0.01 && path[399].distance(vec2(300.0, 50.0)) < 0.01);
        assert!(path[200].x > 250.0, "it is most of the way there as the action moves");
        assert!(path.windows(2).all(|pair| pair[0].distance(pair[1]) < 3.5));
        for frame in [190, 185, 30, 230] {
            assert_eq!(centre_px(frame as i64 * 10_000), path[frame]);
        }
    }
}
