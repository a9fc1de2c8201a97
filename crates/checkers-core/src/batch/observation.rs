//! The board as an agent sees it. [`Space`] documents the planes.

use super::Space;
use crate::{
    board::{Board, Color, Word},
    movegen::{Hop, Move, State},
    notation::victims,
    rules::{Crowning, Movement},
};

/// The number of planes that show the pieces. Two follow that show a capture under way.
pub(super) const PIECE_PLANES: usize = 4;
/// The index of the plane of marked pieces.
pub(super) const MARKED: usize = PIECE_PLANES + 2;

/// The number of planes under these rules. The last is left out where nothing can be marked.
#[inline]
pub(super) fn plane_count(movement: &Movement) -> usize {
    MARKED + usize::from(movement.remembers())
}

/// The sets of squares that one game's planes show.
#[derive(Clone, Debug)]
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
        Observation {
            board: state.board(),
            moving: 0,
            jumped: 0,
            marked: marked(movement, state),
        }
    }

    /// Shows the start of a move as made: its huff if it has one, and then these hops.
    #[inline]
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

    /// Writes one game's planes.
    #[inline]
    pub(super) fn write<T: Copy + From<bool>>(
        &self,
        space: &Space,
        mover: Color,
        planes: &mut [T],
    ) {
        planes.fill(false.into());
        let [our_men, our_kings, their_men, their_kings] = piece_planes(self.board);
        let sets = [
            our_men,
            our_kings,
            their_men,
            their_kings,
            self.moving,
            self.jumped,
            self.marked,
        ];
        for (plane, set) in sets.into_iter().enumerate() {
            for bit in set.indices() {
                planes[plane * space.plane_len() + usize::from(space.cell(mover, bit))] =
                    true.into();
            }
        }
    }
}

/// The sets of the first planes, which show the pieces.
#[cfg_attr(optimized, inline(always))]
pub(super) fn piece_planes<W: Word>(board: Board<W>) -> [W; PIECE_PLANES] {
    let Board { us, them, kings } = board;
    [us & !kings, us & kings, them & !kings, them & kings]
}

/// The set of the last plane, before the first action of a move.
#[cfg_attr(optimized, inline(always))]
pub(super) fn marked<W: Word>(movement: &Movement, state: &State) -> W {
    state.huffable::<W>() | state.barred_king::<W>(movement)
}

/// Whether a man that has made these hops goes on as a king.
#[inline]
fn is_crowned_in_passing(movement: &Movement, mover: Color, hops: &[Hop]) -> bool {
    let mut landings = 0;
    for hop in hops {
        landings |= 1 << hop.stop;
    }
    movement.crowning == Crowning::InPassing && landings & movement.far_rank(mover) != 0
}
