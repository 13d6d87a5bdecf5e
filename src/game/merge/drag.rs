//! One pointer's press, drag and release. Other pointers are ignored until it ends.

use glam::Vec2;

use crate::input::{Phase, Pointer, SWIPE_PX, TAP_SLOP_PX};

/// A drag that stays this near its start could not have reached another cell, so it ends as a tap.
const TAP_REACH_CELLS: f32 = 0.4;

/// Each `Vec2` is where the pointer is, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture<Thing> {
    Pressed(Thing),
    /// Further than a tap's wobble.
    Dragged(Thing, Vec2),
    Dropped(Thing, Vec2),
    /// With the place that it began at. It may come after a very short drag.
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
    may_be_tap: bool,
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
        cell_px: f32,
        pick: impl FnOnce(Vec2) -> Option<Thing>,
    ) -> Option<Gesture<Thing>> {
        let at_px = pointer.at_px;
        let Some(grip) = &mut self.grip else {
            if pointer.phase == Phase::Move && !pointer.is_touch {
                return Some(Gesture::Hovered(at_px));
            }
            let thing = (pointer.phase == Phase::Down).then(|| pick(at_px))??;
            self.grip = Some(Grip {
                pointer_id: pointer.id,
                thing,
                from_px: at_px,
                has_moved: false,
                may_be_tap: true,
            });
            return Some(Gesture::Pressed(thing));
        };
        if pointer.id != grip.pointer_id {
            return None;
        }
        let (thing, moved_px) = (grip.thing, at_px.distance(grip.from_px));
        grip.has_moved |= moved_px > TAP_SLOP_PX;
        grip.may_be_tap &= moved_px <= (TAP_REACH_CELLS * cell_px).clamp(TAP_SLOP_PX, SWIPE_PX);
        match pointer.phase {
            Phase::Move => grip.has_moved.then_some(Gesture::Dragged(thing, at_px)),
            Phase::Up if grip.may_be_tap => self.grip.take().map(|grip| Gesture::Tapped(thing, grip.from_px)),
            Phase::Up => self.grip.take().map(|_| Gesture::Dropped(thing, at_px)),
            // A second press by the same pointer means that its release was lost.
            Phase::Cancel | Phase::Down => self.grip.take().map(|_| Gesture::Released(thing)),
        }
    }

    pub fn may_be_tap(&self) -> bool {
        self.grip.is_some_and(|grip| grip.may_be_tap)
    }

    pub fn is_held(&self) -> bool {
        self.grip.is_some()
    }
}
