//! What a site has chosen for its page: the games on offer, a name of its own, and an address to share.

use super::{Entry, Listing};
use crate::games::GAMES;

#[derive(Clone, Default)]
pub struct Branding {
    /// With none, every game is on offer.
    pub only_games: Vec<&'static Entry>,
    /// The id of the game that is renamed, and its name.
    pub renamed: Option<(&'static str, &'static str)>,
    /// Whether that name came from the address, and not from the build.
    pub is_name_in_address: bool,
    /// An http(s) address for shared text, in place of the page's own.
    pub share_address: Option<String>,
}

impl Branding {
    pub fn offers(&self, entry: &Entry) -> bool {
        self.only_games.is_empty() || self.only_games.iter().any(|offered| offered.id == entry.id)
    }

    /// Like `Entry::find`, among the games on offer.
    pub fn find(&self, id: &str) -> Result<&'static Entry, String> {
        let offered = || GAMES.iter().filter(|entry| self.offers(entry));
        offered().find(|entry| entry.id == id).ok_or_else(|| {
            format!("the games are: {}", offered().map(|entry| entry.id).collect::<Vec<_>>().join(", "))
        })
    }

    /// The site's name for a game, if it has one.
    pub fn own_title(&self, listing: &Listing) -> Option<&'static str> {
        self.renamed.filter(|(id, _)| *id == listing.id).map(|(_, title)| title)
    }

    pub fn title(&self, listing: &Listing) -> &'static str {
        self.own_title(listing).unwrap_or(listing.title)
    }
}
