//! Builds the one-file page: `index.html` with its styles, scripts and gzipped wasm inside it.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use wasm_bindgen_cli_support::Bindgen;

use crate::setup::{self, Need, WASM_TARGET};
use crate::shell::{self, root};

/// How a game presents itself to a browser tab and to a link preview.
pub struct GameTags {
    pub id: &'static str,
    title: &'static str,
    description: &'static str,
    colour: &'static str,
    /// The inside of a 32 by 32 SVG.
    icon: &'static str,
}

pub static GAMES: &[GameTags] = &[GameTags {
    id: "jelly",
    title: "Jelly Tetris",
    description: "Falling blocks made of gummy jelly. Stack them, squash them, pop them.",
    colour: "#4c5a73",
    icon: "<path d='M7 21h18M16 21V10' stroke='#9a2ff0' stroke-width='12' stroke-linecap='round'/>\
           <path d='M8 24h17' stroke='#d98cff' stroke-width='3' stroke-linecap='round'/>\
           <path d='M5 18.5h4M14 8h2' stroke='#fff' stroke-width='2' stroke-linecap='round'/>",
}];

impl GameTags {
    pub fn find(id: &str) -> Result<&'static Self, String> {
        let ids = || GAMES.iter().map(|game| game.id).collect::<Vec<_>>().join(", ");
        GAMES.iter().find(|game| game.id == id).ok_or_else(|| format!("the games are: {}", ids()))
    }
}

pub fn parse_url(text: &str) -> Result<String, String> {
    let is_web = ["https://", "http://"]
        .iter()
        .any(|scheme| text.strip_prefix(scheme).is_some_and(|rest| !rest.is_empty()));
    is_web.then(|| text.into()).ok_or_else(|| "it must start with https:// or http://".into())
}

pub struct PageSpec {
    pub game: &'static GameTags,
    pub url: Option<String>,
    pub out: Option<PathBuf>,
}

impl Default for PageSpec {
    fn default() -> Self {
        Self { game: &GAMES[0], url: None, out: None }
    }
}

/// Returns the path of the page.
pub fn build(spec: &PageSpec) -> Result<PathBuf> {
    setup::ensure(&[Need::WasmTarget])?;
    let (glue, wasm) = compile()?;
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(&wasm)?;
    let packed = BASE64_STANDARD.encode(gzip.finish()?);
    let program =
        format!("<script id=\"wasm\" type=\"text/plain\">{packed}</script>\n<script>\n{glue}</script>");

    let html = inline_files(&fs::read_to_string(root().join("index.html"))?)?;
    let html = html.replacen("data-game=\"jelly\"", &format!("data-game=\"{}\"", spec.game.id), 1);
    let html = replace_block(&replace_block(&html, "head", &head(spec))?, "program", &program)?;

    let folder = spec.out.clone().unwrap_or_else(|| root().join("dist"));
    let path = folder.join("index.html");
    (fs::create_dir_all(&folder).and_then(|()| fs::write(&path, &html)))
        .with_context(|| format!("cannot write {}", path.display()))?;
    println!("{}: {:.2} MB", path.display(), html.len() as f64 / 1e6);
    Ok(path)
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

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

fn head(PageSpec { game, url, .. }: &PageSpec) -> String {
    let icon = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'>{}</svg>", game.icon);
    let tags = [
        ("name", "description", Some(game.description)),
        ("name", "theme-color", Some(game.colour)),
        ("property", "og:type", Some("website")),
        ("property", "og:title", Some(game.title)),
        ("property", "og:description", Some(game.description)),
        ("property", "og:url", url.as_deref()),
        ("name", "twitter:card", Some("summary")),
        ("name", "twitter:title", Some(game.title)),
        ("name", "twitter:description", Some(game.description)),
    ];
    let mut lines = vec![
        format!("<title>{}</title>", game.title),
        format!("<link rel=\"icon\" href=\"data:image/svg+xml;base64,{}\">", BASE64_STANDARD.encode(icon)),
    ];
    lines.extend(tags.into_iter().filter_map(|(kind, name, content)| {
        Some(format!("<meta {kind}=\"{name}\" content=\"{}\">", escaped(content?)))
    }));
    lines.join("\n")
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
    fn a_url_stays_text_in_the_tags() {
        let head = head(&PageSpec {
            url: Some("https://example.com/?a=\"><script>&b".into()),
            ..PageSpec::default()
        });
        assert!(
            head.contains("content=\"https://example.com/?a=&quot;&gt;&lt;script&gt;&amp;b\">"),
            "{head}"
        );
        assert!(parse_url("javascript:alert(1)").is_err());
    }
}
