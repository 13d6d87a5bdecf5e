//! The achievements that only this game has.

use super::rules::{Feature, MAX_SIDE, Rules};
use crate::game::merge::{Achievement, Goal};
use crate::ui::Icon;

fn has_all_but_trees(rules: &Rules) -> bool {
    Feature::ALL.into_iter().all(|feature| feature == Feature::Tree || rules.grounds().has(feature))
}

#[rustfmt::skip]
pub const ACHIEVEMENTS: &[Achievement<Rules>] = &[
    Achievement::new("level-7", "Home Sweet Home", "Build a Small Cabin.", Icon::Hammer, Goal::level(7)),
    Achievement::new("level-12", "Lord of the Manor", "Build an Estate Manor.", Icon::Hammer, Goal::level(12)),
    Achievement::new("site-7", "Room to Grow", "Expand the site to 7x7.", Icon::Grid, Goal::When(|rules| rules.site().size.min_element() == MAX_SIDE)),
    Achievement::new("lawn", "Green Fingers", "Lay the lawn.", Icon::Sun, Goal::When(|rules| rules.grounds().has(Feature::Lawn))),
    Achievement::new("grounds-all", "Head Gardener", "Own all seven parts of the grounds.", Icon::Gate, Goal::When(has_all_but_trees)),
    Achievement::new("trees-all", "In Full Bloom", "Plant the whole avenue.", Icon::Tree, Goal::When(|rules| rules.grounds().price(Feature::Tree).is_none())),
    Achievement::new("income-2000", "Old Money", "Earn 2,000 a second.", Icon::Rise, Goal::When(|rules| rules.income() >= 2000 * 100)),
];
