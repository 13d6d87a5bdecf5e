//! One pointer's press, drag and release. Other pointers are ignored until it ends.

use glam::Vec2;

use crate::input::{Phase, Pointer, TAP_SLOP_PX};

/// Each `Vec2` is where the pointer is, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture<Thing> {
    Pressed(Thing),
    /// Further than a tap's wobble.
    Dragged(Thing, Vec2),
    Dropped(Thing, Vec2),
    Tapped(Thing, Vec2),
    /// The system took the pointer away.
    Released(Thing),
    /// A mouse with nothing pressed has moved.
    Hovered(Vec2),
}

#[derive(Clone, Copy)]
struct Grip<Thing> {
    pointer_id: i32,
    thing: Thing,
    from_px: Vec2,
    has_moved: bool,
}

pub struct Dragger<Thing> {
    grip: Option<Grip<Thing>>,
}

impl<Thing> Default for Dragger<Thing> {
    fn default() -> Self {
        Self { grip: None }
    }
}

impl<Thing: Copy> Dragger<Thing> {
    /// `pick` finds what a press has landed on.
    pub fn read(
        &mut self,
        pointer: Pointer,
        pick: impl FnOnce(Vec2) -> Option<Thing>,
    ) -> Option<Gesture<Thing>> {
        let at_px = pointer.at_px;
        let Some(grip) = &mut self.grip else {
            if pointer.phase == Phase::Move && !pointer.is_touch {
                return Some(Gesture::Hovered(at_px));
            }
            let thing = (pointer.phase == Phase::Down).then(|| pick(at_px))??;
            self.grip = Some(Grip { pointer_id: pointer.id, thing, from_px: at_px, has_moved: false });
            return Some(Gesture::Pressed(thing));
        };
        if pointer.id != grip.pointer_id {
            return None;
        }
        let thing = grip.thing;
        grip.has_moved |= at_px.distance(grip.from_px) > TAP_SLOP_PX;
        match pointer.phase {
            Phase::Move => grip.has_moved.then_some(Gesture::Dragged(thing, at_px)),
            Phase::Up if grip.has_moved => self.grip.take().map(|_| Gesture::Dropped(thing, at_px)),
            Phase::Up => self.grip.take().map(|_| Gesture::Tapped(thing, at_px)),
            // A second press by the same pointer means that its release was lost.
            Phase::Cancel | Phase::Down => self.grip.take().map(|_| Gesture::Released(thing)),
        }
    }

    pub fn is_held(&self) -> bool {
        self.grip.is_some()
    }
}
