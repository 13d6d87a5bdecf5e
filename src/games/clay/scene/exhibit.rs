//! The share picture: the board stood up on a plinth in a gallery, over a printed placard.

use std::collections::BTreeMap;

use glam::{Affine3A, Vec2, Vec3};

use super::{CLAY_SHADER, PROP_VERTEX};
use crate::game::slide::scene::{BOARD_SHADER, RIM_CELLS, Tinted, floor};
use crate::math::linear_rgb;
use crate::render::{Camera, Lens, MaterialId, MeshId, Orbit, Scene, shader};
use crate::shapes::alphabet::{Glyph, lay_out};
use crate::shapes::{rounded_box, sheet};
use crate::ui::Viewport;

/// Lengths here are in halves of the tray, so that both sizes of board make the same picture.
const PLINTH_HALF: Vec3 = Vec3::new(1.1, 1.4, 0.42);
const CAP_HALF: Vec3 = Vec3::new(1.18, 0.05, 0.5);
const WALL_Z: f32 = -1.0;
const PLACARD_HALF: Vec2 = Vec2::new(0.95, 0.275);
const PLACARD_Y: f32 = -1.49;
/// For each line: its height on the placard, the height of its letters, and its ink.
const LINES: [(f32, f32, u32); 3] =
    [(0.125, 0.098, 0x2b1f1a), (-0.045, 0.064, 0x4a382f), (-0.175, 0.054, 0x6b564a)];
const TEXT_HALF_WIDTH: f32 = 0.86;
const LETTER_GAP: f32 = 0.29;
const PAPER: u32 = 0xfffaf0;
const BRASS: u32 = 0xb98a3c;

pub struct Exhibit {
    gallery: MaterialId<Tinted>,
    /// The material that the placard is printed in.
    prop: MaterialId<Tinted>,
    quad: MeshId,
    plinth: MeshId,
    cap: MeshId,
    letter_meshes: BTreeMap<char, MeshId>,
}

impl Exhibit {
    pub fn new(scene: &mut Scene, prop: MaterialId<Tinted>) -> Self {
        let letter_mesh = |character| {
            let glyph = Some(Glyph::new(character)).filter(|glyph| !glyph.is_blank())?;
            Some((character, scene.add_mesh_with(move || glyph.flat_mesh(0.075))))
        };
        let sources = &[BOARD_SHADER, CLAY_SHADER, PROP_VERTEX, shader!("clay/gallery")];
        Self {
            letter_meshes: ('!'..='z').filter_map(letter_mesh).collect(),
            gallery: scene.add_opaque("gallery", 3, sources),
            prop,
            quad: scene.add_mesh(sheet(1)),
            plinth: scene.add_mesh(rounded_box(PLINTH_HALF, 0.03, 0.02)),
            cap: scene.add_mesh(rounded_box(CAP_HALF, 0.05, 0.025)),
        }
    }

    /// Draws the gallery round the board. The board is not moved: the camera makes it look upright.
    pub fn draw(&self, scene: &mut Scene, size: i32, placard: &[String; 3], viewport: &Viewport) {
        let half_tray = size as f32 / 2.0 + RIM_CELLS;
        let at =
            |place: Vec3| Affine3A::from_scale(Vec3::splat(half_tray)) * Affine3A::from_translation(place);
        let orbit =
            Orbit { target: Vec3::ZERO, yaw_radians: 0.1, pitch_radians: 0.045, distance: 9.0 * half_tray };
        let is_wide = viewport.size.x > viewport.size.y;
        let corners = if is_wide {
            [Vec3::new(1.3, 1.1, 0.0), Vec3::new(0.0, -1.83, 0.45)]
        } else {
            [Vec3::new(1.4, 1.42, 0.0), Vec3::new(0.0, -2.05, 0.45)]
        };
        scene.camera =
            Camera::new(&orbit, &Lens::framing(&orbit, corners.map(|corner| corner * half_tray), viewport));

        let top_y = -0.985 - CAP_HALF.y;
        let plaster = |y: f32| Tinted::new(at(Vec3::Y * y), Vec3::ZERO, 0.0);
        scene.draw(self.gallery, self.quad, &Tinted::new(floor(WALL_Z * half_tray), Vec3::ONE, 1.0));
        scene.draw(self.gallery, self.cap, &plaster(top_y));
        scene.draw(self.gallery, self.plinth, &plaster(top_y - PLINTH_HALF.y));

        let mut print = |mesh, centre: Vec2, scale: Vec2, layer: f32, colour: u32| {
            let place = at((centre + Vec2::Y * PLACARD_Y).extend(PLINTH_HALF.z + 0.01 * layer))
                * Affine3A::from_scale(scale.extend(1.0));
            scene.draw(self.prop, mesh, &Tinted::new(place, linear_rgb(colour), 0.0));
        };
        print(self.quad, Vec2::ZERO, PLACARD_HALF + 0.016, 1.0, BRASS);
        print(self.quad, Vec2::ZERO, PLACARD_HALF, 2.0, PAPER);
        for (text, (y, tallest, ink)) in placard.iter().zip(LINES) {
            let letters = lay_out(text, LETTER_GAP);
            let height = tallest.min(TEXT_HALF_WIDTH / (0.4 - letters[0].1));
            for (character, x) in letters {
                let Some(&mesh) = self.letter_meshes.get(&character) else { continue };
                print(mesh, Vec2::new(x * height, y), Vec2::splat(height), 3.0, ink);
            }
        }
    }
}
