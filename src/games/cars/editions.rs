//! The limited editions: rare liveries of ordinary levels.

pub struct Edition {
    pub name: &'static str,
    /// It merges as this level. No two editions have the same.
    pub level: u8,
    /// One in this many cars that are merged to its level is the edition, before any upgrade.
    pub one_in: u32,
}

pub const EDITIONS: [Edition; 5] = [
    Edition { name: "City Taxi", level: 6, one_in: 180 },
    Edition { name: "Rally Special", level: 7, one_in: 225 },
    Edition { name: "Flame Racer", level: 8, one_in: 240 },
    Edition { name: "Police Cruiser", level: 9, one_in: 300 },
    Edition { name: "Pearl Edition", level: 12, one_in: 135 },
];

/// The place in `EDITIONS` of this level's.
pub fn index_of(level: u8) -> Option<usize> {
    EDITIONS.iter().position(|edition| edition.level == level)
}
