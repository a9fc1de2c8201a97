//! The directions as users name them, and shifts that are exact on any board.
//!
//! The generator has directions of its own, which are numbered in the order of the moves.

use super::{Grid, Squares};

/// The way from a square to a neighbour that is played on, as White sees the board.
///
/// On a diagonal grid, such a neighbour along a rank or a file is two squares away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Along the file, away from White.
    Up,
    /// To the next rank and the next file.
    UpRight,
    /// Along the rank, away from file `a`.
    Right,
    /// To the previous rank and the next file.
    DownRight,
    /// Along the file, towards White.
    Down,
    /// To the previous rank and the previous file.
    DownLeft,
    /// Along the rank, towards file `a`.
    Left,
    /// To the next rank and the previous file.
    UpLeft,
}

impl Direction {
    /// Every direction, clockwise from up.
    pub const ALL: [Direction; 8] = [
        Direction::Up,
        Direction::UpRight,
        Direction::Right,
        Direction::DownRight,
        Direction::Down,
        Direction::DownLeft,
        Direction::Left,
        Direction::UpLeft,
    ];
}

impl Squares {
    /// Each square's neighbour. Those beyond the largest board are dropped; to drop those beyond a
    /// smaller one, intersect the result with its [`squares`](crate::Rules::squares).
    ///
    /// ```
    /// use checkers_core::{Color, Direction, Position, Rules};
    ///
    /// // These are the squares to which White's men can step up and to the right.
    /// let position = Position::new(Rules::ENGLISH);
    /// let men = position.men(Color::White);
    /// let targets = men.shift(Direction::UpRight) & position.empty_squares();
    /// let names: Vec<String> = targets.map(|square| square.to_string()).collect();
    /// assert_eq!(names, ["b4", "d4", "f4", "h4"]);
    /// ```
    #[inline]
    pub const fn shift(&self, direction: Direction) -> Squares {
        let grid = self.grid();
        let shifted = match grid {
            Grid::Orthogonal => shift_orthogonal(self.bits(), direction),
            _ => shift_diagonal(grid, self.bits(), direction),
        };
        Squares::new(grid, shifted & grid.all_bits())
    }
}

#[inline]
const fn shift_orthogonal(bits: u128, direction: Direction) -> u128 {
    let can_go_left = bits & !Grid::Orthogonal.first_files(1);
    let can_go_right = bits & Grid::Orthogonal.first_files(7);
    match direction {
        Direction::Up => bits << 8,
        Direction::UpRight => can_go_right << 9,
        Direction::Right => can_go_right << 1,
        Direction::DownRight => can_go_right >> 7,
        Direction::Down => bits >> 8,
        Direction::DownLeft => can_go_left >> 9,
        Direction::Left => can_go_left >> 1,
        Direction::UpLeft => can_go_left << 7,
    }
}

#[inline]
const fn shift_diagonal(grid: Grid, bits: u128, direction: Direction) -> u128 {
    match direction {
        Direction::Up => bits << 13,
        Direction::UpRight => bits << 7,
        Direction::Right => (bits & grid.first_files(10)) << 1,
        Direction::DownRight => bits >> 6,
        Direction::Down => bits >> 13,
        Direction::DownLeft => bits >> 7,
        Direction::Left => (bits & !grid.first_files(2)) >> 1,
        Direction::UpLeft => bits << 6,
    }
}
