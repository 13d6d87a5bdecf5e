//! The game's commands, and their keys and buttons.

use glam::IVec2;

use crate::command::{CardKind, Command};
use crate::game::merge::MergeCommand;
use crate::games::mansion::rules::Feature;
use crate::input::{Binding, GamepadButton as Pad};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MansionCommand {
    UpgradeSpawn,
    Expand,
    /// Looks this way across the screen, with `y` down.
    Pan(IVec2),
    /// Steps closer, and from the closest back out.
    Zoom,
    Landscape(Feature),
    /// By its place in `THEMES`. `None` for one that is yet to be earned.
    ChooseTheme(Option<usize>),
    SavePicture,
}

pub type Keys = MergeCommand<MansionCommand>;

pub const UPGRADE_SPAWN: Command = Command::Game(&Keys::Own(MansionCommand::UpgradeSpawn));
pub const EXPAND: Command = Command::Game(&Keys::Own(MansionCommand::Expand));
pub const ZOOM: Command = Command::Game(&Keys::Own(MansionCommand::Zoom));
pub const SAVE_PICTURE: Command = Command::Game(&Keys::Own(MansionCommand::SavePicture));
pub const OPEN_GROUNDS: Command = Command::Open(CardKind::Own("grounds"));
/// Up, left, down and right.
pub const PAN: [Command; 4] = [
    Command::Game(&Keys::Own(MansionCommand::Pan(IVec2::NEG_Y))),
    Command::Game(&Keys::Own(MansionCommand::Pan(IVec2::NEG_X))),
    Command::Game(&Keys::Own(MansionCommand::Pan(IVec2::Y))),
    Command::Game(&Keys::Own(MansionCommand::Pan(IVec2::X))),
];

pub const BINDINGS: &[Binding] = &[
    Binding::new(Keys::PRODUCE, "key-buy", "Buy", &[" ", "b"], &[Pad::West]),
    Keys::LEFT,
    Keys::RIGHT,
    Keys::UP,
    Keys::DOWN,
    Keys::PICK,
    Keys::PUT_BACK,
    Binding::new(UPGRADE_SPAWN, "key-upgrade", "Upgrade spawn", &["q"], &[Pad::LeftBumper]),
    Binding::new(EXPAND, "key-expand", "Expand grid", &["e"], &[Pad::RightBumper]),
    Binding::new(PAN[0], "key-pan-up", "Pan up", &["w"], &[]),
    Binding::new(PAN[1], "key-pan-left", "Pan left", &["a"], &[]),
    Binding::new(PAN[2], "key-pan-down", "Pan down", &["s"], &[]),
    Binding::new(PAN[3], "key-pan-right", "Pan right", &["d"], &[]),
    Binding::new(ZOOM, "key-zoom", "Zoom", &["z"], &[Pad::LeftTrigger]),
    Binding::new(OPEN_GROUNDS, "key-grounds", "Grounds", &["g"], &[Pad::North]),
    Keys::HAND_OVER,
    Keys::COLLECTION,
    Keys::ACHIEVEMENTS,
];
