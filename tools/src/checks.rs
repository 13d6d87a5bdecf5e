//! `cargo xtask check` and `cargo xtask test`: what must pass, in timed phases.

use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::games::FOLDERS;
use crate::page::{self, PageSpec};
use crate::setup::{self, Need, WASM_TARGET};
use crate::shell::{cargo, in_browser_tests, output, run, target_dir};

/// The crates that need a C library's headers to build.
const SYSTEM_CRATES: [&str; 2] = ["alsa-sys", "libudev-sys"];
/// The library's tests that draw, which is slow in software, have this in their names.
const LIBRARY_PICTURE_TESTS: &str = "a_picture_drawn";

/// Formats the code, or with `--check` says where it is not formatted.
pub fn format(options: &[&str]) -> Result<()> {
    setup::ensure(&[Need::Linters])?;
    // rustfmt does not follow the modules that `register_games!` declares.
    let games = FOLDERS.iter().map(|folder| format!("src/games/{folder}/mod.rs"));
    run(cargo().args(["fmt", "--all", "--"]).args(options).args(games))
}

/// Cargo with clippy as our crates' compiler, and its warnings denied. `cargo clippy` would first go
/// through every dependency a second time, which takes minutes.
fn linting_cargo(arguments: &[&str]) -> Command {
    let mut command = cargo();
    command.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("CLIPPY_ARGS", "--deny=warnings");
    command.args(arguments).arg("--locked");
    command
}

fn library_tests(filter: &[&str]) -> Result<()> {
    // With no desktop session, Mesa's device selection layer prints errors that are not errors.
    run(linting_cargo(&["test", "--quiet", "--lib"]).arg("--").args(filter).env("NODEVICE_SELECT", "1"))
}

fn lint_wasm() -> Result<()> {
    setup::ensure(&[Need::WasmTarget])?;
    // The page's profile has the dependencies built already. Nothing runs this code, so it is not optimised.
    let settings = ["opt-level=0", "codegen-units=256", "incremental=true"];
    let mut command = linting_cargo(&["build", "--all-targets", "--profile=web", "--target", WASM_TARGET]);
    run(command.args(settings.map(|setting| format!("--config=profile.web.package.squishbox.{setting}"))))
}

fn lint_without_desktop() -> Result<()> {
    let tree = output(cargo().args(["tree", "--locked", "--no-default-features", "--edges=no-dev"]));
    let tree = tree.context("cannot list the dependencies")?;
    for name in SYSTEM_CRATES {
        ensure!(!tree.contains(name), "{name} is built even with --no-default-features");
    }
    // A folder of its own, so that it need not wait for the desktop's build.
    run(linting_cargo(&["check", "--no-default-features"])
        .arg("--target-dir")
        .arg(target_dir().join("no-desktop")))
}

/// Runs both at once, since linking and installing each leave a core idle.
fn side_by_side(
    first: impl FnOnce() -> Result<()> + Send,
    second: impl FnOnce() -> Result<()>,
) -> Result<()> {
    std::thread::scope(|scope| {
        let first = scope.spawn(first);
        second().and(first.join().expect("a lane reports its failures, and does not panic"))
    })
}

#[derive(Default)]
struct PhaseTimes(Mutex<Vec<String>>);

impl PhaseTimes {
    /// Runs the phases, and prints their times whether they pass or not.
    fn report(phases: impl FnOnce(&Self) -> Result<()>) -> Result<()> {
        let times = Self::default();
        let result = times.phase("in all (some phases overlap)", || phases(&times));
        eprintln!("\n{}", times.0.lock().expect("no phase panics").join("\n"));
        result
    }

    fn phase(&self, name: &str, work: impl FnOnce() -> Result<()>) -> Result<()> {
        let start = Instant::now();
        let result = work();
        let line = time_line(name, start.elapsed(), result.is_ok());
        self.0.lock().expect("no phase panics").push(line);
        result
    }

    fn rust_tests(&self) -> Result<()> {
        self.phase("lint and test the tools", || run(&mut linting_cargo(&["test", "--package=xtask"])))?;
        self.phase("lint and build for the desktop", || run(&mut linting_cargo(&["test", "--no-run"])))?;
        self.phase("Rust tests", || library_tests(&["--skip", LIBRARY_PICTURE_TESTS]))
    }
}

fn time_line(name: &str, time: Duration, has_passed: bool) -> String {
    let (seconds, verdict) = (time.as_secs(), if has_passed { "" } else { " FAILED" });
    format!("{:>3}:{:02}  {name}{verdict}", seconds / 60, seconds % 60)
}

/// Format, lint and the Rust tests.
pub fn check() -> Result<()> {
    PhaseTimes::report(|times| {
        times.phase("format", || format(&["--check"]))?;
        setup::ensure(&[Need::NativeLibraries])?;
        side_by_side(|| times.phase("lint for wasm", lint_wasm), || times.rust_tests())
    })
}

/// All of `check`, the binary as a user runs it, and the page in real browsers.
pub fn test() -> Result<()> {
    let npm = |script: &str| run(in_browser_tests("npm").args(["run", "--silent", script]));
    PhaseTimes::report(|times| {
        times.phase("format", || format(&["--check"]))?;
        let web = || {
            times.phase("build the page and the site", || {
                let program = page::compile()?;
                [false, true]
                    .into_iter()
                    .try_for_each(|site| PageSpec { site, ..PageSpec::default() }.write(&program).map(drop))
            })?;
            times.phase("lint for wasm", lint_wasm)?;
            times.phase("lint without the desktop", lint_without_desktop)
        };
        let native = || {
            let needs = [
                Need::NativeLibraries,
                Need::VirtualDisplay,
                Need::Ffmpeg,
                Need::Browser,
                Need::Firefox,
                Need::WebKit,
            ];
            times.phase("install", || setup::ensure(&needs))?;
            times.phase("lint JavaScript", || npm("lint"))?;
            times.rust_tests()?;
            times.phase("doc tests", || run(&mut linting_cargo(&["test", "--quiet", "--doc"])))?;
            times.phase("picture, capture and window tests", || {
                library_tests(&[LIBRARY_PICTURE_TESTS])?;
                run(&mut linting_cargo(&["test", "--quiet", "--test=command"]))
            })
        };
        side_by_side(web, native)?;
        // Some of them play in real time, so they get the machine to themselves.
        times.phase("browser tests", || npm("test"))
    })
}
