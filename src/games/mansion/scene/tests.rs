use glam::{Vec2, vec2};

use super::bake::{Atlas, bake};
use super::builder::Model;
use super::*;
use crate::ui::{Rect, Viewport};

const TRIANGLES_PER_TILE: f32 = 1800.0;
const PHONE: Viewport = Viewport {
    pixel_ratio: 1.0,
    has_interface: true,
    size: vec2(360.0, 740.0),
    free: Rect { min: vec2(0.0, 90.0), max: vec2(360.0, 610.0) },
};

#[test]
fn places_pixels_and_the_camera_agree() {
    let layout = Layout::new(&PHONE, vec2(4.5, 5.0), 1.0, vec2(12.0, -30.0));
    for at in [Vec2::ZERO, vec2(4.5, 0.0), vec2(1.25, 3.5), vec2(-2.0, 9.0)] {
        assert!(layout.place_at(layout.project(at, 0.0)).distance(at) < 1e-4);
        assert!(layout.camera().project(Vec3::new(at.x, 1.5, at.y)).distance(layout.project(at, 1.5)) < 0.01);
    }
}

#[test]
fn only_a_large_site_on_a_narrow_screen_overhangs() {
    let overhang = |viewport, tiles| Layout::new(viewport, Vec2::splat(tiles), 1.0, Vec2::ZERO).overhang_px();
    let desktop = Viewport::whole(vec2(1000.0, 860.0));
    let narrow = Viewport::whole(vec2(300.0, 520.0));
    assert_eq!([overhang(&PHONE, 7.0), overhang(&narrow, 6.0)], [Vec2::ZERO; 2]);
    assert_eq!(overhang(&desktop, 7.0), Vec2::ZERO);
    let layout = Layout::new(&narrow, Vec2::splat(7.0), 1.0, overhang(&narrow, 7.0));
    assert!(layout.overhang_px().x > 20.0);
    assert!((0.0..6.0).contains(&layout.project(vec2(0.0, 7.0), 0.0).x), "a full pan shows the left corner");
}

#[test]
fn items_keep_within_their_footprints_and_budgets() {
    for ((level, build), name) in (1..).zip(ITEMS).zip(NAMES) {
        let (model, tiles) = (Model::built(build), footprint_tiles(level));
        for at in model.positions() {
            assert!([at.x, at.z].iter().all(|side| (0.0..=tiles).contains(side)), "{name} reaches {at}");
        }
        let detail = bake_cache::LIGHT_TEXELS_PER_TILE[tiles as usize - 1];
        let triangles = bake(&model, detail, &mut Atlas::default()).mesh.indices.len() / 3;
        assert!(triangles as f32 <= TRIANGLES_PER_TILE * tiles * tiles, "{name} has {triangles} triangles");
    }
}

#[test]
fn a_close_up_holds_the_whole_item() {
    for free in [vec2(300.0, 900.0), vec2(900.0, 300.0)] {
        for ((level, build), name) in (1..).zip(ITEMS).zip(NAMES) {
            let layout = Layout::prize(&Viewport::whole(free), level);
            for px in Model::built(build).positions().map(|at| layout.project(vec2(at.x, at.z), at.y)) {
                assert!(px.cmpge(Vec2::ZERO).all() && px.cmple(free).all(), "{name} reaches {px}");
            }
        }
    }
}

#[test]
fn picking_follows_the_model() {
    let (site, corner) = (MansionScene::new(&mut Scene::default()), vec2(2.0, 1.0));
    let layout = Layout::new(&PHONE, Vec2::splat(5.0), 1.0, Vec2::ZERO);
    let covers = |level, at: Vec2, height| {
        site.covers(&layout, &ItemPose::standing(level, corner), layout.project(corner + at, height))
    };
    assert!(covers(10, vec2(0.9, 0.72), 1.3), "a roof");
    assert!(!covers(10, vec2(0.9, 0.72), site.height_tiles(10) + 0.5), "the sky over it");
    assert!(!covers(1, vec2(0.5, 0.5), 0.5), "the air over a plank");
    for height in [0.1, 0.2, 0.3, 0.4, 0.5] {
        assert!(covers(3, vec2(0.35, 0.8), height), "the gaps in a frame");
    }
}
