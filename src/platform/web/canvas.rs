//! The canvas: WebGPU if it works, and WebGL2 if not.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use glam::{UVec2, Vec2};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext, console};

use super::element;
use crate::api::url::Backend;
use crate::render::{Effects, Gpu, GpuError, Renderer, Scene};

pub struct Canvas {
    /// Made when there is first something to draw. Clear it for a new scene.
    pub renderer: Option<Renderer>,
    was_lost: Arc<AtomicBool>,
    pub element: HtmlCanvasElement,
    pub gpu: Gpu,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
}

pub async fn open(wanted: Option<Backend>) -> Option<Canvas> {
    if wanted != Some(Backend::WebGl2) {
        match open_backend(Backend::WebGpu).await {
            Ok(opened) => return Some(opened),
            Err(_) if wanted.is_none() => {}
            Err(_) => {
                console::warn_1(&"Squishbox ignored renderer=\"webgpu\": it does not work here.".into())
            }
        }
    }
    open_backend(Backend::WebGl2).await.ok()
}

async fn open_backend(backend: Backend) -> Result<Canvas, GpuError> {
    // A canvas keeps its first kind of context for good, so each attempt gets a fresh one.
    let old = element("picture");
    let element: HtmlCanvasElement = old.clone_node().expect("a canvas can be cloned").unchecked_into();
    let _ = old.replace_with_with_node_1(&element);

    let backends =
        if backend == Backend::WebGpu { wgpu::Backends::BROWSER_WEBGPU } else { wgpu::Backends::GL };
    let descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor });
    let create_surface = || instance.create_surface(wgpu::SurfaceTarget::Canvas(element.clone()));
    let (gpu, surface) = match backend {
        Backend::WebGpu => (Gpu::open(&instance, None).await?, create_surface()?),
        // WebGL has no adapter without a context.
        Backend::WebGl2 => {
            let surface = create_surface()?;
            (Gpu::open(&instance, Some(&surface)).await?, surface)
        }
    };
    gpu.device.on_uncaptured_error(Arc::new(|error| console::error_1(&error.to_string().into())));
    let config = wgpu::SurfaceConfiguration { width: 0, height: 0, ..gpu.surface_config(&surface)? };
    let was_lost = Arc::new(AtomicBool::new(false));
    let flag = was_lost.clone();
    gpu.device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
    Ok(Canvas { renderer: None, was_lost, element, gpu, surface, config })
}

impl Canvas {
    /// wgpu does not watch for a lost WebGL context, and its event comes too late to stop a draw.
    pub fn is_lost(&self) -> bool {
        let is_webgl = self.gpu.backend_name() == "webgl2";
        let context = is_webgl.then(|| self.element.get_context("webgl2").ok()?).flatten();
        let context = context.map(JsCast::unchecked_into::<WebGl2RenderingContext>);
        self.was_lost.load(Ordering::Relaxed) || context.is_some_and(|context| context.is_context_lost())
    }

    fn size_px(&self, css_size: Vec2, pixel_ratio: f32) -> UVec2 {
        self.gpu.clamp_size((css_size * pixel_ratio).round().as_uvec2())
    }

    pub fn needs_resize(&self, css_size: Vec2, pixel_ratio: f32) -> bool {
        self.size_px(css_size, pixel_ratio) != UVec2::new(self.config.width, self.config.height)
    }

    /// Draws at exactly this size, and returns the picture as the data URL of a PNG.
    pub fn snapshot(&mut self, scene: &Scene, size_px: UVec2) -> Option<String> {
        self.draw(scene, size_px.as_vec2(), 1.0, Effects::ALL).then(|| self.element.to_data_url().ok())?
    }

    /// Returns whether the picture was drawn.
    pub fn draw(&mut self, scene: &Scene, css_size: Vec2, pixel_ratio: f32, effects: Effects) -> bool {
        let size_px = self.size_px(css_size, pixel_ratio);
        let Self { gpu, surface, config, renderer, .. } = self;
        let renderer = renderer.get_or_insert_with(|| Renderer::new(gpu, scene, config.format));
        if size_px != UVec2::new(config.width, config.height) {
            (config.width, config.height) = size_px.into();
            surface.configure(&gpu.device, config);
        }
        let Some(frame) = gpu.next_frame(surface, config) else { return false };
        renderer.draw(gpu, scene, effects, size_px, &frame.texture.create_view(&Default::default()));
        gpu.queue.present(frame);
        true
    }
}
