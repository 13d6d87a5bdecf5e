//! Draws a picture with no window, and writes it to a file.

mod offscreen;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use glam::UVec2;

pub use offscreen::Offscreen;

use crate::app::{App, Options};
use crate::render::GpuError;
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

pub fn render_png(options: &Options, size_px: UVec2, path: &Path) -> Result<(), CaptureError> {
    let mut app = App::new(options, "", 0);
    app.set_viewport(Viewport::whole(size_px.as_vec2()));
    app.frame(0);
    let rgb = Offscreen::new(app.scene(), size_px)?.draw(app.scene(), app.quality().effects)?;
    write_png(path, size_px, &rgb).map_err(|error| CaptureError::Write(path.into(), error))
}

/// Writes beside the file and then renames, so that a failure never leaves half a picture.
pub fn write_png(path: &Path, size_px: UVec2, rgb: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Made like any other file, since a temporary one would be private to its owner.
    let mut file = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    let mut buffered = BufWriter::new(&mut file);
    let mut encoder = png::Encoder::new(&mut buffered, size_px.x, size_px.y);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb)?;
    writer.finish()?;
    buffered.flush()?;
    drop(buffered);
    file.persist(path)?;
    Ok(())
}
