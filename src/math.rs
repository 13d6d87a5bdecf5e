//! Small maths helpers: easing, colours, transforms and bounds.

use glam::{Affine3A, Vec2, Vec3, Vec4};

/// Steps of this angle spread any number of points evenly round a circle.
pub const GOLDEN_ANGLE_RADIANS: f32 = 2.399_963;

/// Eases from 0 at `from` to 1 at `to`, which may come in either order.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// The channels of a colour written as `0xRRGGBB`, from 0 to 1 and still in sRGB.
pub fn srgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::from([red, green, blue].map(f32::from)) / 255.0
}

/// Linear RGB from an sRGB colour written as `0xRRGGBB`.
pub fn linear_rgb(hex: u32) -> Vec3 {
    srgb(hex).map(|channel| match channel {
        dark @ ..=0.04045 => dark / 12.92,
        light => libm::powf((light + 0.055) / 1.055, 2.4),
    })
}

/// The three rows of a transform, as the shaders' `Placed` reads them.
pub fn matrix_rows(transform: Affine3A) -> [Vec4; 3] {
    [0, 1, 2].map(|row| transform.matrix3.row(row).extend(transform.translation[row]))
}

/// The lowest and the highest corner of the rectangle round some points.
pub fn bounds_2d(points: impl IntoIterator<Item = Vec2>) -> [Vec2; 2] {
    points.into_iter().fold([Vec2::MAX, Vec2::MIN], |[low, high], at| [low.min(at), high.max(at)])
}

/// The lowest and the highest corner of the box round some points.
pub fn bounds_3d(points: impl IntoIterator<Item = Vec3>) -> [Vec3; 2] {
    points.into_iter().fold([Vec3::MAX, Vec3::MIN], |[low, high], at| [low.min(at), high.max(at)])
}

/// A number in `0..1`. Steps of the golden ratio keep those of neighbouring serials far apart.
pub fn scattered(serial: u32) -> f32 {
    ((serial % 1000) as f32 * 0.618_034).fract()
}
