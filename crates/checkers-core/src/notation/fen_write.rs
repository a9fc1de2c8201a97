//! Positions as FEN.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::board::{Color, Square};
use crate::position::Position;
use crate::position::variant::Variant;
use crate::rules::Rules;

fn letter(color: Color) -> char {
    if color == Color::White { 'W' } else { 'B' }
}

/// The squares in the order of their names, each with `K` before it if `is_king` says so.
fn list(
    rules: &Rules,
    squares: impl Iterator<Item = Square>,
    is_king: impl Fn(Square) -> bool,
) -> String {
    let mut names: Vec<_> = squares
        .map(|square| (rules.name_of(square), is_king(square)))
        .collect();
    names.sort_unstable();
    let texts: Vec<_> = names
        .iter()
        .map(|(name, is_king)| format!("{}{name}", if *is_king { "K" } else { "" }))
        .collect();
    texts.join(",")
}

impl<V: Variant> Position<V> {
    /// The position as PDN's FEN, in the game's own notation: `B:W21,K22:B1,2`.
    ///
    /// What standard FEN cannot hold follows in fields of its own, only when there is any: `:X14` for pieces that
    /// may be huffed, and `:+0+246` for Black's and White's king moves (here two, by the king on 46).
    pub fn fen(&self) -> String {
        let rules = self.rules();
        let mut fen = String::from(letter(self.turn()));
        for color in Color::ALL {
            let kings = self.kings(color);
            let squares = self.men(color).chain(kings.clone());
            fen += &format!(
                ":{}{}",
                letter(color),
                list(rules, squares, |square| kings.contains(square))
            );
        }
        if !self.huffable().is_empty() {
            fen += &format!(":X{}", list(rules, self.huffable(), |_| false));
        }
        if self.state.runs.iter().any(|run| run.moves > 0) {
            fen.push(':');
            for color in [Color::Black, Color::White] {
                fen += &match self.kings(color).find(|&king| self.king_moves(king) > 0) {
                    Some(king) => format!("+{}{:0>2}", self.king_moves(king), rules.name_of(king)),
                    None => "+0".into(),
                };
            }
        }
        fen
    }
}

impl<V: Variant> fmt::Debug for Position<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({} {})", self.rules(), self.fen())
    }
}
