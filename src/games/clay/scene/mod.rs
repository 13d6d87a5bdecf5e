//! Clay's three scenes: the tray on its table, the title, and the gallery of the share picture.

mod exhibit;
mod letters;
mod lumps;
mod marks;
mod models;

use glam::{Affine3A, Quat, Vec3, Vec4};

use exhibit::Exhibit;
use letters::Letters;
use lumps::{Lumps, colour};

use super::MOTION_STYLE;
use super::title::{CROWD_SCALE, Title};
use crate::game::Frame;
use crate::game::slide::motion::{Motion, Pose};
use crate::game::slide::rules::{Board, Variant};
use crate::game::slide::scene::{BOARD_SHADER, SURFACE_SHADER, TRAY_DEPTH, board_camera, floor};
use crate::math::matrix_rows;
use crate::render::{Material, MaterialId, MaterialPass, MeshId, Scene, shader};
use crate::shapes::sheet;

const CLAY_SHADER: &str = shader!("clay/clay");
const PROP_VERTEX: &str = shader!("clay/prop_vertex");
/// The title's lumps lean the way that they look.
const CROWD_LEAN: f32 = 0.22;
/// Crumbs are not round.
const CRUMB_SHAPE: Vec3 = Vec3::new(1.25, 0.9, 0.8);
const CRUMB_RADIANS_PER_CELL: f32 = 5.0;

/// The index of the level of detail to draw: 0 for close-ups, 1 at the usual sizes, and 2 on a slow device.
fn coarseness(scene: &Scene) -> usize {
    const CLOSE_CELL_PX: f32 = 220.0;
    const COARSE_CELL_PX: f32 = 130.0;
    let cell_px = scene.camera.drawn_px_per_unit(Vec3::ZERO);
    usize::from(cell_px < CLOSE_CELL_PX)
        + usize::from(scene.prefers_coarse_meshes && cell_px < COARSE_CELL_PX)
}

/// Sets what `board_size` and `half_vector` read in the shaders. The camera must be in place.
fn share_values(scene: &mut Scene, board_size: i32) {
    let half_vector = (scene.lights.key.direction + scene.camera.eye.normalize()).normalize();
    scene.shared_values = (board_size as f32, half_vector).into();
}

pub struct ClayScene {
    lumps: Lumps,
    letters: Letters,
    exhibit: Exhibit,
    tray: MaterialId<[Vec4; 3]>,
    table: MaterialId<[Vec4; 3]>,
    table_round_tray: MaterialId<[Vec4; 3]>,
    /// The tray at each level of detail, for the usual board and for the roomy one.
    trays: [[MeshId; 3]; 2],
    table_ring: MeshId,
    crumb: MeshId,
    quad: MeshId,
}

impl ClayScene {
    pub fn new(scene: &mut Scene, title: &Title) -> Self {
        let lumps = Lumps::new(scene);
        marks::add_to(scene);
        let tray_sources = &[BOARD_SHADER, CLAY_SHADER, shader!("clay/tray")];
        let table_sources = &[BOARD_SHADER, CLAY_SHADER, SURFACE_SHADER, shader!("clay/table")];
        let ring_pass =
            MaterialPass { vertex: "ring_vertex", fragment: "ring_fragment", ..MaterialPass::OPAQUE };
        let ring = Material {
            name: "table round tray",
            sources: table_sources,
            capacity: 1,
            passes: vec![ring_pass],
        };
        Self {
            letters: Letters::new(scene, title),
            tray: scene.add_opaque("tray", 1, tray_sources),
            table: scene.add_opaque("table", 1, table_sources),
            table_round_tray: scene.add_material(ring),
            exhibit: Exhibit::new(scene, lumps.prop),
            lumps,
            trays: [Variant::CLASSIC, Variant::ROOMY].map(|variant| {
                let [fine, coarse] =
                    [160, 56].map(|around| scene.add_mesh(models::tray(variant.size, around)));
                [fine, fine, coarse]
            }),
            table_ring: scene.add_mesh(models::table_ring()),
            crumb: scene.add_mesh(models::ball(6)),
            quad: scene.add_mesh(sheet(1)),
        }
    }

    fn draw_tray(&self, motion: &Motion, blend: f32, scene: &mut Scene) {
        share_values(scene, motion.size);
        let tray = self.trays[usize::from(motion.size == Variant::ROOMY.size)][coarseness(scene)];
        scene.draw(self.tray, tray, &matrix_rows(Affine3A::IDENTITY));
        for (lump, pose, neck) in motion.visible(blend) {
            self.lumps.draw(scene, lump, pose.world_from_lump(), neck, blend);
        }
        for crumb in &motion.crumbs.alive {
            let (at, radius) = (crumb.at(blend), crumb.shown_radius_cells());
            let tumble = Quat::from_rotation_z(crumb.seed * 6.0)
                * Quat::from_rotation_y((at.x + at.y) * CRUMB_RADIANS_PER_CELL);
            let transform = Affine3A::from_scale_rotation_translation(CRUMB_SHAPE * radius, tumble, at);
            let splat = Affine3A::from_translation(at) * Affine3A::from_scale(Vec3::splat(3.0 * radius));
            self.lumps.draw_clay(scene, self.crumb, transform, colour(crumb.kind));
            self.lumps.shade.cast(scene, splat, colour(crumb.kind), 0.3);
        }
    }

    pub fn draw_title(&self, title: &Title, frame: &Frame, scene: &mut Scene) {
        scene.camera = Title::camera(&frame.viewport);
        share_values(scene, 0);
        scene.draw(self.table, self.quad, &matrix_rows(floor(0.0)));
        for letter in &title.letters {
            self.letters.draw(scene, &self.lumps, letter, frame.blend);
        }
        for lump in &title.crowd {
            let pose = Pose { lean: lump.face.gaze(frame.blend) * CROWD_LEAN, ..lump.pose(0.0, frame.blend) };
            let transform = pose.world_from_lump() * Affine3A::from_scale(Vec3::splat(CROWD_SCALE));
            self.lumps.draw(scene, lump, transform, None, frame.blend);
        }
    }

    /// Draws the share picture. Its lumps are at rest with their eyes open, whatever those in play are doing.
    pub fn draw_exhibit(&self, board: &Board, placard: &[String; 3], frame: &Frame, scene: &mut Scene) {
        self.exhibit.draw(scene, board.size, placard, &frame.viewport);
        self.draw_tray(&Motion::new(&MOTION_STYLE, board), 1.0, scene);
    }

    pub fn draw_board(&self, motion: &Motion, frame: &Frame, scene: &mut Scene) {
        scene.camera = board_camera(motion.size, &frame.viewport);
        let under_tray = Affine3A::from_translation(Vec3::NEG_Z * TRAY_DEPTH);
        scene.draw(self.table_round_tray, self.table_ring, &matrix_rows(under_tray));
        self.draw_tray(motion, frame.blend, scene);
    }
}
