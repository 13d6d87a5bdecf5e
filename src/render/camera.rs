//! A perspective camera that frames its subject in the part of the viewport that is free, and an
//! orthographic one.

use glam::camera::rh::{proj::directx, view};
use glam::{Mat4, Quat, Vec2, Vec3};

use crate::math::bounds_2d;
use crate::ui::Viewport;

/// Where the camera stands: on a sphere about `target`, in front of it at no yaw or pitch.
#[derive(Clone, Copy)]
pub struct Orbit {
    pub target: Vec3,
    pub yaw_radians: f32,
    pub pitch_radians: f32,
    pub distance: f32,
}

impl Orbit {
    fn eye(&self) -> Vec3 {
        let turn = Quat::from_rotation_y(self.yaw_radians) * Quat::from_rotation_x(-self.pitch_radians);
        self.target + turn * Vec3::Z * self.distance
    }

    fn view_from_world(&self) -> Mat4 {
        view::look_at_mat4(self.eye(), self.target, Vec3::Y)
    }
}

/// Zoom and shift. Framing never moves the camera, so the perspective is the same on every screen.
#[derive(Clone, Copy)]
pub struct Lens {
    focal_px: f32,
    /// Where the camera's axis meets the viewport.
    axis_px: Vec2,
    viewport: Viewport,
}

impl Lens {
    /// The longest lens that keeps all of `points` within the viewport's free rectangle, with the
    /// target midway between its sides, where cards are too.
    pub fn framing(orbit: &Orbit, points: impl IntoIterator<Item = Vec3>, viewport: &Viewport) -> Self {
        let view_from_world = orbit.view_from_world();
        let [low, high] = bounds_2d(points.into_iter().flat_map(|point| {
            let seen = view_from_world.transform_point3(point);
            let on_film = Vec2::new(seen.x, -seen.y) / -seen.z;
            [on_film, on_film * Vec2::new(-1.0, 1.0)]
        }));
        let focal_px = (viewport.free.size().max(Vec2::ONE) / (high - low)).min_element();
        let axis_px = viewport.free.centre() - focal_px * low.midpoint(high);
        Self { focal_px, axis_px, viewport: *viewport }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Camera {
    pub eye: Vec3,
    pub clip_from_world: Mat4,
    viewport_px: Vec2,
    pixel_ratio: f32,
}

impl Camera {
    pub fn new(orbit: &Orbit, lens: &Lens) -> Self {
        let (near, far) = (orbit.distance * 0.2, orbit.distance * 5.0);
        let low = -lens.axis_px * near / lens.focal_px;
        let high = (lens.viewport.size.max(Vec2::ONE) - lens.axis_px) * near / lens.focal_px;
        Self::with_projection(
            orbit,
            directx::frustum(low.x, high.x, -high.y, -low.y, near, far),
            &lens.viewport,
        )
    }

    /// A camera with no perspective that draws the orbit's target at `target_px`. It sees as far behind
    /// the target as it stands in front, and cannot `pick`.
    pub fn orthographic(orbit: &Orbit, px_per_unit: f32, target_px: Vec2, viewport: &Viewport) -> Self {
        let viewport_px = viewport.size.max(Vec2::ONE);
        let (low, high) = (-target_px / px_per_unit, (viewport_px - target_px) / px_per_unit);
        let clip_from_view = directx::orthographic(low.x, high.x, -high.y, -low.y, 0.0, 2.0 * orbit.distance);
        Self::with_projection(orbit, clip_from_view, viewport)
    }

    fn with_projection(orbit: &Orbit, clip_from_view: Mat4, viewport: &Viewport) -> Self {
        Self {
            eye: orbit.eye(),
            clip_from_world: clip_from_view * orbit.view_from_world(),
            viewport_px: viewport.size.max(Vec2::ONE),
            pixel_ratio: viewport.pixel_ratio,
        }
    }

    /// Where a point is drawn, in CSS pixels from the top left of the viewport.
    pub fn project(&self, world: Vec3) -> Vec2 {
        let clip = self.clip_from_world.project_point3(world);
        (Vec2::new(clip.x, -clip.y) + 1.0) / 2.0 * self.viewport_px
    }

    /// How many of the pixels that are drawn span one unit at this point, for choosing a mesh.
    pub fn drawn_px_per_unit(&self, at: Vec3) -> f32 {
        let clip_per_unit = self.clip_from_world.row(0).truncate();
        let clip = self.clip_from_world * at.extend(1.0);
        let across = clip_per_unit - self.clip_from_world.row(3).truncate() * clip.x / clip.w;
        across.length() / clip.w * self.viewport_px.x / 2.0 * self.pixel_ratio
    }

    /// The point under a pixel on the plane through `on_plane` with this normal.
    pub fn pick(&self, at_px: Vec2, on_plane: Vec3, normal: Vec3) -> Vec3 {
        let clip = at_px / self.viewport_px * 2.0 - 1.0;
        let ray = self.clip_from_world.inverse().project_point3(Vec3::new(clip.x, -clip.y, 0.5)) - self.eye;
        self.eye + ray * (on_plane - self.eye).dot(normal) / ray.dot(normal)
    }
}
