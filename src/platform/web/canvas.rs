//! The canvas: WebGPU if it works, and WebGL2 if not.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use glam::{UVec2, Vec2};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext, console};

use super::browser_gpu::{WebGlTimer, use_first_provoking_vertex, watch_webgpu_errors};
use super::{element, now_us};
use crate::api::url::Backend;
use crate::app::DrawnFrame;
use crate::render::{Effects, Gpu, GpuError, GpuTimer, RendererLoader, Scene};

pub struct Canvas {
    /// Replace it for a new scene.
    pub loader: RendererLoader,
    /// Whether to time frames on the GPU, where there is a way to.
    pub is_timed: bool,
    timer: Option<GpuTimer>,
    webgl_timer: Option<WebGlTimer>,
    was_lost: Arc<AtomicBool>,
    webgpu_error: Rc<OnceCell<String>>,
    webgl: Option<WebGl2RenderingContext>,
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

async fn open_gpu(instance: &wgpu::Instance, surface: Option<&wgpu::Surface<'_>>) -> Result<Gpu, GpuError> {
    let options = wgpu::RequestAdapterOptions { compatible_surface: surface, ..Default::default() };
    Gpu::open(instance.request_adapter(&options).await.map_err(|_| GpuError::NoAdapter)?).await
}

async fn open_backend(backend: Backend) -> Result<Canvas, GpuError> {
    // A canvas keeps its first kind of context for good, so each attempt gets a fresh one.
    let old = element("picture");
    let element: HtmlCanvasElement = old.clone_node().expect("a canvas can be cloned").unchecked_into();
    let _ = old.replace_with_with_node_1(&element);

    let backends =
        if backend == Backend::WebGpu { wgpu::Backends::BROWSER_WEBGPU } else { wgpu::Backends::GL };
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    // WebGL has copied what it is given by the time a call returns, so wgpu need not keep it for a fence.
    descriptor.backend_options.gl.fence_behavior = wgpu::GlFenceBehavior::AutoFinish;
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor });
    let create_surface = || instance.create_surface(wgpu::SurfaceTarget::Canvas(element.clone()));
    let (gpu, surface, webgl) = match backend {
        Backend::WebGpu => (open_gpu(&instance, None).await?, create_surface()?, None),
        // WebGL has no adapter without a context.
        Backend::WebGl2 => {
            let surface = create_surface()?;
            let gpu = open_gpu(&instance, Some(&surface)).await?;
            gpu.device.on_uncaptured_error(Arc::new(|error| console::error_1(&error.to_string().into())));
            (gpu, surface, element.get_context("webgl2").ok().flatten().map(JsCast::unchecked_into))
        }
    };
    webgl.iter().for_each(use_first_provoking_vertex);
    let was_lost = Arc::new(AtomicBool::new(false));
    let flag = was_lost.clone();
    gpu.device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
    Ok(Canvas {
        config: wgpu::SurfaceConfiguration { width: 0, height: 0, ..gpu.surface_config(&surface)? },
        loader: RendererLoader::default(),
        is_timed: false,
        webgpu_error: watch_webgpu_errors(&gpu),
        timer: GpuTimer::new(&gpu),
        webgl_timer: webgl.as_ref().and_then(WebGlTimer::new),
        was_lost,
        webgl,
        element,
        gpu,
        surface,
    })
}

impl Canvas {
    /// wgpu does not watch for a lost WebGL context, and its event comes too late to stop a draw.
    pub fn is_lost(&self) -> bool {
        self.was_lost.load(Ordering::Relaxed) || self.webgl.as_ref().is_some_and(|gl| gl.is_context_lost())
    }

    /// After one, nothing that the device draws can be trusted.
    pub fn webgpu_error(&self) -> Option<&String> {
        self.webgpu_error.get()
    }

    pub fn has_timer(&self) -> bool {
        self.timer.is_some() || self.webgl_timer.is_some()
    }

    pub fn take_gpu_seconds(&mut self) -> Option<f32> {
        let timestamps = self.timer.as_mut().and_then(|timer| timer.take_seconds(&self.gpu));
        timestamps.or_else(|| self.webgl_timer.as_mut()?.take_seconds())
    }

    /// Goes on building the scene's renderer until about this time.
    pub fn load(&mut self, scene: &Scene, until_us: u64) {
        self.loader.load(&self.gpu, scene, self.config.format, || now_us() < until_us);
    }

    fn size_px(&self, css_size: Vec2, pixel_ratio: f32) -> UVec2 {
        self.gpu.clamp_size((css_size * pixel_ratio).round().as_uvec2())
    }

    pub fn needs_resize(&self, css_size: Vec2, pixel_ratio: f32) -> bool {
        self.size_px(css_size, pixel_ratio) != UVec2::new(self.config.width, self.config.height)
    }

    /// Draws at exactly this size, and returns the picture as the data URL of a PNG.
    pub fn snapshot(&mut self, scene: &Scene, size_px: UVec2) -> Option<String> {
        self.draw(scene, size_px.as_vec2(), 1.0, Effects::ALL)?;
        self.element.to_data_url().ok()
    }

    /// `None` if the picture could not be drawn.
    pub fn draw(
        &mut self,
        scene: &Scene,
        css_size: Vec2,
        pixel_ratio: f32,
        effects: Effects,
    ) -> Option<DrawnFrame> {
        let size_px = self.size_px(css_size, pixel_ratio);
        let Self { gpu, surface, config, loader, is_timed, timer, webgl_timer, .. } = self;
        let renderer = loader.load(gpu, scene, config.format, || true)?;
        if size_px != UVec2::new(config.width, config.height) {
            (config.width, config.height) = size_px.into();
            surface.configure(&gpu.device, config);
        }
        let frame = gpu.next_frame(surface, config);
        let frame = frame.inspect_err(|_| self.was_lost.store(true, Ordering::Relaxed)).ok()??;
        let output = frame.texture.create_view(&Default::default());
        let mut draw =
            || renderer.draw(gpu, scene, effects, size_px, &output, timer.as_mut().filter(|_| *is_timed));
        let counts = match webgl_timer.as_mut().filter(|_| *is_timed) {
            Some(webgl_timer) => webgl_timer.time(draw),
            None => draw(),
        };
        gpu.queue.present(frame);
        Some(DrawnFrame { size_px, draw_calls: counts.draw_calls })
    }
}
