//! The numbers that describe a position to the learned evaluation.
//!
//! Each is a sum over the pieces. A window's index, for one, is its squares read as the digits of a
//! number. They stand side by side in the lanes of one array, so that moving a piece updates them
//! all with a few vector instructions.

use checkers_core::{Color, Piece, Square};

use super::{SQUARE_INDICES, square_index, windows::MAX_WINDOWS};

/// The lanes of one side.
const LANES: usize = FIRST_WINDOW + 2 * MAX_WINDOWS;

/// The lane with the number of a side's men.
pub(crate) const MEN: usize = 0;
/// The lane with the number of a side's kings.
pub(crate) const KINGS: usize = 1;
/// The lane with the sum of its men's ranks, counted from its own back rank.
pub(crate) const ADVANCE: usize = 2;
/// The lane with the sum of its men's distances to the right of the middle, in half files.
pub(crate) const SKEW: usize = 3;
/// The lanes with the sum of its pieces' weights by square: the constant part, then the slope.
pub(crate) const PLACEMENT: [usize; 2] = [4, 5];
/// The lanes from this one on hold the indices of windows.
pub(crate) const FIRST_WINDOW: usize = 6;

/// One side's lanes, with the board as that side sees it. A negative sum wraps.
pub(crate) type Lanes = [u16; LANES];

/// White's lanes, then Black's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub(crate) struct Indices([Lanes; 2]);

impl Indices {
    pub(crate) const EMPTY: Indices = Indices([[0; LANES]; 2]);

    #[inline]
    pub(crate) fn of(&self, color: Color) -> &Lanes {
        &self.0[color as usize]
    }

    pub(crate) fn of_mut(&mut self, color: Color) -> &mut Lanes {
        &mut self.0[color as usize]
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, other: &Indices) {
        let lanes = self.0.as_flattened_mut();
        for (lane, &term) in lanes.iter_mut().zip(other.0.as_flattened()) {
            *lane = lane.wrapping_add(term);
        }
    }

    #[inline(always)]
    pub(crate) fn subtract(&mut self, other: &Indices) {
        let lanes = self.0.as_flattened_mut();
        for (lane, &term) in lanes.iter_mut().zip(other.0.as_flattened()) {
            *lane = lane.wrapping_sub(term);
        }
    }
}

/// What each piece adds to the indices from each square.
#[derive(Clone)]
pub(crate) struct Increments(Vec<Indices>);

impl Increments {
    pub(crate) fn zero() -> Increments {
        Increments(vec![Indices::EMPTY; 4 * SQUARE_INDICES])
    }

    #[inline(always)]
    pub(crate) fn get(&self, piece: Piece, square: Square) -> &Indices {
        &self.0[slot(piece, square)]
    }

    pub(crate) fn get_mut(&mut self, piece: Piece, square: Square) -> &mut Indices {
        &mut self.0[slot(piece, square)]
    }
}

#[inline(always)]
fn slot(piece: Piece, square: Square) -> usize {
    let kind = 2 * usize::from(piece.is_king()) + piece.color() as usize;
    kind * SQUARE_INDICES + square_index(square)
}
