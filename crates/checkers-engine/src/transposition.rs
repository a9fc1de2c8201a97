//! What earlier searches found out about positions.

use checkers_core::Key;

use crate::score::DECIDED;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Bound {
    #[default]
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry {
    key: u64,
    score: i16,
    /// The best move's index in the list of legal moves, so that a collision of keys cannot give an illegal move.
    pub(crate) best: u16,
    pub(crate) depth: u8,
    pub(crate) bound: Bound,
}

/// A forced result is stored as its distance from the position, and used as its distance from the root.
fn moved(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED {
        score + score.signum() * plies
    } else {
        score
    }
}

impl Entry {
    pub(crate) fn score(&self, ply: usize) -> i32 {
        moved(self.score.into(), -(ply as i32))
    }
}

#[derive(Clone)]
pub(crate) struct Table(Vec<Entry>);

impl Table {
    pub(crate) fn new(bytes: usize) -> Table {
        Table(vec![
            Entry::default();
            1 << (bytes / size_of::<Entry>()).max(1).ilog2()
        ])
    }

    pub(crate) fn clear(&mut self) {
        self.0.fill(Entry::default());
    }

    fn index(&self, key: Key) -> usize {
        u64::from(key) as usize & (self.0.len() - 1)
    }

    pub(crate) fn get(&self, key: Key) -> Option<Entry> {
        Some(self.0[self.index(key)]).filter(|entry| entry.key == key.into() && entry.depth > 0)
    }

    pub(crate) fn put(
        &mut self,
        key: Key,
        ply: usize,
        depth: u8,
        (score, bound): (i32, Bound),
        best: usize,
    ) {
        let index = self.index(key);
        self.0[index] = Entry {
            key: key.into(),
            score: moved(score, ply as i32) as i16,
            best: best as u16,
            depth,
            bound,
        };
    }
}
