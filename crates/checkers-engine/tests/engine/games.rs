//! Games that start from a given position.

use checkers_core::{Game, Position, Rules};

pub(crate) fn game_from(rules: &str, fen: &str) -> Game {
    let rules: Rules = rules.parse().unwrap();
    Game::from_position(Position::from_fen(rules, fen).unwrap())
}
