//! Music as a tracker would hold it: a few sounds, each played at many pitches along a loop.

use glam::FloatExt;

use super::synth::normalised;
use super::{SAMPLE_RATE, Sound};

const STEPS_PER_BEAT: usize = 4;
const STEPS_PER_BAR: usize = 16;

pub struct Tune {
    pub name: &'static str,
    pub beats_per_minute: u32,
    pub bars: usize,
    /// The height of its loudest sample, where 1 is full scale.
    pub peak: f32,
    pub parts: &'static [Part],
}

/// A tune that is playing. Its pitch rises with its speed, as a tape's does.
#[derive(Clone, Copy)]
pub struct Music {
    pub tune: &'static Tune,
    pub speed: f32,
}

impl From<&'static Tune> for Music {
    fn from(tune: &'static Tune) -> Self {
        Self { tune, speed: 1.0 }
    }
}

pub struct Part {
    pub sound: &'static Sound,
    /// Bars of 16 steps parted by spaces, which repeat to fill the tune. A number strikes the sound
    /// that many semitones up, `x` is 0, `o` is a soft 0, and `.` waits.
    pub bars: &'static [&'static str],
    /// Semitones to add in each bar, which repeat likewise, so that one figure can follow the chords.
    pub roots: &'static [i8],
    /// A repeat of each note, as steps later and its gain.
    pub echo: Option<(usize, f32)>,
}

impl Part {
    /// The part's notes and their echoes, as `(step, semitones, gain)`.
    fn notes(&self, bars: usize) -> impl Iterator<Item = (usize, i8, f32)> {
        let notes = (0..bars).flat_map(move |bar| {
            let root = self.roots[bar % self.roots.len()];
            let steps = (bar * STEPS_PER_BAR..).zip(self.bars[bar % self.bars.len()].split_whitespace());
            steps.filter_map(move |(step, note)| match note {
                "x" => Some((step, root, 1.0)),
                "o" => Some((step, root, 0.45)),
                _ => Some((step, root + note.parse::<i8>().ok()?, 1.0)),
            })
        });
        notes.flat_map(|note @ (step, semitones, gain)| {
            [note].into_iter().chain(self.echo.map(|(later, share)| (step + later, semitones, gain * share)))
        })
    }
}

impl Tune {
    fn sample_at(&self, step: usize) -> usize {
        (step as u64 * 60 * u64::from(SAMPLE_RATE)
            / (STEPS_PER_BEAT as u64 * u64::from(self.beats_per_minute))) as usize
    }

    /// Renders the whole loop. Notes that ring past the end wrap to the start, so it has no seam.
    pub fn render(&self) -> Vec<f32> {
        let mut samples = vec![0.0f32; self.sample_at(self.bars * STEPS_PER_BAR)];
        for part in self.parts {
            let clip = part.sound.render(0);
            for (step, semitones, gain) in part.notes(self.bars) {
                let (speed, mut place) = (libm::exp2f(f32::from(semitones) / 12.0), self.sample_at(step));
                let length = ((clip.len() - 2) as f32 / speed) as usize;
                for position in (0..length).map(|index| index as f32 * speed) {
                    let whole = position as usize;
                    place -= if place >= samples.len() { samples.len() } else { 0 };
                    samples[place] += gain * clip[whole].lerp(clip[whole + 1], position - whole as f32);
                    place += 1;
                }
            }
        }
        normalised(samples, self.peak)
    }
}
