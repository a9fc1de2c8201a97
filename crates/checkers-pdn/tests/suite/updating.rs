//! Nothing that a file held is lost by loading it, playing on and saving it.

use checkers_core::{Color, Game, Rules};
use checkers_pdn::EditErrorKind;

use crate::{first_entry, written};

/// Loads the text, takes back some plies, plays some moves, and saves. The saved text must load as
/// the same game, and stay the same if it is saved again.
fn resaved(text: &str, undone: usize, moves: &[&str]) -> String {
    let entry = first_entry(text);
    let mut game = entry.game().unwrap().clone();
    for _ in 0..undone {
        game.undo().unwrap();
    }
    for text in moves {
        game.play_on(game.position().parse_move(text).unwrap())
            .unwrap();
    }
    let saved = written(&entry.updated(&game).unwrap());
    let reloaded = first_entry(&saved);
    assert_eq!(reloaded.game(), Ok(&game), "{saved}");
    assert_eq!(written(&reloaded.updated(&game).unwrap()), saved);
    saved.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn tags_stay_as_they_were() {
    let tags = concat!(
        "[GameType \"20\"] [Result \"4-6\"] [Termination \"time forfeit\"] ",
        "[Annotator \"a\"] [Annotator \"b\"]",
    );
    let text = format!("{tags} 1. 32-28 19-23 4-6");
    assert_eq!(resaved(&text, 0, &[]), format!("{tags} 1. 32-28 19-23 *"));
    assert_eq!(
        resaved(&text, 0, &["28x19"]),
        format!("{tags} 1. 32-28 19-23 2. 28x19 *")
    );
}

#[test]
fn a_problem_keeps_its_notes_and_gets_its_rules_named() {
    let text = "[FEN \"W:W22:B9\"] {White to play.} (1. 22-17 9-13) *";
    assert_eq!(
        resaved(text, 0, &["22-18"]),
        "[FEN \"W:W22:B9\"] [GameType \"21\"] {White to play.} (1... 22-17 2. 9-13) 1... 22-18 *"
    );
}

#[test]
fn moves_that_are_taken_back_become_a_variation() {
    let text = "[GameType \"20\"] 1. 32-28! {a} 19-23? (18-23) {b} *";
    let old = "19-23? (1... 18-23) {b}";
    for (undone, moves, expected) in [
        (1, &["19-23"][..], format!("1. 32-28! {{a}} 1... {old} *")),
        (
            1,
            &["17-22", "28x17"],
            format!("1. 32-28! {{a}} 1... 17-22 (1... {old}) 2. 28x17 *"),
        ),
        (1, &[], format!("1. 32-28! {{a}} (1. 32-28 {old}) *")),
        (2, &[], format!("(1. 32-28! {{a}} 1... {old}) *")),
    ] {
        assert_eq!(
            resaved(text, undone, moves),
            format!("[GameType \"20\"] {expected}")
        );
    }
}

#[test]
fn a_line_goes_on_from_its_last_set_up_and_its_last_known_move() {
    let text = "[GameType \"20\"] [PlyCount \"2\"] 1. 32-28 /FEN \"W:W33:B1\"/ 33-28 - *";
    assert_eq!(
        resaved(text, 0, &["1-6"]),
        concat!(
            "[GameType \"20\"] [PlyCount \"3\"] ",
            "1. 32-28 /FEN \"W:W33:B1\"/ 2. 33-28 1-6 ({[%unknown]}) *",
        )
    );
}

#[test]
fn a_turned_board_is_saved_the_usual_way_round() {
    let saved = resaved("[P1 \"A\"] [Variant \"Pool\"] c3-d4", 0, &["22-17"]);
    assert!(
        saved.ends_with("[GameType \"23\"] 1. 11-15 22-17 *"),
        "{saved}"
    );
}

#[test]
fn an_outcome_that_no_longer_holds_is_kept_under_another_name() {
    let entry = first_entry("[GameType \"20\"] [Termination \"Time forfeit\"] 1. 32-28 2-0");
    let mut game = entry.game().unwrap().clone();
    game.reopen();
    game.resign(Color::White).unwrap();
    let record = entry.updated(&game).unwrap();
    assert_eq!(
        record.tags().collect::<Vec<_>>(),
        [
            ("GameType", "20"),
            ("OriginalTermination", "Time forfeit"),
            ("OriginalResult", "2-0"),
            ("Result", "0-2"),
            ("Termination", "normal"),
            ("Ending", "resignation"),
        ]
    );
}

#[test]
fn another_game_is_refused() {
    for text in [
        "[GameType \"40\"] *",
        "[GameType \"20\"] [FEN \"W:W33:B1\"] *",
        "[GameType \"20\"] 32-21 *",
    ] {
        let error = first_entry(text)
            .updated(&Game::new(Rules::INTERNATIONAL))
            .unwrap_err();
        assert_eq!(error.kind(), EditErrorKind::OtherGame, "{text}");
    }
}
