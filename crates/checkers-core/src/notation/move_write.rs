//! From a legal move to its text.

use super::{MoveText, attempt::Ends, route::first_route};
use crate::{
    movegen::Move,
    position::{Position, variant::Variant},
};

impl<V: Variant> Position<V> {
    /// A legal move's two ends, or its whole route if another move has the same ends.
    pub fn move_text(&self, mv: Move) -> MoveText {
        let position = self.to_dynamic();
        // The long text of a step or a single jump is the same as the short one.
        if mv.captured().len() > 1 && shares_ends(&position, &self.legal_moves(), mv) {
            long_text(&position, mv)
        } else {
            short_text(&position, mv)
        }
    }

    /// A legal move with every square that it lands on: PDN's long form.
    pub fn long_move_text(&self, mv: Move) -> MoveText {
        long_text(&self.to_dynamic(), mv)
    }
}

/// Whether another of the legal moves has the same short text.
fn shares_ends(position: &Position, legal: &[Move], mv: Move) -> bool {
    let ends = Ends::new(position, mv.huff(), mv.from(), mv.to());
    for &other in legal {
        if other != mv && ends.are_those_of(other) {
            return true;
        }
    }
    false
}

/// The text of a legal move's first route.
pub(super) fn long_text(position: &Position, mv: Move) -> MoveText {
    if mv.captured().len() > 1
        && let Some(route) = first_route(position, mv)
    {
        return route.text().clone();
    }
    short_text(position, mv)
}

/// The text of a move's two ends.
pub(super) fn short_text(position: &Position, mv: Move) -> MoveText {
    MoveText::along(position.rules(), mv, &[mv.from(), mv.to()])
}
