//! From a legal move to its text.

use alloc::vec::Vec;

use super::{
    MoveText,
    attempt::Ends,
    route::{route_graph, route_text},
};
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
    ///
    /// ```
    /// use checkers_core::{Position, Rules};
    ///
    /// let position = Position::from_fen(Rules::ENGLISH, "W:W26:B22,14")?;
    /// let mv = position.legal_moves()[0];
    /// assert_eq!(position.move_text(mv).to_string(), "26x10");
    /// assert_eq!(position.long_move_text(mv).to_string(), "26x17x10");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn long_move_text(&self, mv: Move) -> MoveText {
        long_text(&self.to_dynamic(), mv)
    }

    /// The long text of every legal move, in their order. One search finds them all, so this is
    /// quicker than asking for each.
    pub fn long_move_texts(&self) -> Vec<MoveText> {
        long_texts(&self.to_dynamic(), &self.legal_moves())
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
    let mut text = short_text(position, mv);
    if mv.captured().len() > 1 {
        route_graph(position, &[mv]).visit_first_routes(&mut |_, hops| {
            text = route_text(position, mv, hops);
        });
    }
    text
}

/// The [`long_text`] of each of some legal moves, by one search.
pub(super) fn long_texts(position: &Position, moves: &[Move]) -> Vec<MoveText> {
    let mut texts: Vec<_> = moves.iter().map(|&mv| short_text(position, mv)).collect();
    route_graph(position, moves).visit_first_routes(&mut |place, hops| {
        texts[place] = route_text(position, moves[place], hops);
    });
    texts
}

/// The text of a move's two ends.
pub(super) fn short_text(position: &Position, mv: Move) -> MoveText {
    MoveText::along(position.rules(), mv, [mv.to()])
}
