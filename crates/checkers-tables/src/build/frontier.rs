//! The positions of a slice that have one length, gathered so that they can be read by column.

use std::num::NonZeroUsize;

use super::{
    slice::{self, Slice},
    workers,
};
use crate::error::TableError;

/// A word is as wide as a cell, so that the compiler can test many cells at once.
type Word = u16;
const ROWS_PER_WORD: usize = Word::BITS as usize;
const WORDS_PER_JOB: usize = 1 << 13;

/// A bit for each cell. A word holds one column of some consecutive rows.
pub(super) struct Frontier {
    columns: usize,
    words: Vec<Word>,
}

impl Frontier {
    fn count_words(rows: u64, columns: u64) -> u64 {
        rows.div_ceil(ROWS_PER_WORD as u64).saturating_mul(columns)
    }

    /// The memory that the frontier of such a slice takes.
    pub(super) fn bytes(rows: u64, columns: u64) -> u64 {
        Frontier::count_words(rows, columns).saturating_mul(size_of::<Word>() as u64)
    }

    pub(super) fn new(slice: &Slice) -> Result<Frontier, TableError> {
        let words = Frontier::count_words(slice.rows as u64, slice.columns as u64);
        Ok(Frontier {
            columns: slice.columns,
            words: slice::allocate(words, 0)?,
        })
    }

    /// Becomes the set of the slice's positions with this length, and says whether there are any.
    pub(super) fn gather(&mut self, slice: &Slice, plies: u16, threads: NonZeroUsize) -> bool {
        let jobs = self.words.chunks_mut(WORDS_PER_JOB).enumerate();
        let found = workers::map(threads, jobs, |(job, words)| {
            fill_words(words, job * WORDS_PER_JOB, slice, plies);
            words.iter().any(|&word| word != 0)
        });
        found.contains(&true)
    }

    /// Calls `visit` with the row of each position in a column.
    #[inline(always)]
    pub(super) fn for_each_row(&self, column: usize, mut visit: impl FnMut(usize)) {
        let words = self.words.iter().skip(column).step_by(self.columns);
        for (group, &word) in words.enumerate() {
            let mut word = word;
            while word != 0 {
                visit(group * ROWS_PER_WORD + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

/// Works out consecutive words, of which the first has this index.
fn fill_words(mut words: &mut [Word], mut index: usize, slice: &Slice, plies: u16) {
    words.fill(0);
    while !words.is_empty() {
        let first_row = index / slice.columns * ROWS_PER_WORD;
        let first_column = index % slice.columns;
        let width = words.len().min(slice.columns - first_column);
        let (of_these_rows, rest) = words.split_at_mut(width);
        for row in first_row..slice.rows.min(first_row + ROWS_PER_WORD) {
            let bit = 1 << (row - first_row);
            let cells = &slice.cells[row * slice.columns + first_column..];
            for (word, cell) in of_these_rows.iter_mut().zip(cells) {
                *word |= if cell.plies_or_more() == plies {
                    bit
                } else {
                    0
                };
            }
        }
        words = rest;
        index += width;
    }
}
