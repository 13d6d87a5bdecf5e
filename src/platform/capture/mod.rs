//! Draws a picture with no window, and writes it to a file.

mod offscreen;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use glam::UVec2;

pub use offscreen::Offscreen;

use crate::app::{App, Options};
use crate::games::Platform;
use crate::render::{Gpu, GpuError};
use crate::ui::Viewport;

#[derive(Debug, thiserror::Error)]
pub enum CaptureError {
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error("this graphics adapter draws at most {0} pixels a side")]
    TooLarge(u32),
    #[error("the picture could not be read back from the graphics adapter")]
    ReadBack,
    #[error("cannot write {}: {}", .0.display(), .1.kind())]
    Write(PathBuf, io::Error),
}

fn open_gpu() -> Result<Gpu, GpuError> {
    pollster::block_on(Gpu::open(
        &super::native_instance(wgpu::InstanceDescriptor::new_without_display_handle),
        None,
    ))
}

pub fn render_png(options: &Options, size_px: UVec2, path: &Path) -> Result<(), CaptureError> {
    let mut app = App::new(options, Platform::default());
    app.set_viewport(Viewport::whole(size_px.as_vec2()));
    app.frame(0);
    let rgb = Offscreen::new(&open_gpu()?, app.scene(), size_px)?.draw(app.scene())?;
    write_whole(path, &encode_png(size_px, &rgb)).map_err(|error| CaptureError::Write(path.into(), error))
}

pub fn encode_png(size_px: UVec2, rgb: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size_px.x, size_px.y);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(rgb));
    written.expect("the pixels match the size, and memory takes any write");
    bytes
}

/// Writes beside the file and then renames, so that a failure never leaves half of it.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Made like any other file, since a temporary one would be private to its owner.
    let mut file = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}
