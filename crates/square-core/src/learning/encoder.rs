//! Writes masks and planes. [`Space`] documents their layout.
//!
//! Both are made of rows with an item for each point. A bitboard becomes such a row one rank at a
//! time: the rank is a byte, and a table gives its eight items. On a narrower board the items too
//! many are overwritten by the next rank's.

use core::convert::Infallible;

use super::{
    error::{SpaceError, check_length},
    space::{MAX_POINTS, PLANES_PER_PLAYER, RESERVE_PIECES, Space},
};
use crate::{
    board::Board, piece::Size, points::Points, position::Position, rules::RoundRules, view::View,
};

const MAX_SIDE: usize = Board::MAX_SIDE;
/// The points along each side of the default board.
const USUAL_SIDE: usize = 6;
const MAX_RESERVE: usize = Size::Small.per_player();

/// For each rank of a bitboard, whether it has a point on each file.
static RANK_FLAGS: [[bool; MAX_SIDE]; 256] = {
    let mut table = [[false; MAX_SIDE]; 256];
    let mut index = 0;
    while index < 256 * MAX_SIDE {
        let rank = index / MAX_SIDE;
        let file = index % MAX_SIDE;
        table[rank][file] = (rank >> file) & 1 == 1;
        index += 1;
    }
    table
};

impl Space {
    /// Writes which actions are legal, and the planes. `T` may be `f32`, `u16` or any wider number.
    ///
    /// # Errors
    ///
    /// The view is of another game, or a slice has the wrong length.
    pub fn observe<T: Copy + From<u16>>(
        &self,
        view: &View,
        mask: &mut [bool],
        planes: &mut [T],
    ) -> Result<(), SpaceError> {
        if Space::of(view.players(), view.board()) != *self {
            return Err(SpaceError::other_game());
        }
        check_length("mask", mask.len(), self.actions())?;
        check_length("planes", planes.len(), self.observation_len())?;
        let Ok(encoder) = Encoder::new::<Infallible>(&view.rules, |number| Ok(number.into()));
        encoder.write([&view.position], mask, planes);
        Ok(())
    }
}

/// Holds every number that the planes can have, already converted to `T`.
pub(crate) struct Encoder<'a, T> {
    rules: &'a RoundRules,
    space: Space,
    /// The numbers from zero to a full reserve.
    counts: [T; MAX_RESERVE + 1],
    /// The plane of the squares' values.
    values: [T; MAX_POINTS],
    /// `RANK_FLAGS` as zeros and ones.
    ranks: [[T; MAX_SIDE]; 256],
}

impl<'a, T: Copy> Encoder<'a, T> {
    /// Fails if `convert` refuses a number that the planes can have.
    pub(crate) fn new<E>(
        rules: &'a RoundRules,
        convert: impl Fn(u16) -> Result<T, E>,
    ) -> Result<Encoder<'a, T>, E> {
        let zero = convert(0)?;
        let one = convert(1)?;
        let mut counts = [zero; MAX_RESERVE + 1];
        for (slot, count) in counts.iter_mut().zip(0..) {
            *slot = convert(count)?;
        }
        let mut values = [zero; MAX_POINTS];
        for (slot, point) in values.iter_mut().zip(rules.board.points()) {
            *slot = convert(rules.board.fives(point))?;
        }
        let mut ranks = [[zero; MAX_SIDE]; 256];
        for (slot, &flag) in ranks
            .as_flattened_mut()
            .iter_mut()
            .zip(RANK_FLAGS.as_flattened())
        {
            *slot = if flag { one } else { zero };
        }
        Ok(Encoder {
            rules,
            space: Space::of(rules.players, &rules.board),
            counts,
            values,
            ranks,
        })
    }

    /// Writes what the players see of each position. The slices must have room for them all.
    pub(crate) fn write<'p>(
        &self,
        positions: impl IntoIterator<Item = &'p Position>,
        masks: &mut [bool],
        planes: &mut [T],
    ) {
        // With constant sizes, the short copies become a few stores and lose their bounds checks.
        // That saves two fifths of a batch's instructions, so the default board has its own copy.
        let usual = Space {
            files: USUAL_SIDE,
            ranks: USUAL_SIDE,
            ..self.space
        };
        if self.space == usual {
            self.write_in(usual, positions, masks, planes);
        } else {
            self.write_in(self.space, positions, masks, planes);
        }
    }

    #[inline(always)]
    fn write_in<'p>(
        &self,
        space: Space,
        positions: impl IntoIterator<Item = &'p Position>,
        masks: &mut [bool],
        planes: &mut [T],
    ) {
        let mask_len = space.actions();
        let planes_len = space.observation_len();
        for (index, position) in positions.into_iter().enumerate() {
            self.write_mask(space, position, &mut masks[index * mask_len..][..mask_len]);
            self.write_planes(
                space,
                position,
                &mut planes[index * planes_len..][..planes_len],
            );
        }
    }

    /// Each piece that may move has its size's targets as its row, and the other rows are clear.
    #[inline(always)]
    fn write_mask(&self, space: Space, position: &Position, mask: &mut [bool]) {
        let points = space.point_count();
        let moves = position.legal_moves(self.rules);
        let mut targets = [[false; MAX_POINTS]; Size::ALL.len()];
        for size in Size::ALL {
            let row = &mut targets[size as usize];
            expand(space, moves.group(size).targets, &RANK_FLAGS, row);
        }

        mask.fill(false);
        let mut allow = |piece: usize, size: Size| {
            mask[piece * points..][..points].copy_from_slice(&targets[size as usize][..points]);
        };
        for size in Size::ALL {
            if moves.group(size).from_reserve {
                allow(size as usize, size);
            }
        }
        // The end of a loop over pieces is mispredicted, so both sizes share one.
        let big_origins = Points(moves.group(Size::Big).origins);
        for origin in Points(moves.group(Size::Small).origins) | &big_origins {
            let size = Size::big_if(big_origins.contains(origin));
            allow(RESERVE_PIECES + space.point_number(origin), size);
        }
    }

    /// The planes are written in order, because `expand` spills into the next one.
    #[inline(always)]
    fn write_planes(&self, space: Space, position: &Position, planes: &mut [T]) {
        let points = space.point_count();
        let (players_planes, shared_planes) =
            planes.split_at_mut(space.players.count() * PLANES_PER_PLAYER * points);

        let mut seat = position.turn;
        for planes in players_planes.chunks_exact_mut(PLANES_PER_PLAYER * points) {
            for size in Size::ALL {
                let plane = &mut planes[size as usize * points..];
                expand(space, position.seen(seat, size), &self.ranks, plane);
            }
            for size in Size::ALL {
                let plane = &mut planes[(Size::ALL.len() + size as usize) * points..][..points];
                plane.fill(self.counts[usize::from(position.reserve(seat, size))]);
            }
            seat = space.players.after(seat);
        }

        let (values, lifted) = shared_planes.split_at_mut(points);
        values.copy_from_slice(&self.values[..points]);
        lifted[..points].fill(self.counts[0]);
        for point in Points(position.lifted()) {
            lifted[space.point_number(point)] = self.counts[1];
        }
    }
}

/// Writes an item for each point, and overwrites as many more as the board has files too few.
#[inline(always)]
fn expand<T: Copy>(space: Space, bitboard: u64, table: &[[T; MAX_SIDE]; 256], row: &mut [T]) {
    let mut ranks_left = bitboard;
    for rank in 0..space.ranks {
        let items = &table[usize::from(ranks_left as u8)];
        let start = rank * space.files;
        row[start..start + MAX_SIDE].copy_from_slice(items);
        ranks_left >>= MAX_SIDE;
    }
}
