//! The pictures that are rendered from the games: menu thumbnails, the docs', and social images.

use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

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

const THUMBNAIL_PX: [u32; 2] = [112, 112];
/// Each with its game's folder.
const THUMBNAILS: [(&str, Shot); 5] = [
    ("jelly", Shot { game: "jelly", seconds: 0.98, zoom: 3.3, middle: [0.49, 0.785] }),
    ("clay", Shot { game: "clay", seconds: 0.1, zoom: 2.2, middle: [0.305, 0.675] }),
    ("classic", Shot { game: "2048", seconds: 2.6, zoom: 2.15, middle: [0.695, 0.685] }),
    ("cars", Shot { game: "cars", seconds: 0.0, zoom: 3.4, middle: [0.802, 0.805] }),
    ("mansion", Shot { game: "mansion", seconds: 3.0, zoom: 2.3, middle: [0.5, 0.38] }),
];
const README_LOOP: [&str; 4] = ["--size", "260x260", "--fps", "15"];
const MAX_README_BYTES: u64 = 3_000_000;

pub fn render_all() -> Result<()> {
    let mut readme_bytes = 0;
    for (folder, shot) in &THUMBNAILS {
        render(shot, THUMBNAIL_PX, &root().join(format!("src/games/{folder}/thumbnail.png")))?;
        let gif = root().join(format!("docs/pictures/{}.gif", shot.game));
        shell::run(squishbox_render(shot.game, &gif).args(README_LOOP))?;
        readme_bytes += gif.metadata()?.len();
    }
    for game in ["cars", "mansion"] {
        let sheet = root().join(format!("docs/pictures/{game}-sheet.png"));
        shell::run(squishbox_render(game, &sheet).args(["--sheet", "--t", "0", "--size", "1400x780"]))?;
    }
    println!("the README's loops: {:.2} MB", readme_bytes as f64 / 1e6);
    ensure!(readme_bytes < MAX_README_BYTES, "the README's loops are too heavy");
    Ok(())
}

fn squishbox_render(game: &str, path: &Path) -> Command {
    let mut command = shell::cargo();
    command.args(["run", "--locked", "--quiet", "--", "render", "--game", game, "--out"]).arg(path);
    command
}

pub fn render(shot: &Shot, [width, height]: [u32; 2], path: &Path) -> Result<()> {
    setup::ensure(&[Need::NativeLibraries])?;
    let [frame_width, frame_height] =
        [width, height].map(|side| ((side * SUPERSAMPLING) as f32 * shot.zoom) as u32);
    let frame_path = shell::target_dir().join("frame.png");
    let (seconds, size) = (shot.seconds.to_string(), format!("{frame_width}x{frame_height}"));
    shell::run(squishbox_render(shot.game, &frame_path).args(["--t", &seconds, "--size", &size]))?;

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
