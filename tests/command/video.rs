//! Videos through ffmpeg, and the documented CI recipe.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use crate::{assert_refused, names, render, run, squishbox};

fn decode(file: &Path, options: &str) -> Vec<u8> {
    let output =
        Command::new("ffmpeg").arg("-i").arg(file).args(options.split(' ')).arg("-").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

#[test]
fn a_video_has_the_frames_and_the_sound() {
    let folder = tempfile::tempdir().unwrap();
    render(&folder, "--t 1 --out first.png");
    let first = decode(&folder.path().join("first.png"), "-f rawvideo -pix_fmt rgb24");
    for name in ["a.mp4", "a.webm"] {
        render(&folder, &format!("--t 1 --seconds 1 --fps 4 --out {name}"));
        let frames = decode(&folder.path().join(name), "-f rawvideo -pix_fmt rgb24");
        let error: usize = first.iter().zip(&frames).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
        assert!(frames.len() == 4 * first.len() && error < 4 * first.len(), "{name}: {error}");
        let sound = decode(&folder.path().join(name), "-f s16le -ar 48000");
        let is_loud = |&sample: &[u8; 2]| i16::from_le_bytes(sample).unsigned_abs() > 5000;
        assert_eq!(sound.as_chunks().0.iter().position(is_loud).unwrap() / 4800, 1, "{name}");
    }
    assert!(run(&folder, "render --game 2048 --size 33x21 --seconds 0.1 --out odd.mp4").status.success());
}

#[test]
fn a_missing_or_failing_ffmpeg_is_named_and_the_old_video_stays() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.mp4"), "old").unwrap();
    let mut command =
        squishbox(&["render", "--game", "2048", "--size", "32x32", "--seconds", "0.1", "--out", "a.mp4"]);
    command.current_dir(&folder).env("PATH", folder.path());
    assert_refused(command.output().unwrap(), 1, "needs ffmpeg, which is not on the PATH");

    let ffmpeg = folder.path().join("ffmpeg");
    fs::write(&ffmpeg, "#!/bin/sh\necho Unknown encoder >&2; exit 1").unwrap();
    fs::set_permissions(&ffmpeg, fs::Permissions::from_mode(0o755)).unwrap();
    assert_refused(command.output().unwrap(), 1, "ffmpeg failed: Unknown encoder");
    assert_eq!(fs::read(folder.path().join("a.mp4")).unwrap(), b"old");
}

/// Its first block installs, which `cargo xtask check-install` tries. The second is run as it stands.
#[test]
fn the_ci_recipe_runs() {
    let section = include_str!("../../docs/capture.md").split_once("## In CI").unwrap().1;
    let blocks: Vec<_> =
        section.split("```sh").skip(1).map(|rest| rest.split_once("```").unwrap().0).collect();
    assert!(blocks[0].lines().any(|line| line.contains("apt-get install") && line.contains(" ffmpeg")));
    let (folder, binaries) =
        (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_BIN_EXE_squishbox")).parent().unwrap());
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let output =
        Command::new("sh").args(["-ec", blocks[1]]).env("PATH", path).current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(names(folder.path()), ["golden.png", "loop.mp4"]);
}
