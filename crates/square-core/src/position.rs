//! The pieces of a round as bitboards, and the rules of moving them.

use core::hint::select_unpredictable;

use crate::{
    bitboard::has_row,
    error::{PlayError, PlayErrorKind},
    legal_moves::{Group, LegalMoves},
    moves::{Move, Touch},
    piece::{Piece, Seat, Size},
    point::Point,
    report::{Outcome, Report},
    rules::RoundRules,
};

/// The part of a round that changes as it is played.
///
/// A `Round` holds one with all the pieces, and a `View` holds one without the hidden pieces. The
/// legal moves and the refusals read only what is visible, so they are the same for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    /// A bitboard for each size and seat. A touched piece keeps its place until it lands.
    pieces: [[u64; 4]; 2],
    /// A bitboard for each size, with the pieces of all the seats.
    occupied: [u64; 2],
    /// How many pieces have not been placed yet, by size and seat.
    reserves: [[u8; 4]; 2],
    /// The number of moves in this round, by all the players together.
    pub(crate) moves_made: u64,
    pub(crate) starter: Seat,
    pub(crate) turn: Seat,
    /// The piece that the mover has touched, and so must move.
    pub(crate) touched: Option<Touch>,
    pub(crate) outcome: Option<Outcome>,
}

impl Position {
    /// The start of a round, with an empty board and full reserves.
    pub(crate) fn new(rules: &RoundRules, starter: Seat) -> Position {
        let mut position = Position {
            pieces: [[0; 4]; 2],
            occupied: [0; 2],
            reserves: [[0; 4]; 2],
            moves_made: 0,
            starter,
            turn: starter,
            touched: None,
            outcome: None,
        };
        for size in Size::ALL {
            for seat in Seat::ALL {
                *position.reserve_mut(seat, size) = rules.players.pieces_owned(seat, size) as u8;
            }
        }
        position
    }

    /// Where a seat's pieces of one size stand, covered or not.
    #[inline]
    pub(crate) fn pieces(&self, seat: Seat, size: Size) -> u64 {
        self.pieces[size as usize][seat.index()]
    }

    /// Where anyone's pieces of one size stand, covered or not.
    #[inline]
    pub(crate) fn occupied(&self, size: Size) -> u64 {
        self.occupied[size as usize]
    }

    #[inline]
    pub(crate) fn reserve(&self, seat: Seat, size: Size) -> u8 {
        self.reserves[size as usize][seat.index()]
    }

    #[inline]
    pub(crate) fn reserve_mut(&mut self, seat: Seat, size: Size) -> &mut u8 {
        &mut self.reserves[size as usize][seat.index()]
    }

    /// Removes the seat's piece from each of the points that has one, and puts one on the others.
    #[inline]
    pub(crate) fn toggle(&mut self, seat: Seat, size: Size, points: u64) {
        self.pieces[size as usize][seat.index()] ^= points;
        self.occupied[size as usize] ^= points;
    }

    /// Where a seat's piece is on top.
    #[inline]
    pub(crate) fn visible(&self, seat: Seat) -> u64 {
        let uncovered = self.pieces(seat, Size::Small) & !self.occupied(Size::Big);
        self.pieces(seat, Size::Big) | uncovered
    }

    /// The owner of the piece of this size on a point. `bit` holds one point or none.
    #[inline]
    fn owner(&self, size: Size, bit: u64) -> Option<Seat> {
        // An early return would be mispredicted, so every seat is tried.
        let mut owner = None;
        for seat in Seat::ALL {
            let is_owner = self.pieces(seat, size) & bit != 0;
            owner = select_unpredictable(is_owner, Some(seat), owner);
        }
        owner
    }

    /// The owner of the small piece under a big one.
    pub(crate) fn covered_at(&self, point: Point) -> Option<Seat> {
        self.owner(Size::Small, point.bit() & self.occupied(Size::Big))
    }

    /// The point whose top piece is in the mover's hand, or zero if there is none.
    #[inline]
    pub(crate) fn lifted(&self) -> u64 {
        self.touched.map_or(0, Touch::bit)
    }

    /// The big pieces that nobody can see under, which is all of them but a lifted one.
    pub(crate) fn hiding_places(&self) -> u64 {
        self.occupied(Size::Big) & !self.lifted()
    }

    /// Where the players see a seat's pieces of one size. A lifted piece is in the air, and what it
    /// covered shows.
    #[inline]
    pub(crate) fn seen(&self, seat: Seat, size: Size) -> u64 {
        let out_of_sight = match size {
            // A lifted big piece hides nothing, and a lifted small one is on no big piece's point.
            Size::Small => self.occupied(Size::Big) ^ self.lifted(),
            Size::Big => self.lifted(),
        };
        self.pieces(seat, size) & !out_of_sight
    }

    /// The top piece, whether or not it has been lifted.
    pub(crate) fn top(&self, point: Point) -> Option<Piece> {
        for size in [Size::Big, Size::Small] {
            if let Some(seat) = self.owner(size, point.bit()) {
                return Some(Piece::new(seat, size));
            }
        }
        None
    }

    /// How many turns a seat has had.
    pub(crate) fn turns_taken(&self, rules: &RoundRules, seat: Seat) -> u64 {
        if !rules.players.includes(seat) {
            return 0;
        }
        let players = rules.players.count();
        let moves_before_first_turn = (seat.index() + players - self.starter.index()) % players;
        self.moves_made
            .saturating_sub(moves_before_first_turn as u64)
            .div_ceil(players as u64)
    }

    /// Whether this turn is one of those for small pieces only.
    #[inline]
    fn is_opening(&self, rules: &RoundRules) -> bool {
        self.moves_made < u64::from(rules.small_only_turns) * rules.players.count() as u64
    }

    #[inline]
    pub(crate) fn legal_moves(&self, rules: &RoundRules) -> LegalMoves {
        if self.outcome.is_some() {
            return LegalMoves::default();
        }
        let mover = self.turn;
        let under_big = self.occupied(Size::Big);
        let without_big = rules.board.points & !under_big;
        let mut small = Group {
            from_reserve: self.reserve(mover, Size::Small) > 0,
            origins: self.pieces(mover, Size::Small) & !under_big,
            targets: without_big & !self.occupied(Size::Small),
        };
        let mut big = Group {
            from_reserve: (self.reserve(mover, Size::Big) > 0) & !self.is_opening(rules),
            origins: self.pieces(mover, Size::Big),
            targets: without_big,
        };
        if let Some(touched) = self.touched {
            let lifted = touched.bit();
            small.from_reserve &= touched == Touch::Reserve(Size::Small);
            small.origins &= lifted;
            big.from_reserve &= touched == Touch::Reserve(Size::Big);
            big.origins &= lifted;
            // A lifted piece's own point is never a target, whatever the piece was hiding.
            small.targets &= !lifted;
        }
        LegalMoves::new(small, big)
    }

    /// Checks that the mover may take a piece in hand, and returns its size. A move also passes its
    /// target as `to`, because a target off the board comes before every other reason to refuse.
    pub(crate) fn check_touch(
        &self,
        rules: &RoundRules,
        piece: Touch,
        to: Option<Point>,
    ) -> Result<Size, PlayError> {
        if let Touch::Board(from) = piece {
            check_on_board(rules, from)?;
        }
        if let Some(to) = to {
            check_on_board(rules, to)?;
        }
        if self.outcome.is_some() {
            return Err(PlayError::new(PlayErrorKind::RoundOver));
        }
        if self.touched.is_some_and(|touched| touched != piece) {
            return Err(PlayError::new(PlayErrorKind::TouchMove));
        }
        match piece {
            Touch::Reserve(Size::Big) if self.is_opening(rules) => {
                Err(PlayError::new(PlayErrorKind::BigTooEarly))
            }
            Touch::Reserve(size) if self.reserve(self.turn, size) == 0 => {
                Err(PlayError::new(PlayErrorKind::ReserveEmpty))
            }
            Touch::Reserve(size) => Ok(size),
            Touch::Board(point) => match self.top(point) {
                None => Err(PlayError::at(PlayErrorKind::NoPiece, point)),
                Some(top) if top.seat() != self.turn => {
                    Err(PlayError::at(PlayErrorKind::NotYourPiece, point))
                }
                Some(top) => Ok(top.size()),
            },
        }
    }

    /// Why a move that is not among the legal ones is refused.
    #[cold]
    pub(crate) fn refusal(&self, rules: &RoundRules, mv: Move) -> PlayError {
        let size = match self.check_touch(rules, mv.touch(), Some(mv.to())) {
            Ok(size) => size,
            Err(error) => return error,
        };
        // The piece may move, so the fault lies with the target.
        let kind = if mv.touch() == Touch::Board(mv.to()) {
            PlayErrorKind::SamePoint
        } else if size == Size::Small {
            PlayErrorKind::SmallCannotCover
        } else {
            PlayErrorKind::BigCannotBeCovered
        };
        PlayError::at(kind, mv.to())
    }

    /// Plays a legal move: the piece lands, squares are closed, and only then are rows judged.
    ///
    /// It is always inlined so that a caller that ignores the report does not pay for it.
    #[inline(always)]
    pub(crate) fn play_unchecked(&mut self, rules: &RoundRules, mv: Move) -> Report {
        let mover = self.turn;
        let from = mv.touch().bit();
        let to = mv.to().bit();
        let small = self.occupied(Size::Small);
        let big = self.occupied(Size::Big);

        let is_big = (big & from != 0) | (mv.touch() == Touch::Reserve(Size::Big));
        let size = Size::big_if(is_big);
        let covered = self.owner(Size::Small, to);
        let uncovered = self.owner(Size::Small, from & big);
        let is_placed = from == 0;
        *self.reserve_mut(mover, size) -= u8::from(is_placed);
        self.toggle(mover, size, from | to);

        // A point stays occupied when a big piece leaves a small one behind.
        let vacated = from & !(small & big);
        let occupied_before = small | big;
        let occupied_after = (occupied_before & !vacated) | to;
        let closed = rules.board.closed(occupied_after) & !rules.board.closed(occupied_before);
        let fine = rules.board.total_value(closed);

        self.moves_made += 1;
        self.touched = None;
        self.outcome = self.outcome_after_move(rules, mover, uncovered);
        self.turn = rules.players.after(mover);
        Report {
            mv,
            piece: Piece::new(mover, size),
            covered,
            uncovered,
            closed,
            fine,
            outcome: self.outcome,
        }
    }

    /// The outcome now that a move has been made. Only the mover and the owner of a piece that the
    /// move uncovered can have gained a row.
    #[inline]
    pub(crate) fn outcome_after_move(
        &self,
        rules: &RoundRules,
        mover: Seat,
        uncovered: Option<Seat>,
    ) -> Option<Outcome> {
        // A branch on `uncovered` would be mispredicted, so the mover stands in when it is `None`.
        // The branches on rows are cheap, since rows are rare.
        let rival = uncovered.unwrap_or(mover);
        let rival_wins = has_row(self.visible(rival)) && rival != mover;
        match (has_row(self.visible(mover)), rival_wins.then_some(rival)) {
            (true, Some(rival)) => Some(Outcome::Shared(mover.min(rival), mover.max(rival))),
            (true, None) => Some(Outcome::Won(mover)),
            (false, Some(rival)) => Some(Outcome::Won(rival)),
            (false, None) => (self.moves_made >= rules.move_limit()).then_some(Outcome::Drawn),
        }
    }
}

pub(crate) fn check_on_board(rules: &RoundRules, point: Point) -> Result<(), PlayError> {
    if rules.board.points().contains(point) {
        Ok(())
    } else {
        Err(PlayError::at(PlayErrorKind::OffBoard, point))
    }
}
