//! Rendered frames against `tests/golden`. `UPDATE_GOLDEN=1` rewrites those: look at them afterwards.

use std::path::{Path, PathBuf};

use crate::picture::{Picture, distance};
use crate::squishbox;

fn render(name: &str, game: &str, seconds: &str, size: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
    let output = squishbox(&["render", "--game", game, "--t", seconds, "--size", size, "--out"])
        .arg(&path)
        .output()
        .unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    path
}

#[test]
fn demos_match_their_golden_pictures() {
    for (name, game, seconds) in [
        ("jelly-wave", "jelly", "1.17"),
        ("jelly-pop", "jelly", "1.68"),
        ("jelly-splat", "jelly", "2.2"),
        ("clay-necks", "clay", "1.13"),
        ("clay-pop", "clay", "2.05"),
        ("2048", "2048", "2.5"),
        ("cars-drag", "cars", "0.42"),
        ("cars-reveal", "cars", "2.6"),
        ("mansion-drag", "mansion", "0.42"),
        ("mansion-reveal", "mansion", "2.3"),
    ] {
        let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            std::fs::copy(render(name, game, seconds, "300x440"), &golden).unwrap();
        }
        let frame = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        let mut command = squishbox(&["render", "--game", game, "--t", seconds, "--check"]);
        let output = command.arg(golden).arg("--out").arg(frame).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
fn jelly_is_as_saturated_as_candy_on_a_slate_backdrop() {
    let picture = Picture::open(&render("jelly-colours", "jelly", "0", "720x720"));
    let count =
        |wanted: [u8; 3]| picture.pixels.iter().filter(|&&pixel| distance(pixel, wanted) < 28).count();
    // Plain AgX would turn the first into #cdb86d.
    for candy in [[0xf0, 0xcc, 0x10], [0xf0, 0x18, 0x20], [0x20, 0xc0, 0x18], [0x98, 0x28, 0xe8]] {
        assert!(count(candy) > 400, "{candy:x?}: {}", count(candy));
    }
    assert!(distance(picture.at(170, 220), [0x5b, 0x6b, 0x86]) < 10, "{:x?}", picture.at(170, 220));
    assert!(distance(picture.at(690, 480), [0x3e, 0x4a, 0x60]) < 10, "{:x?}", picture.at(690, 480));
}

#[test]
fn clay_keeps_its_palette() {
    let picture = Picture::open(&render("clay-colours", "clay", "0", "720x720"));
    for rgb in [0xF6E7C9u32, 0xF9D976, 0xF6A97A, 0xEE7A6B, 0xE1658F, 0x9C84D6, 0x6F8FE8, 0x59B7E8, 0x62D3A4] {
        let [_, wanted @ ..] = rgb.to_be_bytes();
        let count = picture.pixels.iter().filter(|&&pixel| distance(pixel, wanted) <= 10).count();
        assert!(count > 1500, "{rgb:06X}: {count}");
    }
}
