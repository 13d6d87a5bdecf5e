//! The board and each move in words, for playing by ear.

use std::fmt::{self, Display};

use glam::IVec2;

use super::rules::{Event, Move, Rules, Tile};
use crate::game::Context;
use crate::game::speech::{self, Square};

fn tile(tile: Tile) -> impl Display {
    fmt::from_fn(
        move |words| if tile == Tile::Wild { words.write_str("wild") } else { tile.value().fmt(words) },
    )
}

pub fn describe(rules: &Rules) -> String {
    let position = &rules.position;
    let name = |col, row| Some(tile(position.board.get(IVec2::new(col, row))?).to_string());
    format!("{} Score {}.", speech::rows(position.board.size, name), position.score)
}

pub fn tell(event: &Event, rules: &Rules, cx: &mut Context) {
    match event {
        Event::Moved(made) => tell_of_move(made, cx),
        Event::Blocked(direction) => cx.say(format_args!("{direction:?} moves nothing.")),
        Event::Undid(_) => cx.say(format_args!("Undone, {} left.", rules.undos_left)),
        Event::CannotUndo if rules.undos_left == 0 => cx.say(format_args!("No undos left.")),
        Event::CannotUndo => cx.say(format_args!("Nothing to undo.")),
    }
}

fn tell_of_move(made: &Move, cx: &mut Context) {
    cx.say(format_args!("{:?}.", made.slide.direction));
    made.slide.made.iter().for_each(|&power| cx.say(format_args!("Made {}.", tile(Tile::Number(power)))));
    made.spawn.inspect(|spawn| cx.say(format_args!("New {}, {}.", tile(spawn.tile), Square(spawn.at))));
    cx.speech.reads_board = true;
}
