//! The rules' state as a checkpoint holds it. Its JSON is part of the replay format.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::{Board, Direction, Position, Rules, Spawn, Tile, Variant};
use crate::random::Random;
use crate::rules::{Broken, MAX_COUNT, require};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    position: PositionSnapshot,
    /// The position before each of the latest moves, oldest first.
    history: Vec<(PositionSnapshot, Direction)>,
    undos_left: u8,
    won: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct PositionSnapshot {
    /// As the test hook writes it.
    board: Vec<Vec<i64>>,
    /// As text, since it may pass what JavaScript can hold.
    score: String,
    moves: u32,
    /// Its column and row.
    last_spawn: Option<[u8; 2]>,
    random: Random,
}

impl PositionSnapshot {
    fn of(Position { board, score, moves, last_spawn, random }: &Position) -> Self {
        let last_spawn = last_spawn.map(|spawn| spawn.at.to_array().map(|each| each as u8));
        Self {
            board: board.to_values(),
            score: score.to_string(),
            moves: *moves,
            last_spawn,
            random: random.clone(),
        }
    }

    fn restore(self, variant: Variant) -> Result<Position, Broken> {
        let Self { board, score, moves, last_spawn, random } = self;
        let board = Board::from_values(&board).ok().filter(|board| board.size == variant.size);
        let board = board.filter(|board| board.tiles().next().is_some()).ok_or("the board is wrong")?;
        require(
            variant.playful || board.tiles().all(|(_, tile)| tile != Tile::Wild),
            "this game has no wilds",
        )?;
        let spawn = |at: [u8; 2]| {
            let spawn = board.tiles().find(|&(place, _)| place == IVec2::from(at.map(i32::from)));
            spawn.map(|(at, tile)| Spawn { at, tile }).ok_or("the last tile is missing")
        };
        let score = score.parse().ok().filter(|_| moves <= MAX_COUNT).ok_or("the score is wrong")?;
        Ok(Position { board, score, moves, last_spawn: last_spawn.map(spawn).transpose()?, random })
    }
}

impl Snapshot {
    pub fn of(rules: &Rules) -> Self {
        let history =
            rules.history.iter().map(|(position, direction)| (PositionSnapshot::of(position), *direction));
        let Rules { undos_left, won, .. } = *rules;
        Self { position: PositionSnapshot::of(&rules.position), history: history.collect(), undos_left, won }
    }

    pub fn restore(self, mut rules: Rules) -> Result<Rules, Broken> {
        require(self.undos_left <= rules.undos_left, "it has too many undos")?;
        rules.position = self.position.restore(rules.variant)?;
        for (position, direction) in self.history {
            let earlier = (position.restore(rules.variant)?, direction);
            rules.history.try_push(earlier).map_err(|_| "it has too many moves to undo")?;
        }
        let later = rules.history.iter().map(|(position, _)| position).chain([&rules.position]).skip(1);
        let is_sound = rules.history.iter().zip(later).all(|((before, direction), after)| {
            let mut board = before.board.slide(*direction).board;
            after.last_spawn.inspect(|spawn| board.put(spawn.at, spawn.tile));
            board == after.board && before.moves + 1 == after.moves
        });
        require(is_sound, "its last moves do not lead to its board")?;
        Ok(Rules { undos_left: self.undos_left, won: self.won, ..rules })
    }
}
