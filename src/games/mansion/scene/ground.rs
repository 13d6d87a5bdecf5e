//! The meadow, and the tiles that are cut into it.

use glam::{IVec2, UVec2, Vec2, Vec3, Vec4};

use super::plan::{Grounds, Plan};
use super::{Painter, SEASON_SHADER, SITE_SHADER, Season};
use crate::games::mansion::rules::Feature;
use crate::math::smoothstep;
use crate::random::Random;
use crate::render::{MaterialId, MeshId, Scene, Texture, shader};
use crate::shapes::{Mesh, Vertex, sheet};

const MAX_TILES: usize = 64;
const NOISE_TEXELS: u32 = 128;
/// How many bumps each channel of the noise has across it.
const NOISE_CELLS: [u32; 4] = [4, 11, 29, 64];

pub struct Ground {
    tile: MaterialId<[Vec4; 2]>,
    meadow: MaterialId<[Vec4; 4]>,
    tile_mesh: MeshId,
    quad: MeshId,
}

/// Smooth noise that repeats, at four sizes.
pub fn noise() -> Texture {
    let mut random = Random::new(3);
    let lattices =
        NOISE_CELLS.map(|cells| (0..cells * cells).map(|_| random.between(0.0, 1.0)).collect::<Vec<_>>());
    let noise_at = |texel: UVec2| {
        std::array::from_fn(|channel| {
            let cells = NOISE_CELLS[channel];
            let at = (texel * cells).as_vec2() / NOISE_TEXELS as f32;
            let (cell, ease) = (at.as_uvec2(), at.fract().map(|t| smoothstep(0.0, 1.0, t)));
            let value =
                |x, y| lattices[channel][((cell.y + y) % cells * cells + (cell.x + x) % cells) as usize];
            let row = |y| value(0, y) + (value(1, y) - value(0, y)) * ease.x;
            ((row(0) + (row(1) - row(0)) * ease.y) * 255.0) as u8
        })
    };
    let texels = (0..NOISE_TEXELS * NOISE_TEXELS).map(|n| UVec2::new(n % NOISE_TEXELS, n / NOISE_TEXELS));
    Texture::flat(NOISE_TEXELS, texels.map(noise_at).collect())
}

impl Ground {
    /// Adds the ground's materials. Call it after adding the models, so that ground which they hide is never
    /// shaded.
    pub fn new(scene: &mut Scene) -> Self {
        let tile = Mesh::patch(2, 2, |col, row| {
            let detail = Vec2::new(col as f32, row as f32) - 0.5;
            Vertex { position: Vec3::new(detail.x, 0.0, detail.y), normal: Vec3::Y, detail }
        });
        Self {
            tile: scene.add_opaque("tile", MAX_TILES, &[SITE_SHADER, SEASON_SHADER, shader!("mansion/tile")]),
            meadow: scene.add_opaque("meadow", 1, &[SITE_SHADER, SEASON_SHADER, shader!("mansion/meadow")]),
            tile_mesh: scene.add_mesh(tile),
            quad: scene.add_mesh(sheet(1)),
        }
    }
}

impl Painter<'_> {
    /// Sets the camera and the season, and paints the ground.
    pub(super) fn draw_meadow(&mut self) {
        self.draw_meadow_for(Plan::in_play(self.layout));
    }

    pub(super) fn draw_meadow_for(&mut self, plan: &'static Plan) {
        let (ground, layout, scene) = (&self.assets.ground, self.layout, &mut *self.scene);
        scene.camera = layout.camera();
        let size = if layout.is_close_up { Vec2::ZERO } else { layout.size };
        let pixel_tiles = (layout.px_per_tile * layout.viewport.pixel_ratio).recip();
        scene.shared_values = Vec4::new(size.x, size.y, pixel_tiles, f32::from(self.scenery.season as u8));
        scene.blooms = self.scenery.season == Season::Night;
        let half_px = layout.viewport.size / 2.0;
        let middle = layout.place_at(half_px);
        let [right, up] = [Vec2::X, Vec2::NEG_Y].map(|way| layout.place_at(half_px + half_px * way) - middle);
        let (grounds, scenery) = (Grounds { plan, size }, self.scenery);
        let drive = grounds.drive_share(scenery);
        let [lawn, paths, fountain] =
            [Feature::Lawn, Feature::Paths, Feature::Fountain].map(|feature| scenery.share(feature));
        let made = Vec4::new(lawn, paths, drive, paths.max(fountain).max(f32::from(plan.is_finished)));
        let instance = [
            (middle, grounds.rod_tiles(), f32::from(plan.is_finished)).into(),
            (right, up).into(),
            (grounds.court(), plan.way_out).into(),
            if layout.is_close_up { Vec4::ZERO } else { made },
        ];
        scene.draw(ground.meadow, ground.quad, &instance);
    }

    /// Draws one tile. `glow` is linear RGB and a strength. `grown` goes from 0 to 1, and may overshoot.
    pub fn draw_tile(&mut self, cell: IVec2, glow: Vec4, grown: f32) {
        let Ground { tile, tile_mesh, .. } = self.assets.ground;
        let turf = self.scenery.share(Feature::Lawn);
        self.scene.draw(tile, tile_mesh, &[(cell.as_vec2(), grown, turf).into(), glow]);
    }
}
