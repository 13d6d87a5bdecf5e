//! `cargo xtask`: all of the project's automation.

/// Takes each registered game's `listing.rs`, and none of its other files.
macro_rules! register_games {
    ($($(#[$condition:meta])* $folder:ident,)*) => {
        $($(#[$condition])* mod $folder {
            pub mod listing;
        })*

        /// Also those of the games that are not shipped.
        pub static FOLDERS: &[&str] = &[$(stringify!($folder)),*];
        pub static GAMES: &[crate::tags::Game] = &[$(
            $(#[$condition])*
            crate::tags::Game { folder: stringify!($folder), listing: &$folder::listing::LISTING }
        ),*];
    };
}

mod checks;
#[path = "../../src/game/listing.rs"]
mod game;
#[path = "../../src/games/mod.rs"]
mod games;
mod notices;
mod page;
mod pictures;
mod release;
mod serve;
mod setup;
mod shell;
mod site;
#[path = "../../src/game/site_text.rs"]
mod site_text;
mod tags;
#[path = "../../src/ui/theme.rs"]
#[allow(dead_code, reason = "only the games read a theme")]
mod ui;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use page::PageSpec;
use setup::Need;
use tags::Game;

/// Builds, serves and tests Squishbox. Each command sets up what it needs.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Builds the page, serves it on 127.0.0.1 and opens a browser if there is one.
    Play,
    /// Formats the Rust code.
    Fmt,
    /// Checks the format, lints the Rust code and runs its tests.
    Check,
    /// Runs all of `check`, then the picture, window and browser tests.
    Test,
    /// Writes the game as one self-contained index.html, or as a site that installs and plays offline.
    Build(PageSpec),
    /// Installs the binary from a package and from a git URL, and renders a frame with each.
    CheckInstall,
    /// Builds this system's binary into dist/, beside its dependencies' notices.
    Binary,
    /// Prints the size and speed figures.
    Bench,
    /// Renders the menu thumbnails, the home screen icons and the README's pictures again.
    Pictures {
        /// Only this game's thumbnail and icons.
        #[arg(long, value_parser = Game::find)]
        game: Option<&'static Game>,
    },
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Play => serve::serve(&page::build(&PageSpec::default())?),
        Task::Pictures { game } => game.map_or_else(pictures::render_all, pictures::render_thumbnail),
        Task::Fmt => checks::format(&[]),
        Task::Check => checks::check(),
        Task::Test => checks::test(),
        Task::Build(spec) => page::build(&spec).map(drop),
        Task::CheckInstall => release::check_install(),
        Task::Binary => release::build_binary(),
        Task::Bench => {
            setup::ensure(&[Need::NativeLibraries, Need::Browser])?;
            page::build(&PageSpec::default())?;
            // Only our own crate is timed, so its dependencies need no second, optimised build.
            let optimised = ["opt-level=3", "debug-assertions=false", "overflow-checks=false"];
            let settings =
                optimised.map(|setting| format!("--config=profile.dev.package.squishbox.{setting}"));
            let filter = ["--", "--include-ignored", "--nocapture", "--test-threads=1", "bench_"];
            shell::run(shell::cargo().args(["test", "--quiet", "--lib"]).args(settings).args(filter))?;
            shell::run(shell::in_browser_tests("node").arg("bench.mjs"))
        }
    }
}

fn main() -> ExitCode {
    let task = match Task::try_parse() {
        Ok(task) => task,
        Err(help) if !help.use_stderr() || std::env::args().len() == 1 => help.exit(),
        Err(error) => {
            eprintln!(
                "xtask: {}",
                error.to_string().lines().next().unwrap_or_default().trim_start_matches("error: ")
            );
            return ExitCode::from(2);
        }
    };
    run(task)
        .inspect_err(|error| eprintln!("xtask: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
