//! The rules settle what a record leaves open: its variant, its set-ups and its short captures.

use checkers_core::Rules;
use checkers_pdn::{Archive, Entry, Guess, Reader};

use crate::{convert, converted_moves, entries, first_entry, legality};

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
