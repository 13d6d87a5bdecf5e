//! Words for screen readers that the games share. People count rows and columns from 1.

use std::fmt::{self, Display};

use glam::IVec2;

/// A column and a row.
pub struct Square(pub IVec2);

impl Display for Square {
    fn fmt(&self, words: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(words, "row {}, column {}", self.0.y + 1, self.0.x + 1)
    }
}

/// A square board, row by row, from the name of what is at each column and row.
pub fn rows(side: i32, name: impl Fn(i32, i32) -> Option<String>) -> String {
    let row = |row| {
        let names: Vec<_> = (0..side).map(|col| name(col, row)).collect();
        let shown = if names.iter().all(Option::is_none) { 1 } else { names.len() };
        let names: Vec<_> = names.iter().take(shown).map(|name| name.as_deref().unwrap_or("empty")).collect();
        format!("Row {}: {}.", row + 1, names.join(", "))
    };
    (0..side).map(row).collect::<Vec<_>>().join(" ")
}

/// Why a thing that is for sale was not bought.
pub fn too_dear(price: u64, money: u64) -> impl Display {
    fmt::from_fn(move |words| write!(words, "Not yet. It costs {price}, and you have {money}."))
}
