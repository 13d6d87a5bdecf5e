//! Progress bars for the long parts of a capture. They show only on a terminal.

use indicatif::{ProgressBar, ProgressStyle};

use crate::app::CaptureSource;

/// How much of a replay is played between two updates of the bar.
const HOUR_US: u64 = 3_600_000_000;

/// Counts to `count`. The bar appears once the first is done, and so never lies over that of a `seek`.
pub fn counting(count: u32, unit: &'static str) -> impl Iterator<Item = u32> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
    let bar =
        ProgressBar::new(count.into()).with_style(style.expect("the template is valid")).with_message(unit);
    (0..count).inspect(move |&done| {
        if done > 0 {
            bar.set_position(done.into());
        }
    })
}

/// Goes to a time, and drops the sounds on the way.
pub fn seek(source: &mut CaptureSource, time_us: u64) {
    let start_us = source.seek_start_us(time_us);
    let hours = ((time_us - start_us) / HOUR_US) as u32;
    if hours > 0 {
        for hour in counting(hours, "hours of the replay") {
            drop(source.seek(start_us + u64::from(hour + 1) * HOUR_US));
        }
    }
    drop(source.seek(time_us));
}
