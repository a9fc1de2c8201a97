//! The numbers of men and kings, by which positions are divided into slices.

use std::fmt;

use checkers_core::{Goal, Rules};

/// The fewest pieces with which both sides are still in the game.
pub(crate) const MIN_PIECES: usize = 2;
/// The most pieces that a table may have. Only the smallest boards can be solved so far.
pub(crate) const MAX_PIECES: usize = 10;

/// One side's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Army {
    pub(crate) men: usize,
    pub(crate) kings: usize,
}

impl Army {
    #[inline]
    pub(crate) fn pieces(self) -> usize {
        self.men + self.kings
    }

    /// Every army of this many pieces with which a game can go on.
    fn all(rules: &Rules, pieces: usize) -> impl Iterator<Item = Army> {
        let most_kings = match rules.goal() {
            Goal::FirstKing => 0,
            _ => pieces,
        };
        (0..=most_kings).map(move |kings| Army {
            men: pieces - kings,
            kings,
        })
    }
}

/// The pieces of a slice. Colours do not matter, because a position is worth as much with them
/// swapped and the board turned round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Material {
    pub(crate) mover: Army,
    pub(crate) other: Army,
}

impl Material {
    /// Every slice with this many pieces.
    pub(crate) fn all(rules: &Rules, pieces: usize) -> Vec<Material> {
        let mut all = Vec::new();
        for movers in 1..pieces {
            for mover in Army::all(rules, movers) {
                for other in Army::all(rules, pieces - movers) {
                    all.push(Material { mover, other });
                }
            }
        }
        all
    }

    #[inline]
    pub(crate) fn pieces(self) -> usize {
        self.mover.pieces() + self.other.pieces()
    }

    pub(crate) fn men(self) -> usize {
        self.mover.men + self.other.men
    }

    /// The slice that a move leads to if it neither captures nor crowns.
    pub(crate) fn swapped(self) -> Material {
        Material {
            mover: self.other,
            other: self.mover,
        }
    }

    pub(crate) fn counts(self) -> [usize; 4] {
        [
            self.mover.men,
            self.mover.kings,
            self.other.men,
            self.other.kings,
        ]
    }
}

/// Two men and a king to move against two kings are `2m1k-0m2k`.
impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Material { mover, other } = self;
        write!(f, "{}m{}k-", mover.men, mover.kings)?;
        write!(f, "{}m{}k", other.men, other.kings)
    }
}

/// Something for each of some slices, which is found without hashing.
pub(crate) struct SliceMap<T>(Vec<Option<Box<T>>>);

impl<T> SliceMap<T> {
    const COUNTS: usize = MAX_PIECES + 1;

    pub(crate) fn new() -> SliceMap<T> {
        let mut places = Vec::new();
        places.resize_with(Self::COUNTS.pow(4), || None);
        SliceMap(places)
    }

    /// The material must not have more than [`MAX_PIECES`].
    #[inline]
    fn place(material: Material) -> usize {
        let mut place = 0;
        for count in material.counts() {
            place = place * Self::COUNTS + count;
        }
        place
    }

    #[inline]
    pub(crate) fn get(&self, material: Material) -> Option<&T> {
        self.0[Self::place(material)].as_deref()
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter().filter_map(Option::as_deref)
    }

    pub(crate) fn insert(&mut self, material: Material, value: T) {
        self.0[Self::place(material)] = Some(Box::new(value));
    }

    pub(crate) fn remove(&mut self, material: Material) {
        self.0[Self::place(material)] = None;
    }
}
