//! The draw rules, applied to the plies of a game.

use super::DrawClock;
use crate::movegen::{Move, State};
use crate::position::{Outcome, Position, Reason};
use crate::rules::{Drawing, Rules};

/// What the draw rules know of the current position. Its methods take the plies before it, of which those since the
/// last irreversible move are enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Referee {
    pub(crate) clock: DrawClock,
    pub(crate) occurrences: u16,
    /// Of any position that could still occur again.
    most_occurrences: u16,
    /// A bit for each of those positions, so that most new ones need no search.
    seen: u64,
}

/// A move, with all that it changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ply {
    pub(crate) mv: Move,
    pub(crate) state: State,
    pub(crate) referee: Referee,
}

#[inline]
fn mark(state: &State) -> u64 {
    let board = state.board::<u64>();
    1 << ((board.us ^ board.them.rotate_left(3)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 58)
}

impl Referee {
    pub(crate) fn new(position: &Position) -> Referee {
        let (clock, seen) = (DrawClock::new(position), mark(&position.state));
        Referee {
            clock,
            occurrences: 1,
            most_occurrences: 1,
            seen,
        }
    }

    /// Takes note of `position`, which has just been reached with this clock.
    #[inline]
    pub(crate) fn note(&mut self, position: &Position, clock: DrawClock, past: &[Ply]) {
        let (mark, is_reversible) = (mark(&position.state), clock.reversible_plies() > 0);
        let (seen, most) = if is_reversible {
            (self.seen, self.most_occurrences)
        } else {
            (0, 1)
        };
        *self = Referee {
            clock,
            occurrences: 1,
            most_occurrences: most,
            seen: seen | mark,
        };
        if seen & mark != 0
            && let Some(last_time) = self
                .reversible(past, 2)
                .find(|ply| ply.state == position.state)
        {
            self.occurrences += last_time.referee.occurrences;
            self.most_occurrences = most.max(self.occurrences);
        }
    }

    /// Every second ply that could still occur again, the latest first, starting `nearest` plies ago.
    #[inline]
    fn reversible<'a>(
        &self,
        past: &'a [Ply],
        nearest: usize,
    ) -> impl Iterator<Item = &'a Ply> + use<'a> {
        past.iter()
            .rev()
            .take(self.clock.reversible_plies())
            .skip(nearest - 1)
            .step_by(2)
    }

    /// What the rules say without being asked, of a position with these legal moves.
    #[inline]
    pub(crate) fn verdict(&self, position: &Position, moves: &[Move]) -> Option<Outcome> {
        if moves.is_empty() {
            Some(position.outcome_without_moves())
        } else if position.rules().drawing() == Drawing::Automatic {
            self.rule_met(position.rules()).map(Outcome::draw)
        } else {
            None
        }
    }

    #[inline]
    fn rule_met(&self, rules: &Rules) -> Option<Reason> {
        let repeated = rules
            .repetitions()
            .is_some_and(|limit| self.occurrences >= limit.into());
        repeated
            .then_some(Reason::Repetition)
            .or(self.clock.expired(rules))
    }

    /// The rule under which a draw may be claimed, in a game that is not over.
    #[inline]
    pub(crate) fn claim(
        &self,
        position: &Position,
        moves: &[Move],
        past: &[Ply],
    ) -> Option<Reason> {
        let rules = position.rules();
        let is_near = |limit: &u8| {
            rules.drawing() == Drawing::OnClaimAhead
                && self.most_occurrences + 1 >= u16::from(*limit)
        };
        self.rule_met(rules).or_else(|| {
            let limit = rules.repetitions().filter(is_near)?;
            self.next_move_can_repeat(position, moves, past, limit)
                .then_some(Reason::Repetition)
        })
    }

    fn next_move_can_repeat(
        &self,
        position: &Position,
        moves: &[Move],
        past: &[Ply],
        limit: u8,
    ) -> bool {
        let can_return_to = |ply: &Ply| {
            moves
                .iter()
                .any(|&mv| position.after_unchecked(mv).state == ply.state)
        };
        self.reversible(past, 1)
            .any(|ply| ply.referee.occurrences + 1 >= limit.into() && can_return_to(ply))
    }
}
