//! Draws the frames of a clip on the page's own canvas, which is hidden meanwhile, and reads them back.

use glam::UVec2;
use serde_json::json;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::js::to_js;
use super::requests::data_url;
use super::{Page, document, now_us, root};
use crate::render::Effects;

/// Short enough for the card's Back button to answer at once.
const SLICE_US: u64 = 40_000;

fn new_reader(size_px: UVec2) -> Option<CanvasRenderingContext2d> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(size_px.x);
    canvas.set_height(size_px.y);
    let options = to_js(&json!({ "willReadFrequently": true }));
    canvas.get_context_with_context_options("2d", &options).ok()?.map(JsCast::unchecked_into)
}

impl Page {
    fn draw_clip_frame(&mut self, size_px: UVec2) -> Option<Vec<u8>> {
        self.canvas.draw(&self.app.scene, size_px.as_vec2(), 1.0, Effects::ALL)?;
        self.clip_reader = self.clip_reader.take().or_else(|| new_reader(size_px));
        let reader = self.clip_reader.as_ref()?;
        reader.draw_image_with_html_canvas_element(&self.canvas.element, 0.0, 0.0).ok()?;
        let rgba = reader.get_image_data(0.0, 0.0, size_px.x.into(), size_px.y.into()).ok()?.data();
        Some(rgba.as_chunks().0.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect())
    }

    /// Goes on with the clip, if one is being made. Returns whether the canvas is still taken up with it.
    pub(super) fn record_clip(&mut self) -> bool {
        let until_us = now_us() + SLICE_US;
        while let Some(size_px) = self.app.fill_clip_frame() {
            _ = root().toggle_attribute_with_force("data-recording", true);
            let rgb = (now_us() < until_us).then(|| self.draw_clip_frame(size_px)).flatten();
            let Some(rgb) = rgb else { return true };
            if let Some(gif) = self.app.add_clip_frame(&rgb) {
                self.interface.share_image_url = data_url("image/gif", &gif);
            }
        }
        self.clip_reader = None;
        _ = root().remove_attribute("data-recording");
        false
    }
}
