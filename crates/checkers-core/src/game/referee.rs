//! The draw rules, applied to the plies of a game. `Game` and `Batch` both play through this.

use core::hint::select_unpredictable;

use super::DrawClock;
use crate::{
    movegen::{Move, State},
    position::{Outcome, Position, Reason},
    rules::{Drawing, Rules},
};

/// What the draw rules know about the current position.
///
/// The caller keeps the earlier plies and passes them in as `history`, the oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Referee {
    pub(crate) clock: DrawClock,
    /// How often the current position has occurred, this time included.
    pub(crate) occurrences: u16,
    /// The most occurrences of any position since the last irreversible move.
    most_occurrences: u16,
    /// A 64-bit Bloom filter of the positions since the last irreversible move. It shows that most
    /// new positions are new without a search of the history.
    seen: u64,
}

/// What the draw rules ask of an entry of a history: a position from which a move was played.
pub(crate) trait Earlier {
    fn state(&self) -> &State;

    /// How often the position had occurred, that time included.
    fn occurrences(&self) -> u16;
}

impl Referee {
    pub(crate) fn new(position: &Position) -> Referee {
        Referee {
            clock: DrawClock::new(position),
            ..Referee::afresh(&position.state)
        }
    }

    /// The referee after an irreversible move, to a state in which no drawn ending can apply.
    #[inline]
    pub(crate) fn afresh(state: &State) -> Referee {
        Referee {
            clock: DrawClock::ZERO,
            occurrences: 1,
            most_occurrences: 1,
            seen: filter_bit(state),
        }
    }

    /// Plays a legal move on the position, and brings the counters up to date. If the move is
    /// reversible, the history must already end with this position.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn play(&mut self, position: &mut Position, mv: Move, history: &[impl Earlier]) {
        self.clock.advance(position, mv);
        position.play_unchecked(mv);
        self.count_occurrences(&position.state, history);
    }

    /// Counts the state that has just been reached. The clock must already be that state's.
    #[inline]
    fn count_occurrences(&mut self, state: &State, history: &[impl Earlier]) {
        // Nothing from before an irreversible move can occur again.
        let is_reversible = self.clock.reversible_plies() > 0;
        let seen = select_unpredictable(is_reversible, self.seen, 0);
        let most = select_unpredictable(is_reversible, self.most_occurrences, 1);
        let bit = filter_bit(state);
        self.seen = seen | bit;
        self.occurrences = 1;
        self.most_occurrences = most;
        if seen & bit != 0 {
            self.occurrences += self.earlier_occurrences(state, history);
            self.most_occurrences = most.max(self.occurrences);
        }
    }

    /// How often a state occurred before. Its latest occurrence has the count of all of them.
    #[inline]
    fn earlier_occurrences(&self, state: &State, history: &[impl Earlier]) -> u16 {
        // Only every second position has the same side to move.
        for pair in self.reversible_plies(history).rchunks_exact(2) {
            if pair[0].state() == state {
                return pair[0].occurrences();
            }
        }
        0
    }

    /// The plies since the last irreversible move.
    #[inline]
    pub(super) fn reversible_plies<'a, E>(&self, history: &'a [E]) -> &'a [E] {
        let first = history.len().saturating_sub(self.clock.reversible_plies());
        &history[first..]
    }

    /// The result that needs no claim, in a position with these legal moves.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn automatic_outcome(&self, position: &Position, moves: &[Move]) -> Option<Outcome> {
        if moves.is_empty() {
            return Some(position.outcome_without_moves());
        }
        let rules = position.rules();
        let reason = if rules.drawing().repetition_ends_game() {
            self.draw_reason(rules)
        } else if rules.drawing().move_limit_ends_game() {
            self.clock.expired(rules)
        } else {
            None
        };
        reason.map(Outcome::draw)
    }

    /// The draw rule whose limit has been reached.
    #[inline]
    fn draw_reason(&self, rules: &Rules) -> Option<Reason> {
        match rules.repetitions() {
            Some(limit) if self.occurrences >= u16::from(limit) => Some(Reason::Repetition),
            _ => self.clock.expired(rules),
        }
    }

    /// A test that needs no moves, and that every position passes which is drawn or may be claimed.
    #[inline]
    pub(crate) fn may_draw(&self, rules: &Rules) -> bool {
        self.draw_reason(rules).is_some() || self.is_near_repetition_limit(rules)
    }

    /// Whether a move that repeated a position might give the right to claim before it is played.
    #[inline]
    fn is_near_repetition_limit(&self, rules: &Rules) -> bool {
        let is_near = |limit| self.most_occurrences + 1 >= u16::from(limit);
        rules.drawing() == Drawing::OnClaimAhead && rules.repetitions().is_some_and(is_near)
    }

    /// The rule under which a draw may be claimed, in a game that is not over.
    #[inline]
    pub(crate) fn claimable_draw(
        &self,
        position: &Position,
        moves: &[Move],
        history: &[impl Earlier],
    ) -> Option<Reason> {
        let rules = position.rules();
        if let Some(reason) = self.draw_reason(rules) {
            return Some(reason);
        }
        let limit = u16::from(rules.repetitions()?);
        let may_claim_ahead = self.is_near_repetition_limit(rules)
            && self.next_move_can_repeat(position, moves, history, limit);
        may_claim_ahead.then_some(Reason::Repetition)
    }

    /// Whether one of the moves would make a position occur for the `limit`th time.
    fn next_move_can_repeat(
        &self,
        position: &Position,
        moves: &[Move],
        history: &[impl Earlier],
        limit: u16,
    ) -> bool {
        // A move can only return to a position in which the opponent was to move.
        let plies = self.reversible_plies(history);
        for ply in plies.iter().rev().step_by(2) {
            if ply.occurrences() + 1 < limit {
                continue;
            }
            for &mv in moves {
                if position.after_unchecked(mv).state == *ply.state() {
                    return true;
                }
            }
        }
        false
    }
}

/// The bit that stands for a state in the Bloom filter. The top six bits of a hash choose it.
#[inline]
fn filter_bit(state: &State) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

    let board = state.board::<u64>();
    let hash = (board.us ^ board.them.rotate_left(3)).wrapping_mul(GOLDEN_RATIO);
    1 << (hash >> 58)
}
