//! A valid position and its moves.

mod key;
mod moves;
mod outcome;
mod packed;
mod placement;
mod setup;
mod setup_error;
mod sides;
mod start;
mod unmoves;
mod validate;
pub mod variant;

pub use key::Key;
#[cfg(feature = "std")]
pub(crate) use key::key_of;
pub use outcome::{Outcome, Reason};
pub use packed::{PackedPosition, UnpackError, UnpackErrorKind};
pub(crate) use placement::Placement;
pub(crate) use setup::Placed;
pub use setup::Setup;
pub use setup_error::{SetupError, SetupErrorKind};
use variant::{Variant, Visitor};

use crate::{
    board::{Board, Color, Piece, Role, Square, Squares},
    movegen::State,
    rules::Rules,
};

/// Exactly what decides the legal moves: the rules, the pieces, the side to move, and in some games
/// the counts of king moves or the pieces that may be huffed. Equal positions are repetitions of
/// each other.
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
        Position {
            state: start::start_state(variant.rules()),
            variant,
        }
    }

    /// Checks a setup against the rules.
    ///
    /// # Errors
    ///
    /// The first piece that cannot be where it is.
    pub fn from_setup(variant: V, setup: &Setup) -> Result<Position<V>, SetupError> {
        let mut pieces = setup.pieces.iter().copied();
        let state = validate::validate(variant.rules(), setup.turn(), &mut pieces)?;
        Ok(Position { state, variant })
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

    /// The same position with its rules held by another type, or `None` if that type has other
    /// rules.
    ///
    /// ```
    /// use checkers_core::{Position, Rules, variant::{English, Russian}};
    ///
    /// let position = Position::new("english".parse::<Rules>()?);
    /// assert_eq!(position.to_variant(), Some(Position::new(English)));
    /// assert_eq!(position.to_variant::<Russian>(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_variant<W: Variant>(&self) -> Option<Position<W>> {
        Some(Position {
            state: self.state,
            variant: W::from_rules(self.rules())?,
        })
    }

    /// Hands the position to generic code, with its rules fixed at compile time if they are a
    /// preset. The code is compiled once for each preset, so use it at the root of a search and
    /// nowhere else.
    ///
    /// ```
    /// use checkers_core::{Position, Rules, variant::{Variant, Visitor}};
    ///
    /// struct CountReplies;
    ///
    /// impl Visitor for CountReplies {
    ///     type Output = usize;
    ///
    ///     fn visit<V: Variant>(self, position: Position<V>) -> usize {
    ///         let moves = position.move_set();
    ///         moves.iter().map(|mv| position.after_unchecked(mv).count_moves()).sum()
    ///     }
    /// }
    ///
    /// let position = Position::new("russian".parse::<Rules>()?);
    /// assert_eq!(position.specialize(CountReplies), 49);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn specialize<T: Visitor>(&self, visitor: T) -> T::Output {
        variant::visit(self.to_dynamic(), visitor)
    }

    /// Another position of the same game. Histories store only states, and rebuild positions so.
    #[inline]
    pub(crate) fn with_state(&self, state: State) -> Position<V> {
        Position {
            state,
            variant: self.variant,
        }
    }

    /// The rules.
    #[cfg_attr(optimized, inline(always))]
    pub fn rules(&self) -> &Rules {
        self.variant.rules()
    }

    /// The side to move.
    #[cfg_attr(optimized, inline(always))]
    pub fn turn(&self) -> Color {
        self.state.turn
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let mask = 1u128 << self.rules().grid().bit(square)?;
        let board = self.state.board::<u128>();
        if (board.us | board.them) & mask == 0 {
            return None;
        }
        let is_ours = board.us & mask != 0;
        let is_king = board.kings & mask != 0;
        let color = if is_ours { self.turn() } else { !self.turn() };
        let role = if is_king { Role::King } else { Role::Man };
        Some(Piece::new(color, role))
    }

    /// Every piece with its square, rank by rank from `a1`.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + Clone + use<V> {
        let position = *self;
        let board = self.state.board::<u128>();
        let occupied = self.squares(board.us | board.them);
        occupied.filter_map(move |square| Some((square, position.piece_at(square)?)))
    }

    /// Where a side's men stand.
    #[inline]
    pub fn men(&self, color: Color) -> Squares {
        self.pieces_of(color) - self.squares(self.board().kings)
    }

    /// Where a side's kings stand.
    #[inline]
    pub fn kings(&self, color: Color) -> Squares {
        self.pieces_of(color) & self.squares(self.board().kings)
    }

    /// Where a side's men and kings stand.
    #[inline]
    pub fn pieces_of(&self, color: Color) -> Squares {
        let Board { us, them, .. } = self.board();
        self.squares(if color == self.turn() { us } else { them })
    }

    /// The played squares on which nothing stands.
    #[inline]
    pub fn empty_squares(&self) -> Squares {
        let Board { us, them, .. } = self.board();
        self.squares(self.rules().movement.squares() & !(us | them))
    }

    /// The pieces. Under most rules the compiler sees that they fit 64 bits, and drops the rest of
    /// whatever a caller does with them.
    #[cfg_attr(optimized, inline(always))]
    fn board(&self) -> Board<u128> {
        let mask = if self.rules().movement.is_wide() {
            u128::MAX
        } else {
            u64::MAX.into()
        };
        let Board { us, them, kings } = self.state.board::<u128>();
        Board {
            us: us & mask,
            them: them & mask,
            kings: kings & mask,
        }
    }

    /// The pieces of which the side to move may huff one.
    ///
    /// ```
    /// use checkers_core::{Position, Rules};
    ///
    /// // The man on 14 could capture and does not, so the opponent may take it off.
    /// let mut position = Position::from_fen(Rules::CLASSIC_ITALIAN, "W:W1,14:B18,30")?;
    /// position.play(position.parse_move("1-5")?)?;
    /// assert!(position.huffable().contains(position.rules().parse_square("14")?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn huffable(&self) -> Squares {
        self.squares(self.state.huffable())
    }

    /// How many quiet moves the king on a square has made in a row, where they count against a
    /// limit.
    pub fn king_moves(&self, square: Square) -> u8 {
        let Some(bit) = self.rules().grid().bit(square) else {
            return 0;
        };
        for run in &self.state.runs {
            if run.moves > 0 && u32::from(run.bit) == bit {
                return run.moves;
            }
        }
        0
    }

    /// The squares that a bitboard of this game stands for.
    #[inline]
    pub(crate) fn squares(&self, bits: u128) -> Squares {
        Squares::new(self.rules().grid(), bits)
    }
}
