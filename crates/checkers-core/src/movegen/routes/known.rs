//! The jumps whose routes have been traced already, in a hash table that forgets nothing.

use alloc::{vec, vec::Vec};

use crate::movegen::transpositions::Key;

const FIRST_SLOTS: usize = 1 << 6;

/// A slot is free while it has the default key.
#[derive(Clone, Copy, Default)]
struct Slot {
    key: Key,
    node: Option<u32>,
}

/// The node of each remembered jump, or `None` if the jump leads to no wanted move.
#[derive(Default)]
pub(super) struct KnownJumps {
    /// A power of two of them, with always some that are free. A key is in the first slot, from
    /// the one that its hash names, that was free when it came.
    slots: Vec<Slot>,
    len: usize,
}

impl KnownJumps {
    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub(super) fn get(&self, key: Key) -> Option<Option<u32>> {
        if self.is_empty() {
            return None;
        }
        let slot = &self.slots[self.index_for(key)];
        (slot.key == key).then_some(slot.node)
    }

    pub(super) fn insert(&mut self, key: Key, node: Option<u32>) {
        if 4 * self.len >= 3 * self.slots.len() {
            self.grow();
        }
        let index = self.index_for(key);
        self.slots[index] = Slot { key, node };
        self.len += 1;
    }

    /// The slot that has the key, or else the free one in which it belongs.
    fn index_for(&self, key: Key) -> usize {
        let last = self.slots.len() - 1;
        let mut index = key.hash() as usize & last;
        while self.slots[index].key != key && self.slots[index].key != Key::default() {
            index = (index + 1) & last;
        }
        index
    }

    fn grow(&mut self) {
        let len = FIRST_SLOTS.max(2 * self.slots.len());
        let old = core::mem::replace(&mut self.slots, vec![Slot::default(); len]);
        for slot in old {
            if slot.key != Key::default() {
                let index = self.index_for(slot.key);
                self.slots[index] = slot;
            }
        }
    }
}
