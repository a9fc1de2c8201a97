//! The checks for a move that the piece could make, were some capture not compulsory.

use alloc::{format, string::String, vec::Vec};

use super::{IllegalMove, Kind, MoveError, list_in_words};
use crate::{
    movegen::Move,
    notation::route::{Route, first_routes},
    rules::{Movement, Priority},
};

/// The most captures that an error lists.
const MAX_CANDIDATES: usize = 64;

/// What the rules of priority compare about a capture.
struct CaptureValue {
    /// The number of men and kings taken.
    pieces: usize,
    kings: usize,
    by_king: bool,
}

impl IllegalMove<'_> {
    /// Where a capture is compulsory, the move must capture, go on to the end, and have priority.
    pub(super) fn check_obligation(&self) -> Result<(), MoveError> {
        let Some(required) = self.compulsory_capture() else {
            return Ok(());
        };
        let Some(possible) = self.move_under(self.without_obligation())? else {
            return Ok(());
        };
        if !possible.is_capture() {
            return Err(self.must_capture(required));
        }
        let free_choice = Movement {
            priority: Priority::Free,
            ..self.position.rules().movement
        };
        match self.move_under(free_choice)? {
            Some(tried) => Err(self.lacks_priority(tried, required)),
            None => Err(self.must_go_on(required)),
        }
    }

    /// One of the captures that the player must choose from, by the attempt's piece if it has one.
    pub(super) fn compulsory_capture(&self) -> Option<Move> {
        // Where captures are forced, either all the legal moves capture or none does.
        let first = *self.legal.first()?;
        if !self.position.rules().movement.forces_first_jump() || !first.is_capture() {
            return None;
        }
        for &mv in self.legal {
            if mv.from() == self.attempt.from() {
                return Some(mv);
            }
        }
        Some(first)
    }

    pub(super) fn must_capture(&self, required: Move) -> MoveError {
        self.refuse_for_capture(Kind::MustCapture, required, &|route| {
            let mut victims = Vec::new();
            for &square in route.captured() {
                victims.push(self.name(square));
            }
            let piece = self.name(required.from());
            format!("{piece} must capture {}", list_in_words(&victims, "and"))
        })
    }

    fn must_go_on(&self, required: Move) -> MoveError {
        self.refuse_for_capture(Kind::CaptureMustGoOn, required, &|route| {
            format!("the capture must go on, as in {}", route.text())
        })
    }

    /// Names the first point on which the `required` capture beats the one that was `tried`.
    fn lacks_priority(&self, tried: Move, required: Move) -> MoveError {
        let priority = self.position.rules().priority();
        let best = self.value_of(required);
        let ours = self.value_of(tried);
        let takes_the_same = best.pieces == ours.pieces && best.kings == ours.kings;
        let king_breaks_ties = matches!(priority, Priority::Italian | Priority::Frisian);

        if priority == Priority::KingFirst {
            let rule = "a king that can capture must";
            return self.refuse_by_priority(Kind::KingMustCapture, rule, required);
        }
        if priority == Priority::Frisian && !takes_the_same {
            let rule = "the most valuable capture must be made, a king counting just under two men";
            return self.refuse_by_priority(Kind::BetterCanBeTaken, rule, required);
        }
        if best.pieces > ours.pieces {
            let rule = format!(
                "the most pieces must be taken, and {} can be, not {}",
                best.pieces, ours.pieces
            );
            return self.refuse_by_priority(Kind::MoreCanBeTaken, &rule, required);
        }
        if king_breaks_ties && best.by_king && !ours.by_king {
            let rule = "of equal captures, the king's must be made";
            return self.refuse_by_priority(Kind::KingMustCapture, rule, required);
        }
        let rule = if best.kings > ours.kings {
            "of equally long captures, that with the most kings must be made"
        } else {
            "of equal captures, that which meets a king earliest must be made"
        };
        self.refuse_by_priority(Kind::BetterCanBeTaken, rule, required)
    }

    fn value_of(&self, capture: Move) -> CaptureValue {
        let mut kings = 0;
        for square in capture.captured() {
            kings += usize::from(self.has_king_on(square));
        }
        CaptureValue {
            pieces: capture.captured().len(),
            kings,
            by_king: self.has_king_on(capture.from()),
        }
    }

    /// An error that states a rule of priority, and then a capture that keeps it.
    fn refuse_by_priority(&self, kind: Kind, rule: &str, required: Move) -> MoveError {
        self.refuse_for_capture(kind, required, &|route| format!("{rule}: {}", route.text()))
    }

    /// An error that highlights the required capture, and lists the legal ones as candidates. `why`
    /// is given the required capture's first route.
    fn refuse_for_capture(
        &self,
        kind: Kind,
        required: Move,
        why: &dyn Fn(&Route) -> String,
    ) -> MoveError {
        let listed = &self.legal[..self.legal.len().min(MAX_CANDIDATES)];
        // Routes can cost several times as much as the moves, so one search finds all of them.
        let mut moves = listed.to_vec();
        if !listed.contains(&required) {
            moves.push(required);
        }
        let mut reason = String::new();
        let mut candidates = Vec::new();
        for (route, &mv) in first_routes(self.position, &moves).iter().zip(&moves) {
            if mv == required {
                reason = why(route);
            }
            candidates.push(route.text().clone());
        }
        candidates.truncate(listed.len());

        let mut error = self.refuse(kind, &reason).with_square(required.from());
        for square in required.captured() {
            error = error.with_square(square);
        }
        error.with_candidates(candidates, self.legal.len())
    }
}
