//! The board and each move in words, for playing by ear.

use std::fmt::{self, Display};

use super::rules::{Direction, Move, Rules, Tile};
use crate::game::Host;
use crate::game::speech::{self, Square};

fn tile(tile: Tile) -> impl Display {
    fmt::from_fn(
        move |words| if tile == Tile::Wild { words.write_str("wild") } else { tile.value().fmt(words) },
    )
}

pub fn describe(rules: &Rules) -> String {
    let position = rules.position();
    let name = |col, row| {
        position
            .board
            .tiles()
            .find(|(at, _)| (at.x, at.y) == (col, row))
            .map(|(_, each)| tile(each).to_string())
    };
    format!("{} Score {}.", speech::rows(position.board.size(), name), position.score)
}

/// `made` is `None` if nothing could move that way.
pub fn tell(direction: Direction, made: Option<&Move>, host: &mut Host) {
    let Some(made) = made else { return host.say(format_args!("{direction:?} moves nothing.")) };
    host.say(format_args!("{direction:?}."));
    made.slide.made.iter().for_each(|&power| host.say(format_args!("Made {}.", tile(Tile::Number(power)))));
    made.spawn.inspect(|spawn| host.say(format_args!("New {}, {}.", tile(spawn.tile), Square(spawn.at))));
    host.speech.reads_board = true;
}
