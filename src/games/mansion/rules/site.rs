//! Items on tiles: footprints, layers, locks, and where things may go.

use glam::{IVec2, ivec2};

pub const TOP_LEVEL: u8 = 14;

/// The side of a level's footprint, in tiles.
pub fn size_of(level: u8) -> i32 {
    match level {
        ..=6 => 1,
        7..=12 => 2,
        _ => 3,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    /// The item's id, which counts up from 1 with each purchase. A merge keeps the id of its target.
    pub id: u32,
    pub level: u8,
    /// Its smallest column and row.
    pub corner: IVec2,
}

impl Item {
    pub fn size(self) -> i32 {
        size_of(self.level)
    }

    pub fn holds(self, tile: IVec2) -> bool {
        self.nearest_tile(tile) == tile
    }

    pub fn nearest_tile(self, tile: IVec2) -> IVec2 {
        tile.clamp(self.corner, self.corner + self.size() - 1)
    }

    pub fn overlaps(self, other: Self) -> bool {
        let end = (self.corner + self.size()).min(other.corner + other.size());
        self.corner.max(other.corner).cmplt(end).all()
    }

    pub fn matches(self, other: Self) -> bool {
        self.id != other.id && self.level == other.level && self.level < TOP_LEVEL
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    /// Columns and rows.
    pub size: IVec2,
    /// Lowest layer first.
    pub items: Vec<Item>,
}

fn tiles(size: IVec2) -> impl Iterator<Item = IVec2> + Clone {
    (0..size.y).flat_map(move |row| (0..size.x).map(move |col| ivec2(col, row)))
}

impl Site {
    pub fn tiles(&self) -> impl Iterator<Item = IVec2> + use<> {
        tiles(self.size)
    }

    pub fn find(&self, id: u32) -> Option<Item> {
        self.items.iter().copied().find(|item| item.id == id)
    }

    pub fn contains(&self, item: Item) -> bool {
        item.corner.min_element() >= 0 && item.corner.cmple(self.size - item.size()).all()
    }

    /// Whether an item may be put down where it is: on the site, and over nothing but smaller items.
    pub fn accepts(&self, item: Item) -> bool {
        let is_no_obstacle =
            |other: &Item| other.id == item.id || other.size() < item.size() || !other.overlaps(item);
        self.contains(item) && self.items.iter().all(is_no_obstacle)
    }

    /// The free tile that is lowest on the screen. Ties go to the one nearest the middle, then to the left.
    pub fn lowest_free_tile(&self) -> Option<IVec2> {
        let free = self.tiles().filter(|&tile| !self.items.iter().any(|item| item.holds(tile)));
        let across = |tile: IVec2| 2 * (tile.x - tile.y) - (self.size.x - self.size.y);
        free.min_by_key(|&tile| (-tile.element_sum(), across(tile).abs(), across(tile)))
    }

    /// The item that a merge makes, placed so that it covers `tile`. It overlaps the fewest buildings, then
    /// the fewest items, then stands nearest to the target.
    pub fn merged(&self, dragged: Item, target: Item, tile: IVec2) -> Item {
        let made = Item { level: target.level + 1, ..target };
        let places = tiles(IVec2::splat(made.size())).map(|back| Item { corner: tile - back, ..made });
        let cost = |place: &Item| {
            let others = self.items.iter().filter(|other| ![dragged.id, target.id].contains(&other.id));
            let covered = others.filter(|other| other.overlaps(*place));
            let buildings = covered.clone().filter(|other| other.size() > 1).count();
            (buildings, covered.count(), place.corner.manhattan_distance(target.corner))
        };
        places.filter(|&place| self.contains(place)).min_by_key(cost).expect("every site is 3x3 or more")
    }

    pub fn is_covering(&self, layer: usize) -> bool {
        self.items[..layer].iter().any(|under| under.overlaps(self.items[layer]))
    }

    pub fn is_covered(&self, layer: usize) -> bool {
        self.items[layer + 1..].iter().any(|over| over.overlaps(self.items[layer]))
    }

    fn has_somewhere_to_go(&self, item: Item) -> bool {
        self.items.iter().any(|&other| item.matches(other))
            || self.tiles().any(|corner| corner != item.corner && self.accepts(Item { corner, ..item }))
    }

    /// The locked items, as a bit for each layer. An item is locked while it covers one that can be moved.
    pub fn locks(&self) -> u128 {
        let (mut locked, mut movable) = (0, 0u128);
        for (layer, &item) in self.items.iter().enumerate() {
            if (0..layer).any(|under| movable >> under & 1 == 1 && self.items[under].overlaps(item)) {
                locked |= 1 << layer;
            } else if self.is_covered(layer) && self.has_somewhere_to_go(item) {
                movable |= 1 << layer;
            }
        }
        locked
    }

    /// The lowest item that can be dragged onto a match, and that match.
    pub fn lowest_pair(&self) -> Option<[Item; 2]> {
        let locks = self.locks();
        let free = self.items.iter().enumerate().filter(|(layer, _)| locks >> layer & 1 == 0);
        let with_twin = |(_, &item): (usize, &Item)| {
            Some([item, *self.items.iter().find(|&&other| item.matches(other))?])
        };
        free.filter_map(with_twin).min_by_key(|[item, _]| item.level)
    }

    pub fn is_locked(&self, id: u32) -> bool {
        self.items.iter().position(|item| item.id == id).is_some_and(|layer| self.locks() >> layer & 1 == 1)
    }

    /// Replaces the item that has the same id. It moves to the top layer if its footprint has changed.
    pub fn replace(&mut self, item: Item) {
        let Some(layer) = self.items.iter().position(|other| other.id == item.id) else { return };
        let old = std::mem::replace(&mut self.items[layer], item);
        if (old.corner, old.size()) != (item.corner, item.size()) {
            self.items[layer..].rotate_left(1);
        }
    }
}
