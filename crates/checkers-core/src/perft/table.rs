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
    count: [u64; 2],
}

/// The deepest entry that has come, and the latest.
type Bucket = [Option<Entry>; 2];

pub(super) struct Table(Vec<Mutex<Bucket>>);

impl Table {
    pub(super) fn new(mebibytes: usize) -> Result<Table, RunError> {
        let count = mebibytes
            .checked_mul(1 << 20)
            .ok_or(RunError::OutOfMemory)?
            / size_of::<Mutex<Bucket>>();
        let mut buckets = Vec::new();
        buckets
            .try_reserve_exact(count)
            .map_err(|_| RunError::OutOfMemory)?;
        buckets.resize_with(count, Mutex::default);
        Ok(Table(buckets))
    }

    fn bucket(&self, state: &State, depth: u32) -> MutexGuard<'_, Bucket> {
        let index = (key_of(state) ^ split_mix(depth.into())) % self.0.len() as u64;
        self.0[index as usize]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn get(&self, state: &State, depth: u32) -> Option<u128> {
        let bucket = *self.bucket(state, depth);
        let [low, high] = bucket
            .iter()
            .flatten()
            .find(|entry| entry.depth == depth && entry.state == *state)?
            .count;
        Some(u128::from(low) | u128::from(high) << 64)
    }

    pub(super) fn put(&self, state: &State, depth: u32, count: u128) {
        let mut bucket = self.bucket(state, depth);
        let slot = usize::from(bucket[0].is_some_and(|deepest| deepest.depth > depth));
        bucket[slot] = Some(Entry {
            state: *state,
            depth,
            count: [count as u64, (count >> 64) as u64],
        });
    }
}
