//! The random plies with which a training game starts, so that no two games are alike.

use std::ops::Range;

use checkers_core::{Game, Move, Position, Rules};
use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::round::random_index;

const PLIES: Range<u32> = 4..16;
/// Most openings avoid giving pieces away, as close games teach more. One in this many does not,
/// and those show what a piece is worth.
const CARELESS_ONE_IN: u32 = 8;
/// A careful opening draws another move at most this often.
const MAX_REDRAWS: usize = 8;

pub(super) fn random_opening(rules: Rules, rng: &mut Pcg64Mcg) -> Game {
    let mut game = Game::new(rules);
    let plies = rng.random_range(PLIES);
    let is_careless = rng.random_ratio(1, CARELESS_ONE_IN);
    let redraws = if is_careless { 0 } else { MAX_REDRAWS };
    for _ in 0..plies {
        let mv = draw_move(&game, redraws, rng);
        if mv.is_none_or(|mv| game.play(mv).is_err()) {
            break;
        }
    }
    game
}

/// A random move, drawn again up to `redraws` times while it loses material.
fn draw_move(game: &Game, redraws: usize, rng: &mut Pcg64Mcg) -> Option<Move> {
    let moves = game.legal_moves();
    if moves.is_empty() {
        return None;
    }
    let mut mv = moves[random_index(rng, moves.len())];
    for _ in 0..redraws {
        if !loses_material(game.position(), mv) {
            break;
        }
        mv = moves[random_index(rng, moves.len())];
    }
    Some(mv)
}

/// Whether a move's side has less of a lead in pieces once both sides have taken all they can.
fn loses_material(before: &Position, mv: Move) -> bool {
    let side = before.turn();
    let lead = |position: &Position| {
        position.pieces_of(side).len() as i32 - position.pieces_of(!side).len() as i32
    };
    let mut position = before.after_unchecked(mv);
    while let Some(capture) = greatest_capture(&position) {
        position.play_unchecked(capture);
    }
    lead(&position) < lead(before)
}

fn greatest_capture(position: &Position) -> Option<Move> {
    let moves = position.legal_moves();
    let captures = moves.iter().copied().filter(|mv| mv.is_capture());
    captures.max_by_key(|mv| mv.captured().len())
}
