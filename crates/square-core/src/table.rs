//! The pieces of a round as bitboards, with `bit = 8 * rank + file`, and the rules that read only what is visible.

use core::hint::select_unpredictable;

use crate::{
    LegalMoves, Move, Outcome, Piece, PlayError, PlayErrorKind as Kind, Point, Seat, Size, Touch,
    legal_moves::Group, rules::RoundRules,
};

/// A round has covered pieces in it, and a view has them masked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Table {
    /// By size, then by seat. A touched piece keeps its place until it lands.
    pieces: [[u64; 4]; 2],
    /// By size, the pieces of all the seats.
    occupied: [u64; 2],
    pub(crate) reserves: [[u8; 4]; 2],
    pub(crate) moves_made: u64,
    pub(crate) starter: Seat,
    pub(crate) turn: Seat,
    pub(crate) touched: Option<Touch>,
    pub(crate) outcome: Option<Outcome>,
}

/// Whether four of the points are consecutive on a line.
#[inline]
pub(crate) fn has_row(points: u64) -> bool {
    const FILES_A_TO_E: u64 = 0x1f1f_1f1f_1f1f_1f1f;
    let starts = |step: u32| {
        let pairs = points & points >> step;
        pairs & pairs >> (2 * step)
    };
    (starts(1) | starts(9)) & FILES_A_TO_E | starts(8) | starts(7) & FILES_A_TO_E << 3 != 0
}

impl Table {
    pub(crate) fn new(rules: &RoundRules, starter: Seat) -> Table {
        let full = |size: Size| {
            Seat::ALL.map(|seat| {
                if seat.index() < rules.players.count() {
                    size.per_player() as u8
                } else {
                    0
                }
            })
        };
        let reserves = Size::ALL.map(full);
        Table {
            pieces: [[0; 4]; 2],
            occupied: [0; 2],
            reserves,
            moves_made: 0,
            starter,
            turn: starter,
            touched: None,
            outcome: None,
        }
    }

    #[inline]
    pub(crate) fn all(&self, size: Size) -> u64 {
        self.occupied[size as usize]
    }

    /// Takes a seat's pieces off those of the points that have one, and puts one on each of the others.
    #[inline]
    pub(crate) fn toggle(&mut self, seat: Seat, size: Size, points: u64) {
        self.pieces[size as usize][seat.index()] ^= points;
        self.occupied[size as usize] ^= points;
    }

    #[inline]
    pub(crate) fn of(&self, seat: Seat, size: Size) -> u64 {
        self.pieces[size as usize][seat.index()]
    }

    /// Where a seat's piece is on top.
    #[inline]
    pub(crate) fn visible(&self, seat: Seat) -> u64 {
        self.of(seat, Size::Big) | self.of(seat, Size::Small) & !self.all(Size::Big)
    }

    #[inline]
    pub(crate) fn owner(&self, size: Size, bit: u64) -> Option<Seat> {
        let owns =
            |owner, seat| select_unpredictable(self.of(seat, size) & bit != 0, Some(seat), owner);
        Seat::ALL.into_iter().fold(None, owns)
    }

    /// The point whose top piece is in the mover's hand.
    pub(crate) fn lifted(&self) -> u64 {
        self.touched.map_or(0, Touch::bit)
    }

    /// The top piece, whether or not it has been lifted.
    pub(crate) fn top(&self, point: Point) -> Option<Piece> {
        [Size::Big, Size::Small]
            .into_iter()
            .find_map(|size| Some(Piece::new(self.owner(size, point.bit())?, size)))
    }

    /// How many turns a seat has had.
    pub(crate) fn turns_taken(&self, rules: &RoundRules, seat: Seat) -> u64 {
        let players = rules.players.count();
        let wait = ((seat.index() + players - self.starter.index()) % players) as u64;
        if seat.index() < players {
            self.moves_made
                .saturating_sub(wait)
                .div_ceil(players as u64)
        } else {
            0
        }
    }

    #[inline]
    fn is_opening(&self, rules: &RoundRules) -> bool {
        self.moves_made < u64::from(rules.small_only_turns) * rules.players.count() as u64
    }

    #[inline]
    pub(crate) fn legal_moves(&self, rules: &RoundRules) -> LegalMoves {
        if self.outcome.is_some() {
            return LegalMoves::default();
        }
        let (seat, big) = (self.turn.index(), self.all(Size::Big));
        let open = rules.board.points & !big;
        let small = Group {
            from_reserve: self.reserves[0][seat] > 0,
            origins: self.pieces[0][seat] & !big,
            targets: open & !self.all(Size::Small),
        };
        let may_place_big = (self.reserves[1][seat] > 0) & !self.is_opening(rules);
        let mut groups = [
            small,
            Group {
                from_reserve: may_place_big,
                origins: self.pieces[1][seat],
                targets: open,
            },
        ];
        if let Some(touched) = self.touched {
            for (group, size) in groups.iter_mut().zip(Size::ALL) {
                group.from_reserve &= touched == Touch::Reserve(size);
                group.origins &= self.lifted();
            }
            // A lifted piece's own point is no target in any case, and a view must not depend on what it hid.
            groups[0].targets &= !self.lifted();
        }
        LegalMoves(groups)
    }

    /// The size of a piece that the mover may take in hand, to land it on `to` if that is known.
    pub(crate) fn check_touch(
        &self,
        rules: &RoundRules,
        piece: Touch,
        to: Option<Point>,
    ) -> Result<Size, PlayError> {
        let from = if let Touch::Board(point) = piece {
            Some(point)
        } else {
            None
        };
        if let Some(point) = from
            .into_iter()
            .chain(to)
            .find(|&point| !rules.board.points().contains(point))
        {
            return Err(PlayError::at(Kind::OffBoard, point));
        } else if self.outcome.is_some() {
            return Err(PlayError::new(Kind::RoundOver));
        } else if self.touched.is_some_and(|touched| touched != piece) {
            return Err(PlayError::new(Kind::TouchMove));
        }
        match piece {
            Touch::Reserve(Size::Big) if self.is_opening(rules) => {
                Err(PlayError::new(Kind::BigTooEarly))
            }
            Touch::Reserve(size) if self.reserves[size as usize][self.turn.index()] == 0 => {
                Err(PlayError::new(Kind::ReserveEmpty))
            }
            Touch::Reserve(size) => Ok(size),
            Touch::Board(point) => match self.top(point) {
                None => Err(PlayError::at(Kind::NoPiece, point)),
                Some(top) if top.seat() != self.turn => {
                    Err(PlayError::at(Kind::NotYourPiece, point))
                }
                Some(top) => Ok(top.size()),
            },
        }
    }

    /// Why a move that is not among the legal ones is refused.
    #[cold]
    pub(crate) fn refusal(&self, rules: &RoundRules, mv: Move) -> PlayError {
        match self.check_touch(rules, mv.touch(), Some(mv.to())) {
            Err(error) => error,
            Ok(_) if mv.touch() == Touch::Board(mv.to()) => PlayError::at(Kind::SamePoint, mv.to()),
            Ok(Size::Small) => PlayError::at(Kind::SmallCannotCover, mv.to()),
            Ok(Size::Big) => PlayError::at(Kind::BigCannotBeCovered, mv.to()),
        }
    }

    /// How the round stands when `first` and `second` are the only seats that can have a row.
    #[inline]
    pub(crate) fn judge(
        &self,
        rules: &RoundRules,
        first: Seat,
        second: Option<Seat>,
    ) -> Option<Outcome> {
        let has_won = |seat| has_row(self.visible(seat));
        // Whether a piece was uncovered is too random to branch on, and rows are rare.
        let second = Some(second.unwrap_or(first)).filter(|&seat| has_won(seat) && seat != first);
        match (has_won(first), second) {
            (true, Some(second)) => Some(Outcome::Shared(first.min(second), first.max(second))),
            (true, None) => Some(Outcome::Won(first)),
            (false, Some(second)) => Some(Outcome::Won(second)),
            (false, None) => (self.moves_made >= rules.move_limit()).then_some(Outcome::Drawn),
        }
    }
}
