//! The draw rules, applied to the plies of a game. `Game` and `Batch` both play through this.

use alloc::vec::Vec;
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

/// A move, with the state and the referee as they were before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ply {
    pub(crate) mv: Move,
    pub(crate) state: State,
    pub(crate) referee: Referee,
}

/// Which plies a history keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    /// It keeps every ply, so that moves can be listed and taken back.
    All,
    /// It keeps those since the last irreversible move, which are all that the draw rules need.
    Reversible,
}

impl Referee {
    pub(crate) fn new(position: &Position) -> Referee {
        Referee {
            clock: DrawClock::new(position),
            occurrences: 1,
            most_occurrences: 1,
            seen: filter_bit(&position.state),
        }
    }

    /// Plays a legal move on the position, and brings the counters and the history up to date.
    ///
    /// This is the hot path of both callers, and inlining it folds `keep` away.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn play(
        &mut self,
        position: &mut Position,
        mv: Move,
        history: &mut Vec<Ply>,
        keep: Keep,
    ) {
        let ply = Ply {
            mv,
            state: position.state,
            referee: *self,
        };
        if keep == Keep::All {
            history.push(ply);
        }
        self.clock.advance(position, mv);
        if keep == Keep::Reversible {
            if self.clock.reversible_plies() > 0 {
                history.push(ply);
            } else {
                history.clear();
            }
        }
        position.play_unchecked(mv);
        self.count_occurrences(&position.state, history);
    }

    /// Counts the state that has just been reached. The clock must already be that state's.
    #[inline]
    fn count_occurrences(&mut self, state: &State, history: &[Ply]) {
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
    fn earlier_occurrences(&self, state: &State, history: &[Ply]) -> u16 {
        // Only every second position has the same side to move.
        for pair in self.reversible_plies(history).rchunks_exact(2) {
            if pair[0].state == *state {
                return pair[0].referee.occurrences;
            }
        }
        0
    }

    /// The plies since the last irreversible move.
    #[inline]
    fn reversible_plies<'a>(&self, history: &'a [Ply]) -> &'a [Ply] {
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

    /// The rule under which a draw may be claimed, in a game that is not over.
    #[inline]
    pub(crate) fn claimable_draw(
        &self,
        position: &Position,
        moves: &[Move],
        history: &[Ply],
    ) -> Option<Reason> {
        let rules = position.rules();
        if let Some(reason) = self.draw_reason(rules) {
            return Some(reason);
        }
        let limit = u16::from(rules.repetitions()?);
        let may_claim_ahead = rules.drawing() == Drawing::OnClaimAhead
            && self.most_occurrences + 1 >= limit
            && self.next_move_can_repeat(position, moves, history, limit);
        may_claim_ahead.then_some(Reason::Repetition)
    }

    /// Whether one of the moves would make a position occur for the `limit`th time.
    fn next_move_can_repeat(
        &self,
        position: &Position,
        moves: &[Move],
        history: &[Ply],
        limit: u16,
    ) -> bool {
        // A move can only return to a position in which the opponent was to move.
        let plies = self.reversible_plies(history);
        for ply in plies.iter().rev().step_by(2) {
            if ply.referee.occurrences + 1 < limit {
                continue;
            }
            for &mv in moves {
                if position.after_unchecked(mv).state == ply.state {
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
