//! FEN as people type it, and setups that cannot occur.

use checkers_core::{
    Color, FenErrorKind as Kind, Piece, Position, Role, Rules, Setup, SetupErrorKind,
};

use crate::{for_all_rules, position, property};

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
    for (rules, first) in [
        ("english", "b8"),
        ("classic", "g1"),
        ("italian", "a8"),
        ("spanish", "h1"),
        ("international", "b10"),
    ] {
        assert_eq!(
            rules
                .parse::<Rules>()
                .unwrap()
                .parse_square("1")
                .unwrap()
                .to_string(),
            first
        );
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
        assert_eq!(
            (error.kind(), error.column()),
            (kind, column),
            "{fen}: {error}"
        );
    }
    assert!(Position::from_fen(Rules::INTERNATIONAL, "W:WK4:B20").is_ok());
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
        let error = Position::from_fen(rules.parse::<Rules>().unwrap(), fen).unwrap_err();
        assert!(
            error.setup_error().unwrap().kind() == kind && error.to_string().contains(words),
            "{error}"
        );
    }
    let mut setup = Setup::new(Color::White);
    setup.place("a2".parse().unwrap(), Piece::new(Color::White, Role::Man));
    let error = Position::from_setup(Rules::ENGLISH, &setup).unwrap_err();
    assert_eq!(
        (error.kind(), error.square().to_string()),
        (OffBoard, "a2".into())
    );
}

#[test]
fn case_and_spaces_never_matter() {
    for_all_rules(10, |rules, choices| {
        let position = *choices.line(rules, 8).last().unwrap();
        let retype = |c: char| match choices.below(3) {
            0 if ":,".contains(c) => format!(" {c}\t"),
            1 => c.to_ascii_lowercase().to_string(),
            _ => c.to_ascii_uppercase().to_string(),
        };
        let typed: String = position.fen().chars().map(retype).collect();
        assert_eq!(Position::from_fen(rules, &typed), Ok(position), "{typed}");
    });
}

#[test]
fn damaged_fen_is_refused_in_place_or_reads_as_a_valid_position() {
    property(2000, |choices| {
        let rules = choices.house_rules();
        let mut typed: Vec<char> = choices.position(rules).fen().chars().collect();
        let at = choices.below(typed.len());
        typed[at] = choices.of(&[
            'K', ':', ',', '-', '9', '0', 'w', 'é', '"', '+', 'X', '\0', 'k', 'a',
        ]);
        match Position::from_fen(rules, &typed.iter().collect::<String>()) {
            Ok(position) => assert_eq!(Position::from_fen(rules, &position.fen()), Ok(position)),
            Err(error) => {
                assert!(error.column() <= typed.len() + 1 && !error.to_string().contains('\0'))
            }
        }
    });
}

#[test]
fn diagrams_label_the_board_from_either_side() {
    let position = position("russian,size=4x4", "W:Wa1,Kc1:Bd4");
    assert_eq!(
        position.diagram().to_string(),
        " 4     .     b\n 3  .     .\n 2     .     .\n 1  w     W\n    a  b  c  d"
    );
    assert_eq!(
        position
            .diagram()
            .bottom(Color::Black)
            .labels(false)
            .to_string(),
        "   W     w\n.     .\n   .     .\nb     ."
    );
}

#[test]
fn squares_take_a_width_and_their_sets_compare() {
    assert_eq!(
        format!("{:>4}", "c10".parse::<checkers_core::Square>().unwrap()),
        " c10"
    );
    let (diagonal, orthogonal) = (
        position("russian", "W:Wc3:Bd6"),
        position("turkish", "W:Wc3:Bd5"),
    );
    let [white, black] = checkers_core::Color::ALL;
    assert_eq!(diagonal.men(white), orthogonal.men(white));
    assert_ne!(diagonal.men(black), orthogonal.men(black));
}
