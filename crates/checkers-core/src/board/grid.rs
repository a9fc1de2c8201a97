//! The bit layout.

use super::Square;

/// Which squares are played, and so the lines along which pieces move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grid {
    /// Diagonal moves on the colour of `a1`.
    Diagonal,
    /// Diagonal moves on the colour that `a1` does not have.
    DiagonalMirrored,
    /// All squares. Men go forwards or sideways, and kings along ranks and files.
    Orthogonal,
}

/// Bits that the largest board reaches.
pub(crate) const BIT_COUNT: usize = 78;

impl Grid {
    /// The square's bit, if the largest board of this grid plays on it.
    #[inline]
    pub(crate) const fn bit(self, square: Square) -> Option<u32> {
        let (file, rank) = (square.file as u32, square.rank as u32);
        match self {
            Grid::Orthogonal if file < 8 && rank < 8 => Some(8 * rank + file),
            Grid::Orthogonal => None,
            _ if (file + rank) % 2 == self as u32 => Some((13 * rank + file) / 2),
            _ => None,
        }
    }

    #[inline]
    pub(crate) const fn square(self, bit: u32) -> Square {
        let (index, stride) = match self {
            Grid::Orthogonal => {
                return Square {
                    file: (bit % 8) as u8,
                    rank: (bit / 8) as u8,
                };
            }
            _ => (2 * bit + self as u32, 13),
        };
        Square {
            file: (index % stride) as u8,
            rank: (index / stride) as u8,
        }
    }

    #[inline]
    pub(crate) const fn from_index(index: u64) -> Grid {
        match index {
            0 => Grid::Diagonal,
            1 => Grid::DiagonalMirrored,
            _ => Grid::Orthogonal,
        }
    }
}
