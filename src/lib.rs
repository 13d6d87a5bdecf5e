//! Soft 3D puzzle games on a hand-written wgpu renderer with 120 Hz spring physics.
//!
//! The games are reached through the `squishbox` binary and the page. `docs/architecture.md` has the
//! map of the code.

// Unit tests run natively, with crates and a mixer that the page does not have.
#![cfg(not(all(test, target_arch = "wasm32")))]

mod app;
mod audio;
mod fingerprint;
mod games;
mod input;
mod math;
mod physics;
mod platform;
mod random;
mod render;
mod replay;
mod shapes;
mod ui;

#[cfg(not(target_arch = "wasm32"))]
pub use platform::cli::run;
