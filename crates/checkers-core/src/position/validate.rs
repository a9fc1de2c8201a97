//! Checks a setup against the rules, one piece at a time.

use alloc::format;

use super::{SetupError, SetupErrorKind as Kind, setup::Placed, start::start_squares};
use crate::{
    board::{Board, Color},
    movegen::{KingRun, State},
    rules::{Removal, Rules},
};

/// Whether [`validate`] would accept these pieces, none of which is huffable or has a count of
/// king moves. It tests whole bitboards, and so cannot say which piece is at fault.
#[cfg_attr(optimized, inline(always))]
#[cfg_attr(not(optimized), inline)]
pub(super) fn is_plainly_valid(rules: &Rules, board: Board<u128>, turn: Color) -> bool {
    let movement = &rules.movement;
    let Board { us, them, kings } = board;
    let on_far_rank = (us & movement.far_rank(turn)) | (them & movement.far_rank(!turn));
    let has_uncrowned_man = on_far_rank & !kings != 0 && !movement.is_orthogonal();
    let has_two_winners = movement.ends_on_a_king() && kings & us != 0 && kings & them != 0;
    let limit = piece_limit(rules);
    let has_too_many = limit < u32::MAX && us.count_ones().max(them.count_ones()) > limit;
    let is_on_board = (us | them) & !movement.squares() == 0;
    is_on_board && !has_uncrowned_man && !has_two_winners && !has_too_many
}

/// The state that the pieces stand for, or the first of them that makes it impossible.
pub(super) fn validate(
    rules: &Rules,
    turn: Color,
    pieces: &mut dyn Iterator<Item = Placed>,
) -> Result<State, SetupError> {
    let mut validator = Validator {
        rules,
        turn,
        piece_limit: piece_limit(rules),
        board: Board {
            us: 0,
            them: 0,
            kings: 0,
        },
        huffable: 0,
        our_run: KingRun::default(),
        their_run: KingRun::default(),
    };
    for placed in pieces {
        validator.add(&placed)?;
    }
    Ok(validator.finish())
}

/// The part of a position that has been accepted so far.
struct Validator<'a> {
    rules: &'a Rules,
    turn: Color,
    piece_limit: u32,
    board: Board<u128>,
    huffable: u128,
    our_run: KingRun,
    their_run: KingRun,
}

impl Validator<'_> {
    fn add(&mut self, placed: &Placed) -> Result<(), SetupError> {
        let square = placed.square;
        let Some(bit) = self.rules.movement.bit(square) else {
            return Err(SetupError::off_board(self.rules, square));
        };
        self.check_crowning_row(placed, bit)?;
        self.add_piece(placed, bit)?;
        self.check_one_winner(placed)?;
        if placed.huffable {
            self.add_huffable(placed, bit)?;
        }
        if placed.king_moves > 0 {
            self.add_king_moves(placed, bit)?;
        }
        Ok(())
    }

    /// A man on its crowning row could never move. An orthogonal board is the exception: there it
    /// can still go sideways, which crowns it.
    fn check_crowning_row(&self, placed: &Placed, bit: u32) -> Result<(), SetupError> {
        let movement = &self.rules.movement;
        let is_on_far_rank = movement.far_rank(placed.piece.color()) & (1 << bit) != 0;
        if is_on_far_rank && !placed.piece.is_king() && !movement.is_orthogonal() {
            let why = "stands on its crowning row, so it must be a king";
            return Err(self.refuse(Kind::UncrownedMan, placed, why));
        }
        Ok(())
    }

    fn add_piece(&mut self, placed: &Placed, bit: u32) -> Result<(), SetupError> {
        if placed.piece.is_king() {
            self.board.kings |= 1 << bit;
        }
        let side = if placed.piece.color() == self.turn {
            &mut self.board.us
        } else {
            &mut self.board.them
        };
        *side |= 1 << bit;
        let limit = self.piece_limit;
        if side.count_ones() > limit {
            let why = format!("is one too many: a side has at most {limit} pieces");
            return Err(self.refuse(Kind::TooManyPieces, placed, &why));
        }
        Ok(())
    }

    fn check_one_winner(&self, placed: &Placed) -> Result<(), SetupError> {
        let Board { us, them, kings } = self.board;
        if self.rules.movement.ends_on_a_king() && kings & us != 0 && kings & them != 0 {
            let why = "cannot be: the other side's king has already won";
            return Err(self.refuse(Kind::TwoWinners, placed, why));
        }
        Ok(())
    }

    fn add_huffable(&mut self, placed: &Placed, bit: u32) -> Result<(), SetupError> {
        if !self.rules.movement.has_huffing() || placed.piece.color() == self.turn {
            let why = "cannot be huffed by the side to move under these rules";
            return Err(self.refuse(Kind::NotHuffable, placed, why));
        }
        self.huffable |= 1 << bit;
        Ok(())
    }

    fn add_king_moves(&mut self, placed: &Placed, bit: u32) -> Result<(), SetupError> {
        let moves = placed.king_moves;
        if !placed.piece.is_king() || moves > self.rules.movement.king_move_limit {
            let why = format!("cannot have a count of {moves} king moves under these rules");
            return Err(self.refuse(Kind::KingMoves, placed, &why));
        }
        let run = if placed.piece.color() == self.turn {
            &mut self.our_run
        } else {
            &mut self.their_run
        };
        if run.moves > 0 {
            let why = "has a count of king moves, but only the last king to move can";
            return Err(self.refuse(Kind::KingMoves, placed, why));
        }
        *run = KingRun {
            bit: bit as u8,
            moves,
        };
        Ok(())
    }

    fn finish(mut self) -> State {
        // The limit on king moves binds only a side that has men.
        let Board { us, them, kings } = self.board;
        if us & !kings == 0 {
            self.our_run = KingRun::default();
        }
        if them & !kings == 0 {
            self.their_run = KingRun::default();
        }
        let mut state = State::new(self.board, self.turn).with_huffable(self.huffable);
        state.runs = [self.our_run, self.their_run];
        state
    }

    /// An error whose message names the piece, and goes on with `why`.
    #[cold]
    fn refuse(&self, kind: Kind, placed: &Placed, why: &str) -> SetupError {
        let side = self.rules.color_label(placed.piece.color());
        let role = if placed.piece.is_king() {
            "king"
        } else {
            "man"
        };
        let name = self.rules.name_of(placed.square);
        let message = format!("the {side} {role} on {name} {why}");
        SetupError::new(kind, placed.square, message)
    }
}

/// The most pieces that a side may have.
///
/// With captures in eight directions, or where a flying king reopens or crosses its own lines, the
/// routes of a capture multiply with every piece. Those games allow no more than the start position
/// has, or than a standard set.
#[inline]
fn piece_limit(rules: &Rules) -> u32 {
    const FRISIAN_SET: u32 = 20;
    const TURKISH_SET: u32 = 16;

    let movement = &rules.movement;
    let lines_reopen_or_cross = movement.is_orthogonal() || movement.removal != Removal::AtEnd;
    let routes_multiply =
        movement.captures_eight_ways() || (movement.kings_fly() && lines_reopen_or_cross);
    if !routes_multiply {
        return u32::MAX;
    }
    let standard_set = if movement.captures_eight_ways() {
        FRISIAN_SET
    } else {
        TURKISH_SET
    };
    let at_start = start_squares(rules, Color::White).count_ones();
    at_start.max(standard_set)
}
