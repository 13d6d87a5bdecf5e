//! What a device is and how fast it draws, for its owner to copy into a report.

use glam::UVec2;

use super::Scaler;
use crate::ui::Stat;

/// What a platform knows of a frame that it has drawn.
#[derive(Clone, Copy, Default)]
pub struct DrawnFrame {
    pub size_px: UVec2,
    pub draw_calls: u32,
}

#[derive(Default)]
struct Mean {
    total: f32,
    count: u32,
    /// It stands while nothing moves, since no frame is drawn then.
    last: Option<f32>,
}

impl Mean {
    fn add(&mut self, sample: f32) {
        (self.total, self.count) = (self.total + sample, self.count + 1);
    }

    /// Of the samples since the last call.
    fn take(&mut self) -> Option<f32> {
        let last = (self.count > 0).then(|| self.total / self.count as f32).or(self.last);
        *self = Self { last, ..Self::default() };
        last
    }
}

#[derive(Default)]
pub struct DeviceStats {
    pub adapter: String,
    pub has_gpu_timer: bool,
    pub last_frame: DrawnFrame,
    frame_seconds: Mean,
    gpu_seconds: Mean,
}

impl DeviceStats {
    /// From the start of a frame that was drawn to the start of the next.
    pub fn add_frame_time(&mut self, seconds: f32) {
        self.frame_seconds.add(seconds);
    }

    pub fn add_gpu_time(&mut self, seconds: f32) {
        self.gpu_seconds.add(seconds);
    }

    /// Its times are means since the last call.
    pub fn take_report(&mut self, backend: &str, scaler: &Scaler) -> Vec<Stat> {
        let time = |mean: &mut Mean| {
            mean.take().map_or("not yet".into(), |seconds| format!("{:.1} ms", 1e3 * seconds))
        };
        let DrawnFrame { size_px, draw_calls } = self.last_frame;
        let lines = [
            ("adapter", "Adapter", self.adapter.clone()),
            ("backend", "Back end", backend.into()),
            ("frame", "Frame time", time(&mut self.frame_seconds)),
            (
                "gpu",
                "GPU time",
                if self.has_gpu_timer { time(&mut self.gpu_seconds) } else { "no timer".into() },
            ),
            ("step", "Scaler step", scaler.step_in_words()),
            ("draws", "Draw calls", draw_calls.to_string()),
            ("size", "Pixels", format!("{}x{}", size_px.x, size_px.y)),
        ];
        lines.into_iter().map(|(id, label, value)| Stat { id, label, value }).collect()
    }
}
