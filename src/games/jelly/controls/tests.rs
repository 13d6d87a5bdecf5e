use glam::Vec3;

use super::*;
use crate::games::jelly::rules::{Board, Rules};
use crate::games::jelly::scene::Layout;
use crate::input::Phase::{Cancel, Down, Move, Up};
use crate::input::Pointer;
use crate::shapes::cell::HALF_DEPTH;
use crate::ui::Viewport;

const LEFT: Intent = Intent::Act(Action::Shift(Side::Left));
const RIGHT: Intent = Intent::Act(Action::Shift(Side::Right));
const DOWN: Intent = Intent::Act(Action::StepDown);
const TURN: Intent = Intent::Act(Action::Turn(Turn::Clockwise));
const DROP: Intent = Intent::Act(Action::HardDrop);
const HOLD: Intent = Intent::Act(Action::Hold);
const JELLY: (f32, f32) = (2.5, 1.5);

/// A phone with three rows of jelly. Places are in cells.
struct Hand {
    controls: Controls,
    rules: Rules,
    is_touch: bool,
    now_us: u64,
    intents: Vec<Intent>,
}

impl Hand {
    fn new(is_touch: bool) -> Self {
        let mut rules = Rules::new(1);
        rules.set_board(Board::from_text(&["OOOOOOOOO."; 3]).unwrap());
        rules.start();
        Self { controls: Controls::default(), rules, is_touch, now_us: 0, intents: Vec::new() }
    }

    fn camera() -> crate::render::Camera {
        Layout::new(&Viewport::whole(Vec2::new(360.0, 600.0))).resting_camera()
    }

    fn send(mut self, control: Control<JellyCommand>, is_shift_down: bool) -> Self {
        let field = Playfield { camera: Self::camera(), rules: &self.rules };
        self.intents.extend(self.controls.read(control, is_shift_down, &field));
        self
    }

    fn wait(mut self, milliseconds: u64) -> Self {
        self.now_us += milliseconds * 1000;
        self.intents.extend(self.controls.elapse(milliseconds * 1000));
        self
    }

    fn finger(self, id: i32, phase: Phase, (x, y): (f32, f32)) -> Self {
        let at_px = Self::camera().project(Vec3::new(x, y, HALF_DEPTH));
        let (is_touch, stamp_us, shift) = (self.is_touch, self.now_us, self.controls.shift_is_waiting);
        self.send(Control::Pointer(Pointer { id, phase, at_px, is_touch, shift, stamp_us }), shift)
    }

    fn at(self, phase: Phase, place: (f32, f32)) -> Self {
        self.finger(1, phase, place)
    }

    fn slide(self, from: (f32, f32), to: (f32, f32), milliseconds: u64) -> Self {
        let place = |step| Vec2::from(from).lerp(to.into(), step as f32 / 10.0).into();
        (1..=10).fold(self, |hand, step| hand.wait(milliseconds / 10).at(Move, place(step)))
    }

    fn drag(self, from: (f32, f32), to: (f32, f32), milliseconds: u64, end: Phase) -> Self {
        self.at(Down, from).slide(from, to, milliseconds).at(end, to)
    }

    fn shift(self, down: bool) -> Self {
        self.send(if down { Control::Press } else { Control::Release }(JellyCommand::Hold), down)
    }

    fn moves(self) -> Vec<Intent> {
        self.intents.into_iter().filter(|intent| !matches!(intent, Intent::Orbit(_))).collect()
    }
}

#[test]
fn a_drag_moves_a_column_for_each_cell_and_comes_back() {
    let hand = Hand::new(true).at(Down, (5.0, 10.0)).slide((5.0, 10.0), (8.4, 10.5), 300);
    assert_eq!(
        hand.slide((8.4, 10.5), (5.7, 9.4), 300).at(Up, (5.7, 9.4)).moves(),
        [RIGHT, RIGHT, RIGHT, LEFT, LEFT]
    );
}

#[test]
fn a_slow_pull_soft_drops_and_a_flick_hard_drops_in_its_own_column() {
    assert_eq!(Hand::new(true).drag((5.0, 14.0), (5.2, 10.5), 600, Up).moves(), [DOWN; 3]);
    assert_eq!(Hand::new(true).drag((5.0, 14.0), (6.5, 9.5), 80, Up).moves(), [DOWN, DOWN, DOWN, DOWN, DROP]);
    let rested = Hand::new(true).at(Down, (5.0, 14.0)).slide((5.0, 14.0), (5.0, 10.5), 50).wait(300);
    assert_eq!(rested.at(Up, (5.0, 10.5)).moves(), [DOWN; 3]);
}

#[test]
fn a_tap_turns_unless_it_is_long_or_off_the_case_or_a_mouse() {
    let tap =
        |is_touch, place, held_ms| Hand::new(is_touch).at(Down, place).wait(held_ms).at(Up, place).moves();
    assert_eq!(tap(true, (5.0, 10.0), 450), [TURN]);
    assert_eq!(
        [tap(true, (5.0, 10.0), 451), tap(true, (-1.5, 10.0), 50), tap(false, (5.0, 10.0), 50)],
        [[]; 3]
    );
    assert_eq!(Hand::new(true).drag((5.0, 10.0), (5.9, 10.0), 100, Up).moves(), [TURN]);
    assert_eq!(Hand::new(true).drag((5.0, 10.0), (5.0, 11.2), 100, Up).moves(), []);
}

#[test]
fn a_thumb_that_rests_beside_the_case_does_not_turn_a_drag_into_an_orbit() {
    let hand = Hand::new(true).finger(2, Down, (-3.0, 4.0)).wait(500);
    assert_eq!(hand.at(Down, (5.0, 10.0)).at(Up, (5.0, 10.0)).moves(), [TURN]);
}

#[test]
fn a_tap_on_jelly_pokes_and_a_long_press_squishes_once() {
    let press = |held_ms| Hand::new(true).at(Down, JELLY).wait(held_ms).wait(held_ms).at(Up, JELLY).moves();
    assert_eq!(press(50), [Intent::Poke(IVec2::new(2, 1), Poke::Tap)]);
    assert_eq!(press(500), [Intent::Poke(IVec2::new(2, 1), Poke::Squish)]);
}

#[test]
fn a_cancelled_touch_makes_no_move() {
    assert_eq!(Hand::new(true).at(Down, (5.0, 10.0)).at(Cancel, (0.0, 0.0)).moves(), []);
    assert!(!Hand::new(true).drag((5.0, 14.0), (5.0, 9.5), 80, Cancel).moves().contains(&DROP));
}

#[test]
fn a_second_finger_orbits_and_neither_makes_a_move() {
    let both = Hand::new(true).at(Down, (3.0, 12.0)).finger(2, Down, (7.0, 12.0)).slide(
        (3.0, 12.0),
        (60.0, 12.0),
        100,
    );
    let Some(&Intent::Orbit(Some(radians))) = both.intents.last() else { panic!("{:?}", both.intents) };
    assert!((20.0..=25.0).contains(&-radians.x.to_degrees()));

    let one = both.finger(2, Up, (7.0, 12.0));
    assert_eq!(one.intents.last(), Some(&Intent::Orbit(None)));
    assert_eq!(one.slide((6.0, 12.0), (6.0, 3.0), 50).at(Up, (6.0, 3.0)).moves(), []);
}

#[test]
fn a_second_finger_does_not_interrupt_a_drag() {
    let hand = Hand::new(true).at(Down, (3.0, 10.0)).slide((3.0, 10.0), (4.2, 10.0), 200);
    let brushed = hand.finger(2, Down, (8.0, 6.0)).wait(50).finger(2, Up, (8.0, 6.0));
    assert_eq!(brushed.slide((4.2, 10.0), (6.3, 10.0), 200).intents, [RIGHT; 3]);
}

#[test]
fn a_drag_stops_steering_when_its_piece_locks() {
    let mut hand = Hand::new(true).at(Down, (5.0, 14.0)).slide((5.0, 14.0), (6.2, 14.0), 200);
    hand.controls.piece_changed();
    assert_eq!(hand.slide((6.2, 14.0), (6.2, 5.0), 50).at(Up, (6.2, 5.0)).moves(), [RIGHT]);
}

#[test]
fn shift_holds_at_once_unless_the_mouse_is_busy_on_jelly() {
    assert_eq!(Hand::new(false).at(Move, (5.0, 10.0)).shift(true).moves(), [HOLD]);
    assert_eq!(Hand::new(false).at(Move, JELLY).wait(1000).shift(true).moves(), [HOLD]);

    let waiting = || Hand::new(false).at(Move, JELLY).wait(500).shift(true);
    assert_eq!(waiting().moves(), []);
    assert_eq!(waiting().shift(false).moves(), [HOLD]);
    let clicked = waiting().at(Down, JELLY).at(Up, JELLY).shift(false);
    assert_eq!(clicked.moves(), [Intent::Poke(IVec2::new(2, 1), Poke::Squish)]);
}
