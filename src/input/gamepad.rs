//! Gamepads, which platforms poll, as presses and releases.

use glam::{IVec2, Vec2};

/// A stick counts as pushed past the first, until it is back inside the second, so that it cannot chatter.
const STICK_PUSHED: f32 = 0.6;
const STICK_RELEASED: f32 = 0.35;

/// By their places in the standard layout. Their labels are an Xbox pad's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamepadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

impl GamepadButton {
    #[rustfmt::skip]
    pub const ALL: [Self; 12] = [
        Self::South, Self::East, Self::West, Self::North, Self::LeftBumper, Self::RightBumper,
        Self::Select, Self::Start, Self::Up, Self::Down, Self::Left, Self::Right,
    ];

    pub fn label(self) -> &'static str {
        ["A", "B", "X", "Y", "LB", "RB", "Back", "Start", "\u{2191}", "\u{2193}", "\u{2190}", "\u{2192}"]
            [self as usize]
    }

    /// The way that a D-pad button points, with `y` down.
    pub fn direction(self) -> Option<IVec2> {
        match self {
            Self::Left => Some(IVec2::NEG_X),
            Self::Right => Some(IVec2::X),
            Self::Up => Some(IVec2::NEG_Y),
            Self::Down => Some(IVec2::Y),
            _ => None,
        }
    }
}

/// All the pads that are plugged in, taken as one.
#[derive(Clone, Copy, Default)]
pub struct Gamepads {
    /// Another window or frame has the focus, so presses are not meant for this one.
    pub are_elsewhere: bool,
    count: usize,
    /// In the order of `GamepadButton::ALL`.
    pressed: [bool; GamepadButton::ALL.len()],
    /// With `y` down.
    stick: Vec2,
}

impl Gamepads {
    #[cfg(target_arch = "wasm32")]
    pub fn is_any_pressed(&self) -> bool {
        self.pressed.contains(&true)
    }

    pub fn add(&mut self, is_pressed: impl Fn(GamepadButton) -> bool, stick: Vec2) {
        self.count += 1;
        GamepadButton::ALL.into_iter().for_each(|button| self.pressed[button as usize] |= is_pressed(button));
        self.stick = if stick.length() > self.stick.length() { stick } else { self.stick };
    }
}

/// The pads as they were last polled.
#[derive(Default)]
pub struct GamepadState {
    pads: Gamepads,
    /// The D-pad button that the stick is pushed toward.
    stick_button: Option<GamepadButton>,
}

impl GamepadState {
    pub fn has_more_pads_than(&self, pads: &Gamepads) -> bool {
        self.pads.count > pads.count
    }

    /// Takes in a new poll, and returns each button that has changed with whether it is down now.
    pub fn update(&mut self, mut pads: Gamepads) -> impl Iterator<Item = (GamepadButton, bool)> + use<> {
        let push = |button: &GamepadButton| pads.stick.dot(button.direction().unwrap_or_default().as_vec2());
        let still_pushed = self.stick_button.filter(|button| push(button) > STICK_RELEASED);
        let furthest = GamepadButton::ALL.into_iter().max_by(|a, b| push(a).total_cmp(&push(b)));
        self.stick_button = still_pushed.or(furthest.filter(|button| push(button) > STICK_PUSHED));
        self.stick_button.inspect(|&button| pads.pressed[button as usize] = true);

        let before = std::mem::replace(&mut self.pads, pads);
        let now = GamepadButton::ALL.into_iter().zip(pads.pressed);
        now.filter(move |&(button, down)| down != before.pressed[button as usize])
    }
}
