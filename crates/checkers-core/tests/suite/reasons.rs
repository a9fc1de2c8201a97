//! An illegal move names the rule that forbids it.

use checkers_core::{MoveErrorKind as Kind, MoveText, Turn};
use test_kit::{
    checkers::{compose, property},
    property::assert_ran,
};

use crate::helpers::{game, position, square};

/// The rules, the position, the move, and the kind and the words of its refusal.
#[rustfmt::skip]
const REFUSALS: &[(&str, &str, &str, Kind, &str)] = &[
    ("english", "B:W18:B9,14", "9-13", Kind::MustCapture, "14 must capture 18"),
    ("english,capture=first-jump", "B:W18:B9,14", "9-13", Kind::MustCapture, "14 must capture 18"),
    ("english", "B:W18:B9,14", "9-30", Kind::MustCapture, "14 must capture 18"),
    ("english", "B:W17,19:B13,16", "16-20", Kind::MustCapture, "16 must capture 19"),
    ("english", "B:W17,19:B13,16", "13-9", Kind::MustCapture, "13 must capture 17"),
    ("english", "W:W22:B9,17", "22x13", Kind::CaptureMustGoOn, "the capture must go on, as in 22x13x6"),
    ("russian", "W:WKa1:Bc3,f4", "a1:d4", Kind::CaptureMustGoOn, "the capture must go on, as in a1:e5:h2"),
    ("brazilian", "W:Wh2,a1:Bd4,g3,b2", "h2xf4", Kind::MoreCanBeTaken, "the most pieces must be taken, and 2 can be, not 1: a1xc3xe5"),
    ("czech", "W:WKh6,a3:Bg7,b4", "a3xc5", Kind::KingMustCapture, "a king that can capture must: h6xf8"),
    ("italian", "W:WK9,24:B5,20", "24x15", Kind::KingMustCapture, "of equal captures, the king's must be made: 9x2"),
    ("italian", "W:WK23:B19,K28", "23x14", Kind::BetterCanBeTaken, "of equally long captures, that with the most kings must be made: 23x32"),
    ("italian", "W:WK30:B10,12,18,K20,K26,27", "30x7", Kind::BetterCanBeTaken, "of equal captures, that which meets a king earliest must be made: 30x21x14x5"),
    ("spanish", "W:WKh1,b1:BKg2,c2", "b1xd3", Kind::BetterCanBeTaken, "of equally long captures, that with the most kings must be made: 1x10"),
    ("frisian", "W:WK46,50:B36,40", "50x30", Kind::KingMustCapture, "of equal captures, the king's must be made: 46x26"),
    ("frisian", "W:W46,50:BK36,40", "50x30", Kind::BetterCanBeTaken, "the most valuable capture must be made, a king counting just under two men: 46x26"),
    ("frisian", "W:W36,K46:B5:+0+346", "46-41", Kind::KingMoveLimit, "the king on 46 has moved 3 times in a row, so another piece must"),
    ("frisian", "W:W36,K46:B5:+0+346", "46-42", Kind::Unreachable, "no step or capture takes 46 that way to 42"),
    ("italian", "W:W30:BK26", "30x21", Kind::ManTakesKing, "a man cannot capture the king on 26"),
    ("english", "W:W18:B22", "18x25", Kind::ManGoesBackwards, "the man on 18 cannot capture backwards"),
    ("english", "W:W18:B1", "18-23", Kind::ManGoesBackwards, "the man on 18 cannot move backwards"),
    ("english", "B:W32:B18", "18-14", Kind::ManGoesBackwards, "the man on 18 cannot move backwards"),
    ("turkish", "W:Wd4,a2:Bh7,h6", "d4-d3", Kind::ManGoesBackwards, "the man on d4 cannot move backwards"),
    ("english", "W:W18:B1", "18-11", Kind::TooFar, "the man on 18 moves one square, or jumps an opponent"),
    ("english", "B:W32:B18", "18-25", Kind::TooFar, "the man on 18 moves one square, or jumps an opponent"),
    ("turkish", "W:Wd4,a2:Bh7,h6", "d4-d6", Kind::TooFar, "the man on d4 moves one square, or jumps an opponent"),
    ("turkish", "W:Wd4,a2:Bh7,h6", "d4-f4", Kind::TooFar, "the man on d4 moves one square, or jumps an opponent"),
    ("turkish", "B:Wd4,a2:Bh7,h6", "h6-f6", Kind::TooFar, "the man on h6 moves one square, or jumps an opponent"),
    ("english", "W:WK29:B1", "29-22", Kind::TooFar, "the king on 29 moves one square, and jumps only its neighbours"),
    ("thai", "B:W22:BK29", "29-15", Kind::TooFar, "the king on 29 must land directly behind the piece that it takes"),
    ("english", "W:W11:B6,7", "11x2x9", Kind::CrowningEndsMove, "the man from 11 does not go on as a king in the move that crowns it"),
    ("english", "start", "5-9", Kind::Occupied, "9 is occupied"),
    ("english", "start", "14-18", Kind::NoPiece, "there is no piece on 14"),
    ("classic", "start", "22-18", Kind::NotYourPiece, "it is Red's move, and 22 is not theirs"),
    ("english", "start", "9-16", Kind::Unreachable, "no step or capture takes 9 that way to 16"),
    ("english", "start", "9-9", Kind::Unreachable, "no step or capture takes 9 that way to 9"),
    ("english", "W:W18:B1", "18x15x11", Kind::Unreachable, "no step or capture takes 18 that way to 11"),
    ("english", "start", "9-33", Kind::OffBoard, "there is no square 33: they run from 1 to 32"),
    ("russian", "start", "a3-a4", Kind::OffBoard, "a4 is not one of the squares that are played on"),
    ("english", "start", "21~9-13", Kind::NotHuffable, "this game has no huffing"),
    ("classic-italian", "start", "21~9-13", Kind::NotHuffable, "21 has not just failed to capture"),
];

#[test]
fn each_rule_is_named() {
    for &(rules, fen, text, kind, why) in REFUSALS {
        let error = position(rules, fen).parse_move(text).unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
        assert_eq!(error.to_string(), format!("{text} is not allowed: {why}"));
    }
}

#[test]
fn a_side_that_is_blocked_is_told_that_the_game_is_over() {
    let blocked = position("english", "W:W29:B22,25");
    let error = blocked.parse_move("29-25").unwrap_err();
    assert_eq!(error.kind(), Kind::GameOver, "{error}");
}

#[test]
fn a_refusal_points_at_the_capture() {
    let position = position("english", "B:W18:B9,14");
    let numbered = |text| position.rules().parse_square(text).unwrap();
    let error = position.parse_move("9-13").unwrap_err();
    assert_eq!(error.squares(), [numbered("14"), numbered("18")]);
    assert_eq!(error.candidates(), ["14x23".parse().unwrap()]);

    let error = Turn::new(&position).click(numbered("9")).unwrap_err();
    assert_eq!(error.to_string(), "9 is not allowed: 14 must capture 18");
    let error = Turn::new(&position).click(square("a2")).unwrap_err();
    assert_eq!(error.kind(), Kind::OffBoard);
}

#[test]
fn a_click_down_a_shorter_capture_is_refused_at_once() {
    let position = position("brazilian", "W:Wc3:Bb4,d4,f6");
    let mut turn = Turn::new(&position);
    turn.click(square("c3")).unwrap();
    assert_eq!(
        turn.click(square("a5")).unwrap_err().kind(),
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
}

#[test]
fn bad_move_text_is_refused_with_its_column() {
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
        assert_eq!(error.kind(), Kind::BadText, "{error}");
        assert!(
            error.to_string().ends_with(&format!("column {column}")),
            "{error}"
        );
    }
}

#[test]
fn text_is_made_of_as_many_squares_as_it_may_be_read_with() {
    for count in [0, 1, 2, 3, MoveText::MAX_SQUARES, MoveText::MAX_SQUARES + 1] {
        let is_capture = count > 2;
        let sign = if is_capture { "x" } else { "-" };
        let names = vec!["7"; count];
        let read = names.join(sign).parse::<MoveText>().ok();

        let squares = names.iter().map(|name| name.parse().unwrap());
        assert_eq!(MoveText::from_squares(squares), read, "{count}");
        let numbers = vec![7; count];
        assert_eq!(
            MoveText::from_numbers(&numbers, is_capture),
            read,
            "{count}"
        );
    }
}

#[test]
fn a_refusal_repeats_no_control_character() {
    let error = "\u{1b}[2J".parse::<MoveText>().unwrap_err();
    assert!(!error.to_string().contains('\u{1b}'));
}

#[test]
fn any_squares_are_a_legal_move_or_a_reason() {
    let mut accepted = 0;
    let mut explained = 0;
    property(1500, |choices| {
        let rules = compose::house_rules(choices);
        let position = compose::end_of_line(choices, rules, 2);
        let all_squares: Vec<_> = rules.squares().collect();
        for (from, _) in position.pieces() {
            let mut path = vec![from];
            for _ in 0..choices.of(&[1, 2]) {
                path.push(choices.of(&all_squares));
            }
            let text = MoveText::from_squares(path.iter().map(|&square| square.into())).unwrap();
            match position.resolve(&text) {
                Ok(mv) => {
                    assert!(position.is_legal(mv));
                    assert_eq!(mv.from(), from);
                    assert_eq!(Some(&mv.to()), path.last());
                    accepted += 1;
                }
                Err(error) if error.kind() == Kind::GameOver => {
                    assert!(position.outcome().is_some());
                }
                Err(error) => {
                    assert!(error.to_string().starts_with(&text.to_string()), "{error}");
                    explained += 1;
                }
            }
        }
    });
    assert_ran(accepted, 50);
    assert_ran(explained, 10_000);
}
