//! What a search carries down a line.

use super::DrawClock;
use crate::{
    movegen::Move,
    position::{Key, Position, variant::Variant},
    rules::Rules,
};

/// A position with its hash key and its draw counters, which one call keeps in step.
///
/// It has no history, and so sees no repetitions. For those, keep the keys of your line and compare
/// with the last [`DrawClock::reversible_plies`] of them.
///
/// ```
/// use checkers_core::{Game, SearchNode};
///
/// let mut game = Game::default();
/// let root = SearchNode::new(*game.position(), game.draw_clock());
/// let mv = game.legal_moves()[0];
/// game.play(mv)?;
/// assert_eq!(root.after_unchecked(mv), SearchNode::new(*game.position(), game.draw_clock()));
/// # Ok::<(), checkers_core::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SearchNode<V: Variant = Rules> {
    position: Position<V>,
    key: Key,
    clock: DrawClock,
}

impl<V: Variant> SearchNode<V> {
    /// The root of a search. The clock is [`Game::draw_clock`](crate::Game::draw_clock), or
    /// [`DrawClock::new`] where there is no history.
    pub fn new(position: Position<V>, clock: DrawClock) -> SearchNode<V> {
        SearchNode {
            position,
            key: position.key(),
            clock,
        }
    }

    /// The position.
    #[inline]
    pub fn position(&self) -> &Position<V> {
        &self.position
    }

    /// The position's hash.
    #[inline]
    pub fn key(&self) -> Key {
        self.key
    }

    /// The counters of the draw rules.
    #[inline]
    pub fn draw_clock(&self) -> DrawClock {
        self.clock
    }

    /// The node after one of the position's own moves, as in [`Position::after_unchecked`].
    #[cfg_attr(optimized, inline(always))]
    #[must_use]
    pub fn after_unchecked(&self, mv: Move) -> SearchNode<V> {
        let next = self.position.after_unchecked(mv);
        SearchNode {
            position: next,
            key: self.position.key_of_child(self.key, mv, &next),
            clock: self.clock.after(&self.position, mv),
        }
    }

    /// The node after [`Position::after_null_move`]. A pass does not advance the draw counters. It
    /// sets [`DrawClock::reversible_plies`] to zero, so that a search looks for no repetition
    /// across it.
    #[inline]
    #[must_use]
    pub fn after_null_move(&self) -> SearchNode<V> {
        SearchNode {
            position: self.position.after_null_move(),
            key: self.position.key_after_null_move(self.key),
            clock: self.clock.after_null_move(),
        }
    }
}
