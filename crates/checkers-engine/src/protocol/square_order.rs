//! The orders in which the protocols list and number the squares.

use std::cmp::Reverse;

use checkers_core::{Color, Rules, Square};

use super::move_squares::MoveSquares;

/// The played squares of a board, numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SquareOrder(Vec<Square>);

impl SquareOrder {
    /// From left to right and from the far row to the near one, as this side sees the board.
    pub(super) fn seen_by(side: Color, rules: &Rules) -> SquareOrder {
        let mut squares: Vec<_> = rules.squares().collect();
        squares.sort_by_key(|square| (Reverse(square.rank()), square.file()));
        if side == Color::Black {
            squares.reverse();
        }
        SquareOrder(squares)
    }

    /// From `a1`, along each rank in turn.
    pub(super) fn from_a1(rules: &Rules) -> SquareOrder {
        SquareOrder(rules.squares().collect())
    }

    pub(super) fn squares(&self) -> &[Square] {
        &self.0
    }

    pub(super) fn square(&self, number: usize) -> Option<Square> {
        self.0.get(number.checked_sub(1)?).copied()
    }

    pub(super) fn number(&self, square: Square) -> Option<usize> {
        let index = self.0.iter().position(|&listed| listed == square)?;
        Some(index + 1)
    }

    /// The numbers that both protocols write for a move: its two ends, and then the captured
    /// squares in rising order. Returns `None` for a move of another board.
    pub(super) fn numbers_of(&self, mv: &MoveSquares) -> Option<Vec<usize>> {
        let mut numbers = vec![self.number(mv.from)?, self.number(mv.to)?];
        for &square in mv.captured() {
            numbers.push(self.number(square)?);
        }
        numbers[2..].sort_unstable();
        Some(numbers)
    }
}
