use glam::{Vec2, vec2};

use super::super::baked_models::MAX_MODELS;
use super::super::builder::Model;
use super::super::models::props::{PROPS, Prop};
use super::super::plan::{Grounds, Plan};
use super::super::{ItemPose, Layout, MansionScene, Painter, Scenery, Season, draw_estate};
use crate::games::mansion::rules::MAX_ITEMS;
use crate::render::Scene;
use crate::ui::{Rect, Viewport};

const PHONE: Viewport = Viewport {
    pixel_ratio: 1.0,
    has_interface: true,
    size: vec2(390.0, 780.0),
    free: Rect { min: vec2(0.0, 130.0), max: vec2(390.0, 660.0) },
};
const DESKTOP: Viewport = Viewport {
    size: vec2(1280.0, 720.0),
    free: Rect { min: vec2(175.0, 5.0), max: vec2(1105.0, 715.0) },
    ..PHONE
};
const EVERYTHING: Scenery = Scenery { season: Season::Summer, grown: [1.0; 7], trees: 12.0 };

/// Every size that a site passes through, on both kinds of screen.
fn layouts() -> impl Iterator<Item = Layout> {
    let sizes = (6u8..=14).map(|sum| vec2(f32::from(sum / 2), f32::from(sum - sum / 2)));
    let sizes = sizes.flat_map(|size| [size, vec2(size.y, size.x)]).chain([vec2(3.0, 3.5)]);
    sizes.flat_map(|size| [PHONE, DESKTOP].map(|viewport| Layout::new(&viewport, size, 1.0, Vec2::ZERO)))
}

fn grounds(layout: &Layout) -> Grounds {
    Grounds { plan: Plan::in_play(layout), size: layout.size }
}

#[test]
fn each_purchase_and_season_changes_what_is_drawn() {
    let mut scene = Scene::default();
    let (assets, layout) = (&MansionScene::new(&mut scene), &layouts().next().unwrap());
    let mut drawn = |scenery: &Scenery| {
        scene.clear();
        Painter { assets, layout, scenery, scene: &mut scene }.draw_ground();
        (scene.instance_bytes(), scene.shared_values)
    };
    for base in [Scenery::default(), EVERYTHING] {
        let before = drawn(&base);
        for feature in 0..7 {
            let mut scenery = base;
            scenery.grown[feature] = 1.0 - base.grown[feature];
            assert!(drawn(&scenery) != before, "feature {feature}");
        }
        assert!(drawn(&Scenery { trees: 11.0, ..base }) != before);
        for season in [Season::Autumn, Season::Snow, Season::Night] {
            assert!(drawn(&Scenery { season, ..base }) != before, "{season:?}");
        }
    }
}

#[test]
fn any_three_features_send_the_builders_away() {
    use Prop::*;
    let assets = MansionScene::new(&mut Scene::default());
    let layout = &Layout::new(&PHONE, Vec2::splat(5.0), 1.0, Vec2::ZERO);
    for bought in 0u8..128 {
        let grown = std::array::from_fn(|feature| f32::from(bought >> feature & 1));
        let scenery = &Scenery { grown, ..Scenery::default() };
        let ornaments = grounds(layout).ornaments(scenery);
        let props = assets.surroundings.props(layout, grounds(layout), scenery, &ornaments, false);
        let props: Vec<_> = props.map(|(prop, ..)| prop).collect();
        let has = |kinds: &[Prop]| kinds.iter().any(|kind| props.contains(kind));
        assert!(has(&[Digger]) || bought > 0);
        assert!(!has(&[Digger, Cone, Barrier]) || bought.count_ones() < 2, "{grown:?}");
        assert!(!has(&[Sand, Bricks, Barrow]) || bought.count_ones() < 3, "{grown:?}");
        assert_eq!(has(&[FenceAlongCols, FenceAlongRows]), grown[2] == 0.0);
    }
}

#[test]
fn no_ornament_hides_a_tile() {
    let points: Vec<Vec<_>> = PROPS.iter().map(|&build| Model::built(build).positions().collect()).collect();
    for layout in layouts() {
        for it in grounds(&layout).ornaments(&EVERYTHING) {
            for point in &points[it.prop as usize] {
                let foot = it.at + vec2(point.x, point.z) * it.scale.x;
                let hidden = layout.place_at(layout.project(foot, point.y.max(0.0) * it.scale.y));
                let is_on_site = hidden.min_element() > 0.0 && hidden.cmplt(layout.size).all();
                assert!(!is_on_site, "{:?} hides {hidden} of {}", it.prop, layout.size);
            }
        }
    }
}

#[test]
fn a_phone_shows_every_tree_and_every_large_feature() {
    use Prop::*;
    for layout in layouts().filter(|layout| layout.viewport.size == PHONE.size) {
        for it in grounds(&layout).ornaments(&EVERYTHING) {
            let middle_px = layout.project(it.at, 0.5 * it.scale.y);
            let is_in_view = middle_px.cmpgt(PHONE.free.min).all() && middle_px.cmplt(PHONE.free.max).all();
            let must_show = matches!(it.prop, Blossom | Pond | Fountain | GatesAlongRows);
            assert!(is_in_view || !must_show, "{:?} is at {middle_px} on {}", it.prop, layout.size);
        }
    }
}

#[test]
fn the_grounds_leave_room_for_a_full_site_of_items() {
    let assets = MansionScene::new(&mut Scene::default());
    let scenery = &Scenery { season: Season::Autumn, ..EVERYTHING };
    for layout in layouts() {
        let ornaments = grounds(&layout).ornaments(scenery);
        let props = assets.surroundings.props(&layout, grounds(&layout), scenery, &ornaments, false).count();
        // Each has a shadow, and may have a patch too.
        assert!(2 * (ornaments.len() + props) + MAX_ITEMS <= MAX_MODELS, "{props} props on {}", layout.size);
    }
}

#[test]
fn the_portrait_holds_the_whole_mansion_whatever_was_bought() {
    let mut scene = Scene::default();
    let (assets, mansion) = (MansionScene::new(&mut scene), ItemPose::standing(14, Vec2::ZERO));
    let half_grown = Scenery { grown: [0.5; 7], ..EVERYTHING };
    for (viewport, scenery) in [(PHONE, Scenery::default()), (DESKTOP, half_grown)] {
        let layout = draw_estate(&assets, &scenery, &mansion, &viewport, &mut scene);
        let dome = layout.project(vec2(1.5, 0.64), assets.height_tiles(14));
        let corners = [Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| layout.project(corner * 3.0, 0.0));
        for px in corners.into_iter().chain([dome]) {
            assert!(px.cmpgt(viewport.free.min).all() && px.cmplt(viewport.free.max).all(), "{px}");
        }
    }
}
