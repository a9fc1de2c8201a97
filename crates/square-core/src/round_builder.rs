//! Makes a round from bitboards.

use crate::{
    piece::{Piece, Seat, Size},
    points::Points,
    position::Position,
    round::Round,
    rules::{RoundRules, Rules},
    validate::{StateError, put_pieces, validate},
};

/// Sets up a round piece by piece. Made by [`Round::builder`].
///
/// The pieces that are not on the board are in the reserves. The turn and the outcome follow from
/// the rest.
///
/// ```
/// use square_core::{Piece, Players, Points, Round, Rules, Seat, Size};
///
/// let round = Round::builder(&Rules::new(Players::Three))
///     .pieces(Piece::new(Seat::Red, Size::Small), Points::from_bits(1 << 18))
///     .pieces(Piece::new(Seat::Blue, Size::Small), Points::from_bits(1 << 19))
///     .moves_made(2)
///     .build()?;
/// assert_eq!(round.turn(), Seat::Green);
/// # Ok::<(), square_core::StateError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RoundBuilder {
    rules: RoundRules,
    /// A bitboard for each size and seat.
    pieces: [[u64; 4]; 2],
    starter: Seat,
    moves_made: u64,
}

impl Round {
    /// Starts from an empty board, with Red to make the first move.
    #[inline]
    pub fn builder(rules: &Rules) -> RoundBuilder {
        RoundBuilder {
            rules: rules.round,
            pieces: [[0; 4]; 2],
            starter: Seat::Red,
            moves_made: 0,
        }
    }
}

impl RoundBuilder {
    /// Sets where a seat's pieces of one size stand. A small piece on a big one's point is covered.
    #[inline]
    pub fn pieces(mut self, piece: Piece, points: Points) -> RoundBuilder {
        self.pieces[piece.size() as usize][piece.seat().index()] = points.bits();
        self
    }

    /// Sets the seat that made the first move of the round.
    #[inline]
    pub fn starter(mut self, seat: Seat) -> RoundBuilder {
        self.starter = seat;
        self
    }

    /// Sets the number of moves in the round so far, by all the players together.
    #[inline]
    pub fn moves_made(mut self, moves: u64) -> RoundBuilder {
        self.moves_made = moves;
        self
    }

    /// Checks the round, as a stored one is checked.
    ///
    /// # Errors
    ///
    /// Pieces are off the board or on top of their own size, a seat has more of them than it owns
    /// or could have placed, or no last move could have left these rows.
    pub fn build(self) -> Result<Round, StateError> {
        let mut position = Position::new(&self.rules, self.starter);
        position.moves_made = self.moves_made;
        for size in Size::ALL {
            for seat in Seat::ALL {
                let points = self.pieces[size as usize][seat.index()];
                put_pieces(&mut position, seat, size, points)?;
                // If there are too many, the reserve is left empty and `validate` refuses them.
                let reserve = position.reserve_mut(seat, size);
                *reserve = reserve.saturating_sub(points.count_ones() as u8);
            }
        }
        validate(position, self.rules)
    }
}
