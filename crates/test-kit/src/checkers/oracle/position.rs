//! The oracle's position, and the geometry of its board.

use std::collections::BTreeSet;

use checkers_core::{Color, File, Piece, Position, Rank, Rules, Square};

/// The most files or ranks that a board has.
pub(super) const MAX_SIDE: usize = 12;

/// A step of so many files and ranks, as White sees the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Direction {
    pub(super) right: isize,
    pub(super) up: isize,
}

impl Direction {
    pub(super) const DIAGONAL: [Direction; 4] = [
        Direction { right: 1, up: 1 },
        Direction { right: 1, up: -1 },
        Direction { right: -1, up: 1 },
        Direction { right: -1, up: -1 },
    ];
    pub(super) const ORTHOGONAL: [Direction; 4] = [
        Direction { right: 1, up: 0 },
        Direction { right: -1, up: 0 },
        Direction { right: 0, up: 1 },
        Direction { right: 0, up: -1 },
    ];

    pub(super) fn times(self, factor: isize) -> Direction {
        Direction {
            right: factor * self.right,
            up: factor * self.up,
        }
    }

    pub(super) fn reverse(self) -> Direction {
        self.times(-1)
    }
}

/// The king that a side moved last, and how many quiet moves in a row it has made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct KingRun {
    pub(super) square: Square,
    pub(super) moves: u8,
}

/// A position on a plain array.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlowPosition {
    pub(super) rules: Rules,
    pub(super) turn: Color,
    /// The pieces by file, then by rank.
    cells: [[Option<Piece>; MAX_SIDE]; MAX_SIDE],
    /// The run of each colour, where the rules limit it.
    pub(super) king_runs: [Option<KingRun>; 2],
    pub(super) huffable: BTreeSet<Square>,
}

impl SlowPosition {
    /// A copy of the library's position.
    pub fn of(position: &Position) -> SlowPosition {
        let mut slow = SlowPosition {
            rules: *position.rules(),
            turn: position.turn(),
            cells: [[None; MAX_SIDE]; MAX_SIDE],
            king_runs: [None; 2],
            huffable: position.huffable().collect(),
        };
        for (square, piece) in position.pieces() {
            slow.set(square, Some(piece));
            let moves = position.king_moves(square);
            if moves > 0 {
                slow.king_runs[piece.color() as usize] = Some(KingRun { square, moves });
            }
        }
        slow
    }

    pub(super) fn at(&self, square: Square) -> Option<Piece> {
        self.cells[square.file().index()][square.rank().index()]
    }

    pub(super) fn set(&mut self, square: Square, piece: Option<Piece>) {
        self.cells[square.file().index()][square.rank().index()] = piece;
    }

    pub(super) fn has_king_on(&self, square: Square) -> bool {
        self.at(square).is_some_and(Piece::is_king)
    }

    /// The squares of one side's pieces.
    pub(super) fn squares_of(&self, color: Color) -> Vec<Square> {
        let mut squares = Vec::new();
        for file in self.rules.files() {
            for rank in self.rules.ranks() {
                let square = Square::new(file, rank);
                if self.at(square).is_some_and(|piece| piece.color() == color) {
                    squares.push(square);
                }
            }
        }
        squares
    }

    fn neighbour(&self, square: Square, direction: Direction) -> Option<Square> {
        let file = square.file().index().checked_add_signed(direction.right)?;
        let rank = square.rank().index().checked_add_signed(direction.up)?;
        if file >= self.rules.files().len() || rank >= self.rules.ranks().len() {
            return None;
        }
        Some(Square::new(File::new(file)?, Rank::new(rank)?))
    }

    /// The squares from the neighbour of `from` to the edge.
    pub(super) fn ray(&self, from: Square, direction: Direction) -> Vec<Square> {
        let mut ray = Vec::new();
        let mut square = from;
        while let Some(next) = self.neighbour(square, direction) {
            ray.push(next);
            square = next;
        }
        ray
    }

    /// Whether the direction is backwards for the side to move.
    pub(super) fn is_backwards(&self, direction: Direction) -> bool {
        match self.turn {
            Color::White => direction.up < 0,
            Color::Black => direction.up > 0,
        }
    }

    /// Whether the square is on the crowning row of the side to move.
    pub(super) fn is_crowning(&self, square: Square) -> bool {
        let crowning_rank = match self.turn {
            Color::White => self.rules.ranks().len() - 1,
            Color::Black => 0,
        };
        square.rank().index() == crowning_rank
    }
}
