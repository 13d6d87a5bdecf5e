//! winit's events as input.

use glam::Vec2;
use winit::dpi::PhysicalPosition;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{Key, ModifiersState, NamedKey, PhysicalKey};

use super::Session;
use crate::input::{Input, Phase, Pointer, WHEEL_LINE_PX};

const MOUSE_ID: i32 = -1;
const LINES_PER_NOTCH: f32 = 3.0;

/// What winit reports once and expects to be remembered.
#[derive(Default)]
pub struct Devices {
    modifiers: ModifiersState,
    mouse: PhysicalPosition<f64>,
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
        let is_key_to_bind =
            self.app.is_capturing_key() && matches!(event, WindowEvent::KeyboardInput { .. });
        // egui works its own sliders and choices, so it must not hear of a press that is ignored.
        if !is_key_to_bind && self.point(event) != Some((Phase::Down, false)) {
            self.overlay.handle(&self.window, event);
        }
        match event {
            WindowEvent::DroppedFile(path) => self.app.open_file(crate::platform::read_file(path)),
            WindowEvent::ModifiersChanged(modifiers) => self.devices.modifiers = modifiers.state(),
            WindowEvent::Focused(false) => _ = self.app.input(self.now_us(), Input::Blur { hidden: false }),
            WindowEvent::Focused(true) => _ = self.app.input(self.now_us(), Input::StorageChanged),
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, notches), .. } => {
                self.wheel(-notches * LINES_PER_NOTCH * WHEEL_LINE_PX)
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(up), .. } => {
                self.wheel(-self.logical_px(*up).y)
            }
            WindowEvent::Occluded(is_covered) => self.is_covered = *is_covered,
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => self.key(event),
            _ => {}
        }
        self.settle();
    }

    fn logical_px(&self, at: PhysicalPosition<f64>) -> Vec2 {
        Vec2::from(<[f32; 2]>::from(at.to_logical::<f32>(self.window.scale_factor())))
    }

    fn wheel(&mut self, down_px: f32) {
        self.app.input(self.now_us(), Input::Wheel { at_px: self.logical_px(self.devices.mouse), down_px });
    }

    /// For a pointer's event: its phase, and whether it counts.
    fn point(&mut self, event: &WindowEvent) -> Option<(Phase, bool)> {
        let (id, phase, at) = match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.devices.mouse = position;
                (MOUSE_ID, Phase::Move, position)
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                (MOUSE_ID, if state.is_pressed() { Phase::Down } else { Phase::Up }, self.devices.mouse)
            }
            WindowEvent::Touch(Touch { id, phase, location, .. }) => {
                let phase = match phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Move,
                    TouchPhase::Ended => Phase::Up,
                    TouchPhase::Cancelled => Phase::Cancel,
                };
                (id as u16 as i32, phase, location)
            }
            _ => return None,
        };
        let (stamp_us, shift) = (self.now_us(), self.devices.modifiers.shift_key());
        let at_px = self.logical_px(at);
        let pointer = Pointer { id, phase, at_px, is_touch: id != MOUSE_ID, shift, stamp_us };
        Some((phase, self.app.pointer(pointer, || self.overlay.target_at(at_px))))
    }

    fn key(&mut self, KeyEvent { logical_key, physical_key, state, .. }: &KeyEvent) {
        let Some(name) = key_name(logical_key) else { return };
        let presses_button = self.overlay.has_focus()
            && !self.app.is_capturing_key()
            && matches!(logical_key, Key::Named(NamedKey::Space | NamedKey::Enter));
        let is_shortcut =
            !self.devices.modifiers.difference(ModifiersState::SHIFT).is_empty() && name != "Meta";
        // A release always counts, or a key that came up under a modifier would stick.
        if state.is_pressed() && (presses_button || is_shortcut || self.overlay.is_typing()) {
            return;
        }
        // winit names places as browsers do.
        let code =
            if let PhysicalKey::Code(code) = physical_key { format!("{code:?}") } else { String::new() };
        let used = self.app.key(self.now_us(), &code, &name, state.is_pressed());
        if used && name != "Shift" {
            self.overlay.drop_focus();
        }
    }
}
