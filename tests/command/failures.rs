//! Runs that cannot write what they make.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use crate::{assert_refused, squishbox};

/// Everything under a folder, with the bytes of each file.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let mut found = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(contents(&path));
        }
        found.insert(path.clone(), fs::read(path).ok());
    }
    found
}

/// Renders with no file allowed past this many blocks of 512 bytes. Writes then fail as on a full disk.
fn render_within(blocks: u32, folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" \"$@\"")]);
    command.args([env!("CARGO_BIN_EXE_squishbox"), "render"]).args(arguments.split(' '));
    command.env("MESA_SHADER_CACHE_DISABLE", "true").current_dir(folder).output().unwrap()
}

#[test]
fn a_full_disk_is_named_in_every_format_and_leaves_old_output_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("frames")).unwrap();
    for name in ["a.png", "a.gif", "a.apng", "a.wav", "frames/frame-00000.png", "frames/frame-00007.png"] {
        fs::write(folder.path().join(name), "old").unwrap();
    }
    let before = contents(folder.path());
    for out in ["a.png", "a.gif", "a.apng", "frames/", "new/frames/"] {
        let arguments =
            format!("--game 2048 --size 64x64 --t 0 --fps 1 --seconds 2 --out {out} --audio a.wav");
        // The second has room for the pictures, but not for the sound.
        for (blocks, failing) in [(1, out), (200, "a.wav")] {
            let output = render_within(blocks, folder.path(), &arguments);
            assert_refused(output, 1, &format!("cannot write {failing}: File too large"));
            assert_eq!(contents(folder.path()), before, "{out}");
        }
    }
}

#[test]
fn a_path_that_cannot_work_is_refused_before_an_adapter_is_needed() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("frames/frame-00003.png")).unwrap();
    fs::write(folder.path().join("file"), "old").unwrap();
    std::os::unix::fs::symlink("gone", folder.path().join("link")).unwrap();
    let (before, long) = (contents(folder.path()), "x".repeat(300));
    for (arguments, code, cause) in [
        ("--out frames/".into(), 1, "frame-00003.png: is a directory"),
        ("--out file/".into(), 1, "file/: not a directory"),
        ("--out file/deeper/".into(), 1, "not a directory"),
        ("--out link/".into(), 1, "link/: not a directory"),
        (format!("--out {long}.gif"), 1, "too long"),
        (format!("--out new/{long}/"), 1, "too long"),
        (format!("--out a.gif --audio {long}.wav"), 1, "too long"),
        ("--out a.wav/ --audio a.wav".into(), 2, "--audio"),
    ] {
        let mut command = squishbox(&["render"]);
        command.args(arguments.split(' ')).current_dir(&folder).env("WGPU_BACKEND", "noop");
        assert_refused(command.output().unwrap(), code, cause);
        assert_eq!(contents(folder.path()), before, "{arguments}");
    }
}

#[test]
fn output_that_cannot_be_printed_exits_1() {
    let full = || File::options().write(true).open("/dev/full").unwrap();
    let replay = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replays/clay.json");
    for arguments in [&["replay", replay][..], &["--help"], &["--version"], &["render", "--help"]] {
        let output = squishbox(arguments).stdout(full()).output().unwrap();
        assert_refused(output, 1, "standard output: No space left");
        assert_eq!(squishbox(arguments).stdout(full()).stderr(full()).status().unwrap().code(), Some(1));
    }
    for arguments in [&["replay", "gone.json"][..], &["dance"]] {
        assert_eq!(squishbox(arguments).stderr(full()).status().unwrap().code(), Some(1));
    }
}
