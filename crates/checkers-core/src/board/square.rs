//! Places on a board, independent of any numbering.

use core::fmt;

/// The most files or ranks that a board can have.
pub(crate) const MAX_SIDE: u8 = 12;

/// Defines the type of a file or of a rank.
macro_rules! coordinate {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) u8);

        impl $name {
            /// The line with this index, counted from 0, or `None` past the twelfth.
            #[inline]
            pub const fn new(index: usize) -> Option<$name> {
                if index < MAX_SIDE as usize { Some($name(index as u8)) } else { None }
            }

            /// The index, counted from 0.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

coordinate! {
    /// A column, from `a` on White's left.
    File
}
coordinate! {
    /// A row, from `1` on White's side.
    Rank
}

impl fmt::Display for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(b'a' + self.0).fmt(f)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// A file and a rank, as White sees the board. It prints as `c3`.
///
/// Numbers belong to a game's notation: see [`Rules::square_name`](crate::Rules::square_name) and
/// [`Rules::parse_square`](crate::Rules::parse_square).
///
/// ```
/// use checkers_core::{Rules, Square};
///
/// let square: Square = "c3".parse()?;
/// assert_eq!(square.rank().index(), 2);
/// assert_eq!(Rules::ENGLISH.parse_square("22")?, square);
/// assert_eq!(Rules::INTERNATIONAL.parse_square("37")?, square);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub(crate) rank: u8,
    pub(crate) file: u8,
}

impl Square {
    /// The square where a file and a rank meet.
    #[inline]
    pub const fn new(file: File, rank: Rank) -> Square {
        Square {
            rank: rank.0,
            file: file.0,
        }
    }

    /// The square's column.
    #[inline]
    pub const fn file(self) -> File {
        File(self.file)
    }

    /// The square's row.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank(self.rank)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match f.width() {
            Some(_) => f.pad(&alloc::format!("{}{}", self.file(), self.rank())),
            None => write!(f, "{}{}", self.file(), self.rank()),
        }
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
