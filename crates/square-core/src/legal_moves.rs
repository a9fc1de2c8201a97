//! The legal moves, held as sets and never as a list.

use core::{fmt, hint::select_unpredictable, iter::FusedIterator};

use crate::{
    bitboard::nth_bit,
    moves::{Move, Touch},
    piece::Size,
    point::Point,
    points::Points,
};

/// The pieces of one size that may move. Each of them may go to each target.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Group {
    /// Whether a piece may be placed from the reserve.
    pub(crate) from_reserve: bool,
    /// The points of the pieces on the board that may move.
    pub(crate) origins: u64,
    /// The points on which a piece of this size may land.
    pub(crate) targets: u64,
}

impl Group {
    /// The number of moves.
    #[inline]
    fn len(&self) -> u32 {
        let pieces = u32::from(self.from_reserve) + self.origins.count_ones();
        pieces * self.targets.count_ones()
    }

    /// The move with this index in the group.
    #[inline]
    fn nth_move(&self, size: Size, index: u32, target_count: u32) -> Move {
        let to = Point::at_bit(nth_bit(self.targets, index % target_count));
        // The reserve is piece 0 if it may be used, and the pieces on the board follow.
        let piece = index / target_count;
        let first_on_board = u32::from(self.from_reserve);

        // Each pass drops the lowest origin if it comes before the piece. The number of passes is
        // fixed, so that the loop unrolls without a branch.
        let mut origins = self.origins;
        for pass in 0..Size::Small.per_player() as u32 - 1 {
            let comes_before = first_on_board + pass < piece;
            origins &= origins.wrapping_sub(comes_before.into());
        }
        let from = Point::at_bit(origins.trailing_zeros());

        // Both kinds of move are made and one is picked, since a branch would be mispredicted.
        let place = Move::Place(size, to);
        let relocate = Move::Relocate(from, to);
        select_unpredictable(piece < first_on_board, place, relocate)
    }

    /// Removes the next piece that has a move, and returns it.
    fn pop_piece(&mut self, size: Size) -> Option<Touch> {
        if self.targets == 0 {
            return None;
        }
        if self.from_reserve {
            self.from_reserve = false;
            return Some(Touch::Reserve(size));
        }
        let origin = Points(self.origins).next()?;
        self.origins ^= origin.bit();
        Some(Touch::Board(origin))
    }
}

/// The legal moves of a turn. They can be counted, indexed and tested without being listed.
///
/// The small pieces' moves come first, then the big ones'. In each, placing comes first, then the
/// pieces on the board rank by rank, each with its targets rank by rank.
///
/// ```
/// use square_core::{Players, Round, Rules, Size, Touch};
///
/// let moves = Round::new(&Rules::new(Players::Three)).legal_moves();
/// assert_eq!(moves.len(), 36);
/// assert!(moves.contains("Sc3".parse()?));
/// assert!(moves.targets(Touch::Reserve(Size::Big)).is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct LegalMoves {
    /// The groups are indexed by size, so that choosing one needs no branch.
    groups: [Group; 2],
}

impl LegalMoves {
    #[inline]
    pub(crate) fn new(small: Group, big: Group) -> LegalMoves {
        LegalMoves {
            groups: [small, big],
        }
    }

    #[inline]
    pub(crate) fn group(&self, size: Size) -> &Group {
        &self.groups[size as usize]
    }

    /// The number of moves.
    #[inline]
    pub fn len(&self) -> usize {
        (self.group(Size::Small).len() + self.group(Size::Big).len()) as usize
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
        let index = index as u32;
        let small_moves = self.group(Size::Small).len();
        let is_big = index >= small_moves;
        let group = &self.groups[usize::from(is_big)];
        let index_in_group = index - u32::from(is_big) * small_moves;
        // `len` has counted the targets of both groups, so picking a count is cheaper than a
        // recount.
        let target_counts = self.groups.map(|group| group.targets.count_ones());
        let target_count = target_counts[usize::from(is_big)];
        Some(group.nth_move(Size::big_if(is_big), index_in_group, target_count))
    }

    /// Whether the move is among them.
    #[inline]
    pub fn contains(&self, mv: Move) -> bool {
        self.targets(mv.touch()).contains(mv.to())
    }

    /// Where a piece may go.
    #[inline]
    pub fn targets(&self, piece: Touch) -> Points {
        // The operators here do not short-circuit, since a branch would be mispredicted.
        let from = piece.bit();
        let is_big_on_board = self.group(Size::Big).origins & from != 0;
        let is_big_in_reserve = piece == Touch::Reserve(Size::Big);
        let group = self.group(Size::big_if(is_big_on_board | is_big_in_reserve));
        let may_place = group.from_reserve & (from == 0);
        let may_move = ((group.origins & from) | u64::from(may_place)) != 0;
        Points(select_unpredictable(may_move, group.targets, 0))
    }

    /// The moves in order.
    #[inline]
    pub fn iter(&self) -> Moves {
        Moves {
            unstarted: *self,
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
    /// The moves of the pieces that come after the current one.
    unstarted: LegalMoves,
    /// The current piece.
    piece: Touch,
    /// The current piece's targets that have not been returned yet.
    targets: Points,
}

impl Moves {
    /// Goes on to the next piece that has a move. If there is none, `targets` stays empty.
    fn start_next_piece(&mut self) {
        for size in Size::ALL {
            let group = &mut self.unstarted.groups[size as usize];
            if let Some(piece) = group.pop_piece(size) {
                self.piece = piece;
                self.targets = Points(group.targets);
                return;
            }
        }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.targets.is_empty() {
            self.start_next_piece();
        }
        self.targets.next().map(|to| self.piece.to(to))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.targets.len() + self.unstarted.len();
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
