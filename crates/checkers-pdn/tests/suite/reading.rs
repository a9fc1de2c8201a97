//! A small sample of each way in which the text of real files differs from the standard.

use checkers_pdn::{Detail, Element, FaultKind, GameResult, Reader, Record};

use crate::{convert, converted_moves, entries, first_entry, legality, messages};

#[test]
fn moves_are_read_however_they_are_spelt() {
    for typed in [
        "32-28 19-23 28x19 14x23",
        "01.32-28 19-23 02.28:19 14X23",
        "1. 32 - 28 19- 23 2. 28-19 14 x\r\n23",
        "1. 32–28 1. ... 19-23 2 . 28×19 2… 14х23.",
        "1. 3228 1923 2. 2819 1423",
        "1. d4-e5 g7f6 2. E5:G7 h8xf6",
        "1.\u{200b}32-28\u{200b} \u{200e}19\u{2060}-2\u{ad}3 2. 28x19\u{feff} 14x23",
        "1. 32‐28 19‒23; 2. 28x19 14x23;",
        "32-28, 19-23,28x19, 14x23",
        r"1. 32-28 19-23\r\n2. 28x19 14x23\n",
    ] {
        assert_eq!(
            converted_moves(format!("[GameType \"20\"] {typed}")),
            ["1. 32-28 19-23 2. 28x19 14x23 *"],
            "{typed}"
        );
    }
    // These have Cyrillic letters, first in UTF-8 and then in Windows-1251.
    assert_eq!(
        converted_moves("1. с3-d4 f6-е5 2. d4хf6 g7:Е5"),
        ["1. c3-d4 f6-e5 2. d4:f6 g7:e5 *"]
    );
    assert_eq!(
        converted_moves(b"1. \xf13-d4 f6-\xe55"),
        ["1. c3-d4 f6-e5 *"]
    );
}

#[test]
fn games_are_told_apart_by_whatever_is_there() {
    for two_games in [
        "32-28 19-23 1-0 31-27 *",
        "[Event \"a\"] 1. 32-28 [Event \"b\"] 1. 31-27",
        "1. 32-28 19-23 2. 28x19 1. 31-27",
        "1. 32-28 19-23\r1. 31-27",
        "[Event \"a\"]\n[Event \"b\"]",
        "[White \"a\"]\n\n[White \"b\"]",
        "[FEN \"W:W33:B1\"]\n[FEN \"W:W34:B1\"]",
        "W:W33:B1\nB:W34:B1.",
        "[Result \"4-6\"] 1. 32-28 4-6\n[Result \"1-9\"] 1. 31-27 1-9",
        "Event \"a\"]\n\n[Site \"b\"] 32-28 *\n[Empty]\n[[event \"c\"] 31-27 ½-½ {trailing}",
    ] {
        assert_eq!(legality(two_games), [true, true], "{two_games}");
    }
}

#[test]
fn an_input_without_a_game_is_empty_or_a_fault() {
    assert!(entries(" \n").is_empty());
    assert_eq!(
        first_entry("just a letter").game().unwrap_err().kind(),
        FaultKind::NoGame
    );
}

#[test]
fn tags_keep_their_text() {
    for (typed, value) in [
        (r#"[ event  "D\'Arcy \"Ace\" \\" ]"#, r#"D'Arcy "Ace" \"#),
        (r#"[Event "the "big" one"]"#, r#"the "big" one"#),
        ("[Event \"C:\\games\\\"]\n", r"C:\games\"),
        ("[Event \"two\r\nlines\"]", "two\nlines"),
        ("[Event \"never closed]\n[Site \"x\"]", "never closed"),
    ] {
        let entry = first_entry(format!("{typed} 32-28"));
        let first_tag = entry.record().tags().next();
        assert_eq!(first_tag, Some(("Event", value)), "{typed}");
    }
}

#[test]
fn annotations_and_stray_text_are_kept() {
    let typed = concat!(
        "Club book\n",
        "[Event \"x\"] 1. 32-28!? $3 {a {b} c} 19-23 (!) % to the end\n",
        "(1... 18-23 (17-22) ?) 2. 28x19resigned 2-0",
    );
    let expected = concat!(
        "{Club book} 1. 32-28!? $3 {a &#123;b&#125; c} 1... 19-23(!) { to the end} ",
        "(1... 18-23 (1... 17-22) $2) 2. 28x19 {resigned} *",
    );
    assert_eq!(converted_moves(typed), [expected]);
    let entry = first_entry(typed);
    assert_eq!(entry.faults().len(), 2);
    assert_eq!(entry.record().result(), Some(GameResult::FirstWins));

    assert_eq!(
        converted_moves("32-28 {a :-{ face} 19-23 {b}"),
        ["1. 32-28 {a :-&#123; face} 1... 19-23 {b} *"]
    );
    assert_eq!(
        converted_moves("[Result \"0-2\"] 32-28 2-0"),
        ["1. 32-28 {2-0} *"]
    );
    assert_eq!(
        converted_moves("[GameType \"20\"] 1. 32-28 - 2. - - 1-1"),
        ["1. 32-28 {[%unknown]} {[%unknown]} {[%unknown]} *"]
    );
}

#[test]
fn every_spelling_of_a_result_ends_the_game() {
    for (spellings, result) in [
        (
            &[
                "1-0", "2-0", "01-00", "1-00", "1 - 0", "1:0", "2–0", "2 : 0",
            ][..],
            Some(GameResult::FirstWins),
        ),
        (
            &["0-1", "0-2", "0-02", "0:1", "0—2"],
            Some(GameResult::SecondWins),
        ),
        (
            &[
                "1-1", "1/2-1/2", "½-½", "0.5-0.5", "1/2", "½", "1/2:1/2", "½–½", "0,5:0,5", "1:1",
            ],
            Some(GameResult::Draw),
        ),
        (&["0-0", "0:0", "*"], None),
    ] {
        for spelling in spellings {
            let found = entries(format!("32-28 {spelling} 31-27"));
            assert_eq!(found.len(), 2, "{spelling}");
            assert_eq!(found[0].record().result(), result, "{spelling}");
            assert_eq!(found[0].faults(), [], "{spelling}");
        }
    }
}

/// A game with a tag, a comment and a variation, read in this much detail.
fn annotated_game(detail: Detail) -> Record {
    let typed = "[Event \"x\"] 32-28 {[%clk 1:05:23] fast [%eval 0.1]} (31-27 19-23) 19-23 *";
    let mut reader = Reader::new(typed.as_bytes()).detail(detail);
    reader.next().unwrap().unwrap()
}

#[test]
fn the_tree_has_comments_with_commands_and_variations() {
    let record = annotated_game(Detail::Everything);
    let elements: Vec<_> = record.main_line().map(|(_, element)| element).collect();
    let [
        Element::Move(_),
        Element::Comment(comment),
        Element::Variation(line),
        Element::Move(_),
    ] = &*elements
    else {
        panic!("{elements:?}")
    };
    let commands: Vec<_> = comment.commands().collect();
    assert_eq!(commands, [("clk", "1:05:23"), ("eval", "0.1")]);
    assert_eq!(line.clone().moves().count(), 2);
}

#[test]
fn lesser_detail_keeps_the_tags_and_skips_the_rest() {
    for (detail, elements) in [(Detail::MainLine, 2), (Detail::Tags, 0)] {
        let record = annotated_game(detail);
        assert_eq!(record.main_line().count(), elements);
        assert_eq!(record.tags().len(), 1);
    }
}

#[test]
fn an_asterisk_among_the_moves_marks_an_only_move() {
    for (typed, expected) in [
        ("1. 10-14 24-19* 2. 6-10*", "1. 10-14 24-19 $7 2. 6-10 *"),
        ("10-14* 24-19!*\n6-10 *", "1. 10-14 $7 24-19! $7 2. 6-10 *"),
        (
            "1. 10-14 * 24-19 *\n2. 6-10",
            "1. 10-14 $7 24-19 $7 2. 6-10 *",
        ),
        ("1. 10-14(*) 24-19* 1-0", "1. 10-14 $7 24-19 $7 *"),
        (
            "1. 10-14 (or 9-14* here, * see below) 24-19",
            "1. 10-14 ({or} 1. 9-14 $7 {here, * see below}) 1... 24-19 *",
        ),
    ] {
        let text = format!("[GameType \"21\"]\n{typed}");
        assert_eq!(converted_moves(&text), [expected], "{typed}");
        assert_eq!(legality(&text), [true], "{typed}");
    }
    for two_games in [
        "1. 10-14*\n[Event \"b\"] 9-13",
        "1. 10-14* 1. 9-13",
        "10-14*\n\n9-13",
        "1. 10-14 (9-13 *\n1. 9-13",
    ] {
        assert_eq!(legality(two_games), [true, true], "{two_games}");
    }
}

#[test]
fn a_tag_without_double_quotes_is_read_and_noted() {
    for (typed, value) in [
        ("[Site \"x\"]\n[Round 3]", "3"),
        ("[Round 3 of 9]\n[Site \"x\"]", "3 of 9"),
        ("[Site \"x\"] [Round '3']", "3"),
        ("[Event x]\n[Round “3”]", "3"),
    ] {
        let entry = first_entry(format!("{typed}\n1. 32-28"));
        assert_eq!(entry.record().tag("Round"), Some(value), "{typed}");
        assert_eq!(entry.faults()[0].kind(), FaultKind::Irregular, "{typed}");
    }
    assert_eq!(
        converted_moves("[Site \"x\"]\n1. 32-28\n[Diagram one]\n19-23"),
        ["1. 32-28 {[Diagram one]} 1... 19-23 *"]
    );
}

#[test]
fn a_tag_name_in_other_letters_is_kept_in_the_value() {
    let typed = "[Белые \"Первый\"]\n[Город \"Второй\"]\n[GameType \"2\u{200b}5\"]\n1. c3-d4 *";
    let expected = "[NamedTag \"Белые=Первый\"]\n[NamedTag \"Город=Второй\"]\n[GameType \"25\"]";
    assert_eq!(convert(typed), format!("{expected}\n\n1. c3-d4 *\n\n"));
    assert_eq!(messages(typed).len(), 2);
}

#[test]
fn text_between_games_goes_with_the_nearer_one() {
    let before = ["1. 11-15 {x} *", "1. 9-13 *"];
    let after = ["1. 11-15 *", "{x} 1. 9-13 *"];
    for (between, expected) in [
        (" * {x}\n", before),
        (" *\n{x}\n\n", before),
        ("\n{x}\n", before),
        (" *\n{x}\n", after),
        (" *\n\nx\n\n", after),
        ("\n\n{x}\n", after),
    ] {
        let typed = format!("[Event \"a\"] 11-15{between}[Event \"b\"] 9-13");
        assert_eq!(converted_moves(typed), expected, "{between:?}");
    }
    assert_eq!(converted_moves("11-15 *\n\n{x}\n"), before[..1]);
}
