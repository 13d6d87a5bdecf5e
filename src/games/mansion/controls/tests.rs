use glam::ivec2;

use super::*;
use crate::games::mansion::tests::fixture::Fixture;

/// Presses an item, drags it this far to the right, and ends as a tap.
fn tap_after_drag(fixture: &mut Fixture, id: u32, slip_tiles: f32) -> Option<Intent> {
    let Fixture { rules, game, viewport, .. } = fixture;
    let picker = Picker::new(rules.site(), &game.scene_builder, &game.motion, viewport);
    let item = rules.site().find(id).unwrap();
    let (grip, from_px) = (Grip::Item(id, Vec2::splat(-0.5)), picker.layout.project(middle(item), 0.0));
    let to_px = from_px + Vec2::X * slip_tiles * picker.layout.tile_width_px();
    let drags = [from_px.midpoint(to_px), to_px].map(|at_px| Gesture::Dragged(grip, at_px));
    for gesture in [Gesture::Pressed(grip)].into_iter().chain(drags) {
        game.controls.read_gesture(gesture, &picker, &mut game.motion);
    }
    let intent = game.controls.read_gesture(Gesture::Tapped(grip, to_px), &picker, &mut game.motion);
    game.controls.steer(&picker, &mut game.motion);
    intent
}

fn lifted(fixture: &Fixture) -> Vec<(u32, Vec2)> {
    fixture.game.motion.pieces().filter_map(|piece| Some((piece.id, piece.body.carried_to?))).collect()
}

#[test]
fn a_short_drag_that_ends_as_a_tap_does_what_a_tap_does() {
    let mut fixture = Fixture::new(&[(1, 0, 0), (1, 3, 3), (2, 5, 1)]);
    let (plank, stack) = (Vec2::new(0.5, 0.5), Vec2::new(5.5, 1.5));

    assert!(tap_after_drag(&mut fixture, 3, 0.39).is_none());
    assert_eq!((fixture.game.controls.picked, lifted(&fixture)), (Some((3, IVec2::ZERO)), vec![(3, stack)]));
    assert!(matches!(tap_after_drag(&mut fixture, 3, 0.39), Some(Intent::PutBack)), "a second tap on itself");
    assert_eq!((fixture.game.controls.picked, lifted(&fixture)), (None, vec![]));

    tap_after_drag(&mut fixture, 3, 0.39);
    tap_after_drag(&mut fixture, 1, 0.39);
    assert_eq!(lifted(&fixture), [(1, plank)], "a tap on something else picks that instead");
    let Some(Intent::Act(action)) = tap_after_drag(&mut fixture, 2, 0.39) else { panic!("no merge") };
    assert_eq!(action, Action::Merge { item: 1, onto: 2, at: [3, 3] });
    fixture.apply(action);
    assert_eq!(
        (fixture.rules.site().items[0], lifted(&fixture)),
        (Item { id: 2, level: 2, corner: ivec2(3, 3) }, vec![])
    );
}
