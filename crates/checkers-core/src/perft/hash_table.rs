//! Counts that have been made before, shared by all threads.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    vec::Vec,
};

use super::RunError;
use crate::{movegen::State, position::key_of, util::split_mix};

/// The whole position is kept, so a collision of keys cannot give a wrong count.
#[derive(Clone, Copy)]
struct Entry {
    state: State,
    depth: u32,
    /// The count is split, since a `u128` would pad every entry.
    count_low: u64,
    count_high: u64,
}

#[derive(Clone, Copy, Default)]
struct Bucket {
    deepest: Option<Entry>,
    latest: Option<Entry>,
}

pub(super) struct HashTable {
    buckets: Vec<Mutex<Bucket>>,
}

impl HashTable {
    #[inline]
    pub(super) fn new(mebibytes: usize) -> Result<HashTable, RunError> {
        let bytes = mebibytes
            .checked_mul(1 << 20)
            .ok_or(RunError::OutOfMemory)?;
        let len = bytes / size_of::<Mutex<Bucket>>();
        let mut buckets = Vec::new();
        buckets
            .try_reserve_exact(len)
            .map_err(|_| RunError::OutOfMemory)?;
        buckets.resize_with(len, Mutex::default);
        Ok(HashTable { buckets })
    }

    #[inline]
    fn bucket(&self, state: &State, depth: u32) -> MutexGuard<'_, Bucket> {
        let hash = key_of(state) ^ split_mix(depth.into());
        let index = hash % self.buckets.len() as u64;
        self.buckets[index as usize]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub(super) fn get(&self, state: &State, depth: u32) -> Option<u128> {
        let bucket = *self.bucket(state, depth);
        let mut entries = [bucket.deepest, bucket.latest].into_iter().flatten();
        let entry = entries.find(|entry| entry.depth == depth && entry.state == *state)?;
        Some(u128::from(entry.count_low) | (u128::from(entry.count_high) << 64))
    }

    #[inline]
    pub(super) fn put(&self, state: &State, depth: u32, count: u128) {
        let entry = Entry {
            state: *state,
            depth,
            count_low: count as u64,
            count_high: (count >> 64) as u64,
        };
        let mut bucket = self.bucket(state, depth);
        if bucket.deepest.is_some_and(|deepest| deepest.depth > depth) {
            bucket.latest = Some(entry);
        } else {
            bucket.deepest = Some(entry);
        }
    }
}
