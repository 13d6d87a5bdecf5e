//! `window.__toy`, the test hook.

use js_sys::{JSON, Object, Reflect};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use super::{SharedPage, now_us, window};
use crate::app::HOOK_CALLS;

/// What JSON cannot hold, such as NaN, arrives as null and is refused by name.
fn to_json(value: &JsValue) -> Value {
    let text = JSON::stringify(value).ok().and_then(|text| text.as_string());
    text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or(Value::Null)
}

pub fn expose(page: &SharedPage) {
    let toy = Object::new();
    for call in HOOK_CALLS {
        let page = page.clone();
        let function =
            Closure::<dyn Fn(JsValue, JsValue) -> Result<JsValue, JsValue>>::new(move |first, second| {
                let arguments = [to_json(&first), to_json(&second)];
                let mut page = page.borrow_mut();
                page.measure();
                let answer = page.app.hook(now_us(), call, &arguments);
                page.settle();
                match answer {
                    Ok(Value::Null) => Ok(JsValue::UNDEFINED),
                    Ok(value) => JSON::parse(&value.to_string()),
                    Err(problem) => Err(js_sys::Error::new(&problem).into()),
                }
            });
        let _ = Reflect::set(&toy, &call.into(), &function.into_js_value());
    }
    let _ = Reflect::set(&window(), &"__toy".into(), &toy);
}
