//! Short ways to write the positions and games of a test.

use std::num::NonZeroUsize;

use checkers_core::{Game, Position, Rules, Square};
use test_kit::golden::Golden;

pub(crate) const GOLDEN: Golden = Golden::of_package(env!("CARGO_MANIFEST_DIR"));

/// A position in which one move has millions of routes.
pub(crate) const FRISIAN_MAZE: &str =
    "W:WK4:B1,7,12,16,17,18,19,21,23,27,29,32,34,36,37,38,39,40,43,K47";

/// A position with tens of thousands of moves, if any capture may be chosen and may stop short.
pub(crate) const CANADIAN_MAZE: &str = "W:WK1,K6,K43,K55,K66,K67,K68,K70,K72\
    :B9,10,11,12,13,20,21,22,23,24,32,33,34,35,36,44,45,46,47,48,56,57,58,59,60";

/// The presets that the golden files cover. A later preset needs files of its own.
pub(crate) fn released_presets() -> &'static [Rules] {
    &Rules::PRESETS[..20]
}

/// The position of a FEN, or the starting position for the word `start`.
pub(crate) fn position(rules: &str, fen: &str) -> Position {
    let rules: Rules = rules.parse().unwrap();
    if fen == "start" {
        Position::new(rules)
    } else {
        Position::from_fen(rules, fen).unwrap()
    }
}

/// Plays moves that are separated by spaces.
pub(crate) fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        let mv = game.position().parse_move(text).unwrap();
        game.play(mv).unwrap();
    }
}

/// The game in which the moves have been played from a [`position`].
pub(crate) fn game(rules: &str, fen: &str, moves: &str) -> Game {
    let mut game = Game::from_position(position(rules, fen));
    play(&mut game, moves);
    game
}

/// The square with an algebraic name.
pub(crate) fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub(crate) fn threads(count: usize) -> NonZeroUsize {
    NonZeroUsize::new(count).unwrap()
}

/// Every route of every legal move, sorted, with `x` in captures.
pub(crate) fn routes(position: &Position) -> Vec<String> {
    let mut texts = Vec::new();
    for mv in position.legal_moves() {
        let separator = if mv.is_capture() { "x" } else { "-" };
        for route in position.routes(mv) {
            let squares = route.text().squares();
            let names: Vec<_> = squares.iter().map(ToString::to_string).collect();
            texts.push(names.join(separator));
        }
    }
    texts.sort();
    texts
}

/// How often the game's position has occurred, by a search of its whole history.
pub(crate) fn count_occurrences(game: &Game) -> usize {
    let earlier = game.history().filter(|(seen, _)| seen == game.position());
    earlier.count() + 1
}
