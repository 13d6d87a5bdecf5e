//! Files that the player brings, through the file chooser or by dropping one on the page.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, Event, FileList, HtmlInputElement};

use super::{Page, element};
use crate::json_file::MAX_BYTES;

const CHOOSER_ID: &str = "chooser";

pub fn choose() {
    element(CHOOSER_ID).unchecked_into::<HtmlInputElement>().click();
}

pub fn chosen(page: &mut Page, event: &Event) {
    let chooser: HtmlInputElement = element(CHOOSER_ID).unchecked_into();
    if event.target().is_some_and(|target| JsValue::from(target) == JsValue::from(&chooser)) {
        open_first(page, chooser.files());
        // The same file can then be chosen again.
        chooser.set_value("");
    }
}

/// Left alone, the browser would leave the game to show the file.
pub fn dragged(page: &mut Page, event: &DragEvent) {
    event.prevent_default();
    if event.type_() == "drop" {
        open_first(page, event.data_transfer().and_then(|transfer| transfer.files()));
    }
}

fn open_first(page: &Page, files: Option<FileList>) {
    let Some(file) = files.and_then(|files| files.get(0)) else { return };
    // One byte over the limit is enough to be refused for it.
    let start = file.slice_with_i32_and_i32(0, MAX_BYTES as i32 + 1).map(|start| start.array_buffer());
    page.when_ready(async { JsFuture::from(start?).await }, |page, buffer| {
        let bytes = buffer.map(|buffer| js_sys::Uint8Array::new(&buffer).to_vec());
        page.app.open_file(bytes.map_err(|_| "it could not be read".into()));
    });
}
