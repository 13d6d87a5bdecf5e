//! `render --check`.

use std::fs::{self, File};

use crate::picture::Picture;
use crate::{assert_refused, names, render, run};

#[test]
fn one_wrong_digit_fails_and_is_marked_in_the_difference_picture() {
    let folder = tempfile::tempdir().unwrap();
    // Two scores of one length, on frames that are otherwise the same.
    for coins in [3008, 3000] {
        let replay = format!(
            r#"{{"squishboxReplay":1,"game":"cars","settings":{{"startingCoins":{coins}}},"seed":1,"endUs":0,"actions":[]}}"#
        );
        fs::write(folder.path().join(format!("{coins}.json")), replay).unwrap();
    }
    assert!(
        run(&folder, "render --replay 3008.json --hud --size 360x360 --t 0 --out golden.png")
            .status
            .success()
    );
    assert_refused(
        run(&folder, "render --replay 3000.json --hud --t 0 --check golden.png"),
        1,
        "see golden.diff.png",
    );
    let marks = Picture::open(&folder.path().join("golden.diff.png"));
    let marked: Vec<_> = (0..360 * 360).filter(|&index| marks.pixels[index] == [255, 0, 96]).collect();
    assert!(
        !marked.is_empty()
            && marked.iter().all(|index| (50..100).contains(&(index % 360)) && index / 360 < 40)
    );
    assert!(
        run(&folder, "render --replay 3000.json --hud --t 0 --check golden.png --tolerance 200")
            .status
            .success()
    );
}

#[test]
fn a_piece_that_the_mean_would_miss_fails() {
    let folder = tempfile::tempdir().unwrap();
    render(&folder, "--t 0 --out golden.png");
    assert_refused(run(&folder, "render --t 1.2 --check golden.png --out new.png"), 1, "see new.diff.png");
    assert_eq!(names(folder.path()), ["golden.png", "new.diff.png", "new.png"]);
}

#[test]
fn a_golden_picture_may_be_saved_in_any_way_and_a_wrong_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    render(&folder, "--game 2048 --t 1 --out a.png");
    let mut encoder = png::Encoder::new(File::create(folder.path().join("deep.png")).unwrap(), 96, 96);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_depth(png::BitDepth::Sixteen);
    let pixels = Picture::open(&folder.path().join("a.png")).pixels;
    let bytes: Vec<u8> = pixels.into_iter().flat_map(|[r, g, b]| [r, r, g, g, b, b, 255, 255]).collect();
    encoder.write_header().unwrap().write_image_data(&bytes).unwrap();
    render(&folder, "--game 2048 --t 1 --check deep.png --tolerance 0");

    fs::write(folder.path().join("text.png"), "a pointer to a large file").unwrap();
    for (arguments, code, cause) in
        [("gone.png", 1, "gone.png"), ("text.png", 1, "signature"), ("a.png --size 64x64", 2, "96x96")]
    {
        assert_refused(run(&folder, &format!("render --t 1 --check {arguments}")), code, cause);
    }
    assert_eq!(names(folder.path()), ["a.png", "deep.png", "text.png"]);
}
