//! FEN as people type it, and setups that cannot occur.

use checkers_core::{
    Color, FenErrorKind as Kind, Piece, Position, Role, Rules, Setup, SetupErrorKind,
};
use test_kit::{
    checkers::{compose, for_all_rules, property},
    property::assert_ran,
};

use crate::helpers::{position, square};

#[test]
fn every_spelling_gives_the_same_position() {
    let expected = position("international", "B:W31,32,K46:B1,K5");
    for typed in [
        "b:w31,32,k46:b1,k5",
        " B : W 31 , 32 , K 46 : B 1 , K5 . ",
        r#"[FEN "B:W31,32,K46:B1,K5."]"#,
        "\u{feff}\"B:W31-32,K46,:B01,K005\"\r\n",
        "B:BK5,1:WK46,32,31",
        "B:Wb4,D4,Ka1:Bb10,kJ10",
        "B:W31,32,K46:B1,K5:H0:F1",
    ] {
        assert_eq!(position("international", typed), expected, "{typed}");
    }
    assert_eq!(
        position("international", "W:W31-50:B1-20"),
        Position::new(Rules::INTERNATIONAL)
    );
    assert_eq!(
        position("international", "W::."),
        position("international", "W:W:B")
    );
    assert_eq!(position("english", "W:WK1-3:B").fen(), "W:WK1,K2,K3:B");
}

#[test]
fn k_is_a_file_only_among_algebraic_squares() {
    assert_eq!(position("canadian", "W:Wk3:B7").fen(), "W:WK3:B7");
    assert_eq!(
        position("canadian", "W:Wk3,Kk5:Ba11"),
        position("canadian", "W:W60,K48:B7")
    );
}

#[test]
fn each_game_has_its_own_start() {
    for (rules, fen) in [
        ("classic", "W:W1-12:B21-32"),
        ("english", "B:W21-32:B1-12"),
        ("italian", "W:W21-32:B1-12"),
        ("spanish", "W:W1-12:B21-32"),
        ("thai", "B:W1-8:B25-32"),
        ("canadian", "W:W43-72:B1-30"),
        ("frysk", "W:W46-50:B1-5"),
        ("turkish", "W:W41-56:B9-24"),
    ] {
        assert_eq!(position(rules, fen), position(rules, "start"), "{rules}");
    }
}

#[test]
fn each_game_has_its_own_first_square() {
    for (rules, first) in [
        ("english", "b8"),
        ("classic", "g1"),
        ("italian", "a8"),
        ("spanish", "h1"),
        ("international", "b10"),
    ] {
        let rules: Rules = rules.parse().unwrap();
        assert_eq!(rules.parse_square("1").unwrap(), square(first), "{rules}");
    }
}

#[test]
fn a_fault_has_a_cause_and_a_column() {
    let long = format!("W:W1:B2{}", " ".repeat(Setup::MAX_FEN_LEN));
    for (fen, kind, column) in [
        ("W:WK4,WK5,55:B4", Kind::Syntax, 7),
        ("W:WK4,K5,55:B4", Kind::OffBoard, 10),
        ("W:WK4,K5:B4", Kind::SquareUsedTwice, 11),
        ("W:W4:B49", Kind::Impossible, 7),
        ("W:W4:B20", Kind::Impossible, 4),
        ("W:W31,4,32:B20", Kind::Impossible, 7),
        ("W:W31:W32", Kind::Syntax, 7),
        ("W:W31", Kind::Syntax, 6),
        ("?:W31:B1", Kind::Syntax, 1),
        ("W:W3 1:B1", Kind::Syntax, 6),
        ("W:W40-31:B1", Kind::Syntax, 4),
        ("W:Wa1-c1:B", Kind::Syntax, 4),
        ("W:Wa1:b2", Kind::MixedNotation, 8),
        ("W:W0:B1", Kind::OffBoard, 4),
        ("\u{a0}W:W31:B1é", Kind::Syntax, 10),
        ("[FEN \"W:W31:B1\"", Kind::Syntax, 16),
        ("W:W31:B1:H", Kind::Syntax, 11),
        ("W:W31:B1:X2", Kind::Syntax, 11),
        ("W:W31:B1:X1", Kind::Impossible, 11),
        ("", Kind::Syntax, 1),
        (&long, Kind::TooLong, 1),
    ] {
        let error = Position::from_fen(Rules::INTERNATIONAL, fen).unwrap_err();
        assert_eq!(error.kind(), kind, "{fen}: {error}");
        assert_eq!(error.column(), column, "{fen}: {error}");
    }
    assert!(Position::from_fen(Rules::INTERNATIONAL, "W:WK4:B20").is_ok());
}

#[test]
fn a_fen_may_be_as_long_as_its_limit() {
    let padded = format!("{:1$}", "W:W31:B2", Setup::MAX_FEN_LEN);
    assert_eq!(position("international", &padded).fen(), "W:W31:B2");
}

#[test]
fn an_impossible_setup_says_what_is_impossible() {
    use SetupErrorKind::*;
    for (rules, fen, kind, words) in [
        (
            "international",
            "W:W4:B20",
            UncrownedMan,
            "the White man on 4 stands on its crowning row",
        ),
        ("classic", "W:W30:B20", UncrownedMan, "the Red man on 30"),
        ("turkish", "W:W9-25:B40", TooManyPieces, "at most 16"),
        ("frisian", "W:W11-31:B40", TooManyPieces, "at most 20"),
        ("breakthrough", "W:WK4:BK20", TwoWinners, "already won"),
        (
            "classic-italian",
            "W:W9:B20:X9",
            NotHuffable,
            "cannot be huffed",
        ),
        ("frisian", "W:W31,K46:B5:+0+446", KingMoves, "4 king moves"),
        ("frisian", "W:W31,K46:B5:+0+131", KingMoves, "1 king moves"),
        (
            "frisian",
            "W:W31,K46,K47:B5:+147+146",
            KingMoves,
            "only the last king",
        ),
    ] {
        let rules: Rules = rules.parse().unwrap();
        let error = Position::from_fen(rules, fen).unwrap_err();
        assert_eq!(error.setup_error().unwrap().kind(), kind, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }

    let mut setup = Setup::new(Color::White);
    setup.place(square("a2"), Piece::new(Color::White, Role::Man));
    let error = Position::from_setup(Rules::ENGLISH, &setup).unwrap_err();
    assert_eq!(error.kind(), OffBoard);
    assert_eq!(error.square(), square("a2"));
}

#[test]
fn case_and_spaces_never_matter() {
    for_all_rules(10, |rules, choices| {
        let position = compose::end_of_line(choices, rules, 8);
        let mut typed = String::new();
        for letter in position.fen().chars() {
            match choices.below(3) {
                0 if ":,".contains(letter) => typed.extend([' ', letter, '\t']),
                1 => typed.push(letter.to_ascii_lowercase()),
                _ => typed.push(letter.to_ascii_uppercase()),
            }
        }
        assert_eq!(Position::from_fen(rules, &typed), Ok(position), "{typed}");
    });
}

#[test]
fn damaged_fen_is_refused_in_place_or_reads_as_a_valid_position() {
    let mut accepted = 0;
    let mut refused = 0;
    property(2000, |choices| {
        let rules = compose::house_rules(choices);
        let mut typed: Vec<char> = compose::scattered(choices, rules).fen().chars().collect();
        let index = choices.below(typed.len());
        typed[index] = choices.of(&[
            'K', ':', ',', '-', '9', '0', 'w', 'é', '"', '+', 'X', '\0', 'k', 'a',
        ]);
        match Position::from_fen(rules, &String::from_iter(&typed)) {
            Ok(position) => {
                assert_eq!(Position::from_fen(rules, &position.fen()), Ok(position));
                accepted += 1;
            }
            Err(error) => {
                assert!(error.column() <= typed.len() + 1, "{error}");
                assert!(!error.to_string().contains('\0'), "{error}");
                refused += 1;
            }
        }
    });
    assert_ran(accepted, 100);
    assert_ran(refused, 1000);
}

#[test]
fn diagrams_label_the_board_from_either_side() {
    let position = position("russian,size=4x4", "W:Wa1,Kc1:Bd4");
    assert_eq!(
        position.diagram().to_string(),
        " 4     .     b\n 3  .     .\n 2     .     .\n 1  w     W\n    a  b  c  d"
    );
    let from_black = position.diagram().bottom(Color::Black).labels(false);
    assert_eq!(
        from_black.to_string(),
        "   W     w\n.     .\n   .     .\nb     ."
    );
}

#[test]
fn squares_take_a_width_and_their_sets_compare() {
    assert_eq!(format!("{:>4}", square("c10")), " c10");
    let diagonal = position("russian", "W:Wc3:Bd6");
    let orthogonal = position("turkish", "W:Wc3:Bd5");
    assert_eq!(diagonal.men(Color::White), orthogonal.men(Color::White));
    assert_ne!(diagonal.men(Color::Black), orthogonal.men(Color::Black));
}
