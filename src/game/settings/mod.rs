//! What a player can set: values with limits, the form that shows and checks them, and the keys.

mod form;
mod keymap;
mod typed;
mod values;

pub use form::Form;
pub use keymap::{CINEMA, Command, Keymap, MUTE, PAUSE, SLOTS};
pub use values::{Kind, Setting, Values};

const PERCENT: Kind = Kind::whole(0, 100, 5, "%");

pub const VOLUME: Setting = Setting::new("volume", "Volume", PERCENT, 100).under("Comfort");
pub const WOBBLE: Setting = Setting::new("wobble", "Wobble", PERCENT, 100);
/// These hold for every game, and are stored under this name.
pub static SHARED: [Setting; 2] = [VOLUME, WOBBLE];
pub const SHARED_PREFIX: &str = "setting";
