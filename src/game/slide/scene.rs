//! What both games' scenes are built from. The board lies in the plane `z = 0`, about the origin,
//! and a cell is one unit wide.

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, UVec2, Vec2, Vec3, Vec4};

use super::motion::{MAX_CRUMBS, MAX_LUMPS, cell_centre};
use super::rules::{Board, Tile};
use crate::math::matrix_rows;
use crate::render::{
    Blend, Camera, Lens, Light, MapPass, MapSize, Material, MaterialId, MaterialPass, MeshId, Orbit, Scene,
    shader,
};
use crate::shapes::alphabet::Glyph;
use crate::shapes::{Mesh, Vertex, superellipse};
use crate::ui::Viewport;

/// The WGSL that goes before each game's own shaders.
pub const BOARD_SHADER: &str = shader!("slide/board");
/// The vertex stage of the ground.
pub const SURFACE_SHADER: &str = shader!("slide/surface");
/// The distance from the outer cells to the edge of the tray.
pub const RIM_CELLS: f32 = 0.27;
pub const TRAY_DEPTH: f32 = 0.3;
const TILT_DEGREES: f32 = 21.0;
const DISTANCE: f32 = 17.0;
/// The margin of table kept in view round the tray, on a phone and on a larger screen.
const MARGIN_CELLS: (f32, f32) = (0.03, 0.16);

const KEY_DIRECTION: Vec3 = Vec3::new(-0.43, 0.5, 0.752);
const KEY_COLOUR: Vec3 = Vec3::new(1.0, 0.95, 0.86);
/// The shade map's size in texels. It covers `SHADE_SIZE` in `board.wgsl`.
const SHADE_MAP_SIZE: UVec2 = UVec2::splat(224);
/// The characters of `glyphs` in `board.wgsl`, in order, and the texels that each has.
const CHARACTERS: &str = "0123456789MBT";
const GLYPH_SIZE: UVec2 = UVec2::new(48, 64);
const GLYPH_SLOTS: u32 = 16;
/// A glyph slot's height, and the largest distance that a texel can hold, both in letter heights.
const GLYPH_SPAN: f32 = 1.6;
const GLYPH_REACH: f32 = 0.4;
/// The most characters that fit in the 24 bits of a float.
const MAX_LABEL_CHARACTERS: u32 = 6;

/// Looks down at the table from a little in front, with these points in view.
pub fn table_camera(points: impl IntoIterator<Item = Vec3>, viewport: &Viewport) -> Camera {
    let pitch_radians = -TILT_DEGREES.to_radians();
    let orbit = Orbit { target: Vec3::ZERO, yaw_radians: 0.0, pitch_radians, distance: DISTANCE };
    Camera::new(&orbit, &Lens::framing(&orbit, points, viewport))
}

pub fn board_camera(size: i32, viewport: &Viewport) -> Camera {
    let margin = if viewport.free.size().min_element() < 500.0 { MARGIN_CELLS.0 } else { MARGIN_CELLS.1 };
    let half = size as f32 / 2.0 + RIM_CELLS + margin;
    table_camera(
        [Vec3::new(half, 0.3 - half, 0.0), Vec3::new(0.0, -half, -TRAY_DEPTH), Vec3::new(0.0, half, 0.2)],
        viewport,
    )
}

/// The middle of the tiles, weighted by their values, since the merges that matter are among the largest.
pub fn focus_px(board: &Board, viewport: &Viewport) -> Vec2 {
    let weighted =
        |(at, tile): (_, Tile)| cell_centre(at, board.size).extend(1.0) * tile.value().abs() as f32;
    let sum: Vec3 = board.tiles().map(weighted).sum();
    board_camera(board.size, viewport).project((sum / sum.z.max(1.0)).with_z(0.0))
}

/// Takes a quad from -1 to 1 to a floor at this height that fills any view of the table.
pub fn floor(z: f32) -> Affine3A {
    Affine3A::from_translation(Vec3::new(0.0, 0.0, z)) * Affine3A::from_scale(Vec3::new(60.0, 40.0, 1.0))
}

/// A tile's number for `glyph_at` in `board.wgsl`: its characters, four bits each, and their count.
/// Past six digits, it is written in millions, billions or trillions.
pub fn label(tile: Tile) -> Vec2 {
    let Some(power) = tile.power() else { return Vec2::ZERO };
    let value = 1u64 << power;
    let thousands = if value.ilog10() < MAX_LABEL_CHARACTERS { 0 } else { (value.ilog10() / 3).min(4) };
    let shown = value / 1000u64.pow(thousands);
    let digits = (0..=shown.ilog10()).rev().map(|place| (shown / 10u64.pow(place) % 10) as u32);
    let characters = digits.chain((thousands > 0).then_some(8 + thousands));
    let (packed, count) =
        characters.fold((0, 0), |(packed, count), index| (packed | index << (4 * count), count + 1));
    Vec2::new(packed as f32, count as f32)
}

/// Bakes a distance field of the characters, with the direction away from their strokes.
fn add_glyph_texture(scene: &mut Scene) {
    let glyphs: Vec<Glyph> = CHARACTERS.chars().map(Glyph::new).collect();
    scene.bake_texture(GLYPH_SIZE * UVec2::new(GLYPH_SLOTS, 1), move |texel| {
        let Some(glyph) = glyphs.get((texel.x / GLYPH_SIZE.x) as usize) else {
            return Vec4::new(1.0, 0.5, 0.5, 1.0);
        };
        let at = ((texel % GLYPH_SIZE).as_vec2() + 0.5 - GLYPH_SIZE.as_vec2() / 2.0) * GLYPH_SPAN
            / GLYPH_SIZE.y as f32;
        // Letters are narrowed to the width of a digit.
        let narrowing = Vec2::new((glyph.width / 0.56).max(1.0), 1.0);
        let distance = |at: Vec2| glyph.distance(at * narrowing, 0.05);
        let (here, step) = (distance(at), 0.01);
        let outward = (Vec2::new(distance(at + Vec2::X * step), distance(at + Vec2::Y * step)) - here) / step;
        Vec4::new(here / GLYPH_REACH, 0.5 + 0.5 * outward.x, 0.5 + 0.5 * outward.y, 1.0)
    });
}

/// `Placed` in `board.wgsl`, and then a colour and one more number, which each material reads its own way.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Tinted {
    rows: [Vec4; 3],
    colour_value: Vec4,
}

impl Tinted {
    pub fn new(transform: Affine3A, colour: Vec3, value: f32) -> Self {
        Self { rows: matrix_rows(transform), colour_value: colour.extend(value) }
    }
}

/// Draws shadow splats into the shade map, for soft shadows and the colour that bleeds into them.
pub struct Shade {
    material: MaterialId<Tinted>,
    splat: MeshId,
}

impl Shade {
    /// Adds the key light, the shade pass and its material, and the glyphs as the scene's first texture.
    pub fn new(scene: &mut Scene) -> Self {
        scene.lights.key = Light::directional(KEY_DIRECTION, KEY_COLOUR);
        let pass = scene.add_pass(MapPass::new("shade", MapSize::Texels(SHADE_MAP_SIZE)));
        add_glyph_texture(scene);
        let mut splat = Mesh::default();
        splat.add_patch(25, 3, |around, ring| {
            let outline = superellipse(std::f32::consts::TAU * around as f32 / 24.0, 3.6).0;
            let (reach, fade) = [(0.0, 0.0), (0.3, 0.0), (0.68, 1.0)][ring];
            Vertex { position: (outline * reach).extend(0.0), normal: Vec3::Z, detail: Vec2::X * fade }
        });
        let sources = &[BOARD_SHADER, shader!("slide/shade")];
        let passes =
            vec![MaterialPass { blend: Blend::Add, is_on: |on| on.shadows, ..MaterialPass::over(pass) }];
        let material = Material { name: "shade", sources, capacity: MAX_LUMPS + MAX_CRUMBS, passes };
        Self { material: scene.add_material(material), splat: scene.add_mesh(splat) }
    }

    /// Draws the shadow splat of a tile, which is one cell wide before `transform`.
    pub fn cast(&self, scene: &mut Scene, transform: Affine3A, colour: Vec3, weight: f32) {
        self.cast_mesh(scene, self.splat, transform, colour, weight);
    }

    /// Draws a mesh as a shadow splat. The length of its `detail` is 0 where it is darkest and 1 at its edge.
    pub fn cast_mesh(&self, scene: &mut Scene, mesh: MeshId, transform: Affine3A, colour: Vec3, weight: f32) {
        scene.draw(self.material, mesh, &Tinted::new(transform, colour, weight));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_hold_every_tile() {
        let text = |power| -> String {
            let Vec2 { x: packed, y: count } = label(Tile::Number(power));
            (0..count as u32)
                .map(|place| CHARACTERS.as_bytes()[(packed as usize >> (4 * place)) & 15] as char)
                .collect()
        };
        assert_eq!(
            [1, 11, 19, 20, 29, 30, 40, 50].map(text),
            ["2", "2048", "524288", "1M", "536M", "1B", "1T", "1125T"]
        );
        assert_eq!(label(Tile::Wild).y, 0.0);
    }
}
