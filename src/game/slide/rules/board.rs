//! A square of tiles, and what a slide does to it. `(0, 0)` is the top left.

use arrayvec::ArrayVec;
use glam::IVec2;

pub const MAX_SIZE: usize = 5;
pub const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;
/// The largest tile is two to this power. Wilds could double one for ever, so it stops while every value is
/// still exact in JSON.
pub const MAX_POWER: u8 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// A tile whose value is two to this power.
    Number(u8),
    Wild,
}

impl Tile {
    /// The tile's power of two, or `None` for a wild.
    pub fn power(self) -> Option<u8> {
        match self {
            Self::Number(power) => Some(power),
            Self::Wild => None,
        }
    }

    /// The tile's value as the test hook writes it, with -1 for a wild.
    pub fn value(self) -> i64 {
        self.power().map_or(-1, |power| 1 << power)
    }

    pub fn from_value(value: i64) -> Option<Self> {
        (1..=MAX_POWER).map(Self::Number).chain([Self::Wild]).find(|tile| tile.value() == value)
    }

    /// The power of the tile that the two would make. Two wilds make a 4.
    fn merged(self, other: Self) -> Option<u8> {
        let power = match (self.power(), other.power()) {
            (Some(a), Some(b)) => (a == b).then_some(a)?,
            (a, b) => a.or(b).unwrap_or(1),
        };
        (power < MAX_POWER).then_some(power + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub fn step(self) -> IVec2 {
        [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y, IVec2::Y][self as usize]
    }
}

/// One tile's part in a slide. `to` equals `from` if it did not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Movement {
    pub tile: Tile,
    pub from: IVec2,
    pub to: IVec2,
    pub merge: Option<Merge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merge {
    pub partner_from: IVec2,
    pub made_power: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    pub direction: Direction,
    pub board: Board,
    pub movements: ArrayVec<Movement, MAX_CELLS>,
    /// The power of each tile that a merge made.
    pub made: ArrayVec<u8, { MAX_CELLS / 2 }>,
}

impl Slide {
    pub fn makes_winning_tile(&self) -> bool {
        self.made.iter().any(|&power| power >= super::WINNING_POWER)
    }

    pub fn points(&self) -> u64 {
        self.made.iter().map(|power| 1 << power).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub size: i32,
    tiles: [[Option<Tile>; MAX_SIZE]; MAX_SIZE],
}

impl Board {
    pub fn empty(size: i32) -> Self {
        Self { size, tiles: Default::default() }
    }

    /// Reads a square of values as the test hook writes them: 0 is empty and -1 is wild.
    pub fn from_values(rows: &[impl AsRef<[i64]>]) -> Result<Self, String> {
        let mut board = Self::empty(rows.len() as i32);
        if rows.len() > MAX_SIZE || rows.iter().any(|row| row.as_ref().len() != rows.len()) {
            return Err("must be square".into());
        }
        for at in board.places() {
            let value = rows[at.y as usize].as_ref()[at.x as usize];
            if value != 0 {
                let problem =
                    || format!("has {value}, which is not 0, -1 or a power of two from 2 to 2^{MAX_POWER}");
                board.put(at, Tile::from_value(value).ok_or_else(problem)?);
            }
        }
        Ok(board)
    }

    pub fn to_values(self) -> Vec<Vec<i64>> {
        let row = |y| (0..self.size).map(|x| self.get(IVec2::new(x, y)).map_or(0, Tile::value)).collect();
        (0..self.size).map(row).collect()
    }

    pub fn get(&self, at: IVec2) -> Option<Tile> {
        self.tiles[at.y as usize][at.x as usize]
    }

    pub fn put(&mut self, at: IVec2, tile: Tile) {
        self.tiles[at.y as usize][at.x as usize] = Some(tile);
    }

    pub fn places(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size * size).map(move |index| IVec2::new(index % size, index / size))
    }

    pub fn tiles(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        self.places().filter_map(|at| Some((at, self.get(at)?)))
    }

    pub fn highest_power(&self) -> u8 {
        self.tiles().filter_map(|(_, tile)| tile.power()).max().unwrap_or(0)
    }

    /// Works out a slide. Tiles pair off from the leading wall, and each merges once at most.
    pub fn slide(&self, direction: Direction) -> Slide {
        let board = Self::empty(self.size);
        let mut slide = Slide { direction, board, movements: ArrayVec::new(), made: ArrayVec::new() };
        let step = direction.step();
        for line in 0..self.size {
            let wall = step.max(IVec2::ZERO) * (self.size - 1) + step.perp().abs() * line;
            let places = (0..self.size).map(|back| wall - step * back);
            let mut tiles = places.clone().filter_map(|at| Some((at, self.get(at)?))).peekable();
            for to in places {
                let Some((from, tile)) = tiles.next() else { break };
                let pair = tiles.next_if(|&(_, next)| tile.merged(next).is_some());
                match pair.and_then(|(at, next)| Some((at, next, tile.merged(next)?))) {
                    Some((at, next, made_power)) => {
                        let merge = |partner_from| Some(Merge { partner_from, made_power });
                        slide.movements.push(Movement { tile, from, to, merge: merge(at) });
                        slide.movements.push(Movement { tile: next, from: at, to, merge: merge(from) });
                        slide.made.push(made_power);
                        slide.board.put(to, Tile::Number(made_power));
                    }
                    None => {
                        slide.movements.push(Movement { tile, from, to, merge: None });
                        slide.board.put(to, tile);
                    }
                }
            }
        }
        slide
    }

    pub fn is_stuck(&self) -> bool {
        Direction::ALL.into_iter().all(|direction| self.slide(direction).board == *self)
    }
}
