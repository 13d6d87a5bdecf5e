//! Soft 3D puzzle games on a hand-written wgpu renderer with 120 Hz spring physics.
//!
//! The games are reached through the `squishbox` binary and the page, and their rules through
//! [`Rules`]. `docs/architecture.md` has the map of the code.

// Unit tests run natively, with crates and a mixer that the page does not have.
#![cfg(not(all(test, target_arch = "wasm32")))]
#![cfg_attr(
    not(any(feature = "desktop", target_arch = "wasm32")),
    allow(dead_code, unused_imports, reason = "with no window, nothing reaches live play")
)]

mod animation;
mod api;
mod app;
mod audio;
mod command;
mod date;
#[macro_use]
mod game;
mod games;
mod input;
mod json_file;
mod math;
mod physics;
mod platform;
mod random;
mod render;
mod replay;
mod rules;
mod shapes;
mod shell;
mod state_hash;
mod storage;
mod ui;

#[cfg(not(target_arch = "wasm32"))]
pub use {
    api::bot::{Rules, RulesError},
    platform::cli::run,
    serde_json,
};
