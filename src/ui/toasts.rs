//! Short messages that show for a moment and take no input.

use std::fmt::{Arguments, Write};

use arrayvec::{ArrayString, ArrayVec};

const SHOWN_US: u64 = 1_500_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Toast {
    /// Different for each toast, so that a repeat of the same words is seen to arrive.
    pub serial: u32,
    pub text: ArrayString<40>,
    /// The scene shows this one, so a platform only reads it out.
    pub in_scene: bool,
}

#[derive(Default)]
pub struct Toasts {
    current: ArrayVec<Toast, 6>,
    serial: u32,
    /// Until the current toasts go.
    remaining_us: u64,
}

impl Toasts {
    /// Removes the toasts of an earlier moment, before those of a new one are added.
    pub fn clear(&mut self) {
        self.current.clear();
    }

    /// Shows this one in place of any others.
    pub fn replace(&mut self, words: Arguments<'_>) {
        self.clear();
        self.add(words, false);
    }

    /// Like `clear`, but toasts that start with `news` stay if they have not had their turn yet.
    pub fn clear_but_waiting(&mut self, news: &str) {
        let were_waiting = self.any_in_scene();
        self.current.retain(|toast| were_waiting && toast.text.starts_with(news));
    }

    /// Adds a toast beside those that are showing. One in the scene makes the others wait their turn.
    pub fn add(&mut self, words: Arguments<'_>, in_scene: bool) {
        let mut text = ArrayString::new();
        self.serial += 1;
        self.remaining_us = SHOWN_US;
        if text.write_fmt(words).is_ok() && !self.current.is_full() {
            self.current.push(Toast { serial: self.serial, text, in_scene });
        }
    }

    /// Returns whether what is shown has changed.
    pub fn elapse(&mut self, elapsed_us: u64) -> bool {
        self.remaining_us = self.remaining_us.saturating_sub(elapsed_us);
        let expired = self.remaining_us == 0 && !self.current.is_empty();
        if expired {
            let scene_had_its_turn = self.any_in_scene();
            self.current.retain(|toast| scene_had_its_turn && !toast.in_scene);
            self.remaining_us = SHOWN_US;
        }
        expired
    }

    /// Whether none is showing or waiting its turn.
    pub fn is_empty(&self) -> bool {
        self.current.is_empty()
    }

    fn any_in_scene(&self) -> bool {
        self.current.iter().any(|toast| toast.in_scene)
    }

    pub fn shown(&self) -> Vec<Toast> {
        self.current.iter().filter(|toast| toast.in_scene == self.any_in_scene()).copied().collect()
    }
}
