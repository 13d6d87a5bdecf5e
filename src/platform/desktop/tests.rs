//! The real window under Xvfb, with faults that only code in its own process can inject.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use serde_json::json;
use winit::platform::pump_events::EventLoopExtPumpEvents;
use winit::platform::x11::EventLoopBuilderExtX11;

use super::overlay::draw_screen;
use super::*;
use crate::app::App;
use crate::game::Request;
use crate::games::GAMES;
use crate::storage::Store;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);
const INSIDE: &str = "SQUISHBOX_TEST_HAS_DISPLAY";

/// Runs this test again in a process with a display and a home folder of its own, unless this is that process.
fn has_own_display() -> bool {
    if std::env::var_os(INSIDE).is_some() {
        return true;
    }
    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-nolisten", "tcp", "-terminate", "-screen", "0", "900x800x24"]);
    let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb starts");
    let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (folder, mut test) = (tempfile::tempdir().unwrap(), Command::new(std::env::current_exe().unwrap()));
    test.args(["--exact", std::thread::current().name().unwrap()]).env(INSIDE, "1");
    // With no desktop portal to reach, a file dialog is whatever `zenity` a test puts in that folder.
    let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
    test.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("PATH", path);
    test.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, folder.path())));
    let output = test.env("DISPLAY", format!(":{number}")).output().unwrap();
    _ = (server.kill(), server.wait());
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && printed.contains("1 passed"), "{printed}");
    false
}

struct RunningWindow {
    program: Program,
    event_loop: EventLoop<accesskit_winit::Event>,
}

impl RunningWindow {
    fn open() -> Self {
        let event_loop = EventLoop::with_user_event().with_x11().with_any_thread(true).build().unwrap();
        let options = AppOptions { game: &GAMES[2], ..AppOptions::default() };
        let mut window = Self { program: Program::new(options, &event_loop), event_loop };
        window.run_until("the first frame", |session| session.app.frames_drawn > 0);
        window
    }

    fn session(&mut self) -> &mut Session {
        self.program.session.as_mut().expect("the window is open")
    }

    fn run_until(&mut self, what: &str, is_done: impl Fn(&Session) -> bool) {
        let began = Instant::now();
        while !self.program.session.as_ref().is_some_and(&is_done) {
            assert!(self.program.outcome.is_ok() && began.elapsed() < PATIENCE, "never saw {what}");
            self.event_loop.pump_app_events(Some(Duration::ZERO), &mut self.program);
        }
    }

    fn run_frames(&mut self, what: &str) {
        let frames = self.session().app.frames_drawn;
        for count in 1..=2 {
            self.session().app.invalidate_picture();
            self.run_until(what, |session| session.app.frames_drawn >= frames + count);
        }
    }
}

#[test]
fn a_picture_drawn_in_the_window_outlasts_lost_devices_and_stops_while_covered() {
    if !has_own_display() {
        return;
    }
    let mut window = RunningWindow::open();
    window.session().app.call("start", json!([]));
    window.session().app.press(&["ArrowLeft", "ArrowDown"]);
    // The second move waits for the first to slide.
    window.session().app.call("tick", json!([1]));
    let hash = window.session().app.get("hash");

    let destroy = |device: &wgpu::Device| device.destroy();
    let exhaust = |device: &wgpu::Device| {
        let usage = wgpu::BufferUsages::VERTEX;
        _ = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: 1 << 50,
            usage,
            mapped_at_creation: false,
        });
    };
    let mut backends = Vec::new();
    for fault in [destroy, exhaust, destroy] {
        let old = window.session().graphics.as_ref().unwrap().gpu.device.clone();
        fault(&old);
        drop(old);
        window.session().app.invalidate_picture();
        window.run_until("the loss", |session| {
            session.graphics.as_ref().is_none_or(|graphics| graphics.is_lost())
        });
        window.run_frames("a frame on a new device");
        assert!(!window.session().graphics.as_ref().unwrap().is_lost());
        backends.push(window.session().app.cx.renderer);
    }
    assert_eq!((backends, window.session().app.get("hash")), (vec!["vulkan", "vulkan", "gl"], hash));

    window.session().handle(&WindowEvent::Occluded(true));
    window.run_until("it hidden", |session| session.is_hidden);
    let (frames, covered) = (window.session().app.frames_drawn, Instant::now());
    window.session().window.request_redraw();
    window.run_until("time pass", |_| covered.elapsed() > 3 * HIDDEN_POLL_INTERVAL);
    assert_eq!((window.session().app.frames_drawn, window.session().app.card()), (frames, Some("pause")));
    window.session().handle(&WindowEvent::Occluded(false));
    window.run_frames("a frame once it is uncovered");
    window.program.session = None;
}

#[test]
fn a_picture_drawn_in_the_window_goes_on_while_file_dialogs_save_and_open() {
    if !has_own_display() {
        return;
    }
    // It has no downloads folder for a dialog to start in.
    let home = std::env::home_dir().unwrap();
    let (zenity, chosen, go) = (home.join("zenity"), home.join("my game.json"), home.join("go"));
    let script = format!("#!/bin/sh\nuntil [ -e {go:?} ]; do sleep 0.05; done\nrm {go:?}\necho {chosen:?}\n");
    std::fs::write(&zenity, script).unwrap();
    std::fs::set_permissions(&zenity, PermissionsExt::from_mode(0o755)).unwrap();

    let mut window = RunningWindow::open();
    let replay = include_str!("../../../tests/replays/clay.json");
    for request in [Request::SaveText { file_name: "a.json".into(), text: replay.into() }, Request::PickFile]
    {
        window.session().carry_out(request);
        window.run_frames("a frame behind the dialog");
        std::fs::write(&go, "").unwrap();
        window.run_until("the dialog close", |session| session.dialog.is_none());
    }
    assert_eq!(std::fs::read_to_string(chosen).unwrap(), replay);
    assert_eq!(window.session().app.get("game"), "clay");
    window.program.session = None;
}

#[test]
fn a_screen_reader_is_given_each_button_and_the_words_of_a_card() {
    for game in GAMES {
        let mut app = App::opened(game.id, 1, Store::default());
        app.set_space(crate::ui::Space::window(glam::Vec2::splat(800.0)));
        for (click, expected) in [("settings", "Settings"), ("done", "Reduce motion: System")] {
            let (context, screen) = (egui::Context::default(), app.screen());
            context.enable_accesskit();
            let speech = ("Two merged.".into(), 1);
            let mut output = context
                .run_ui(Default::default(), |ui| draw_screen(ui, &screen, &speech, &mut Default::default()));
            output.textures_delta.clear();
            let nodes = output.platform_output.accesskit_update.unwrap().nodes;
            let names: Vec<_> = nodes.iter().filter_map(|(_, node)| node.label().or(node.value())).collect();
            let card = screen.card.as_ref().unwrap();
            for wanted in
                card.buttons().map(|button| button.label).chain([card.label, expected, "Two merged."])
            {
                assert!(
                    names.iter().any(|name| name.starts_with(wanted)),
                    "{}: no {wanted} in {names:?}",
                    game.id
                );
            }
            app.click(click);
        }
    }
}
