//! Droplets as instances: each is a quad, on which its shader draws a bead, a splat or a sparkle.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};

use super::STUDIO;
use super::gummies::tint;
use crate::games::jelly::motion::{DropletState, Droplets, MAX_DROPLETS};
use crate::render::{Bounds, Material, Pass, Scene, SpritesId, shader};

/// A flying droplet's tail is as long as the way it went in this time.
const TAIL_SECONDS: f32 = 0.02;
/// How much wider a droplet is once it has splatted.
const GLASS_SPREAD: f32 = 0.55;
const FLOOR_SPREAD: f32 = 1.4;
/// The distance to the corner of a droplet's quad, in radii of the droplet.
const REACH_RADII: f32 = 1.9;
const TWINKLES_PER_SECOND: f32 = 5.0;

/// `Droplet` in `droplet.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct DropletInstance {
    centre_radius: Vec4,
    tail_splat_seed: Vec4,
    tint_opacity: Vec4,
    floor_sparkle: Vec4,
}

pub struct DropletSprites(SpritesId<DropletInstance>);

impl DropletSprites {
    pub fn new(scene: &mut Scene) -> Self {
        let sources = &[STUDIO, shader!("jelly/droplet")];
        let material = Material { name: "droplet", sources, pass: Pass::Transparent, capacity: MAX_DROPLETS };
        Self(scene.add_sprites(material))
    }

    pub fn draw(&self, scene: &mut Scene, droplets: &Droplets, blend: f32) {
        for droplet in &droplets.alive {
            let (centre, presence) = (droplet.at(blend), droplet.presence());
            let (tail, splat, size) = match droplet.kind.state {
                DropletState::Flying => (-droplet.velocity.truncate() * TAIL_SECONDS, 0.0, 1.0),
                DropletState::OnGlass { hit_y } => {
                    (Vec2::Y * (hit_y - centre.y), droplet.splat(), 1.0 + GLASS_SPREAD * droplet.splat())
                }
                DropletState::OnFloor => (Vec2::ZERO, droplet.splat(), 1.0 + FLOOR_SPREAD * droplet.splat()),
                DropletState::Sparkling => {
                    let phase = (droplet.seconds_left * TWINKLES_PER_SECOND + droplet.seed).fract();
                    (Vec2::ZERO, 0.0, 1.2 + 3.6 * (phase - 0.5).abs())
                }
            };
            let [floor, sparkle] =
                [DropletState::OnFloor, DropletState::Sparkling].map(|s| f32::from(droplet.kind.state == s));
            let instance = DropletInstance {
                // Shrinking as it fades keeps a droplet looking wet to the end.
                centre_radius: centre.extend(droplet.radius_cells * size * presence.sqrt().max(0.01)),
                tail_splat_seed: tail.extend(splat).extend(droplet.seed),
                tint_opacity: tint(droplet.kind.gummy).extend((2.0 * presence).min(1.0)),
                floor_sparkle: Vec4::new(floor, sparkle, 0.0, 0.0),
            };
            let half_size =
                Vec3::splat(REACH_RADII * instance.centre_radius.w) + tail.abs().extend(0.0) / 2.0;
            let bounds = Bounds::about(centre + tail.extend(0.0) / 2.0, half_size);
            scene.within(bounds, |scene| scene.draw_sprite(self.0, &instance));
        }
    }
}
