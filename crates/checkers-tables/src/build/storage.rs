//! Moves slices between memory and their files.

use std::{num::NonZeroUsize, path::Path};

use checkers_core::Rules;

use super::{cell::Cell, slice::Slice, workers};
use crate::{
    error::{TableError, TableErrorKind},
    file::{BLOCK_LEN, Block, Header, TableFile, TableWriter},
};

/// This many blocks are compressed at once, and then written.
const BLOCKS_PER_BATCH: usize = 1024;

/// Writes a solved slice, unless its file would have more bytes than `room`. Returns its bytes.
pub(super) fn save(
    slice: &Slice,
    rules: Rules,
    folder: &Path,
    room: u64,
    threads: NonZeroUsize,
) -> Result<u64, TableError> {
    let [longest_even, longest_odd] = slice.longest_by_parity();
    let header = Header {
        rules,
        material: slice.material,
        longest: longest_even.max(longest_odd),
    };
    let blocks = slice.cells.len().div_ceil(BLOCK_LEN);
    let mut writer = TableWriter::create(folder, header, blocks)?;
    for batch in slice.cells.chunks(BLOCKS_PER_BATCH * BLOCK_LEN) {
        let streams = workers::map(threads, batch.chunks(BLOCK_LEN), |cells| {
            Block::compress(cells.iter().map(|cell| cell.entry()), header.longest)
        });
        for stream in streams {
            if writer.len() + stream.len() as u64 > room {
                let message = "the files have outgrown their budget on disk".to_owned();
                return Err(TableError::new(TableErrorKind::OverBudget, message).at(folder));
            }
            writer.add(&stream)?;
        }
    }
    let bytes = writer.len();
    writer.finish()?;
    Ok(bytes)
}

/// Fills a slice from its file. The cells of forced captures mean nothing yet.
pub(super) fn load(
    slice: &mut Slice,
    file: &TableFile,
    threads: NonZeroUsize,
) -> Result<(), TableError> {
    let jobs = slice.cells.chunks_mut(BLOCK_LEN).enumerate();
    let results = workers::map(threads, jobs, |(number, cells)| {
        let block = file.read_block(number)?;
        for (offset, cell) in cells.iter_mut().enumerate() {
            *cell = Cell::known(block.plies(offset));
        }
        Ok(())
    });
    results.into_iter().collect()
}
