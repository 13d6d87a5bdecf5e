//! What a player can set: values with limits, and the form that shows and checks them.

mod form;
mod typed;
mod values;

pub use form::Form;
pub use values::{Kind, Setting, Values};

use crate::storage::Store;

const PERCENT: Kind = Kind::whole(0, 100, 5, "%");

pub const VOLUME: Setting = Setting::new("volume", "Volume", PERCENT, 100).under("Comfort");
pub const WOBBLE: Setting = Setting::new("wobble", "Wobble", PERCENT, 100);
pub const REDUCE_MOTION: Setting =
    Setting::new("reduce-motion", "Reduce motion", Kind::choice(&["System", "On", "Off"]), 0);
pub const DEVICE_STATS: Setting = Setting::new("stats", "Device stats", Kind::choice(&["Off", "On"]), 0);
pub const SHARED_PREFIX: &str = "setting";

/// The player's values for the settings that hold in every game.
pub fn shared(store: &Store) -> Values {
    Values::stored(&[VOLUME, WOBBLE, REDUCE_MOTION, DEVICE_STATS], SHARED_PREFIX.into(), store)
}
