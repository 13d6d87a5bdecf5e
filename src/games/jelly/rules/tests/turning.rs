use super::*;

type Offsets = [(i32, i32); 4];

/// From, to, and the kicks of most pieces and of I. Every turn is written out,
/// so that this does not lean on the rule that a turn back is the negation.
#[rustfmt::skip]
const TABLE: [(u8, u8, [Offsets; 2]); 8] = [
    (0, 1, [[(-1, 0), (-1, 1), (0, -2), (-1, -2)], [(-2, 0), (1, 0), (-2, -1), (1, 2)]]),
    (1, 0, [[(1, 0), (1, -1), (0, 2), (1, 2)], [(2, 0), (-1, 0), (2, 1), (-1, -2)]]),
    (1, 2, [[(1, 0), (1, -1), (0, 2), (1, 2)], [(-1, 0), (2, 0), (-1, 2), (2, -1)]]),
    (2, 1, [[(-1, 0), (-1, 1), (0, -2), (-1, -2)], [(1, 0), (-2, 0), (1, -2), (-2, 1)]]),
    (2, 3, [[(1, 0), (1, 1), (0, -2), (1, -2)], [(2, 0), (-1, 0), (2, 1), (-1, -2)]]),
    (3, 2, [[(-1, 0), (-1, -1), (0, 2), (-1, 2)], [(-2, 0), (1, 0), (-2, -1), (1, 2)]]),
    (3, 0, [[(-1, 0), (-1, -1), (0, 2), (-1, 2)], [(1, 0), (-2, 0), (1, -2), (-2, 1)]]),
    (0, 3, [[(1, 0), (1, 1), (0, -2), (1, -2)], [(-1, 0), (2, 0), (-1, 2), (2, -1)]]),
];

/// Fills the board except for these pieces' cells.
fn walled_in(start: Piece, open: &[Piece]) -> Rules {
    let mut rules = started();
    let all = (0..ROWS as i32).flat_map(|y| (0..COLS as i32).map(move |x| IVec2::new(x, y)));
    let solid: Vec<_> =
        all.filter(|at| !open.iter().chain([&start]).any(|piece| piece.cells().contains(at))).collect();
    rules.board.place(Kind::O.into(), &solid);
    assert!(rules.put(start));
    rules
}

#[test]
fn every_kick_of_every_piece_is_tried_in_order() {
    let mut kicks_seen = 0;
    for kind in Kind::ALL.into_iter().filter(|&kind| kind != Kind::O) {
        for (from, to, kicks) in TABLE {
            let turn = if to == (from + 1) % 4 { Turn::Clockwise } else { Turn::Counterclockwise };
            let start = piece(kind, 3, 8, from);
            let offsets = [(0, 0)].into_iter().chain(kicks[usize::from(kind == Kind::I)]);
            let places: Vec<_> = offsets.map(|(x, y)| piece(kind, 3 + x, 8 + y, to)).collect();
            assert_eq!(start.turned(turn)[..], places[..], "{kind:?} {from} to {to}");

            for (index, &place) in places.iter().enumerate() {
                let mut rules = walled_in(start, &[place]);
                let first_that_fits = places.iter().copied().find(|place| rules.board.fits(place));
                rules.apply(Action::Turn(turn));
                assert_eq!(rules.piece(), first_that_fits, "{kind:?} {from} to {to}, kick {index}");
                kicks_seen += usize::from(first_that_fits == Some(place));
            }
            let mut stuck = walled_in(start, &[]);
            stuck.apply(Action::Turn(turn));
            assert_eq!(stuck.piece(), Some(start));
        }
    }
    // A T has four kicks that no board can reach, since an earlier one always fits.
    assert_eq!(kicks_seen, 6 * 8 * 5 - 4);
}

#[test]
fn pieces_turn_within_their_boxes() {
    assert_eq!(sorted(piece(Kind::T, 0, 0, 1).cells()), [(1, 0), (1, 1), (1, 2), (2, 1)]);
    assert_eq!(sorted(piece(Kind::J, 0, 0, 1).cells()), [(1, 0), (1, 1), (1, 2), (2, 2)]);
    assert_eq!(sorted(piece(Kind::S, 0, 0, 2).cells()), [(0, 0), (1, 0), (1, 1), (2, 1)]);
    assert_eq!(sorted(piece(Kind::I, 0, 0, 1).cells()), [(2, 0), (2, 1), (2, 2), (2, 3)]);
    assert_eq!(sorted(piece(Kind::I, 0, 0, 3).cells()), [(1, 0), (1, 1), (1, 2), (1, 3)]);
}

#[test]
fn an_o_never_moves_when_it_turns() {
    let mut rules = scene(&[], piece(Kind::O, 8, 0, 0));
    for turn in [Turn::Clockwise, Turn::Counterclockwise].into_iter().flat_map(|turn| [turn; 4]) {
        rules.apply(Action::Turn(turn));
        assert_eq!(sorted(rules.piece().unwrap().cells()), [(8, 0), (8, 1), (9, 0), (9, 1)]);
    }
}

#[test]
fn an_i_kicks_off_the_floor_and_the_wall() {
    let mut rules = scene(&[], piece(Kind::I, 3, -2, 0));
    rules.apply(Action::Turn(Turn::Clockwise));
    assert_eq!(sorted(rules.piece().unwrap().cells()), [(6, 0), (6, 1), (6, 2), (6, 3)]);

    let mut rules = scene(&[], piece(Kind::I, -2, 5, 1));
    rules.apply(Action::Turn(Turn::Clockwise));
    assert_eq!(sorted(rules.piece().unwrap().cells()), [(0, 6), (1, 6), (2, 6), (3, 6)]);
}
