//! Positions as FEN.

use alloc::{format, string::String};
use core::fmt;

use crate::{
    board::{Color, Word},
    position::{Position, variant::Variant},
    rules::{Notation, SquareName},
};

impl<V: Variant> Position<V> {
    /// The position as PDN's FEN, in the game's own notation: `B:W21,K22:B1,2`.
    ///
    /// What standard FEN cannot hold follows in fields of its own, only when there is any: `:X14`
    /// for pieces that may be huffed, and `:+0+246` for Black's and White's king moves (here two,
    /// by the king on 46).
    ///
    /// ```
    /// use checkers_core::{Position, Rules};
    ///
    /// assert_eq!(Position::from_fen(Rules::ENGLISH, "w:b1-3:wk22")?.fen(), "W:WK22:B1,2,3");
    /// assert_eq!(Position::from_fen(Rules::RUSSIAN, "W:WK22:B1")?.fen(), "W:WKc3:Bb8");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fen(&self) -> String {
        write_fen(&self.to_dynamic())
    }
}

impl<V: Variant> fmt::Debug for Position<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({} {})", self.rules(), self.fen())
    }
}

fn write_fen(position: &Position) -> String {
    let state = &position.state;
    let board = state.board::<u128>();
    let pieces = (board.us | board.them).count() as usize;
    let mut fen = String::with_capacity("W:W:B".len() + pieces * "K32,".len());
    fen.push(letter(position.turn()));
    for color in Color::ALL {
        fen.push(':');
        fen.push(letter(color));
        write_squares(&mut fen, position, state.pieces_of(color), board.kings);
    }
    if !position.huffable().is_empty() {
        fen.push_str(":X");
        write_squares(&mut fen, position, state.huffable(), 0);
    }
    if state.runs.iter().any(|run| run.moves > 0) {
        fen.push(':');
        write_king_moves(&mut fen, position, Color::Black);
        write_king_moves(&mut fen, position, Color::White);
    }
    fen
}

pub(super) fn letter(color: Color) -> char {
    match color {
        Color::White => 'W',
        Color::Black => 'B',
    }
}

/// Lists the squares in the order of their names, with `K` before those that are among `kings`.
fn write_squares(fen: &mut String, position: &Position, squares: u128, kings: u128) {
    let rules = *position.rules();
    let mut write_item = |name: SquareName, is_king: bool| {
        if is_king {
            fen.push('K');
        }
        name.push_to(fen);
        fen.push(',');
    };
    if rules.notation() == Notation::Algebraic {
        for bit in squares.indices() {
            write_item(rules.grid().square(bit).into(), (kings >> bit) & 1 == 1);
        }
    } else {
        let kings = rules.numbers_of(squares & kings);
        for number in rules.numbers_of(squares).indices() {
            write_item(
                SquareName::numbered(number as u8),
                (kings >> number) & 1 == 1,
            );
        }
    }
    if squares != 0 {
        // The last item has no comma.
        fen.pop();
    }
}

/// Writes `+`, a side's count of king moves, and the king's square unless the count is zero.
fn write_king_moves(fen: &mut String, position: &Position, color: Color) {
    for king in position.kings(color) {
        let moves = position.king_moves(king);
        if moves > 0 {
            let name = position.rules().name_of(king);
            fen.push_str(&format!("+{moves}{name:0>2}"));
            return;
        }
    }
    fen.push_str("+0");
}
