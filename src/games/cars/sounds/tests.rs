use super::*;
use crate::audio::{SAMPLE_RATE, analysis};
use crate::games::cars::rules::Cell;

#[test]
fn every_sound_is_clean() {
    ALL.into_iter().for_each(|sound| analysis::assert_is_clean(Cue::of(sound)));
}

#[test]
fn a_pile_up_of_winning_merges_stays_under_full_scale() {
    let (from, to, mut all) = (Cell(0, 0), Cell(1, 0), Vec::new());
    for event in [Event::Merged { from, to, level: 15, coins: 1, kept: true, is_new: true }, Event::Won] {
        cues(event, 0.0, |cue| all.push(cue));
    }
    analysis::assert_pile_up_does_not_clip(&all);
}

#[test]
fn the_music_is_sixteen_whole_bars_that_loop_with_no_seam() {
    for bar in SHOWROOM.parts.iter().flat_map(|part| part.bars) {
        let is_step = |step: &&str| [".", "x", "o"].contains(step) || step.parse::<i8>().is_ok();
        assert_eq!(bar.split_whitespace().filter(is_step).count(), 16, "{bar}");
    }
    let samples = SHOWROOM.render();
    assert_eq!(samples.len(), 30 * SAMPLE_RATE as usize);
    let (bar, last) = (samples.len() / 16, samples.len() - 1);
    let loudness =
        |part: &[f32]| (part.iter().map(|sample| sample * sample).sum::<f32>() / part.len() as f32).sqrt();
    assert!(samples.chunks(bar).all(|bar| (0.03..0.08).contains(&loudness(bar))));
    // The last notes ring on over the join, which is no more of a step than the samples before it.
    let steepest = samples[last - 200..].windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
    assert!(loudness(&samples[..8]) > 0.002 && (samples[0] - samples[last]).abs() <= steepest);
}
