//! Writing moves into a list's slots, with as few tests for room as can be.

use super::Move;
use crate::board::Word;

/// The number of moves that a list holds without allocating.
pub(super) const INLINE: usize = 32;

/// The most moves in one direction that a [`ShortWriter`] takes, plus one.
const RUN: usize = 12;

/// Where the generator puts moves.
pub(super) trait Write {
    /// Adds the move that `make` gives for each bit of the set.
    fn extend<W: Word>(&mut self, set: W, make: impl Fn(u32) -> Move);
}

/// Replaces a list's contents with fewer than [`INLINE`] moves.
pub(super) struct ShortWriter<'a> {
    slots: &'a mut [Move; INLINE],
    /// [`INLINE`] or more once there have been too many moves.
    len: usize,
}

impl<'a> ShortWriter<'a> {
    #[inline]
    pub(super) fn new(slots: &'a mut [Move; INLINE]) -> Self {
        ShortWriter { slots, len: 0 }
    }

    /// Stores the move without a branch, and keeps it only if it `is_real`.
    #[inline]
    pub(super) fn push_if(&mut self, is_real: bool, mv: Move) {
        self.slots[self.len % INLINE] = mv;
        self.len += usize::from(is_real);
    }

    /// As [`extend`](Write::extend), but the first `BLIND` moves are stored whether or not the set
    /// has so many. That is quicker than a mispredicted end of the loop.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn extend_blindly<const BLIND: usize, W: Word>(
        &mut self,
        mut set: W,
        make: impl Fn(u32) -> Move,
    ) {
        let rest = self.slots.get_mut(self.len..);
        let Some(run) = rest.and_then(|rest| rest.first_chunk_mut::<BLIND>()) else {
            self.len = INLINE;
            return;
        };
        for slot in run {
            *slot = make(set.first());
            self.len += usize::from(set.any());
            set = set.without_first();
        }
        for bit in set.indices() {
            self.push_if(true, make(bit));
        }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len
    }
}

impl Write for ShortWriter<'_> {
    /// Room is tested once, for a run of fixed length, which the compiler unrolls into plain stores.
    #[cfg_attr(optimized, inline(always))]
    fn extend<W: Word>(&mut self, mut set: W, make: impl Fn(u32) -> Move) {
        if let Some(rest) = self.slots.get_mut(self.len..)
            && let Some(run) = rest.first_chunk_mut::<RUN>()
        {
            for (index, slot) in run.iter_mut().enumerate() {
                if !set.any() {
                    self.len += index;
                    return;
                }
                *slot = make(set.first());
                set = set.without_first();
            }
        }
        self.len = INLINE;
    }
}

/// Writes moves after the end of a list, and counts those that do not fit.
pub(super) struct Writer<'a> {
    slots: &'a mut [Move],
    len: usize,
    list_len: &'a mut usize,
}

impl<'a> Writer<'a> {
    #[inline]
    pub(super) fn new(slots: &'a mut [Move], list_len: &'a mut usize) -> Self {
        Writer {
            slots,
            len: *list_len,
            list_len,
        }
    }

    /// Adds the moves to the list, or leaves it as it was and returns the capacity that they need.
    #[inline]
    pub(super) fn finish(self) -> Result<(), usize> {
        if self.len > self.slots.len() {
            return Err(self.len);
        }
        *self.list_len = self.len;
        Ok(())
    }
}

impl Write for Writer<'_> {
    #[cfg_attr(optimized, inline(always))]
    fn extend<W: Word>(&mut self, set: W, make: impl Fn(u32) -> Move) {
        for bit in set.indices() {
            if let Some(slot) = self.slots.get_mut(self.len) {
                *slot = make(bit);
            }
            self.len += 1;
        }
    }
}
