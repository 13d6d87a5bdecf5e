//! Where the case, the trays and the camera stand. Units are cells, from the board's bottom left.

use glam::{FloatExt, Vec2, Vec3};

use crate::games::jelly::motion::Motion;
use crate::games::jelly::rules::{COLS, PREVIEWS, VISIBLE_ROWS};
use crate::math::smoothstep;
use crate::render::{Camera, Lens, Orbit};
use crate::ui::Viewport;

pub const BOARD_SIZE: Vec2 = Vec2::new(COLS as f32, VISIBLE_ROWS as f32);
/// From the board's edge to the outside of the acrylic.
pub const CASE_MARGIN: f32 = 0.5;
pub const PLINTH_HALF: Vec3 = Vec3::new(6.5, 0.27, 2.5);
pub const PLINTH_CENTRE: Vec3 = Vec3::new(BOARD_SIZE.x / 2.0, -0.4 - PLINTH_HALF.y, 0.7);
/// Room above the case for a spawning piece and the toasts.
const HEADROOM: f32 = 3.55;
const FOOTROOM: f32 = 0.45;

/// The size of a cell in a tray, on the narrowest screens and on wide ones.
const TRAY_CELL: (f32, f32) = (0.37, 0.66);
/// The camera's yaw on narrow screens and on wide ones. Less yaw keeps the case wider.
const YAW_DEGREES: (f32, f32) = (6.0, 13.0);
/// The trays stand behind the front of the case, so they are moved to look evenly spaced from it.
const TRAY_PARALLAX: f32 = 0.1;
const PITCH_DEGREES: f32 = 9.0;
const DISTANCE: f32 = 54.0;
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
    slots: usize,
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

pub struct Layout {
    pub hold: Tray,
    pub next: Tray,
    /// Whether the trays' labels are lettered in the scene. If not, the HUD has them.
    pub has_lettering: bool,
    orbit: Orbit,
    lens: Lens,
}

impl Layout {
    /// Fits the case and the trays to a viewport. Hidden trays still get room, so hiding them moves nothing.
    pub fn new(viewport: &Viewport) -> Self {
        let free = viewport.free.size().max(Vec2::ONE);
        let width = smoothstep(0.56, 0.98, free.x / free.y);
        let cell = TRAY_CELL.0.lerp(TRAY_CELL.1, width);
        let reach = BOARD_SIZE.x / 2.0 + CASE_MARGIN + 0.2.lerp(0.8, width) + Tray::HALF_WIDTH_CELLS * cell;
        let [hold, next] = [(-1.0, 1), (1.0, PREVIEWS)].map(|(side, slots)| Tray {
            top_centre: Vec2::new(BOARD_SIZE.x / 2.0 + side * reach - TRAY_PARALLAX, BOARD_SIZE.y + 0.2),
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
                PLINTH_CENTRE + PLINTH_HALF * Vec3::new(side, -1.0, 1.0) - Vec3::Y * FOOTROOM,
            ]
        });
        let lens = Lens::framing(&orbit, extremes, viewport);
        let drawn_px = Camera::new(&orbit, &lens).drawn_px_per_unit(orbit.target) * hold.label_height();
        let is_legible = drawn_px >= LEAST_DRAWN_LABEL_PX.max(LEAST_LABEL_PX * viewport.pixel_ratio);
        Self { hold, next, has_lettering: is_legible || !viewport.has_interface, lens, orbit }
    }

    /// The camera of ordinary play, which the interface is placed by.
    pub fn resting_camera(&self) -> Camera {
        Camera::new(&self.orbit, &self.lens)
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
