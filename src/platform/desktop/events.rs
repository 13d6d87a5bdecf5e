//! winit's events as input.

use glam::Vec2;
use winit::dpi::PhysicalPosition;
use winit::event::{KeyEvent, MouseButton, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{Key, ModifiersState, NamedKey};

use super::overlay::Overlay;
use crate::app::App;
use crate::input::{Input, Phase, Pointer};

const MOUSE_ID: i32 = -1;

/// What winit reports once and expects to be remembered.
#[derive(Default)]
pub struct Devices {
    modifiers: ModifiersState,
    mouse: PhysicalPosition<f64>,
    /// The button that a pointer went down on.
    pressed_button: Option<&'static str>,
}

/// The name that a browser would give a key. winit's own follow the same standard, but for two.
fn key_name(key: &Key) -> Option<String> {
    match key {
        Key::Named(NamedKey::Space) => Some(" ".into()),
        Key::Named(NamedKey::Super) => Some("Meta".into()),
        Key::Named(named) => Some(format!("{named:?}")),
        Key::Character(text) => Some(text.to_string()),
        Key::Unidentified(_) | Key::Dead(_) => None,
    }
}

impl Devices {
    pub fn deliver(
        &mut self,
        event: &WindowEvent,
        stamp_us: u64,
        scale: f64,
        overlay: &Overlay,
        app: &mut App,
    ) {
        let mut point = |id, phase, at: PhysicalPosition<f64>| {
            let at_px = Vec2::from(<[f32; 2]>::from(at.to_logical::<f32>(scale)));
            // A press on a button is the interface's, and never a tap on the game.
            let button = overlay.button_at(at_px).filter(|_| phase != Phase::Move);
            if phase != Phase::Move {
                let down = phase == Phase::Down;
                let was_pressed = std::mem::replace(&mut self.pressed_button, button.filter(|_| down));
                let input = match if down { button } else { was_pressed } {
                    Some(id) if overlay.can_be_held(id) => Some(Input::Hold { id, down }),
                    Some(id) if phase == Phase::Up && button == Some(id) => Some(Input::Click(id)),
                    _ => None,
                };
                input.map(|input| app.input(stamp_us, input));
            }
            let (phase, shift) =
                (if button.is_some() { Phase::Cancel } else { phase }, self.modifiers.shift_key());
            app.input(
                stamp_us,
                Input::Pointer(Pointer { id, phase, at_px, is_touch: id != MOUSE_ID, shift, stamp_us }),
            );
        };
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                point(MOUSE_ID, Phase::Move, position);
                self.mouse = position;
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                point(MOUSE_ID, if state.is_pressed() { Phase::Down } else { Phase::Up }, self.mouse);
            }
            WindowEvent::Touch(Touch { id, phase, location, .. }) => {
                let phase = match phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Move,
                    TouchPhase::Ended => Phase::Up,
                    TouchPhase::Cancelled => Phase::Cancel,
                };
                point(id as u16 as i32, phase, location);
            }
            WindowEvent::DroppedFile(ref path) => app.open_file(crate::platform::read_file(path)),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(false) | WindowEvent::Occluded(true) => {
                app.input(stamp_us, Input::Blur { hidden: matches!(event, WindowEvent::Occluded(_)) });
            }
            WindowEvent::KeyboardInput {
                event: KeyEvent { ref logical_key, physical_key, state, repeat: false, .. },
                is_synthetic: false,
                ..
            } => {
                let presses_button = overlay.has_focus()
                    && !app.is_capturing_key()
                    && matches!(logical_key, Key::Named(NamedKey::Space | NamedKey::Enter));
                let is_shortcut =
                    overlay.is_typing() || !self.modifiers.difference(ModifiersState::SHIFT).is_empty();
                // A release always counts, or a key that came up under a modifier would stick.
                if let Some(name) =
                    key_name(logical_key).filter(|_| !(state.is_pressed() && (presses_button || is_shortcut)))
                {
                    let used = app.key(stamp_us, &format!("{physical_key:?}"), &name, state.is_pressed());
                    if used && name != "Shift" {
                        overlay.drop_focus();
                    }
                }
            }
            _ => {}
        }
    }
}
