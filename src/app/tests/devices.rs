//! The device stats and reduced motion.

use super::*;
use crate::app::DrawnFrame;
use crate::ui::{Field, FieldControl, Widget};

fn set(app: &mut App, id: &str, text: &str) {
    app.click("settings");
    assert!(app.input(0, Input::Edit { id, text }));
    app.click("done");
}

#[test]
fn the_switch_shows_the_device_stats_in_every_game_and_they_are_copied_as_shown() {
    for game in GAMES {
        let mut app = App::opened(game.id, 1, Store::default());
        app.set_gpu("vulkan", "Test <GPU>".into(), true);
        assert_eq!(app.screen().stats_panel, None);
        set(&mut app, "stats", "1");
        app.device_stats.last_frame = DrawnFrame { size_px: glam::UVec2::new(640, 480), draw_calls: 12 };
        app.device_stats.add_gpu_time(0.004);
        for frame in 0..=25 {
            app.invalidate_picture();
            app.frame(20_000 * frame);
        }
        app.click("copy-stats");
        let [Request::CopyText(text)] = &app.take_requests().collect::<Vec<_>>()[..] else {
            panic!("no copy")
        };
        let expected = "Adapter: Test <GPU>\nBack end: vulkan\nFrame time: 20.0 ms\nGPU time: 4.0 ms\n\
                        Scaler step: 1 of 9 (high)\nDraw calls: 12\nPixels: 640x480\n";
        assert!(text.starts_with(game.listing.title) && text.ends_with(expected), "{text}");
    }
}

#[test]
fn the_switch_hides_stats_that_a_link_asked_for() {
    let launch = crate::game::LaunchOptions { shows_device_stats: true, ..Default::default() };
    let mut app = App::new(&AppOptions { launch, ..AppOptions::default() }, Default::default());
    assert!(app.screen().stats_panel.is_some());
    app.click("settings");
    let control = FieldControl::Choice { labels: &["Off", "On"], chosen: 1 };
    let switch = Widget::Field(Field { id: "stats", label: "Device stats", control, problem: None });
    let widgets = app.screen().card.unwrap().widgets;
    assert!(widgets.iter().any(|widget| matches!(widget, Widget::List(list) if list.contains(&switch))));
    app.click("done");
    set(&mut app, "stats", "0");
    assert_eq!(app.screen().stats_panel, None);
}

#[test]
fn reduce_motion_follows_the_system_until_the_player_chooses() {
    let mut app = App::opened("clay", 1, Store::default());
    for (choice, expected) in [("0", [false, true]), ("1", [true, true]), ("2", [false, false])] {
        set(&mut app, "reduce-motion", choice);
        let reduced = [false, true].map(|system| {
            app.cx.set_system_reduces_motion(system);
            app.screen().reduced_motion
        });
        assert_eq!(reduced, expected, "{choice}");
    }
}
