//! Close-ups by `--zoom`.

use tempfile::TempDir;

use crate::picture::{Picture, distance};
use crate::squishbox;

const REPLAYS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replays");
const SIDE_PX: usize = 96;

/// Renders to `out`, and opens `picture`.
fn render_to(arguments: &str, side_px: usize, out: &str, picture: &str) -> Picture {
    let folder = TempDir::new().unwrap();
    let mut command = squishbox(&["render", "--size", &format!("{side_px}x{side_px}"), "--out", out]);
    command.args(arguments.split(' ').map(|word| word.replace("REPLAYS", REPLAYS)));
    let output = command.current_dir(&folder).output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Picture::open(&folder.path().join(picture))
}

fn still(arguments: &str, side_px: usize) -> Picture {
    render_to(arguments, side_px, "a.png", "a.png")
}

/// The middle of the part of `whole` that is most like `part`, from 0 to 1, and their mean distance there.
fn find(part: &Picture, whole: &Picture) -> ([f32; 2], f32) {
    let grid = |end: usize, step| {
        (0..end).step_by(step).flat_map(move |y| (0..end).step_by(step).map(move |x| (x, y)))
    };
    let points: Vec<_> = grid(part.width, part.width / 16).collect();
    let error = |(left, top): (usize, usize)| -> u32 {
        points.iter().map(|&(x, y)| u32::from(distance(part.at(x, y), whole.at(left + x, top + y)))).sum()
    };
    let (left, top) = grid(whole.width - part.width + 1, 1).min_by_key(|&corner| error(corner)).unwrap();
    let middle = [left, top].map(|start| (start + part.width / 2) as f32 / whole.width as f32);
    (middle, error((left, top)) as f32 / points.len() as f32)
}

#[test]
fn a_close_up_is_the_part_of_a_larger_picture_that_holds_the_action() {
    /// The view falls between pixels, and a backdrop or a vignette is lit for the frame that it is in.
    const MAX_MEAN_DISTANCE: f32 = 16.0;
    for (subject, action) in [
        ("--game jelly --t 0", [0.5, 0.8]),
        ("--game clay --t 2.4", [0.78, 0.76]),
        ("--game 2048 --t 2.5", [0.42, 0.6]),
        ("--game cars --t 0.7", [0.5, 0.7]),
        ("--game mansion --t 2.9", [0.43, 0.38]),
    ] {
        // In a smaller frame, Mansion crops its site and enlarges its tags.
        let side_px = if subject.contains("mansion") { 360 } else { SIDE_PX };
        let (middle, error) =
            find(&still(&format!("{subject} --zoom 3"), side_px), &still(subject, 3 * side_px));
        let is_on_action = middle.iter().zip(action).all(|(at, wanted)| (at - wanted).abs() < 0.06);
        assert!(is_on_action && error < MAX_MEAN_DISTANCE, "{subject}: {middle:?}, {error}");
    }
}

#[test]
fn a_zoom_of_1_changes_nothing() {
    assert!(still("--game 2048 --t 1 --zoom 1", SIDE_PX) == still("--game 2048 --t 1", SIDE_PX));
}

#[test]
fn a_close_up_has_one_picture_for_a_time_however_it_is_reached() {
    // The demo's loop wraps round on its way.
    for (subject, start, last) in
        [("--game 2048", "--t 3.5 --seconds 4", 7), ("--replay REPLAYS/jelly.json", "--t 1.5 --seconds 2", 3)]
    {
        let arguments = format!("{subject} --zoom 2.5 {start} --fps 2");
        let played = render_to(&arguments, SIDE_PX, "frames/", &format!("frames/frame-0000{last}.png"));
        assert!(played == still(&format!("{subject} --zoom 2.5 --t 3"), SIDE_PX), "{subject}");
        assert!(played != still(&format!("{subject} --t 3"), SIDE_PX), "{subject}");
    }
}
