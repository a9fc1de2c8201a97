//! The checks for a piece that cannot go that way in this game, though it might in another.

use alloc::format;

use super::{IllegalMove, Kind, MoveError};
use crate::{
    board::Color,
    movegen::Move,
    notation::attempt::are_in_line,
    rules::{Crowning, KingRange, MenCapture, MenTake, Movement},
};

impl IllegalMove<'_> {
    /// The piece must be able to get to the last square.
    pub(super) fn check_reach(&self) -> Result<(), MoveError> {
        // A first click names no square to go to.
        if self.attempt.path.len() == 1 {
            return Ok(());
        }
        self.check_target_is_free()?;
        if self.has_king_on(self.attempt.from()) {
            return self.check_king_range();
        }
        let men_take_kings = Movement {
            men_take: MenTake::AnyPiece,
            ..self.without_obligation()
        };
        if let Some(mv) = self.move_under(men_take_kings)? {
            return self.check_no_king_is_taken(mv);
        }
        self.check_crowning()?;
        self.check_capture_direction()?;
        self.check_step()
    }

    /// The last square must be empty, unless the move itself empties it.
    fn check_target_is_free(&self) -> Result<(), MoveError> {
        let to = self.attempt.to();
        let is_vacated = to == self.attempt.from() || Some(to) == self.attempt.huff;
        if !is_vacated && self.position.piece_at(to).is_some() {
            let why = format!("{} is occupied", self.name(to));
            return self.fail_at(Kind::Occupied, to, &why);
        }
        Ok(())
    }

    /// A king must not go further than this game's kings do.
    fn check_king_range(&self) -> Result<(), MoveError> {
        let flying = Movement {
            king_range: KingRange::Flying,
            ..self.without_obligation()
        };
        if !self.is_legal_under(flying)? {
            return Ok(());
        }
        let rule = match self.position.rules().king_range() {
            KingRange::Short => "moves one square, and jumps only its neighbours",
            _ => "must land directly behind the piece that it takes",
        };
        self.fail_for_piece(Kind::TooFar, "the king on", rule)
    }

    /// Looks for a king among the pieces that `mv` takes, which is a move if men may take kings.
    fn check_no_king_is_taken(&self, mv: Move) -> Result<(), MoveError> {
        for square in mv.captured() {
            if self.has_king_on(square) {
                let why = format!("a man cannot capture the king on {}", self.name(square));
                return self.fail_at(Kind::ManTakesKing, square, &why);
            }
        }
        Ok(())
    }

    /// A man must not go on as a king, unless this game crowns it in passing.
    fn check_crowning(&self) -> Result<(), MoveError> {
        let in_passing = Movement {
            crowning: Crowning::InPassing,
            ..self.without_obligation()
        };
        if self.is_legal_under(in_passing)? {
            let rule = "does not go on as a king in the move that crowns it";
            return self.fail_for_piece(Kind::CrowningEndsMove, "the man from", rule);
        }
        Ok(())
    }

    /// A man must capture forwards, unless this game lets it capture all ways.
    fn check_capture_direction(&self) -> Result<(), MoveError> {
        let all_ways = Movement {
            men_capture: MenCapture::AllWays,
            ..self.without_obligation()
        };
        if self.is_legal_under(all_ways)? {
            let rule = "cannot capture backwards";
            return self.fail_for_piece(Kind::ManGoesBackwards, "the man on", rule);
        }
        Ok(())
    }

    /// A man's step must not go backwards, or further than one square. No game relaxes that, so it
    /// is judged from the squares.
    fn check_step(&self) -> Result<(), MoveError> {
        if self.compulsory_capture().is_some() || self.attempt.path.len() > 2 {
            return Ok(());
        }
        let from = self.attempt.from();
        let to = self.attempt.to();
        if !are_in_line(self.position.rules(), from, to) {
            return Ok(());
        }
        let is_backwards = match self.position.turn() {
            Color::White => to.rank < from.rank,
            Color::Black => to.rank > from.rank,
        };
        if is_backwards {
            let rule = "cannot move backwards";
            return self.fail_for_piece(Kind::ManGoesBackwards, "the man on", rule);
        }
        if from.file.abs_diff(to.file) > 1 || from.rank.abs_diff(to.rank) > 1 {
            let rule = "moves one square, or jumps an opponent";
            return self.fail_for_piece(Kind::TooFar, "the man on", rule);
        }
        Ok(())
    }

    /// Fails with a sentence about the moving piece: `subject`, then its square, then `rule`.
    fn fail_for_piece(&self, kind: Kind, subject: &str, rule: &str) -> Result<(), MoveError> {
        let from = self.attempt.from();
        let why = format!("{subject} {} {rule}", self.name(from));
        self.fail_at(kind, from, &why)
    }
}
