//! One round, with nothing hidden.

use core::num::NonZeroU32;

use crate::{
    Board, LegalMoves, Money, Move, Outcome, Piece, PlayError, PlayErrorKind, Players, Point,
    Points, Report, Rules, Seat, Size, Touch, View, rules::RoundRules, table::Table,
};

/// The whole truth of one round, covered pieces included. Show players its [`view`](Round::view) instead.
///
/// ```
/// use square_core::{Players, Round, Rules};
///
/// let mut round = Round::new(&Rules::new(Players::Three));
/// while let Some(mv) = round.legal_moves().get(0) {
///     round.play(mv)?;
/// }
/// assert!(round.outcome().is_some());
/// # Ok::<(), square_core::PlayError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Round {
    pub(crate) table: Table,
    pub(crate) rules: RoundRules,
}

impl Round {
    /// The first round under these rules.
    pub fn new(rules: &Rules) -> Round {
        Round::numbered(rules, NonZeroU32::MIN)
    }

    /// The round with this number, which decides who starts it.
    pub fn numbered(rules: &Rules, number: NonZeroU32) -> Round {
        Round {
            table: Table::new(&rules.round, rules.starter_of(number)),
            rules: rules.round,
        }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.rules.board
    }

    /// How many play.
    #[inline]
    pub fn players(&self) -> Players {
        self.rules.players
    }

    /// The seat to move.
    #[inline]
    pub fn turn(&self) -> Seat {
        self.table.turn
    }

    /// How the round ended, once it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.table.outcome
    }

    /// Where a seat's pieces of one size stand, covered or not. A touched piece counts where it stood.
    #[inline]
    pub fn pieces(&self, piece: Piece) -> Points {
        Points(self.table.of(piece.seat(), piece.size()))
    }

    /// Where a seat's piece is on top.
    #[inline]
    pub fn visible(&self, seat: Seat) -> Points {
        Points(self.table.visible(seat))
    }

    /// The owner of the small piece under a big one.
    pub fn covered_at(&self, point: Point) -> Option<Seat> {
        self.table
            .owner(Size::Small, point.bit() & self.table.all(Size::Big))
    }

    /// What the table shows.
    pub fn view(&self) -> View {
        View::of(self)
    }

    /// The legal moves. There is always one until the round is over.
    #[inline]
    pub fn legal_moves(&self) -> LegalMoves {
        self.table.legal_moves(&self.rules)
    }

    /// Takes a piece in hand, so that only it may move. A piece on the board is lifted, and shows what it covered.
    ///
    /// # Errors
    ///
    /// The piece has no legal move. Nothing changes then, and nothing is shown.
    pub fn touch(&mut self, piece: Touch) -> Result<(), PlayError> {
        self.table.check_touch(&self.rules, piece, None)?;
        if self.legal_moves().targets(piece).is_empty() {
            return Err(PlayError::new(PlayErrorKind::PieceCannotMove));
        }
        self.table.touched = Some(piece);
        Ok(())
    }

    /// Plays a move, and says what it did.
    ///
    /// # Errors
    ///
    /// The first rule that forbids the move. Nothing changes then.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<Report, PlayError> {
        if self.legal_moves().contains(mv) {
            Ok(apply(&mut self.table, &self.rules, mv))
        } else {
            Err(self.table.refusal(&self.rules, mv))
        }
    }

    /// The round after a move, and what the move did.
    ///
    /// # Errors
    ///
    /// The first rule that forbids the move.
    #[inline]
    pub fn after(&self, mv: Move) -> Result<(Round, Report), PlayError> {
        let mut next = *self;
        next.play(mv).map(|report| (next, report))
    }

    /// Counts the move sequences of exactly this length. A finished round has no moves.
    pub fn perft(&self, depth: u8) -> u128 {
        perft(&self.table, &self.rules, depth)
    }
}

fn perft(table: &Table, rules: &RoundRules, depth: u8) -> u128 {
    let children = table.legal_moves(rules).into_iter().map(|mv| {
        let mut child = *table;
        apply(&mut child, rules, mv);
        child
    });
    match depth {
        0 => 1,
        1 => children.len() as u128,
        2 => children
            .map(|child| child.legal_moves(rules).len() as u128)
            .sum(),
        _ => children.map(|child| perft(&child, rules, depth - 1)).sum(),
    }
}

/// Plays a legal move: the piece lands, squares are closed, and only then are rows judged.
#[inline(always)]
fn apply(table: &mut Table, rules: &RoundRules, mv: Move) -> Report {
    let (seat, to) = (table.turn, mv.to().bit());
    let (small, big) = (table.all(Size::Small), table.all(Size::Big));
    let from = mv.touch().bit();
    let size =
        Size::ALL[usize::from((big & from != 0) | (mv.touch() == Touch::Reserve(Size::Big)))];
    let (covered, uncovered) = (
        table.owner(Size::Small, to),
        table.owner(Size::Small, from & big),
    );
    table.reserves[size as usize][seat.index()] -= u8::from(from == 0);
    table.toggle(seat, size, from | to);

    let vacated = from & !(small & big);
    let closed =
        rules.board.closed((small | big) & !vacated | to) & !rules.board.closed(small | big);
    let fine = Money::fives(
        Points(closed)
            .map(|square| u32::from(rules.board.fives(square)))
            .sum(),
    );
    table.moves_made += 1;
    table.touched = None;
    table.outcome = table.judge(rules, seat, uncovered);
    table.turn = rules.players.after(seat);
    Report {
        mv,
        piece: Piece::new(seat, size),
        covered,
        uncovered,
        closed,
        fine,
        outcome: table.outcome,
    }
}
