//! The pictures that are rendered from the games: menu thumbnails, the docs', and social images.

use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::game::Crop;
use crate::games::GAMES;
use crate::setup::{self, Need};
use crate::shell::{self, root};
use crate::tags::Game;

/// Each picture is rendered this many times too large and averaged down.
const SUPERSAMPLING: u32 = 2;

const THUMBNAIL_PX: [u32; 2] = [112, 112];
const README_LOOP: [&str; 4] = ["--size", "250x250", "--fps", "15"];
/// The picture that the README opens with. Its game's loop is a close-up too, since the case is so tall.
const CLOSE_UP_GAME: &str = "jelly";
const CLOSE_UP: Crop = Crop { seconds: 1.05, zoom: 3.0 };
const CLOSE_UP_PX: [u32; 2] = [1280, 860];
const CLOSE_UP_LOOP: [&str; 2] = ["--zoom", "2.1"];
const MAX_README_BYTES: u64 = 3_000_000;

pub fn render_all() -> Result<()> {
    render(CLOSE_UP_GAME, &CLOSE_UP, CLOSE_UP_PX, &root().join("docs/pictures/close-up.png"))?;
    let mut readme_bytes = 0;
    for game in GAMES {
        render_thumbnail(game)?;
        let gif = root().join(format!("docs/pictures/{}.gif", game.listing.id));
        let zoom = CLOSE_UP_LOOP.iter().filter(|_| game.listing.id == CLOSE_UP_GAME);
        shell::run(squishbox_render(game.listing.id, &gif).args(README_LOOP).args(zoom))?;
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

pub fn render_thumbnail(game: &Game) -> Result<()> {
    let path = root().join(format!("src/games/{}/thumbnail.png", game.folder));
    render(game.listing.id, &game.listing.thumbnail, THUMBNAIL_PX, &path)
}

fn squishbox_render(game: &str, path: &Path) -> Command {
    let mut command = shell::cargo();
    command.args(["run", "--locked", "--quiet", "--", "render", "--game", game, "--out"]).arg(path);
    command
}

pub fn render(game: &str, crop: &Crop, [width, height]: [u32; 2], path: &Path) -> Result<()> {
    setup::ensure(&[Need::NativeLibraries])?;
    let [frame_width, frame_height] = [width, height].map(|side| side * SUPERSAMPLING);
    let frame_path = shell::target_dir().join("frame.png");
    let (seconds, zoom, size) =
        (crop.seconds.to_string(), crop.zoom.to_string(), format!("{frame_width}x{frame_height}"));
    shell::run(
        squishbox_render(game, &frame_path).args(["--t", &seconds, "--zoom", &zoom, "--size", &size]),
    )?;

    let mut reader = png::Decoder::new(BufReader::new(File::open(&frame_path)?)).read_info()?;
    let mut frame = vec![0; reader.output_buffer_size().context("the frame is too large")?];
    reader.next_frame(&mut frame)?;
    let mean = |index: u32| {
        let (x, y, channel) = (index / 3 % width, index / 3 / width, index % 3);
        let samples = (0..SUPERSAMPLING * SUPERSAMPLING).map(|sample| {
            let (x, y) =
                (x * SUPERSAMPLING + sample % SUPERSAMPLING, y * SUPERSAMPLING + sample / SUPERSAMPLING);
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
