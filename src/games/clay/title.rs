//! The title's motion: letters and lumps that shiver, blink, and watch the pointer.

use glam::{Vec2, Vec3};

use super::MOTION_STYLE;
use crate::game::slide::motion::Lump;
use crate::game::slide::rules::Tile::{self, Number, Wild};
use crate::game::slide::scene::table_camera;
use crate::input::{Phase, Pointer};
use crate::render::Camera;
use crate::shapes::alphabet::{lay_out, title_lines};
use crate::ui::Viewport;

/// Each line's height on the table, the height of its letters' spines, and their colours.
const LINES: [(f32, f32, &[u8]); 2] = [(1.62, 1.26, &[4, 2, 10, 9]), (-0.12, 0.94, &[7, 3, 5, 11, 8])];
/// A line whose last letter would lie further out than this is made smaller.
const MAX_LETTER_X: f32 = 2.6;
/// Where a name of one word stands.
const ONLY_LINE_Y: f32 = 0.6;
/// The letters' stroke radius and spacing, as shares of a spine's height.
pub const STROKE_RADIUS: f32 = 0.175;
const LETTER_GAP: f32 = 2.0 * STROKE_RADIUS + 0.075;
const CROWD: [Tile; 6] = [Number(1), Number(3), Number(6), Wild, Number(10), Number(11)];
const CROWD_Y: f32 = -1.62;
pub const CROWD_SCALE: f32 = 0.9;
const CROWD_PITCH: f32 = 0.94;
const HALF_VIEW: Vec2 = Vec2::new(3.25, 2.5);
/// Eyes turn fully toward a pointer that is at least this far away.
const GAZE_REACH_CELLS: f32 = 1.2;
const PROD_JIGGLE: f32 = 0.2;

pub struct Letter {
    pub character: char,
    pub spine_height: f32,
    /// Its colour, its place and its springs.
    pub lump: Lump,
}

pub struct Title {
    pub letters: Vec<Letter>,
    pub crowd: Vec<Lump>,
    pointer: Option<Vec2>,
}

impl Title {
    /// It has no letters if the name cannot be written in clay.
    pub fn new(name: &str) -> Self {
        let mut serial = 0u32;
        let mut lump = |tile, at| {
            serial += 1;
            let mut lump = Lump::new(tile, at, serial);
            // Neighbours swing opposite ways, so that the whole title shivers as it appears.
            lump.jiggle(if serial.is_multiple_of(2) { PROD_JIGGLE } else { -PROD_JIGGLE });
            lump
        };
        let mut letters = Vec::new();
        let words = title_lines(name).unwrap_or_default();
        for (word, (y, spine_height, powers)) in words.iter().zip(LINES) {
            let (places, y) = (lay_out(word, LETTER_GAP), if words[1].is_empty() { ONLY_LINE_Y } else { y });
            let spine_height = places.last().map_or(0.0, |&(_, x)| spine_height.min(MAX_LETTER_X / x.abs()));
            let places = places.into_iter().filter(|place| place.0 != ' ');
            for ((character, x), &power) in places.zip(powers.iter().cycle()) {
                let lump = lump(Number(power), Vec2::new(x * spine_height, y));
                letters.push(Letter { character, spine_height, lump });
            }
        }
        let places = (0u8..).map(|index| {
            Vec2::new((f32::from(index) - (CROWD.len() - 1) as f32 / 2.0) * CROWD_PITCH, CROWD_Y)
        });
        let crowd = CROWD.into_iter().zip(places).map(|(tile, at)| lump(tile, at)).collect();
        Self { letters, crowd, pointer: None }
    }

    pub fn camera(viewport: &Viewport) -> Camera {
        let in_view = [HALF_VIEW, Vec2::new(0.0, -HALF_VIEW.y), Vec2::new(HALF_VIEW.x, CROWD_Y)];
        table_camera(in_view.map(|at| at.extend(0.2)), viewport)
    }

    fn lumps(&self) -> impl Iterator<Item = &Lump> {
        self.letters.iter().map(|letter| &letter.lump).chain(&self.crowd)
    }

    fn lumps_mut(&mut self) -> impl Iterator<Item = &mut Lump> {
        self.letters.iter_mut().map(|letter| &mut letter.lump).chain(&mut self.crowd)
    }

    /// Turns all eyes to the pointer, and jiggles whatever it presses.
    pub fn point_at(&mut self, pointer: Pointer, viewport: &Viewport, reduced_motion: bool) {
        let at = Self::camera(viewport).pick(pointer.at_px, Vec3::Z * 0.4, Vec3::Z).truncate();
        self.pointer = Some(at);
        let is_prodded =
            |lump: &&mut Lump| pointer.phase == Phase::Down && !reduced_motion && lump.to.distance(at) < 0.55;
        self.lumps_mut().filter(is_prodded).for_each(|lump| lump.jiggle(PROD_JIGGLE));
    }

    pub fn step(&mut self, reduced_motion: bool, wobble: f32) {
        let pointer = self.pointer;
        for lump in self.lumps_mut() {
            let gaze =
                pointer.map_or(Vec2::ZERO, |at| ((at - lump.to) / GAZE_REACH_CELLS).clamp_length_max(1.0));
            lump.wobble = wobble;
            lump.face.step(gaze, false);
            lump.step(Vec2::ZERO, MOTION_STYLE.grow, reduced_motion);
        }
    }

    pub fn is_still(&self) -> bool {
        self.lumps().all(|lump| lump.is_asleep() && lump.face.is_still())
    }

    /// Whether nothing moves but blinking eyes.
    pub fn is_idle(&self) -> bool {
        self.lumps().all(|lump| lump.is_asleep() && lump.face.is_idle())
    }

    pub fn skip_steps(&mut self, steps: u64) {
        self.lumps_mut().for_each(|lump| lump.face.skip_steps(steps));
    }
}
