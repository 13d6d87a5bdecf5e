//! The pictures that are rendered from the games: menu thumbnails, icons, the docs', and social images.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::game::Crop;
use crate::games::GAMES;
use crate::setup::{self, Need};
use crate::shell::{self, root};
use crate::tags::Game;

/// Each picture is rendered this many times too large and averaged down.
const SUPERSAMPLING: &str = "2";

const THUMBNAIL_PX: [u32; 2] = [112, 112];
/// Those that a home screen asks for.
pub const ICON_SIDES_PX: [u32; 2] = [192, 512];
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

pub fn icon_path(game: &Game, side_px: u32) -> PathBuf {
    root().join(format!("tools/icons/{}-{side_px}.png", game.listing.id))
}

/// Its icons too, which show the same moment.
pub fn render_thumbnail(game: &Game) -> Result<()> {
    for side_px in ICON_SIDES_PX {
        render(game.listing.id, &game.listing.thumbnail, [side_px; 2], &icon_path(game, side_px))?;
    }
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
    let (seconds, zoom, size) =
        (crop.seconds.to_string(), crop.zoom.to_string(), format!("{width}x{height}"));
    let framing = ["--t", &seconds, "--zoom", &zoom, "--size", &size, "--supersample", SUPERSAMPLING];
    shell::run(squishbox_render(game, path).args(framing))
}
