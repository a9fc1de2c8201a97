//! A list of moves that is meant to be reused.

use core::{fmt, ops::Deref, slice};

use smallvec::SmallVec;

use super::Move;
use crate::board::Word;

const INLINE: usize = 32;

/// Moves, used as a slice. The list has no fixed capacity, and allocates only when it outgrows all its earlier
/// contents (or to merge the routes of more than 512 captures), so keep one and refill it with [`Position::legal_moves_into`](crate::Position::legal_moves_into).
#[derive(Clone)]
pub struct MoveList {
    /// Always filled to its capacity, so that the generator writes to a plain slice.
    slots: SmallVec<[Move; INLINE]>,
    len: usize,
}

/// Where the generator puts moves.
pub(crate) trait Write {
    /// Adds the move that `make` gives for each bit of the set.
    fn extend<W: Word>(&mut self, set: W, make: impl Fn(u32) -> Move);
}

/// Writes a few moves from the start of a list. Too many leave `len` at `INLINE` or more.
pub(crate) struct ShortWriter<'a> {
    slots: &'a mut [Move; INLINE],
    len: usize,
}

impl ShortWriter<'_> {
    #[inline(always)]
    pub(crate) fn push_if(&mut self, is_real: bool, mv: Move) {
        self.slots[self.len % INLINE] = mv;
        self.len += usize::from(is_real);
    }
}

impl Write for ShortWriter<'_> {
    /// Room is tested once, for a run of fixed length, which the compiler unrolls into stores with no index.
    #[inline(always)]
    fn extend<W: Word>(&mut self, mut set: W, make: impl Fn(u32) -> Move) {
        if let Some(run) = self
            .slots
            .get_mut(self.len..)
            .and_then(<[Move]>::first_chunk_mut::<12>)
        {
            for (index, slot) in run.iter_mut().enumerate() {
                if !set.any() {
                    self.len += index;
                    return;
                }
                (*slot, set) = (make(set.first()), set.without_first());
            }
        }
        self.len = INLINE;
    }
}

/// Writes moves after the end of a list. It counts those that do not fit.
pub(crate) struct Writer<'a> {
    slots: &'a mut [Move],
    len: usize,
}

impl Writer<'_> {
    #[inline(always)]
    fn push(&mut self, mv: Move) {
        if let Some(slot) = self.slots.get_mut(self.len) {
            *slot = mv;
        }
        self.len += 1;
    }
}

impl Write for Writer<'_> {
    #[inline(always)]
    fn extend<W: Word>(&mut self, set: W, make: impl Fn(u32) -> Move) {
        for bit in set.indices() {
            self.push(make(bit));
        }
    }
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

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub(crate) fn truncate(&mut self, len: usize) {
        self.len = len;
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, mv: Move) {
        self.append(
            #[inline(always)]
            |out| out.push(mv),
        );
    }

    /// Replaces the contents with what `write` writes. Returns `false`, leaving them unspecified, if that is too much.
    #[inline(always)]
    pub(crate) fn refill_short(&mut self, write: impl FnOnce(&mut ShortWriter<'_>)) -> bool {
        let Some(slots) = self.slots.first_chunk_mut() else {
            return false;
        };
        let mut out = ShortWriter { slots, len: 0 };
        write(&mut out);
        self.len = out.len;
        self.len < INLINE
    }

    /// Runs `write`, and if its moves did not fit, makes room and runs it again.
    #[inline(always)]
    pub(crate) fn append(&mut self, write: impl Fn(&mut Writer<'_>) + Copy) {
        let mut out = Writer {
            slots: &mut self.slots,
            len: self.len,
        };
        write(&mut out);
        if out.len <= out.slots.len() {
            self.len = out.len;
        } else {
            let needed = out.len;
            self.grow_and_append(needed, write);
        }
    }

    #[cold]
    #[inline(never)]
    fn grow_and_append(&mut self, needed: usize, write: impl Fn(&mut Writer<'_>)) {
        self.slots.resize(needed.next_power_of_two(), Move::BLANK);
        write(&mut Writer {
            slots: &mut self.slots,
            len: self.len,
        });
        self.len = needed;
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
