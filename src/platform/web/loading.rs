//! Builds a game's picture over several frames, behind the loading view. Its rules and cards work meanwhile.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Page, document, now_us, root};

/// A step that begins within this time runs to its end.
const SLICE_US: u64 = 20_000;

impl Page {
    /// Works for one slice, and returns whether there is a renderer to draw with.
    pub(super) fn load_picture(&mut self) -> bool {
        // A program that is taking pictures counts on the very next frame.
        let deadline_us = if self.app.is_time_held() { u64::MAX } else { now_us() + SLICE_US };
        let is_loaded = self.canvas.load(&self.app.scene, deadline_us);
        if std::mem::replace(&mut self.is_loading, !is_loaded) || !is_loaded {
            show_progress(self.canvas.loader.progress(&self.app.scene));
            _ = root().toggle_attribute_with_force("data-loading", !is_loaded);
            self.app.skip_wait();
        }
        is_loaded
    }
}

fn show_progress(share: f32) {
    if let Some(view) = document().get_element_by_id("loading") {
        _ = view.set_attribute("aria-valuenow", &format!("{:.0}", 100.0 * share));
        _ = view.unchecked_into::<HtmlElement>().style().set_property("--progress", &share.to_string());
    }
}
