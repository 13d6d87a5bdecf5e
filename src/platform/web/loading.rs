//! Builds a game's picture over several frames, behind the loading view. Its rules and cards work meanwhile.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Page, document, now_us, root};

/// A step that begins within this time runs to its end.
const SLICE_US: u64 = 12_000;

impl Page {
    /// Works for one slice, and returns whether this frame may draw.
    pub(super) fn load_picture(&mut self) -> bool {
        // A program that is taking pictures counts on the very next frame. Otherwise the first draw, which is
        // slow as well, gets a frame of its own.
        let is_urgent = self.app.is_time_held();
        let may_draw = is_urgent || self.canvas.loader.is_done(&self.app.scene);
        self.canvas.load(&self.app.scene, if is_urgent { u64::MAX } else { now_us() + SLICE_US });
        if std::mem::replace(&mut self.is_loading, !may_draw) || !may_draw {
            show_progress(self.canvas.loader.progress(&self.app.scene));
            _ = root().toggle_attribute_with_force("data-loading", !may_draw);
            self.app.skip_wait();
        }
        may_draw
    }
}

fn show_progress(share: f32) {
    if let Some(view) = document().get_element_by_id("loading") {
        _ = view.set_attribute("aria-valuenow", &format!("{:.0}", 100.0 * share));
        _ = view.unchecked_into::<HtmlElement>().style().set_property("--progress", &share.to_string());
    }
}
