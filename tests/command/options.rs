//! `render --supersample` and `--speed`.

use crate::picture::{Picture, distance};
use crate::{SIDE_PX, names, render, run};

#[test]
fn a_supersampled_frame_is_a_larger_one_averaged_down() {
    let folder = tempfile::tempdir().unwrap();
    render(&folder, "--game 2048 --t 2.5 --out plain.png");
    render(&folder, "--game 2048 --t 2.5 --supersample 2 --out fine.png");
    assert!(run(&folder, "render --game 2048 --t 2.5 --size 192x192 --out large.png").status.success());
    let [plain, fine, large] =
        ["plain", "fine", "large"].map(|name| Picture::open(&folder.path().join(format!("{name}.png"))));
    let strays = |picture: &Picture| {
        let is_stray = |index: &usize| {
            let four = [0, 1, 2, 3]
                .map(|corner| large.at(index % SIDE_PX * 2 + corner % 2, index / SIDE_PX * 2 + corner / 2));
            let light = |channel: usize| {
                four.iter().map(|pixel| f32::from(pixel[channel]).powf(2.2)).sum::<f32>() / 4.0
            };
            distance(picture.pixels[*index], [0, 1, 2].map(|channel| light(channel).powf(1.0 / 2.2) as u8))
                > 2
        };
        (0..SIDE_PX * SIDE_PX).filter(is_stray).count()
    };
    assert!(strays(&fine) < 10 && strays(&plain) > 500, "{} {}", strays(&fine), strays(&plain));
}

#[test]
fn a_time_lapse_has_the_whole_game_and_its_sounds_in_less_time() {
    let folder = tempfile::tempdir().unwrap();
    render(&folder, "--speed 2 --fps 1 --out frames/ --audio a.wav");
    render(&folder, "--t 2 --out a.png");
    let open = |name: &str| Picture::open(&folder.path().join(name));
    assert!(
        names(&folder.path().join("frames")).len() == 2 && open("frames/frame-00001.png") == open("a.png")
    );
    let samples: Vec<i16> =
        hound::WavReader::open(folder.path().join("a.wav")).unwrap().samples().flatten().collect();
    // The I lands 1.1 s into the demo.
    let first_loud_ms = samples.iter().position(|sample| sample.abs() > 5000).unwrap() / 48;
    assert!(samples.len() == 96_000 && (545..590).contains(&first_loud_ms), "{first_loud_ms}");
}
