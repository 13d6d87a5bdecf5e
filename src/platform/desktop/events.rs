//! winit's events as input.

use glam::Vec2;
use winit::dpi::PhysicalPosition;
use winit::event::{KeyEvent, MouseButton, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{Key, ModifiersState, NamedKey};

use super::Session;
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

impl Session {
    pub(super) fn handle(&mut self, event: &WindowEvent) {
        // A key that is being chosen must not also press the button that asked for it.
        if !(self.app.is_capturing_key() && matches!(event, WindowEvent::KeyboardInput { .. })) {
            self.overlay.handle(&self.window, event);
        }
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                self.point(MOUSE_ID, Phase::Move, *position);
                self.devices.mouse = *position;
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                let phase = if state.is_pressed() { Phase::Down } else { Phase::Up };
                self.point(MOUSE_ID, phase, self.devices.mouse);
            }
            WindowEvent::Touch(Touch { id, phase, location, .. }) => {
                let phase = match phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Move,
                    TouchPhase::Ended => Phase::Up,
                    TouchPhase::Cancelled => Phase::Cancel,
                };
                self.point(*id as u16 as i32, phase, *location);
            }
            WindowEvent::DroppedFile(path) => self.app.open_file(crate::platform::read_file(path)),
            WindowEvent::ModifiersChanged(modifiers) => self.devices.modifiers = modifiers.state(),
            WindowEvent::Focused(false) => _ = self.app.input(self.now_us(), Input::Blur { hidden: false }),
            WindowEvent::Occluded(true) => _ = self.app.input(self.now_us(), Input::Blur { hidden: true }),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => self.key(event),
            _ => {}
        }
        self.settle();
    }

    fn point(&mut self, id: i32, phase: Phase, at: PhysicalPosition<f64>) {
        let (stamp_us, shift) = (self.now_us(), self.devices.modifiers.shift_key());
        let at_px = Vec2::from(<[f32; 2]>::from(at.to_logical::<f32>(self.window.scale_factor())));
        // A press on a button is the interface's, and never a tap on the game.
        let button = self.overlay.button_at(at_px).filter(|_| phase != Phase::Move);
        if phase != Phase::Move {
            let down = phase == Phase::Down;
            let was_pressed = std::mem::replace(&mut self.devices.pressed_button, button.filter(|_| down));
            let input = match if down { button } else { was_pressed } {
                Some(id) if self.overlay.can_be_held(id) => Some(Input::Hold { id, down }),
                Some(id) if phase == Phase::Up && button == Some(id) => Some(Input::Click(id)),
                _ => None,
            };
            input.map(|input| self.app.input(stamp_us, input));
        }
        let (phase, is_touch) = (if button.is_some() { Phase::Cancel } else { phase }, id != MOUSE_ID);
        self.app.input(stamp_us, Input::Pointer(Pointer { id, phase, at_px, is_touch, shift, stamp_us }));
    }

    fn key(&mut self, KeyEvent { logical_key, physical_key, state, .. }: &KeyEvent) {
        let Some(name) = key_name(logical_key) else { return };
        let presses_button = self.overlay.has_focus()
            && !self.app.is_capturing_key()
            && matches!(logical_key, Key::Named(NamedKey::Space | NamedKey::Enter));
        let is_shortcut = !self.devices.modifiers.difference(ModifiersState::SHIFT).is_empty();
        // A release always counts, or a key that came up under a modifier would stick.
        if state.is_pressed() && (presses_button || is_shortcut || self.overlay.is_typing()) {
            return;
        }
        let used = self.app.key(self.now_us(), &format!("{physical_key:?}"), &name, state.is_pressed());
        if used && name != "Shift" {
            self.overlay.drop_focus();
        }
    }
}
