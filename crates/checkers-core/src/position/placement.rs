//! Pieces on bitboards, before any rule has been checked.

use super::{
    Position, Setup, SetupError, SetupErrorKind,
    setup::Placed,
    validate::{self, is_plainly_valid},
    variant::Variant,
};
use crate::{
    board::{BIT_COUNT, Board, Color, Grid, Piece, Role, Squares, Word},
    movegen::State,
    rules::Rules,
};

/// What a [`Setup`] holds, without allocating. Every bit must be a square of the grid, no square
/// may have both colours, and the kings must be among the pieces.
pub(crate) struct Placement {
    pub(crate) turn: Color,
    pub(crate) white: u128,
    pub(crate) black: u128,
    pub(crate) kings: u128,
    pub(crate) huffable: u128,
    /// The quiet moves in a row of the king on each bit, once any is known.
    king_moves: Option<[u8; BIT_COUNT]>,
}

impl Placement {
    #[inline]
    pub(crate) fn new(turn: Color) -> Placement {
        Placement {
            turn,
            white: 0,
            black: 0,
            kings: 0,
            huffable: 0,
            king_moves: None,
        }
    }

    #[inline]
    pub(crate) fn occupied(&self) -> u128 {
        self.white | self.black
    }

    /// Adds pieces of one side, of which `kings` are crowned, on squares that are empty.
    #[inline]
    pub(crate) fn add(&mut self, color: Color, pieces: u128, kings: u128) {
        match color {
            Color::White => self.white |= pieces,
            Color::Black => self.black |= pieces,
        }
        self.kings |= kings;
    }

    #[inline]
    pub(crate) fn set_king_moves(&mut self, bit: u32, moves: u8) {
        self.king_moves.get_or_insert([0; BIT_COUNT])[bit as usize] = moves;
    }

    /// The pieces in the order of their squares.
    #[inline]
    fn pieces(&self, grid: Grid) -> impl Iterator<Item = Placed> {
        self.occupied().indices().map(move |bit| {
            let is_in = |set: u128| (set >> bit) & 1 == 1;
            let color = if is_in(self.white) {
                Color::White
            } else {
                Color::Black
            };
            let role = if is_in(self.kings) {
                Role::King
            } else {
                Role::Man
            };
            Placed {
                square: grid.square(bit),
                piece: Piece::new(color, role),
                king_moves: self.king_moves.as_ref().map_or(0, |all| all[bit as usize]),
                huffable: is_in(self.huffable),
            }
        })
    }

    #[inline]
    pub(crate) fn to_setup(&self, grid: Grid) -> Setup {
        let mut setup = Setup::new(self.turn);
        setup.pieces.extend(self.pieces(grid));
        setup
    }

    /// The pieces as the side to move sees them.
    #[cfg_attr(optimized, inline(always))]
    #[cfg_attr(not(optimized), inline)]
    fn board(&self) -> Board<u128> {
        let kings = self.kings;
        let (us, them) = match self.turn {
            Color::White => (self.white, self.black),
            Color::Black => (self.black, self.white),
        };
        Board { us, them, kings }
    }

    /// The state, or the first piece that makes it impossible.
    #[cfg_attr(optimized, inline(always))]
    #[cfg_attr(not(optimized), inline)]
    pub(crate) fn validate(&self, rules: &Rules) -> Result<State, SetupError> {
        let board = self.board();
        let remembers = self.huffable != 0 || self.king_moves.is_some();
        if !remembers && is_plainly_valid(rules, board, self.turn) {
            return Ok(State::new(board, self.turn));
        }
        validate::validate(rules, self.turn, &mut self.pieces(rules.grid()))
    }
}

impl<V: Variant> Position<V> {
    /// The position with these pieces. `kings` says which of both sides' pieces are kings.
    ///
    /// Nothing is huffable in it, and no king has a count of moves. A [`Setup`] can say those.
    ///
    /// ```
    /// use checkers_core::{Color, Grid, Position, Squares, variant::English};
    ///
    /// let set = |bits| Squares::from_bits(Grid::Diagonal, bits).unwrap();
    /// let [white, black, kings] = [1 << 7 | 1 << 8, 1 << 46, 1 << 46].map(set);
    /// let position = Position::from_bitboards(English, Color::White, &white, &black, &kings)?;
    /// assert_eq!(position.fen(), "W:W25,26:BK1");
    /// # Ok::<(), checkers_core::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A square has both colours or a king of neither, or a piece cannot be where it is.
    #[cfg_attr(optimized, inline(always))]
    #[cfg_attr(not(optimized), inline)]
    pub fn from_bitboards(
        variant: V,
        turn: Color,
        white: &Squares,
        black: &Squares,
        kings: &Squares,
    ) -> Result<Position<V>, SetupError> {
        let rules = variant.rules();
        let grid = rules.grid();
        for set in [white, black, kings] {
            if set.grid() != grid
                && let Some(square) = set.clone().find(|&square| grid.bit(square).is_none())
            {
                return Err(SetupError::off_board(rules, square));
            }
        }
        let mut placement = Placement::new(turn);
        placement.white = white.bits_on(grid);
        placement.black = black.bits_on(grid);
        placement.kings = kings.bits_on(grid);
        require_one_piece_each(rules, &placement)?;
        placement.validate(rules)?;
        // The validated state is the same, but it may come through memory, which is slower.
        let state = State::new(placement.board(), turn);
        Ok(Position { state, variant })
    }
}

/// Refuses bitboards that do not agree on what stands on a square.
#[inline]
pub(super) fn require_one_piece_each(
    rules: &Rules,
    placement: &Placement,
) -> Result<(), SetupError> {
    let shared = placement.white & placement.black;
    let unowned = (placement.kings | placement.huffable) & !placement.occupied();
    if shared | unowned == 0 {
        return Ok(());
    }
    Err(disagreement(rules, shared, unowned))
}

#[cold]
#[inline]
fn disagreement(rules: &Rules, shared: u128, unowned: u128) -> SetupError {
    let bit = (shared | unowned).first();
    let square = rules.grid().square(bit);
    let name = rules.name_of(square);
    let message = if (shared >> bit) & 1 == 1 {
        alloc::format!("both sides have a piece on {name}")
    } else {
        alloc::format!("the piece on {name} belongs to neither side")
    };
    SetupError::new(SetupErrorKind::NoSingleOwner, square, message)
}
