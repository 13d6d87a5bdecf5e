//! Drives the real window under Xvfb.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::picture::{Picture, distance};
use crate::{assert_refused, squishbox};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);
const ACCENT: [u8; 3] = [0xe0, 0x1e, 0x4c];

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Asked politely, Xvfb removes its socket.
        if Command::new("kill").arg(self.0.id().to_string()).status().is_err() {
            let _ = self.0.kill();
        }
        let _ = self.0.wait();
    }
}

struct Display {
    name: String,
    _server: Running,
    /// Holds the screen's pixels and the game's settings.
    folder: TempDir,
}

impl Display {
    fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "900x800x24", "-fbdir"])
            .arg(folder.path());
        let mut server =
            Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb starts"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server, folder }
    }

    fn game(&self) -> Command {
        let mut command = squishbox(&["--seed", "1"]);
        command
            .env("DISPLAY", &self.name)
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_DATA_HOME", self.folder.path());
        command
    }

    fn xdotool(&self, line: &str) {
        assert!(
            Command::new("xdotool")
                .args(line.split(' '))
                .env("DISPLAY", &self.name)
                .status()
                .unwrap()
                .success()
        );
    }

    /// Reads the X window dump that the server keeps its screen in.
    fn screen(&self) -> Picture {
        let dump = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(dump.as_chunks().0[index]) as usize;
        let (header_bytes, width, colour_map_bytes) = (field(0), field(4), 12 * field(19));
        let pixels = dump[header_bytes + colour_map_bytes..].as_chunks().0.iter();
        Picture { width, pixels: pixels.map(|&[blue, green, red, _]| [red, green, blue]).collect() }
    }

    fn wait_for<T>(&self, what: &str, find: impl Fn(&Picture) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = find(&self.screen()) {
                return found;
            }
            assert!(began.elapsed() < PATIENCE, "never saw {what}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}

/// The middle of the pixels that pass, if there are enough to be a thing.
fn find(picture: &Picture, from_y: usize, passes: impl Fn([u8; 3]) -> bool) -> Option<(usize, usize)> {
    let found: Vec<usize> = (from_y * picture.width..picture.pixels.len())
        .filter(|&index| passes(picture.pixels[index]))
        .collect();
    let mean = |part: fn(usize, usize) -> usize| {
        found.iter().map(|&index| part(index, picture.width)).sum::<usize>() / found.len()
    };
    (found.len() > 1500).then(|| (mean(|index, width| index % width), mean(|index, width| index / width)))
}

fn primary_button(picture: &Picture) -> Option<(usize, usize)> {
    find(picture, 0, |pixel| distance(pixel, ACCENT) < 3)
}

#[test]
fn the_window_plays_by_keyboard_and_mouse() {
    let display = Display::start();
    display.xdotool("mousemove 5 5");
    let mut game = Running(display.game().stderr(Stdio::null()).spawn().unwrap());
    let (x, y) = display.wait_for("the start card", primary_button);
    display.xdotool("search --name Jelly windowfocus --sync");
    display.xdotool(&format!("mousemove {x} {y} click 1 mousemove 5 5"));
    display.wait_for("the card go", |picture| primary_button(picture).is_none().then_some(()));

    // Seed 1 deals a green S first.
    display.xdotool("key Left Left Left space");
    let is_green = |[red, green, blue]: [u8; 3]| green > 140 && red < 90 && blue < 70;
    let (x, _) = display.wait_for("an S on the floor", |picture| find(picture, 600, is_green));
    assert!(x < 400, "it should lie by the left wall, not at {x}");

    display.xdotool("key m p");
    display.wait_for("the pause card", primary_button);
    assert_eq!(std::fs::read_to_string(display.folder.path().join("squishbox/muted")).unwrap(), "1");

    game.0.kill().unwrap();
    display.wait_for("the window go", |picture| find(picture, 600, is_green).is_none().then_some(()));
    let _next = Running(display.game().stderr(Stdio::null()).spawn().unwrap());
    // It comes back paused, under a veil.
    let is_veiled_green = |[red, green, blue]: [u8; 3]| green > 100 && red < 80 && blue < 70;
    display.wait_for("the same S after a kill", |picture| find(picture, 600, is_veiled_green));
}

#[test]
fn the_window_plays_a_replay_to_its_end() {
    let display = Display::start();
    let mut command = display.game();
    command.args(["--replay", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replays/jelly.json")]);
    let _game = Running(command.stderr(Stdio::null()).spawn().unwrap());
    let is_candy = |pixel: [u8; 3]| pixel.iter().max().unwrap() - pixel.iter().min().unwrap() > 150;
    display.wait_for("pieces land with no key pressed", |picture| find(picture, 600, is_candy));
    display.wait_for("the card at its end", primary_button);
}

#[test]
fn with_no_display_it_says_so_in_one_line() {
    let output = squishbox(&[])
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .output();
    assert_refused(output.unwrap(), 1, "no display");
}

#[test]
fn with_no_adapter_it_says_so_in_one_line() {
    let display = Display::start();
    let mut render = squishbox(&["render", "--t", "0", "--out", "a.png"]);
    render.current_dir(display.folder.path());
    for mut command in [display.game(), render] {
        for drivers in ["VK_ICD_FILENAMES", "VK_DRIVER_FILES", "__EGL_VENDOR_LIBRARY_FILENAMES"] {
            command.env(drivers, display.folder.path().join("none.json"));
        }
        assert_refused(command.output().unwrap(), 1, "no graphics adapter");
    }
}
