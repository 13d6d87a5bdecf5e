//! Carries on after the GPU fails or is taken away, and says so kindly when nothing can.

use std::cell::Cell;

use wasm_bindgen_futures::JsFuture;
use web_sys::{CustomEvent, CustomEventInit, console};

use super::{Page, browser_gpu, canvas, embed, now_us, window};
use crate::api::url::Backend;
use crate::render::GpuError;

/// `loader.js` shows a card for it, and the speaker falls silent.
pub const FAULT_EVENT: &str = "squishbox-fault";
/// This many losses, each within the time below of the last, and WebGPU is given up.
const MAX_WEBGPU_LOSSES: u32 = 3;
const FORGIVEN_AFTER_US: u64 = 120_000_000;
/// A GPU process takes a moment to come back.
const RETRY_AFTER_MS: [i32; 5] = [0, 500, 1500, 4000, 8000];

thread_local! {
    static HAS_STOPPED: Cell<bool> = const { Cell::new(false) };
}

pub fn has_stopped() -> bool {
    HAS_STOPPED.get()
}

/// Ends the page for good. Saves are written as they change, so there is nothing left to do for them.
pub fn stop(cause: &str) {
    if !HAS_STOPPED.replace(true) {
        console::error_1(&cause.into());
        embed::announce_crash();
        let details = CustomEventInit::new();
        details.set_detail(&cause.into());
        let _ = CustomEvent::new_with_event_init_dict(FAULT_EVENT, &details)
            .map(|event| window().dispatch_event(&event));
    }
}

#[derive(Default)]
pub struct Recovery {
    is_under_way: bool,
    losses: u32,
    last_loss_us: u64,
}

pub async fn sleep(milliseconds: i32) {
    let mut wait = |resolve, _| {
        drop(window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds))
    };
    let _ = JsFuture::from(js_sys::Promise::new(&mut wait)).await;
}

impl Page {
    /// Whether there is a GPU to draw with. If there is not, one is being fetched.
    pub(super) fn has_gpu(&mut self) -> bool {
        if !self.recovery.is_under_way && (self.canvas.is_lost() || self.canvas.webgpu_error().is_some()) {
            self.recover();
        }
        !self.recovery.is_under_way
    }

    pub(super) fn announce_gpu(&mut self) {
        let gpu = &self.canvas.gpu;
        self.app.set_gpu(gpu.backend_name(), browser_gpu::adapter_name(gpu), self.canvas.has_timer());
    }

    fn recover(&mut self) {
        self.app.save(true);
        let Recovery { losses, last_loss_us, .. } = self.recovery;
        let losses = 1 + if now_us() < last_loss_us + FORGIVEN_AFTER_US { losses } else { 0 };
        self.recovery = Recovery { is_under_way: true, losses, last_loss_us: now_us() };
        let is_webgpu = self.canvas.gpu.backend_name() == "webgpu";
        // A new device from the same driver would meet the same error.
        let error = self.canvas.webgpu_error();
        error.inspect(|error| {
            console::warn_1(&format!("Squishbox is changing to WebGL2. WebGPU said: {error}").into())
        });
        let trusts_webgpu = is_webgpu && error.is_none() && losses < MAX_WEBGPU_LOSSES;
        if is_webgpu {
            self.canvas.gpu.device.destroy();
        }
        let page = self.this.clone();
        wasm_bindgen_futures::spawn_local(async move {
            for wait_ms in RETRY_AFTER_MS {
                sleep(wait_ms).await;
                let Some(opened) = canvas::open((!trusts_webgpu).then_some(Backend::WebGl2)).await else {
                    continue;
                };
                let Some(page) = page.upgrade() else { return };
                let page = &mut *page.borrow_mut();
                (page.canvas, page.recovery.is_under_way) = (opened, false);
                page.announce_gpu();
                return;
            }
            stop(&GpuError::Lost.to_string());
        });
    }
}
