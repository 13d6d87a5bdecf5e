//! Loops, soundtracks and replays from the command line.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::process::Stdio;

use crate::picture::{Picture, distance};
use crate::{REPLAYS, SIDE_PX, assert_refused, names, render, run, squishbox};

/// Lays a frame's rectangle over the pixels so far. A pixel of `None` leaves them as they are.
fn paste(
    canvas: &mut [[u8; 3]],
    [left, top, width]: [usize; 3],
    pixels: impl Iterator<Item = Option<[u8; 3]>>,
) {
    for (index, pixel) in pixels.enumerate() {
        let place = &mut canvas[(top + index / width) * SIDE_PX + left + index % width];
        *place = pixel.unwrap_or(*place);
    }
}

#[test]
fn a_loop_holds_the_same_frames_in_every_format_as_t_gives() {
    let folder = tempfile::tempdir().unwrap();
    for out in ["new/frames/", "a.gif", "a.apng"] {
        render(&folder, &format!("--replay REPLAYS/2048.json --seconds 4 --fps 3 --out {out}"));
    }
    render(&folder, "--replay REPLAYS/2048.json --t 1.6666667 --out a.png");
    let frames = folder.path().join("new/frames");
    assert_eq!(
        fs::read(frames.join("frame-00005.png")).unwrap(),
        fs::read(folder.path().join("a.png")).unwrap()
    );
    let frames: Vec<Picture> = names(&frames).iter().map(|name| Picture::open(&frames.join(name))).collect();
    assert_eq!(frames.len(), 12);
    assert!(frames.windows(2).filter(|pair| pair[0] != pair[1]).count() > 6, "most frames differ");

    let open = |name| BufReader::new(File::open(folder.path().join(name)).unwrap());
    let mut apng = png::Decoder::new(open("a.apng")).read_info().unwrap();
    let mut canvas = vec![[0; 3]; SIDE_PX * SIDE_PX];
    for wanted in &frames {
        let mut bytes = vec![0; 3 * canvas.len()];
        let length = apng.next_frame(&mut bytes).unwrap().buffer_size();
        let control = apng.info().frame_control.unwrap();
        let place = [control.x_offset, control.y_offset, control.width].map(|px| px as usize);
        paste(&mut canvas, place, bytes[..length].as_chunks().0.iter().copied().map(Some));
        assert!(canvas == wanted.pixels && (control.delay_num, control.delay_den) == (1, 3));
    }

    let mut gif = gif::DecodeOptions::new().read_info(open("a.gif")).unwrap();
    let (palette, mut hundredths) = (gif.global_palette().unwrap().as_chunks::<3>().0.to_vec(), 0);
    for wanted in &frames {
        let frame = gif.read_next_frame().unwrap().unwrap();
        let colour = |&index: &u8| (Some(index) != frame.transparent).then(|| palette[usize::from(index)]);
        paste(
            &mut canvas,
            [frame.left, frame.top, frame.width].map(usize::from),
            frame.buffer.iter().map(colour),
        );
        let error: usize =
            canvas.iter().zip(&wanted.pixels).map(|(&a, &b)| usize::from(distance(a, b))).sum();
        assert!(error < 4 * canvas.len(), "a mean error of {}", error / canvas.len());
        hundredths += frame.delay;
    }
    assert_eq!((hundredths, gif.repeat()), (400, gif::Repeat::Infinite));
}

#[test]
fn a_replay_renders_with_its_sound_and_replaces_only_old_frames() {
    let folder = tempfile::tempdir().unwrap();
    let frames = folder.path().join("frames");
    fs::create_dir(&frames).unwrap();
    ["frame-00009.png", "frame-9.png"].into_iter().for_each(|name| fs::write(frames.join(name), "").unwrap());
    render(&folder, "--replay REPLAYS/jelly.json --seconds 1 --fps 2 --out frames --audio a.wav");
    assert_eq!(names(&frames), ["frame-00000.png", "frame-00001.png", "frame-9.png"]);
    render(&folder, "--replay REPLAYS/jelly.json --t 0.5 --out a.png");
    assert!(Picture::open(&folder.path().join("a.png")) == Picture::open(&frames.join("frame-00001.png")));

    // Its first piece is dropped at 0.499 s.
    let samples: Vec<i16> =
        hound::WavReader::open(folder.path().join("a.wav")).unwrap().samples().flatten().collect();
    let peak = |from_ms: usize, to_ms: usize| {
        samples[48 * from_ms..48 * to_ms].iter().map(|sample| sample.abs()).max()
    };
    assert_eq!((samples.len(), peak(350, 499)), (48_000, Some(0)));
    assert!(peak(499, 600) > Some(5000));
}

#[test]
fn a_demo_has_a_soundtrack_and_needs_no_adapter_for_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = squishbox(&["render", "--audio", "a.wav"]);
    assert!(command.current_dir(&folder).env("WGPU_BACKEND", "noop").status().unwrap().success());
    let samples: Vec<i16> =
        hound::WavReader::open(folder.path().join("a.wav")).unwrap().samples().flatten().collect();
    // The I lands at 1.1 s.
    let first_loud = samples.iter().position(|sample| sample.abs() > 5000).unwrap();
    assert_eq!((samples.len(), first_loud / 4800), (4 * 48_000, 11));
}

#[cfg(target_os = "linux")]
#[test]
fn a_killed_capture_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.apng"), "old").unwrap();
    let mut command = squishbox(&["render", "--size", "96x96", "--seconds", "9999", "--out", "a.apng"]);
    let mut child = command.current_dir(&folder).stderr(Stdio::null()).spawn().unwrap();
    let is_spool = |link: &Path| fs::read_link(link).is_ok_and(|target| target.starts_with(&folder));
    let has_written = |id| {
        let mut links = fs::read_dir(format!("/proc/{id}/fd")).unwrap().flatten().map(|entry| entry.path());
        links.any(|link| is_spool(&link) && fs::metadata(link).is_ok_and(|spool| spool.len() > 0))
    };
    while !has_written(child.id()) {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(names(folder.path()), ["a.apng"]);
    assert_eq!(fs::read(folder.path().join("a.apng")).unwrap(), b"old");
}

#[test]
fn a_replay_of_a_thousand_hours_gives_a_part_and_refuses_the_whole() {
    let folder = tempfile::tempdir().unwrap();
    let replay = r#"{"squishboxReplay":1,"game":"mansion","settings":{},"seed":"0","endUs":3600000000000,"actions":[]}"#;
    fs::write(folder.path().join("long.json"), replay).unwrap();
    for (arguments, cause) in [
        ("--out a.gif", "1,000,000 frames: give --seconds 33333 or less"),
        ("--out a/ --fps 240 --seconds 4167 --audio a.wav", "1,000,000 frames: give --seconds 4166 or less"),
        ("--out a.apng --audio a.wav", "2 GiB of WAV: give --seconds 22369 or less"),
        ("--out a.png --t 0 --audio a.wav --seconds 22370", "2 GiB of WAV: give --seconds 22369 or less"),
        ("--out a.gif --fps 1", "1,000,000 frames: give --seconds 200000 or less"),
    ] {
        assert_refused(run(&folder, &format!("render --replay long.json {arguments}")), 2, cause);
    }
    // The length that is suggested gets as far as opening the file.
    for arguments in ["--seconds 33333 --out gone/a.gif", "--seconds 22369 --audio gone/a.wav"] {
        assert_refused(run(&folder, &format!("render --replay long.json {arguments}")), 1, "gone/a.");
    }
    render(&folder, "--replay long.json --t 3599999 --fps 1 --out frames/ --audio a.wav");
    assert_eq!(names(folder.path()), ["a.wav", "frames", "long.json"]);
    assert_eq!(names(&folder.path().join("frames")).len(), 3);
}

#[test]
fn replay_prints_the_final_state_or_why_it_cannot() {
    let folder = tempfile::tempdir().unwrap();
    let state: serde_json::Value =
        serde_json::from_slice(&run(&folder, "replay REPLAYS/clay.json").stdout).unwrap();
    assert_eq!(
        (&state["game"], &state["mode"], &state["undos"]),
        (&"clay".into(), &"daily".into(), &2.into())
    );

    fs::write(folder.path().join("cut.json"), &fs::read(format!("{REPLAYS}/clay.json")).unwrap()[..200])
        .unwrap();
    File::create(folder.path().join("huge.json")).unwrap().set_len(1 << 36).unwrap();
    for (line, code, cause) in [
        ("replay cut.json", 1, "cut.json: it is cut off"),
        ("play --replay huge.json", 1, "32 MiB"),
        ("render --replay gone.json --out a.gif", 1, "gone.json: it could not be read"),
        ("render --game jelly --replay REPLAYS/clay.json --out a.gif", 2, "--game"),
        ("render --out a.gif --audio gone/a.wav", 1, "gone/a.wav"),
    ] {
        assert_refused(run(&folder, line), code, cause);
    }
    assert_eq!(names(folder.path()), ["cut.json", "huge.json"]);
}
