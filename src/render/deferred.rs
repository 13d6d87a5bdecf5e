//! Work that is put off, so that a page can do it a piece at a time between frames.

use std::cell::LazyCell;
use std::ops::Deref;
use std::rc::Rc;

/// A value that is made when it is first read. Its clones share it.
pub struct Deferred<T>(Rc<LazyCell<T, Box<dyn FnOnce() -> T>>>);

impl<T> Clone for Deferred<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Deref for Deferred<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// The steps that make a scene's deferred values, in the order that they were added.
#[derive(Default)]
pub struct BakeSteps(Vec<Box<dyn Fn()>>);

impl BakeSteps {
    pub fn add<T: 'static>(&mut self, make: impl FnOnce() -> T + 'static) -> Deferred<T> {
        let deferred = Deferred(Rc::new(LazyCell::new(Box::new(make))));
        // Weak, so that a value which only leads to others is freed once they are made.
        let value = Rc::downgrade(&deferred.0);
        self.0.push(Box::new(move || _ = value.upgrade().map(|value| _ = LazyCell::force(&value))));
        deferred
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// A step that has been run before costs nothing.
    pub fn run(&self, step: usize) {
        self.0[step]();
    }
}
