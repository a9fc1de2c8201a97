//! A table's file, which has been checked and is read a block at a time.

use std::{
    fs::File,
    io::{BufRead, BufReader, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use super::{
    block::{self, BLOCK_LEN, Block},
    directory::Directory,
    header::Header,
};
use crate::{
    error::{TableError, TableErrorKind},
    numbering::Numbering,
};

const READ_BUFFER_BYTES: usize = 1 << 18;

pub(crate) struct TableFile {
    path: PathBuf,
    header: Header,
    /// The indices of the slice.
    len: u64,
    directory: Directory,
    /// Where the first block starts.
    streams_start: u64,
}

impl TableFile {
    /// Reads the whole file, and checks every byte of it.
    pub(super) fn open(path: &Path) -> Result<TableFile, TableError> {
        TableFile::check(path).map_err(|error| error.at(path))
    }

    fn check(path: &Path) -> Result<TableFile, TableError> {
        // Opening a pipe would wait for a writer.
        if !path.metadata().map_err(TableError::io)?.is_file() {
            let message = "this is not a file".to_owned();
            return Err(TableError::new(TableErrorKind::Foreign, message));
        }
        let file = File::open(path).map_err(TableError::io)?;
        let mut input = BufReader::with_capacity(READ_BUFFER_BYTES, file);
        let header = Header::read(&mut input)?;
        let len = Numbering::new(&header.rules).count_indices(header.material);
        let directory = Directory::read(&mut input, len.div_ceil(BLOCK_LEN as u64))?;
        let streams_start = input.stream_position().map_err(TableError::io)?;
        for listing in &directory.listings {
            listing.read_stream(&mut input)?;
        }
        if !input.fill_buf().map_err(TableError::io)?.is_empty() {
            return Err(TableError::damaged("it goes on after its last block"));
        }
        Ok(TableFile {
            // The program may change its directory before it reads a block.
            path: std::path::absolute(path).map_err(TableError::io)?,
            header,
            len,
            directory,
            streams_start,
        })
    }

    pub(crate) fn header(&self) -> &Header {
        &self.header
    }

    pub(crate) fn count_blocks(&self) -> usize {
        self.directory.listings.len()
    }

    /// The most memory that the entries of one of its blocks take.
    pub(crate) fn block_bytes(&self) -> usize {
        BLOCK_LEN * block::entry_bytes(self.header.longest)
    }

    /// The block is checked again, in case the file has changed.
    pub(crate) fn read_block(&self, number: usize) -> Result<Block, TableError> {
        let read = || {
            let listing = self.directory.listings[number];
            // The file is not kept open, since a system may allow fewer open files than a folder has.
            let mut file = File::open(&self.path).map_err(TableError::io)?;
            let start = SeekFrom::Start(self.streams_start + listing.offset);
            file.seek(start).map_err(TableError::io)?;
            let stream = listing.read_stream(&mut file)?;
            let entries_left = self.len - number as u64 * BLOCK_LEN as u64;
            let len = entries_left.min(BLOCK_LEN as u64) as usize;
            Block::unpack(&stream, len, self.header.longest)
        };
        read().map_err(|error| error.at(&self.path))
    }
}
