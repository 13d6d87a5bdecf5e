//! The command line. Bad arguments exit with 2 and other failures with 1, each with one line.

mod bench;
mod render;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use super::read_file;
use crate::app::{AppOptions, parse_seed};
use crate::game::{Entry, LaunchOptions};
use crate::games::GAMES;
use crate::replay::CheckedReplay;
use bench::Bench;
use render::Render;

enum Failure {
    Arguments(String),
    Other(String),
}

impl<Error: std::error::Error> From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Other(error.to_string())
    }
}

/// Soft 3D puzzle games. With no command, plays in a window.
#[derive(Parser)]
#[command(name = "squishbox", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: Play,
}

#[derive(Subcommand)]
enum Command {
    /// Plays in a desktop window.
    Play(Play),
    /// Draws a frame or a loop of a demo or a replay, with no window or browser.
    Render(Render),
    /// Runs a replay with no GPU, and prints its final state as JSON.
    Replay { file: PathBuf },
    /// Draws each game's demo with no window, and prints the adapter and the frame times.
    Bench(Bench),
}

#[derive(Args)]
struct Play {
    /// The game to open [default: jelly].
    #[arg(long, value_parser = Entry::find)]
    game: Option<&'static Entry>,
    /// Opens this replay.
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Offers to load this exported save.
    #[arg(long, value_name = "FILE", conflicts_with = "replay")]
    import: Option<PathBuf>,
    /// Deals the same pieces every time.
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    seed: Option<u64>,
}

fn cannot_open(path: &Path, why: String) -> Failure {
    Failure::Other(format!("cannot open {}: {why}", path.display()))
}

/// Refuses a replay that is not of `game`, if that was given too.
fn read_replay(path: &Path, game: Option<&Entry>) -> Result<CheckedReplay, Failure> {
    let replay = read_file(path).and_then(|bytes| CheckedReplay::read(&bytes));
    let replay = replay.map_err(|why| cannot_open(path, why))?;
    let Some(game) = game.filter(|game| game.id != replay.entry.id) else { return Ok(replay) };
    Err(Failure::Arguments(format!("--game is {}, but the replay is of {}", game.id, replay.entry.id)))
}

#[cfg(feature = "desktop")]
fn play(options: AppOptions) -> Result<(), Failure> {
    Ok(super::desktop::play(options)?)
}

#[cfg(not(feature = "desktop"))]
fn play(_: AppOptions) -> Result<(), Failure> {
    Err(Failure::Other(
        "this build has no window, as it lacks the `desktop` feature (`render` and `replay` work)".into(),
    ))
}

/// Flushes what was printed, since a failure to do so at exit would go unnoticed.
fn finish_printing(printed: io::Result<()>) -> Result<(), Failure> {
    let flushed = printed.and_then(|()| io::stdout().flush());
    flushed.map_err(|error| Failure::Other(format!("cannot write to standard output: {error}")))
}

fn carry_out(command: Command) -> Result<(), Failure> {
    match command {
        Command::Play(Play { game, replay, import, seed }) => {
            let save =
                import.map(|path| read_file(&path).map_err(|why| cannot_open(&path, why))).transpose()?;
            let replay = replay.map(|path| read_replay(&path, game)).transpose()?;
            let game = replay.as_ref().map(|replay| replay.entry).or(game).unwrap_or(&GAMES[0]);
            let launch = LaunchOptions { seed, ..LaunchOptions::default() };
            play(AppOptions { game, launch, save, replay: replay.map(Into::into), ..AppOptions::default() })?;
        }
        Command::Render(render) => render.into_capture()?.run()?,
        Command::Bench(bench) => bench.run()?,
        Command::Replay { file } => {
            finish_printing(writeln!(io::stdout(), "{}", read_replay(&file, None)?.final_state()))?
        }
    }
    Ok(())
}

/// Runs the `squishbox` command with this process's arguments.
pub fn run() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => carry_out(cli.command.unwrap_or(Command::Play(cli.play))),
        Err(help) if !help.use_stderr() => finish_printing(help.print()),
        Err(error) => {
            // clap's first paragraph names the cause, and the rest is usage.
            let message = error.to_string();
            let cause: Vec<&str> =
                message.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
            Err(Failure::Arguments(cause.join(" ").trim_start_matches("error: ").into()))
        }
    };
    let (code, cause) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Arguments(cause)) => (2, cause),
        Err(Failure::Other(cause)) => (1, cause),
    };
    // `eprintln!` would panic if standard error cannot be written.
    writeln!(io::stderr(), "squishbox: {cause}").map_or(ExitCode::FAILURE, |()| ExitCode::from(code))
}
