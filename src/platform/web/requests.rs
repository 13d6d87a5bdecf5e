//! What games ask of the browser: the clipboard, downloads and vibration.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlAnchorElement, Url};

use super::js::member;
use super::recovery::sleep;
use super::{document, is_framed, window};
use crate::game::Platform;
use crate::storage::Store;

const DOWNLOAD_PATIENCE_MS: i32 = 60_000;

fn navigator_member(name: &str) -> Option<JsValue> {
    Some(member(&window().navigator(), name)).filter(|member| !member.is_undefined())
}

/// A frame with an opaque origin is refused downloads and the clipboard, and is not always told so.
fn is_sandboxed() -> bool {
    window().origin() == "null" && is_framed()
}

pub fn platform(store: Store, renderer: &'static str) -> Platform {
    let href = window().location().href().unwrap_or_default();
    let address = href.split(['?', '#']).next().filter(|address| address.starts_with("http"));
    Platform {
        store,
        renderer,
        entropy: js_sys::Math::random().to_bits() ^ js_sys::Date::now() as u64,
        unix_seconds: || (js_sys::Date::now() / 1000.0) as u64,
        address: address.map(Into::into),
        // Desktop browsers have the call too, with nothing to shake.
        can_vibrate: navigator_member("vibrate").is_some() && window().navigator().max_touch_points() > 0,
    }
}

/// Call this in the gesture that asked for it. Resolves to whether the text was copied.
pub fn copy_text(text: &str) -> impl Future<Output = bool> + use<> {
    let clipboard = navigator_member("clipboard").filter(|_| !is_sandboxed());
    let promise =
        clipboard.map(|clipboard| clipboard.unchecked_into::<web_sys::Clipboard>().write_text(text));
    async move {
        let Some(promise) = promise else { return false };
        JsFuture::from(promise).await.is_ok()
    }
}

pub fn data_url(media_type: &str, bytes: &[u8]) -> String {
    let bytes: String = bytes.iter().copied().map(char::from).collect();
    format!("data:{media_type};base64,{}", window().btoa(&bytes).unwrap_or_default())
}

/// Returns whether the browser may be expected to save it.
pub fn download(url: &str, file_name: &str) -> bool {
    let link = document().create_element("a").ok().filter(|_| !is_sandboxed());
    let Some(link) = link.map(JsCast::unchecked_into::<HtmlAnchorElement>) else { return false };
    link.set_href(url);
    link.set_download(file_name);
    link.click();
    true
}

/// Like `download`, for a string or an array of bytes. A data URL could be too long.
pub fn download_blob(contents: &JsValue, media_type: &str, file_name: &str) -> bool {
    let options = web_sys::BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = web_sys::Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(contents), &options);
    let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return false };
    let started = download(&url, file_name);
    // Some browsers read it only once the player has said yes.
    wasm_bindgen_futures::spawn_local(async move {
        sleep(DOWNLOAD_PATIENCE_MS).await;
        let _ = Url::revoke_object_url(&url);
    });
    started
}
