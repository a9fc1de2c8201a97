//! The legal moves, held as sets and never as a list.

use core::{fmt, hint::select_unpredictable, iter::FusedIterator};

use crate::{Move, Point, Points, Size, Touch};

/// The pieces of one size that may move. Each of them may go to each target.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Group {
    pub(crate) from_reserve: bool,
    pub(crate) origins: u64,
    pub(crate) targets: u64,
}

impl Group {
    #[inline]
    fn len(&self) -> u32 {
        (u32::from(self.from_reserve) + self.origins.count_ones()) * self.targets.count_ones()
    }
}

/// The `index`th point of a set that has more than `index`, found without a loop whose length is random.
#[inline]
fn nth_point(set: u64, index: u32) -> Point {
    const ONES: u64 = 0x0101_0101_0101_0101;
    /// By byte and by index, where that set bit is.
    static IN_BYTE: [[u8; 8]; 256] = {
        let (mut table, mut byte) = ([[0; 8]; 256], 0usize);
        while byte < 256 {
            let (mut left, mut index) = (byte, 0);
            while left != 0 {
                table[byte][index] = left.trailing_zeros() as u8;
                (left, index) = (left & (left - 1), index + 1);
            }
            byte += 1;
        }
        table
    };
    let pairs = set - (set >> 1 & (0x55 * ONES));
    let nibbles = (pairs & (0x33 * ONES)) + (pairs >> 2 & (0x33 * ONES));
    let running = ((nibbles + (nibbles >> 4)) & (0x0f * ONES)).wrapping_mul(ONES);
    // The top bit of a byte is set where the ranks up to it hold more than `index` points.
    let enough = running.wrapping_add((0x7f - u64::from(index)) * ONES) & (0x80 * ONES);
    let shift = enough.trailing_zeros() & 56;
    let within = index - u32::from((running << 8 >> shift) as u8);
    Point::at_bit(
        shift + u32::from(IN_BYTE[usize::from((set >> shift) as u8)][within as usize % 8]),
    )
}

/// The legal moves of a turn. They can be counted, indexed and tested without being listed.
///
/// The small pieces' moves come first, then the big ones'. In each, placing comes first, then the pieces on the
/// board rank by rank, each with its targets rank by rank.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct LegalMoves(pub(crate) [Group; 2]);

impl LegalMoves {
    /// The number of moves.
    #[inline]
    pub fn len(&self) -> usize {
        (self.0[0].len() + self.0[1].len()) as usize
    }

    /// Whether there is no move, which is so only when the round is over.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The move with this index.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Move> {
        if index >= self.len() {
            return None;
        }
        let (index, small_moves) = (index as u32, self.0[0].len());
        let is_big = index >= small_moves;
        let (group, index) = (
            &self.0[usize::from(is_big)],
            index - u32::from(is_big) * small_moves,
        );
        // Both have been counted for the length.
        let targets = self.0.map(|group| group.targets.count_ones())[usize::from(is_big)];
        let to = nth_point(group.targets, index % targets);
        // Both kinds are made and one is picked, since which it will be is too random to branch on.
        let (piece, in_reserve) = (index / targets, u32::from(group.from_reserve));
        let skip = |origins: u64, skipped| {
            origins & origins.wrapping_sub((skipped + in_reserve < piece).into())
        };
        let from = (0..Size::Small.per_player() as u32 - 1)
            .fold(group.origins, skip)
            .trailing_zeros();
        let place = Move::Place(Size::ALL[usize::from(is_big)], to);
        Some(select_unpredictable(
            piece < in_reserve,
            place,
            Move::Relocate(Point::at_bit(from), to),
        ))
    }

    /// Whether the move is among them.
    #[inline]
    pub fn contains(&self, mv: Move) -> bool {
        self.targets(mv.touch()).contains(mv.to())
    }

    /// Where a piece may go.
    #[inline]
    pub fn targets(&self, piece: Touch) -> Points {
        let (from, is_big_in_reserve) = (piece.bit(), piece == Touch::Reserve(Size::Big));
        let group = &self.0[usize::from((self.0[1].origins & from != 0) | is_big_in_reserve)];
        let holds = (group.origins & from) | u64::from(group.from_reserve & (from == 0));
        Points(select_unpredictable(holds != 0, group.targets, 0))
    }

    /// The moves in order.
    #[inline]
    pub fn iter(&self) -> Moves {
        Moves {
            groups: self.0,
            piece: Touch::Reserve(Size::Small),
            targets: Points(0),
        }
    }
}

impl fmt::Debug for LegalMoves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl IntoIterator for LegalMoves {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        self.iter()
    }
}

impl IntoIterator for &LegalMoves {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        self.iter()
    }
}

/// The iterator over [`LegalMoves`].
#[derive(Clone)]
pub struct Moves {
    /// The pieces that have not been begun.
    groups: [Group; 2],
    piece: Touch,
    targets: Points,
}

impl Moves {
    fn next_piece(&mut self) -> Option<()> {
        let has_moves = |(group, _): &(&mut Group, Size)| {
            group.targets != 0 && (group.from_reserve || group.origins != 0)
        };
        let (group, size) = self.groups.iter_mut().zip(Size::ALL).find(has_moves)?;
        self.targets = Points(group.targets);
        self.piece = if core::mem::take(&mut group.from_reserve) {
            Touch::Reserve(size)
        } else {
            let origin = Points(group.origins).next()?;
            group.origins ^= origin.bit();
            Touch::Board(origin)
        };
        Some(())
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.targets.is_empty() {
            self.next_piece()?;
        }
        self.targets.next().map(|to| self.piece.to(to))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.targets.len() + LegalMoves(self.groups).len();
        (left, Some(left))
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
