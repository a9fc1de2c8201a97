//! Each level plays a recorded game, so that no change in its play goes unnoticed.
//!
//! A level may come to play better, and so these games are not among the files that no release may
//! change. After a change that is meant, put the game that the test prints into its file.

use std::fs;

use checkers_core::{Game, Rules};
use checkers_engine::{Level, Opponent};

const PLIES_PER_LINE: usize = 10;

/// The level moves first, and `easy` replies.
#[track_caller]
fn assert_plays_its_game(level: Level, rules: Rules) {
    let players = [Opponent::new(level, 1), Opponent::new(Level::Easy, 2)];
    let mut game = Game::new(rules);
    let mut moves = Vec::new();
    while game.outcome().is_none() && game.claim_draw().is_err() {
        let mv = players[moves.len() % 2].choose(&game).unwrap();
        moves.push(game.position().move_text(mv).to_string());
        game.play(mv).unwrap();
    }
    let mut text = format!("{rules}: {level} against easy\n");
    for line in moves.chunks(PLIES_PER_LINE) {
        text += &format!("{}\n", line.join(" "));
    }
    text += &format!("{}\n", game.outcome().unwrap());

    let package = env!("CARGO_MANIFEST_DIR");
    let path = format!("{package}/tests/golden-games/{level}.txt");
    let recorded = fs::read_to_string(&path).unwrap_or_default();
    assert!(
        recorded.lines().eq(text.lines()),
        "{path} would now be\n{text}"
    );
}

#[test]
fn random_plays_its_game() {
    assert_plays_its_game(Level::Random, Rules::TURKISH);
}

#[test]
fn easy_plays_its_game() {
    assert_plays_its_game(Level::Easy, Rules::CLASSIC);
}

#[test]
fn medium_plays_its_game() {
    assert_plays_its_game(Level::Medium, Rules::INTERNATIONAL);
}

#[test]
fn hard_plays_its_game() {
    assert_plays_its_game(Level::Hard, Rules::ENGLISH);
}

#[test]
#[ignore = "takes longer than all the other games together"]
fn master_plays_its_game() {
    assert_plays_its_game(Level::Master, Rules::RUSSIAN);
}
