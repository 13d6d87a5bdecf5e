//! Soft 3D puzzle games on a hand-written wgpu renderer with 120 Hz spring physics.
//!
//! The games are reached through the `squishbox` binary and the page, and their rules through
//! [`Rules`]. `docs/architecture.md` has the map of the code.

// Unit tests run natively, with crates and a mixer that the page does not have.
#![cfg(not(all(test, target_arch = "wasm32")))]

mod app;
mod audio;
#[cfg(not(target_arch = "wasm32"))]
mod bot;
mod game;
mod games;
mod input;
mod math;
mod physics;
mod platform;
mod random;
mod render;
mod replay;
mod shapes;
mod state_hash;
mod ui;

#[cfg(not(target_arch = "wasm32"))]
pub use {
    bot::{Rules, RulesError},
    platform::cli::run,
    serde_json,
};
