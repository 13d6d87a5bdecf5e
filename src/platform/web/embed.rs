//! `postMessage` between the page and the window that frames it.

use js_sys::{Object, Reflect};
use serde_json::Value;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Window};

use super::js::{from_js, member, to_js};
use super::{Page, now_us, window};

fn parent() -> Option<Window> {
    window().parent().ok().flatten()
}

/// To any origin: a sandboxed page cannot know its host's, and nothing here is secret from the host.
fn post(fields: [(&str, &JsValue); 2]) {
    let message = Object::new();
    for (name, value) in [("squishbox", &JsValue::from(1))].into_iter().chain(fields) {
        let _ = Reflect::set(&message, &name.into(), value);
    }
    let _ = parent().map(|parent| parent.post_message(&message, "*"));
}

pub fn announce(event: &str, value: &Value) {
    post([("event", &event.into()), ("value", &to_js(value))]);
}

pub fn reply(id: &JsValue, answer: Result<Value, String>) {
    match answer {
        Ok(result) => post([("id", id), ("result", &to_js(&result))]),
        Err(problem) => post([("id", id), ("error", &problem.into())]),
    }
}

pub fn receive(page: &mut Page, event: &MessageEvent) {
    let is_sender = |parent: &Window| event.source().is_some_and(|source| source == ***parent);
    let Some(parent) = parent().filter(is_sender) else { return };
    let data = event.data();
    let field = |name: &str| member(&data, name);
    // A page in no frame is its own parent, and hears its own replies.
    let is_echo =
        parent == window() && ["event", "result", "error"].iter().any(|name| !field(name).is_undefined());
    if field("squishbox") != 1 || is_echo {
        return;
    }
    page.measure();
    let command = from_js(&field("command"));
    let answer = page.app.host_command(now_us(), &command, &from_js(&field("value")));
    page.settle();
    if command == "seek" && answer.is_ok() {
        // At once, because a frame that is out of view gets no animation frames.
        page.seeks_to_answer.push(field("id"));
        page.frame(now_us());
    } else {
        reply(&field("id"), answer);
    }
}
