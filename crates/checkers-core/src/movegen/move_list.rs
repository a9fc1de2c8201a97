//! A list of moves that is meant to be reused.

use core::{fmt, hint::select_unpredictable, ops::Deref, slice};

use smallvec::SmallVec;

use super::{
    Move,
    writer::{INLINE, ShortWriter, Writer},
};

/// Moves, used as a slice.
///
/// The list has no fixed capacity. It allocates only when it outgrows all its earlier contents, or
/// in a composed position with hundreds of captures or thousands of routes. So keep one, and refill it with
/// [`Position::legal_moves_into`](crate::Position::legal_moves_into).
///
/// ```
/// use checkers_core::{MoveList, Position, Rules};
///
/// let mut position = Position::new(Rules::ENGLISH);
/// let mut moves = MoveList::new();
/// for _ in 0..2 {
///     position.legal_moves_into(&mut moves);
///     assert_eq!(moves.len(), 7);
///     position.play_unchecked(moves[0]);
/// }
/// ```
#[derive(Clone)]
pub struct MoveList {
    /// Always filled to its capacity, so that the generator writes to a plain slice.
    slots: SmallVec<[Move; INLINE]>,
    len: usize,
}

impl MoveList {
    /// An empty list. It does not allocate.
    #[inline]
    pub fn new() -> MoveList {
        MoveList {
            slots: SmallVec::from_buf([Move::BLANK; INLINE]),
            len: 0,
        }
    }

    /// The moves, to be put in another order.
    #[inline]
    pub fn as_mut_slice(&mut self) -> &mut [Move] {
        &mut self.slots[..self.len]
    }

    /// Keeps only the moves that pass the test, in their order.
    pub fn retain(&mut self, mut keep: impl FnMut(Move) -> bool) {
        let mut kept = 0;
        for index in 0..self.len {
            self.slots[kept] = self.slots[index];
            kept += usize::from(keep(self.slots[index]));
        }
        self.len = kept;
    }

    /// The number of moves.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no move.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether this very move is among the first few. It is a quick test with no loop to
    /// mispredict, and may miss a move that is there.
    #[inline]
    pub(crate) fn has_near_start(&self, mv: Move) -> bool {
        const FEW: usize = 10;

        let Some(slots) = self.slots.first_chunk::<FEW>() else {
            return false;
        };
        // Slots past the end hold old moves, so the first match has to win.
        let mut index = 0;
        for (place, slot) in slots.iter().enumerate().rev() {
            index = select_unpredictable(slot.ends() == mv.ends(), place, index);
        }
        index < self.len && slots[index].is_identical(mv)
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    #[inline]
    pub(super) fn truncate(&mut self, len: usize) {
        self.len = len;
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn push(&mut self, mv: Move) {
        match self.slots.get_mut(self.len) {
            Some(slot) => {
                *slot = mv;
                self.len += 1;
            }
            None => self.grow_and_push(mv),
        }
    }

    #[cold]
    #[inline(never)]
    fn grow_and_push(&mut self, mv: Move) {
        self.grow(self.len + 1);
        self.slots[self.len] = mv;
        self.len += 1;
    }

    /// Makes room for this many moves in all.
    #[cold]
    #[inline(never)]
    pub(super) fn grow(&mut self, needed: usize) {
        self.slots.resize(needed.next_power_of_two(), Move::BLANK);
    }

    /// A writer that appends.
    #[inline]
    pub(super) fn writer(&mut self) -> Writer<'_> {
        Writer::new(&mut self.slots, &mut self.len)
    }

    /// Replaces the contents with a few moves. Returns whether they fitted. If they did not, the
    /// list must be cleared before any use.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn refill_short(&mut self, write: impl FnOnce(&mut ShortWriter<'_>)) -> bool {
        // Every list has the room, but returning spares the generator the code that panics.
        let Some(slots) = self.slots.first_chunk_mut() else {
            return false;
        };
        let mut out = ShortWriter::new(slots);
        write(&mut out);
        self.len = out.len();
        self.len < INLINE
    }
}

impl Default for MoveList {
    fn default() -> MoveList {
        MoveList::new()
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.slots[..self.len]
    }
}

impl AsRef<[Move]> for MoveList {
    fn as_ref(&self) -> &[Move] {
        self
    }
}

impl PartialEq for MoveList {
    fn eq(&self, other: &MoveList) -> bool {
        **self == **other
    }
}

impl Eq for MoveList {}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> slice::Iter<'a, Move> {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        Moves {
            list: self,
            next: 0,
        }
    }
}

/// The iterator that a [`MoveList`] turns into.
#[derive(Clone, Debug)]
pub struct Moves {
    list: MoveList,
    next: usize,
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let mv = *self.list.get(self.next)?;
        self.next += 1;
        Some(mv)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.list.len - self.next;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Moves {}

impl core::iter::FusedIterator for Moves {}
