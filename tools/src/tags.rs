//! How each game presents itself to a browser tab and to a link preview.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::game::Listing;
use crate::games::GAMES;

pub const SOCIAL_IMAGE: &str = "social.png";
pub const SOCIAL_IMAGE_PX: [u32; 2] = [1200, 630];

pub struct Game {
    /// In `src/games`.
    pub folder: &'static str,
    pub listing: &'static Listing,
}

pub fn parse_url(text: &str) -> Result<String, String> {
    let is_web = ["https://", "http://"]
        .iter()
        .any(|scheme| text.strip_prefix(scheme).is_some_and(|rest| !rest.is_empty()));
    is_web.then(|| text.into()).ok_or_else(|| "it must start with https:// or http://".into())
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The address of the social image, which lies beside the page.
fn image_url(page_url: Option<&str>) -> String {
    let Some(page) = page_url.and_then(|url| url.split(['?', '#']).next()) else {
        return SOCIAL_IMAGE.into();
    };
    format!("{}/{SOCIAL_IMAGE}", page.trim_end_matches("index.html").trim_end_matches('/'))
}

impl Game {
    pub fn find(id: &str) -> Result<&'static Self, String> {
        let ids = || GAMES.iter().map(|game| game.listing.id).collect::<Vec<_>>().join(", ");
        GAMES.iter().find(|game| game.listing.id == id).ok_or_else(|| format!("the games are: {}", ids()))
    }

    pub fn head(&self, title: &str, url: Option<&str>, has_image: bool) -> String {
        let &Listing { description, icon_svg, page_colour, .. } = self.listing;
        let icon = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'>{icon_svg}</svg>");
        let colour = format!("#{page_colour:06x}");
        let image = has_image.then(|| image_url(url));
        let tags = [
            ("name", "description", Some(description)),
            ("name", "theme-color", Some(colour.as_str())),
            ("property", "og:type", Some("website")),
            ("property", "og:title", Some(title)),
            ("property", "og:description", Some(description)),
            ("property", "og:url", url),
            ("property", "og:image", image.as_deref()),
            ("name", "twitter:card", Some(if has_image { "summary_large_image" } else { "summary" })),
            ("name", "twitter:title", Some(title)),
            ("name", "twitter:description", Some(description)),
            ("name", "twitter:image", image.as_deref()),
        ];
        let mut lines = vec![
            format!("<title>{}</title>", escaped(title)),
            format!(
                "<link rel=\"icon\" href=\"data:image/svg+xml;base64,{}\">",
                BASE64_STANDARD.encode(icon)
            ),
        ];
        lines.extend(tags.into_iter().filter_map(|(kind, name, content)| {
            Some(format!("<meta {kind}=\"{name}\" content=\"{}\">", escaped(content?)))
        }));
        lines.join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_stays_text_in_the_tags() {
        let head = GAMES[0].head("", Some("https://example.com/?a=\"><script>&b"), true);
        assert!(
            head.contains("content=\"https://example.com/?a=&quot;&gt;&lt;script&gt;&amp;b\">"),
            "{head}"
        );
        assert!(parse_url("javascript:alert(1)").is_err());
    }

    #[test]
    fn the_social_image_lies_beside_the_page() {
        for url in [
            "https://example.com/clay",
            "https://example.com/clay/",
            "https://example.com/clay/index.html?mode=daily",
        ] {
            assert_eq!(image_url(Some(url)), "https://example.com/clay/social.png");
        }
        assert!(!GAMES[0].head("", None, false).contains(SOCIAL_IMAGE));
    }
}
