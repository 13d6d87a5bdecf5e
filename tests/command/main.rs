//! The `squishbox` binary, run as a user runs it.
#![cfg(not(target_arch = "wasm32"))]

mod arguments;
mod bench;
mod capture;
mod check;
#[cfg(all(target_os = "linux", feature = "desktop"))]
mod desktop;
#[cfg(target_os = "linux")]
mod failures;
#[cfg(target_os = "linux")]
mod files;
mod options;
mod picture;
mod pictures;
#[cfg(unix)]
mod video;
mod zoom;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use tempfile::TempDir;

const REPLAYS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replays");
const SIDE_PX: usize = 96;

fn squishbox(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_squishbox"));
    command.args(arguments);
    command
}

/// Checks that a run failed with this status and one line, which holds `cause`.
fn assert_refused(Output { status, stderr, .. }: Output, code: i32, cause: &str) {
    let message = String::from_utf8_lossy(&stderr);
    assert_eq!((status.code(), message.lines().count()), (Some(code), 1), "{message}");
    assert!(message.contains(cause), "{message}");
}

fn run(folder: &TempDir, line: &str) -> Output {
    let arguments: Vec<String> = line.split(' ').map(|word| word.replace("REPLAYS", REPLAYS)).collect();
    squishbox(&[]).args(arguments).current_dir(folder).output().unwrap()
}

fn render(folder: &TempDir, arguments: &str) {
    let output = run(folder, &format!("render --size {SIDE_PX}x{SIDE_PX} {arguments}"));
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

fn names(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}
