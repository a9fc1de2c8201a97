//! The serde forms, in JSON and in postcard.

use checkers_core::variant::{English, Russian};
use checkers_core::{Color, Game, MoveText, Position, Rules};
use serde_json::{Value, json};
use test_kit::checkers::{compose, for_all_rules};
use test_kit::golden::assert_round_trips;

use crate::helpers::{GOLDEN, game, position, released_presets, square};

fn resigned() -> Game {
    let mut game = game("classic-italian", "W:W9,14:B18,32", "9-13 14~18-15");
    game.resign(Color::White).unwrap();
    game
}

#[test]
fn positions_never_change() {
    let with_king_moves = position("frisian", "B:W36,K46:BK5,6:+105+346");
    GOLDEN.assert_stored("position", &with_king_moves);
}

#[test]
fn games_never_change() {
    let mut claimed = game(
        "english",
        "W:WK30:BK2",
        "30-26 2-6 26-30 6-2 30-26 2-6 26-30",
    );
    claimed.claim_draw().unwrap();
    let mut agreed = game("russian,size=10x10,kings=short", "start", "");
    agreed.agree_draw().unwrap();
    let won = [
        game("international", "W:WK2:B7,8,17,18", "2x2"),
        game("english", "W:WK27:B28", "27-32"),
        game("breakthrough", "W:W7:B20", "7-1"),
    ];
    let drawn = [
        game("turkish", "W:WKa1:Bh6", ""),
        game("thai,idle-moves=1", "W:WK1:BK30", "1-5 30-26"),
    ];
    let open = game("english", "start", "11-15");
    GOLDEN.assert_stored("games", &(resigned(), claimed, agreed, won, drawn, open));
}

#[test]
fn small_forms_never_change() {
    let presets = released_presets().to_vec();
    let text: MoveText = "14~9x18".parse().unwrap();
    let outcome = resigned().outcome();
    let values = (presets, Color::ALL, square("c3"), text, outcome);
    GOLDEN.assert_stored("values", &values);
}

#[test]
fn positions_and_games_round_trip() {
    for_all_rules(5, |rules, choices| {
        let mut game = Game::from_position(compose::start(choices, rules));
        for _ in 0..choices.below(60) {
            let Some(mv) = choices.try_of(&game.position().legal_moves()) else {
                break;
            };
            game.play_on(mv).unwrap();
        }
        // A declaration that is refused leaves a game that is just as worth storing.
        let _ = match choices.below(3) {
            0 => game.claim_draw(),
            1 => game.agree_draw(),
            _ => game.resign(Color::Black),
        };
        assert_round_trips(game.position());
        assert_round_trips(&game);
    });
}

#[test]
fn a_fixed_variant_reads_only_its_own_rules() {
    let stored = serde_json::to_string(&Position::new(English)).unwrap();
    assert_eq!(
        serde_json::from_str::<Position>(&stored).unwrap(),
        Position::new(Rules::ENGLISH)
    );
    assert_eq!(
        serde_json::from_str::<Position<English>>(&stored).unwrap(),
        Position::new(English)
    );
    let error = serde_json::from_str::<Position<Russian>>(&stored).unwrap_err();
    assert!(error.to_string().contains("not the variant"), "{error}");
}

/// Why the stored game does not load.
fn refusal(stored: Value) -> String {
    let error = serde_json::from_value::<Game>(stored).unwrap_err();
    error.to_string()
}

#[test]
fn a_forged_game_is_refused_with_its_cause() {
    for (field, value, cause) in [
        ("version", json!(2), "version 2 is newer"),
        ("version", json!(0), "no format version 0"),
        ("rules", json!("chess"), "not a known game"),
        ("start", json!("W:W30:B1"), "crowning row"),
        (
            "moves",
            json!(["9-13", "18-23"]),
            "ply 2: 18-23 is not allowed",
        ),
        (
            "moves",
            json!(vec!["9-13"; Game::MAX_PLIES + 1]),
            "at most 20000 plies",
        ),
        (
            "outcome",
            json!({"winner": "white", "reason": "blocked"}),
            "does not follow",
        ),
        (
            "outcome",
            json!({"winner": "white", "reason": "agreement"}),
            "has no winner",
        ),
        (
            "outcome",
            json!({"winner": null, "reason": "resignation"}),
            "has a winner",
        ),
        ("clock", json!(1), "unknown field"),
    ] {
        let mut stored = serde_json::to_value(resigned()).unwrap();
        stored[field] = value;
        let refusal = refusal(stored);
        assert!(refusal.contains(cause), "{field}: {refusal}");
    }

    let mut stored = serde_json::to_value(resigned()).unwrap();
    stored.as_object_mut().unwrap().remove("outcome");
    assert!(refusal(stored).contains("missing field"));
}
