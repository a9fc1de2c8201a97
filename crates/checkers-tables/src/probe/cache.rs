//! The unpacked blocks that the threads share.

use std::sync::{Mutex, PoisonError};

use crate::{error::TableError, file::Block};

/// A block, with its number among the blocks of all files.
struct Cached {
    number: usize,
    block: Block,
}

/// Each block has one slot that it can be in. A slot has its own lock, so threads seldom wait, and
/// a cache with a slot for every block never drops one.
pub(super) struct Cache {
    slots: Vec<Mutex<Option<Cached>>>,
}

impl Cache {
    /// A cache for so many blocks of this size. It stays within `bytes` if that holds one of them.
    pub(super) fn new(bytes: usize, blocks: usize, block_bytes: usize) -> Cache {
        let slot_bytes = block_bytes + size_of::<Mutex<Option<Cached>>>();
        let mut slots = Vec::new();
        slots.resize_with((bytes / slot_bytes).min(blocks).max(1), Mutex::default);
        Cache { slots }
    }

    /// The length at an offset in a block, which is read if the cache does not have it.
    #[inline]
    pub(super) fn plies(
        &self,
        number: usize,
        offset: usize,
        read: impl FnOnce() -> Result<Block, TableError>,
    ) -> Result<Option<u16>, TableError> {
        let slot = &self.slots[number % self.slots.len()];
        // A slot is only ever replaced whole, so a panic cannot have left it in a bad state.
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        let cached = match &*slot {
            Some(cached) if cached.number == number => cached,
            _ => slot.insert(Cached {
                number,
                block: read()?,
            }),
        };
        Ok(cached.block.plies(offset))
    }
}
