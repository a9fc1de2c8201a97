//! Listing and playing a position's moves, and the result when there is none.

use super::{Outcome, Position, Reason, variant::Variant};
use crate::{
    movegen::{self, Move, MoveList, Wanted},
    rules::Goal,
};

// The wrappers below are always inlined, so that rules fixed at compile time choose their copy of
// the generator at compile time too.
impl<V: Variant> Position<V> {
    /// The legal moves, in a new list. In a loop,
    /// [`legal_moves_into`](Position::legal_moves_into) is faster.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.legal_moves_into(&mut moves);
        moves
    }

    /// Replaces the list's contents with the legal moves. Their order is the same on every
    /// machine.
    #[cfg_attr(optimized, inline(always))]
    pub fn legal_moves_into(&self, moves: &mut MoveList) {
        movegen::generate(self.rules(), &self.state, Wanted::Moves, moves);
    }

    /// Replaces the list's contents with those legal moves that capture.
    #[cfg_attr(optimized, inline(always))]
    pub fn captures_into(&self, moves: &mut MoveList) {
        movegen::generate(self.rules(), &self.state, Wanted::Captures, moves);
    }

    /// The number of legal moves. Steps, and most captures of one jump, are counted without being
    /// listed. Otherwise a list on the stack is used, which allocates past 32 moves.
    #[cfg_attr(optimized, inline(always))]
    pub fn count_moves(&self) -> usize {
        movegen::count(self.rules(), &self.state)
    }

    /// Whether the side to move can capture as the board stands.
    #[cfg_attr(optimized, inline(always))]
    pub fn can_capture(&self) -> bool {
        movegen::can_capture(self.rules(), &self.state)
    }

    /// Whether the move is legal here.
    pub fn is_legal(&self, mv: Move) -> bool {
        self.legal_moves().contains(&mv)
    }

    /// Whether a legal move makes a king.
    #[inline]
    pub fn crowns(&self, mv: Move) -> bool {
        let far_rank = self.rules().movement.far_rank(self.turn());
        let reaches_far_rank = far_rank.wrapping_shr(mv.target_bit()) & 1 == 1;
        !self.state.has_king_on(mv.origin_bit()) && (reaches_far_rank || mv.crowns_in_passing())
    }

    /// Plays a move from this position's own list, without checking it. See
    /// [`after_unchecked`](Position::after_unchecked).
    #[cfg_attr(optimized, inline(always))]
    pub fn play_unchecked(&mut self, mv: Move) {
        self.state = self.state.after(self.rules(), mv);
    }

    /// The position after a move from this position's own list, without checking it.
    ///
    /// Any other move is memory-safe, but leaves a position whose moves mean nothing.
    #[cfg_attr(optimized, inline(always))]
    #[must_use]
    pub fn after_unchecked(&self, mv: Move) -> Position<V> {
        self.with_state(self.state.after(self.rules(), mv))
    }

    /// The result, if the side to move has no move. Draws depend on the history: see
    /// [`Game`](crate::Game).
    pub fn outcome(&self) -> Option<Outcome> {
        if self.count_moves() > 0 {
            return None;
        }
        Some(self.outcome_without_moves())
    }

    /// The result, given that there is no legal move.
    pub(crate) fn outcome_without_moves(&self) -> Outcome {
        let board = self.state.board::<u128>();
        let turn = self.turn();
        let goal = self.rules().goal();
        if goal == Goal::FirstKing && board.kings != 0 {
            let is_ours = board.kings & board.us != 0;
            let winner = if is_ours { turn } else { !turn };
            return Outcome::win(winner, Reason::FirstKing);
        }
        let winner = if goal == Goal::NoMove { turn } else { !turn };
        if board.us == 0 {
            Outcome::win(winner, Reason::NoPieces)
        } else {
            Outcome::win(winner, Reason::Blocked)
        }
    }
}
