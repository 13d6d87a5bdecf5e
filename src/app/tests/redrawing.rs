//! No picture while nothing changes, no pass that is not needed, and nothing left over from the last frame.

use super::allocations::{FRAME_US, NoopRenderer, busiest_jelly};
use super::*;
use crate::platform::{Offscreen, open_gpu};
use crate::render::{Effects, RendererLoader};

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
fn with_no_effects_a_frame_is_the_scene_and_one_pass_to_the_screen() {
    for game in GAMES.iter().map(|game| game.id) {
        let mut app = App::started(game, 3);
        if game == "jelly" {
            busiest_jelly(&mut app);
        }
        let mut renderer = NoopRenderer::new(&app.scene);
        // The first frame without them clears the maps.
        let [with_all, _, with_none] =
            [Effects::ALL, Effects::NONE, Effects::NONE].map(|effects| renderer.run_frame(&mut app, effects));
        assert_eq!(with_none, 2, "{game}");
        assert!(game != "jelly" || with_all > 10, "{with_all}");
    }
}

#[test]
fn a_picture_drawn_after_a_busy_one_keeps_nothing_of_it() {
    let (gpu, size_px) = (open_gpu().unwrap(), UVec2::new(151, 262));
    let mut app = App::started("jelly", 5);
    app.set_viewport(Viewport::whole(size_px.as_vec2()));
    let [mut used, mut fresh] = [(); 2].map(|()| Offscreen::new(&gpu, &app.scene, size_px).unwrap());
    busiest_jelly(&mut app);
    app.fill_scene(app.cx.viewport);
    let busy = used.draw(&app.scene).unwrap();
    // With no juice, its maps are not drawn in.
    app.call("setBoard", json!([vec![".........."; 20]]));
    app.tick(2.0);
    app.fill_scene(app.cx.viewport);
    let [after_busy, first] = [&mut used, &mut fresh].map(|each| each.draw(&app.scene).unwrap());
    assert!(after_busy == first && first != busy);
}

#[test]
fn the_mansions_collection_is_built_only_once_it_is_opened() {
    let has_exhibits = |app: &App| app.scene.materials().any(|material| material.name == "exhibit");
    let (mut app, gpu) = (App::started("mansion", 3), NoopRenderer::new(&Scene::default()).gpu);
    let (mut loader, format) = (RendererLoader::default(), wgpu::TextureFormat::Rgba8Unorm);
    app.frame(0);
    assert!(loader.load(&gpu, &app.scene, format, || true).is_some() && !has_exhibits(&app));
    app.press(&["c"]);
    app.frame(0);
    assert!(has_exhibits(&app) && !loader.is_done(&app.scene));
    assert!(loader.load(&gpu, &app.scene, format, || false).is_none() && loader.progress(&app.scene) < 0.1);
    assert!(loader.load(&gpu, &app.scene, format, || true).is_some());
}
