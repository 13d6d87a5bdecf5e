//! A drag in a demo, at the pace of an unhurried hand.

use crate::game::DemoStep;
use crate::math::smoothstep;

const CARRY_FROM_SECONDS: f32 = 0.06;
const CARRY_TO_SECONDS: f32 = 0.36;
const DROP_AT_SECONDS: f32 = 0.4;
/// It is let go a little short, so that the two can be seen side by side.
const CARRIED_SHARE: f32 = 0.8;

#[derive(Clone, Copy)]
pub struct DemoDrag {
    start_seconds: f32,
}

pub enum DragPhase {
    Grab,
    /// This share of the way.
    Carry(f32),
    Drop,
}

impl DemoDrag {
    pub const fn at(start_seconds: f32) -> Self {
        Self { start_seconds }
    }

    pub fn beat(self, beat: DemoStep) -> Option<DragPhase> {
        match beat.seconds() - self.start_seconds {
            _ if beat.is_at(self.start_seconds) => Some(DragPhase::Grab),
            _ if beat.is_at(self.start_seconds + DROP_AT_SECONDS) => Some(DragPhase::Drop),
            seconds @ CARRY_FROM_SECONDS..CARRY_TO_SECONDS => Some(DragPhase::Carry(
                CARRIED_SHARE * smoothstep(CARRY_FROM_SECONDS, CARRY_TO_SECONDS, seconds),
            )),
            _ => None,
        }
    }
}
