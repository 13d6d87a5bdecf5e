//! Builds the one-file page: `index.html` with its styles, scripts and gzipped wasm inside it.

use std::fs;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen_cli_support::Bindgen;

use crate::game::Listing;
use crate::games::GAMES;
use crate::pictures;
use crate::setup::{self, Need, WASM_TARGET};
use crate::shell::{self, root};
use crate::tags::{Game, SOCIAL_IMAGE, SOCIAL_IMAGE_PX};

#[derive(Default)]
pub struct PageSpec {
    pub game: Option<&'static Game>,
    pub url: Option<String>,
    pub out: Option<PathBuf>,
}

/// Returns the path of the page.
pub fn build(spec: &PageSpec) -> Result<PathBuf> {
    setup::ensure(&[Need::WasmTarget])?;
    // A page that is built for a game or an address is going to be shared.
    let (game, has_image) = (spec.game.unwrap_or(&GAMES[0]), spec.game.is_some() || spec.url.is_some());
    let (glue, wasm) = compile()?;
    let program = format!("{}\n{}", packed("wasm", &wasm)?, packed("glue", glue.as_bytes())?);

    let html = inline_files(&fs::read_to_string(root().join("index.html"))?)?;
    let html = html.replacen("<html ", &format!("<html {} ", root_attributes(game)), 1);
    let html = replace_block(&html, "head", &game.head(spec.url.as_deref(), has_image))?;
    let html = replace_block(&html, "styles", &game_styles()?)?;
    let html = replace_block(&html, "program", &program)?;

    let folder = spec.out.clone().unwrap_or_else(|| root().join("dist"));
    let path = folder.join("index.html");
    (fs::create_dir_all(&folder).and_then(|()| fs::write(&path, &html)))
        .with_context(|| format!("cannot write {}", path.display()))?;
    println!("{}: {:.2} MB", path.display(), html.len() as f64 / 1e6);
    if has_image {
        pictures::render(
            game.listing.id,
            &game.listing.social_image,
            SOCIAL_IMAGE_PX,
            &folder.join(SOCIAL_IMAGE),
        )?;
    }
    Ok(path)
}

/// An element that holds these bytes as gzipped base64, for `loader.js` to unpack.
fn packed(id: &str, bytes: &[u8]) -> Result<String> {
    // One round of Zopfli is 3% smaller than zlib's best. More rounds take far longer, for very little.
    let (options, mut gzip) =
        (zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() }, Vec::new());
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut gzip)?;
    Ok(format!("<script id=\"{id}\" type=\"text/plain\">{}</script>", BASE64_STANDARD.encode(gzip)))
}

/// What `opening.js` must know before the wasm has arrived.
fn root_attributes(default_game: &Game) -> String {
    let ids = GAMES.iter().map(|game| game.listing.id).collect::<Vec<_>>().join(" ");
    let challenge = GAMES.iter().find(|game| !game.listing.modes.is_empty()).unwrap_or(default_game);
    let (default_id, challenge_id) = (default_game.listing.id, challenge.listing.id);
    format!(r#"data-game="{default_id}" data-games="{ids}" data-challenge-game="{challenge_id}""#)
}

/// Each game's colours from its listing, and its `style.css` if it has one.
fn game_styles() -> Result<String> {
    let mut css = String::new();
    for game in GAMES {
        let &Listing { id, page_colour, loading_colours: [first, second, third], .. } = game.listing;
        css += &format!(
            "html[data-opening=\"{id}\"]:not([data-theme]), html[data-theme=\"{id}\"] {{ --page: #{page_colour:06x}; \
             --first: #{first:06x}; --second: #{second:06x}; --third: #{third:06x}; }}\n"
        );
        let path = root().join(format!("src/games/{}/style.css", game.folder));
        if path.exists() {
            css += &fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        }
    }
    Ok(format!("<style>\n{css}</style>"))
}

/// The JavaScript glue and the wasm.
fn compile() -> Result<(String, Vec<u8>)> {
    // The crate type is given here so that native builds do not link a second library.
    let arguments =
        ["rustc", "--locked", "--lib", "--crate-type=cdylib", "--profile=web", "--target", WASM_TARGET];
    shell::run(shell::cargo().args(arguments))?;
    let mut output = Bindgen::new()
        .input_path(shell::target_dir().join(WASM_TARGET).join("web").join("squishbox.wasm"))
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    Ok((output.js().to_owned(), output.wasm_mut().emit_wasm()))
}

/// Replaces everything from `<!-- name -->` to `<!-- /name -->`.
fn replace_block(html: &str, name: &str, with: &str) -> Result<String> {
    let missing = || format!("index.html has no {name} block");
    let (before, rest) = html.split_once(&format!("<!-- {name} -->")).with_context(missing)?;
    let (_, after) = rest.split_once(&format!("<!-- /{name} -->")).with_context(missing)?;
    Ok([before, with, after].concat())
}

/// Puts each linked style sheet and script in the page itself.
fn inline_files(html: &str) -> Result<String> {
    let links =
        [("<link rel=\"stylesheet\" href=\"", "\">", "style"), ("<script src=\"", "\"></script>", "script")];
    let inline = |line: &str| {
        let link = links
            .iter()
            .find_map(|(open, close, tag)| Some((line.strip_prefix(open)?.strip_suffix(close)?, tag)));
        let Some((path, tag)) = link else { return Ok(format!("{line}\n")) };
        let text = fs::read_to_string(root().join(path)).with_context(|| format!("cannot read {path}"))?;
        Ok(format!("<{tag}>\n{text}</{tag}>\n"))
    };
    html.lines().map(inline).collect()
}
