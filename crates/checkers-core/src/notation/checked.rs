//! Playing a move after checking it. A refusal gives its reason in words, so this is part of notation.

use super::{MoveError, explain_move};
use crate::movegen::Move;
use crate::position::Position;
use crate::position::variant::Variant;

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
        match self.legal_moves().iter().find(|legal| **legal == mv) {
            Some(&legal) => Ok(self.after_unchecked(legal)),
            None => Err(explain_move(&self.to_dynamic(), mv)),
        }
    }
}
