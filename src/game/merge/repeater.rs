//! A button that acts as it goes down, and again and again while it is held.

use crate::input::Input;

const DELAY_US: u64 = 380_000;
const REPEAT_US: u64 = 140_000;

#[derive(Default)]
pub struct Repeater {
    until_next_us: Option<u64>,
}

impl Repeater {
    /// `names` are its button and its keys. Returns whether one went down, or `None` for another input.
    pub fn read(&mut self, input: Input<'_>, names: &[&str]) -> Option<bool> {
        if matches!(input, Input::Blur { .. }) {
            self.release();
        }
        let (Input::Key { name, down } | Input::Pad { id: name, down }) = input else { return None };
        names.contains(&name).then(|| {
            self.until_next_us = down.then_some(DELAY_US);
            down
        })
    }

    pub fn release(&mut self) {
        self.until_next_us = None;
    }

    /// Returns whether it has repeated. Time comes a step at a time, so it repeats once at most.
    pub fn elapse(&mut self, elapsed_us: u64) -> bool {
        let Some(until_next_us) = &mut self.until_next_us else { return false };
        let repeats = elapsed_us >= *until_next_us;
        *until_next_us = (*until_next_us + if repeats { REPEAT_US } else { 0 }).saturating_sub(elapsed_us);
        repeats
    }
}
