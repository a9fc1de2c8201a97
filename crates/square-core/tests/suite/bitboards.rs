//! Sets of points as bits, and rounds made from them.

use std::collections::BTreeSet;

use square_core::{
    Direction, Match, Piece, Players, Point, Points, Round, RoundBuilder, Rules, Seat, Size,
};
use test_kit::{
    Choices,
    square::{compose, oracle::SlowMatch, property},
};

use crate::helpers::point;

/// The step in files and ranks of each of `Direction::ALL`.
const STEPS: [[isize; 2]; 8] = [
    [0, 1],
    [1, 1],
    [1, 0],
    [1, -1],
    [0, -1],
    [-1, -1],
    [-1, 0],
    [-1, 1],
];

fn any_set(choices: &mut Choices<'_>) -> BTreeSet<Point> {
    let mut set = BTreeSet::new();
    for _ in 0..choices.below(40) {
        set.extend(Point::new(choices.below(8), choices.below(8)));
    }
    set
}

fn points<'a>(set: impl IntoIterator<Item = &'a Point>) -> Points {
    set.into_iter().copied().collect()
}

fn neighbour(point: Point, [right, up]: [isize; 2]) -> Option<Point> {
    let file = point.file().checked_add_signed(right)?;
    let rank = point.rank().checked_add_signed(up)?;
    Point::new(file, rank)
}

fn all_pieces() -> impl Iterator<Item = Piece> {
    let of_seat = |seat| Size::ALL.map(|size| Piece::new(seat, size));
    Seat::ALL.into_iter().flat_map(of_seat)
}

/// Runs a test on every state of random matches, once the oracle has agreed with that state.
fn for_all_checked_states(matches: u32, mut test: impl FnMut(&mut Choices<'_>, &Match)) {
    property(matches, |choices| {
        let mut game = Match::new(compose::rules(choices));
        let mut oracle = SlowMatch::new(*game.rules());
        for _ in 0..80 {
            let command = compose::command(choices, &game);
            oracle.assert_follows(&mut game, command);
            test(choices, &game);
        }
    });
}

fn builder_of(game: &Match) -> RoundBuilder {
    let round = game.round();
    let mut builder = Round::builder(game.rules())
        .starter(round.starter())
        .moves_made(round.moves_made());
    for piece in all_pieces() {
        builder = builder.pieces(piece, Points::from_bits(round.pieces(piece).bits()));
    }
    builder
}

#[test]
fn the_layout_never_changes() {
    for (name, index) in [("a1", 0), ("h1", 7), ("a2", 8), ("c3", 18), ("h8", 63)] {
        assert_eq!(point(name).index(), index);
        assert_eq!(Point::from_index(index), Some(point(name)));
        assert_eq!(Points::from(point(name)).bits(), 1 << index);
    }
    assert_eq!(Point::from_index(64), None);
    assert_eq!(Point::from_index(usize::MAX), None);
    assert_eq!(Points::EMPTY.bits(), 0);
    let rules = Rules::new(Players::Three);
    assert_eq!(rules.board().points().bits(), 0x3f3f_3f3f_3f3f);
}

#[test]
fn operators_agree_with_ordinary_sets() {
    property(200, |choices| {
        let first = any_set(choices);
        let second = any_set(choices);
        let a = points(&first);
        let b = points(&second);
        assert!(Points::from_bits(a.bits()).eq(first.iter().copied()));
        assert_eq!(&a & &b, points(first.intersection(&second)));
        assert_eq!(&a | &b, points(first.union(&second)));
        assert_eq!(&a ^ &b, points(first.symmetric_difference(&second)));
        assert_eq!(&a - &b, points(first.difference(&second)));

        let mut set = a.clone();
        set |= &b;
        assert_eq!(set, a.clone() | &b);
        set -= &a;
        assert_eq!(set, b.clone() - &a);
        set ^= &b;
        assert_eq!(set, &a & b.clone());
        set &= Points::EMPTY;
        assert!(set.is_empty());
    });
}

#[test]
fn shifts_and_rows_do_not_wrap_round_the_edge() {
    let mut rows = 0;
    property(300, |choices| {
        let set = any_set(choices);
        let mut has_row = false;
        for (direction, step) in Direction::ALL.into_iter().zip(STEPS) {
            let expected: Points = set.iter().filter_map(|&at| neighbour(at, step)).collect();
            assert_eq!(points(&set).shift(direction), expected, "{direction:?}");
            for &start in &set {
                let line = std::iter::successors(Some(start), |&at| neighbour(at, step));
                has_row |= line.take_while(|at| set.contains(at)).count() >= 4;
            }
        }
        assert_eq!(points(&set).has_row(), has_row, "{set:?}");
        rows += usize::from(has_row);
    });
    assert!((50..250).contains(&rows), "{rows}");
}

#[test]
fn two_rows_from_one_point_are_a_row() {
    for names in [
        "a1 b1 c1 d1 a2 a3 a4",
        "d1 e1 f1 g1 c2 b3 a4",
        "d1 d2 d3 d4 c2 b3 a4",
    ] {
        let set: Vec<Point> = names.split(' ').map(point).collect();
        assert!(points(&set).has_row(), "{names}");
    }
}

#[test]
fn bitboards_show_the_pieces_and_give_the_round_back() {
    for_all_checked_states(40, |_, game| {
        let round = game.round();
        let view = game.view();
        let mut occupied = [Points::EMPTY, Points::EMPTY];
        for piece in all_pieces() {
            let seen = view
                .board()
                .points()
                .filter(|&at| view.piece_at(at) == Some(piece));
            assert_eq!(view.pieces(piece), seen.collect());
            occupied[piece.size() as usize] |= round.pieces(piece);
        }
        assert_eq!(Size::ALL.map(|size| round.occupied(size)), occupied);

        let mut rebuilt = builder_of(game).build().unwrap();
        if let Some((piece, _)) = view.touched() {
            rebuilt.touch(piece).unwrap();
        }
        assert_eq!(rebuilt, *round);
    });
}

#[test]
fn a_round_from_any_bits_is_refused_or_can_be_played_to_its_end() {
    let mut accepted = 0;
    let mut refused = 0;
    for_all_checked_states(30, |choices, game| {
        let piece = Piece::new(choices.of(&Seat::ALL), choices.of(&Size::ALL));
        let changed = game.round().pieces(piece) ^ Points::from_bits(1 << choices.below(64));
        let Ok(mut round) = builder_of(game).pieces(piece, changed.clone()).build() else {
            refused += 1;
            return;
        };
        accepted += 1;
        assert_eq!(round.pieces(piece), changed);
        assert!((changed - round.board().points()).is_empty());
        while let Some(mv) = round.legal_moves().get(0) {
            round.play(mv).unwrap();
        }
        assert!(round.outcome().is_some());
    });
    assert!(accepted > 100 && refused > 100, "{accepted} and {refused}");
}

#[test]
fn impossible_bits_are_refused_with_the_cause() {
    let small = |seat| Piece::new(seat, Size::Small);
    let set = |names: &str| -> Points { names.split_whitespace().map(point).collect() };
    let valid = Round::builder(&Rules::new(Players::Three))
        .pieces(small(Seat::Red), set("a1"))
        .pieces(small(Seat::Blue), set("a3"))
        .pieces(small(Seat::Green), set("a5"))
        .moves_made(30);
    assert_eq!(valid.clone().build().unwrap().turn(), Seat::Red);

    let with = |seat, names| valid.clone().pieces(small(seat), set(names));
    let two_rows = with(Seat::Red, "a1 b1 c1 d1").pieces(small(Seat::Blue), set("a3 b3 c3 d3"));
    let everywhere = Points::from_bits(u64::MAX);
    for (builder, cause) in [
        (with(Seat::Red, "g1"), "off the board"),
        (with(Seat::Red, "a3"), "on one point"),
        (
            with(Seat::Red, "a1 b1 c1 e1 f1 a2 b2"),
            "more or fewer pieces",
        ),
        (with(Seat::Yellow, "f6"), "more or fewer pieces"),
        (with(Seat::Red, ""), "first turn placed no piece"),
        (two_rows, "two players' rows"),
        (
            valid
                .clone()
                .pieces(Piece::new(Seat::Red, Size::Big), everywhere),
            "off the board",
        ),
        (
            valid.clone().moves_made(2),
            "more pieces than they have had turns",
        ),
        (valid.clone().moves_made(u64::MAX), "turn limit"),
        (valid.clone().starter(Seat::Yellow), "seat that is empty"),
    ] {
        let error = builder.build().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
