//! The serde forms, in JSON and in postcard.

use std::fmt::Debug;

use checkers_core::{
    Color, Game, MoveText, Position, Rules, Square,
    variant::{English, Russian},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{assert_golden, for_all_rules, game, position};

fn assert_round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(
        &serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(),
        value
    );
    assert_eq!(
        &postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(),
        value
    );
}

fn assert_frozen<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: &T) {
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_golden(
        &format!("{name}.json"),
        serde_json::to_string_pretty(value).unwrap().as_bytes(),
    );
    assert_golden(&format!("{name}.postcard"), &bytes);
    assert_round_trips(value);
    assert!(
        (0..bytes.len()).all(|len| postcard::from_bytes::<T>(&bytes[..len]).is_err()),
        "a truncated {name} was read"
    );
}

fn resigned() -> Game {
    let mut game = game("classic-italian", "W:W9,14:B18,32", "9-13 14~18-15");
    game.resign(Color::White).unwrap();
    game
}

#[test]
fn positions_never_change() {
    assert_frozen("position", &position("frisian", "B:W36,K46:BK5,6:+105+346"));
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
    assert_frozen(
        "games",
        &(
            resigned(),
            claimed,
            agreed,
            won,
            drawn,
            game("english", "start", "11-15"),
        ),
    );
}

#[test]
fn small_forms_never_change() {
    let (square, text): (Square, MoveText) = ("c3".parse().unwrap(), "14~9x18".parse().unwrap());
    assert_frozen(
        "values",
        &(
            Rules::PRESETS[..20].to_vec(),
            Color::ALL,
            square,
            text,
            resigned().outcome(),
        ),
    );
}

#[test]
fn positions_and_games_round_trip() {
    for_all_rules(5, |rules, choices| {
        let mut game = Game::from_position(choices.line(rules, 0)[0]);
        for _ in 0..choices.below(60) {
            let moves = game.position().legal_moves();
            moves
                .get(choices.below(moves.len()))
                .inspect(|&&mv| game.play_on(mv).unwrap());
        }
        let _ = [Game::claim_draw, Game::agree_draw, |game: &mut Game| {
            game.resign(Color::Black)
        }][choices.below(3)](&mut game);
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
    assert!(
        serde_json::from_str::<Position<Russian>>(&stored)
            .unwrap_err()
            .to_string()
            .contains("not the variant")
    );
}

#[test]
fn a_forged_game_is_refused_with_its_cause() {
    let forge = |field: &str, value: Value| {
        let mut stored = serde_json::to_value(resigned()).unwrap();
        stored[field] = value;
        serde_json::from_value::<Game>(stored)
            .unwrap_err()
            .to_string()
    };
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
        assert!(
            forge(field, value.clone()).contains(cause),
            "{}",
            forge(field, value)
        );
    }
    let mut stored = serde_json::to_value(resigned()).unwrap();
    stored.as_object_mut().unwrap().remove("outcome");
    assert!(
        serde_json::from_value::<Game>(stored)
            .unwrap_err()
            .to_string()
            .contains("missing field")
    );
}
