//! A move as both protocols give it: by its two ends and the pieces that it takes.

use checkers_core::{CaptureLines, Crowning, Grid, Move, Obligation, Position, Rules, Square};

use super::error::{ProtocolError, ProtocolErrorKind};

/// What these rules have that such a move does not show, if anything.
pub(super) fn hidden_part(rules: &Rules) -> Option<&'static str> {
    if rules.obligation() == Obligation::Huffing {
        return Some("a huff");
    }
    // A man can take a piece next to the far rank either across that rank or along its own, so of
    // two routes with the same squares only one may crown it.
    let jumps_along_ranks =
        rules.grid() == Grid::Orthogonal || rules.capture_lines() == CaptureLines::EightWays;
    let is_crowning_hidden = jumps_along_ranks && rules.crowning() == Crowning::InPassing;
    is_crowning_hidden.then_some("whether a man is crowned in passing")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct MoveSquares {
    pub(super) from: Square,
    pub(super) to: Square,
    /// These are sorted, so that the order in which they were written does not matter.
    captured: Vec<Square>,
}

impl MoveSquares {
    pub(super) fn new(from: Square, to: Square, mut captured: Vec<Square>) -> MoveSquares {
        captured.sort_unstable();
        MoveSquares { from, to, captured }
    }

    pub(super) fn of(mv: Move) -> MoveSquares {
        MoveSquares::new(mv.from(), mv.to(), mv.captured().collect())
    }

    pub(super) fn captured(&self) -> &[Square] {
        &self.captured
    }

    /// The legal move with these squares. An error calls it by `text`.
    pub(super) fn resolve(&self, position: &Position, text: &str) -> Result<Move, ProtocolError> {
        let moves = position.legal_moves();
        let found = moves.iter().copied().find(|&mv| self.describes(mv));
        found.ok_or_else(|| {
            let message = format!("{text} is not a legal move");
            ProtocolError::new(ProtocolErrorKind::IllegalMove, message)
        })
    }

    fn describes(&self, mv: Move) -> bool {
        let has_same_ends = mv.from() == self.from && mv.to() == self.to;
        has_same_ends && mv.huff().is_none() && MoveSquares::of(mv) == *self
    }
}
