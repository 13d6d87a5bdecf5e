//! The grid of locked cells. `(0, 0)` is the bottom left.

use glam::IVec2;

use super::piece::{Gummy, Kind, Piece};

pub const COLS: usize = 10;
pub const VISIBLE_ROWS: usize = 20;
/// Twice the visible rows, so that no kick meets a ceiling.
pub const ROWS: usize = 40;

/// A set of rows: bit `y` stands for row `y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RowSet(u64);

impl RowSet {
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn contains(self, row: i32) -> bool {
        self.0 >> row & 1 == 1
    }

    /// The rows in the set, from the bottom up.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = i32> {
        (0..ROWS as i32).filter(move |&row| self.contains(row))
    }

    pub fn count_below(self, row: i32) -> i32 {
        (self.0 & ((1 << row) - 1)).count_ones() as i32
    }
}

impl FromIterator<i32> for RowSet {
    fn from_iter<Rows: IntoIterator<Item = i32>>(rows: Rows) -> Self {
        Self(rows.into_iter().fold(0, |set, row| set | 1 << row))
    }
}

/// A locked cell. Its links are stored, not worked out from colours, because cut halves never fuse again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub gummy: Gummy,
    pub fused_right: bool,
    pub fused_up: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board([[Option<Cell>; COLS]; ROWS]);

impl Default for Board {
    fn default() -> Self {
        Self([[None; COLS]; ROWS])
    }
}

impl Board {
    pub fn contains(at: IVec2) -> bool {
        (0..COLS as i32).contains(&at.x) && (0..ROWS as i32).contains(&at.y)
    }

    pub fn get(&self, at: IVec2) -> Option<Cell> {
        Self::contains(at).then(|| self.0[at.y as usize][at.x as usize]).flatten()
    }

    pub(super) fn set(&mut self, at: IVec2, cell: Cell) {
        self.0[at.y as usize][at.x as usize] = Some(cell);
    }

    pub fn cells(&self) -> impl Iterator<Item = (IVec2, Cell)> {
        let places = (0..ROWS as i32).flat_map(|y| (0..COLS as i32).map(move |x| IVec2::new(x, y)));
        places.filter_map(|at| Some((at, self.get(at)?)))
    }

    pub fn fits(&self, piece: &Piece) -> bool {
        piece.cells().into_iter().all(|at| Self::contains(at) && self.get(at).is_none())
    }

    /// Where the piece would come to rest if it fell straight down.
    pub fn landing(&self, piece: Piece) -> Piece {
        self.furthest(piece, IVec2::NEG_Y)
    }

    /// Where the piece would stop if it went on taking this step.
    pub fn furthest(&self, mut piece: Piece, step: IVec2) -> Piece {
        while self.fits(&piece.moved(step)) {
            piece.origin += step;
        }
        piece
    }

    /// Puts down one gummy, fused wherever its cells touch.
    pub fn place(&mut self, gummy: Gummy, cells: &[IVec2]) {
        for at in cells {
            let [fused_right, fused_up] = [IVec2::X, IVec2::Y].map(|side| cells.contains(&(at + side)));
            self.set(*at, Cell { gummy, fused_right, fused_up });
        }
    }

    pub fn full_rows(&self) -> RowSet {
        (0..ROWS as i32).filter(|&row| self.0[row as usize].iter().all(Option::is_some)).collect()
    }

    pub fn has_gold(&self, rows: RowSet) -> bool {
        rows.iter().any(|row| self.0[row as usize].iter().flatten().any(|cell| cell.gummy.golden))
    }

    /// Takes these rows out. The rows above fall whole.
    pub fn remove(&mut self, rows: RowSet) {
        for row in rows.iter().rev().map(|row| row as usize) {
            if row > 0 {
                self.0[row - 1].iter_mut().flatten().for_each(|cell| cell.fused_up = false);
            }
            self.0.copy_within(row + 1.., row);
            self.0[ROWS - 1] = [None; COLS];
        }
    }

    pub fn garbage_rows(&self) -> RowSet {
        let is_garbage = |cell: &Cell| cell.gummy.kind == Kind::Garbage;
        (0..ROWS as i32).filter(|&row| self.0[row as usize].iter().flatten().any(is_garbage)).collect()
    }

    pub fn has_room_to_rise(&self) -> bool {
        self.0[ROWS - 1].iter().all(Option::is_none)
    }

    /// Lifts everything by a row of garbage, which is one bar on each side of its hole.
    pub fn push_garbage(&mut self, hole: i32) {
        self.0.copy_within(..ROWS - 1, 1);
        self.0[0] = std::array::from_fn(|x| {
            let fused_right = x + 1 != hole as usize && x + 1 < COLS;
            (x != hole as usize).then_some(Cell { gummy: Kind::Garbage.into(), fused_right, fused_up: false })
        });
    }

    /// The visible rows as letters and dots, top first.
    pub fn to_text(&self) -> Vec<String> {
        let letter = |cell: &Option<Cell>| cell.map_or('.', |cell| cell.gummy.kind.letter());
        self.0[..VISIBLE_ROWS].iter().rev().map(|row| row.iter().map(letter).collect()).collect()
    }

    pub(super) fn kind_of(letter: char) -> Option<Kind> {
        Kind::from_letter(letter).or((letter == Kind::Garbage.letter()).then_some(Kind::Garbage))
    }

    /// Reads rows as `to_text` writes them, standing on the floor. Equal neighbours fuse.
    pub fn from_text(rows: &[impl AsRef<str>]) -> Result<Self, String> {
        let mut cells: [Vec<IVec2>; 8] = Default::default();
        if rows.len() > VISIBLE_ROWS {
            return Err(format!("has {} rows, and the case holds {VISIBLE_ROWS}", rows.len()));
        }
        for (index, row) in rows.iter().map(AsRef::as_ref).enumerate() {
            if row.chars().count() != COLS {
                return Err(format!("row {index} must have {COLS} characters"));
            }
            for (x, letter) in row.chars().enumerate().filter(|&(_, letter)| letter != '.') {
                let kind = Self::kind_of(letter).ok_or_else(|| {
                    format!("row {index} has {letter:?}, which is not one of IOTSZJLG or a dot")
                })?;
                cells[kind as usize].push(IVec2::new(x as i32, (rows.len() - 1 - index) as i32));
            }
        }
        let mut board = Self::default();
        for kind in Kind::ALL.into_iter().chain([Kind::Garbage]) {
            board.place(kind.into(), &cells[kind as usize]);
        }
        Ok(board)
    }
}
