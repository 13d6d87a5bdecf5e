//! The edges that speak strings and JSON to other programs. `docs/interface.md`, `docs/embedding.md` and
//! `docs/bots.md` describe them, and what they promise never changes.
#![cfg_attr(
    not(target_arch = "wasm32"),
    allow(dead_code, reason = "only the page has a URL, a hook and a host")
)]

#[cfg(not(target_arch = "wasm32"))]
pub mod bot;
pub mod hook;
mod host_commands;
mod host_events;
pub mod url;

pub use host_events::HostEvents;
