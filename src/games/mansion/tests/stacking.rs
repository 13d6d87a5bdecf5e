//! Buildings that are made over other things.

use glam::Vec2;
use serde_json::json;

use super::fixture::Fixture;
use super::{items, site};
use crate::app::App;
use crate::games::mansion::rules::Action;
use crate::input::Phase;

/// Two pairs of sheds, merged beside a house, make two cabins on one footprint.
fn twin_cabins() -> App {
    let mut app = site(7, &[(6, 0, 0), (6, 0, 2), (6, 6, 4), (6, 5, 4), (8, 5, 5)]);
    for (from, onto) in [([0, 0], [6, 4]), ([0, 2], [5, 4])] {
        app.drag(from, onto);
        app.tick(3.0);
    }
    assert_eq!(items(&mut app), [[8, 5, 5], [7, 5, 3], [7, 5, 3]]);
    app
}

#[test]
fn two_cabins_on_one_footprint_merge_where_they_are() {
    let by_keys: fn(&mut App) = |app| {
        app.press(&[&["Enter"][..], &["ArrowRight"; 5], &["ArrowDown"; 3], &["Enter", "Enter"]].concat());
    };
    let by_a_drag_out_and_back: fn(&mut App) = |app| {
        let [from_px, away_px, beside_px] = [[5, 3], [1, 1], [2, 1]].map(|tile| app.centre(tile));
        let back_px = from_px + (beside_px - away_px) * 0.45;
        for (phase, at_px) in [(Phase::Down, from_px), (Phase::Move, away_px), (Phase::Up, back_px)] {
            app.point(1, phase, at_px);
        }
    };
    let by_two_taps: fn(&mut App) = |app| {
        let [origin_px, col_px, row_px] = [[0, 0], [1, 0], [0, 1]].map(|tile| app.centre(tile));
        // The ground at the left of the footprint, and then at its right.
        for place in [Vec2::new(5.3, 4.2), Vec2::new(6.4, 3.3)] {
            let at_px =
                origin_px + (col_px - origin_px) * (place.x - 0.5) + (row_px - origin_px) * (place.y - 0.5);
            app.drag_px(at_px, at_px);
            app.tick(0.5);
        }
    };
    for (way, merge) in [("keys", by_keys), ("drag", by_a_drag_out_and_back), ("taps", by_two_taps)] {
        let mut app = twin_cabins();
        merge(&mut app);
        assert_eq!(items(&mut app), [[8, 5, 5], [8, 5, 3]], "{way}");
        assert_eq!(app.get("picked"), json!(null), "{way}");
    }
}

#[test]
fn a_new_building_stays_solid_through_its_reveal_and_then_fades() {
    let mut fixture = Fixture::new(&[]);
    let sheds = [(6, 3, 3), (6, 0, 0), (5, 1, 0), (4, 0, 1)];
    // A first cabin, a second one, and a house made of a cabin that was already faded.
    for (board, [item, onto], solid_seconds) in [
        (&sheds[..], [1, 2], 1.3),
        (&[&sheds[..], &[(7, 5, 5)]].concat(), [1, 2], 0.6),
        (&[(5, 1, 0), (7, 0, 0), (7, 5, 5)], [3, 2], 1.3),
    ] {
        fixture.show(board);
        fixture.apply(Action::Merge { item, onto, at: [0, 0] });
        let made = |fixture: &Fixture| fixture.game.motion.find(onto).unwrap().pose(1.0);
        let old_level = made(&fixture).level;
        while made(&fixture).level == old_level {
            fixture.game.motion.step();
        }
        let shed = *fixture.rules.site().items.iter().find(|item| item.level == 5).unwrap();
        for _ in 0..20 {
            assert_eq!((made(&fixture).opacity, made(&fixture).lock), (1.0, 0.0), "{board:?}");
            let shed_px = fixture.picker().point_on(shed.corner, &fixture.game.motion);
            assert_eq!(fixture.item_at(shed_px), Some(shed), "what it covers can still be dragged");
            assert!(!fixture.game.motion.is_asleep());
            fixture.run(solid_seconds / 20.0);
        }
        fixture.run(3.0);
        assert_eq!((made(&fixture).opacity, made(&fixture).lock), (0.5, 1.0), "{board:?}");
        assert_eq!(fixture.game.motion.find(shed.id).unwrap().pose(1.0).scale, 1.0);
        assert!(fixture.game.motion.is_asleep());
    }
}
