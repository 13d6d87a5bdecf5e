use glam::{Quat, vec3};

use super::*;
use crate::games::mansion::scene::NAMES;
use crate::games::mansion::scene::builder::Model;
use crate::games::mansion::scene::builder::finish::Surface;
use crate::shapes::solids::bevelled_box;

#[test]
fn an_exhibit_fills_its_room_and_stays_in_it_as_it_turns() {
    for size in [vec2(390.0, 480.0), vec2(850.0, 300.0)] {
        let viewport = Viewport::whole(size);
        let camera = camera(&viewport);
        for (index, name) in NAMES.into_iter().enumerate() {
            let framing = Framing::new(&camera, index, viewport.free);
            let turns = (0..8u8).map(|eighth| Quat::from_rotation_y(FRAC_PI_4 * f32::from(eighth)));
            let turned =
                turns.flat_map(|turn| showpiece(index).mesh.positions().step_by(3).map(move |at| turn * at));
            let [low, high] = bounds_2d(turned.map(|at| framing.project(&camera, at)));
            assert!(low.min_element() > -1.0 && (high - size).max_element() < 1.0, "{name}: {low} {high}");
            assert!(((high - low) / size).max_element() > 0.93, "{name}: {low} {high}");
        }
    }
}

#[test]
fn every_building_has_lit_windows_on_all_four_sides() {
    for (build, name) in ITEMS.into_iter().zip(NAMES).skip(5) {
        let model = Model::whole(build);
        let panes =
            model.parts.iter().filter(|part| part.finish.surface == Surface::Lit).map(|part| &part.mesh);
        for side in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
            let faces = |mesh: &crate::shapes::Mesh| {
                mesh.vertices.iter().all(|vertex| vertex.normal.dot(side) > 0.99)
            };
            assert!(panes.clone().any(faces), "{name} is blank toward {side}");
        }
    }
}

#[test]
fn a_wall_hides_the_sky_on_its_own_side_only() {
    let sky = sky::volume(&bevelled_box(vec3(0.02, 0.6, 0.6), 0.0));
    let [toward_wall, away, ..] = sky[sky::texel_index([21, 0, 24])];
    assert!(toward_wall < 40 && away > 240, "{toward_wall} {away}");
}
