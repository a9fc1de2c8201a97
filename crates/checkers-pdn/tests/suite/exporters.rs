//! The exports of lidraughts, PlayStrategy and py-draughts. The samples are model-composed.

use checkers_core::{Color, Obligation, Rules};

use crate::{convert, converted_moves, first_entry, legality, messages};

/// The rules of a legal game, which converting does not change.
fn rules_of(text: &str) -> Rules {
    let entry = first_entry(text);
    let converted = convert(text);
    assert_eq!(first_entry(&converted).game(), entry.game(), "{text}");
    assert_eq!(messages(&converted), [""; 0], "{text}");
    *entry.game().unwrap().rules()
}

#[test]
fn lidraughts_has_a_type_for_positions_and_leaves_the_usual_start_unknown() {
    let from_position = "[GameType \"99\"] [FEN \"B:W33,34:B17,18:H0:F1\"] 1... 18-22";
    assert_eq!(rules_of(from_position), Rules::INTERNATIONAL);
    let unknown_start = "[GameType \"25\"] [FEN \"?\"] 1. 22-18 11-15";
    assert_eq!(rules_of(unknown_start), Rules::RUSSIAN);
    assert_eq!(
        messages(unknown_start),
        ["the start is not known, and is taken to be the usual one"]
    );
}

#[test]
fn playstrategy_plays_every_game_on_a_russian_board() {
    for (variant, rules, moves) in [
        ("Spanish", Rules::SPANISH, "1. 12-16 21-17 *"),
        ("Portuguese", Rules::PORTUGUESE, "1. 12-16 21-17 *"),
        ("Pool", Rules::POOL, "1. 9-13 24-20 *"),
        ("American/English", Rules::ENGLISH, "1. 9-13 24-20 *"),
    ] {
        for typed in ["1. g3-h4 b6-a5", "1. 24-20 9-13"] {
            let text = format!("[P1 \"A\"] [Variant \"{variant}\"] {typed}");
            assert_eq!(rules_of(&text), rules);
            assert_eq!(converted_moves(&text), [moves], "{text}");
            assert!(messages(&text)[0].starts_with("the board is read"));
        }
    }
    // The first mover is White in a FEN, and has the first score.
    let text = "[P1 \"A\"] [Variant \"American/English\"] [FEN \"W:Wc3:Bd4\"] 1. c3xe5 1-0";
    let outcome = first_entry(text).game().unwrap().outcome().unwrap();
    assert_eq!(outcome.winner(), Some(Color::Black));
    assert_eq!(converted_moves(text), ["1. 11x18 *"]);
}

#[test]
fn a_mirrored_board_is_mirrored_for_the_whole_game() {
    assert_eq!(rules_of("[GameType \"24\"] 1. g3-h4 b6-a5"), Rules::SPANISH);
    assert_eq!(legality("[GameType \"24\"] 1. g3-h4 g6-h5"), [false]);
}

#[test]
fn py_draughts_narrows_the_game_type_with_a_variant() {
    for (game_type, variant, moves, rules) in [
        (
            20,
            "Standard (international) checkers",
            "32-28",
            Rules::INTERNATIONAL,
        ),
        (20, "Antidraughts", "32-28", Rules::ANTIDRAUGHTS),
        (20, "Breakthrough", "32-28", Rules::BREAKTHROUGH),
        (40, "Frysk!", "48-43", Rules::FRYSK),
        (25, "Russian draughts", "22-18", Rules::RUSSIAN),
        (
            23,
            "American checkers",
            "22-18 11-15 2. 18x11",
            Rules::ENGLISH,
        ),
    ] {
        let text = format!(
            "[GameType \"{game_type}\"]\n[Variant \"{variant}\"]\n[Result \"-\"]\n1. {moves}"
        );
        assert_eq!(rules_of(&text), rules, "{variant}");
        assert!(convert(&text).contains("[Result \"*\"]"));
    }
    let missed_capture = "[GameType \"23\"] [Variant \"American checkers\"] 22-18 11-15 21-17";
    assert_eq!(rules_of(missed_capture).obligation(), Obligation::Optional);
}
