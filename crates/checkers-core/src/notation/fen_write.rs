//! Positions as FEN.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use crate::{
    board::Color,
    position::{Position, variant::Variant},
    rules::SquareName,
};

impl<V: Variant> Position<V> {
    /// The position as PDN's FEN, in the game's own notation: `B:W21,K22:B1,2`.
    ///
    /// What standard FEN cannot hold follows in fields of its own, only when there is any: `:X14`
    /// for pieces that may be huffed, and `:+0+246` for Black's and White's king moves (here two,
    /// by the king on 46).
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
    let mut fen = String::from(letter(position.turn()));
    for color in Color::ALL {
        fen.push(':');
        fen.push_str(letter(color));
        let kings = state.board::<u128>().kings;
        write_squares(&mut fen, position, state.pieces_of(color), kings);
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

pub(super) fn letter(color: Color) -> &'static str {
    match color {
        Color::White => "W",
        Color::Black => "B",
    }
}

/// One item of a list of squares.
struct Item {
    name: SquareName,
    is_king: bool,
}

/// Lists the squares in the order of their names, with `K` before those that are among `kings`.
fn write_squares(fen: &mut String, position: &Position, squares: u128, kings: u128) {
    let kings = position.squares(kings);
    let squares = position.squares(squares);
    let mut items: Vec<Item> = Vec::with_capacity(squares.len());
    for square in squares {
        // The list is short, and inserting in order saves compiling a sort.
        let name = position.rules().name_of(square);
        let is_king = kings.contains(square);
        let index = items.partition_point(|item| item.name < name);
        items.insert(index, Item { name, is_king });
    }
    for (index, item) in items.iter().enumerate() {
        let comma = if index > 0 { "," } else { "" };
        let crown = if item.is_king { "K" } else { "" };
        fen.push_str(&format!("{comma}{crown}{}", item.name));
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
