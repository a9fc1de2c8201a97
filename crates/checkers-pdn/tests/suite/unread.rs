//! A game whose moves were not all read is never legal, and prose does not make a game illegal.

use checkers_pdn::FaultKind;

use crate::{convert, converted_moves, first_entry, legality, messages};

#[test]
fn a_move_that_cannot_be_read_breaks_the_game_even_after_converting() {
    for (typed, legal_plies) in [
        ("1. e4 e5 2. Nf3 Nc6 1-0", 0),
        ("e4 e5 Nf3", 0),
        ("1. one two *", 0),
        ("1. 32-28 19_23", 1),
        ("1. 32-28 19 23 *", 1),
        ("1. 32-28 19-", 1),
        ("1. 32-28 fe 2-0", 1),
        ("1. 32-28 19-23 2. 28>19 1-1", 2),
        ("1. 32-28 19-23 2. 2819? *", 2),
        ("1. 32-28 18-23 2. smudged ink 3. 33-29", 2),
    ] {
        let text = format!("[GameType \"20\"]\n{typed}");
        for text in [convert(&text), text] {
            let entry = first_entry(&text);
            let kind = entry.game().err().map(|fault| fault.kind());
            assert_eq!(kind, Some(FaultKind::IllegalMove), "{text}");
            let played = entry.legal_part().unwrap().history().len();
            assert_eq!(played, legal_plies, "{text}");
        }
    }
    assert_eq!(
        converted_moves("1. e4 e5 2. Nf3 1-0"),
        ["{[%unread e4 e5]} {[%unread Nf3]} *"]
    );
}

#[test]
fn prose_and_clock_times_are_kept_as_they_were() {
    for (typed, expected) in [
        ("1. 11-15 23-19 2. resigns", "1. 11-15 23-19 {resigns} *"),
        (
            "1. 11-15 lost on move 40 1-0",
            "1. 11-15 {lost on move 40} *",
        ),
        (
            "1. 11-15 0:05 23-19 1:02:30",
            "1. 11-15 {0:05} 1... 23-19 {1:02:30} *",
        ),
        (
            "1. 11-15 +0.35 23-19 2:00",
            "1. 11-15 {+0.35} 1... 23-19 {2:00} *",
        ),
        ("A1 1. 11-15 (e4 e5)", "{A1} 1. 11-15 ({e4 e5}) *"),
    ] {
        let text = format!("[GameType \"21\"]\n{typed}");
        assert_eq!(converted_moves(&text), [expected]);
        assert_eq!(legality(&text), [true], "{typed}");
        assert!(
            messages(&text)[0].ends_with("is kept as a comment"),
            "{typed}"
        );
    }
}

#[test]
fn moves_in_a_line_comment_are_noted() {
    let hidden = "[GameType \"21\"]\n1. 11-15 23-19 ; 2. 8-11 22-17";
    assert_eq!(
        messages(hidden),
        ["the rest of this line is a comment, so its moves are not played"]
    );
    assert_eq!(messages("1. 11-15; a quiet start\n23-19 % 10x10"), [""; 0]);
    assert_eq!(
        messages("1. 11-15 23-19; 2. 8-11 22-17; 3. 9-13"),
        ["';' between moves is read as a space"]
    );
}

#[test]
fn an_ellipsis_is_an_unknown_move_where_the_numbers_show_that_one_is_missing() {
    for (typed, expected, is_legal) in [
        (
            "1. 32-28 ... 2. 37-32",
            "1. 32-28 {[%unknown]} 2. 37-32 *",
            false,
        ),
        (
            "1. 32-28 18-23 2. … 12-18",
            "1. 32-28 18-23 {[%unknown]} 2... 12-18 *",
            false,
        ),
        (
            "1. 32-28 {c} ... 18-23 ... 2. 37-32",
            "1. 32-28 {c} 1... 18-23 2. 37-32 *",
            true,
        ),
        ("1. 32-28 1. ... 18-23 2. ...", "1. 32-28 18-23 *", true),
        ("[FEN \"B:W33:B1\"] 5. ... 1-6", "5... 1-6 *", true),
    ] {
        let text = format!("[GameType \"20\"] {typed}");
        assert_eq!(converted_moves(&text), [expected]);
        assert_eq!(legality(&text), [is_legal], "{typed}");
    }
}

#[test]
fn moves_in_a_comment_that_is_never_closed_stay_unread() {
    let converted = convert("[GameType \"20\"] 1. 32-28 {good 19-23 2. 28x19");
    assert!(converted.contains("{[%unread good 19-23 2. 28x19]}"));
    assert_eq!(legality(&converted), [false]);
}
