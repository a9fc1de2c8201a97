//! Boards, options and sums as people type them.

use square_core::{
    Board, BoardErrorKind as Kind, Command, Money, PlayErrorKind, Players, Rules, RulesError,
};
use test_kit::square::{compose, property};

use crate::helpers::{money, played, point};

#[test]
fn every_spelling_gives_the_same_board() {
    let plain = "5 . 10\n. 50 .\n20 . 5";
    let longest = plain.to_owned() + &" ".repeat(Board::MAX_TEXT_LEN - plain.len());
    let expected: Board = plain.parse().unwrap();
    assert_eq!(expected.value(point("a1")), Some(money(20)));
    for typed in [
        "\u{feff}# from the box\r\n\r\n  5\tX  10 # top\r\nx 050 -\r\n20,0,5\r\n\u{1a}",
        "5;.;10\r_ 50 .\r20 . 5\r",
        "5 | . | 10\n. | 50 | .\n20 | . | 5",
        &longest,
        concat!(
            "4 +--+--+--+\n",
            "  | 5|  |10|\n",
            "3 +--+--+--+\n",
            "  |  |50|  |  + is a point\n",
            "2 +--+--+--+\n",
            "  |20|  | 5|\n",
            "1 +--+--+--+\n",
            "  A  b  c  d",
        ),
    ] {
        assert_eq!(typed.parse(), Ok(expected), "{typed}");
    }
}

#[test]
fn a_fault_has_a_line_and_a_column() {
    for (typed, kind, line, column) in [
        ("5 . 5\n. 7 .\n5 . 5", Kind::BadCell, 2, 3),
        ("5 . 5\r\n\u{a0}. five .", Kind::BadCell, 2, 4),
        ("5 . -5", Kind::BadCell, 1, 5),
        ("5 . 100005", Kind::BadCell, 1, 5),
        ("5 . 5\n. 5\n5 . 5", Kind::Ragged, 2, 3),
        ("5 . 5\n. 5 . 5 .", Kind::Ragged, 2, 7),
        ("5 .\n. 5\n5 .", Kind::Size, 1, 3),
        ("5,5,,\n5,5,,\n5,5,,", Kind::Size, 1, 3),
        ("5 . 5\n\n. 5 .", Kind::Size, 3, 1),
        ("5 5 5 5 5 5 5 5 5", Kind::Size, 1, 15),
        (&"5 5 5\n".repeat(8), Kind::Size, 8, 1),
        ("", Kind::Size, 1, 1),
        (&" ".repeat(Board::MAX_TEXT_LEN + 1), Kind::TooLong, 1, 1),
    ] {
        let error = typed.parse::<Board>().unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
        assert_eq!(error.line(), line, "{error}");
        assert_eq!(error.column(), column, "{error}");
    }
}

#[test]
fn boards_round_trip() {
    property(200, |choices| {
        let board = *compose::rules(choices).board();
        assert_eq!(board.to_string().parse(), Ok(board));
    });
}

#[test]
fn options_out_of_range_are_refused() {
    let three = || Rules::builder(Players::Three);
    let five = money(5);
    for (rules, error) in [
        (three().small_only_turns(3), RulesError::SmallOnlyTurns),
        (three().turn_limit(0), RulesError::TurnLimit),
        (three().rounds(Some(0)), RulesError::Rounds),
        (three().purses(&[five; 4]), RulesError::PurseCount),
        (
            three().purses(&[five, Money::ZERO, five]),
            RulesError::EmptyPurse,
        ),
        (
            three().purses(&[five, Money::MAX, five]),
            RulesError::TooMuchMoney,
        ),
        (three().bank(Money::MAX), RulesError::TooMuchMoney),
    ] {
        assert_eq!(rules.build(), Err(error));
    }
}

#[test]
fn money_is_whole_tokens() {
    for text in ["7", "-5", "five", "", "18446744073709551615"] {
        assert!(text.parse::<Money>().is_err(), "{text}");
    }
    assert_eq!(money(60).tokens().count(), 2);
}

#[test]
fn bad_notation_comes_before_off_board() {
    let kind = |text: &str| text.parse::<Command>().unwrap_err().kind();
    for text in [
        "z9-a", "S", "SA1", "bc3", "^", "^s", "a1-", "a1-b2-c3", "Sé1", "",
    ] {
        assert_eq!(kind(text), PlayErrorKind::BadNotation, "{text}");
    }
    for text in ["Sz1", "Sa0", "Ba99999999999999999999", "a1-a9", "^i1"] {
        assert_eq!(kind(text), PlayErrorKind::OffBoard, "{text}");
    }
    let error = "^Sa1".parse::<Command>().unwrap_err();
    assert!(error.to_string().contains("^Sa1"), "{error}");
}

#[test]
fn a_refusal_repeats_no_control_character() {
    let error = "\u{1b}[2J".parse::<Command>().unwrap_err();
    assert!(!error.to_string().contains('\u{1b}'));
}

#[test]
fn the_diagram_shows_values_colours_and_sizes() {
    let game = played(Players::Three, "Sa1 Sa6 Sf1 Sb1 Sb6 Sf2 Ba6");
    let text = game.view().diagram().to_string();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(
        lines[..2],
        [
            "6 [R]--- b --- + --- + --- + --- +",
            "   |  5  |     | 10  |     |  5  |"
        ]
    );
    assert_eq!(
        lines[10..],
        [
            "1  r --- r --- + --- + --- + --- g",
            "   a     b     c     d     e     f"
        ]
    );
}

#[test]
fn the_diagram_can_leave_out_its_labels() {
    let diagram = played(Players::Three, "Sa1").view().diagram();
    let text = diagram.labels(false).to_string();
    let last_line = text.lines().last().unwrap();
    assert_eq!(last_line.trim(), "r --- + --- + --- + --- + --- +");
}

#[test]
fn names_take_a_width() {
    for text in ["Sc3", "c3-d4", "^B", "^c3", "/"] {
        let command: Command = text.parse().unwrap();
        assert_eq!(format!("{command:6}"), format!("{text:6}"));
    }
    assert_eq!(format!("{:>3}", point("c3")), " c3");
}

#[test]
fn sums_are_added_and_taken_away_within_their_range() {
    assert_eq!(money(20).checked_sub(money(15)), Some(money(5)));
    assert_eq!(money(20).checked_sub(money(20)), Some(Money::ZERO));
    assert_eq!(money(20).checked_sub(money(25)), None);
    assert_eq!(Money::ZERO.checked_sub(Money::ANTE), None);
    assert_eq!(money(20).checked_add(money(15)), Some(money(35)));
    assert_eq!(Money::MAX.checked_add(Money::ANTE), None);
}
