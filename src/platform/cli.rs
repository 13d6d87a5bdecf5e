//! The command line. Bad arguments exit with 2 and other failures with 1, each with one line.

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use glam::UVec2;

use super::{capture, desktop};
use crate::app::{Options, parse_seconds, parse_seed};
use crate::games::{Entry, GAMES, Wishes};

const MAX_SIDE_PX: u32 = 8192;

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
    /// Draws one frame of a game's demo, with no window or browser.
    Render(Render),
}

#[derive(Args)]
struct Play {
    /// The game to open.
    #[arg(long, default_value = GAMES[0].id, value_parser = Entry::find)]
    game: &'static Entry,
    /// Deals the same pieces every time.
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    seed: Option<u64>,
}

#[derive(Args)]
struct Render {
    /// The game whose demo to draw.
    #[arg(long, default_value = GAMES[0].id, value_parser = Entry::find)]
    game: &'static Entry,
    /// The picture's size in pixels.
    #[arg(long, value_name = "WxH", default_value = "720x720", value_parser = parse_size)]
    size: UVec2,
    /// The time in the demo, which repeats every 4 seconds.
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = parse_seconds)]
    t: f64,
    /// The PNG file to write.
    #[arg(long, value_name = "F.png", value_parser = parse_png_path)]
    out: PathBuf,
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE_PX).contains(side));
    let size =
        text.split_once(['x', 'X']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("it must be like 720x720, with each side from 1 to {MAX_SIDE_PX}"))
}

fn parse_png_path(text: &str) -> Result<PathBuf, String> {
    let is_png = text.to_lowercase().ends_with(".png");
    is_png.then(|| text.into()).ok_or_else(|| "it must end in .png".into())
}

fn carry_out(command: Command) -> Result<(), Box<dyn Error>> {
    match command {
        Command::Play(Play { game, seed }) => Ok(desktop::play(Options {
            game,
            wishes: Wishes { seed, ..Wishes::default() },
            ..Options::default()
        })?),
        Command::Render(Render { game, size, t, out }) => {
            let options = Options { game, demo: true, frozen_seconds: Some(t), ..Options::default() };
            Ok(capture::render_png(&options, size, &out)?)
        }
    }
}

/// Runs the `squishbox` command with this process's arguments.
pub fn run() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            // clap's first paragraph names the cause, and the rest is usage.
            let message = error.to_string();
            let cause: Vec<&str> =
                message.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
            eprintln!("squishbox: {}", cause.join(" ").trim_start_matches("error: "));
            return ExitCode::from(2);
        }
    };
    match carry_out(cli.command.unwrap_or(Command::Play(cli.play))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("squishbox: {error}");
            ExitCode::FAILURE
        }
    }
}
