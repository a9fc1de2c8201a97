//! How a game ended, in its Result and Termination tags.

use checkers_core::{Color, Game, Outcome, Position, Reason, Rules};
use checkers_pdn::Record;

use crate::{convert, first_entry, messages, written};

fn outcome_of(text: &str) -> Option<Outcome> {
    first_entry(text).game().unwrap().outcome()
}

#[test]
fn the_termination_tag_gives_the_reason() {
    for (termination, result, reason, standard) in [
        ("Time forfeit", "2-0", Reason::Time, Some("Time forfeit")),
        (
            "White won on time",
            "2-0",
            Reason::Time,
            Some("time forfeit"),
        ),
        ("Abandoned", "2-0", Reason::Abandonment, Some("Abandoned")),
        (
            "Rules infraction",
            "2-0",
            Reason::Forfeit,
            Some("Rules infraction"),
        ),
        ("forfeit", "2-0", Reason::Forfeit, Some("rules infraction")),
        (
            "adjudication",
            "2-0",
            Reason::Adjudication,
            Some("adjudication"),
        ),
        (
            "Time forfeit",
            "1-1",
            Reason::Adjudication,
            Some("Time forfeit"),
        ),
        ("Normal", "2-0", Reason::Resignation, Some("Normal")),
        ("resignation", "2-0", Reason::Resignation, Some("normal")),
        ("agreement", "1-1", Reason::Agreement, Some("normal")),
        ("Unknown", "2-0", Reason::Resignation, None),
    ] {
        let text = format!("[GameType \"20\"] [Termination \"{termination}\"] 32-28 {result}");
        let outcome = outcome_of(&text).unwrap();
        assert_eq!(outcome.reason(), reason, "{termination}");
        assert_eq!(outcome.winner(), (result == "2-0").then_some(Color::White));

        let converted = convert(&text);
        assert_eq!(outcome_of(&converted), Some(outcome), "{termination}");
        assert_eq!(
            first_entry(&converted).record().tag("Termination"),
            standard
        );
        assert!(converted.contains(termination), "{converted}");
    }
}

#[test]
fn the_result_is_written_on_the_scale_of_the_game_type() {
    for (typed, expected) in [
        ("[GameType \"21\"] 9-14 2-0", "1-0"),
        ("[GameType \"20\"] [Result \"½–½\"] 32-28 1:1", "1-1"),
        ("[GameType \"40\"] [Result \"1-1\"]", "1/2-1/2"),
        ("[GameType \"20\"] [Result \" 0:1\"]", "0-2"),
        ("[GameType \"20\"] [Result \"0:0\"]", "0-0"),
        ("[GameType \"20\"] [Result \"\"]", "*"),
        ("[GameType \"20\"] [Result \"4:6\"] 32-28 4:6", "4:6"),
        ("[Result \"2:0\"]", "2-0"),
    ] {
        let entry = first_entry(typed);
        assert!(entry.game().is_ok(), "{typed}");
        assert_eq!(entry.normalized().tag("Result"), Some(expected), "{typed}");
    }
}

#[test]
fn a_result_that_the_board_contradicts_is_noted() {
    let text = "[GameType \"20\"] [FEN \"W:W28:B23\"] 1. 28x19 0-2";
    assert_eq!(
        messages(text),
        ["the result is \"0-2\", but on the board it is: White wins (no pieces left)"]
    );
    assert_eq!(messages(text.replace("0-2", "2-0")), [""; 0]);
}

/// The game as version 0.1 saved it: with a bare GameType, and its own words for the Termination.
fn as_old_save(game: &Game) -> String {
    let mut record = Record::from_game(game);
    record.remove_tag("HouseRules");
    if let Some(outcome) = game.outcome() {
        record.remove_tag("Ending");
        let reason = outcome.reason().to_string();
        record.set_tag("Termination", &reason).unwrap();
    }
    written(&record)
}

#[test]
fn old_saves_keep_their_outcome_where_the_draw_rules_have_been_corrected() {
    // The former and the corrected rules disagree on whether the last move draws.
    for (former, fen, moves) in [
        (
            "international,endings=international",
            "W:WK6,K16,K26:BK5",
            "26-8 5-41 8-12 41-10 12-18 10-41 18-4 41-46 6-39 46-14",
        ),
        (
            "antidraughts,idle-moves=25,endings=international",
            "W:WK47:BK3",
            "47-41 3-20 41-32 20-24 32-27 24-42 27-18 42-26 18-1 26-31",
        ),
        (
            "czech,drawing=automatic",
            "W:WKc1:BKb8",
            "c1-d2 b8-a7 d2-c1 a7-b8 c1-d2 b8-a7 d2-c1 a7-b8",
        ),
    ] {
        let former: Rules = former.parse().unwrap();
        let play = |rules: Rules| {
            let mut game = Game::from_position(Position::from_fen(rules, fen).unwrap());
            for text in moves.split(' ') {
                game.play(game.position().parse_move(text).unwrap())
                    .unwrap();
            }
            game
        };
        let mut old = play(former);
        let new = play(former.preset());
        assert_ne!(old.outcome(), new.outcome());
        assert_eq!(
            first_entry(written(&Record::from_game(&new))).game(),
            Ok(&new)
        );

        // A game that was not drawn may also have been resigned.
        for resigns in [false, true] {
            if resigns && old.resign(Color::Black).is_err() {
                continue;
            }
            let text = as_old_save(&old);
            assert_eq!(outcome_of(&text), old.outcome(), "{text}");
            assert_eq!(outcome_of(&convert(&text)), old.outcome(), "{text}");
        }
    }
}
