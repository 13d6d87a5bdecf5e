//! Sums voices through a master gain and a compressor. It never allocates, so it can run on the
//! audio thread.

use std::sync::Arc;

use arrayvec::ArrayVec;
use glam::FloatExt;

use super::{
    COMPRESSOR_RATIO, COMPRESSOR_RELEASE_SECONDS, COMPRESSOR_THRESHOLD_DB, FADE_SECONDS, MASTER_GAIN,
    MAX_VOICES, MUSIC_FADE_SECONDS, Playback, SAMPLE_RATE,
};

struct Voice {
    clip: Arc<[f32]>,
    /// The playback position in the clip's samples. It is negative until the delay has passed.
    position: f64,
    speed: f64,
    gain: f32,
    /// The gain lost at each sample, once the voice has been told to stop.
    fade: f32,
}

impl Voice {
    fn next(&mut self) -> f32 {
        let at = |index: usize| self.clip.get(index).copied().unwrap_or(0.0);
        let index = self.position as usize;
        let between = at(index).lerp(at(index + 1), self.position.fract() as f32);
        let sample = if self.position < 0.0 { 0.0 } else { between };
        self.position += self.speed;
        self.gain = (self.gain - self.fade).max(0.0);
        sample * self.gain
    }

    fn is_over(&self) -> bool {
        self.gain == 0.0 || self.position >= self.clip.len() as f64
    }
}

struct Music {
    clip: Arc<[f32]>,
    position: f64,
    speed: f32,
    gain: f32,
    is_on: bool,
}

impl Music {
    fn next(&mut self, sample_rate: f32) -> f32 {
        let fade = 1.0 / (MUSIC_FADE_SECONDS * sample_rate);
        self.gain = (self.gain + if self.is_on { fade } else { -fade }).clamp(0.0, 1.0);
        if self.gain == 0.0 {
            return 0.0;
        }
        let [here, next] = [0, 1].map(|ahead| self.clip[(self.position as usize + ahead) % self.clip.len()]);
        let sample = here.lerp(next, self.position.fract() as f32);
        self.position += f64::from(self.speed) * f64::from(SAMPLE_RATE) / f64::from(sample_rate);
        sample * self.gain
    }
}

pub struct Mixer {
    music: Option<Music>,
    /// Oldest first, with room for stolen ones to fade.
    voices: ArrayVec<Voice, { 2 * MAX_VOICES }>,
    sample_rate: f32,
    /// The compressor's envelope: the mix's recent peak level.
    level: f32,
}

impl Mixer {
    pub fn new(sample_rate: u32) -> Self {
        Self { music: None, voices: ArrayVec::new(), sample_rate: sample_rate as f32, level: 0.0 }
    }

    pub fn play(&mut self, Playback { clip, rate, gain, delay_seconds }: Playback<Arc<[f32]>>) {
        let speed = f64::from(rate * SAMPLE_RATE as f32 / self.sample_rate);
        let position = -f64::from(delay_seconds * self.sample_rate) * speed;
        if self.voices.try_push(Voice { clip, position, speed, gain, fade: 0.0 }).is_ok() {
            self.fade_all_but(MAX_VOICES);
        }
    }

    /// Fades in a music loop at `from_seconds`. A loop that is already loaded resumes where it stopped.
    pub fn play_music(&mut self, clip: Arc<[f32]>, speed: f32, from_seconds: f64) {
        self.music.take_if(|music| !Arc::ptr_eq(&music.clip, &clip));
        let position = from_seconds * f64::from(SAMPLE_RATE);
        let music = self.music.get_or_insert(Music { clip, position, speed, gain: 0.0, is_on: true });
        (music.speed, music.is_on) = (speed, true);
    }

    pub fn stop_music(&mut self) {
        self.music.iter_mut().for_each(|music| music.is_on = false);
    }

    pub fn fade_out_voices(&mut self) {
        self.fade_all_but(0);
    }

    fn fade_all_but(&mut self, newest: usize) {
        for voice in self.voices.iter_mut().rev().filter(|voice| voice.fade == 0.0).skip(newest) {
            voice.fade = voice.gain / (FADE_SECONDS * self.sample_rate);
        }
    }

    pub fn next_sample(&mut self) -> f32 {
        let music = self.music.as_mut().map_or(0.0, |music| music.next(self.sample_rate));
        let sum = MASTER_GAIN * (music + self.voices.iter_mut().map(Voice::next).sum::<f32>());
        self.voices.retain(|voice| !voice.is_over());

        // The attack is instant, so no peak slips past and there is no need to look ahead.
        self.level =
            sum.abs().max(self.level * (1.0 - 1.0 / (COMPRESSOR_RELEASE_SECONDS * self.sample_rate)));
        let over = self.level / libm::powf(10.0, COMPRESSOR_THRESHOLD_DB / 20.0);
        if over > 1.0 { sum * libm::powf(over, COMPRESSOR_RATIO.recip() - 1.0) } else { sum }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hum(gain: f32) -> Playback<Arc<[f32]>> {
        Playback { clip: vec![1.0; 32_000].into(), rate: 1.0, gain, delay_seconds: 0.0 }
    }

    #[test]
    fn the_oldest_voices_give_way_without_a_step() {
        let mut mixer = Mixer::new(48_000);
        // Each voice is louder than the last, so the level shows which ones are left.
        let gains: Vec<f32> = (1..=20).map(|voice| voice as f32 * 0.001).collect();
        gains.iter().for_each(|&gain| mixer.play(hum(gain)));
        let samples: Vec<f32> = (0..1000).map(|_| mixer.next_sample()).collect();
        assert!((samples[999] - MASTER_GAIN * gains[20 - MAX_VOICES..].iter().sum::<f32>()).abs() < 1e-5);
        assert!(samples.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.001));
    }

    #[test]
    fn hushing_ends_in_silence() {
        let mut mixer = Mixer::new(48_000);
        mixer.play(hum(0.3));
        mixer.fade_out_voices();
        assert!(mixer.next_sample() > 0.2);
        assert_eq!((0..500).map(|_| mixer.next_sample()).last(), Some(0.0));
    }
}
