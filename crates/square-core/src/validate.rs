//! Checks a state that did not come from play.

use crate::bitboard::has_row;
use crate::piece::{Seat, Size};
use crate::position::Position;
use crate::round::Round;
use crate::rules::RoundRules;

/// A state that cannot occur, and what is impossible about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StateError(&'static str);

/// Fails with the message unless the condition holds.
pub(crate) fn require(condition: bool, message: &'static str) -> Result<(), StateError> {
    if condition {
        Ok(())
    } else {
        Err(StateError(message))
    }
}

/// Checks the pieces, the reserves and the touch, and works out the turn and the outcome.
pub(crate) fn validate(mut position: Position, rules: RoundRules) -> Result<Round, StateError> {
    require(
        rules.players.includes(position.starter),
        "the round was started by a seat that is empty",
    )?;
    require(
        position.moves_made <= rules.move_limit(),
        "the round has gone past its turn limit",
    )?;
    let occupied = position.occupied(Size::Small) | position.occupied(Size::Big);
    require(
        occupied & !rules.board.points == 0,
        "a piece stands off the board",
    )?;
    for seat in Seat::ALL {
        check_piece_counts(&position, &rules, seat)?;
        check_placements(&position, &rules, seat)?;
    }

    // The seat that moved last is also the last to move again.
    let last_mover = seat_to_move(&position, &rules, rules.players.count() as u64 - 1);
    let exposed = exposed_row(&position, last_mover)?;
    position.turn = seat_to_move(&position, &rules, 0);
    position.outcome = position.outcome_after_move(&rules, last_mover, exposed);

    // Making the touch again checks it by the same rules as in play.
    let touched = position.touched.take();
    let mut round = Round { position, rules };
    if let Some(piece) = touched {
        require(
            round.touch(piece).is_ok(),
            "the touched piece cannot be moved",
        )?;
    }
    Ok(round)
}

/// Checks that each of a seat's pieces is either on the board or in the reserve.
fn check_piece_counts(
    position: &Position,
    rules: &RoundRules,
    seat: Seat,
) -> Result<(), StateError> {
    for size in Size::ALL {
        let placed = position.pieces(seat, size).count_ones() as usize;
        let in_reserve = usize::from(position.reserve(seat, size));
        require(
            placed + in_reserve == rules.players.pieces_owned(seat, size),
            "a player has more or fewer pieces than the box gives",
        )?;
    }
    Ok(())
}

/// Checks that a seat could have placed its pieces in the turns that it has had.
fn check_placements(position: &Position, rules: &RoundRules, seat: Seat) -> Result<(), StateError> {
    let small = u64::from(position.pieces(seat, Size::Small).count_ones());
    let big = u64::from(position.pieces(seat, Size::Big).count_ones());
    let turns = position.turns_taken(rules, seat);
    let opening_turns = u64::from(rules.small_only_turns);
    require(
        small + big <= turns,
        "a player has placed more pieces than they have had turns",
    )?;
    require(
        big <= turns.saturating_sub(opening_turns),
        "a big piece was placed in the opening",
    )?;
    let possible_first_pieces = if opening_turns > 0 {
        small
    } else {
        small + big
    };
    require(
        turns == 0 || possible_first_pieces > 0,
        "a player's first turn placed no piece",
    )
}

/// The seat whose turn it is after `moves_ahead` more moves.
fn seat_to_move(position: &Position, rules: &RoundRules, moves_ahead: u64) -> Seat {
    let seats_from_red = position.starter.index() as u64 + position.moves_made + moves_ahead;
    let index = seats_from_red % rules.players.count() as u64;
    Seat::ALL[index as usize]
}

/// The seat other than the last mover that has a row. The last move must have uncovered that row,
/// so there cannot be two such seats.
fn exposed_row(position: &Position, last_mover: Seat) -> Result<Option<Seat>, StateError> {
    let mut exposed = None;
    for seat in Seat::ALL {
        if seat != last_mover && has_row(position.visible(seat)) {
            require(
                exposed.is_none(),
                "one move cannot have exposed two players' rows",
            )?;
            exposed = Some(seat);
        }
    }
    Ok(exposed)
}
