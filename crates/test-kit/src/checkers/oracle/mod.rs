//! A slow generator on a plain array, written from the words of the rules. It shares no code with
//! the real one.

mod moves;
mod position;
mod routes;

use checkers_core::Position;
pub use moves::{Effect, SlowMove};
pub use position::SlowPosition;

/// Some positions have hundreds of moves, so only about this many are checked in full.
const SAMPLED_MOVES: usize = 24;

/// Panics unless the library has the same moves, routes and resulting positions.
pub fn assert_agrees(position: &Position) {
    let slow_moves = SlowPosition::of(position).moves();
    let moves = position.legal_moves();

    let mut effects: Vec<_> = moves.iter().map(|&mv| Effect::of(position, mv)).collect();
    effects.sort();
    let expected: Vec<_> = slow_moves.keys().cloned().collect();
    assert_eq!(effects, expected, "the moves of {position:?}");

    for &mv in moves.iter().step_by(moves.len() / SAMPLED_MOVES + 1) {
        let slow_move = &slow_moves[&Effect::of(position, mv)];
        let mut paths = Vec::new();
        for route in position.routes(mv) {
            paths.push(route.squares().to_vec());
        }
        paths.sort();
        let mut expected = slow_move.paths().to_vec();
        expected.sort();
        assert_eq!(paths, expected, "the routes of {mv:?} in {position:?}");

        let after = SlowPosition::of(&position.after_unchecked(mv));
        assert_eq!(after, slow_move.after(), "after {mv:?} in {position:?}");
    }
}
