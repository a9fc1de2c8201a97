//! Perft.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use pyo3::prelude::*;
use square_core::Round;

use super::game::Match;
use crate::interrupt;

/// A count of this depth takes milliseconds, so it need not watch for Ctrl-C.
const QUICK_DEPTH: u8 = 3;

/// Counts the move sequences of exactly `depth` moves in the match's current round.
#[pyfunction]
pub(super) fn perft(game: &Bound<'_, Match>, depth: u8) -> PyResult<u128> {
    let round = *game.try_borrow()?.0.game().round();
    interrupt::run_with_flag(game.py(), |stop| count(&round, depth, stop))
}

/// The result means nothing once the flag is set.
fn count(round: &Round, depth: u8, stop: &AtomicBool) -> u128 {
    if depth <= QUICK_DEPTH {
        return round.perft(depth);
    }
    let moves = round.legal_moves().into_iter();
    let moves = moves.take_while(|_| !stop.load(Relaxed));
    let children = moves.filter_map(|mv| round.after(mv).ok());
    children
        .map(|(child, _)| count(&child, depth - 1, stop))
        .sum()
}
