//! Builds the page: `index.html` with its styles and scripts inside it, and in the single file its wasm too.

use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use clap::Args;
use wasm_bindgen_cli_support::Bindgen;

use crate::game::Listing;
use crate::games::GAMES;
use crate::setup::{self, Need, WASM_TARGET};
use crate::shell::{self, root};
use crate::tags::{self, Game, SOCIAL_IMAGE, SOCIAL_IMAGE_PX, escaped};
use crate::{notices, pictures, site, site_text};

/// The `<squish-box>` element and its types, which lie beside the page.
const ELEMENT_FILES: [&str; 2] = ["squishbox.js", "squishbox.d.ts"];

#[derive(Args, Default)]
pub struct PageSpec {
    /// The page's default game, title, social tags and favicon. Adds a social image.
    #[arg(long, value_parser = Game::find)]
    pub game: Option<&'static Game>,
    /// Offers only these games, as in clay,2048.
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = Game::find)]
    pub games: Vec<&'static Game>,
    /// A name of your own for the default game.
    #[arg(long, value_name = "NAME", value_parser = site_text::parse_title)]
    pub title: Option<String>,
    /// The address in shared results [default: the page's own].
    #[arg(long, value_name = "URL", value_parser = site_text::parse_share_address)]
    pub share: Option<String>,
    /// Where the page will be served, for its social tags.
    #[arg(long, value_parser = tags::parse_url)]
    pub url: Option<String>,
    /// Writes hashed files, a manifest and a service worker, for static hosting.
    #[arg(long)]
    pub site: bool,
    /// The folder to write to [default: dist, or dist/site].
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

pub struct Program {
    pub glue: String,
    pub wasm: Vec<u8>,
    /// What its dependencies' licences ask to have go with it.
    pub notices: String,
}

impl PageSpec {
    pub fn default_game(&self) -> &'static Game {
        self.game.or(self.games.first().copied()).unwrap_or(&GAMES[0])
    }

    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(self.default_game().listing.title)
    }

    /// A page that is built for a game or an address is going to be shared.
    fn has_social_image(&self) -> bool {
        self.game.is_some() || self.url.is_some()
    }

    /// What the page's scripts must know before the wasm has arrived, and what the wasm reads as its defaults.
    fn root_attributes(&self) -> String {
        let games = if self.games.is_empty() { GAMES.iter().collect() } else { self.games.clone() };
        let ids = games.iter().map(|game| game.listing.id).collect::<Vec<_>>().join(" ");
        let challenge = games.iter().find(|game| !game.listing.modes.is_empty());
        let attributes = [
            ("game", Some(self.default_game().listing.id)),
            ("games", Some(&ids)),
            ("challenge-game", challenge.map(|game| game.listing.id)),
            ("title", self.title.as_deref()),
            ("share", self.share.as_deref()),
        ];
        let written =
            |(name, value): (&str, Option<&str>)| Some(format!("data-{name}=\"{}\" ", escaped(value?)));
        attributes.into_iter().filter_map(written).collect()
    }

    /// The page, with more tags in its head, and with this markup where its program goes.
    pub fn html(&self, more_head: &str, program: &str) -> Result<String> {
        let head = self.default_game().head(self.title(), self.url.as_deref(), self.has_social_image());
        let html = inline_files(&fs::read_to_string(root().join("index.html"))?)?;
        let html = replace_block(&html, "program", program)?;
        let html = replace_block(&html, "styles", &game_styles()?)?;
        let html = replace_block(&html, "head", &(head + more_head))?;
        Ok(html.replacen("<html ", &format!("<html {}", self.root_attributes()), 1))
    }

    /// Returns the path of the page.
    pub fn write(&self, program: &Program) -> Result<PathBuf> {
        let folder =
            self.out.clone().unwrap_or_else(|| root().join(if self.site { "dist/site" } else { "dist" }));
        let html =
            if self.site { site::write_files(self, program, &folder)? } else { self.single_file(program)? };
        for name in ELEMENT_FILES {
            write_file(&folder.join(name), fs::read(root().join("src/platform/web/element").join(name))?)?;
        }
        let path = folder.join("index.html");
        write_file(&path, &html)?;
        let bytes = html.len() + if self.site { program.wasm.len() + program.glue.len() } else { 0 };
        let note =
            if self.site { " before the first picture, and about a third of that with Brotli" } else { "" };
        println!("{}: {:.2} MB{note}", path.display(), bytes as f64 / 1e6);
        if self.has_social_image() {
            let Listing { id, social_image, .. } = self.default_game().listing;
            pictures::render(id, social_image, SOCIAL_IMAGE_PX, &folder.join(SOCIAL_IMAGE))?;
        }
        Ok(path)
    }

    fn single_file(&self, Program { glue, wasm, notices }: &Program) -> Result<String> {
        let notices =
            format!("<script id=\"notices\" type=\"text/plain\">\n{}</script>", notices.replace("</", "< /"));
        self.html("", &[packed("wasm", wasm)?, packed("glue", glue.as_bytes())?, notices].join("\n"))
    }
}

/// Returns the path of the page.
pub fn build(spec: &PageSpec) -> Result<PathBuf> {
    let id = spec.default_game().listing.id;
    ensure!(
        spec.games.is_empty() || spec.games.iter().any(|game| game.listing.id == id),
        "--games lacks --game {id}"
    );
    spec.write(&compile()?)
}

/// Makes its folder if need be.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, contents));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// An element that holds these bytes as gzipped base64, for `loader.js` to unpack.
fn packed(id: &str, bytes: &[u8]) -> Result<String> {
    // One round of Zopfli is 3% smaller than zlib's best. More rounds take far longer, for very little.
    let (options, mut gzip) =
        (zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() }, Vec::new());
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut gzip)?;
    Ok(format!("<script id=\"{id}\" type=\"text/plain\">{}</script>", BASE64_STANDARD.encode(gzip)))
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

pub fn compile() -> Result<Program> {
    setup::ensure(&[Need::WasmTarget])?;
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
    Ok(Program {
        glue: output.js().to_owned(),
        wasm: output.wasm_mut().emit_wasm(),
        notices: notices::for_target(WASM_TARGET)?,
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sites_own_name_and_games_reach_the_page_as_text() {
        let games = ["2048", "clay"].map(|id| Game::find(id).unwrap()).into();
        let html = PageSpec { games, title: Some("\"><b>Tiles".into()), ..PageSpec::default() }
            .html("", "")
            .unwrap();
        let attributes = r#"data-game="2048" data-games="2048 clay" data-challenge-game="clay" data-title="&quot;&gt;&lt;b&gt;Tiles""#;
        assert!(html.contains(attributes) && html.contains("<title>&quot;&gt;&lt;b&gt;Tiles</title>"));
        assert!(!html.contains("<b>Tiles") && !html.contains("content=\"Classic 2048"));
    }
}
