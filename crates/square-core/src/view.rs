//! What the players can see.

use core::num::NonZeroU32;

use crate::{
    board::Board,
    error::PlayError,
    legal_moves::LegalMoves,
    money::Money,
    moves::{Move, Touch},
    piece::{Piece, Players, Seat, Size},
    point::Point,
    points::Points,
    position::Position,
    report::Outcome,
    round::Round,
    rules::RoundRules,
    stakes::Stakes,
    validate::{StateError, require, validate},
};

/// What everyone at the table can see, and no more: it does not hold the covered pieces, so nothing
/// made from it can give them away. A server can send it to any player.
///
/// ```
/// use square_core::{Piece, Players, Round, Rules, Seat, Size};
///
/// // Blue covers Red's small piece.
/// let rules = Rules::builder(Players::Three).small_only_turns(0).build()?;
/// let mut round = Round::new(&rules);
/// round.play("Sc3".parse()?)?;
/// round.play("Bc3".parse()?)?;
///
/// let view = round.view();
/// assert_eq!(view.piece_at("c3".parse()?), Some(Piece::new(Seat::Blue, Size::Big)));
/// assert_eq!(view.hidden(Seat::Red), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    /// The position with its hidden pieces removed.
    pub(crate) position: Position,
    pub(crate) rules: RoundRules,
    /// This is `None` in the view of a round that is not part of a match.
    pub(crate) stakes: Option<Stakes>,
}

impl Round {
    /// What the players can see.
    pub fn view(&self) -> View {
        let mut position = self.position;
        let hiding_places = position.hiding_places();
        for seat in Seat::ALL {
            let hidden = position.pieces(seat, Size::Small) & hiding_places;
            position.toggle(seat, Size::Small, hidden);
        }
        View {
            position,
            rules: self.rules,
            stakes: None,
        }
    }
}

impl View {
    /// The board.
    pub fn board(&self) -> &Board {
        &self.rules.board
    }

    /// How many play.
    pub fn players(&self) -> Players {
        self.rules.players
    }

    /// The seat to move.
    pub fn turn(&self) -> Seat {
        self.position.turn
    }

    /// How many turns a seat has had in this round.
    pub fn turns_taken(&self, seat: Seat) -> u64 {
        self.position.turns_taken(&self.rules, seat)
    }

    /// How many turns each player has before the round is drawn.
    pub fn turn_limit(&self) -> u32 {
        self.rules.turn_limit
    }

    /// How the round ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome
    }

    /// The rows that won the round, each with its owner. A row is a whole line, so it may be longer
    /// than four, and its points come in order from one end.
    pub fn winning_rows(&self) -> impl Iterator<Item = (Seat, Points)> + use<> {
        let position = self.position;
        let winners = self.outcome().into_iter().flat_map(Outcome::winners);
        winners.flat_map(move |seat| {
            let rows = Points(position.visible(seat)).rows();
            rows.map(move |row| (seat, row))
        })
    }

    /// The squares with a piece on every corner. A lifted piece counts where it stood.
    pub(crate) fn closed_squares(&self) -> Points {
        let occupied = self.position.occupied(Size::Small) | self.position.occupied(Size::Big);
        Points(self.board().closed(occupied))
    }

    /// The piece that is seen on a point. One that has been touched is in the air, and what it
    /// covered shows.
    pub fn piece_at(&self, point: Point) -> Option<Piece> {
        if self.position.lifted() != point.bit() {
            return self.position.top(point);
        }
        let seat = self.position.covered_at(point)?;
        Some(Piece::new(seat, Size::Small))
    }

    /// The points on which [`piece_at`](View::piece_at) gives this piece.
    #[inline]
    pub fn pieces(&self, piece: Piece) -> Points {
        Points(self.position.seen(piece.seat(), piece.size()))
    }

    /// The piece in the mover's hand, and where it came from.
    pub fn touched(&self) -> Option<(Touch, Size)> {
        let touch = self.position.touched?;
        let size = self.position.check_touch(&self.rules, touch, None).ok()?;
        Some((touch, size))
    }

    /// How many pieces of one size a seat has not yet placed.
    pub fn reserve(&self, seat: Seat, size: Size) -> usize {
        self.position.reserve(seat, size).into()
    }

    /// How many of a seat's small pieces are out of sight. Anyone can count that; where they are
    /// has to be remembered.
    pub fn hidden(&self, seat: Seat) -> usize {
        let owned = self.players().pieces_owned(seat, Size::Small);
        let in_reserve = self.reserve(seat, Size::Small);
        let on_board = self.position.pieces(seat, Size::Small).count_ones() as usize;
        // A stored view that is still being validated may claim more pieces than the seat owns.
        owned.saturating_sub(in_reserve + on_board)
    }

    /// The big pieces under which something may be hidden.
    pub fn hiding_places(&self) -> Points {
        Points(self.position.hiding_places())
    }

    /// A seat's money, if this is a view of a match and the seat is taken.
    pub fn purse(&self, seat: Seat) -> Option<Money> {
        let purse = self.stakes?.purses[seat.index()];
        self.players().includes(seat).then_some(purse)
    }

    /// The bank, if this is a view of a match.
    pub fn bank(&self) -> Option<Money> {
        Some(self.stakes?.bank)
    }

    /// The number of the round, if this is a view of a match.
    pub fn round_number(&self) -> Option<NonZeroU32> {
        Some(self.stakes?.round)
    }

    /// The legal moves, which never depend on what is hidden.
    pub fn legal_moves(&self) -> LegalMoves {
        self.position.legal_moves(&self.rules)
    }

    /// Says whether a move would be accepted. What it would do can depend on what is hidden.
    ///
    /// # Errors
    ///
    /// The error that playing the move would give.
    pub fn check(&self, mv: Move) -> Result<(), PlayError> {
        if self.legal_moves().contains(mv) {
            Ok(())
        } else {
            Err(self.position.refusal(&self.rules, mv))
        }
    }

    /// The round that this would be if the hidden pieces were where the caller remembers or guesses
    /// them.
    ///
    /// ```
    /// use square_core::{Players, Round, Rules, Seat};
    ///
    /// let rules = Rules::builder(Players::Three).small_only_turns(0).build()?;
    /// let mut round = Round::new(&rules);
    /// round.play("Sc3".parse()?)?;
    /// round.play("Bc3".parse()?)?;
    ///
    /// // A player who remembers what is covered can rebuild the round, and search it.
    /// let view = round.view();
    /// assert_eq!(view.assume([("c3".parse()?, Seat::Red)])?, round);
    /// assert!(view.assume([]).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The guesses are not one for each [`hidden`](View::hidden) piece, on different
    /// [`hiding_places`](View::hiding_places).
    pub fn assume(
        &self,
        covered: impl IntoIterator<Item = (Point, Seat)>,
    ) -> Result<Round, StateError> {
        let mut position = self.position;
        let mut free_places = position.hiding_places();
        for (point, seat) in covered {
            require(
                free_places & point.bit() != 0,
                "a hidden piece needs a big piece of its own to lie under",
            )?;
            free_places ^= point.bit();
            position.toggle(seat, Size::Small, point.bit());
        }
        validate(position, self.rules)
    }
}
