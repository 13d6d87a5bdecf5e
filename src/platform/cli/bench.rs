//! `squishbox bench`: the device stats of each game's demo, drawn with no window.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use clap::Args;
use glam::UVec2;

use super::render::parse_size;
use super::{Failure, finish_printing};
use crate::app::{CaptureSource, CaptureSubject, DeviceStats, DrawnFrame, Preset, Scaler, loop_time_us};
use crate::game::Entry;
use crate::games::GAMES;
use crate::platform::capture::{Offscreen, open_gpu};
use crate::render::{Gpu, GpuTimer};
use crate::ui::{Stat, StatsPanel};

const MAX_SECONDS: f64 = 600.0;
/// Drivers compile and allocate during these.
const WARM_UP_FRAMES: u32 = 2;

#[derive(Args)]
pub struct Bench {
    /// Only this game [default: each in turn].
    #[arg(long, value_parser = Entry::find)]
    game: Option<&'static Entry>,
    /// The picture's size in pixels.
    #[arg(long, value_name = "WxH", default_value = "720x720", value_parser = parse_size)]
    size: UVec2,
    /// auto, high, medium or low.
    #[arg(long, default_value = "high", value_parser = parse_quality)]
    quality: Preset,
    /// How long to draw each game for. Its demo is 4 seconds long.
    #[arg(long, value_name = "SECONDS", default_value = "4", allow_negative_numbers = true, value_parser = parse_duration)]
    seconds: Duration,
}

fn parse_quality(text: &str) -> Result<Preset, String> {
    let named = Preset::NAMED.into_iter().find(|(name, _)| *name == text);
    named.map(|(_, preset)| preset).ok_or_else(|| "it must be auto, high, medium or low".into())
}

fn parse_duration(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=MAX_SECONDS).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| format!("it must be a number from 0.001 to {MAX_SECONDS}"))
}

impl Bench {
    pub fn run(&self) -> Result<(), Failure> {
        let gpu = open_gpu()?;
        for game in GAMES.iter().filter(|game| self.game.is_none_or(|only| only.id == game.id)) {
            let text = StatsPanel::text(game.listing.title, &self.measure(&gpu, game)?);
            finish_printing(writeln!(io::stdout(), "{text}"))?;
        }
        Ok(())
    }

    /// Each frame is finished before the next begins, so its time is the CPU's and the GPU's together.
    fn measure(&self, gpu: &Gpu, game: &'static Entry) -> Result<Vec<Stat>, Failure> {
        let mut source = CaptureSource::new(&CaptureSubject::Demo(game), self.size);
        let mut offscreen = Offscreen::new(gpu, source.scene_at(0), self.size)?;
        let (mut scaler, mut timer) = (Scaler::new(self.quality), GpuTimer::new(gpu));
        let mut stats = DeviceStats::default();
        (stats.adapter, stats.has_gpu_timer) = (gpu.adapter_name(), timer.is_some());
        let mut began = Instant::now();
        for frame in 0.. {
            let (frame_began, quality) = (Instant::now(), scaler.quality());
            let size_px = gpu.clamp_size((self.size.as_vec2() * quality.pixel_ratio(1.0)).round().as_uvec2());
            source.set_quality(quality);
            let scene = source.scene_at(loop_time_us(began.elapsed().as_secs_f64()));
            let counts = offscreen.draw_and_wait(scene, quality.effects, size_px, timer.as_mut())?;
            let (seconds, gpu_seconds) = (
                frame_began.elapsed().as_secs_f32(),
                timer.as_mut().and_then(|timer| timer.take_seconds(gpu)),
            );
            if frame < WARM_UP_FRAMES {
                began = Instant::now();
                continue;
            }
            stats.last_frame = DrawnFrame { size_px, draw_calls: counts.draw_calls };
            stats.add_frame_time(seconds);
            gpu_seconds.into_iter().for_each(|seconds| stats.add_gpu_time(seconds));
            if began.elapsed() >= self.seconds {
                break;
            }
            scaler.record(seconds);
            if scaler.quality() != quality {
                // The times that are printed are those of the step that it ends on.
                stats.take_report(gpu.backend_name(), &scaler);
            }
        }
        Ok(stats.take_report(gpu.backend_name(), &scaler))
    }
}
