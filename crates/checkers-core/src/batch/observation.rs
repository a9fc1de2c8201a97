//! The board as an agent sees it. [`Space`] documents the planes.

use super::Space;
use crate::{
    board::{Board, Color, Word},
    movegen::{Hop, Move, State},
    notation::victims,
    rules::{Crowning, Movement},
};

const OUR_MEN: usize = 0;
const OUR_KINGS: usize = 1;
const THEIR_MEN: usize = 2;
const THEIR_KINGS: usize = 3;
const MOVING: usize = 4;
const JUMPED: usize = 5;
const MARKED: usize = 6;

/// The number of planes under these rules. The last is left out where nothing can be marked.
#[inline]
pub(super) fn plane_count(movement: &Movement) -> usize {
    MARKED + usize::from(movement.remembers())
}

/// The sets of squares that one game's planes show.
pub(super) struct Observation {
    board: Board<u128>,
    /// The piece that is in the middle of a capture.
    moving: u128,
    /// The pieces that it has jumped.
    jumped: u128,
    /// The pieces that may be huffed, and the mover's king if it has used up its quiet moves.
    marked: u128,
}

impl Observation {
    /// The observation before the first action of a move.
    #[inline]
    pub(super) fn new(movement: &Movement, state: &State) -> Observation {
        let marked = if movement.remembers() {
            state.huffable::<u128>() | state.barred_king::<u128>(movement)
        } else {
            0
        };
        Observation {
            board: state.board(),
            moving: 0,
            jumped: 0,
            marked,
        }
    }

    /// Shows the start of a move as made: its huff if it has one, and then these hops.
    pub(super) fn show_partial_move(
        &mut self,
        movement: &Movement,
        mover: Color,
        mv: Move,
        hops: &[Hop],
    ) {
        self.jumped = victims(hops);
        self.board.them &= !(mv.huffed::<u128>() | self.jumped);
        // Once a move has begun, no piece can be huffed any more.
        self.marked &= self.board.us;

        let Some(last) = hops.last() else {
            return;
        };
        let from = u128::bit(mv.origin_bit());
        self.moving = 1 << last.stop;
        self.board.us = (self.board.us & !from) | self.moving;
        self.marked &= !from;
        if self.board.kings & from != 0 || is_crowned_in_passing(movement, mover, hops) {
            self.board.kings |= self.moving;
        } else {
            self.board.kings &= !self.moving;
        }
    }

    /// Sets the ones, in planes that hold only zeros. Planes that are usually empty are skipped.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn write<T: From<bool>>(&self, space: &Space, mover: Color, planes: &mut [T]) {
        let Board { us, them, kings } = self.board;
        let mut writer = PlaneWriter {
            planes,
            plane_len: space.plane_len(),
            cells: space.cells_by_bit(mover),
        };
        writer.write(OUR_MEN, us & !kings);
        writer.write(THEIR_MEN, them & !kings);
        if kings != 0 {
            writer.write(OUR_KINGS, us & kings);
            writer.write(THEIR_KINGS, them & kings);
        }
        if self.moving != 0 {
            writer.write(MOVING, self.moving);
            writer.write(JUMPED, self.jumped);
        }
        if self.marked != 0 {
            writer.write(MARKED, self.marked);
        }
    }
}

/// Whether a man that has made these hops goes on as a king.
fn is_crowned_in_passing(movement: &Movement, mover: Color, hops: &[Hop]) -> bool {
    let mut landings = 0;
    for hop in hops {
        landings |= 1 << hop.stop;
    }
    movement.crowning == Crowning::InPassing && landings & movement.far_rank(mover) != 0
}

/// Writes bitboards into one game's planes.
struct PlaneWriter<'a, T> {
    planes: &'a mut [T],
    plane_len: usize,
    /// By 64-bit word and by bit, a square's index in a plane.
    cells: &'a [[u8; 64]; 2],
}

impl<T: From<bool>> PlaneWriter<'_, T> {
    #[inline]
    fn write(&mut self, plane: usize, squares: u128) {
        let plane = &mut self.planes[plane * self.plane_len..][..self.plane_len];
        // Two 64-bit words are quicker to walk than one of 128 bits.
        let words = [squares as u64, (squares >> 64) as u64];
        for (word, cells) in words.into_iter().zip(self.cells) {
            for bit in word.indices() {
                plane[usize::from(cells[bit as usize])] = true.into();
            }
        }
    }
}
