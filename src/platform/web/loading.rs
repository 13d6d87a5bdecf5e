//! Builds a game's picture in short tasks, behind the loading view. Its rules and cards work meanwhile.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Page, document, now_us, recovery, root};

/// A step that begins within this time runs to its end.
const SLICE_US: u64 = 12_000;

impl Page {
    /// Keeps the loading going, and returns whether this frame may draw.
    pub(super) fn load_picture(&mut self) -> bool {
        // A program that is taking pictures counts on the very next frame.
        if self.app.is_time_held() {
            self.canvas.load(&self.app.scene, u64::MAX);
        }
        let may_draw = self.canvas.loader.is_done(&self.app.scene);
        if std::mem::replace(&mut self.is_loading, !may_draw) || !may_draw {
            show_progress(self.canvas.loader.progress(&self.app.scene));
            _ = root().toggle_attribute_with_force("data-loading", !may_draw);
            self.app.skip_wait();
        }
        if !may_draw && !self.is_slice_queued {
            self.queue_slice();
        }
        may_draw
    }

    /// Slices run from a timer, since frames stall while the browser first paints the interface.
    pub(super) fn queue_slice(&mut self) {
        self.is_slice_queued = true;
        self.when_ready(recovery::sleep(0), |page, ()| {
            page.is_slice_queued = false;
            if page.has_gpu() && !page.canvas.loader.is_done(&page.app.scene) {
                page.canvas.load(&page.app.scene, now_us() + SLICE_US);
                page.queue_slice();
            }
        });
    }
}

fn show_progress(share: f32) {
    if let Some(view) = document().get_element_by_id("loading") {
        _ = view.set_attribute("aria-valuenow", &format!("{:.0}", 100.0 * share));
        _ = view.unchecked_into::<HtmlElement>().style().set_property("--progress", &share.to_string());
    }
}
