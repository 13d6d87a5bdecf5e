//! Two fingers that zoom the site.

use arrayvec::ArrayVec;
use glam::Vec2;

use crate::input::{Phase, Pointer};

/// Fingers that land this close in time came down together, whatever the first has landed on.
const TOGETHER_US: u64 = 200_000;
/// Closer than this, a small movement would be a large zoom.
const LEAST_GAP_PX: f32 = 24.0;

pub enum PinchStep {
    Began,
    /// The point between the fingers has moved from here, by this much, as their gap grew by this factor.
    Moved {
        from_px: Vec2,
        by_px: Vec2,
        factor: f32,
    },
    /// An event of a pinch's fingers that changes nothing.
    Ignored,
}

#[derive(Default)]
pub struct Pinch {
    /// The latest event of each, with the time that it landed.
    fingers: ArrayVec<Pointer, 2>,
    /// From the second finger's landing until both have lifted.
    is_under_way: bool,
}

impl Pinch {
    /// `None` for an event that is no part of a pinch. `is_holding_item` keeps a late second finger out.
    pub fn read(&mut self, pointer: Pointer, is_holding_item: bool) -> Option<PinchStep> {
        let (was_under_way, before) = (self.is_under_way, self.span());
        match (self.fingers.iter().position(|finger| finger.id == pointer.id), pointer.phase) {
            (Some(index), Phase::Move) => self.fingers[index].at_px = pointer.at_px,
            (Some(index), _) => _ = self.fingers.remove(index),
            (None, Phase::Down) if pointer.is_touch => {
                let is_late = |first: &Pointer| pointer.stamp_us > first.stamp_us.saturating_add(TOGETHER_US);
                if !(is_holding_item && self.fingers.first().is_some_and(is_late)) {
                    let _ = self.fingers.try_push(pointer);
                }
            }
            (None, _) => {}
        }
        self.is_under_way = self.fingers.is_full() || (was_under_way && !self.fingers.is_empty());
        match before.zip(self.span()) {
            _ if !was_under_way => self.is_under_way.then_some(PinchStep::Began),
            Some(((from_px, gap_before), (to_px, gap))) => {
                Some(PinchStep::Moved { from_px, by_px: to_px - from_px, factor: gap / gap_before })
            }
            None => Some(PinchStep::Ignored),
        }
    }

    /// The point between two fingers, and their gap.
    fn span(&self) -> Option<(Vec2, f32)> {
        let [first, second] = self.fingers[..] else { return None };
        Some((first.at_px.midpoint(second.at_px), first.at_px.distance(second.at_px).max(LEAST_GAP_PX)))
    }
}
