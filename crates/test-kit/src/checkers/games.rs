//! Games that start from a given position.

use checkers_core::{Game, Position, Rules};

/// The game from a FEN, under the rules that the text names.
pub fn game_from(rules: &str, fen: &str) -> Game {
    let rules: Rules = rules.parse().unwrap();
    Game::from_position(Position::from_fen(rules, fen).unwrap())
}
