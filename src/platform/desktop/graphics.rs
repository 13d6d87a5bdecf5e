//! The window's device and surface, and what replaces them when they are lost.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use glam::UVec2;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::platform::adapters;
use crate::render::{Gpu, GpuError, GpuTimer, RendererLoader};

/// This many losses, each within the time below of the last, and the next adapter is tried.
const MAX_LOSSES: usize = 3;
const FORGIVEN_AFTER: Duration = Duration::from_secs(120);
/// A driver takes a moment to come back after a reset or an update.
const RETRY_INTERVAL: Duration = Duration::from_millis(500);
const GIVE_UP_AFTER: Duration = Duration::from_secs(15);

pub struct Graphics {
    /// Replace it for a new scene.
    pub loader: RendererLoader,
    pub timer: Option<GpuTimer>,
    pub config: wgpu::SurfaceConfiguration,
    surface: wgpu::Surface<'static>,
    pub gpu: Gpu,
    is_lost: Arc<AtomicBool>,
}

impl Graphics {
    /// On the best adapter that can draw in the window, after passing over this many.
    pub fn open(
        window: &Arc<Window>,
        display: &OwnedDisplayHandle,
        passed_over: usize,
    ) -> Result<Self, GpuError> {
        let describe = || wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display.clone()));
        let mut problem = GpuError::NoAdapter;
        for (instance, adapter) in adapters::candidates(describe).skip(passed_over) {
            match Self::on_adapter(window, &instance, adapter) {
                Ok(graphics) => return Ok(graphics),
                Err(error) => problem = error,
            }
        }
        Err(problem)
    }

    fn on_adapter(
        window: &Arc<Window>,
        instance: &wgpu::Instance,
        adapter: wgpu::Adapter,
    ) -> Result<Self, GpuError> {
        let surface = instance.create_surface(window.clone())?;
        let gpu = pollster::block_on(Gpu::open(adapter))?;
        let config = wgpu::SurfaceConfiguration { width: 0, height: 0, ..gpu.surface_config(&surface)? };
        let is_lost = Arc::new(AtomicBool::new(false));
        let [on_loss, on_error] = [is_lost.clone(), is_lost.clone()];
        gpu.device.set_device_lost_callback(move |_, _| on_loss.store(true, Ordering::Relaxed));
        // wgpu would panic. Every call on a device that has failed is an error too, so only the first is told.
        gpu.device.on_uncaptured_error(Arc::new(move |error| {
            if !on_error.swap(true, Ordering::Relaxed) {
                eprintln!("squishbox: the graphics device failed, and is being opened again: {error}");
            }
        }));
        Ok(Self {
            loader: RendererLoader::default(),
            timer: GpuTimer::new(&gpu),
            config,
            surface,
            gpu,
            is_lost,
        })
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }

    /// Returns whether the size has changed.
    pub fn resize(&mut self, window_px: UVec2) -> bool {
        let (size_px, Self { config, surface, gpu, .. }) = (self.gpu.clamp_size(window_px), self);
        let has_changed = size_px != UVec2::new(config.width, config.height);
        if has_changed {
            (config.width, config.height) = size_px.into();
            surface.configure(&gpu.device, config);
        }
        has_changed
    }

    pub fn next_frame(&self) -> Option<wgpu::SurfaceTexture> {
        // A surface that could not be configured must not be asked for a texture.
        if self.is_lost() {
            return None;
        }
        let frame = self.gpu.next_frame(&self.surface, &self.config);
        frame.inspect_err(|_| self.is_lost.store(true, Ordering::Relaxed)).ok()?
    }
}

#[derive(Default)]
pub struct Recovery {
    losses: usize,
    last_loss: Option<Instant>,
    last_attempt: Option<Instant>,
}

impl Recovery {
    pub fn note_loss(&mut self) {
        let is_forgiven = self.last_loss.is_none_or(|at| at.elapsed() > FORGIVEN_AFTER);
        let losses = 1 + if is_forgiven { 0 } else { self.losses };
        *self = Self { losses, last_loss: Some(Instant::now()), last_attempt: None };
    }

    /// `None` means that it should be asked again. The old surface must have gone, since a window has only one.
    pub fn reopen(
        &mut self,
        window: &Arc<Window>,
        display: &OwnedDisplayHandle,
    ) -> Result<Option<Graphics>, GpuError> {
        if self.last_attempt.is_some_and(|at| at.elapsed() < RETRY_INTERVAL) {
            return Ok(None);
        }
        self.last_attempt = Some(Instant::now());
        let opened = Graphics::open(window, display, self.losses / MAX_LOSSES).ok();
        let has_run_out = self.last_loss.is_some_and(|at| at.elapsed() > GIVE_UP_AFTER);
        if opened.is_none() && has_run_out { Err(GpuError::Lost) } else { Ok(opened) }
    }
}
