//! No picture while nothing changes, and only the changed part of one.

use super::allocations::{FRAME_US, NoopRenderer, busiest_jelly};
use super::*;
use crate::platform::{Offscreen, open_gpu};

#[test]
fn every_game_rests_and_shows_an_input_in_the_very_next_frame() {
    for game in GAMES.iter().map(|game| game.id) {
        let mut app = App::started(game, 3);
        app.press(&["Escape"]);
        let mut frames = (0..600).map(|_| {
            app.advance(FRAME_US, u64::MAX);
            app.frame(0)
        });
        assert!((0..30).any(|_| frames.by_ref().take(20).filter(|&drawn| drawn).count() == 0), "{game}");
        let before = app.scene.instance_bytes();
        app.press(&[vec!["Escape"], app.game_keys()].concat());
        app.drag([0, 0], [1, 1]);
        app.advance(FRAME_US, u64::MAX);
        assert!(app.frame(0) && app.scene.instance_bytes() != before, "{game}");
    }
}

#[test]
fn opening_one_game_builds_no_other() {
    let materials = |app: &App| app.scene.materials().map(|material| material.name).collect::<Vec<_>>();
    let mut app = App::started("2048", 3);
    assert_eq!((materials(&app), app.parked.len()), (vec!["shade", "tile", "ground"], 0));
    app.switch_to(Entry::find("jelly").unwrap());
    assert_eq!(materials(&app), materials(&App::started("jelly", 3)));
}

#[test]
fn a_piece_that_moves_over_a_sleeping_stack_redraws_a_small_part() {
    let mut app = App::started("jelly", 3);
    let mut renderer = NoopRenderer::new(&app.scene);
    app.call(
        "setBoard",
        json!([(0..20).map(|row| if row < 6 { ".........." } else { "IOOTSSTTT." }).collect::<Vec<_>>()]),
    );
    app.tick(2.9);
    assert_eq!(renderer.run_frame(&mut app), 1.0);
    // The first frames bring the kept picture up to date.
    renderer.run_frame(&mut app);
    app.press(&["ArrowLeft"]);
    assert!((0.01..0.15).contains(&renderer.run_frame(&mut app)));
}

#[test]
fn a_picture_drawn_in_parts_is_the_picture_drawn_whole() {
    // Bloom's texels do not fit this size evenly.
    let (gpu, size_px) = (open_gpu().unwrap(), UVec2::new(301, 262));
    for game in ["jelly", "clay", "2048"] {
        let mut app = App::started(game, 5);
        app.set_viewport(Viewport::whole(size_px.as_vec2()));
        let [mut in_parts, mut whole] = [(); 2].map(|()| Offscreen::new(&gpu, &app.scene, size_px).unwrap());
        let keys = ["ArrowLeft", "ArrowDown", "c", "ArrowRight", " ", "ArrowUp"];
        for frame in 0..60 {
            match (game, frame) {
                ("jelly", 20) => busiest_jelly(&mut app),
                ("clay" | "2048", 20) => drop(app.call(
                    "setBoard",
                    json!([[[1024, 0, 0, 1024], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 2]]]),
                )),
                (_, 0..20 | 36..) if frame % 3 == 0 => app.press(&[keys[frame / 3 % keys.len()]]),
                (_, 22) => app.press(&["ArrowLeft"]),
                _ => {}
            }
            app.tick(0.05);
            app.scene.clear();
            whole.draw(&app.scene).unwrap();
            app.fill_scene(app.cx.viewport);
            let [parts, all] = [&mut in_parts, &mut whole].map(|each| each.draw(&app.scene).unwrap());
            let worst = parts.iter().zip(all).map(|(a, b)| a.abs_diff(b)).max();
            assert!(worst <= Some(1), "{game}, frame {frame}: {worst:?}");
        }
    }
}
