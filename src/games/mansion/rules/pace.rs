//! How long the game takes, and whether there is always something to choose.

use super::{Action, Feature, Item, Rules};
use crate::game::merge::pace::{self, Playable};

impl Rules {
    fn upgrades(&self) -> impl Iterator<Item = (Action, u64)> {
        let upgrades =
            [(Action::UpgradeSpawn, self.spawn_upgrade_price()), (Action::Expand, self.expansion_price())];
        upgrades.into_iter().filter_map(|(action, price)| Some((action, price?)))
    }

    fn on_sale(&self, features: &[Feature]) -> impl Iterator<Item = (Action, u64)> {
        features
            .iter()
            .filter_map(|&feature| Some((Action::Landscape(feature), self.grounds.price(feature)?)))
    }
}

impl Playable for Rules {
    const LAST_ORDER_LEVEL: u8 = 6;

    fn stock(&self) -> Vec<(Action, u64)> {
        self.upgrades().chain(self.on_sale(&Feature::ALL)).collect()
    }

    fn best_buy(&self) -> Option<(Action, u64)> {
        let for_speed = [Feature::Paths, Feature::Gates, Feature::Pond, Feature::Fountain];
        self.upgrades().min_by_key(|&(_, price)| price).or_else(|| self.on_sale(&for_speed).next())
    }

    fn drag(&self) -> Option<Action> {
        let (site, locks) = (&self.site, self.site.locks());
        let merge = |[item, onto]: [Item; 2]| Action::Merge {
            item: item.id,
            onto: onto.id,
            at: onto.corner.as_i8vec2().into(),
        };
        let rescue = |(_, &item): (usize, &Item)| {
            let is_clear =
                |place: Item| site.items.iter().all(|&other| other == item || !other.overlaps(place));
            let mut places = site.tiles().map(|corner| Item { corner, ..item });
            let place = places.find(|&place| site.contains(place) && is_clear(place))?;
            Some(Action::Move { item: item.id, to: place.corner.as_i8vec2().into() })
        };
        let mut covered = site
            .items
            .iter()
            .enumerate()
            .filter(|&(layer, _)| site.is_covered(layer) && locks >> layer & 1 == 0);
        site.lowest_pair().map(merge).or_else(|| covered.find_map(rescue))
    }

    fn highest_level(&self) -> u8 {
        self.highest_level
    }
}

#[test]
fn there_are_choices_to_the_end() {
    pace::assert_has_choices_to_the_end::<Rules>();
}

#[test]
#[ignore = "a benchmark"]
fn bench_mansion_pace() {
    pace::print_pace::<Rules>("Mansion");
}
