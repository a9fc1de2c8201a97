//! The serde forms, in JSON and in postcard.

use checkers_core::{
    Color, Game, MoveText, Piece, Position, Reason, Role, Rules, Setup,
    variant::{Antidraughts, Canadian, Czech, English, International, Russian, Variant},
};
use serde_json::{Value, json};
use test_kit::{
    checkers::{compose, for_all_rules},
    golden::assert_round_trips,
};

use crate::helpers::{CANADIAN_MAZE, GOLDEN, game, position, released_presets, square};

/// These are the presets that have been corrected since, as the first release had them.
const FIRST_INTERNATIONAL: &str = "international,endings=international";
const FIRST_CZECH: &str = "czech,drawing=automatic";
const FIRST_ANTIDRAUGHTS: &str = "antidraughts,idle-moves=25,endings=international";

/// The first release's presets, in their order.
fn first_presets() -> Vec<Rules> {
    let mut presets = released_presets().to_vec();
    for rules in &mut presets {
        match rules.name() {
            "international" => *rules = FIRST_INTERNATIONAL.parse().unwrap(),
            "czech" => *rules = FIRST_CZECH.parse().unwrap(),
            "antidraughts" => *rules = FIRST_ANTIDRAUGHTS.parse().unwrap(),
            _ => {}
        }
    }
    presets
}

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
        game(FIRST_INTERNATIONAL, "W:WK2:B7,8,17,18", "2x2"),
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
    let presets = first_presets();
    let text: MoveText = "14~9x18".parse().unwrap();
    let outcome = resigned().outcome();
    let values = (presets, Color::ALL, square("c3"), text, outcome);
    GOLDEN.assert_stored("values", &values);
}

#[test]
fn games_that_end_off_the_board_never_change() {
    let mut games = [(); 5].map(|()| game("english", "start", "11-15"));
    games[0].lose_on_time(Color::White).unwrap();
    games[1].forfeit(Color::Black).unwrap();
    games[2].abandon(Color::White).unwrap();
    games[3].adjudicate(Some(Color::White)).unwrap();
    games[4].adjudicate(None).unwrap();
    GOLDEN.assert_stored("declared-endings", &games);
}

#[test]
fn corrected_rules_never_change() {
    let rules = [
        Rules::INTERNATIONAL,
        Rules::CZECH,
        Rules::ANTIDRAUGHTS,
        "brazilian,idle-moves=20,endings=brazilian".parse().unwrap(),
        "classic,capture=first-jump".parse().unwrap(),
    ];
    GOLDEN.assert_stored("corrected-rules", &rules);
}

/// The first release wrote this file. Today's presets would end each of its games differently.
#[test]
fn games_keep_the_draw_rules_that_they_were_stored_with() {
    let games: [Game; 3] =
        serde_json::from_str(include_str!("../golden/first-draws.json")).unwrap();
    GOLDEN.assert_stored("first-draws", &games);
    let expected = [
        (FIRST_INTERNATIONAL, None),
        (FIRST_CZECH, Some(Reason::Repetition)),
        (FIRST_ANTIDRAUGHTS, Some(Reason::Ending)),
    ];
    for (stored, (rules, reason)) in games.iter().zip(expected) {
        assert_eq!(stored.rules().to_string(), rules);
        assert_eq!(stored.outcome().map(|outcome| outcome.reason()), reason);

        let mut today = game(stored.rules().name(), &stored.start().fen(), "");
        for (_, mv) in stored.history() {
            today.play(mv).unwrap();
        }
        assert_ne!(today.outcome(), stored.outcome(), "{rules}");
    }
}

/// Loads the start position of some rules as a variant, and returns its FEN.
fn load_as<V: Variant>(rules: &str) -> Option<String> {
    let stored = serde_json::to_string(&position(rules, "start")).unwrap();
    let loaded: Position<V> = serde_json::from_str(&stored).ok()?;
    Some(loaded.fen())
}

#[test]
fn a_fixed_variant_reads_what_the_first_release_stored_for_it() {
    let start = |rules| Some(position(rules, "start").fen());
    assert_eq!(
        load_as::<International>(FIRST_INTERNATIONAL),
        start("international")
    );
    assert_eq!(load_as::<Czech>(FIRST_CZECH), start("czech"));
    assert_eq!(
        load_as::<Antidraughts>(FIRST_ANTIDRAUGHTS),
        start("antidraughts")
    );
    assert_eq!(
        load_as::<Canadian>("canadian,endings=international"),
        start("canadian")
    );

    assert_eq!(load_as::<International>(FIRST_ANTIDRAUGHTS), None);
    assert_eq!(load_as::<International>("international,endings=none"), None);
    assert_round_trips(&position(FIRST_INTERNATIONAL, "start"));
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
        (
            "outcome",
            json!({"winner": null, "reason": "time"}),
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

#[test]
fn a_stored_game_keeps_its_routes() {
    let mut game = game("international", "B:WK2:B7,8,17,18,20", "20-25");
    game.play_text(&"2x13x22x11x2".parse().unwrap()).unwrap();
    GOLDEN.assert_stored("route", &game);
    let loaded: Game = serde_json::from_value(json!(game)).unwrap();
    assert_eq!(loaded.route(1).unwrap().text().to_string(), "2x13x22x11x2");
}

fn unfinished_setup() -> Setup {
    let mut setup = Setup::from_fen(&Rules::FRISIAN, "B:W1,K46:B20:X1:+0+246").unwrap();
    setup.place(square("l12"), Piece::new(Color::Black, Role::King));
    setup
}

#[test]
fn setups_never_change() {
    GOLDEN.assert_stored("setup", &unfinished_setup());
}

#[test]
fn a_forged_setup_is_refused_with_its_cause() {
    let man = json!({"square": "c3", "color": "white", "role": "man"});
    for (field, value, cause) in [
        ("version", json!(2), "version 2 is newer"),
        ("pieces", json!([man, man]), "c3 is used twice"),
        ("pieces", json!([{"square": "m1"}]), "not a file and a rank"),
        ("pieces", json!([{"square": "c3"}]), "missing field"),
        ("pieces", json!([{"role": "queen"}]), "unknown variant"),
        ("rules", json!("english"), "unknown field"),
    ] {
        let mut stored = json!(unfinished_setup());
        stored[field] = value;
        let error = serde_json::from_value::<Setup>(stored).unwrap_err();
        assert!(error.to_string().contains(cause), "{field}: {error}");
    }
}

#[test]
fn refusals_never_change() {
    let forced = position("english", "B:W18:B9,14");
    let forked = position("english", "W:W22:B9,10,17,18");
    let refusals = (
        forced.parse_move("9-13").unwrap_err(),
        forked.parse_move("22x6").unwrap_err(),
        resigned().agree_draw().unwrap_err(),
        unfinished_setup().faults(&Rules::FRISIAN),
        Position::from_fen(English, "W:W1:B").unwrap_err(),
        Position::from_fen(English, "W:W?").unwrap_err(),
        "english,kings=tall".parse::<Rules>().unwrap_err(),
    );
    GOLDEN.assert_sent("refusals", &refusals);
}

#[test]
fn a_refusal_says_when_its_candidates_are_cut() {
    let maze = position("canadian,priority=free,capture=first-jump", CANADIAN_MAZE);
    for (text, kind) in [("6x38", "ambiguous"), ("1-7", "must-capture")] {
        let refusal = json!(maze.parse_move(text).unwrap_err());
        assert_eq!(refusal["kind"], kind);
        assert_eq!(refusal["candidates"].as_array().unwrap().len(), 64);
        assert_eq!(refusal["candidates_cut"], true);
    }
}
