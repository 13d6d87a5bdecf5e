use std::f32::consts::TAU;

use glam::{Affine3A, Vec2, vec2};

use super::models::{BUILDERS, low_detail};
use super::*;
use crate::game::merge::{Exhibit, Shelf, ShelfSlot};
use crate::games::cars::editions::EDITIONS;
use crate::math::bounds_2d;
use crate::shapes::Mesh;
use crate::ui::{Rect, Viewport};

const FREE_SIZES: [Vec2; 4] =
    [vec2(360.0, 520.0), vec2(400.0, 360.0), vec2(720.0, 720.0), vec2(900.0, 860.0)];

fn viewport(free_size: Vec2) -> Viewport {
    let min = vec2(30.0, 90.0);
    Viewport {
        pixel_ratio: 1.0,
        has_interface: true,
        size: free_size + vec2(200.0, 220.0),
        free: Rect { min, max: min + free_size },
    }
}

fn cells(side: u8) -> impl Iterator<Item = Vec2> {
    (0..side * side).map(move |n| vec2(f32::from(n % side), f32::from(n / side)))
}

#[test]
fn place_at_inverts_project() {
    for viewport in FREE_SIZES.map(viewport) {
        for layout in [3.0, 3.4, 5.0].map(|side| Layout::new(&viewport, side)) {
            for (at, height) in cells(3).chain([layout.bin_place()]).zip([0.0, 0.6].into_iter().cycle()) {
                assert!(layout.place_at(layout.project(at, height), height).distance(at) < 0.01, "{at}");
            }
        }
    }
}

#[test]
fn every_bay_is_large_enough_for_a_thumb_and_within_the_free_space() {
    for viewport in FREE_SIZES.map(viewport) {
        let layout = Layout::new(&viewport, 5.0);
        for at in cells(5) {
            let span =
                |way: Vec2| layout.project(at + way / 2.0, 0.0).distance(layout.project(at - way / 2.0, 0.0));
            assert!(span(Vec2::X).min(span(Vec2::Y)) >= 48.0, "{at}: {} by {}", span(Vec2::X), span(Vec2::Y));
            for corner in [at - 0.5, at + 0.5].map(|corner| layout.project(corner, 0.0)) {
                assert_eq!(corner, corner.clamp(viewport.free.min, viewport.free.max));
            }
        }
    }
}

#[test]
fn the_grid_keeps_its_size_on_screen_as_it_grows() {
    let corners = |side: f32| {
        let layout = Layout::new(&viewport(FREE_SIZES[0]), side);
        [Vec2::splat(-0.5), Vec2::splat(side - 0.5), layout.bin_place()].map(|at| layout.project(at, 0.0))
    };
    for side in [3.5, 4.0, 5.0] {
        assert!(corners(3.0).iter().zip(corners(side)).all(|(before, after)| before.distance(after) < 0.1));
    }
}

#[test]
fn the_bin_takes_nothing_from_the_bays_or_the_turntable() {
    for layout in FREE_SIZES.map(|size| Layout::new(&viewport(size), 4.0)) {
        let is_over_bin = |at| layout.is_over_bin(layout.project(at, 0.0));
        assert!(layout.is_over_bin(layout.bin_middle_px()) && is_over_bin(layout.bin_place() - 0.5));
        assert!(!is_over_bin(layout.preview_place()) && !cells(4).any(|at| is_over_bin(at - 0.49)));
    }
}

#[test]
fn cars_keep_to_their_budget_of_triangles_and_stand_on_the_ground() {
    let toward_eye = Layout::toward_eye(cars::STANDARD_YAW_RADIANS);
    for index in 0..BUILDERS.len() {
        let (mesh, name) = (&cars::baked(index).model.mesh, cars::name(index));
        // A grid seldom holds more than one limited edition, so each may have more.
        let (whole_budget, low_budget) = if index < NAMES.len() { (6000, 950) } else { (8000, 1100) };
        let low = low_detail(&mesh.visible_from(toward_eye), toward_eye);
        assert!(mesh.indices.len() / 3 < whole_budget, "{name}: {}", mesh.indices.len() / 3);
        assert!(low.indices.len() / 3 < low_budget, "{name}: {}", low.indices.len() / 3);
        assert!(
            mesh.vertices.iter().all(|vertex| vertex.position.is_finite() && vertex.normal.is_normalized())
        );
        let lowest = mesh.positions().map(|at| at.y).fold(f32::MAX, f32::min);
        assert!(lowest.abs() < 0.02, "{name}: {lowest}");
    }
}

#[test]
fn a_limited_car_has_its_editions_model_only_if_its_level_has_one() {
    let limited = |level| CarPose { is_limited: true, ..CarPose::parked(level, Vec2::ZERO) }.model_index();
    for edition in &EDITIONS {
        assert_eq!(cars::name(limited(edition.level)), edition.name);
    }
    assert_eq!([limited(1), limited(15)], [0, 14]);
    assert!((0..BUILDERS.len()).all(|index| CarPose::of_model(index, Vec2::ZERO).model_index() == index));
}

fn assert_within(rect: Rect, layout: &Layout, mesh: &Mesh, transform: Affine3A, name: &str) {
    let [low, high] =
        bounds_2d(mesh.positions().map(|at| layout.camera.project(transform.transform_point3(at))));
    assert!(low.cmpge(rect.min).all() && high.cmple(rect.max).all(), "{name}: {low} to {high} in {rect:?}");
}

fn assert_car_within(rect: Rect, layout: &Layout, pose: &CarPose) {
    let index = pose.model_index();
    assert_within(
        rect,
        layout,
        &cars::baked(index).model.mesh,
        pose.world_from_model(layout),
        cars::name(index),
    );
}

#[test]
fn every_model_stays_in_its_slot_on_the_shelf() {
    for viewport in FREE_SIZES.map(viewport) {
        let (layout, shelf) =
            (collection::shelf_layout(&viewport), Shelf::new(viewport.free, BUILDERS.len()));
        for index in 0..BUILDERS.len() {
            let slot = ShelfSlot {
                exhibit: Exhibit { index, is_found: true },
                rect: shelf.slot(index),
                is_chosen: false,
            };
            assert_car_within(slot.rect, &layout, &collection::slot_pose(&layout, &slot));
        }
    }
}

#[test]
fn an_exhibit_stays_in_the_free_space_as_it_turns() {
    for viewport in [vec2(360.0, 520.0), vec2(700.0, 260.0)].map(viewport) {
        let layout = collection::exhibit_layout(&viewport);
        for (index, turn) in (0..BUILDERS.len()).flat_map(|index| (0..16).map(move |turn| (index, turn))) {
            let pose =
                CarPose { yaw_radians: TAU * turn as f32 / 16.0, ..CarPose::of_model(index, Vec2::ZERO) };
            assert_car_within(viewport.free, &layout, &pose);
        }
    }
}

#[test]
fn the_tallest_trophies_stay_in_the_free_space() {
    let mesh = trophies::trophy(0, 3);
    for viewport in FREE_SIZES.into_iter().chain([vec2(700.0, 260.0)]).map(viewport) {
        for layout in [Layout::new(&viewport, 3.0), Layout::new(&viewport, 5.0), Layout::prize(&viewport)] {
            for place in 0..3 {
                assert_within(viewport.free, &layout, &mesh, trophies::stand(&layout, place, 3), "trophy");
            }
        }
    }
}
