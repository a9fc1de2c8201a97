//! The transposition table, which holds what earlier searches found out about positions.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use checkers_core::Key;

use super::window::Window;
use crate::score::DECIDED;

const BUCKET_SLOTS: usize = 4;
/// When a slot is wanted, each search that has passed counts as this many plies less depth.
const PLIES_PER_AGE: i32 = 4;

// An entry is one word, so that threads can share the table without tearing any.
//
// | Bits | Hold |
// |---|---|
// | 0 to 15 | the score |
// | 16 to 23 | the best move's index |
// | 24 to 30 | the depth, which is 0 only in an empty slot |
// | 31 and 32 | the bound |
// | 33 to 36 | the number of the search that wrote it, wrapping |
// | 37 to 63 | the same bits of the key |
const INDEX_SHIFT: u32 = 16;
const DEPTH_SHIFT: u32 = 24;
const BOUND_SHIFT: u32 = 31;
const SEARCH_SHIFT: u32 = 33;
const KEY_SHIFT: u32 = 37;
const MAX_DEPTH: i32 = 127;
const SEARCHES: u8 = 16;
/// The index that stands for no move, and for one too late in its list to be stored.
const NO_INDEX: u8 = u8::MAX;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    /// No move beat alpha, so the true score is at most this.
    Upper,
    /// A move reached beta, so the true score is at least this.
    Lower,
    Exact,
}

/// What a search of one position's moves found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) score: i32,
    pub(super) bound: Bound,
    pub(super) depth: i32,
    /// The best move's index in the list of legal moves. Unlike a move, an index cannot be illegal
    /// after a collision of keys.
    pub(super) best_index: Option<usize>,
}

impl Entry {
    /// Whether the score shows on which side of a null window the true one lies.
    #[inline]
    pub(super) fn settles(&self, window: Window) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::Lower => self.score >= window.beta,
            Bound::Upper => self.score <= window.alpha,
        }
    }
}

/// Brings a forced result nearer by some plies, and leaves any other score alone.
///
/// The search counts plies from the root. The table counts them from the position itself, which may
/// be met again at another ply.
#[inline]
fn shift_forced_result(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED {
        score + score.signum() * plies
    } else {
        score
    }
}

#[inline]
fn depth_of(word: u64) -> i32 {
    (word >> DEPTH_SHIFT) as i32 & MAX_DEPTH
}

#[inline]
fn holds(word: u64, key: Key) -> bool {
    word >> KEY_SHIFT == u64::from(key) >> KEY_SHIFT && word != 0
}

/// The slots that a key may use. They share a cache line.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; BUCKET_SLOTS]);

impl Clone for Bucket {
    fn clone(&self) -> Bucket {
        Bucket(self.0.each_ref().map(|slot| slot.load(Relaxed).into()))
    }
}

/// What a bucket held at one moment.
#[derive(Clone, Copy)]
pub(super) struct Slots([u64; BUCKET_SLOTS]);

impl Slots {
    /// The entry of a position that is met at this ply.
    #[inline]
    pub(super) fn find(self, key: Key, ply: usize) -> Option<Entry> {
        let word = self.0.into_iter().find(|&word| holds(word, key))?;
        let index = (word >> INDEX_SHIFT) as u8;
        Some(Entry {
            score: shift_forced_result((word as i16).into(), -(ply as i32)),
            bound: match (word >> BOUND_SHIFT) & 3 {
                0 => Bound::Upper,
                1 => Bound::Lower,
                _ => Bound::Exact,
            },
            depth: depth_of(word),
            best_index: (index != NO_INDEX).then_some(index.into()),
        })
    }
}

/// A hash table in which a new entry replaces the shallowest and oldest of its bucket.
#[derive(Clone)]
pub(crate) struct TranspositionTable {
    /// The length is a power of two, so that a mask finds a key's bucket.
    buckets: Vec<Bucket>,
    search: u8,
}

impl TranspositionTable {
    /// The largest table that fits in this many bytes. It has at least one bucket.
    pub(crate) fn new(bytes: usize) -> TranspositionTable {
        let room = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        buckets.resize_with(1 << room.ilog2(), Bucket::default);
        TranspositionTable { buckets, search: 0 }
    }

    pub(crate) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.search = 0;
    }

    /// Makes all entries older.
    pub(crate) fn start_search(&mut self) {
        self.search = (self.search + 1) % SEARCHES;
    }

    #[inline]
    fn bucket(&self, key: Key) -> &[AtomicU64; BUCKET_SLOTS] {
        &self.buckets[u64::from(key) as usize & (self.buckets.len() - 1)].0
    }

    #[inline]
    pub(super) fn load(&self, key: Key) -> Slots {
        Slots(self.bucket(key).each_ref().map(|slot| slot.load(Relaxed)))
    }

    #[inline]
    pub(super) fn put(&self, key: Key, ply: usize, entry: Entry) {
        let bucket = self.bucket(key);
        let mut victim = &bucket[0];
        let mut least_worth = i32::MAX;
        for slot in bucket {
            let word = slot.load(Relaxed);
            let age = self.search.wrapping_sub((word >> SEARCH_SHIFT) as u8) % SEARCHES;
            if holds(word, key) {
                // A much deeper result of this search is worth more than a newer one.
                if age == 0 && depth_of(word) > entry.depth + 2 && entry.bound != Bound::Exact {
                    return;
                }
                victim = slot;
                break;
            }
            let worth = depth_of(word) - PLIES_PER_AGE * i32::from(age);
            let worth = if word == 0 { i32::MIN } else { worth };
            if worth < least_worth {
                least_worth = worth;
                victim = slot;
            }
        }
        let score = shift_forced_result(entry.score, ply as i32) as u16;
        let index = entry.best_index.and_then(|index| u8::try_from(index).ok());
        let word = u64::from(score)
            | u64::from(index.unwrap_or(NO_INDEX)) << INDEX_SHIFT
            | (entry.depth.clamp(1, MAX_DEPTH) as u64) << DEPTH_SHIFT
            | (entry.bound as u64) << BOUND_SHIFT
            | u64::from(self.search) << SEARCH_SHIFT
            | u64::from(key) >> KEY_SHIFT << KEY_SHIFT;
        victim.store(word, Relaxed);
    }
}
