//! One round, with nothing hidden.

use core::num::NonZeroU32;

use crate::{
    board::Board,
    error::{PlayError, PlayErrorKind},
    legal_moves::LegalMoves,
    moves::{Move, Touch},
    piece::{Piece, Players, Seat, Size},
    point::Point,
    points::Points,
    position::Position,
    report::{Outcome, Report},
    rules::{RoundRules, Rules},
};

/// The full state of one round, covered pieces included. Show players its [`view`](Round::view)
/// instead.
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
    pub(crate) position: Position,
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
            position: Position::new(&rules.round, rules.starter_of(number)),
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
        self.position.turn
    }

    /// The seat that made the first move of the round, or is to make it.
    #[inline]
    pub fn starter(&self) -> Seat {
        self.position.starter
    }

    /// The number of moves in this round, by all the players together.
    #[inline]
    pub fn moves_made(&self) -> u64 {
        self.position.moves_made
    }

    /// How the round ended, once it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome
    }

    /// Where a seat's pieces of one size stand, covered or not. A touched piece counts where it
    /// stood.
    #[inline]
    pub fn pieces(&self, piece: Piece) -> Points {
        Points(self.position.pieces(piece.seat(), piece.size()))
    }

    /// Where anyone's pieces of one size stand, counted as in [`pieces`](Round::pieces).
    #[inline]
    pub fn occupied(&self, size: Size) -> Points {
        Points(self.position.occupied(size))
    }

    /// Where a seat's piece is on top.
    #[inline]
    pub fn visible(&self, seat: Seat) -> Points {
        Points(self.position.visible(seat))
    }

    /// The owner of the small piece under a big one.
    pub fn covered_at(&self, point: Point) -> Option<Seat> {
        self.position.covered_at(point)
    }

    /// The legal moves. There is always one until the round is over.
    #[inline]
    pub fn legal_moves(&self) -> LegalMoves {
        self.position.legal_moves(&self.rules)
    }

    /// Takes a piece in hand, so that only it may move. A piece on the board is lifted, and shows
    /// what it covered.
    ///
    /// ```
    /// use square_core::{PlayErrorKind, Players, Round, Rules, Size, Touch};
    ///
    /// let rules = Rules::builder(Players::Three).small_only_turns(0).build()?;
    /// let mut round = Round::new(&rules);
    /// round.touch(Touch::Reserve(Size::Big))?;
    /// assert_eq!(round.play("Sc3".parse()?).unwrap_err().kind(), PlayErrorKind::TouchMove);
    /// round.play("Bc3".parse()?)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The piece has no legal move. Nothing changes then, and nothing is shown.
    pub fn touch(&mut self, piece: Touch) -> Result<(), PlayError> {
        self.position.check_touch(&self.rules, piece, None)?;
        if self.legal_moves().targets(piece).is_empty() {
            return Err(PlayError::new(PlayErrorKind::PieceCannotMove));
        }
        self.position.touched = Some(piece);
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
            Ok(self.position.play_unchecked(&self.rules, mv))
        } else {
            Err(self.position.refusal(&self.rules, mv))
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
        let report = next.play(mv)?;
        Ok((next, report))
    }

    /// Counts the move sequences of exactly this length. A finished round has no moves.
    pub fn perft(&self, depth: u8) -> u128 {
        perft(&self.position, &self.rules, depth)
    }
}

fn perft(position: &Position, rules: &RoundRules, depth: u8) -> u128 {
    if depth == 0 {
        return 1;
    }
    let moves = position.legal_moves(rules);
    if depth == 1 {
        return moves.len() as u128;
    }
    let children = moves.iter().map(|mv| {
        let mut child = *position;
        child.play_unchecked(rules, mv);
        child
    });
    if depth == 2 {
        // The last ply is counted here, which saves a call for each leaf's parent.
        let leaves: usize = children.map(|child| child.legal_moves(rules).len()).sum();
        leaves as u128
    } else {
        children.map(|child| perft(&child, rules, depth - 1)).sum()
    }
}
