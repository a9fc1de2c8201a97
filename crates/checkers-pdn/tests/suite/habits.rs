//! A small sample of each way in which real files differ from the standard.

use checkers_core::{Color, MoveErrorKind, Rules};
use checkers_pdn::{Archive, Detail, Element, FaultKind, GameResult, Reader};

use crate::{convert, entries};

/// The move text of each game after conversion, on one line.
fn moves(text: impl AsRef<[u8]>) -> Vec<String> {
    convert(text)
        .split("\n\n")
        .skip(1)
        .step_by(2)
        .map(|moves| moves.replace('\n', " "))
        .collect()
}

fn legal(text: &str) -> Vec<bool> {
    entries(text)
        .iter()
        .map(|entry| entry.game().is_ok())
        .collect()
}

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
            moves(format!("[GameType \"20\"] {typed}")),
            ["1. 32-28 19-23 2. 28x19 14x23 *"],
            "{typed}"
        );
    }
    assert_eq!(
        moves("1. с3-d4 f6-е5 2. d4хf6 g7:Е5"),
        ["1. c3-d4 f6-e5 2. d4:f6 g7:e5 *"]
    );
    assert_eq!(moves(b"1. \xf13-d4 f6-\xe55"), ["1. c3-d4 f6-e5 *"]);
}

#[test]
fn encodings_are_worked_out_or_named() {
    let game = |name: &str| format!("[Event \"{name}\"]\r\n1. 32-28 *");
    let event = |bytes: &[u8]| entries(bytes)[0].record().tag("Event").unwrap().to_owned();
    let russian = "Чемпионат города по русским шашкам";
    for (name, encoding) in [
        (russian, encoding_rs::WINDOWS_1251),
        (
            "Mistrovství České republiky, Třebíč",
            encoding_rs::WINDOWS_1250,
        ),
        ("Championnat d'été à Genève", encoding_rs::WINDOWS_1252),
    ] {
        assert_eq!(event(&encoding.encode(&game(name)).0), name);
    }
    for text in [game(russian), format!("\u{feff}{}", game(russian))] {
        assert_eq!(event(text.as_bytes()), russian);
        assert_eq!(
            event(
                &text
                    .encode_utf16()
                    .flat_map(u16::to_le_bytes)
                    .collect::<Vec<_>>()
            ),
            russian
        );
        assert_eq!(
            event(
                &text
                    .encode_utf16()
                    .flat_map(u16::to_be_bytes)
                    .collect::<Vec<_>>()
            ),
            russian
        );
    }
    let joined = [
        game(russian).as_bytes(),
        b"\n",
        &encoding_rs::WINDOWS_1251.encode(&game(russian)).0,
    ]
    .concat();
    assert!(
        entries(joined)
            .iter()
            .all(|entry| entry.record().tag("Event") == Some(russian))
    );

    let named = |label: &str| {
        Reader::new(&b"[Event \"\xe8\"] *"[..])
            .encoding(label.parse().unwrap())
            .next()
            .unwrap()
            .unwrap()
    };
    assert_eq!(
        ["cp1250", "Windows-1251"].map(|label| named(label).tag("Event").unwrap().to_owned()),
        ["č", "и"]
    );
    assert_eq!(named("utf-8").faults()[0].kind(), FaultKind::Irregular);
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
        assert_eq!(legal(two_games), [true, true], "{two_games}");
    }
    assert!(entries(" \n").is_empty());
    assert_eq!(
        entries("just a letter")[0].game().unwrap_err().kind(),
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
        assert_eq!(
            entries(format!("{typed} 32-28"))[0].record().tags().next(),
            Some(("Event", value)),
            "{typed}"
        );
    }
}

#[test]
fn annotations_and_stray_text_are_kept() {
    let typed = "Club book\n[Event \"x\"] 1. 32-28!? $3 {a {b} c} 19-23 (!) % to the end\n(1... 18-23 (17-22) ?) 2. 28x19resigned 2-0";
    let expected = "{Club book} 1. 32-28!? $3 {a &#123;b&#125; c} 1... 19-23(!) { to the end} (1... 18-23 (1... 17-22) ?) 2. 28x19 {resigned} *";
    assert_eq!(moves(typed), [expected]);
    let entry = &entries(typed)[0];
    assert_eq!(
        (entry.faults().len(), entry.record().result()),
        (2, Some(GameResult::FirstWins))
    );
    assert_eq!(
        moves("32-28 {a :-{ face} 19-23 {b}"),
        ["1. 32-28 {a :-&#123; face} 1... 19-23 {b} *"]
    );
    assert_eq!(moves("[Result \"0-2\"] 32-28 2-0"), ["1. 32-28 {2-0} *"]);
    assert_eq!(
        moves("[GameType \"20\"] 1. 32-28 - 2. - - 1-1"),
        ["1. 32-28 -- 2. -- 2... -- *"]
    );
}

#[test]
fn the_tree_has_commands_and_lesser_detail_skips_them() {
    let typed = "[Event \"x\"] 32-28 {[%clk 1:05:23] fast [%eval 0.1]} (31-27 19-23) 19-23 *";
    let read = |detail| {
        Reader::new(typed.as_bytes())
            .detail(detail)
            .next()
            .unwrap()
            .unwrap()
    };
    let record = read(Detail::Everything);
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
    assert!(
        comment.commands().eq([("clk", "1:05:23"), ("eval", "0.1")])
            && line.clone().moves().count() == 2
    );
    assert_eq!(
        [Detail::MainLine, Detail::Tags]
            .map(|detail| (read(detail).main_line().count(), read(detail).tags().len())),
        [(2, 1), (0, 1)]
    );
}

#[test]
fn set_ups_are_read_in_tags_and_in_lines() {
    let end = |text: &str| {
        entries(format!("[GameType \"20\"] {text}"))[0]
            .game()
            .unwrap()
            .position()
            .fen()
    };
    assert_eq!(end("[FEN \"?:W33:B1.\"] 1-6"), "W:W33:B6");
    assert_eq!(end("[FEN \"W:W33,2:B1\"]"), "W:WK2,33:B1");
    assert_eq!(
        end("32-28 /FEN \"W:W33:B1\"/ 33-28 /FEN \"W::\"/ 28-22"),
        "B:W22:B1"
    );
    assert_eq!(
        moves("[GameType \"20\"] [FEN \"B:W33:B1\"] 35... 1-6 33-28"),
        ["35... 1-6 36. 33-28 *"]
    );
}

#[test]
fn a_short_capture_is_settled_by_what_follows() {
    let start = "[GameType \"21\"] [FEN \"W:W22:B9,10,17,18\"]";
    assert_eq!(
        moves(format!("{start} 22x6 17-21")),
        ["1... 22x15x6 2. 17-21 *"]
    );
    assert_eq!(
        moves(format!("{start} 22x6 18-23")),
        ["1... 22x13x6 2. 18-23 *"]
    );
    assert!(
        entries(format!("{start} 22x6"))[0].faults()[0]
            .to_string()
            .contains("nothing after it decides")
    );
    assert_eq!(moves(format!("{start} 22x15 15x6")), ["1... 22x15x6 *"]);
}

#[test]
fn the_variant_is_worked_out_and_doubt_is_reported() {
    let guess = |text: &str| {
        let mut archive = Archive::new(Reader::new(text.as_bytes()));
        assert!(
            archive.by_ref().all(|entry| entry.unwrap().game().is_ok()),
            "{text}"
        );
        archive.guess().unwrap().clone()
    };
    assert_eq!(guess("11-15 23-19").rules(), Rules::ENGLISH);
    assert_eq!(guess("21-17 9-13").rules(), Rules::ITALIAN);
    assert_eq!(guess("a3-a4 h6-h5").to_string(), "turkish");
    assert_eq!(
        guess("32-28 19-23").to_string(),
        "international (nothing decides against frisian)"
    );
    assert!(
        !guess("32-28 19-23 *\n[FEN \"W:W28:B18\"] 28-22")
            .rivals()
            .contains(&Rules::FRISIAN)
    );
    // Only the seventieth game shows that the man is not crowned in passing.
    let late = "c3-d4 *\n".repeat(69) + "[FEN \"W:Wb6:Bc7,f6\"] b6xd8 f6-e5 *";
    assert_eq!(guess(&late).rules(), Rules::BRAZILIAN);

    let mixed = entries("11-15 23-19 *\n11-16 *\n32-28 18-23 33-29 23x32 37x28 17-22 *");
    assert_eq!(
        mixed
            .iter()
            .map(|entry| entry.rules().name())
            .collect::<Vec<_>>(),
        ["english", "english", "international"]
    );
    let mut named = Archive::new(Reader::new(&b"11-15 * [GameType \"20\"] 32-28"[..]))
        .default_rules(Rules::POOL);
    assert!(
        named
            .by_ref()
            .map(|entry| entry.unwrap().rules())
            .eq([Rules::POOL, Rules::INTERNATIONAL])
            && named.guess().is_none()
    );
}

#[test]
fn a_tag_that_not_even_the_first_move_fits_is_overruled() {
    assert_eq!(
        convert("[GameType \"20,W,10,10,N1,0\"] 32-28"),
        "[OriginalGameType \"20,W,10,10,N1,0\"]\n[GameType \"20\"]\n\n1. 32-28 *\n\n"
    );
    assert_eq!(
        entries("[GameType \"20\"] g3-h4 b6-a5")[0].rules(),
        Rules::RUSSIAN
    );
    assert_eq!(
        moves("[Variant \"American/English\"] c3-d4 f6-g5"),
        ["1. 11-15 22-17 *"]
    );
    assert_eq!(legal("[GameType \"20\"] 11-15 23-19"), [false]);
}

#[test]
fn a_broken_game_says_where_and_the_next_is_read() {
    let found = entries(
        "[GameType \"21\"]\r\n{é} 11-15 22-18\r\n2. 9-13 *\n[GameType \"21\"] 11-15 (11-18) 1-0",
    );
    let fault = found[0].game().unwrap_err();
    assert_eq!(
        fault.to_string(),
        "3:4: ply 3: 9-13 is not allowed: 15 must capture 18"
    );
    assert_eq!(
        (
            fault.move_error().unwrap().kind(),
            found[0].legal_part().unwrap().history().len()
        ),
        (MoveErrorKind::MustCapture, 2)
    );
    assert_eq!(found[1].faults()[0].kind(), FaultKind::IllegalVariation);
    assert_eq!(
        found[1].game().unwrap().outcome().unwrap().winner(),
        Some(Color::Black)
    );

    for (broken, kind) in [
        ("[GameType \"0\"] e2-e4 *", FaultKind::UnknownRules),
        (
            "[GameType \"20\"] [FEN \"W:W55:B1\"] *",
            FaultKind::BadSetup,
        ),
        ("[GameType \"20\"] 32-28 19-300 *", FaultKind::IllegalMove),
        (
            "[GameType \"20\"] 1. 32-28 - 2. 31-27 *",
            FaultKind::IllegalMove,
        ),
        (
            "[GameType \"20\"] 32-28 {never closed 19-23",
            FaultKind::UnclosedComment,
        ),
    ] {
        let found = entries(format!("{broken}\n\n[Event \"next\"] 32-28 {{fine}} *"));
        assert_eq!(
            (
                found[0].game().unwrap_err().kind(),
                found[1].game().is_ok(),
                found.len()
            ),
            (kind, true, 2),
            "{broken}"
        );
    }
}

#[test]
fn a_failed_read_is_an_error_and_no_half_game() {
    struct Broken;

    impl std::io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::ErrorKind::ConnectionReset.into())
        }
    }

    let games = "32-28 19-23 *\n".repeat(10_000);
    let results: Vec<_> = Reader::new(std::io::Read::chain(games.as_bytes(), Broken)).collect();
    let (last, whole) = results.split_last().unwrap();
    assert!(
        last.is_err()
            && whole.len() > 4000
            && whole
                .iter()
                .all(|record| record.as_ref().unwrap().main_line().count() == 2)
    );
}

#[test]
fn a_man_on_its_crowning_row_is_noted_in_any_set_up() {
    let text = r#"[GameType "20"][FEN "W:W4:B20"] 1. 4-9 /FEN "W:W3:B16"/ 3-9 *"#;
    let entry = &entries(text.as_bytes())[0];
    let notes: Vec<_> = entry.faults().iter().map(ToString::to_string).collect();
    assert_eq!(
        notes,
        ["1:16", "1:40"]
            .map(|place| format!("{place}: a man on its crowning row is read as a king"))
    );
    assert_eq!(entry.game().unwrap().position().fen(), "B:WK9:B16");
}
