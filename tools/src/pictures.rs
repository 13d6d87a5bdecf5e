//! The pictures that are rendered from the games: menu thumbnails, the README's, and social images.

use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::Path;

use anyhow::{Context, Result};

use crate::setup::{self, Need};
use crate::shell::{self, root};

/// Each picture is rendered this many times too large and averaged down.
const SUPERSAMPLING: u32 = 2;

/// A part of one moment of a demo.
pub struct Shot {
    pub game: &'static str,
    pub seconds: f32,
    /// The height of the whole frame, in heights of the picture.
    pub zoom: f32,
    /// How far across and down the frame the picture's middle is.
    pub middle: [f32; 2],
}

const JELLY: Shot = Shot { game: "jelly", seconds: 0.98, zoom: 2.0, middle: [0.5, 0.745] };
const CLAY: Shot = Shot { game: "clay", seconds: 0.1, zoom: 1.0, middle: [0.5, 0.5] };
const CLASSIC: Shot = Shot { game: "2048", ..CLAY };
const THUMBNAIL_PX: [u32; 2] = [160, 120];
const README_PX: [u32; 2] = [420, 420];

pub fn render_all() -> Result<()> {
    for (shot, size_px, path) in [
        (Shot { zoom: 3.3, middle: [0.49, 0.785], ..JELLY }, THUMBNAIL_PX, "src/games/jelly/thumbnail.png"),
        (Shot { zoom: 2.25, middle: [0.365, 0.675], ..CLAY }, THUMBNAIL_PX, "src/games/clay/thumbnail.png"),
        (
            Shot { zoom: 2.15, middle: [0.635, 0.685], seconds: 2.6, ..CLASSIC },
            THUMBNAIL_PX,
            "src/games/classic/thumbnail.png",
        ),
        (JELLY, README_PX, "docs/pictures/jelly.png"),
        (Shot { seconds: 1.13, ..CLAY }, README_PX, "docs/pictures/clay.png"),
        (Shot { seconds: 2.6, ..CLASSIC }, README_PX, "docs/pictures/2048.png"),
    ] {
        render(&shot, size_px, &root().join(path))?;
    }
    Ok(())
}

pub fn render(shot: &Shot, [width, height]: [u32; 2], path: &Path) -> Result<()> {
    setup::ensure(&[Need::NativeLibraries])?;
    let [frame_width, frame_height] =
        [width, height].map(|side| ((side * SUPERSAMPLING) as f32 * shot.zoom) as u32);
    let frame_path = shell::target_dir().join("frame.png");
    let (seconds, size) = (shot.seconds.to_string(), format!("{frame_width}x{frame_height}"));
    let arguments = [
        "run", "--locked", "--quiet", "--", "render", "--game", shot.game, "--t", &seconds, "--size", &size,
        "--out",
    ];
    shell::run(shell::cargo().args(arguments).arg(&frame_path))?;

    let mut reader = png::Decoder::new(BufReader::new(File::open(&frame_path)?)).read_info()?;
    let mut frame = vec![0; reader.output_buffer_size().context("the frame is too large")?];
    reader.next_frame(&mut frame)?;
    let start = |frame_side: u32, middle: f32, side: u32| {
        ((frame_side as f32 * middle) as u32).saturating_sub(side * SUPERSAMPLING / 2)
    };
    let (left, top) =
        (start(frame_width, shot.middle[0], width), start(frame_height, shot.middle[1], height));
    let mean = |index: u32| {
        let (x, y, channel) = (index / 3 % width, index / 3 / width, index % 3);
        let samples = (0..SUPERSAMPLING * SUPERSAMPLING).map(|sample| {
            let (x, y) = (
                left + x * SUPERSAMPLING + sample % SUPERSAMPLING,
                top + y * SUPERSAMPLING + sample / SUPERSAMPLING,
            );
            u32::from(frame[((y * frame_width + x) * 3 + channel) as usize])
        });
        (samples.sum::<u32>() / (SUPERSAMPLING * SUPERSAMPLING)) as u8
    };

    let file = File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
    let mut encoder = png::Encoder::new(BufWriter::new(file), width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&(0..width * height * 3).map(mean).collect::<Vec<_>>())?;
    Ok(writer.finish()?)
}
