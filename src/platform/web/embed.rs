//! `postMessage` between the page and the window that frames it.

use std::cell::Cell;

use js_sys::Reflect;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Window};

use super::js::{from_js, member, to_js};
use super::{Page, now_us, window};

fn parent() -> Option<Window> {
    window().parent().ok().flatten()
}

thread_local! {
    /// The `stop` that answers the last `play`, kept where a crash can reach it.
    static STOP_DUE: Cell<Option<Value>> = const { Cell::new(None) };
}

/// To any origin: a sandboxed page cannot know its host's, and nothing here is secret from the host.
fn post(message: &JsValue) {
    let _ = Reflect::set(message, &"squishbox".into(), &1.into());
    let _ = parent().map(|parent| parent.post_message(message, "*"));
}

pub fn announce(mut event: Value) {
    post(&to_js(&event));
    if event["event"] == "play" {
        event["event"] = "stop".into();
        STOP_DUE.set(Some(event));
    } else if event["event"] == "stop" {
        STOP_DUE.take();
    }
}

pub fn announce_crash() {
    STOP_DUE.take().into_iter().for_each(announce);
}

pub fn reply(id: &JsValue, answer: Result<Value, String>) {
    let message =
        to_js(&answer.map_or_else(|why| json!({ "error": why }), |result| json!({ "result": result })));
    let _ = Reflect::set(&message, &"id".into(), id);
    post(&message);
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
