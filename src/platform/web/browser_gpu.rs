//! What the page needs of WebGPU and WebGL2 that wgpu does not offer.

use std::cell::OnceCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, WebGl2RenderingContext as Gl, WebGlQuery};

use super::js::{call, member};
use crate::render::Gpu;

/// From `EXT_disjoint_timer_query_webgl2`.
const TIME_ELAPSED: u32 = 0x88bf;
const GPU_DISJOINT: u32 = 0x8fbb;

/// Metal and Direct3D take a `flat` varying from a triangle's first vertex, as WebGPU does, and OpenGL from
/// its last. Without this, ANGLE rewrites the index buffer of every draw to make up the difference.
pub fn use_first_provoking_vertex(gl: &Gl) {
    if let Ok(Some(extension)) = gl.get_extension("WEBGL_provoking_vertex") {
        _ = call(&extension, "provokingVertexWEBGL", &member(&extension, "FIRST_VERTEX_CONVENTION_WEBGL"));
    }
}

/// Keeps the first error that a WebGPU device reports. wgpu's own handler panics on an internal error, which
/// is what a driver that cannot compile a pipeline gives.
pub fn watch_webgpu_errors(gpu: &Gpu) -> Rc<OnceCell<String>> {
    let first_error = Rc::new(OnceCell::new());
    if let Some(device) = gpu.device.as_webgpu() {
        let first_error = first_error.clone();
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            first_error
                .get_or_init(|| member(&member(&event, "error"), "message").as_string().unwrap_or_default());
            // Or every frame until the fallback would print it again.
            event.prevent_default();
        });
        let device: &EventTarget = device.unchecked_ref();
        _ = device
            .add_event_listener_with_callback("uncapturederror", listener.into_js_value().unchecked_ref());
    }
    first_error
}

/// Browsers leave a WebGPU adapter's description empty, and name its maker and family elsewhere.
pub fn adapter_name(gpu: &Gpu) -> String {
    let Some(device) = gpu.device.as_webgpu() else { return gpu.adapter_name() };
    let info = member(device, "adapterInfo");
    let parts =
        ["vendor", "architecture", "device", "description"].map(|part| member(&info, part).as_string());
    let mut parts: Vec<_> = parts.into_iter().flatten().filter(|part| !part.is_empty()).collect();
    parts.dedup();
    if parts.is_empty() { "not told".into() } else { parts.join(" ") }
}

/// `GpuTimer` for WebGL2, which has elapsed times and no timestamps.
pub struct WebGlTimer {
    gl: Gl,
    query: WebGlQuery,
    is_waiting: bool,
}

impl WebGlTimer {
    pub fn new(gl: &Gl) -> Option<Self> {
        gl.get_extension("EXT_disjoint_timer_query_webgl2").ok()??;
        Some(Self { gl: gl.clone(), query: gl.create_query()?, is_waiting: false })
    }

    /// It times nothing while it waits for the last result.
    pub fn time<T>(&mut self, draw: impl FnOnce() -> T) -> T {
        if std::mem::replace(&mut self.is_waiting, true) {
            return draw();
        }
        self.gl.begin_query(TIME_ELAPSED, &self.query);
        let drawn = draw();
        self.gl.end_query(TIME_ELAPSED);
        drawn
    }

    pub fn take_seconds(&mut self) -> Option<f32> {
        let Self { gl, query, is_waiting } = self;
        if !*is_waiting || gl.get_query_parameter(query, Gl::QUERY_RESULT_AVAILABLE).is_falsy() {
            return None;
        }
        *is_waiting = false;
        let was_disturbed = gl.get_parameter(GPU_DISJOINT).ok()?.is_truthy();
        let nanoseconds =
            gl.get_query_parameter(query, Gl::QUERY_RESULT).as_f64().filter(|_| !was_disturbed)?;
        Some(nanoseconds as f32 / 1e9)
    }
}
