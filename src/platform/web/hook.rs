//! `window.__toy`, the test hook.

use js_sys::{Object, Reflect};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use super::js::{from_js, to_js};
use super::{SharedPage, now_us, window};
use crate::api::hook::{HOOK_CALLS, HookCall};

const WASM_PAGE_BYTES: usize = 64 << 10;

pub fn expose(page: &SharedPage) {
    let toy = Object::new();
    for (name, call) in HOOK_CALLS {
        let page = page.clone();
        let function =
            Closure::<dyn Fn(JsValue, JsValue) -> Result<JsValue, JsValue>>::new(move |first, second| {
                let arguments = [from_js(&first), from_js(&second)];
                let mut page = page.borrow_mut();
                page.measure();
                let mut answer = page.app.hook(now_us(), name, &arguments);
                if let (HookCall::GetState, Ok(state)) = (call, &mut answer) {
                    state["wasmBytes"] = (core::arch::wasm32::memory_size::<0>() * WASM_PAGE_BYTES).into();
                }
                page.settle();
                match answer {
                    Ok(Value::Null) => Ok(JsValue::UNDEFINED),
                    Ok(value) => Ok(to_js(&value)),
                    Err(problem) => Err(js_sys::Error::new(&problem).into()),
                }
            });
        let _ = Reflect::set(&toy, &name.into(), &function.into_js_value());
    }
    let _ = Reflect::set(&window(), &"__toy".into(), &toy);
}
