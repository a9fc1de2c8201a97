//! Playing a move after checking it. A refusal gives its reason in words, so this is part of
//! notation.

use super::{MoveError, explain::explain_move};
use crate::{
    movegen::Move,
    position::{Position, variant::Variant},
};

impl<V: Variant> Position<V> {
    /// Plays a move.
    ///
    /// # Errors
    ///
    /// The rule that forbids the move. The position is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        *self = self.after(mv)?;
        Ok(())
    }

    /// The position after a move.
    ///
    /// # Errors
    ///
    /// The rule that forbids the move.
    pub fn after(&self, mv: Move) -> Result<Position<V>, MoveError> {
        let mv = require_legal(self, &self.legal_moves(), mv)?;
        Ok(self.after_unchecked(mv))
    }
}

/// Finds a move among `legal`, which are the position's moves, or says why it is not there.
///
/// The list's own copy is returned. An equal move from another position may disagree on whether its
/// capture could have gone on, and that decides which pieces can be huffed.
#[inline]
pub(crate) fn require_legal<V: Variant>(
    position: &Position<V>,
    legal: &[Move],
    mv: Move,
) -> Result<Move, MoveError> {
    for &candidate in legal {
        if candidate == mv {
            return Ok(candidate);
        }
    }
    Err(explain_move(&position.to_dynamic(), legal, mv))
}
