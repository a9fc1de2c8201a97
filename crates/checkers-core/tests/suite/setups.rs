//! Composing positions, and the setups that are refused.

use checkers_core::{
    Color, Piece, Position, Role, Rules, Setup, SetupErrorKind,
    variant::{English, Russian},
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
    assert_eq!(
        position("frisian", "W:WK46:BK5,6:+105+346").fen(),
        "W:WK46:BK5,6:+105+0"
    );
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
