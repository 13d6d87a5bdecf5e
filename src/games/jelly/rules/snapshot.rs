//! The rules' state as a checkpoint holds it. Its JSON is part of the replay format.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::undo::Placement;
use super::{AutoShift, Bag, Board, COLS, Cell, Falling, Garbage, Gummy, Handling, Kind, Mode, Piece, ROWS};
use super::{LOCK_DELAY_US, MAX_LOCK_RESETS, Rules, Score, Stats, ULTRA_US};
use crate::json_file::MAX_EXACT;
use crate::rules::{Broken, require};

/// Past anything that play can reach, and far from overflowing.
const MAX_LINES: u32 = 1 << 30;
/// Each clear takes six more cells off the board than its piece adds.
const MAX_STREAK: u32 = (COLS * ROWS / 6) as u32 + 1;
/// The slowest gravity, and the longest delay that a handling can have.
const MAX_FALL_US: u64 = 1_000_000;
const MAX_DELAY_US: u64 = u16::MAX as u64 * 1000;
const KICKS: usize = 5;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    /// From the floor up, with two characters for a cell: its gummy, and 1 if it is fused to the right plus 2
    /// if it is fused upward.
    rows: Vec<String>,
    bag: Bag,
    falling: Option<FallingSnapshot>,
    held: Option<Gummy>,
    hold_spent: bool,
    auto_shift: AutoShift,
    soft_dropping: bool,
    points: u64,
    lines: u32,
    streak: u32,
    handling: Handling,
    played_us: u64,
    guarded_us: u64,
    last_clear_was_hard: bool,
    finished: bool,
    over: bool,
    #[serde(default)]
    stats: Stats,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    garbage: Option<Garbage>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    zen: Option<Box<ZenSnapshot>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ZenSnapshot {
    is_waiting: bool,
    /// The earliest that an undo can reach, the placements since, and how many of them stand.
    first: Snapshot,
    placements: Vec<Placement>,
    done: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct FallingSnapshot {
    gummy: Gummy,
    origin: [i8; 2],
    rotation: u8,
    since_fall_us: u64,
    grounded_us: u64,
    lock_resets: u8,
    lowest_row: i8,
    last_kick: Option<usize>,
}

/// Its letter, in lower case if it is golden.
impl From<Gummy> for char {
    fn from(Gummy { kind, golden }: Gummy) -> Self {
        if golden { kind.letter().to_ascii_lowercase() } else { kind.letter() }
    }
}

impl TryFrom<char> for Gummy {
    type Error = Broken;

    fn try_from(letter: char) -> Result<Self, Broken> {
        let kind = Kind::from_letter(letter.to_ascii_uppercase()).ok_or("a letter is no piece's")?;
        Ok(Self { kind, golden: letter.is_ascii_lowercase() })
    }
}

fn write_rows(board: &Board) -> Vec<String> {
    let cell = |at| match board.get(at) {
        Some(Cell { gummy, fused_right, fused_up }) => {
            [gummy.into(), (b'0' + u8::from(fused_right) + 2 * u8::from(fused_up)).into()]
        }
        None => ['.'; 2],
    };
    let height = board.cells().last().map_or(0, |(at, _)| at.y + 1);
    (0..height).map(|y| (0..COLS as i32).flat_map(|x| cell(IVec2::new(x, y))).collect()).collect()
}

fn read_rows(rows: &[String]) -> Result<Board, Broken> {
    require(
        rows.len() <= ROWS && rows.iter().all(|row| row.len() == 2 * COLS),
        "the board has the wrong size",
    )?;
    let mut board = Board::default();
    for (y, row) in (0..).zip(rows) {
        for (x, &[letter, links]) in
            (0..).zip(row.as_bytes().as_chunks().0).filter(|(_, cell)| *cell != b"..")
        {
            require((b'0'..=b'3').contains(&links), "a cell's links are unknown")?;
            let garbage = Board::kind_of(letter.into()).filter(|&kind| kind == Kind::Garbage);
            let gummy = garbage.map_or_else(|| char::from(letter).try_into(), |kind| Ok(kind.into()))?;
            board
                .set(IVec2::new(x, y), Cell { gummy, fused_right: links & 1 != 0, fused_up: links & 2 != 0 });
        }
    }
    require(board.full_rows().count() == 0, "a full row has not been cleared")?;
    require(
        board
            .cells()
            .all(|(at, cell)| is_part_of_garbage(&board, at, cell) || is_part_of_a_piece(&board, at)),
        "cells are fused that no piece joined",
    )?;
    Ok(board)
}

fn is_part_of_garbage(board: &Board, at: IVec2, cell: Cell) -> bool {
    let is_garbage = |at| board.get(at).is_some_and(|cell| cell.gummy.kind == Kind::Garbage);
    is_garbage(at) && !cell.fused_up && cell.fused_right == is_garbage(at + IVec2::X)
}

/// Whether the cells that are fused to this one are few enough, alike, and fused wherever they touch.
fn is_part_of_a_piece(board: &Board, start: IVec2) -> bool {
    let is_fused = |low: IVec2, high: IVec2| {
        board.get(low).is_some_and(|cell| {
            high == low + IVec2::X && cell.fused_right || high == low + IVec2::Y && cell.fused_up
        })
    };
    let sides = |at: IVec2| {
        [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]
            .map(|side| (at + side, is_fused(at, at + side) || is_fused(at + side, at)))
    };
    let mut cells = vec![start];
    for index in 0..4 {
        for (next, is_fused) in cells.get(index).copied().into_iter().flat_map(sides) {
            cells.extend((is_fused && !cells.contains(&next)).then_some(next));
        }
    }
    let gummy = |at| board.get(at).map(|cell| cell.gummy);
    let is_sound = |&at: &IVec2| {
        gummy(at) == gummy(start)
            && sides(at).iter().all(|(next, is_fused)| *is_fused == cells.contains(next))
    };
    cells.len() <= 4 && cells.iter().all(is_sound)
}

impl FallingSnapshot {
    fn of(
        Falling { piece, since_fall_us, grounded_us, lock_resets, lowest_row, last_kick }: Falling,
    ) -> Self {
        let Piece { gummy, origin, rotation } = piece;
        let (origin, lowest_row) = (origin.to_array().map(|each| each as i8), lowest_row as i8);
        Self { gummy, origin, rotation, since_fall_us, grounded_us, lock_resets, lowest_row, last_kick }
    }

    fn on(self, board: &Board) -> Result<Falling, Broken> {
        let Self { gummy, origin, rotation, since_fall_us, grounded_us, lock_resets, lowest_row, last_kick } =
            self;
        let (piece, lowest_row) =
            (Piece { gummy, origin: origin.map(i32::from).into(), rotation }, lowest_row.into());
        require(rotation < 4 && board.fits(&piece), "the falling piece does not fit")?;
        let has_timers =
            since_fall_us <= MAX_FALL_US && grounded_us <= LOCK_DELAY_US && lock_resets <= MAX_LOCK_RESETS;
        let has_past = (0..=piece.lowest_row()).contains(&lowest_row) && last_kick < Some(KICKS);
        require(has_timers && has_past, "the falling piece's timers are wrong")?;
        Ok(Falling { piece, since_fall_us, grounded_us, lock_resets, lowest_row, last_kick })
    }
}

impl ZenSnapshot {
    fn of(rules: &Rules) -> Option<Box<Self>> {
        let (history, mut first) = (rules.history.as_ref()?, Rules::with(0, rules.contest, rules.handling));
        first.go_to(&history.first);
        let (is_waiting, placements, done) = (rules.is_waiting, history.placements.clone(), history.done);
        Some(Box::new(Self { is_waiting, first: Snapshot::of(&first), placements, done }))
    }

    fn add_to(self, rules: Rules) -> Result<Rules, Broken> {
        require(self.first.zen.is_none(), "its undo history has one of its own")?;
        let first = self.first.restore(Rules::with(0, rules.contest, rules.handling))?;
        let history = first.into_history(&self.placements, self.done, &rules.board);
        let history = history.ok_or("its undo history does not lead to its board")?;
        Ok(Rules { history: Some(history), is_waiting: self.is_waiting, ..rules })
    }
}

impl Snapshot {
    pub fn of(rules: &Rules) -> Self {
        let Rules { held, hold_spent, auto_shift, soft_dropping, handling, played_us, guarded_us, .. } =
            *rules;
        let Rules { score: Score { points, lines, streak, .. }, last_clear_was_hard, finished, over, .. } =
            *rules;
        Self {
            rows: write_rows(&rules.board),
            bag: rules.bag.clone(),
            falling: rules.falling.map(FallingSnapshot::of),
            held,
            hold_spent,
            auto_shift,
            soft_dropping,
            points,
            lines,
            streak,
            handling,
            played_us,
            guarded_us,
            last_clear_was_hard,
            finished,
            over,
            stats: rules.stats.clone(),
            garbage: rules.garbage.clone(),
            zen: ZenSnapshot::of(rules),
        }
    }

    pub fn restore(self, dealt: Rules) -> Result<Rules, Broken> {
        let Self { bag, held, hold_spent, auto_shift, soft_dropping, points, lines, streak, .. } = self;
        let Self { handling, played_us, guarded_us, last_clear_was_hard, finished, over, .. } = self;
        let board = read_rows(&self.rows)?;
        let falling = self.falling.map(|falling| falling.on(&board)).transpose()?;
        require(bag.is_sound(), "the bag is wrong")?;
        require(
            points <= MAX_EXACT && lines <= MAX_LINES && streak <= lines.min(MAX_STREAK),
            "the score is wrong",
        )?;
        require(
            auto_shift.is_sound(MAX_DELAY_US) && guarded_us <= MAX_DELAY_US,
            "a held key's timer is wrong",
        )?;
        let Self { stats, garbage, zen, .. } = self;
        let (contest, goal_lines) = (dealt.contest, dealt.contest.goal_lines().unwrap_or(0));
        let has_its_garbage = garbage.as_ref().map_or(board.garbage_rows().count() == 0, |garbage| {
            garbage.is_sound(contest.garbage_rows, &board)
        });
        require(has_its_garbage && garbage.is_some() == dealt.garbage.is_some(), "the garbage is wrong")?;
        require(stats.is_sound(played_us, goal_lines), "the statistics are wrong")?;
        let (longest_us, is_at_goal) = match contest.mode {
            Mode::Marathon | Mode::Zen => (MAX_EXACT, false),
            Mode::Ultra => (ULTRA_US, played_us == ULTRA_US),
            Mode::Sprint | Mode::Dig | Mode::Daily => {
                (MAX_EXACT, garbage.as_ref().map_or(lines, |garbage| garbage.rows_cleared) >= goal_lines)
            }
        };
        let has_ended_rightly = if finished { over && is_at_goal } else { over || !is_at_goal };
        require(
            played_us <= longest_us && has_ended_rightly && !(over && falling.is_some()),
            "its end is wrong",
        )?;
        let score = Score { points, lines, streak, ..dealt.score };
        let rules = Rules {
            board,
            bag,
            falling,
            held,
            hold_spent,
            auto_shift,
            soft_dropping,
            score,
            handling,
            played_us,
            guarded_us,
            last_clear_was_hard,
            finished,
            over,
            stats,
            garbage,
            ..dealt
        };
        match zen {
            Some(zen) => zen.add_to(rules),
            None => Ok(rules),
        }
    }
}
