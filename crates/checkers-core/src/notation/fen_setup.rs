//! Unfinished setups as FEN. Unlike a position, a setup may have any mark on any piece.

use alloc::{format, string::String, vec::Vec};

use super::fen_write::letter;
use crate::{
    board::Color,
    position::{Placed, Setup, SetupError, SetupErrorKind},
    rules::{Rules, SquareName},
};

/// FEN gives a count of king moves one digit.
const MAX_KING_MOVES: u8 = 9;

impl Setup {
    /// The setup as FEN, whether or not the position can occur. [`from_fen`](Setup::from_fen) reads
    /// it back. The rules give the squares their names.
    ///
    /// ```
    /// use checkers_core::{Color, Piece, Role, Rules, Setup};
    ///
    /// let rules = Rules::ENGLISH;
    /// let mut setup = Setup::new(Color::Black);
    /// setup.place(rules.parse_square("1")?, Piece::new(Color::White, Role::Man));
    /// assert_eq!(setup.fen(&rules)?, "B:W1:B");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// FEN cannot hold a piece on a square that is not played on, or more than 9 king moves.
    #[inline]
    pub fn fen(&self, rules: &Rules) -> Result<String, SetupError> {
        let pieces = name_pieces(rules, self)?;
        let mut fen = String::from(letter(self.turn()));
        for color in Color::ALL {
            let side = pieces.iter().filter(|named| named.color() == color);
            let items: Vec<String> = side.map(Named::item).collect();
            fen += &format!(":{}{}", letter(color), items.join(","));
        }
        let huffable = pieces.iter().filter(|named| named.placed.huffable);
        let names: Vec<String> = huffable.map(|named| format!("{}", named.name)).collect();
        if !names.is_empty() {
            fen += &format!(":X{}", names.join(","));
        }
        if pieces.iter().any(|named| named.placed.king_moves > 0) {
            fen.push(':');
            fen += &king_moves(&pieces, Color::Black);
            fen += &king_moves(&pieces, Color::White);
        }
        Ok(fen)
    }
}

/// A piece, with the name of its square.
struct Named {
    name: SquareName,
    placed: Placed,
}

impl Named {
    #[inline]
    fn color(&self) -> Color {
        self.placed.piece.color()
    }

    /// The piece as an item of its side's list.
    #[inline]
    fn item(&self) -> String {
        let crown = if self.placed.piece.is_king() { "K" } else { "" };
        format!("{crown}{}", self.name)
    }
}

/// The pieces in the order of their squares' names, or the first that FEN cannot hold.
#[inline]
fn name_pieces(rules: &Rules, setup: &Setup) -> Result<Vec<Named>, SetupError> {
    let mut pieces: Vec<Named> = Vec::new();
    for &placed in setup.placed() {
        let Some(name) = rules.square_name(placed.square) else {
            return Err(SetupError::off_board(rules, placed.square));
        };
        if placed.king_moves > MAX_KING_MOVES {
            let message = format!(
                "the piece on {name} has {} king moves, and FEN holds at most {MAX_KING_MOVES}",
                placed.king_moves
            );
            let kind = SetupErrorKind::KingMoves;
            return Err(SetupError::new(kind, placed.square, message));
        }
        let index = pieces.partition_point(|named| named.name < name);
        pieces.insert(index, Named { name, placed });
    }
    Ok(pieces)
}

/// Each count of king moves that a side has, or `+0` if it has none.
#[inline]
fn king_moves(pieces: &[Named], color: Color) -> String {
    let mut counts = String::new();
    for named in pieces {
        if named.color() == color && named.placed.king_moves > 0 {
            counts += &format!("+{}{:0>2}", named.placed.king_moves, named.name);
        }
    }
    if counts.is_empty() {
        counts += "+0";
    }
    counts
}
