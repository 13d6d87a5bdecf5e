//! The layout in the room that the real interface leaves, measured through the real camera.

use glam::{Vec2, Vec3, vec2};

use super::*;
use crate::app::App;
use crate::math::bounds_2d;
use crate::shapes::cell::HALF_DEPTH;
use crate::ui::{Arrangement, Hud, Rect, Space};

const PHONES: [Vec2; 4] = [vec2(390.0, 780.0), vec2(360.0, 640.0), vec2(430.0, 932.0), vec2(780.0, 390.0)];
/// A toast in its smallest text.
const TOAST_HEIGHT_PX: f32 = 21.0;

struct Seen {
    arrangement: Arrangement,
    layout: Layout,
}

fn hud() -> Hud {
    App::started("jelly", 1).screen().hud
}

impl Seen {
    fn new(size: Vec2, is_touch: bool, hud: &Hud) -> Self {
        let space = Space { is_touch, ..Space::window(size) };
        let arrangement = Arrangement::new(&space, ui::Layout::Tall, hud, None, false);
        let viewport = Viewport { free: arrangement.board, has_interface: true, ..Viewport::whole(size) };
        Self { arrangement, layout: Layout::new(&viewport) }
    }

    /// The rectangle round the front of something.
    fn rect(&self, centre: Vec2, half: Vec2, z: f32) -> Rect {
        let corners = [half, -half, half * vec2(1.0, -1.0), half * vec2(-1.0, 1.0)];
        let camera = self.layout.resting_camera();
        let [min, max] = bounds_2d(corners.map(|corner| camera.project((centre + corner).extend(z))));
        Rect { min, max }
    }

    /// The shortest side of any cell of the board, and of one in a tray.
    fn cells_px(&self) -> [f32; 2] {
        let side_px =
            |centre, side: f32| self.rect(centre, Vec2::splat(side / 2.0), 0.0).size().min_element();
        let corners =
            [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| 0.5 + corner * (BOARD_SIZE - 1.0));
        let [hold, next] = [self.layout.hold, self.layout.next].map(|tray| side_px(tray.centre(), tray.cell));
        [corners.map(|centre| side_px(centre, 1.0)).into_iter().fold(f32::MAX, f32::min), hold.min(next)]
    }

    /// Round any piece that has just appeared, with its top at this height.
    fn new_piece(&self, top: f32) -> Rect {
        self.rect(vec2(BOARD_SIZE.x / 2.0, top - 1.0), vec2(2.0, 1.0), HALF_DEPTH)
    }
}

#[test]
fn cells_are_large_on_a_phone_with_its_touch_buttons() {
    let hud = hud();
    for (size, least_px) in PHONES.into_iter().zip([[28.0, 12.0], [22.0, 13.5], [30.5, 13.5], [16.4, 12.0]]) {
        let seen = Seen::new(size, true, &hud);
        let cells_px = seen.cells_px();
        assert!(seen.arrangement.pad.is_some(), "{size}");
        assert!(cells_px[0] >= least_px[0] && cells_px[1] >= least_px[1], "{size}: {cells_px:?}");
    }
}

#[test]
fn on_a_phone_everything_in_the_scene_is_whole_and_uncovered() {
    let hud = hud();
    for size in PHONES {
        let seen = Seen::new(size, true, &hud);
        let Layout { hold, next, cheer, .. } = seen.layout;
        let case = seen.rect(BOARD_SIZE / 2.0, BOARD_SIZE / 2.0 + vec2(CASE_MARGIN, 0.0), 1.0);
        let trays = [hold, next].map(|tray| seen.rect(tray.centre(), tray.half_size(), 0.0));
        let letters = (0..6).map(|index| cheer.letter(index, 0.0));
        let letters = letters.map(|(centre, size)| seen.rect(centre, Vec2::splat(size / 2.0), 0.0));
        let parts: Vec<Rect> = [case].into_iter().chain(trays).chain(letters).collect();
        assert!(parts[3..].iter().all(|letter| letter.size().y >= 28.0), "{size}: {parts:?}");

        let (room, toasts) = (seen.arrangement.board, seen.arrangement.toasts.unwrap());
        let first_toasts = toasts.split_y(toasts.min.y + TOAST_HEIGHT_PX).0;
        for (index, &part) in parts.iter().enumerate() {
            assert!(parts[..index].iter().all(|other| !other.overlaps(part)), "{size}: {index} {parts:?}");
            assert!(!first_toasts.overlaps(part), "{size}: {index}");
        }
        assert!(!first_toasts.overlaps(seen.new_piece(BOARD_SIZE.y + 1.0)), "{size}: {toasts:?}");

        let plinth_edge = PLINTH_CENTRE + PLINTH_HALF * Vec3::new(0.0, 1.0, 1.0);
        let plinth_edge = seen.rect(plinth_edge.truncate(), Vec2::ZERO, plinth_edge.z);
        for part in parts.into_iter().chain([seen.new_piece(BOARD_SIZE.y + 2.0), plinth_edge]) {
            let is_inside = part.min.cmpge(room.min - 0.1).all() && part.max.cmple(room.max + 0.1).all();
            assert!(is_inside, "{size}: {part:?} in {room:?}");
        }
    }
}

#[test]
fn a_desktop_window_has_the_camera_of_the_demo() {
    let hud = hud();
    for size in [vec2(1280.0, 720.0), vec2(1366.0, 620.0), vec2(1920.0, 1080.0)] {
        let layouts = [Seen::new(size, false, &hud).layout, Layout::new(&Viewport::whole(size))];
        for corner in [Vec3::ZERO, BOARD_SIZE.extend(0.0)] {
            let [played_px, demo_px] =
                layouts.each_ref().map(|layout| layout.resting_camera().project(corner));
            assert!(played_px.distance(demo_px) < 0.1, "{size}: {played_px} {demo_px}");
        }
    }
}

#[test]
fn cells_never_shrink_as_the_frame_grows() {
    /// A wider frame turns the case a little further, which brings the plinth's corner lower.
    const TOLERANCE: f32 = 0.98;
    let lengths = |least: f32| (0..60).map(move |step| (least * 1.03f32.powi(step)).round());
    let hud = hud();
    for is_touch in [false, true] {
        let mut largest_above_px = [0.0; 60];
        for height in lengths(270.0) {
            let mut largest_px = 0.0f32;
            for (width, above_px) in lengths(320.0).zip(&mut largest_above_px) {
                let camera = Seen::new(vec2(width, height), is_touch, &hud).layout.resting_camera();
                let cell_px = camera.drawn_px_per_unit((BOARD_SIZE / 2.0).extend(0.0));
                largest_px = largest_px.max(*above_px).max(cell_px);
                *above_px = largest_px;
                assert!(cell_px >= TOLERANCE * largest_px, "{width}x{height}: {cell_px} after {largest_px}");
            }
        }
    }
}
