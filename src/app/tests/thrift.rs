//! What a frame may cost: no allocation, no picture while nothing changes, and only the changed part.

use std::time::{Duration, Instant};

use allocation_counter::measure;

use super::*;
use crate::game::GAMES;
use crate::input::Input;
use crate::platform::{Offscreen, open_gpu};
use crate::render::Rehearsal;

const FRAME_US: u64 = 16_667;

/// Twenty rows wobbling under a cloud of droplets.
fn busiest_jelly(app: &mut App) {
    let rows = |full_rows: usize| -> Vec<_> {
        (0..20).map(|row| if row < 20 - full_rows { "ILL.ZZJJJS" } else { "IOOTSSTTTI" }).collect()
    };
    app.call("restart", json!([]));
    // A restart throws droplets of its own, which would take up the pool.
    app.tick(2.0);
    app.call("setBoard", json!([rows(7)]));
    app.call("spawn", json!(["O", { "col": 0, "row": -2 }]));
    app.press(&[" "]);
    app.tick(0.5);
    app.call("setBoard", json!([rows(0)]));
    (0..20).step_by(4).for_each(|row| drop(app.call("poke", json!([5, row]))));
}

fn build_frame(app: &mut App) {
    app.advance(FRAME_US, u64::MAX);
    app.fill_scene(app.host.viewport);
    app.take_cues().for_each(drop);
}

/// Steps, builds the scene, and does the part of drawing that is not wgpu's.
fn run_frame(app: &mut App, rehearsal: &mut Rehearsal) -> f32 {
    build_frame(app);
    rehearsal.redrawn_share(&app.scene)
}

#[test]
fn stepping_and_drawing_allocate_nothing() {
    assert_eq!(measure(|| drop(std::hint::black_box(vec![0]))).count_total, 1);
    for game in GAMES {
        let mut app = App::started(game.id, 3);
        let mut rehearsal = Rehearsal::new(&app.scene);
        for round in 0..40 {
            app.monkey_around(round, 3);
            app.call("start", json!([]));
            app.tick(0.3);
            app.press(&[" ", "ArrowLeft"]);
            let made = measure(|| (0..30).for_each(|_| _ = run_frame(&mut app, &mut rehearsal)));
            assert_eq!(made.count_total, 0, "{} in round {round}", game.id);
        }

        let mut demo = App::new(&Options { game, demo: true, ..Options::default() }, Platform::default());
        let mut rehearsal = Rehearsal::new(&demo.scene);
        // Every beat of the loop. After them it deals its board again, which allocates as any new game does.
        let made = measure(|| (0..165).for_each(|_| _ = run_frame(&mut demo, &mut rehearsal)));
        assert_eq!(made.count_total, 0, "the demo of {}", game.id);
    }
}

#[test]
fn the_busiest_jelly_frame_allocates_nothing() {
    let mut app = App::started("jelly", 3);
    let mut rehearsal = Rehearsal::new(&app.scene);
    busiest_jelly(&mut app);
    assert!(app.get("droplets").as_u64() >= Some(400));
    assert_eq!(measure(|| (0..90).for_each(|_| _ = run_frame(&mut app, &mut rehearsal))).count_total, 0);
}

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
        app.press(&["Escape", "ArrowUp", " "]);
        app.advance(FRAME_US, u64::MAX);
        assert!(app.frame(0) && app.scene.instance_bytes() != before, "{game}");
    }
}

#[test]
fn opening_one_game_builds_no_other() {
    let materials = |app: &App| app.scene.materials().map(|material| material.name).collect::<Vec<_>>();
    let mut app = App::started("2048", 3);
    assert_eq!((materials(&app), app.parked.len()), (vec!["shade", "tile", "ground"], 0));
    app.input(0, Input::Click("jelly"));
    assert_eq!(materials(&app), materials(&App::started("jelly", 3)));
}

#[test]
fn a_piece_that_moves_over_a_sleeping_stack_redraws_a_small_part() {
    let mut app = App::started("jelly", 3);
    let mut rehearsal = Rehearsal::new(&app.scene);
    app.call(
        "setBoard",
        json!([(0..20).map(|row| if row < 6 { ".........." } else { "IOOTSSTTT." }).collect::<Vec<_>>()]),
    );
    app.tick(2.9);
    assert_eq!(run_frame(&mut app, &mut rehearsal), 1.0);
    app.press(&["ArrowLeft"]);
    assert!((0.01..0.15).contains(&run_frame(&mut app, &mut rehearsal)));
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
            app.fill_scene(app.host.viewport);
            let [parts, all] = [&mut in_parts, &mut whole].map(|each| each.draw(&app.scene).unwrap());
            let worst = parts.iter().zip(all).map(|(a, b)| a.abs_diff(b)).max();
            assert!(worst <= Some(1), "{game}, frame {frame}: {worst:?}");
        }
    }
}

fn time(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

#[test]
#[ignore = "a benchmark, run by `cargo xtask bench`"]
fn bench_a_frame_of_jelly() {
    const FRAMES: u32 = 8;
    let mut app = App::started("jelly", 7);
    let mut rehearsal = Rehearsal::new(&app.scene);
    let mut rounds: Vec<_> = (0..301)
        .map(|_| {
            busiest_jelly(&mut app);
            let (mut building, mut planning) = (Duration::ZERO, Duration::ZERO);
            for _ in 0..FRAMES {
                building += time(|| build_frame(&mut app));
                planning += time(|| _ = rehearsal.redrawn_share(&app.scene));
            }
            (building / FRAMES, planning / FRAMES, app.get("droplets").as_u64().unwrap())
        })
        .collect();
    rounds.sort_unstable();
    let (building, planning, droplets) = rounds[rounds.len() / 2];
    assert!(droplets >= 400);
    println!("\njelly, 20 rows wobbling under {droplets} droplets, a frame:");
    println!("  rules, springs and scene {building:.0?}, then planning the draws {planning:.0?}");
}
