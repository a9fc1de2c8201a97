//! The numbering of actions and the shape of the planes.

use crate::{
    board::Board,
    moves::{Move, Touch},
    piece::{Players, Size},
    point::Point,
    rules::Rules,
};

/// The number of points on the largest board.
pub(super) const MAX_POINTS: usize = Board::MAX_SIDE * Board::MAX_SIDE;
/// Actions number the reserve's two sizes before the pieces on the board.
pub(super) const RESERVE_PIECES: usize = Size::ALL.len();
/// Each player has a plane of pieces and a plane of reserves for each size.
pub(super) const PLANES_PER_PLAYER: usize = 4;
/// The squares' values and the lifted piece have a plane each.
const SHARED_PLANES: usize = 2;

/// The index of a move in a mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Action(usize);

impl Action {
    /// The action with this index. Whether there is one is checked when it is used.
    #[inline]
    pub const fn new(index: usize) -> Action {
        Action(index)
    }

    /// The index.
    #[inline]
    pub const fn index(self) -> usize {
        self.0
    }
}

/// The actions and planes of one size of board and number of players. Both are fixed for ever.
///
/// With `n` points, numbered from 0 rank by rank from `a1`, action `s * n + t` takes piece `s` to
/// point `t`. Piece 0 is a small one from the reserve, piece 1 a big one, and piece `2 + p` is the
/// one on point `p`.
///
/// Each plane has a number for every point. There are four for each player, the mover first and the
/// others in playing order: their visible small pieces, their big pieces, and the counts of the
/// small and the big pieces in their reserve, each repeated on every point. Then come each square's
/// value in fives, on its lower left point, and the point of a lifted piece.
///
/// ```
/// use square_core::{Move, Players, Rules, learning::Space};
///
/// let space = Space::new(&Rules::new(Players::Three));
/// assert_eq!(space.shape(), [3 * 4 + 2, 6, 6]);
///
/// let mv: Move = "Sc1".parse()?;
/// let action = space.action(mv).unwrap();
/// assert_eq!(action.index(), 2);
/// assert_eq!(space.to_move(action), Some(mv));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Space {
    pub(super) players: Players,
    pub(super) files: usize,
    pub(super) ranks: usize,
}

impl Space {
    /// The space of these rules.
    pub fn new(rules: &Rules) -> Space {
        Space::of(rules.players(), rules.board())
    }

    pub(super) fn of(players: Players, board: &Board) -> Space {
        Space {
            players,
            files: board.files(),
            ranks: board.ranks(),
        }
    }

    #[inline]
    pub(super) fn point_count(&self) -> usize {
        self.files * self.ranks
    }

    /// The number of a point of the board. Unlike a bitboard, the numbers have no gaps.
    #[inline]
    pub(super) fn point_number(&self, point: Point) -> usize {
        point.rank() * self.files + point.file()
    }

    /// A point's number, or `None` if it is off the board.
    fn checked_point_number(&self, point: Point) -> Option<usize> {
        let is_on_board = point.file() < self.files && point.rank() < self.ranks;
        is_on_board.then(|| self.point_number(point))
    }

    /// The point with this number, if the board has one.
    #[inline]
    pub(super) fn numbered_point(&self, number: usize) -> Option<Point> {
        if number >= self.point_count() {
            return None;
        }
        Point::new(number % self.files, number / self.files)
    }

    /// The number of actions, which is the length of a mask.
    #[inline]
    pub fn actions(&self) -> usize {
        (RESERVE_PIECES + self.point_count()) * self.point_count()
    }

    /// The numbers of planes, ranks and files in an observation.
    #[inline]
    pub fn shape(&self) -> [usize; 3] {
        let planes = PLANES_PER_PLAYER * self.players.count() + SHARED_PLANES;
        [planes, self.ranks, self.files]
    }

    /// The length of the planes together.
    #[inline]
    pub fn observation_len(&self) -> usize {
        self.shape().iter().product()
    }

    /// The number of a move, or `None` if it is off the board.
    pub fn action(&self, mv: Move) -> Option<Action> {
        let piece = match mv.touch() {
            Touch::Reserve(size) => size as usize,
            Touch::Board(point) => RESERVE_PIECES + self.checked_point_number(point)?,
        };
        let target = self.checked_point_number(mv.to())?;
        Some(Action(piece * self.point_count() + target))
    }

    /// The move with this number.
    pub fn to_move(&self, action: Action) -> Option<Move> {
        let piece = action.0 / self.point_count();
        let target = action.0 % self.point_count();
        let touch = if piece < RESERVE_PIECES {
            Touch::Reserve(Size::ALL[piece])
        } else {
            Touch::Board(self.numbered_point(piece - RESERVE_PIECES)?)
        };
        Some(touch.to(self.numbered_point(target)?))
    }
}
