use super::*;

fn dealt(seed: u64, count: usize) -> Vec<Gummy> {
    let mut bag = Bag::new(seed);
    (0..count).map(|_| bag.deal()).collect()
}

#[test]
fn each_bag_holds_all_seven_pieces() {
    for seed in 0..50 {
        for bag in dealt(seed, 140).chunks(7) {
            let mut kinds: Vec<_> = bag.iter().map(|gummy| gummy.kind).collect();
            kinds.sort_unstable();
            assert_eq!(kinds, Kind::ALL);
        }
    }
}

#[test]
fn the_seed_decides_the_order_and_no_piece_is_favoured() {
    let letters: String = dealt(1, 14).iter().map(|gummy| gummy.kind.letter()).collect();
    assert_eq!(letters, "SOLTIZJOZLISTJ");
    for kind in Kind::ALL {
        let firsts = (0..7000).filter(|&seed| dealt(seed, 1)[0].kind == kind).count();
        assert!((900..1100).contains(&firsts), "{kind:?} came first {firsts} times");
    }
}

#[test]
fn the_queue_shows_the_next_three() {
    let mut rules = started();
    for next in rules.next() {
        rules.apply(Action::HardDrop);
        assert_eq!(rules.piece().unwrap().gummy, next);
    }
}

#[test]
fn gold_starts_with_piece_21_and_is_one_in_40() {
    let games: Vec<_> = (0..400).map(|seed| dealt(seed, 220)).collect();
    assert!(games.iter().all(|game| game[..20].iter().all(|gummy| !gummy.golden)));
    assert!(games.iter().any(|game| game[20].golden));
    let golden = games.iter().flatten().filter(|gummy| gummy.golden).count();
    assert!((1850..2150).contains(&golden), "{golden} of 80,000");
}

#[test]
fn pieces_spawn_centred_above_the_case_and_step_down_once() {
    for (kind, cells) in [
        (Kind::I, [(3, 19), (4, 19), (5, 19), (6, 19)]),
        (Kind::O, [(4, 19), (4, 20), (5, 19), (5, 20)]),
        (Kind::T, [(3, 19), (4, 19), (4, 20), (5, 19)]),
        (Kind::S, [(3, 19), (4, 19), (4, 20), (5, 20)]),
        (Kind::Z, [(3, 20), (4, 19), (4, 20), (5, 19)]),
        (Kind::J, [(3, 19), (3, 20), (4, 19), (5, 19)]),
        (Kind::L, [(3, 19), (4, 19), (5, 19), (5, 20)]),
    ] {
        let mut rules = started();
        rules.spawn(kind.into());
        assert_eq!(sorted(rules.piece().unwrap().cells()), cells, "{kind:?}");
    }
}

#[test]
fn only_a_blocked_spawn_ends_the_game() {
    let mut rules = scene(&["OOOOOOOOO."; 20], piece(Kind::O, 0, 20, 0));
    rules.apply(Action::HardDrop);
    assert!(!rules.over, "a piece that locks above the case is kept");
    assert_eq!((locked_cells(&rules), rules.piece().unwrap().lowest_row()), (184, 20));

    rules.apply(Action::HardDrop);
    assert!(rules.over && rules.piece().is_none());
    let hash = rules.hash();
    rules.apply(Action::HardDrop);
    rules.elapse(5000 * MS);
    assert_eq!(rules.hash(), hash);
}

#[test]
fn a_clear_comes_before_the_spawn_that_it_saves() {
    let mut rules = scene(&["OOOOOOOOO."; 20], piece(Kind::I, 7, 0, 1));
    rules.board.place(Kind::T.into(), &[IVec2::new(4, 20)]);
    rules.apply(Action::HardDrop);
    assert!(!rules.over);
}

#[test]
fn hold_works_once_a_piece_and_keeps_gold() {
    let gold = Gummy { kind: Kind::T, golden: true };
    let mut rules = scene(&[], Piece { gummy: gold, ..piece(Kind::T, 0, 5, 2) });
    let [first, second, _] = rules.next();
    rules.apply(Action::Hold);
    rules.apply(Action::Hold);
    assert_eq!((rules.held, rules.piece().unwrap().gummy), (Some(gold), first));

    rules.apply(Action::HardDrop);
    let queue = rules.next();
    rules.apply(Action::Hold);
    assert_eq!(rules.piece(), Some(Piece { gummy: gold, ..piece(Kind::T, 3, 18, 0) }));
    assert_eq!((rules.held, rules.next()), (Some(second), queue));
}

#[test]
fn a_hold_into_a_blocked_spawn_ends_the_game() {
    let mut rules = scene(&[], piece(Kind::T, 0, 5, 0));
    rules.board.place(Kind::O.into(), &[IVec2::new(4, 20)]);
    rules.apply(Action::Hold);
    assert!(rules.over);
}
