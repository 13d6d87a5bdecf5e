//! Small functions that shaders have built in and Rust lacks.

/// Eases from 0 at `from` to 1 at `to`, which may come in either order.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
