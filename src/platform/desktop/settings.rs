//! The one setting that outlives a run: mute, kept as an empty file in the user's config folder.

use std::fs;
use std::path::PathBuf;

fn muted_marker() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "squishbox").map(|folders| folders.config_dir().join("muted"))
}

pub fn is_muted() -> bool {
    muted_marker().is_some_and(|marker| marker.exists())
}

/// Where the folder cannot be written, the setting lasts as long as the window.
pub fn remember_muted(muted: bool) {
    let Some(marker) = muted_marker() else { return };
    let _ = match muted {
        true => marker.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&marker, "")),
        false => fs::remove_file(&marker),
    };
}
