use super::*;
use crate::physics::STEPS_PER_SECOND;
use crate::ui::Viewport;

fn rows(demo: &JellyDemo) -> Vec<String> {
    let board: Vec<String> = serde_json::from_value(demo.state()["board"].clone()).unwrap();
    board.into_iter().skip_while(|row| row == "..........").collect()
}

#[test]
fn it_keeps_to_its_timeline_and_ends_exactly_as_it_began() {
    let mut scene = Scene::default();
    let mut demo = JellyDemo::new(&mut scene);
    let mut picture = |demo: &JellyDemo| {
        scene.clear();
        demo.draw(
            &Frame {
                viewport: Viewport::whole(Vec2::splat(720.0)),
                blend: 0.5,
                shot: crate::game::Shot::Cinema,
            },
            &mut scene,
        );
        (scene.instance_bytes(), scene.camera.clip_from_world)
    };
    let mut beat = DemoStep(0);
    let mut run_to = |demo: &mut JellyDemo, seconds: f32| {
        while beat.seconds() < seconds {
            demo.step(beat, &mut drop);
            beat.0 += 1;
        }
    };
    let start = picture(&demo);
    assert_eq!(
        rows(&demo),
        ["..T...SS..", ".TTT.SS...", "ILLLZZJJJ.", "ILTTTZZTJ.", "IOOTSSTTT.", "IOOSSIIII."]
    );
    run_to(&mut demo, 0.29);
    assert!(picture(&demo) == start);
    run_to(&mut demo, 1.08);
    assert_eq!(rows(&demo)[5], "IOOSSIIII.");
    run_to(&mut demo, 1.11);
    assert_eq!(rows(&demo)[5], "IOOSSIIIII");
    run_to(&mut demo, 1.53);
    assert!(demo.motion.droplets.alive.is_empty());
    run_to(&mut demo, 2.02);
    assert_eq!(rows(&demo), ["..T...SS..", ".TTT.SS..."]);
    assert!(demo.motion.droplets.alive.len() >= 240);
    run_to(&mut demo, 3.61);
    assert_eq!(rows(&demo)[..2], ["..T...SS..", ".TTT.SS..."]);
    assert!(picture(&demo) != start);
    run_to(&mut demo, 3.98);
    assert!(picture(&demo) == start);
}

#[test]
fn nothing_passes_through_anything() {
    let mut demo = JellyDemo::new(&mut Scene::default());
    for step in 0..4 * STEPS_PER_SECOND {
        demo.step(DemoStep(step), &mut drop);
        let bodies = demo.motion.stack.bodies.iter();
        let cells: Vec<Vec2> = bodies
            .flat_map(|body| body.shape.cells().map(|at| at.as_vec2() + Vec2::Y * body.height_cells(1.0)))
            .collect();
        for (index, a) in cells.iter().enumerate() {
            assert!(cells[..index].iter().all(|b| (a - b).abs().max_element() > 0.999), "step {step} at {a}");
        }
    }
}
