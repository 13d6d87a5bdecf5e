//! The files of a site that installs to a home screen and plays offline.

use std::fs;
use std::hash::Hasher;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::json;

use crate::notices;
use crate::page::{PageSpec, Program, write_file};
use crate::pictures::{ICON_SIDES_PX, icon_path};
use crate::shell::root;
use crate::tags::escaped;

/// They never change, so a host may cache all that is in here for good.
const HASHED_FOLDER: &str = "assets";
const MANIFEST: &str = "manifest.webmanifest";

fn fingerprint(bytes: &[u8]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}

fn source(name: &str) -> Result<String> {
    Ok(fs::read_to_string(root().join("src/platform/web/site").join(name))?)
}

/// Writes all but the page, which it returns.
pub fn write_files(spec: &PageSpec, program: &Program, folder: &Path) -> Result<String> {
    let (game, mut files) = (spec.default_game(), vec![MANIFEST.to_owned()]);
    let mut add = |stem: &str, extension: &str, bytes: &[u8]| {
        let name = format!("{HASHED_FOLDER}/squishbox-{stem}-{}.{extension}", fingerprint(bytes));
        files.push(name.clone());
        write_file(&folder.join(&name), bytes).map(|()| name)
    };
    let (wasm, glue) = (add("game", "wasm", &program.wasm)?, add("glue", "js", program.glue.as_bytes())?);
    let mut icons = Vec::new();
    for side in ICON_SIDES_PX {
        let png = fs::read(icon_path(game, side)).context("an icon is missing. Run: cargo xtask pictures")?;
        let (src, sizes) = (add(&format!("icon{side}"), "png", &png)?, format!("{side}x{side}"));
        icons.push(json!({ "src": src, "sizes": sizes, "type": "image/png", "purpose": "any maskable" }));
    }
    let colour = format!("#{:06x}", game.listing.page_colour);
    let manifest = json!({
        "name": spec.title(),
        "description": game.listing.description,
        "start_url": "./",
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": icons,
    });
    let head = format!(
        "\n<link rel=\"manifest\" href=\"{MANIFEST}\">\n<link rel=\"apple-touch-icon\" href={}>\n\
         <meta name=\"apple-mobile-web-app-title\" content=\"{}\">\n<link rel=\"license\" href=\"{}\">\n\
         <link id=\"wasm\" rel=\"preload\" as=\"fetch\" href=\"{wasm}\" crossorigin>",
        icons[0]["src"],
        escaped(spec.title()),
        notices::FILE_NAME,
    );
    let scripts =
        format!("<script id=\"glue\" src=\"{glue}\"></script>\n<script>\n{}</script>", source("install.js")?);
    let html = spec.html(&head, &scripts)?;

    let release = json!({ "version": fingerprint(format!("{html}{manifest}").as_bytes()), "files": files });
    let worker = source("service-worker.js")?.replace("RELEASE_JSON", &release.to_string());
    write_file(&folder.join("service-worker.js"), worker)?;
    write_file(&folder.join(MANIFEST), format!("{manifest:#}\n"))?;
    write_file(&folder.join(notices::FILE_NAME), &program.notices)?;
    for old in fs::read_dir(folder.join(HASHED_FOLDER))?.flatten() {
        let name = old.file_name().to_string_lossy().into_owned();
        if name.starts_with("squishbox-") && !files.contains(&format!("{HASHED_FOLDER}/{name}")) {
            fs::remove_file(old.path())?;
        }
    }
    Ok(html)
}
