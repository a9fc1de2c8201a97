//! A small sample of each way in which the text of real files differs from the standard.

use checkers_pdn::{Detail, Element, FaultKind, GameResult, Reader, Record};

use crate::{converted_moves, entries, first_entry, legality};

#[test]
fn moves_are_read_however_they_are_spelt() {
    for typed in [
        "32-28 19-23 28x19 14x23",
        "01.32-28 19-23 02.28:19 14X23",
        "1. 32 - 28 19- 23 2. 28-19 14 x\r\n23",
        "1. 32–28 1. ... 19-23 2 . 28×19 2… 14х23.",
        "1. 3228 1923 2. 2819 1423",
        "1. d4-e5 g7f6 2. E5:G7 h8xf6",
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
        "(1... 18-23 (1... 17-22) ?) 2. 28x19 {resigned} *",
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
        ["1. 32-28 -- 2. -- 2... -- *"]
    );
}

#[test]
fn every_spelling_of_a_result_ends_the_game() {
    for (spellings, result) in [
        (
            &["1-0", "2-0", "01-00", "1-00", "1 - 0"][..],
            Some(GameResult::FirstWins),
        ),
        (&["0-1", "0-2", "0-02"], Some(GameResult::SecondWins)),
        (
            &["1-1", "1/2-1/2", "½-½", "0.5-0.5", "1/2", "½"],
            Some(GameResult::Draw),
        ),
        (&["0-0", "*"], None),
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
