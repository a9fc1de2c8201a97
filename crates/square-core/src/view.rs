//! What the table shows.

use core::num::NonZeroU32;

use crate::{
    Board, LegalMoves, Money, Move, Outcome, Piece, PlayError, Players, Point, Points, Round, Seat,
    Size, StateError, Touch, rules::RoundRules, table::Table, validate::validate,
};

/// What everyone at the table can see, and no more: it does not hold the covered pieces, so nothing made from it
/// can give them away. A server can send it to any player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) table: Table,
    pub(crate) rules: RoundRules,
    pub(crate) stakes: Option<Stakes>,
}

/// The part of a match that a round alone lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stakes {
    pub(crate) purses: [Money; 4],
    pub(crate) bank: Money,
    pub(crate) round: NonZeroU32,
}

impl View {
    pub(crate) fn of(round: &Round) -> View {
        let mut table = round.table;
        let covered = table.all(Size::Big) & !table.lifted();
        for seat in Seat::ALL {
            table.toggle(seat, Size::Small, table.of(seat, Size::Small) & covered);
        }
        View {
            table,
            rules: round.rules,
            stakes: None,
        }
    }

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
        self.table.turn
    }

    /// How many turns a seat has had in this round.
    pub fn turns_taken(&self, seat: Seat) -> u64 {
        self.table.turns_taken(&self.rules, seat)
    }

    /// How many turns each player has before the round is drawn.
    pub fn turn_limit(&self) -> u32 {
        self.rules.turn_limit
    }

    /// How the round ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.table.outcome
    }

    /// The piece that is seen on a point. One that has been touched is in the air, and what it covered shows.
    pub fn piece_at(&self, point: Point) -> Option<Piece> {
        if self.table.lifted() != point.bit() {
            return self.table.top(point);
        }
        let seat = self
            .table
            .owner(Size::Small, point.bit() & self.table.all(Size::Big))?;
        Some(Piece::new(seat, Size::Small))
    }

    /// The piece in the mover's hand, and where it came from.
    pub fn touched(&self) -> Option<(Touch, Size)> {
        self.table.touched.and_then(|touch| {
            Some((
                touch,
                self.table.check_touch(&self.rules, touch, None).ok()?,
            ))
        })
    }

    /// How many pieces of one size a seat has not yet placed.
    pub fn reserve(&self, seat: Seat, size: Size) -> usize {
        self.table.reserves[size as usize][seat.index()].into()
    }

    /// How many of a seat's small pieces are out of sight. Anyone can count that; where they are has to be
    /// remembered.
    pub fn hidden(&self, seat: Seat) -> usize {
        let owned = if seat.index() < self.players().count() {
            Size::Small.per_player()
        } else {
            0
        };
        owned
            - self.reserve(seat, Size::Small)
            - self.table.of(seat, Size::Small).count_ones() as usize
    }

    /// The big pieces under which something may be hidden.
    pub fn hiding_places(&self) -> Points {
        Points(self.table.all(Size::Big) & !self.table.lifted())
    }

    /// A seat's money, if this is a view of a match and the seat is taken.
    pub fn purse(&self, seat: Seat) -> Option<Money> {
        self.stakes?.purses[..self.players().count()]
            .get(seat.index())
            .copied()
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
        self.table.legal_moves(&self.rules)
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
            Err(self.table.refusal(&self.rules, mv))
        }
    }

    /// The round that this would be if the hidden pieces were where the caller remembers or guesses them.
    ///
    /// # Errors
    ///
    /// The guesses are not one for each [`hidden`](View::hidden) piece, on different
    /// [`hiding_places`](View::hiding_places).
    pub fn assume(
        &self,
        covered: impl IntoIterator<Item = (Point, Seat)>,
    ) -> Result<Round, StateError> {
        let (mut table, mut free) = (self.table, self.hiding_places().0);
        for (point, seat) in covered {
            if free & point.bit() == 0 {
                return Err(StateError(
                    "a hidden piece needs a big piece of its own to lie under",
                ));
            }
            free ^= point.bit();
            table.toggle(seat, Size::Small, point.bit());
        }
        validate(table, self.rules)
    }
}
