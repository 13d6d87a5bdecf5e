//! How each game presents itself to a browser tab and to a link preview.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::pictures::Shot;

pub const SOCIAL_IMAGE: &str = "social.png";
pub const SOCIAL_IMAGE_PX: [u32; 2] = [1200, 630];

pub struct GameTags {
    /// The game, and its moment for the social image.
    pub shot: Shot,
    title: &'static str,
    description: &'static str,
    /// For the browser's own bars.
    colour: &'static str,
    /// The inside of a 32 by 32 SVG.
    icon: &'static str,
}

pub static GAMES: &[GameTags] = &[
    GameTags {
        shot: Shot { game: "jelly", seconds: 0.98, zoom: 2.0, middle: [0.5, 0.745] },
        title: "Jelly Tetris",
        description: "Falling blocks made of gummy jelly. Stack them, squash them, pop them.",
        colour: "#4c5a73",
        icon: "<path d='M7 21h18M16 21V10' stroke='#9a2ff0' stroke-width='12' stroke-linecap='round'/>\
               <path d='M8 24h17' stroke='#d98cff' stroke-width='3' stroke-linecap='round'/>\
               <path d='M5 18.5h4M14 8h2' stroke='#fff' stroke-width='2' stroke-linecap='round'/>",
    },
    GameTags {
        shot: Shot { game: "clay", seconds: 1.13, zoom: 1.0, middle: [0.5, 0.5] },
        title: "Clay Merge",
        description: "Every number is a squishy, blinking lump of clay. Can you out-squish me?",
        colour: "#b4c4a4",
        icon: "<rect x='1' y='3' width='30' height='28' rx='10' fill='#d9bf94'/>\
               <rect x='1' y='1' width='30' height='26' rx='10' fill='#F6E7C9'/>\
               <circle cx='10.5' cy='12' r='2.4'/><circle cx='21.5' cy='12' r='2.4'/>\
               <path d='M11.5 18q4.5 5 9 0' fill='none' stroke='#5a2a20' stroke-width='2' stroke-linecap='round'/>",
    },
    GameTags {
        shot: Shot { game: "2048", seconds: 2.6, zoom: 1.0, middle: [0.5, 0.5] },
        title: "Classic 2048",
        description: "Slide the tiles, merge the numbers, reach 2048.",
        colour: "#1d2029",
        icon: "<rect width='32' height='32' rx='7' fill='#f5b83d'/>\
               <path d='M11 12a5 5 0 1 1 9 3l-9 9h11' fill='none' stroke='#241a04' stroke-width='3.4' stroke-linecap='round' stroke-linejoin='round'/>",
    },
    GameTags {
        shot: Shot { game: "cars", seconds: 2.62, zoom: 1.5, middle: [0.5, 0.52] },
        title: "Auto Merge Mania",
        description: "Merge rusty beaters into the ultimate supercar.",
        colour: "#1a2338",
        icon: "<rect width='32' height='32' rx='7' fill='#1f6fe8'/>\
               <path d='M3 21v-4l5-2 4-5h8l4 5 5 2v4z' fill='#ffd24a'/><path d='M11 15l2-3h6l2 3z' fill='#1a2338'/>\
               <g fill='#fff' stroke='#1a2338' stroke-width='2.6'><circle cx='9.5' cy='21' r='2.8'/><circle cx='22.5' cy='21' r='2.8'/></g>",
    },
    GameTags {
        shot: Shot { game: "mansion", seconds: 0.0, zoom: 1.15, middle: [0.5, 0.5] },
        title: "Merge Mansion",
        description: "Merge planks into sheds, sheds into houses, and houses into a mansion.",
        colour: "#7fa455",
        icon: "<rect width='32' height='32' rx='7' fill='#7fa455'/><path d='M7 15h18v12H7z' fill='#fff4dc'/>\
               <path d='M3 16L16 4l13 12z' fill='#c8402e'/><path d='M13 19h6v8h-6z' fill='#57361c'/>",
    },
];

pub fn parse_url(text: &str) -> Result<String, String> {
    let is_web = ["https://", "http://"]
        .iter()
        .any(|scheme| text.strip_prefix(scheme).is_some_and(|rest| !rest.is_empty()));
    is_web.then(|| text.into()).ok_or_else(|| "it must start with https:// or http://".into())
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The address of the social image, which lies beside the page.
fn image_url(page_url: Option<&str>) -> String {
    let Some(page) = page_url.and_then(|url| url.split(['?', '#']).next()) else {
        return SOCIAL_IMAGE.into();
    };
    format!("{}/{SOCIAL_IMAGE}", page.trim_end_matches("index.html").trim_end_matches('/'))
}

impl GameTags {
    pub fn find(id: &str) -> Result<&'static Self, String> {
        let ids = || GAMES.iter().map(|game| game.shot.game).collect::<Vec<_>>().join(", ");
        GAMES.iter().find(|game| game.shot.game == id).ok_or_else(|| format!("the games are: {}", ids()))
    }

    pub fn head(&self, url: Option<&str>, has_image: bool) -> String {
        let icon = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'>{}</svg>", self.icon);
        let image = has_image.then(|| image_url(url));
        let tags = [
            ("name", "description", Some(self.description)),
            ("name", "theme-color", Some(self.colour)),
            ("property", "og:type", Some("website")),
            ("property", "og:title", Some(self.title)),
            ("property", "og:description", Some(self.description)),
            ("property", "og:url", url),
            ("property", "og:image", image.as_deref()),
            ("name", "twitter:card", Some(if has_image { "summary_large_image" } else { "summary" })),
            ("name", "twitter:title", Some(self.title)),
            ("name", "twitter:description", Some(self.description)),
            ("name", "twitter:image", image.as_deref()),
        ];
        let mut lines = vec![
            format!("<title>{}</title>", self.title),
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
        let head = GAMES[0].head(Some("https://example.com/?a=\"><script>&b"), true);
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
        assert!(!GAMES[0].head(None, false).contains(SOCIAL_IMAGE));
    }
}
