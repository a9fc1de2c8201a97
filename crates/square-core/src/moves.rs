//! What a player can do.

use crate::{piece::Size, point::Point};

/// One turn.
///
/// ```
/// use square_core::{Move, Point, Size};
///
/// let c3: Point = "c3".parse()?;
/// let d4: Point = "d4".parse()?;
/// assert_eq!("Bc3".parse::<Move>()?, Move::Place(Size::Big, c3));
/// assert_eq!(Move::Relocate(c3, d4).to_string(), "c3-d4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// This layout puts the target at one offset in both variants, so reading it needs no branch.
#[repr(u8)]
pub enum Move {
    /// Puts a piece from the reserve on a point: `Sc3` for a small one, `Bc3` for a big one.
    Place(Size, Point),
    /// Takes the top piece of one point to another: `c3-d4`.
    Relocate(Point, Point),
}

impl Move {
    /// The piece that the move uses.
    #[inline]
    pub const fn touch(self) -> Touch {
        match self {
            Move::Place(size, _) => Touch::Reserve(size),
            Move::Relocate(from, _) => Touch::Board(from),
        }
    }

    /// Where the piece lands.
    #[inline]
    pub const fn to(self) -> Point {
        let (Move::Place(_, to) | Move::Relocate(_, to)) = self;
        to
    }
}

/// A piece in the hand. Whoever touches one must move it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Touch {
    /// A piece of the reserve: `^S` or `^B`.
    Reserve(Size),
    /// The top piece of a point: `^c3`.
    Board(Point),
}

impl Touch {
    /// The piece's point, unless it is in the reserve.
    #[cfg(feature = "serde")]
    pub(crate) const fn point(self) -> Option<Point> {
        match self {
            Touch::Reserve(_) => None,
            Touch::Board(point) => Some(point),
        }
    }

    /// The bitboard of the piece's point. It is zero for a piece of the reserve.
    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        match self {
            Touch::Reserve(_) => 0,
            Touch::Board(point) => point.bit(),
        }
    }

    /// The move that lands this piece on a point.
    #[inline]
    pub const fn to(self, point: Point) -> Move {
        match self {
            Touch::Reserve(size) => Move::Place(size, point),
            Touch::Board(from) => Move::Relocate(from, point),
        }
    }
}

/// One word of a match's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Command {
    /// A move.
    Play(Move),
    /// A touch.
    Touch(Touch),
    /// Starts the next round: `/`.
    NextRound,
}
