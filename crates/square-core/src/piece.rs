//! The players and their pieces.

use core::fmt;

/// A player, in playing order. The leaflet names only Red; the other colours are ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Seat {
    /// Seat 0, which starts the first round.
    Red,
    /// Seat 1.
    Blue,
    /// Seat 2.
    Green,
    /// Seat 3, empty in a game of three.
    Yellow,
}

impl Seat {
    /// Every seat, in playing order.
    pub const ALL: [Seat; 4] = [Seat::Red, Seat::Blue, Seat::Green, Seat::Yellow];

    /// The place in the playing order, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The first letter of the colour, by which diagrams name the seat.
    pub(crate) const fn initial(self) -> char {
        ['R', 'B', 'G', 'Y'][self.index()]
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Seat::Red => "Red",
            Seat::Blue => "Blue",
            Seat::Green => "Green",
            Seat::Yellow => "Yellow",
        })
    }
}

/// How many people play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Players {
    /// Red, Blue and Green.
    Three = 3,
    /// All four seats.
    Four = 4,
}

impl Players {
    /// The value for a count of 3 or 4.
    pub const fn new(count: usize) -> Option<Players> {
        match count {
            3 => Some(Players::Three),
            4 => Some(Players::Four),
            _ => None,
        }
    }

    /// 3 or 4.
    #[inline]
    pub const fn count(self) -> usize {
        self as usize
    }

    /// The seats that are taken, in playing order.
    #[inline]
    pub fn seats(self) -> impl ExactSizeIterator<Item = Seat> + Clone {
        Seat::ALL.into_iter().take(self.count())
    }

    /// The seat that moves after this one.
    #[inline]
    pub const fn after(self, seat: Seat) -> Seat {
        let next = seat.index() + 1;
        let index = if next < self.count() { next } else { 0 };
        Seat::ALL[index]
    }

    /// Whether somebody plays in the seat.
    #[inline]
    pub(crate) const fn includes(self, seat: Seat) -> bool {
        seat.index() < self.count()
    }

    /// How many pieces of one size a seat owns. An empty seat owns none.
    pub(crate) const fn pieces_owned(self, seat: Seat, size: Size) -> usize {
        if self.includes(seat) {
            size.per_player()
        } else {
            0
        }
    }
}

/// The size of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Size {
    /// Lands on empty points only. Each player has six.
    Small,
    /// May also cover a small piece. Each player has three.
    Big,
}

impl Size {
    /// Both sizes, the small first.
    pub const ALL: [Size; 2] = [Size::Small, Size::Big];

    /// How many pieces of this size each player owns.
    pub const fn per_player(self) -> usize {
        match self {
            Size::Small => 6,
            Size::Big => 3,
        }
    }

    /// Picks a size. It compiles to no branch, since a size is stored as 0 or 1.
    #[inline]
    pub(crate) const fn big_if(is_big: bool) -> Size {
        if is_big { Size::Big } else { Size::Small }
    }
}

/// A piece of one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    seat: Seat,
    size: Size,
}

impl Piece {
    /// The piece of that owner and size.
    pub const fn new(seat: Seat, size: Size) -> Piece {
        Piece { seat, size }
    }

    /// The owner.
    pub const fn seat(self) -> Seat {
        self.seat
    }

    /// Small or big.
    pub const fn size(self) -> Size {
        self.size
    }
}
