//! What a search asks of an evaluation.

use checkers_core::{Color, Move, Piece, Position, Role, Square, variant::Variant};

/// The most files or ranks that a board can have.
const MAX_SIDE: usize = 12;
/// The number of values that [`square_index`] can take.
pub(crate) const SQUARE_INDICES: usize = MAX_SIDE * MAX_SIDE;
/// An evaluation stays within this, so that it cannot be taken for a forced result.
pub(crate) const MAX_EVALUATION: i32 = 20_000;

/// A static evaluation. In its units, a lead of about 100 is likely to decide a game.
pub(crate) trait Evaluator: Sync {
    /// Sums over the pieces. A move changes few pieces, so a search updates the sums as it goes.
    type Sums: Copy + Send;

    /// The sums of an empty board.
    fn empty_sums(&self) -> Self::Sums;

    fn add(&self, sums: &mut Self::Sums, piece: Piece, square: Square);

    fn remove(&self, sums: &mut Self::Sums, piece: Piece, square: Square);

    /// The position's worth to the side to move, which has `move_count` moves.
    fn evaluate<V: Variant>(
        &self,
        position: &Position<V>,
        sums: &Self::Sums,
        move_count: usize,
    ) -> i32;

    /// What a man is worth in this evaluation's units.
    fn man_value(&self) -> i32;

    /// The sums of a position, computed afresh.
    fn sums<V: Variant>(&self, position: &Position<V>) -> Self::Sums {
        let mut sums = self.empty_sums();
        for (square, piece) in position.pieces() {
            self.add(&mut sums, piece, square);
        }
        sums
    }
}

/// The sums after a move, given the sums and the position before it.
#[inline(always)]
pub(crate) fn sums_after<E: Evaluator, V: Variant>(
    evaluator: &E,
    mut sums: E::Sums,
    position: &Position<V>,
    mv: Move,
) -> E::Sums {
    let us = position.turn();
    let lifted = piece_on(position, us, mv.from());
    let landed = if position.crowns(mv) {
        Piece::new(us, Role::King)
    } else {
        lifted
    };
    evaluator.remove(&mut sums, lifted, mv.from());
    evaluator.add(&mut sums, landed, mv.to());
    for square in mv.captured() {
        evaluator.remove(&mut sums, piece_on(position, !us, square), square);
    }
    if let Some(square) = mv.huff() {
        evaluator.remove(&mut sums, piece_on(position, !us, square), square);
    }
    sums
}

/// The piece on a square that is known to hold one of this colour.
#[inline(always)]
fn piece_on<V: Variant>(position: &Position<V>, color: Color, square: Square) -> Piece {
    let is_king = position.kings(color).contains(square);
    Piece::new(color, if is_king { Role::King } else { Role::Man })
}

/// A square's index in an array that fits every board.
#[inline]
pub(crate) fn square_index(square: Square) -> usize {
    square.rank().index() * MAX_SIDE + square.file().index()
}

/// The greater of the distances in files and in ranks.
#[inline]
pub(crate) fn distance(a: Square, b: Square) -> usize {
    let files = a.file().index().abs_diff(b.file().index());
    let ranks = a.rank().index().abs_diff(b.rank().index());
    files.max(ranks)
}
