//! Untyped JavaScript values: their members, and JSON to and from them.

use js_sys::{Function, JSON, Reflect};
use serde_json::Value;
use wasm_bindgen::{JsCast, JsValue};

/// Undefined if it is not there.
pub fn member(owner: &JsValue, name: impl Into<JsValue>) -> JsValue {
    Reflect::get(owner, &name.into()).unwrap_or_default()
}

/// Fails if there is no such method, or if it throws.
pub fn call(owner: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    member(owner, method).dyn_into::<Function>()?.call1(owner, argument)
}

/// What JSON cannot hold, such as NaN or a cycle, arrives as null and is refused by name.
pub fn from_js(value: &JsValue) -> Value {
    let text = JSON::stringify(value).ok().and_then(|text| text.as_string());
    text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or(Value::Null)
}

pub fn to_js(value: &Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap_or(JsValue::NULL)
}
