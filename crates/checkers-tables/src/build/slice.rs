//! A slice in memory.

use super::cell::Cell;
use crate::{
    error::{TableError, TableErrorKind},
    material::Material,
    numbering::Numbering,
};

/// A thread takes whole rows, and about this many cells at a time.
const CELLS_PER_JOB: usize = 1 << 16;

/// The matrix of a slice's positions, row by row.
pub(super) struct Slice {
    pub(super) material: Material,
    /// The placements of the side to move.
    pub(super) columns: usize,
    /// The placements of the other side.
    pub(super) rows: usize,
    pub(super) cells: Vec<Cell>,
}

/// Some consecutive rows of a slice, which one thread has to itself.
pub(super) struct Band<'a> {
    first_row: usize,
    columns: usize,
    cells: &'a mut [Cell],
}

impl Slice {
    pub(super) fn new(numbering: &Numbering, material: Material) -> Result<Slice, TableError> {
        Ok(Slice {
            material,
            cells: allocate(numbering.count_indices(material), Cell::UNUSED)?,
            columns: numbering.count_placements(material.mover) as usize,
            rows: numbering.count_placements(material.other) as usize,
        })
    }

    /// The greatest even length and the greatest odd one, with 0 for none. One is that of the
    /// wins, and the other that of the losses.
    pub(super) fn longest_by_parity(&self) -> [u16; 2] {
        let mut longest_even = 0;
        let mut longest_odd = 0;
        for cell in &self.cells {
            let plies = cell.plies().unwrap_or(0);
            let if_odd = plies * (plies % 2);
            longest_even = longest_even.max(plies - if_odd);
            longest_odd = longest_odd.max(if_odd);
        }
        [longest_even, longest_odd]
    }

    pub(super) fn bands(&mut self) -> impl Iterator<Item = Band<'_>> {
        // A small board may have no room at all for an army.
        let columns = self.columns.max(1);
        let rows_per_band = CELLS_PER_JOB.div_ceil(columns);
        let chunks = self.cells.chunks_mut(rows_per_band * columns);
        chunks.enumerate().map(move |(band, cells)| Band {
            first_row: band * rows_per_band,
            columns,
            cells,
        })
    }
}

impl<'a> Band<'a> {
    /// Each row with its number.
    pub(super) fn rows(self) -> impl Iterator<Item = (usize, &'a mut [Cell])> {
        (self.first_row..).zip(self.cells.chunks_mut(self.columns))
    }
}

/// As `vec![value; len]`, but a refusal by the system is an error.
pub(super) fn allocate<T: Clone>(len: u64, value: T) -> Result<Vec<T>, TableError> {
    let mut items = Vec::new();
    match usize::try_from(len) {
        Ok(len) if items.try_reserve_exact(len).is_ok() => items.resize(len, value),
        _ => {
            let bytes = len.saturating_mul(size_of::<T>() as u64);
            let message = format!("the system has no room for {bytes} more bytes of memory");
            return Err(TableError::new(TableErrorKind::OverBudget, message));
        }
    }
    Ok(items)
}
