//! Small functions that shaders have built in and Rust lacks.

use glam::Vec3;

/// Eases from 0 at `from` to 1 at `to`, which may come in either order.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Linear RGB from an sRGB colour written as `0xRRGGBB`.
pub fn linear_rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::from([red, green, blue].map(|byte| match f32::from(byte) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => libm::powf((light + 0.055) / 1.055, 2.4),
    }))
}

/// A number in `0..1`. Steps of the golden ratio keep those of neighbouring serials far apart.
pub fn scattered(serial: u32) -> f32 {
    ((serial % 1000) as f32 * 0.618_034).fract()
}
