use glam::{Vec2, vec2};

use super::models::{BUILDERS, low_detail};
use super::*;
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
    for (build, name) in BUILDERS.iter().zip(NAMES) {
        let mesh = build().mesh;
        assert!(mesh.indices.len() / 3 < 5700, "{name}: {}", mesh.indices.len() / 3);
        assert!(
            mesh.vertices.iter().all(|vertex| vertex.position.is_finite() && vertex.normal.is_normalized())
        );
        assert!(low_detail(&mesh.visible_from(toward_eye), toward_eye).indices.len() / 3 < 950, "{name}");
        let lowest = mesh.positions().map(|at| at.y).fold(f32::MAX, f32::min);
        assert!(lowest.abs() < 0.02, "{name}: {lowest}");
    }
}
