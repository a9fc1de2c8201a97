//! An illegal move names the rule that forbids it.

use checkers_core::{MoveErrorKind as Kind, MoveText, Turn};

use crate::{game, position, property};

#[rustfmt::skip]
const REFUSALS: &[(&str, &str, &str, Kind, &str)] = &[
    ("english", "B:W18:B9,14", "9-13", Kind::MustCapture, "14 must capture 18"),
    ("english", "B:W18:B9,14", "9-30", Kind::MustCapture, "14 must capture 18"),
    ("english", "W:W22:B9,17", "22x13", Kind::CaptureMustGoOn, "the capture must go on, as in 22x13x6"),
    ("russian", "W:WKa1:Bc3,f4", "a1:d4", Kind::CaptureMustGoOn, "the capture must go on, as in a1:e5:h2"),
    ("brazilian", "W:Wh2,a1:Bd4,g3,b2", "h2xf4", Kind::MoreCanBeTaken, "the most pieces must be taken, and 2 can be, not 1: a1xc3xe5"),
    ("czech", "W:WKh6,a3:Bg7,b4", "a3xc5", Kind::KingMustCapture, "a king that can capture must: h6xf8"),
    ("italian", "W:WK9,24:B5,20", "24x15", Kind::KingMustCapture, "of equal captures, the king's must be made: 9x2"),
    ("italian", "W:WK23:B19,K28", "23x14", Kind::BetterCanBeTaken, "of equally long captures, that with the most kings must be made: 23x32"),
    ("italian", "W:WK30:B10,12,18,K20,K26,27", "30x7", Kind::BetterCanBeTaken, "of equal captures, that which meets a king earliest must be made: 30x21x14x5"),
    ("frisian", "W:W46,50:BK36,40", "50x30", Kind::BetterCanBeTaken, "the most valuable capture must be made, a king counting just under two men: 46x26"),
    ("frisian", "W:W36,K46:B5:+0+346", "46-41", Kind::KingMoveLimit, "the king on 46 has moved 3 times in a row, so another piece must"),
    ("italian", "W:W30:BK26", "30x21", Kind::ManTakesKing, "a man cannot capture the king on 26"),
    ("english", "W:W18:B22", "18x25", Kind::ManGoesBackwards, "the man on 18 cannot capture backwards"),
    ("english", "W:W18:B1", "18-23", Kind::ManGoesBackwards, "the man on 18 cannot move backwards"),
    ("turkish", "W:Wd4,a2:Bh7,h6", "d4-d3", Kind::ManGoesBackwards, "the man on d4 cannot move backwards"),
    ("english", "W:W18:B1", "18-11", Kind::TooFar, "the man on 18 moves one square, or jumps an opponent"),
    ("english", "W:WK29:B1", "29-22", Kind::TooFar, "the king on 29 moves one square, and jumps only its neighbours"),
    ("thai", "B:W22:BK29", "29-15", Kind::TooFar, "the king on 29 must land directly behind the piece that it takes"),
    ("english", "W:W11:B6,7", "11x2x9", Kind::CrowningEndsMove, "the man from 11 does not go on as a king in the move that crowns it"),
    ("english", "start", "5-9", Kind::Occupied, "9 is occupied"),
    ("english", "start", "14-18", Kind::NoPiece, "there is no piece on 14"),
    ("classic", "start", "22-18", Kind::NotYourPiece, "it is Red's move, and 22 is not theirs"),
    ("english", "start", "9-16", Kind::Unreachable, "no step or capture takes 9 that way to 16"),
    ("english", "start", "9-33", Kind::OffBoard, "there is no square 33: they run from 1 to 32"),
    ("russian", "start", "a3-a4", Kind::OffBoard, "a4 is not one of the squares that are played on"),
    ("english", "start", "21~9-13", Kind::NotHuffable, "this game has no huffing"),
    ("classic-italian", "start", "21~9-13", Kind::NotHuffable, "21 has not just failed to capture"),
];

#[test]
fn each_rule_is_named() {
    for &(rules, fen, text, kind, why) in REFUSALS {
        let error = position(rules, fen).parse_move(text).unwrap_err();
        assert_eq!(
            (error.kind(), error.to_string()),
            (kind, format!("{text} is not allowed: {why}"))
        );
    }
}

#[test]
fn a_refusal_points_at_the_capture() {
    let position = position("english", "B:W18:B9,14");
    let square = |text| position.rules().parse_square(text).unwrap();
    let error = position.parse_move("9-13").unwrap_err();
    assert_eq!(error.squares(), [square("14"), square("18")]);
    assert_eq!(error.candidates(), ["14x23".parse().unwrap()]);
    assert_eq!(
        Turn::new(&position)
            .click(square("9"))
            .unwrap_err()
            .to_string(),
        "9 is not allowed: 14 must capture 18"
    );
    assert_eq!(
        Turn::new(&position)
            .click("a2".parse().unwrap())
            .unwrap_err()
            .kind(),
        Kind::OffBoard
    );
}

#[test]
fn a_click_down_a_shorter_capture_is_refused_at_once() {
    let position = position("brazilian", "W:Wc3:Bb4,d4,f6");
    let mut turn = Turn::new(&position);
    turn.click("c3".parse().unwrap()).unwrap();
    assert_eq!(
        turn.click("a5".parse().unwrap()).unwrap_err().kind(),
        Kind::MoreCanBeTaken
    );
    assert_eq!(turn.path().len(), 1);
}

#[test]
fn a_huff_is_part_of_the_next_move() {
    let game = game("classic-italian", "W:W9,14:B18,32", "9-13");
    assert_eq!(game.position().fen(), "B:W13,14:B18,32:X14");
    let mv = game.position().parse_move("14 ~ 18-15").unwrap();
    assert_eq!(game.position().move_text(mv).to_string(), "14~18-15");
    assert_eq!(game.position().after(mv).unwrap().fen(), "W:W13:B15,32");
}

#[test]
fn move_text_is_read_as_people_type_it() {
    for (typed, tidy) in [
        (" 11 - 15 ", "11-15"),
        ("06X15", "6x15"),
        ("C3D4", "c3-d4"),
        ("a1:C3:e5", "a1:c3:e5"),
        ("l12-k11", "l12-k11"),
    ] {
        assert_eq!(typed.parse::<MoveText>().unwrap().to_string(), tidy);
    }
    let too_long = "1x".repeat(MoveText::MAX_SQUARES) + "1";
    for (typed, column) in [
        ("", 1),
        ("11", 3),
        ("11-", 4),
        ("11 15", 4),
        ("m1-a1", 1),
        ("a0-a1", 1),
        ("1-256", 3),
        ("1~2~3-4", 4),
        (&too_long, 129),
    ] {
        let error = typed.parse::<MoveText>().unwrap_err();
        assert!(
            error.kind() == Kind::BadText
                && error.to_string().ends_with(&format!("column {column}")),
            "{error}"
        );
    }
    assert!(
        !"\u{1b}[2J"
            .parse::<MoveText>()
            .unwrap_err()
            .to_string()
            .contains('\u{1b}')
    );
}

#[test]
fn any_squares_are_a_legal_move_or_a_reason() {
    property(1500, |choices| {
        let rules = choices.house_rules();
        let position = *choices.line(rules, 2).last().unwrap();
        let (own, all): (Vec<_>, Vec<_>) = (
            position.pieces().map(|(at, _)| at).collect(),
            rules.squares().collect(),
        );
        for &from in &own {
            let rest: Vec<_> = (0..1 + choices.below(2))
                .map(|_| choices.of(&all))
                .collect();
            let text =
                MoveText::from_squares([from].iter().chain(&rest).map(|&square| square.into()))
                    .unwrap();
            match position.resolve(&text) {
                Ok(mv) => {
                    assert!(
                        position.is_legal(mv) && mv.from() == from && Some(&mv.to()) == rest.last()
                    )
                }
                Err(error) => assert!(
                    error.kind() == Kind::GameOver
                        || error.to_string().starts_with(&text.to_string())
                ),
            }
        }
    });
}
