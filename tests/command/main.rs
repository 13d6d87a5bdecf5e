//! The `squishbox` binary, run as a user runs it.
#![cfg(not(target_arch = "wasm32"))]

mod arguments;
mod bench;
mod capture;
#[cfg(all(target_os = "linux", feature = "desktop"))]
mod desktop;
#[cfg(target_os = "linux")]
mod failures;
#[cfg(target_os = "linux")]
mod files;
mod picture;
mod pictures;
mod zoom;

use std::process::{Command, Output};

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
