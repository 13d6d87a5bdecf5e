//! Where the case, the trays and the camera stand. Units are cells, from the board's bottom left.

use glam::{FloatExt, Vec2, Vec3};

use crate::games::jelly::motion::Motion;
use crate::games::jelly::rules::{COLS, PREVIEWS, VISIBLE_ROWS};
use crate::math::smoothstep;
use crate::render::{Camera, Lens, Orbit};
use crate::ui::{self, Viewport};

pub const BOARD_SIZE: Vec2 = Vec2::new(COLS as f32, VISIBLE_ROWS as f32);
/// From the board's edge to the outside of the acrylic.
pub const CASE_MARGIN: f32 = 0.5;
pub const PLINTH_HALF: Vec3 = Vec3::new(6.5, 0.27, 2.5);
pub const PLINTH_CENTRE: Vec3 = Vec3::new(BOARD_SIZE.x / 2.0, -0.4 - PLINTH_HALF.y, 0.7);
const TRAY_TOP: f32 = BOARD_SIZE.y + 0.2;
const DISTANCE: f32 = 54.0;

// The three-quarter view.
/// Room above the case for a spawning piece, the cheer and the toasts.
const HEADROOM: f32 = 3.55;
/// The lowest point in view, under a near corner of the plinth. `x` is from the middle of the case.
const FOOT: Vec3 = Vec3::new(6.7, -1.77, 2.45);
/// The size of a cell in a tray, on the narrowest screens and on wide ones.
const TRAY_CELL: (f32, f32) = (0.37, 0.66);
/// The camera's yaw on narrow screens and on wide ones. Less yaw keeps the case wider.
const YAW_DEGREES: (f32, f32) = (6.0, 13.0);
/// The trays stand behind the front of the case, so they are moved to look evenly spaced from it.
const TRAY_PARALLAX: f32 = 0.1;
const PITCH_DEGREES: f32 = 9.0;
const CHEER_OVER_CASE: WordPlace =
    WordPlace::Across { centre: Vec2::new(BOARD_SIZE.x / 2.0, BOARD_SIZE.y + 2.15), size: CHEER_SIZE };
const CHEER_SIZE: f32 = 1.95;

// The head-on view. Lengths are as seen against the plane of the board.
/// A room narrower than this for its height has both trays on one side. The interface never offers one
/// between its widest stacked board and its narrowest with the stats at its side.
const COLUMN_UNDER_ASPECT: f32 = 0.8;
/// High enough to see the top of the plinth.
const EYE_HEIGHT: f32 = 14.0;
/// From the middle of the plinth's front edge to the top of a piece that spawns on a full case.
const SEEN_HEIGHTS: (f32, f32) = (-1.6, BOARD_SIZE.y + 2.08);
const SEEN_CASE_WIDTH: f32 = BOARD_SIZE.x + 2.0 * CASE_MARGIN + 0.2;
const SIDE_MARGIN: f32 = 0.15;
/// The gap between the case and a tray, and the least and the most size of a cell in the tray.
const TRAYS_IN_COLUMN: (f32, [f32; 2]) = (0.2, [0.44, 0.62]);
const TRAYS_AT_EACH_SIDE: (f32, [f32; 2]) = (0.6, [0.44, 0.75]);
const GAP_UNDER_TRAY: f32 = 0.35;
/// The height that the cheer's six letters take, in heights of one.
const CHEER_COLUMN_LETTERS: f32 = 6.5;

pub const TRAY_LABELS: [&str; 2] = ["HOLD", "NEXT"];
/// A capital of 12 px text, and the fewest drawn pixels over which its strokes stay apart.
const LEAST_LABEL_PX: f32 = 9.0;
const LEAST_DRAWN_LABEL_PX: f32 = 11.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SceneParts {
    CaseOnly,
    WithTrays { can_hold: bool },
}

/// A glass tray with a label and a column of slots.
#[derive(Clone, Copy)]
pub struct Tray {
    pub top_centre: Vec2,
    /// The size of a cell of the pieces in it.
    pub cell: f32,
    pub slots: usize,
}

impl Tray {
    const HALF_WIDTH_CELLS: f32 = 2.5;
    const LABEL_CELLS: f32 = 1.75;
    const LABEL_HEIGHT_CELLS: f32 = 0.62;
    /// Labels stop shrinking with their tray here.
    const MIN_LABEL_HEIGHT: f32 = 0.3;
    const SLOT_CELLS: f32 = 2.9;
    const FOOT_CELLS: f32 = 0.4;

    pub fn half_size(&self) -> Vec2 {
        let height = Self::LABEL_CELLS + Self::SLOT_CELLS * self.slots as f32 + Self::FOOT_CELLS;
        Vec2::new(Self::HALF_WIDTH_CELLS, height / 2.0) * self.cell
    }

    pub fn centre(&self) -> Vec2 {
        self.top_centre - Vec2::Y * self.half_size().y
    }

    pub fn foot(&self) -> Vec2 {
        self.top_centre - Vec2::Y * 2.0 * self.half_size().y
    }

    pub fn with_slots(self, slots: usize) -> Self {
        Self { slots, ..self }
    }

    pub fn label_centre(&self) -> Vec2 {
        self.top_centre - Vec2::Y * Self::LABEL_CELLS * 0.62 * self.cell
    }

    pub fn label_height(&self) -> f32 {
        (Self::LABEL_HEIGHT_CELLS * self.cell).max(Self::MIN_LABEL_HEIGHT)
    }

    /// The middle of a slot, counted from the top.
    pub fn slot_centre(&self, slot: f32) -> Vec2 {
        self.top_centre - Vec2::Y * (Self::LABEL_CELLS + Self::SLOT_CELLS * (slot + 0.5)) * self.cell
    }
}

/// Where a word of jelly letters stands. `size` is the height of a letter.
#[derive(Clone, Copy)]
pub enum WordPlace {
    Across { centre: Vec2, size: f32 },
    Down { top_centre: Vec2, size: f32 },
}

impl WordPlace {
    /// The middle and the size of a letter, which in a line of text is `along` sizes from the middle.
    pub fn letter(self, index: usize, along: f32) -> (Vec2, f32) {
        const LINE_SPACING: f32 = 1.07;
        match self {
            Self::Across { centre, size } => (centre + Vec2::X * along * size, size),
            Self::Down { top_centre, size } => {
                (top_centre - Vec2::Y * (index as f32 + 0.5) * LINE_SPACING * size, size)
            }
        }
    }
}

pub struct Layout {
    pub hold: Tray,
    pub next: Tray,
    /// For four lines at once.
    pub cheer: WordPlace,
    /// Whether the trays' labels are lettered in the scene. If not, the HUD has them.
    pub has_lettering: bool,
    orbit: Orbit,
    lens: Lens,
}

impl Layout {
    /// Fits the case and the trays to a viewport. Hidden trays still get room, so hiding them moves nothing.
    pub fn new(viewport: &Viewport) -> Self {
        Self::with_previews(viewport, PREVIEWS)
    }

    /// The length of the queue moves only what stands under it.
    pub fn with_previews(viewport: &Viewport, previews: usize) -> Self {
        if !viewport.has_interface {
            return Self::three_quarter(viewport, previews);
        }
        let room = viewport.free.size().max(Vec2::ONE);
        let is_column = room.x / room.y < COLUMN_UNDER_ASPECT;
        let layout = if is_column || room.y.round() <= ui::Layout::TALL_TIGHT_HEIGHT_PX {
            Self::head_on(viewport, is_column, previews)
        } else {
            // This view spreads into the air that the interface leaves above and below so large a board.
            let free = viewport.free.centred(room.with_y(room.y / ui::Layout::TALL_AIRY_SHARE));
            Self::three_quarter(&Viewport { free, ..*viewport }, previews)
        };
        let drawn_px =
            layout.resting_camera().drawn_px_per_unit(layout.orbit.target) * layout.hold.label_height();
        let has_lettering = drawn_px >= LEAST_DRAWN_LABEL_PX.max(LEAST_LABEL_PX * viewport.pixel_ratio);
        Self { has_lettering, ..layout }
    }

    /// From a little above and to the right, with room all round.
    fn three_quarter(viewport: &Viewport, previews: usize) -> Self {
        let free = viewport.free.size().max(Vec2::ONE);
        let width = smoothstep(0.56, 0.98, free.x / free.y);
        let cell = TRAY_CELL.0.lerp(TRAY_CELL.1, width);
        let reach = BOARD_SIZE.x / 2.0 + CASE_MARGIN + 0.2.lerp(0.8, width) + Tray::HALF_WIDTH_CELLS * cell;
        let [hold, next] = [(-1.0, 1), (1.0, previews)].map(|(side, slots)| Tray {
            top_centre: Vec2::new(BOARD_SIZE.x / 2.0 + side * reach - TRAY_PARALLAX, TRAY_TOP),
            cell,
            slots,
        });

        let orbit = Orbit {
            target: (BOARD_SIZE / 2.0).extend(0.0),
            yaw_radians: YAW_DEGREES.0.lerp(YAW_DEGREES.1, width).to_radians(),
            pitch_radians: PITCH_DEGREES.to_radians(),
            distance: DISTANCE,
        };
        let outer = reach + hold.half_size().x + 0.2;
        let extremes = [-1.0, 1.0].into_iter().flat_map(|side: f32| {
            [
                Vec3::new(BOARD_SIZE.x / 2.0 + side * outer - TRAY_PARALLAX, BOARD_SIZE.y, 0.0),
                Vec3::new(BOARD_SIZE.x / 2.0, BOARD_SIZE.y + HEADROOM, 0.0),
                FOOT.with_x(BOARD_SIZE.x / 2.0 + side * FOOT.x),
            ]
        });
        let lens = Lens::framing(&orbit, extremes, viewport);
        Self { hold, next, cheer: CHEER_OVER_CASE, has_lettering: true, orbit, lens }
    }

    /// For a phone: square to the board, so that no row is foreshortened, and with no room to spare. The
    /// trays take the width that the case leaves, and the cheer runs down under them.
    fn head_on(viewport: &Viewport, is_column: bool, previews: usize) -> Self {
        let room = viewport.free.size().max(Vec2::ONE);
        let (sides, (gap, [least_cell, most_cell])) =
            if is_column { (1.0, TRAYS_IN_COLUMN) } else { (2.0, TRAYS_AT_EACH_SIDE) };
        let spare = room.x / room.y * (SEEN_HEIGHTS.1 - SEEN_HEIGHTS.0) - SEEN_CASE_WIDTH - 2.0 * SIDE_MARGIN;
        let cell = ((spare / sides - gap) / (2.0 * Tray::HALF_WIDTH_CELLS)).clamp(least_cell, most_cell);
        let (middle, half_tray) = (BOARD_SIZE.x / 2.0, Tray::HALF_WIDTH_CELLS * cell);
        let reach = SEEN_CASE_WIDTH / 2.0 + gap + half_tray;

        let under = |tray: Tray| tray.foot() - Vec2::Y * GAP_UNDER_TRAY;
        let next = Tray { top_centre: Vec2::new(middle + reach, TRAY_TOP), cell, slots: previews };
        let top_centre = if is_column { under(next) } else { Vec2::new(middle - reach, TRAY_TOP) };
        let hold = Tray { top_centre, cell, slots: 1 };
        let top_centre = under(if is_column { hold } else { next });
        let cheer =
            WordPlace::Down { top_centre, size: (top_centre.y / CHEER_COLUMN_LETTERS).min(CHEER_SIZE) };

        let left = middle - SIDE_MARGIN - if is_column { SEEN_CASE_WIDTH / 2.0 } else { reach + half_tray };
        let right = middle + reach + half_tray + SIDE_MARGIN;
        let target = Vec3::new(left.midpoint(right), EYE_HEIGHT, 0.0);
        let orbit = Orbit { target, yaw_radians: 0.0, pitch_radians: 0.0, distance: DISTANCE };
        let extremes = [Vec3::new(left, SEEN_HEIGHTS.0, 0.0), Vec3::new(right, SEEN_HEIGHTS.1, 0.0)];
        Self {
            hold,
            next,
            cheer,
            has_lettering: true,
            orbit,
            lens: Lens::framing(&orbit, extremes, viewport),
        }
    }

    /// The camera of ordinary play, which the interface is placed by.
    pub fn resting_camera(&self) -> Camera {
        Camera::new(&self.orbit, &self.lens)
    }

    /// Where a close-up of the jelly at this height looks. It goes no lower than shows the plinth whole.
    pub fn focus_px(&self, height: f32) -> Vec2 {
        const LOWEST: f32 = 2.3;
        self.resting_camera().project(Vec3::new(BOARD_SIZE.x / 2.0, height.max(LOWEST), 0.0))
    }

    pub fn camera(&self, motion: &Motion, blend: f32) -> Camera {
        let [yaw, pitch] = motion.orbit_radians.at(blend).to_array();
        let orbit = Orbit {
            target: self.orbit.target + Vec3::Y * motion.nudge_cells.at(blend),
            yaw_radians: self.orbit.yaw_radians + yaw,
            pitch_radians: self.orbit.pitch_radians + pitch,
            ..self.orbit
        };
        Camera::new(&orbit, &self.lens)
    }
}

#[cfg(test)]
mod tests;
