//! Pieces put on a board at will, before any rule has been checked.

use alloc::vec::Vec;

use crate::board::{Color, Piece, Square};

/// A position being composed. Anything goes until
/// [`Position::from_setup`](crate::Position::from_setup) checks it.
///
/// ```
/// use checkers_core::{Color, Piece, Position, Role, Rules, Setup};
///
/// let rules = Rules::ENGLISH;
/// let mut setup = Setup::new(Color::White);
/// setup.place(rules.parse_square("32")?, Piece::new(Color::White, Role::King));
/// setup.place(rules.parse_square("28")?, Piece::new(Color::Black, Role::Man));
/// assert_eq!(Position::from_setup(rules, &setup)?.fen(), "W:WK32:B28");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    turn: Color,
    /// The pieces are sorted by square, so that equal setups compare and hash alike.
    pub(super) pieces: Vec<Placed>,
}

/// A piece on its square, with what some rules remember about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Placed {
    pub(crate) square: Square,
    pub(crate) piece: Piece,
    pub(crate) king_moves: u8,
    pub(crate) huffable: bool,
}

impl Setup {
    /// An empty board with that side to move.
    pub fn new(turn: Color) -> Setup {
        Setup {
            turn,
            pieces: Vec::new(),
        }
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Sets the side to move.
    pub fn set_turn(&mut self, turn: Color) {
        self.turn = turn;
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let index = self.find(square).ok()?;
        Some(self.pieces[index].piece)
    }

    /// Every piece with its square, rank by rank from `a1`.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + Clone {
        self.pieces
            .iter()
            .map(|placed| (placed.square, placed.piece))
    }

    /// Every piece with all that is recorded about it, rank by rank from `a1`.
    #[inline]
    pub(crate) fn placed(&self) -> &[Placed] {
        &self.pieces
    }

    /// Puts a piece on a square, and returns the one that was there.
    pub fn place(&mut self, square: Square, piece: Piece) -> Option<Piece> {
        let placed = Placed {
            square,
            piece,
            king_moves: 0,
            huffable: false,
        };
        match self.find(square) {
            Ok(index) => {
                let replaced = self.pieces[index].piece;
                self.pieces[index] = placed;
                Some(replaced)
            }
            Err(index) => {
                self.pieces.insert(index, placed);
                None
            }
        }
    }

    /// Takes the piece off a square.
    pub fn remove(&mut self, square: Square) -> Option<Piece> {
        let index = self.find(square).ok()?;
        Some(self.pieces.remove(index).piece)
    }

    /// Records how many quiet moves the king on a square has made in a row, for rules that limit
    /// them. Returns `false`, and does nothing, if the square is empty.
    pub fn set_king_moves(&mut self, square: Square, moves: u8) -> bool {
        let Ok(index) = self.find(square) else {
            return false;
        };
        self.pieces[index].king_moves = moves;
        true
    }

    /// Records whether the side to move may huff the piece on a square. Returns `false`, and does
    /// nothing, if the square is empty.
    pub fn set_huffable(&mut self, square: Square, huffable: bool) -> bool {
        let Ok(index) = self.find(square) else {
            return false;
        };
        self.pieces[index].huffable = huffable;
        true
    }

    /// The index of the piece on a square, or else the index at which one would be inserted.
    fn find(&self, square: Square) -> Result<usize, usize> {
        self.pieces
            .binary_search_by(|placed| placed.square.cmp(&square))
    }
}
