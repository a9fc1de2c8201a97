//! The rules settle what a record leaves open: its variant, its set-ups and its short captures.

use checkers_core::Rules;
use checkers_pdn::{Archive, Entry, Guess, Reader};

use crate::{convert, converted_moves, entries, first_entry, legality, messages};

/// The position at the end of an International game.
fn final_fen(text: &str) -> String {
    let entry = first_entry(format!("[GameType \"20\"] {text}"));
    entry.game().unwrap().position().fen()
}

/// The guess once every game has been replayed and found legal.
fn final_guess(text: &str) -> Guess {
    let mut archive = Archive::new(Reader::new(text.as_bytes()));
    for entry in &mut archive {
        assert!(entry.unwrap().game().is_ok(), "{text}");
    }
    archive.guess().unwrap().clone()
}

#[test]
fn set_ups_are_read_in_tags_and_in_lines() {
    assert_eq!(final_fen("[FEN \"?:W33:B1.\"] 1-6"), "W:W33:B6");
    assert_eq!(final_fen("[FEN \"W:W33,2:B1\"]"), "W:WK2,33:B1");
    assert_eq!(
        final_fen("32-28 /FEN \"W:W33:B1\"/ 33-28 /FEN \"W::\"/ 28-22"),
        "B:W22:B1"
    );
    assert_eq!(
        converted_moves("[GameType \"20\"] [FEN \"B:W33:B1\"] 35... 1-6 33-28"),
        ["35... 1-6 36. 33-28 *"]
    );
}

#[test]
fn a_man_on_its_crowning_row_is_noted_in_any_set_up() {
    let entry = first_entry(r#"[GameType "20"][FEN "W:W4:B20"] 1. 4-9 /FEN "W:W3:B16"/ 3-9 *"#);
    let notes: Vec<_> = entry.faults().iter().map(ToString::to_string).collect();
    assert_eq!(
        notes,
        [
            "1:16: a man on its crowning row is read as a king",
            "1:40: a man on its crowning row is read as a king",
        ]
    );
    assert_eq!(entry.game().unwrap().position().fen(), "B:WK9:B16");
}

#[test]
fn a_short_capture_is_settled_by_what_follows() {
    // The man on 22 can reach 6 by way of 13 or of 15.
    let start = "[GameType \"21\"] [FEN \"W:W22:B9,10,17,18\"]";
    for (typed, expected) in [
        ("22x6 17-21", "1... 22x15x6 2. 17-21 *"),
        ("22x6 18-23", "1... 22x13x6 2. 18-23 *"),
        ("22x15 15x6", "1... 22x15x6 *"),
    ] {
        assert_eq!(converted_moves(format!("{start} {typed}")), [expected]);
    }
    let undecided = first_entry(format!("{start} 22x6"));
    let note = undecided.faults()[0].to_string();
    assert!(note.contains("nothing after it decides"), "{note}");
}

#[test]
fn the_variant_is_worked_out_and_its_rivals_are_reported() {
    assert_eq!(final_guess("11-15 23-19").rules(), Rules::ENGLISH);
    assert_eq!(final_guess("21-17 9-13").rules(), Rules::ITALIAN);
    assert_eq!(final_guess("a3-a4 h6-h5").to_string(), "turkish");
    assert_eq!(
        final_guess("32-28 19-23").to_string(),
        "international (nothing decides against frisian)"
    );
    // In Frisian, the man on 28 would have to capture along the file.
    let decided = final_guess("32-28 19-23 *\n[FEN \"W:W28:B18\"] 28-22");
    assert!(!decided.rivals().contains(&Rules::FRISIAN));
}

#[test]
fn a_rival_takes_over_when_a_later_game_fits_only_it() {
    // Only the seventieth game shows that the man is not crowned in passing.
    let text = "c3-d4 *\n".repeat(69) + "[FEN \"W:Wb6:Bc7,f6\"] b6xd8 f6-e5 *";
    assert_eq!(final_guess(&text).rules(), Rules::BRAZILIAN);
}

#[test]
fn a_game_of_another_variant_is_read_under_its_own_rules() {
    let mixed = entries("11-15 23-19 *\n11-16 *\n32-28 18-23 33-29 23x32 37x28 17-22 *");
    let rules: Vec<_> = mixed.iter().map(Entry::rules).collect();
    assert_eq!(
        rules,
        [Rules::ENGLISH, Rules::ENGLISH, Rules::INTERNATIONAL]
    );
}

#[test]
fn default_rules_replace_the_guess_but_not_a_tag() {
    let text = "11-15 * [GameType \"20\"] 32-28";
    let mut archive = Archive::new(Reader::new(text.as_bytes())).default_rules(Rules::POOL);
    let rules: Vec<_> = archive
        .by_ref()
        .map(|entry| entry.unwrap().rules())
        .collect();
    assert_eq!(rules, [Rules::POOL, Rules::INTERNATIONAL]);
    assert_eq!(archive.guess(), None);
}

#[test]
fn a_tag_that_not_even_the_first_move_fits_is_overruled() {
    assert_eq!(
        convert("[GameType \"20,W,10,10,N1,0\"] 32-28"),
        "[OriginalGameType \"20,W,10,10,N1,0\"]\n[GameType \"20\"]\n\n1. 32-28 *\n\n"
    );
    assert_eq!(
        first_entry("[GameType \"20\"] g3-h4 b6-a5").rules(),
        Rules::RUSSIAN
    );
    // The tag stands if the moves are in its own notation.
    assert_eq!(legality("[GameType \"20\"] 11-15 23-19"), [false]);
}

#[test]
fn english_with_the_first_mover_on_the_low_ranks_is_turned_round() {
    assert_eq!(
        converted_moves("[Variant \"American/English\"] c3-d4 f6-g5"),
        ["1. 11-15 22-17 *"]
    );
}

#[test]
fn short_algebraic_moves_are_read() {
    let expected = "1. e3-d4 b6-c5 2. d4:b6 a7:c5 3. d2-e3 f6-g5 4. e1-d2 d6-e5 5. c3-d4 e5:e1 *";
    for typed in [
        "1. ed4 bc5 2. db6 ac5 3. de3 fg5 4. ed2 de5 5. cd4 ee1",
        "1.e-d4 b6c5 2.d:b6 a:c5 3.de3 f–g5 4.ed2 de5 5.cd4 e:c3:e1",
        "ED4 bс5 dxb6 ас5 dе3 fg5 еd2 de5 сd4 е:е1",
    ] {
        assert_eq!(converted_moves(typed), [expected], "{typed}");
        assert_eq!(messages(typed), [""; 0], "{typed}");
    }
    let illegal = "[GameType \"25\"] 1. ed4 bc5 2. db6 ac5 3. ab8 fg5 *";
    assert!(messages(illegal)[0].starts_with("ply 5: ab8"));
}

#[test]
fn a_short_algebraic_move_is_settled_by_what_follows() {
    // Both kings on the c file can reach e3.
    let start = "[GameType \"25\"] [FEN \"W:WKc1,Kc5:Bh8\"]";
    for (typed, expected) in [
        ("ce3 hg7 cb2", "1. c5-e3 h8-g7 2. c1-b2 *"),
        ("ce3 hg7 cb4", "1. c1-e3 h8-g7 2. c5-b4 *"),
    ] {
        let text = format!("{start} {typed}");
        assert_eq!(converted_moves(&text), [expected]);
        assert_eq!(messages(&text), [""; 0]);
    }
    assert!(messages(format!("{start} ce3 hg7"))[0].ends_with("so it is read as c1-e3"));
    assert!(messages(format!("{start} cb2 (ce3)"))[0].ends_with("so it is read as c1-e3"));
}

#[test]
fn numbered_russian_is_recognised_where_the_moves_decide() {
    // White starts from the high numbers, and on the seventh ply a man captures backwards.
    let typed = "1. 24-20 11-16 2. 20:11 7:16 3. 23-19 16:23 4. 26:19 12-16 5. 19:12 3-7 6. 12:3";
    assert_eq!(final_guess(typed).rules(), Rules::RUSSIAN);
    assert!(converted_moves(typed)[0].starts_with("1. g3-h4 f6-g5 2. h4:f6"));
    let position_only = final_guess("[FEN \"W:W21:B1\"]");
    assert!(!position_only.rivals().contains(&Rules::RUSSIAN));
}

#[test]
fn a_guess_is_written_only_if_moves_show_it() {
    let position = "[FEN \"W:W18,21,23-32:B1-8,10,11,13,16\"]\n\n*\n\n";
    assert_eq!(convert(position), position);
    assert!(messages(position)[0].starts_with("no moves show the variant"));
    assert!(!convert("1. 32-28 19-23 2. 28-1 *").contains("GameType"));
    // The fault is that of a variant whose board has the position's squares.
    assert!(messages("[FEN \"W:W45:B1\"] 45-1")[0].starts_with("ply 1: 45-1"));

    // A game that fits shows the variant of those around it, but not of one that fits nothing.
    let archive = format!("{position}1. 11-15 *\n1. 11-15 23-1 *\n1. 1-32 *");
    let game_types: Vec<_> = entries(archive)
        .iter()
        .map(|entry| entry.normalized().tag("GameType") == Some("21"))
        .collect();
    assert_eq!(game_types, [true, true, true, false]);
}

#[test]
fn a_stated_variant_is_not_replaced_in_silence() {
    for (typed, note) in [
        (
            "[Variant \"Dameo\"] 32-28",
            "the Variant \"Dameo\" is not known, and the game is read as international",
        ),
        (
            "[Variant \"Frisian\"] [GameType \"20\"] 32-28",
            "the tags disagree, and the game is read as international despite Variant \"Frisian\"",
        ),
        (
            "[Variant \"Italian\"] [GameType \"20\"] 21-17",
            "the moves do not fit GameType \"20\", and are read as italian",
        ),
    ] {
        assert_eq!(messages(typed), [note]);
    }
    assert_eq!(messages("[Variant \"From Position\"] 32-28"), [""; 0]);
}

#[test]
fn a_game_types_corner_digit_places_a1() {
    // This is the standard's Jamaican draughts: Black starts on ranks 1 to 3, with a1 on its right.
    let jamaican = "[GameType \"23,B,8,8,A1,1\"]";
    assert_eq!(
        converted_moves(format!("{jamaican} 1. c3-d4 fg5")),
        ["1. c6-d5 f3-g4 *"]
    );
    let entry = first_entry(format!("{jamaican} [FEN \"B:WKh6:BKc3\"] c3-b4 h6-g5"));
    assert_eq!(entry.game().unwrap().start().fen(), "B:WKh3:BKc6");
    assert_eq!(legality(&format!("{jamaican} 1. c3-d4 f3-g4")), [false]);

    let wrong_digit = "[GameType \"23,B,8,8,A0,0\"] b6-c5";
    assert_eq!(
        messages(wrong_digit),
        ["the board is read the usual way round"]
    );
    assert_eq!(legality(wrong_digit), [true]);
}

#[test]
fn move_numbers_follow_the_side_to_move() {
    for moves in [
        "/FEN \"B:W28:B19\"/ 1... 19-23 2. 28x19 *",
        "1. 32-28 /FEN \"W:W33:B1\"/ 2. 33-28 1-6 *",
        "1. 32-28 {[%unknown]} /FEN \"W::\"/ 2. 31-27 *",
        "1. 32-28 (1... 19-23 2. 28x19) 1... 18-23 *",
        "1. 32-28 19-23 (2. 28x19 14x23) 2. 28x19 *",
    ] {
        assert_eq!(
            converted_moves(format!("[GameType \"20\"] {moves}")),
            [moves]
        );
    }
    assert_eq!(
        messages("1. 32-28 (19-23)"),
        ["this variation is read as going on from the move before it"]
    );
}
