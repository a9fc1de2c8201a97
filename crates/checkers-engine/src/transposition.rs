//! The transposition table, which holds what earlier searches found out about positions.

use checkers_core::Key;

use crate::score::DECIDED;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Bound {
    /// No move beat alpha, so the true score is at most this.
    #[default]
    Upper,
    /// A move reached beta, so the true score is at least this.
    Lower,
    Exact,
}

/// What a search of one position's moves found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchResult {
    pub(crate) score: i32,
    pub(crate) bound: Bound,
    /// The best move's index in the list of legal moves.
    pub(crate) best_index: usize,
}

/// A packed [`SearchResult`]. An empty entry has a depth of zero.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry {
    key: u64,
    score: i16,
    /// This is an index and not a move, so that a collision of keys cannot give an illegal move.
    best_index: u16,
    pub(crate) depth: u8,
    pub(crate) bound: Bound,
}

impl Entry {
    /// The score of the position when it is met at this ply.
    pub(crate) fn score(&self, ply: usize) -> i32 {
        shift_forced_result(self.score.into(), -(ply as i32))
    }

    pub(crate) fn best_index(&self) -> usize {
        self.best_index.into()
    }
}

/// Brings a forced result nearer by some plies, and leaves any other score alone.
///
/// The search counts plies from the root. The table counts them from the position itself, which may
/// be met again at another ply.
fn shift_forced_result(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED {
        score + score.signum() * plies
    } else {
        score
    }
}

/// A hash table with one entry in each slot. A new entry always replaces the old one.
#[derive(Clone)]
pub(crate) struct TranspositionTable {
    /// The length is a power of two, so that a mask finds a key's slot.
    entries: Vec<Entry>,
}

impl TranspositionTable {
    /// The largest table that fits in this many bytes. It has at least one entry.
    pub(crate) fn new(bytes: usize) -> TranspositionTable {
        let room = (bytes / size_of::<Entry>()).max(1);
        let len = 1 << room.ilog2();
        TranspositionTable {
            entries: vec![Entry::default(); len],
        }
    }

    pub(crate) fn clear(&mut self) {
        self.entries.fill(Entry::default());
    }

    fn slot(&self, key: Key) -> usize {
        u64::from(key) as usize & (self.entries.len() - 1)
    }

    pub(crate) fn get(&self, key: Key) -> Option<Entry> {
        let entry = self.entries[self.slot(key)];
        (entry.key == u64::from(key) && entry.depth > 0).then_some(entry)
    }

    pub(crate) fn put(&mut self, key: Key, ply: usize, depth: u8, result: SearchResult) {
        let slot = self.slot(key);
        self.entries[slot] = Entry {
            key: key.into(),
            score: shift_forced_result(result.score, ply as i32) as i16,
            best_index: result.best_index as u16,
            depth,
            bound: result.bound,
        };
    }
}
