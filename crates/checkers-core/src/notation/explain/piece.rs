//! The checks of whether a piece may move at all, wherever it is going.

use alloc::format;

use super::{IllegalMove, Kind, MoveError};
use crate::rules::Movement;

impl IllegalMove<'_> {
    /// A piece that is huffed must just have failed to capture.
    pub(super) fn check_huff(&self) -> Result<(), MoveError> {
        let Some(huff) = self.attempt.huff else {
            return Ok(());
        };
        if self.position.huffable().contains(huff) {
            return Ok(());
        }
        if !self.position.rules().movement.has_huffing() {
            return self.fail_at(Kind::NotHuffable, huff, "this game has no huffing");
        }
        let why = format!("{} has not just failed to capture", self.name(huff));
        self.fail_at(Kind::NotHuffable, huff, &why)
    }

    /// The first square must hold a piece of the side to move.
    pub(super) fn check_piece(&self) -> Result<(), MoveError> {
        let from = self.attempt.from();
        let name = self.name(from);
        let Some(piece) = self.position.piece_at(from) else {
            let why = format!("there is no piece on {name}");
            return self.fail_at(Kind::NoPiece, from, &why);
        };
        let turn = self.position.turn();
        if piece.color() != turn {
            let side = self.position.rules().color_label(turn);
            let why = format!("it is {side}'s move, and {name} is not theirs");
            return self.fail_at(Kind::NotYourPiece, from, &why);
        }
        Ok(())
    }

    pub(super) fn check_game_goes_on(&self) -> Result<(), MoveError> {
        if self.legal.is_empty() {
            return Err(MoveError::game_over(self.position.outcome_without_moves()));
        }
        Ok(())
    }

    /// A king must not have used up its quiet moves.
    pub(super) fn check_king_move_limit(&self) -> Result<(), MoveError> {
        let from = self.attempt.from();
        let moves = self.position.king_moves(from);
        let no_limit = Movement {
            king_move_limit: 0,
            ..self.without_obligation()
        };
        if moves > 0 && self.is_legal_under(no_limit)? {
            let name = self.name(from);
            let why = format!(
                "the king on {name} has moved {moves} times in a row, so another piece must"
            );
            return self.fail_at(Kind::KingMoveLimit, from, &why);
        }
        Ok(())
    }
}
