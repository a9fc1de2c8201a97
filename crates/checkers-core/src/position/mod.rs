//! A valid position and its moves.

mod key;
mod outcome;
mod setup;
pub mod variant;

pub use key::Key;
pub(crate) use key::key_of;
pub use outcome::{Outcome, Reason};
use setup::start_squares;
pub use setup::{Setup, SetupError, SetupErrorKind};
use variant::{Variant, Visitor};

use crate::board::{Board, Color, Piece, Role, Square, Squares};
use crate::movegen;
use crate::movegen::{Move, MoveList, State, Wanted};
use crate::rules::{Goal, Rules};

/// Exactly what decides the legal moves: the rules, the pieces, the side to move, and in some games the
/// counts of king moves or the pieces that may be huffed. Equal positions are repetitions of each other.
///
/// `Position` takes its rules at run time, and `Position<English>` and its kin at compile time.
///
/// ```
/// use checkers_core::{MoveList, Position, variant::International};
///
/// let position = Position::new(International);
/// let mut moves = MoveList::new();
/// position.legal_moves_into(&mut moves);
/// assert_eq!(moves.len(), 9);
/// assert_ne!(position.after_unchecked(moves[0]).turn(), position.turn());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position<V: Variant = Rules> {
    pub(crate) state: State,
    pub(crate) variant: V,
}

impl<V: Variant> Position<V> {
    /// The start position.
    pub fn new(variant: V) -> Position<V> {
        let (rules, turn) = (variant.rules(), variant.rules().first_mover());
        let board = Board {
            us: start_squares(rules, turn),
            them: start_squares(rules, !turn),
            kings: 0,
        };
        Position {
            state: State::new(board, turn),
            variant,
        }
    }

    /// Checks a setup against the rules.
    ///
    /// # Errors
    ///
    /// The first piece that cannot be where it is.
    pub fn from_setup(variant: V, setup: &Setup) -> Result<Position<V>, SetupError> {
        Ok(Position {
            state: setup.validate(variant.rules())?,
            variant,
        })
    }

    /// The position as a setup, to be edited.
    pub fn to_setup(&self) -> Setup {
        let mut setup = Setup::new(self.turn());
        for (square, piece) in self.pieces() {
            setup.place(square, piece);
            setup.set_huffable(square, self.huffable().contains(square));
            setup.set_king_moves(square, self.king_moves(square));
        }
        setup
    }

    /// The same position with its rules chosen at run time.
    #[inline]
    pub fn to_dynamic(&self) -> Position {
        Position {
            state: self.state,
            variant: *self.rules(),
        }
    }

    /// The same position with its rules held by another type, or `None` if that type has other rules.
    pub fn to_variant<W: Variant>(&self) -> Option<Position<W>> {
        Some(Position {
            state: self.state,
            variant: W::from_rules(self.rules())?,
        })
    }

    /// Hands the position to generic code, with its rules fixed at compile time if they are a preset. The code
    /// is compiled once for each preset, so use it at the root of a search and nowhere else.
    pub fn specialize<T: Visitor>(&self, visitor: T) -> T::Output {
        variant::visit(self.to_dynamic(), visitor)
    }

    /// The rules.
    #[inline(always)]
    pub fn rules(&self) -> &Rules {
        self.variant.rules()
    }

    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Color {
        self.state.turn
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let (bit, board) = (
            1u128 << self.rules().grid().bit(square)?,
            self.state.board::<u128>(),
        );
        let color = if board.us & bit != 0 {
            self.turn()
        } else {
            !self.turn()
        };
        let role = if board.kings & bit != 0 {
            Role::King
        } else {
            Role::Man
        };
        ((board.us | board.them) & bit != 0).then_some(Piece::new(color, role))
    }

    /// Every piece with its square, rank by rank from `a1`.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + Clone + use<V> {
        let (position, board) = (*self, self.state.board::<u128>());
        self.squares(board.us | board.them)
            .filter_map(move |square| Some((square, position.piece_at(square)?)))
    }

    /// Where a side's men stand.
    #[inline]
    pub fn men(&self, color: Color) -> Squares {
        self.squares(self.state.pieces_of(color) & !self.state.board::<u128>().kings)
    }

    /// Where a side's kings stand.
    #[inline]
    pub fn kings(&self, color: Color) -> Squares {
        self.squares(self.state.pieces_of(color) & self.state.board::<u128>().kings)
    }

    /// The pieces of which the side to move may huff one.
    pub fn huffable(&self) -> Squares {
        self.squares(self.state.huffable())
    }

    /// How many quiet moves the king on a square has made running, where they count against a limit.
    pub fn king_moves(&self, square: Square) -> u8 {
        let bit = self.rules().grid().bit(square);
        self.state
            .runs
            .iter()
            .filter(|run| Some(run.bit.into()) == bit)
            .map(|run| run.moves)
            .sum()
    }

    #[inline(always)]
    pub(crate) fn squares(&self, bits: u128) -> Squares {
        Squares::new(self.rules().grid(), bits)
    }

    /// The legal moves, in a new list. In a loop, [`legal_moves_into`](Position::legal_moves_into) is faster.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.legal_moves_into(&mut moves);
        moves
    }

    /// Replaces the list's contents with the legal moves. Their order is the same on every machine.
    #[inline(always)]
    pub fn legal_moves_into(&self, moves: &mut MoveList) {
        movegen::generate(self.rules(), &self.state, Wanted::Moves, moves);
    }

    /// Replaces the list's contents with those legal moves that capture.
    #[inline(always)]
    pub fn captures_into(&self, moves: &mut MoveList) {
        movegen::generate(self.rules(), &self.state, Wanted::Captures, moves);
    }

    /// The number of legal moves. Where there is no capture they are counted without being listed; otherwise a list
    /// on the stack is used, which allocates past 32 moves.
    #[inline(always)]
    pub fn count_moves(&self) -> usize {
        movegen::count(self.rules(), &self.state)
    }

    /// Whether the side to move can capture as the board stands.
    #[inline(always)]
    pub fn can_capture(&self) -> bool {
        movegen::can_capture(self.rules(), &self.state)
    }

    /// Whether the move is legal here.
    pub fn is_legal(&self, mv: Move) -> bool {
        self.legal_moves().contains(&mv)
    }

    /// Whether a legal move makes a king.
    #[inline]
    pub fn crowns(&self, mv: Move) -> bool {
        let reaches_far_rank = self
            .rules()
            .movement
            .far_rank(self.turn())
            .wrapping_shr(mv.target_bit())
            & 1
            == 1;
        !self.state.has_king_on(mv.origin_bit()) && (reaches_far_rank || mv.crowns_in_passing())
    }

    /// Plays a move from this position's own list, without checking it. See
    /// [`after_unchecked`](Position::after_unchecked).
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) {
        self.state = self.state.after(self.rules(), mv);
    }

    /// The position after a move from this position's own list, without checking it.
    ///
    /// Any other move is memory-safe, but leaves a position whose moves mean nothing.
    #[inline(always)]
    #[must_use]
    pub fn after_unchecked(&self, mv: Move) -> Position<V> {
        Position {
            state: self.state.after(self.rules(), mv),
            variant: self.variant,
        }
    }

    /// The result, if the side to move has no move. Draws depend on the history: see [`Game`](crate::Game).
    pub fn outcome(&self) -> Option<Outcome> {
        (self.count_moves() == 0).then(|| self.outcome_without_moves())
    }

    /// The result, given that there is no legal move.
    pub(crate) fn outcome_without_moves(&self) -> Outcome {
        let (board, turn, goal) = (self.state.board::<u128>(), self.turn(), self.rules().goal());
        if goal == Goal::FirstKing && board.kings != 0 {
            return Outcome::win(
                if board.kings & board.us != 0 {
                    turn
                } else {
                    !turn
                },
                Reason::FirstKing,
            );
        }
        let reason = if board.us == 0 {
            Reason::NoPieces
        } else {
            Reason::Blocked
        };
        Outcome::win(if goal == Goal::NoMove { turn } else { !turn }, reason)
    }
}
