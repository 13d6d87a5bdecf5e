//! Everything that must pass. Two lanes run side by side, since linking and installing each leave a
//! core idle.

use std::process::Command;

use anyhow::Result;

use crate::page::{self, PageSpec};
use crate::setup::{self, Need, WASM_TARGET};
use crate::shell::{cargo, in_browser_tests, run};

fn side_by_side(
    first: impl FnOnce() -> Result<()> + Send,
    second: impl FnOnce() -> Result<()>,
) -> Result<()> {
    std::thread::scope(|scope| {
        let first = scope.spawn(first);
        second().and(first.join().expect("a lane reports its failures, and does not panic"))
    })
}

/// `cargo test` with clippy as our crates' compiler, and its warnings denied. `cargo clippy` would
/// first go through every dependency a second time, which takes minutes.
fn lint_and_test(arguments: &[&str]) -> Command {
    let mut command = cargo();
    command.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("CLIPPY_ARGS", "--deny=warnings");
    command.args(["test", "--locked"]).args(arguments);
    command
}

fn native() -> Result<()> {
    setup::ensure(&[Need::NativeLibraries, Need::VirtualDisplay, Need::Browser, Need::Firefox])?;
    run(in_browser_tests("npm").args(["run", "--silent", "lint"]))?;
    run(&mut lint_and_test(&["--package", "xtask"]))?;
    run(&mut lint_and_test(&[]))
}

fn web() -> Result<()> {
    page::build(&PageSpec::default())?;
    // In the page's profile, the macros and build scripts of its dependencies are already built.
    let lint = ["clippy", "--locked", "--all-targets", "--profile=web", "--target", WASM_TARGET];
    run(cargo().args(lint).args(["--", "--deny", "warnings"]))
}

pub fn run_all() -> Result<()> {
    setup::ensure(&[Need::WasmTarget, Need::Linters])?;
    run(cargo().args(["fmt", "--all", "--check"]))?;
    side_by_side(web, native)?;
    run(in_browser_tests("npm").args(["run", "--silent", "test"]))
}
