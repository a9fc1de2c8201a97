//! Composing positions, and the setups that are refused.

use checkers_core::{
    Color, Piece, Position, Role, Rules, Setup, SetupErrorKind,
    variant::{English, Russian},
};
use test_kit::{
    Choices,
    checkers::{compose, for_all_rules},
    property::assert_ran,
};

use crate::helpers::{position, square};

const WHITE_KING: Piece = Piece::new(Color::White, Role::King);

#[test]
fn a_setup_is_edited_piece_by_piece() {
    let mut setup = position("english", "W:WK30,21:B2").to_setup();
    let c1 = square("c1");
    assert_eq!(setup.piece_at(c1), Some(WHITE_KING));
    assert_eq!(setup.remove(c1), Some(WHITE_KING));
    assert_eq!(setup.piece_at(c1), None);
    assert!(!setup.set_huffable(c1, true));
    assert!(!setup.set_king_moves(c1, 1));
    let edited = Position::from_setup(English, &setup).unwrap();
    assert_eq!(edited.fen(), "W:W21:B2");
}

#[test]
fn a_position_changes_its_type_only_for_the_same_rules() {
    let start = Position::new(Rules::ENGLISH);
    assert_eq!(start.to_variant(), Some(Position::new(English)));
    assert_eq!(start.to_variant::<Russian>(), None);
}

#[test]
fn squares_just_past_the_edges_are_off_the_board() {
    for name in ["i1", "a9"] {
        let mut setup = Setup::new(Color::White);
        setup.place(square(name), WHITE_KING);
        let error = Position::from_setup(English, &setup).unwrap_err();
        assert_eq!(error.kind(), SetupErrorKind::OffBoard);
    }
}

#[test]
fn a_side_without_men_keeps_no_count_of_king_moves() {
    for turn in ["W", "B"] {
        assert_eq!(
            position("frisian", &format!("{turn}:WK46:BK5,6:+105+346")).fen(),
            format!("{turn}:WK46:BK5,6:+105+0")
        );
    }
}

/// The most kings that a side may have, or `None` if they may fill the board.
fn piece_limit(rules: Rules) -> Option<usize> {
    let mut setup = Setup::new(Color::White);
    for (placed, square) in rules.squares().enumerate() {
        setup.place(square, WHITE_KING);
        if let Err(error) = Position::from_setup(rules, &setup) {
            assert_eq!(error.kind(), SetupErrorKind::TooManyPieces);
            return Some(placed);
        }
    }
    None
}

#[test]
fn the_pieces_are_limited_only_where_routes_multiply() {
    for (rules, limit) in [
        ("thai", Some(16)),
        ("turkish", Some(16)),
        ("frysk", Some(20)),
        ("frisian,kings=short", Some(20)),
        ("english,capture-lines=eight-ways", Some(20)),
        ("international,removal=at-once", Some(20)),
        ("international", None),
        ("turkish,kings=short", None),
    ] {
        assert_eq!(piece_limit(rules.parse().unwrap()), limit, "{rules}");
    }
}

#[test]
fn every_fault_is_reported() {
    use SetupErrorKind::{KingMoves, NotHuffable, OffBoard, TwoWinners, UncrownedMan};

    let rules = Rules::BREAKTHROUGH;
    let mut setup = Setup::from_fen(&rules, "W:W1,K30,22:BK40,17:X1:+122").unwrap();
    setup.place(square("b1"), WHITE_KING);
    let faults = setup.faults(&rules);
    let found: Vec<_> = faults
        .iter()
        .map(|fault| (fault.kind(), fault.square()))
        .collect();
    let numbered = |name| rules.parse_square(name).unwrap();
    let expected = [
        (OffBoard, square("b1")),
        (TwoWinners, numbered("30")),
        (KingMoves, numbered("22")),
        (UncrownedMan, numbered("1")),
        (NotHuffable, numbered("1")),
    ];
    assert_eq!(found, expected);
}

/// Any pieces on squares that are played on, with any marks that FEN can hold.
fn careless_setup(choices: &mut Choices<'_>, rules: &Rules) -> Setup {
    let squares: Vec<_> = rules.squares().collect();
    let mut setup = Setup::new(choices.of(&Color::ALL));
    for _ in 0..choices.below(30) {
        let square = choices.of(&squares);
        let piece = Piece::new(
            choices.of(&Color::ALL),
            choices.of(&[Role::Man, Role::King]),
        );
        setup.place(square, piece);
        setup.set_huffable(square, choices.below(8) == 1);
        setup.set_king_moves(square, choices.of(&[0, 0, 0, 0, 0, 0, 1, 9]));
    }
    setup
}

#[test]
fn an_unfinished_setup_is_written_and_read_back() {
    let mut with_several_faults = 0;
    for_all_rules(10, |rules, choices| {
        let setup = careless_setup(choices, &rules);
        let fen = setup.fen(&rules).unwrap();
        assert_eq!(Setup::from_fen(&rules, &fen).unwrap(), setup, "{fen}");
        #[cfg(feature = "serde")]
        test_kit::golden::assert_round_trips(&setup);

        let faults = setup.faults(&rules);
        let error = Position::from_setup(rules, &setup).err();
        assert_eq!(faults.first(), error.as_ref());
        with_several_faults += usize::from(faults.len() > 1);
    });
    assert_ran(with_several_faults, 200);
}

#[test]
fn a_finished_setup_has_the_fen_of_its_position() {
    for_all_rules(5, |rules, choices| {
        for position in compose::line(choices, rules, 4) {
            assert_eq!(position.to_setup().fen(&rules).unwrap(), position.fen());
        }
    });
}

#[test]
fn what_fen_cannot_hold_is_refused() {
    let mut setup = Setup::new(Color::White);
    setup.place(square("a1"), WHITE_KING);
    setup.set_king_moves(square("a1"), 10);
    let error = setup.fen(&Rules::FRISIAN).unwrap_err();
    assert_eq!(error.kind(), SetupErrorKind::KingMoves);

    let error = setup.fen(&Rules::ITALIAN).unwrap_err();
    assert_eq!(error.kind(), SetupErrorKind::OffBoard);
    assert_eq!(error.square(), square("a1"));
}
