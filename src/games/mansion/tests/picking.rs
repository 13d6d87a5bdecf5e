//! What is seen under the pointer is what lifts, and every item can be seen.

use std::f32::consts::TAU;

use glam::{IVec2, UVec2, Vec2, Vec4, vec2};

use super::fixture::{Fixture, SIDE_PX, rules_with};
use crate::games::mansion::rules::{Action, Item, MAX_SIDE, TOP_LEVEL, size_of};
use crate::games::mansion::scene::{ItemPose, Painter, Scenery, Visibility};
use crate::games::mansion::view;
use crate::platform::{Offscreen, open_gpu};
use crate::random::Random;
use crate::rules::Ruleset;

type Board = Vec<(u8, i32, i32)>;

const CROWDED: [(u8, i32, i32); 7] =
    [(13, 3, 1), (11, 5, 5), (10, 5, 4), (10, 5, 2), (9, 3, 5), (6, 4, 4), (6, 2, 6)];
const TWIN_CABINS: [(u8, i32, i32); 3] = [(8, 5, 5), (7, 5, 3), (7, 5, 3)];

/// Items of every size, and then merges that pile some of them up.
fn random_board(seed: u64) -> Board {
    let (mut random, mut rules) = (Random::new(seed), rules_with(&[]));
    let mut board = Board::new();
    for _ in 0..8 + random.below(24) {
        let level = 1 + random.below(u32::from(TOP_LEVEL) - 1) as u8;
        let [col, row] = [(); 2].map(|()| random.below((MAX_SIDE + 1 - size_of(level)) as u32) as i32);
        if rules.site().accepts(Item { id: 0, level, corner: IVec2::new(col, row) }) {
            board.push((level, col, row));
            rules = rules_with(&board);
        }
    }
    for _ in 0..random.below(4) {
        let items = &rules.site().items;
        let pair = |&item: &Item| Some((item, *items.iter().find(|&&other| item.matches(other))?));
        if let Some((item, onto)) = items.iter().filter(|item| item.level >= 6).find_map(pair) {
            rules.apply(Action::Merge { item: item.id, onto: onto.id, at: onto.corner.as_i8vec2().into() });
        }
    }
    rules.site().items.iter().map(|item| (item.level, item.corner.x, item.corner.y)).collect()
}

fn grid(side: i32) -> impl Iterator<Item = IVec2> {
    (0..side * side).map(move |index| IVec2::new(index % side, index / side))
}

#[test]
fn a_shed_among_piled_buildings_is_picked_all_over() {
    let fixture = Fixture::new(&CROWDED);
    let layout = fixture.picker().layout;
    let (middle_px, step_px) = (layout.project(vec2(4.5, 4.5), 0.3), layout.tile_width_px() * 0.06);
    let picks_shed = |step: &IVec2| {
        fixture
            .item_at(middle_px + (step - 4).as_vec2() * step_px)
            .is_some_and(|item| item.corner == IVec2::splat(4))
    };
    let count = grid(9).filter(picks_shed).count();
    assert!(count >= 75, "{count} of 81");
}

#[test]
fn the_hook_finds_the_lowest_item_on_every_tile_of_any_board() {
    let mut fixture = Fixture::new(&[]);
    for board in (0..100).map(random_board) {
        fixture.show(&board);
        let site = fixture.rules.site();
        for tile in site.tiles() {
            let Some(&lowest) = site.items.iter().find(|item| item.holds(tile)) else { continue };
            let at_px = fixture.picker().point_on(tile, &fixture.game.motion);
            assert_eq!(fixture.item_at(at_px), Some(lowest), "{tile} of {board:?}");
        }
    }
}

/// How much of each pixel's colour each item makes, lowest layer first. It is measured by drawing them all
/// black, and then one at a time white.
fn drawn_shares(fixture: &mut Fixture, offscreen: &mut Offscreen) -> Vec<Vec<f32>> {
    let Fixture { rules, game, scene, viewport } = fixture;
    let layout = &view::layout(&game.motion, viewport, 1.0);
    let mut draw = |white: Option<Item>| {
        scene.clear();
        let mut painter =
            Painter { assets: &game.scene_builder, layout, scenery: &Scenery::default(), scene };
        painter.draw_ground();
        let painted = |item: Item| {
            let pose = game.motion.find(item.id).unwrap().pose(1.0);
            ItemPose { tint: Vec4::W, flash: (white == Some(item)).into(), lock: 0.0, ..pose }
        };
        Visibility::new(&game.scene_builder, layout, game.motion.standing()).draw(&mut painter, painted);
        offscreen.draw(scene).unwrap()
    };
    let black = draw(None);
    let shares = |&item: &Item| {
        let white = draw(Some(item));
        white
            .iter()
            .zip(&black)
            .step_by(3)
            .map(|(white, black)| f32::from(white.abs_diff(*black)) / 255.0)
            .collect()
    };
    rules.site().items.iter().map(shares).collect()
}

/// How far picking forgives a miss.
const FORGIVEN_PX: i32 = 6;

fn pixels_round(at: IVec2) -> impl Iterator<Item = IVec2> {
    grid(2 * FORGIVEN_PX + 1).map(move |step| at + step - FORGIVEN_PX)
}

fn shares_round(shares: &[f32], at: IVec2) -> impl Iterator<Item = f32> {
    pixels_round(at).map(|at| shares[(at.y * SIDE_PX as i32 + at.x) as usize])
}

#[test]
fn picking_follows_a_picture_drawn_of_any_board() {
    const STEP_PX: i32 = 4;
    const BADGE_REACH_PX: f32 = 10.0;
    /// A pixel's share above which an item is all that is seen there, is plain to see, and can just be seen.
    const ALONE: f32 = 0.85;
    const PLAIN: f32 = 0.35;
    const FAINT: f32 = 0.15;
    let (mut fixture, gpu) = (Fixture::new(&[]), open_gpu().unwrap());
    let mut offscreen = Offscreen::new(&gpu, &fixture.scene, UVec2::splat(SIDE_PX)).unwrap();
    for board in [CROWDED.to_vec(), TWIN_CABINS.to_vec()].into_iter().chain((0..10).map(random_board)) {
        fixture.show(&board);
        let shares = drawn_shares(&mut fixture, &mut offscreen);
        let (items, layout) = (&fixture.rules.site().items, fixture.picker().layout);
        let visibility =
            Visibility::new(&fixture.game.scene_builder, &layout, fixture.game.motion.standing());
        let mut seen_and_picked = vec![0; items.len()];
        for at in grid((SIDE_PX as i32 - 2 * FORGIVEN_PX) / STEP_PX).map(|step| step * STEP_PX + FORGIVEN_PX)
        {
            let (at_px, index) = (at.as_vec2() + 0.5, (at.y * SIDE_PX as i32 + at.x) as usize);
            let picked = visibility.item_at(at_px);
            let is_on_badge =
                |item| visibility.pixels_on(item).last().unwrap().distance(at_px) < BADGE_REACH_PX;
            for (layer, &item) in items.iter().enumerate() {
                let (share, round) = (shares[layer][index], || shares_round(&shares[layer], at));
                if picked == Some(item) {
                    let is_on_plot = |at: IVec2| item.holds(layout.place_at(at.as_vec2()).floor().as_ivec2());
                    let is_seen = round().any(|share| share > FAINT)
                        || pixels_round(at).any(is_on_plot)
                        || is_on_badge(item);
                    assert!(is_seen, "{item:?} is picked but not seen at {at} of {board:?}");
                    seen_and_picked[layer] += i32::from(share > PLAIN);
                } else {
                    // A small item comes first even where it is seen through something.
                    let is_due = |share| share > ALONE || (share > PLAIN && item.size() == 1);
                    let has_rival = picked.is_some_and(|picked| picked.size() == 1) && share < ALONE;
                    let is_missed = is_due(share) && !has_rival && round().all(is_due);
                    assert!(!is_missed, "{item:?} is seen but {picked:?} is picked at {at} of {board:?}");
                }
            }
        }
        for (item, count) in items.iter().zip(seen_and_picked) {
            let area_px = count * STEP_PX * STEP_PX;
            let least_px = if item.level == 1 { 100 } else { 200 * item.size() };
            assert!(area_px >= least_px, "{item:?} has {area_px} square pixels of {board:?}");
        }
    }
}

#[test]
fn in_a_picture_drawn_a_building_runs_across_a_shed_behind_or_under_it() {
    let (mut fixture, gpu) = (Fixture::new(&[]), open_gpu().unwrap());
    let mut offscreen = Offscreen::new(&gpu, &fixture.scene, UVec2::splat(SIDE_PX)).unwrap();
    // Behind a solid house, behind a faded one, and under one.
    for board in [&[(5, 2, 2), (10, 3, 3)][..], &[(1, 4, 4), (5, 2, 2), (10, 3, 3)], &[(5, 3, 3), (10, 3, 3)]]
    {
        fixture.show(board);
        let shares = drawn_shares(&mut fixture, &mut offscreen);
        let (_, col, row) = board[board.len() - 2];
        let beside_badge = IVec2::new(col, row).as_vec2() + vec2(0.38, 0.62);
        let at = fixture.picker().layout.project(beside_badge, 0.2).as_uvec2();
        for share in shares[board.len() - 2..].iter().map(|shares| shares[(at.y * SIDE_PX + at.x) as usize]) {
            assert!((0.35..0.65).contains(&share), "{share} of {board:?}");
        }
    }
}

#[test]
fn in_a_picture_drawn_a_new_cabin_is_seen_whole_over_sheds_and_inside_an_estate() {
    let (mut fixture, gpu) = (Fixture::new(&[]), open_gpu().unwrap());
    let mut offscreen = Offscreen::new(&gpu, &fixture.scene, UVec2::splat(SIDE_PX)).unwrap();
    let mut cabin_area_px = |others: &[(u8, i32, i32)]| -> f32 {
        fixture.show(&[&[(6, 6, 6), (6, 0, 0)], others].concat());
        fixture.apply(Action::Merge { item: 1, onto: 2, at: [0, 0] });
        fixture.run(0.85);
        drawn_shares(&mut fixture, &mut offscreen).last().unwrap().iter().sum()
    };
    let whole_px = cabin_area_px(&[]);
    for others in [&[(6, 1, 0), (5, 0, 1), (6, 1, 1)][..], &[(13, 0, 0)]] {
        let share = cabin_area_px(others) / whole_px;
        assert!(share > 0.9, "{share} with {others:?}");
    }
}

#[test]
fn a_badge_lies_on_its_own_item_and_picks_it() {
    let mut fixture = Fixture::new(&[]);
    let lone_items = (1..=TOP_LEVEL).map(|level| vec![(level, 2, 2)]);
    let full_sites = (0..8).map(|seed| {
        let mut random = Random::new(seed);
        grid(MAX_SIDE).map(|at| (1 + random.below(6) as u8, at.x, at.y)).collect::<Board>()
    });
    for board in lone_items.chain(full_sites) {
        fixture.show(&board);
        let (assets, layout) = (&fixture.game.scene_builder, fixture.picker().layout);
        let visibility = Visibility::new(assets, &layout, fixture.game.motion.standing());
        for resting in fixture.game.motion.standing() {
            let (item, badge_px) = (resting.item, visibility.pixels_on(resting.item).last().unwrap());
            assert!(assets.covers(&layout, &resting.pose, badge_px), "{item:?} of {board:?}");
            assert_eq!(visibility.item_at(badge_px), Some(item), "{board:?}");
        }
    }
}

#[test]
fn in_a_picture_drawn_of_a_crowd_a_badge_is_ringed_by_its_own_item() {
    const RING_PX: f32 = 11.0;
    const PROBES: u8 = 16;
    #[rustfmt::skip]
    const TOWN: [(u8, i32, i32); 15] = [
        (11, 0, 0), (10, 2, 0), (9, 0, 2), (8, 2, 2), (7, 4, 0), (12, 4, 2), (7, 0, 4), (6, 6, 6),
        (6, 5, 6), (5, 6, 5), (6, 5, 5), (4, 4, 6), (3, 3, 6), (2, 6, 4), (5, 2, 4),
    ];
    let (mut fixture, gpu) = (Fixture::new(&TOWN), open_gpu().unwrap());
    let mut offscreen = Offscreen::new(&gpu, &fixture.scene, UVec2::splat(SIDE_PX)).unwrap();
    let (shares, layout) = (drawn_shares(&mut fixture, &mut offscreen), fixture.picker().layout);
    let visibility = Visibility::new(&fixture.game.scene_builder, &layout, fixture.game.motion.standing());
    for (layer, &item) in fixture.rules.site().items.iter().enumerate() {
        let badge_px = visibility.pixels_on(item).last().unwrap();
        let round = |shares: &Vec<f32>| -> f32 {
            let ways = (0..PROBES).map(|probe| Vec2::from_angle(TAU * f32::from(probe) / f32::from(PROBES)));
            let ring = ways.map(|way| (badge_px + way * RING_PX).as_uvec2());
            ring.map(|at| shares[(at.y * SIDE_PX + at.x) as usize]).sum()
        };
        let own_share = round(&shares[layer]) / shares.iter().map(round).sum::<f32>();
        assert!(own_share > 0.75, "{item:?} has {own_share} of what is round its badge");
    }
}
