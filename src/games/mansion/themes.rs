//! The themes, and the achievements that earn them.

use super::controls::{Keys, MansionCommand::ChooseTheme};
use super::scene::Season;
use crate::storage::Store;
use crate::ui::Icon;

pub const THEME_KEY: &str = "mansion.theme";

pub struct SiteTheme {
    pub season: Season,
    /// Its button's id and command.
    pub id: &'static str,
    pub choose: &'static Keys,
    pub name: &'static str,
    pub icon: Icon,
    pub description: &'static str,
    pub unlock: Option<Unlock>,
}

pub struct Unlock {
    pub achievement_id: &'static str,
    pub how: &'static str,
    pub news: &'static str,
}

/// The player's is stored by its place here.
#[rustfmt::skip]
pub const THEMES: [SiteTheme; 4] = [
    SiteTheme {
        season: Season::Summer, id: "theme-summer", choose: &Keys::Own(ChooseTheme(Some(0))),
        name: "Summer", icon: Icon::Sun, description: "Green grass and long days.", unlock: None,
    },
    SiteTheme {
        season: Season::Autumn, id: "theme-autumn", choose: &Keys::Own(ChooseTheme(Some(1))),
        name: "Autumn", icon: Icon::Tree, description: "Gold leaves and a low sun.",
        unlock: Some(Unlock { achievement_id: "orders-10", how: "Hand over 10 orders", news: "New theme: Autumn" }),
    },
    SiteTheme {
        season: Season::Snow, id: "theme-snow", choose: &Keys::Own(ChooseTheme(Some(2))),
        name: "Snow", icon: Icon::Snow, description: "White roofs and a frozen pond.",
        unlock: Some(Unlock { achievement_id: "level-12", how: "Build an Estate Manor", news: "New theme: Snow" }),
    },
    SiteTheme {
        season: Season::Night, id: "theme-night", choose: &Keys::Own(ChooseTheme(Some(3))),
        name: "Night", icon: Icon::Moon, description: "Moonlight and lit windows.",
        unlock: Some(Unlock { achievement_id: "wins-1", how: "Build the Mansion", news: "New theme: Night" }),
    },
];

pub fn stored_season(store: &Store) -> Season {
    let index = usize::try_from(store.number(THEME_KEY)).ok();
    index.and_then(|index| THEMES.get(index)).map_or_else(Season::default, |theme| theme.season)
}
