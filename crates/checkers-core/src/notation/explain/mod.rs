//! Finds the rule that forbids a move.
//!
//! Simple faults, such as an empty square, are tested directly. For the others we relax one rule at
//! a time until the generator finds the move, so that no rule of movement is written twice.
//!
//! A relaxed game can have vastly more captures than the real one. So each explanation has a budget
//! of jumps, and gives a plainer reason when that runs out.
//!
//! | File | Question |
//! |---|---|
//! | `piece` | May this piece move at all? |
//! | `obligation` | Is the move possible, but another one compulsory? |
//! | `reach` | Could the piece go that way in another game? |

mod obligation;
mod piece;
mod reach;

use alloc::{format, string::String};
use core::{cell::Cell, fmt::Display};

use super::{
    Attempt, MoveError, MoveErrorKind as Kind, MoveText, move_error::list_in_words,
    move_write::short_text,
};
use crate::{
    board::Square,
    movegen::{Move, jumps_to_list},
    position::Position,
    rules::{Movement, Obligation, Priority, SquareName},
};

/// The jumps that one explanation may search under relaxed rules.
const JUMP_BUDGET: usize = 4096;

/// Why a move is not among `legal`, which are the position's moves.
#[cold]
pub(super) fn explain_move(position: &Position, legal: &[Move], mv: Move) -> MoveError {
    let text = short_text(position, mv);
    let path = [mv.from(), mv.to()];
    for square in path {
        if position.rules().square_name(square).is_none() {
            return MoveError::not_allowed(Kind::OffBoard, &text, "it belongs to another board");
        }
    }
    let illegal = IllegalMove {
        position,
        legal,
        attempt: Attempt {
            huff: mv.huff(),
            path: &path,
        },
        input: Input::Move(mv),
        text: &text,
        jumps_left: Cell::new(JUMP_BUDGET),
    };
    illegal.explain()
}

/// Why some text, which names the squares of `attempt`, fits none of the `legal` moves.
#[cold]
pub(super) fn explain_text(
    position: &Position,
    legal: &[Move],
    attempt: Attempt<'_>,
    text: &MoveText,
) -> MoveError {
    let illegal = IllegalMove {
        position,
        legal,
        attempt,
        input: Input::Text,
        text,
        jumps_left: Cell::new(JUMP_BUDGET),
    };
    illegal.explain()
}

/// Why the last of some clicks cannot follow the others.
#[cold]
pub(crate) fn explain_clicks(
    position: &Position,
    legal: &[Move],
    attempt: Attempt<'_>,
) -> MoveError {
    explain_squares(position, legal, attempt, Input::Clicks)
}

/// Why no legal move begins with some clicks and then ends on the attempt's last square.
#[inline]
pub(super) fn explain_drag(position: &Position, legal: &[Move], attempt: Attempt<'_>) -> MoveError {
    // A drag leaves stops out, as text does. If it would be legal as text, some move makes other
    // stops before or between the clicks, and only as clicks is the attempt illegal.
    let is_legal_as_text = !attempt.best_matches(position, legal).is_empty();
    let input = if is_legal_as_text {
        Input::Clicks
    } else {
        Input::Text
    };
    explain_squares(position, legal, attempt, input)
}

/// Why an attempt that was made on the board, and so has no text of its own, is illegal.
fn explain_squares(
    position: &Position,
    legal: &[Move],
    attempt: Attempt<'_>,
    input: Input,
) -> MoveError {
    let mut text = String::new();
    for &square in attempt.path {
        let sign = if text.is_empty() { "" } else { "-" };
        text = format!("{text}{sign}{}", position.rules().name_of(square));
    }
    let illegal = IllegalMove {
        position,
        legal,
        attempt,
        input,
        text: &text,
        jumps_left: Cell::new(JUMP_BUDGET),
    };
    illegal.explain()
}

/// The form in which a move was given. It decides which moves the attempt could mean.
#[derive(Clone, Copy)]
enum Input {
    /// A value, which means exactly that move.
    Move(Move),
    /// Text, which is a whole move but may leave stops out.
    Text,
    /// Clicks, which leave no stop out but may be only the start of a move.
    Clicks,
}

/// A move that is known to be illegal. Each `check_` method fails if its rule is the reason.
struct IllegalMove<'a> {
    position: &'a Position,
    /// The position's legal moves.
    legal: &'a [Move],
    /// The squares that were named. There is at least one.
    attempt: Attempt<'a>,
    input: Input,
    /// The move as the message shows it.
    text: &'a dyn Display,
    jumps_left: Cell<usize>,
}

impl IllegalMove<'_> {
    fn explain(&self) -> MoveError {
        match self.check_rules() {
            Err(error) => error,
            Ok(()) => self.fallback(),
        }
    }

    /// Runs the checks. Where several rules are broken, the first of them is the one reported.
    fn check_rules(&self) -> Result<(), MoveError> {
        self.check_huff()?;
        self.check_piece()?;
        self.check_game_goes_on()?;
        self.check_obligation()?;
        self.check_king_move_limit()?;
        self.check_reach()
    }

    /// The reason to give when no single rule is at fault, or it would cost too much to find it.
    fn fallback(&self) -> MoveError {
        if let Some(capture) = self.compulsory_capture() {
            return self.must_capture(capture);
        }
        let from = self.name(self.attempt.from());
        let to = self.name(self.attempt.to());
        let why = if self.attempt.path.len() == 1 {
            format!("{from} has no move")
        } else {
            format!("no step or capture takes {from} that way to {to}")
        };
        self.refuse(Kind::Unreachable, &why)
    }

    /// The game's movement with no obligation to capture, and a free choice among captures. Other
    /// rules are relaxed from this one, so that a compulsory capture cannot hide their effect.
    fn without_obligation(&self) -> Movement {
        let mut movement = self.position.rules().movement;
        movement.priority = Priority::Free;
        if movement.forces_first_jump() {
            movement.obligation = Obligation::Optional;
        }
        movement
    }

    /// The legal move that the attempt would be under another movement. This fails with the
    /// fallback if the budget does not cover listing that movement's moves.
    fn move_under(&self, movement: Movement) -> Result<Option<Move>, MoveError> {
        let state = self.position.state;
        let jumps_left = self.jumps_left.get();
        let Some(jumps) = jumps_to_list(&movement, &state, jumps_left) else {
            return Err(self.fallback());
        };
        self.jumps_left.set(jumps_left - jumps);

        let position = Position {
            state,
            variant: self.position.rules().with_movement(movement),
        };
        let moves = position.legal_moves();
        Ok(match self.input {
            Input::Move(mv) => moves.contains(&mv).then_some(mv),
            Input::Text => {
                let places = self.attempt.best_matches(&position, &moves);
                places.first().map(|&place| moves[place])
            }
            Input::Clicks => self.attempt.first_move_begun(&position, &moves),
        })
    }

    /// Whether the attempt would be legal under another movement.
    fn is_legal_under(&self, movement: Movement) -> Result<bool, MoveError> {
        Ok(self.move_under(movement)?.is_some())
    }

    fn has_king_on(&self, square: Square) -> bool {
        matches!(self.position.piece_at(square), Some(piece) if piece.is_king())
    }

    fn name(&self, square: Square) -> SquareName {
        self.position.rules().name_of(square)
    }

    fn refuse(&self, kind: Kind, why: &str) -> MoveError {
        MoveError::not_allowed(kind, self.text, why)
    }

    /// Fails with a reason that is about one square.
    fn fail_at(&self, kind: Kind, square: Square, why: &str) -> Result<(), MoveError> {
        Err(self.refuse(kind, why).with_square(square))
    }
}
