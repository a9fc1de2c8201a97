//! Short algebraic notation, the characters of printed books, and text that fits several moves.

use checkers_core::{
    Game, Move, MoveErrorKind as Kind, MoveText, Position, Rules, Square, SquareName,
};
use test_kit::{
    checkers::{compose, for_all_rules},
    property::assert_ran,
};

use crate::helpers::{game, position, square};

/// The long texts of the moves that a text could mean, sorted.
fn matches(position: &Position, text: &str) -> Vec<String> {
    let moves = position.matching_moves(&text.parse().unwrap());
    let mut texts: Vec<_> = moves
        .iter()
        .map(|&mv| position.long_move_text(mv).to_string())
        .collect();
    texts.sort();
    texts
}

#[test]
fn a_game_in_short_notation_is_the_same_game() {
    let short = "ed4 bc5 db6 ac5 de3 fg5 ed2 de5 cd4 ee1 gh4 eg3 hf4 cb4";
    let long =
        "e3-d4 b6-c5 d4:b6 a7:c5 d2-e3 f6-g5 e1-d2 d6-e5 c3-d4 e5:e1 g3-h4 e1:g3 h2:f4 c5-b4";
    assert_eq!(
        game("russian", "start", short),
        game("russian", "start", long)
    );
}

#[test]
fn each_form_is_tidied_and_reads_back() {
    for (typed, tidy) in [
        ("cd4", "cd4"),
        ("C-D4", "cd4"),
        ("d:f6", "d:f6"),
        ("d x f6", "dxf6"),
        ("e:c3:e1", "e:c3:e1"),
        ("d4~cd4", "d4~cd4"),
        ("ij10", "ij10"),
        ("32\u{2013}28", "32-28"),
        ("32\u{a0}\u{2014}\u{a0}28", "32-28"),
        ("32\u{2011}28", "32-28"),
        ("32\u{2212}28", "32-28"),
        ("19×28", "19x28"),
        // The letters of these are Cyrillic.
        ("с3хе5", "c3xe5"),
        ("А3-В4", "a3-b4"),
        ("аь4", "ab4"),
        ("Н2:е5", "h2:e5"),
        ("ԁ4:к11", "d4:k11"),
        ("і9-ј10", "i9-j10"),
    ] {
        let text: MoveText = typed.parse().unwrap();
        assert_eq!(text.to_string(), tidy);
        assert_eq!(tidy.parse(), Ok(text));
    }
    let cyrillic = "с3";
    assert_eq!(Rules::RUSSIAN.parse_square(cyrillic), Ok(square("c3")));
}

#[test]
fn only_the_first_square_can_be_a_lone_file() {
    for (typed, column) in [
        ("c", 1),
        ("cd", 1),
        ("back", 1),
        ("c-14", 1),
        ("c3-d", 4),
        ("c3-de5", 4),
        ("a:c:e7", 1),
        ("d~cd4", 1),
        ("с3–ж4", 4),
    ] {
        let error = typed.parse::<MoveText>().unwrap_err();
        assert_eq!(error.kind(), Kind::BadText, "{error}");
        assert!(
            error.to_string().ends_with(&format!("column {column}")),
            "{error}"
        );
    }
    assert!("c".parse::<SquareName>().is_err());

    let text: MoveText = "cd4".parse().unwrap();
    let &[file, target] = text.squares() else {
        panic!("{text} has two names");
    };
    assert_eq!(text.origin_file(), Some(square("c3").file()));
    assert_eq!("c3d4".parse::<MoveText>().unwrap().origin_file(), None);
    assert_eq!(Rules::RUSSIAN.locate(file), None);
    assert_eq!(MoveText::from_squares([file, target]), Some(text));
    assert_eq!(MoveText::from_squares([target, file]), None);
    assert_eq!(MoveText::from_squares([file, "14".parse().unwrap()]), None);
}

#[test]
fn two_pieces_on_a_file_make_short_text_ambiguous() {
    let kings = position("russian", "W:WKc3,Kc5:Bh6");
    assert_eq!(matches(&kings, "cd4"), ["c3-d4", "c5-d4"]);
    assert_eq!(matches(&kings, "ce5"), ["c3-e5"]);
    let error = kings.parse_move("cd4").unwrap_err();
    assert_eq!(error.kind(), Kind::Ambiguous);
    assert_eq!(
        error.to_string(),
        "cd4 is ambiguous: it could be c3-d4 or c5-d4"
    );

    // One piece's whole route does not beat the abbreviation of another's.
    let captures = position("russian,capture=optional", "W:Wc1,c5:Bd2,f4,f6");
    assert_eq!(matches(&captures, "ce7"), ["c1:e3:g5:e7"]);
    let captures = position("russian,capture=optional", "W:Wc1,Kc5:Bd2,f4,f6");
    assert_eq!(matches(&captures, "ce7"), ["c1:e3:g5:e7", "c5-e7"]);
}

#[test]
fn stops_choose_among_the_routes_of_short_text() {
    let position = position("english", "W:We1:Bd2,f2,d4,f4");
    assert_eq!(matches(&position, "ee5").len(), 2);
    assert_eq!(matches(&position, "exc3xe5"), ["31x22x15"]);
}

#[test]
fn illegal_short_text_is_explained_for_the_likeliest_piece() {
    for (fen, text, kind, why) in [
        (
            "W:Wa1:Bh8",
            "cd4",
            Kind::NoPiece,
            "White has no piece on the c file",
        ),
        (
            "W:Wc1,c5:Bh8",
            "cd4",
            Kind::ManGoesBackwards,
            "the man on c5 cannot move backwards",
        ),
        (
            "W:Wc3,c5,g3:Bf4",
            "cd4",
            Kind::MustCapture,
            "g3 must capture f4",
        ),
        // Of two pieces as near, the one that would go forwards is meant.
        (
            "W:Wc3,c5:Bb2,b6",
            "cd4",
            Kind::MustCapture,
            "c3 must capture b2",
        ),
        (
            "B:Wb2,b6:Bc3,c5",
            "cd4",
            Kind::MustCapture,
            "c5 must capture b6",
        ),
        (
            "W:Wc1,c7:Bd2,f4",
            "c:e3",
            Kind::CaptureMustGoOn,
            "the capture must go on, as in c1:e3:g5",
        ),
        ("start", "cd2", Kind::Occupied, "d2 is occupied"),
        (
            "start",
            "cc4",
            Kind::OffBoard,
            "c4 is not one of the squares that are played on",
        ),
    ] {
        let position = position("russian", fen);
        let error = position.parse_move(text).unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
        assert_eq!(error.to_string(), format!("{text} is not allowed: {why}"));
        assert!(matches(&position, text).is_empty());
    }
}

/// The text of a huff, a first name and some landings.
fn text_of(huff: Option<Square>, first: impl ToString, landings: &[Square]) -> MoveText {
    let mut text = huff.map_or(String::new(), |square| format!("{square}~"));
    text += &first.to_string();
    for square in landings {
        text += &format!("x{square}");
    }
    text.parse().unwrap()
}

#[test]
fn short_text_means_what_any_square_of_its_file_would() {
    let mut ambiguous = 0;
    for_all_rules(15, |rules, choices| {
        let position = compose::end_of_line(choices, rules, 2);
        let game = Game::from_position(position);
        for mv in position.legal_moves().into_iter().take(30) {
            // Some of the stops are left out.
            let mut landings = position.route(mv).unwrap().squares()[1..].to_vec();
            landings.pop();
            landings.retain(|_| choices.below(2) == 0);
            landings.push(mv.to());

            let file = mv.from().file();
            let mut expected: Vec<Move> = Vec::new();
            for origin in rules.squares().filter(|square| square.file() == file) {
                expected.extend(position.matching_moves(&text_of(mv.huff(), origin, &landings)));
            }
            let mut in_order = position.legal_moves();
            in_order.retain(|legal| expected.contains(&legal));

            let text = text_of(mv.huff(), file, &landings);
            assert_eq!(position.matching_moves(&text), in_order);
            assert_eq!(game.matching_moves(&text), in_order);
            match position.resolve(&text) {
                Ok(found) => assert_eq!(*in_order, [found]),
                Err(error) => {
                    assert_eq!(error.kind(), Kind::Ambiguous, "{error}");
                    assert_eq!(error.candidates().len(), in_order.len());
                    ambiguous += 1;
                }
            }
        }
    });
    assert_ran(ambiguous, 50);
}
