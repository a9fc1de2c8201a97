//! What a move did.

use crate::{
    money::Money,
    moves::Move,
    piece::{Piece, Seat},
    points::Points,
};

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// One player has a row, and takes the bank.
    Won(Seat),
    /// Two players have a row, and share the bank. They are in seat order.
    Shared(Seat, Seat),
    /// The turn limit was reached, and the bank stays.
    Drawn,
}

impl Outcome {
    /// The players who have a row.
    pub fn winners(self) -> impl Iterator<Item = Seat> + Clone {
        let winners = match self {
            Outcome::Won(seat) => [Some(seat), None],
            Outcome::Shared(first, second) => [Some(first), Some(second)],
            Outcome::Drawn => [None, None],
        };
        winners.into_iter().flatten()
    }
}

/// What everyone at the table saw a move do. It is all that an interface needs to announce it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Report {
    pub(crate) mv: Move,
    pub(crate) piece: Piece,
    pub(crate) covered: Option<Seat>,
    pub(crate) uncovered: Option<Seat>,
    /// The bitboard of the squares that the move closed.
    pub(crate) closed: u64,
    pub(crate) fine: Money,
    pub(crate) outcome: Option<Outcome>,
}

impl Report {
    /// The move.
    pub fn played(&self) -> Move {
        self.mv
    }

    /// The piece that moved, which belongs to the mover.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// The owner of the small piece that it landed on.
    pub fn covered(&self) -> Option<Seat> {
        self.covered
    }

    /// The owner of the small piece that it left behind.
    pub fn uncovered(&self) -> Option<Seat> {
        self.uncovered
    }

    /// The squares that it closed: one is a SQUARE, and two a double SQUARE.
    pub fn closed(&self) -> Points {
        Points(self.closed)
    }

    /// The value of those squares.
    pub fn fine(&self) -> Money {
        self.fine
    }

    /// How the round ended, if this move ended it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}

/// A move's report in a match, with the money that changed hands.
///
/// ```
/// use square_core::{Match, Players, Rules};
///
/// let mut game = Match::new(Rules::new(Players::Three));
/// for text in ["Sc3", "Sd3", "Sc4"] {
///     game.play(text.parse()?)?;
/// }
/// let receipt = game.play("Sd4".parse()?)?;
/// assert!(receipt.report().closed().contains("c3".parse()?));
/// assert_eq!(receipt.paid(), receipt.report().fine());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Receipt {
    pub(crate) report: Report,
    pub(crate) paid: Money,
    pub(crate) prize: Money,
}

impl Receipt {
    /// What the move did on the board.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// What the mover paid: the fine, or all they had if that was less.
    pub fn paid(&self) -> Money {
        self.paid
    }

    /// What each winner took from the bank.
    pub fn prize(&self) -> Money {
        self.prize
    }
}
