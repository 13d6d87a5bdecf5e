//! How much picture the device can afford. None of this touches input, rules or springs.

use arrayvec::ArrayVec;

use crate::render::Effects;

/// A denser screen than this gains nothing that an eye can see.
const MAX_PIXEL_RATIO: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quality {
    /// The share of the device's pixel ratio that is drawn.
    resolution: f32,
    pub effects: Effects,
    pub particle_share: f32,
}

impl Quality {
    const fn new(resolution: f32, effects: Effects, particle_share: f32) -> Self {
        Self { resolution, effects, particle_share }
    }

    /// Coarse meshes are the last resort, with fewer particles.
    pub fn prefers_coarse_meshes(&self) -> bool {
        self.particle_share < 1.0
    }

    pub fn pixel_ratio(&self, device_pixel_ratio: f32) -> f32 {
        device_pixel_ratio.min(MAX_PIXEL_RATIO) * self.resolution
    }
}

/// Best first: pixel ratio goes, then shadows, then bloom, then refraction, then particles.
const LADDER: [Quality; 9] = [
    Quality::new(1.0, Effects::ALL, 1.0),
    Quality::new(0.85, Effects::ALL, 1.0),
    Quality::new(0.72, Effects::ALL, 1.0),
    Quality::new(0.6, Effects::ALL, 1.0),
    Quality::new(0.5, Effects::ALL, 1.0),
    Quality::new(0.5, Effects { shadows: false, ..Effects::ALL }, 1.0),
    Quality::new(0.5, Effects { refraction: true, ..Effects::NONE }, 1.0),
    Quality::new(0.5, Effects::NONE, 1.0),
    Quality::new(0.5, Effects::NONE, 0.35),
];
const MEDIUM_RUNG: usize = 2;
const LOW_RUNG: usize = LADDER.len() - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Auto,
    High,
    Medium,
    Low,
}

impl Preset {
    pub const NAMED: [(&str, Self); 4] =
        [("auto", Self::Auto), ("high", Self::High), ("medium", Self::Medium), ("low", Self::Low)];
}

/// Frames are judged by the median of a window, so that one hitch changes nothing.
const WINDOW_FRAMES: usize = 24;
const WINDOW_SECONDS: f32 = 1.0;
const MIN_WINDOW_FRAMES: usize = 5;
const TARGET_FRAME_SECONDS: f32 = 1.0 / 60.0;
/// Above this many times the target, quality goes down. A 48 or 50 Hz screen is still within it.
const SLOW: f32 = 1.3;
/// A better rung is kept if frames take no more than this many times the target, or what they took before.
const SMOOTH: f32 = 1.1;
/// A rung has bought something if frames take less than this share of what they did.
const WORTHWHILE: f32 = 0.92;
const FIRST_PATIENCE_SECONDS: f32 = 4.0;
const MAX_PATIENCE_SECONDS: f32 = 120.0;

pub struct Scaler {
    rung: usize,
    automatic: bool,
    window: ArrayVec<f32, WINDOW_FRAMES>,
    /// The frame time to aim for: longer than 60 fps once lower quality has proved not to help.
    target_seconds: f32,
    /// On the way down: the last rung that bought something, and the frame time there.
    descent: Option<(usize, f32)>,
    smooth_seconds: f32,
    /// How long frames must be smooth before a better rung is tried. It doubles when one fails.
    patience_seconds: f32,
    /// Straight after a climb: the frame time before it.
    seconds_before_climb: Option<f32>,
}

impl Scaler {
    pub fn new(preset: Preset) -> Self {
        Self {
            rung: match preset {
                Preset::Auto | Preset::High => 0,
                Preset::Medium => MEDIUM_RUNG,
                Preset::Low => LOW_RUNG,
            },
            automatic: preset == Preset::Auto,
            window: ArrayVec::new(),
            target_seconds: TARGET_FRAME_SECONDS,
            descent: None,
            smooth_seconds: 0.0,
            patience_seconds: FIRST_PATIENCE_SECONDS,
            seconds_before_climb: None,
        }
    }

    pub fn quality(&self) -> Quality {
        LADDER[self.rung]
    }

    /// Such as "3 of 9 (medium)", where 1 is the best.
    pub fn step_in_words(&self) -> String {
        format!("{} of {} ({})", self.rung + 1, LADDER.len(), self.name())
    }

    /// The preset that the present quality is nearest to.
    pub fn name(&self) -> &'static str {
        match self.rung {
            0 => "high",
            rung if LADDER[rung].effects.shadows => "medium",
            _ => "low",
        }
    }

    /// Takes the time from the start of a frame that was drawn to the start of the next.
    pub fn record(&mut self, frame_seconds: f32) {
        if !self.automatic {
            return;
        }
        self.window.push(frame_seconds);
        let window_seconds: f32 = self.window.iter().sum();
        if self.window.is_full()
            || (window_seconds >= WINDOW_SECONDS && self.window.len() >= MIN_WINDOW_FRAMES)
        {
            self.window.sort_unstable_by(f32::total_cmp);
            self.judge(self.window[self.window.len() / 2], window_seconds);
            self.window.clear();
        }
    }

    fn judge(&mut self, frame_seconds: f32, window_seconds: f32) {
        let before_climb = self.seconds_before_climb.take();
        let has_climb_failed =
            before_climb.is_some_and(|before| frame_seconds > before.max(self.target_seconds) * SMOOTH);
        if frame_seconds > self.target_seconds * SLOW || has_climb_failed {
            self.smooth_seconds = 0.0;
            if before_climb.is_some() {
                self.patience_seconds = (2.0 * self.patience_seconds).min(MAX_PATIENCE_SECONDS);
            }
            return self.descend(frame_seconds);
        }
        self.descent = None;
        if frame_seconds * SLOW < self.target_seconds {
            self.target_seconds = TARGET_FRAME_SECONDS;
        }
        self.smooth_seconds += window_seconds;
        if self.rung > 0 && self.smooth_seconds >= self.patience_seconds {
            (self.rung, self.smooth_seconds) = (self.rung - 1, 0.0);
            self.seconds_before_climb = Some(frame_seconds);
        }
    }

    fn descend(&mut self, frame_seconds: f32) {
        let unbeaten = self.descent.filter(|&(_, best_seconds)| frame_seconds > best_seconds * WORTHWHILE);
        let (best_rung, best_seconds) = unbeaten.unwrap_or((self.rung, frame_seconds));
        if self.rung < LOW_RUNG {
            (self.rung, self.descent) = (self.rung + 1, Some((best_rung, best_seconds)));
        } else {
            // Nothing is left to give up. What bought nothing comes back, as under a 30 fps cap.
            (self.rung, self.target_seconds, self.descent) = (best_rung, best_seconds, None);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs a device whose frame time depends on the rung, and returns each rung that it moved to.
    fn run(scaler: &mut Scaler, seconds: f32, frame_ms: impl Fn(usize) -> f32) -> Vec<usize> {
        let (mut elapsed, mut rungs) = (0.0, vec![scaler.rung]);
        while elapsed < seconds {
            elapsed += frame_ms(scaler.rung) / 1000.0;
            scaler.record(frame_ms(scaler.rung) / 1000.0);
            rungs.push(scaler.rung);
        }
        rungs.dedup();
        rungs.split_off(1)
    }

    #[test]
    fn pixel_ratio_goes_first_then_shadows_then_bloom_then_refraction_then_particles() {
        let first = |lost: fn(&Quality) -> bool| LADDER.iter().position(lost).unwrap();
        let order = [
            first(|quality| quality.resolution < 1.0),
            first(|quality| quality.resolution == LADDER[LOW_RUNG].resolution),
            first(|quality| !quality.effects.shadows),
            first(|quality| !quality.effects.bloom),
            first(|quality| !quality.effects.refraction),
            first(|quality| quality.particle_share < 1.0),
        ];
        assert!(order.is_sorted_by(|a, b| a < b), "{order:?}");
    }

    #[test]
    fn it_stops_at_the_first_smooth_rung_and_recovers_when_the_load_goes() {
        let mut scaler = Scaler::new(Preset::Auto);
        assert_eq!(run(&mut scaler, 4.0, |rung| if rung < 2 { 33.3 } else { 16.7 }), [1, 2]);
        assert_eq!(run(&mut scaler, 15.0, |_| 16.7), [1, 0]);
    }

    #[test]
    fn it_climbs_back_on_a_screen_of_any_rate() {
        for hertz in [30.0, 48.0, 50.0, 60.0, 75.0, 120.0] {
            let (mut scaler, refresh_ms) = (Scaler::new(Preset::Auto), 1000.0 / hertz);
            let mut rungs = run(&mut scaler, 3.5, |rung| if rung < 2 { 80.0 } else { refresh_ms });
            rungs.extend(run(&mut scaler, 30.0, |_| refresh_ms));
            assert_eq!((rungs[1], rungs.last()), (2, Some(&0)), "{hertz} Hz: {rungs:?}");
        }
    }

    #[test]
    fn a_climb_that_costs_frames_is_taken_back() {
        let mut scaler = Scaler::new(Preset::Auto);
        run(&mut scaler, 1.0, |rung| if rung == 0 { 40.0 } else { 16.7 });
        assert_eq!(run(&mut scaler, 8.0, |rung| if rung == 0 { 20.5 } else { 16.7 }), [0, 1]);
    }

    #[test]
    fn it_tries_a_rung_that_fails_less_and_less_often() {
        let mut scaler = Scaler::new(Preset::Auto);
        let device = |rung| if rung == 0 { 33.3 } else { 16.7 };
        run(&mut scaler, 130.0, device);
        assert!(run(&mut scaler, 120.0, device).len() <= 2);
    }

    #[test]
    fn a_30_fps_cap_ends_at_full_quality_and_stays_there() {
        let mut scaler = Scaler::new(Preset::Auto);
        assert_eq!(run(&mut scaler, 8.0, |_| 33.3).last(), Some(&0));
        assert_eq!(run(&mut scaler, 300.0, |_| 33.3), [0; 0]);
        // Once the cap lifts, real load counts again.
        run(&mut scaler, 2.0, |_| 16.7);
        assert_eq!(run(&mut scaler, 2.0, |rung| if rung == 0 { 33.3 } else { 16.7 }), [1]);
    }

    #[test]
    fn a_slow_device_keeps_only_the_cuts_that_helped() {
        let mut scaler = Scaler::new(Preset::Auto);
        assert_eq!(run(&mut scaler, 10.0, |rung| [100.0, 75.0, 55.0, 40.0][rung.min(3)]).last(), Some(&3));
    }

    #[test]
    fn hitches_and_presets_change_nothing() {
        let mut scaler = Scaler::new(Preset::Auto);
        for frame in 0..1000 {
            scaler.record(if frame % 20 == 0 { 0.4 } else { 0.0167 });
            assert_eq!(scaler.rung, 0);
        }
        for (preset, name) in [(Preset::High, "high"), (Preset::Medium, "medium"), (Preset::Low, "low")] {
            let mut scaler = Scaler::new(preset);
            assert_eq!(run(&mut scaler, 20.0, |_| 200.0), [0; 0]);
            assert_eq!(scaler.name(), name);
        }
    }
}
