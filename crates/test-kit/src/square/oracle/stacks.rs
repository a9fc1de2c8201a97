//! The oracle's board: a stack of pieces on each point.

use std::collections::BTreeMap;

use square_core::{Board, Piece, Point, Seat};

/// The steps in files and ranks from the point that names a square to its corners.
const CORNERS: [(isize, isize); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];
/// The steps in files and ranks along which a row can lie.
const ROW_DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
const ROW_LENGTH: isize = 4;

/// The pieces on each point of a board, from the bottom up.
#[derive(Clone, Debug)]
pub(super) struct Stacks(BTreeMap<Point, Vec<Piece>>);

impl Stacks {
    pub(super) fn empty(board: &Board) -> Stacks {
        Stacks(board.points().map(|point| (point, Vec::new())).collect())
    }

    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        self.0.keys().copied()
    }

    pub(super) fn has_point(&self, point: Point) -> bool {
        self.0.contains_key(&point)
    }

    pub(super) fn at(&self, point: Point) -> &[Piece] {
        &self.0[&point]
    }

    pub(super) fn at_mut(&mut self, point: Point) -> &mut Vec<Piece> {
        self.0.get_mut(&point).expect("the point is on the board")
    }

    /// How many such pieces are on the board, covered or not.
    pub(super) fn count(&self, piece: Piece) -> usize {
        let all = self.0.values().flatten();
        all.filter(|&&placed| placed == piece).count()
    }

    /// The visible piece so many files and ranks from a point.
    fn top(&self, from: Point, right: isize, up: isize) -> Option<Piece> {
        let file = from.file().checked_add_signed(right)?;
        let rank = from.rank().checked_add_signed(up)?;
        let stack = self.0.get(&Point::new(file, rank)?)?;
        stack.last().copied()
    }

    /// Whether each corner of the square has a piece.
    pub(super) fn is_closed(&self, square: Point) -> bool {
        CORNERS
            .iter()
            .all(|&(right, up)| self.top(square, right, up).is_some())
    }

    /// Whether the seat has four visible pieces in a row.
    pub(super) fn has_row(&self, seat: Seat) -> bool {
        for start in self.points() {
            for (right, up) in ROW_DIRECTIONS {
                let is_own = |step| {
                    let top = self.top(start, step * right, step * up);
                    top.is_some_and(|piece| piece.seat() == seat)
                };
                if (0..ROW_LENGTH).all(is_own) {
                    return true;
                }
            }
        }
        false
    }
}
