//! Satin tiles on a dark board.

use std::f32::consts::FRAC_PI_2;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Quat, Vec3, Vec4};

use crate::game::Frame;
use crate::game::slide::motion::{MAX_CRUMBS, MAX_LUMPS, Motion};
use crate::game::slide::rules::{Tile, Variant, WINNING_POWER};
use crate::game::slide::scene::{
    BOARD_SHADER, RIM_CELLS, SURFACE_SHADER, Shade, TRAY_DEPTH, board_camera, floor, label,
};
use crate::math::{linear_rgb, matrix_rows};
use crate::render::{MaterialId, MeshId, Scene, shader};
use crate::shapes::{Mesh, rounded_box, sheet};

const LIGHT_INK: u32 = 0xffffff;
const DARK_INK: u32 = 0x221a08;
/// Each tile's colour and its ink, from 2 up. The last is for everything past 2048.
const COLOURS: [(u32, u32); 12] = [
    (0x566079, LIGHT_INK),
    (0x5673b4, LIGHT_INK),
    (0x2f8fe0, LIGHT_INK),
    (0x14a5b0, LIGHT_INK),
    (0x22a86a, LIGHT_INK),
    (0x9bcb3c, DARK_INK),
    (0x8a5fe6, LIGHT_INK),
    (0xc650cf, LIGHT_INK),
    (0xec4a7f, LIGHT_INK),
    (0xf2702e, LIGHT_INK),
    (0xffc83d, DARK_INK),
    (0xeef0fa, DARK_INK),
];
const TILE_HALF: Vec3 = Vec3::new(0.44, 0.11, 0.44);
const WINNER_GLOW: f32 = 0.22;
/// For each cell of height: how much more a tile glows, and how much larger the winner is drawn.
const GLOW_PER_CELL_RISEN: f32 = 0.06;
const WINNER_GROWTH_PER_CELL_RISEN: f32 = 0.3;
/// A 2048 glows this much for each share that its merge swells it by. Smaller tiles glow less.
const GLOW_PER_SWELL: f32 = 4.0;
/// Confetti is small tiles, this many times as wide as a crumb's radius, that tumble as they fly.
const CHIP_SCALE: f32 = 2.3;
const CHIP_RADIANS_PER_SECOND: f32 = 11.0;
const CHIP_GLOW: f32 = 0.15;
/// The tile that is being run into sinks this far, which prevents z-fighting.
const MERGE_TARGET_SINK_CELLS: f32 = 0.03;

/// The instance of `tile.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct TileInstance {
    rows: [Vec4; 3],
    colour_glow: Vec4,
    ink: Vec4,
    label: Vec4,
}

pub struct ClassicScene {
    shade: Shade,
    tile: MaterialId<TileInstance>,
    ground: MaterialId<[Vec4; 3]>,
    tile_mesh: MeshId,
    board_mesh: MeshId,
    quad: MeshId,
}

/// A slab that lies flat on the board, with its top at `top_z`.
fn slab(half: Vec3, corner_radius: f32, edge_radius: f32, top_z: f32) -> Mesh {
    let upright =
        Affine3A::from_translation(Vec3::Z * (top_z - half.y)) * Affine3A::from_rotation_x(FRAC_PI_2);
    rounded_box(half, corner_radius, edge_radius).transformed(upright)
}

/// A tile's colour and its ink.
fn colours(tile: Tile) -> (u32, u32) {
    COLOURS[usize::from(tile.power().unwrap_or(1) - 1).min(COLOURS.len() - 1)]
}

impl ClassicScene {
    pub fn new(scene: &mut Scene) -> Self {
        scene.blooms = true;
        let half_side = Variant::PLAIN.size as f32 / 2.0 + RIM_CELLS / 2.0;
        let board_half = Vec3::new(half_side, TRAY_DEPTH / 2.0, half_side);
        Self {
            shade: Shade::new(scene),
            tile: scene.add_opaque("tile", MAX_LUMPS + MAX_CRUMBS, &[BOARD_SHADER, shader!("classic/tile")]),
            ground: scene.add_opaque("ground", 2, &[BOARD_SHADER, SURFACE_SHADER, shader!("classic/ground")]),
            tile_mesh: scene.add_mesh(slab(TILE_HALF, 0.13, 0.05, 2.0 * TILE_HALF.y)),
            board_mesh: scene.add_mesh(slab(board_half, 0.27, 0.06, 0.0)),
            quad: scene.add_mesh(sheet(1)),
        }
    }

    pub fn draw(&self, motion: &Motion, frame: &Frame, scene: &mut Scene) {
        let (winner, wave_cells) = motion.win_wave(frame.blend).unwrap_or_default();
        scene.camera = board_camera(motion.size, &frame.viewport);
        scene.shared_values = Vec4::new(motion.size as f32, winner.x, winner.y, wave_cells);
        scene.draw(self.ground, self.board_mesh, &matrix_rows(Affine3A::IDENTITY));
        scene.draw(self.ground, self.quad, &matrix_rows(floor(-TRAY_DEPTH)));
        for (lump, pose, neck) in motion.visible(frame.blend) {
            let power = lump.tile.power().unwrap_or(1);
            let (colour, ink) = colours(lump.tile);
            let is_under = neck.is_some_and(|neck| neck.axis.dot(lump.to - lump.from) <= 0.0);
            let sink = Vec3::NEG_Z * MERGE_TARGET_SINK_CELLS * f32::from(is_under);
            let winner_share = f32::from(power >= WINNING_POWER);
            let growth = 1.0 + winner_share * WINNER_GROWTH_PER_CELL_RISEN * pose.height_cells;
            let transform = Affine3A::from_translation(sink)
                * pose.world_from_lump()
                * Affine3A::from_scale(Vec3::splat(growth));
            let swell =
                (pose.scale.x - 1.0).max(0.0) * (f32::from(power) / f32::from(WINNING_POWER)).min(1.0);
            let glow =
                winner_share * WINNER_GLOW + GLOW_PER_CELL_RISEN * pose.height_cells + GLOW_PER_SWELL * swell;
            let instance = TileInstance {
                rows: matrix_rows(transform),
                colour_glow: linear_rgb(colour).extend(glow),
                ink: linear_rgb(ink).extend(0.0),
                label: label(lump.tile).extend(0.0).extend(0.0),
            };
            scene.draw(self.tile, self.tile_mesh, &instance);
            self.shade.cast(scene, transform, linear_rgb(colour), 1.0);
        }
        self.draw_confetti(motion, frame.blend, scene);
    }

    fn draw_confetti(&self, motion: &Motion, blend: f32, scene: &mut Scene) {
        for crumb in &motion.crumbs.alive {
            let axis = Vec3::new(crumb.seed - 0.5, 0.3, 0.4).normalize();
            let turn =
                Quat::from_axis_angle(axis, CHIP_RADIANS_PER_SECOND * (crumb.seconds_left + crumb.seed));
            let size = Vec3::splat(CHIP_SCALE * crumb.shown_radius_cells());
            // They come to rest on the tiles, and not in them.
            let at = crumb.at(blend) + Vec3::Z * 2.0 * TILE_HALF.y;
            let instance = TileInstance {
                rows: matrix_rows(Affine3A::from_scale_rotation_translation(size, turn, at)),
                colour_glow: linear_rgb(colours(crumb.kind).0).extend(CHIP_GLOW),
                ..TileInstance::zeroed()
            };
            scene.draw(self.tile, self.tile_mesh, &instance);
        }
    }
}
