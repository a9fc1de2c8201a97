//! Composing positions, and the set-ups that are refused.

use checkers_core::{
    Color, Piece, Position, Role, Rules, Setup, SetupErrorKind,
    variant::{English, Russian},
};

use crate::position;

#[test]
fn a_setup_is_edited_piece_by_piece() {
    let (mut setup, square) = (
        position("english", "W:WK30,21:B2").to_setup(),
        "c1".parse().unwrap(),
    );
    let king = Some(Piece::new(Color::White, Role::King));
    assert_eq!(
        (
            setup.piece_at(square),
            setup.remove(square),
            setup.piece_at(square)
        ),
        (king, king, None)
    );
    assert!(!setup.set_huffable(square, true) && !setup.set_king_moves(square, 1));
    assert_eq!(
        Position::from_setup(English, &setup).unwrap().fen(),
        "W:W21:B2"
    );
}

#[test]
fn a_position_changes_its_type_only_for_the_same_rules() {
    let start = Position::new(Rules::ENGLISH);
    assert_eq!(
        (start.to_variant(), start.to_variant::<Russian>()),
        (Some(Position::new(English)), None)
    );
}

#[test]
fn squares_just_past_the_edges_are_off_the_board() {
    for square in ["i1", "a9"] {
        let mut setup = Setup::new(Color::White);
        setup.place(
            square.parse().unwrap(),
            Piece::new(Color::White, Role::King),
        );
        assert_eq!(
            Position::from_setup(English, &setup).unwrap_err().kind(),
            SetupErrorKind::OffBoard
        );
    }
}

#[test]
fn a_side_without_men_keeps_no_count_of_king_moves() {
    assert_eq!(
        position("frisian", "W:WK46:BK5,6:+105+346").fen(),
        "W:WK46:BK5,6:+105+0"
    );
}

#[test]
fn the_pieces_are_limited_only_where_routes_multiply() {
    for (rules, limit) in [
        ("thai", Some(16)),
        ("turkish", Some(16)),
        ("frysk", Some(20)),
        ("international,removal=at-once", Some(20)),
        ("international", None),
        ("turkish,kings=short", None),
    ] {
        let (rules, mut setup): (Rules, _) = (rules.parse().unwrap(), Setup::new(Color::White));
        let is_refused = |square| {
            setup.place(square, Piece::new(Color::White, Role::King));
            Position::from_setup(rules, &setup)
                .is_err_and(|error| error.kind() == SetupErrorKind::TooManyPieces)
        };
        assert_eq!(rules.squares().position(is_refused), limit, "{rules}");
    }
}
