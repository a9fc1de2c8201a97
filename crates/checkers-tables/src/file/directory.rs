//! The list of a file's blocks.
//!
//! Each block has four bytes for the length of its stream, and four for the stream's CRC-32. The
//! list ends with its own CRC-32.

use std::io::Read;

use super::{
    block::MAX_STREAM_BYTES,
    summing::{self, SummingReader},
};
use crate::error::TableError;

/// Where a block's stream is, and what it must sum to.
#[derive(Clone, Copy)]
pub(super) struct Listing {
    /// The bytes of the streams before it.
    pub(super) offset: u64,
    len: u32,
    sum: u32,
}

impl Listing {
    /// Reads the stream, at whose start the input has to be.
    pub(super) fn read_stream(&self, input: &mut dyn Read) -> Result<Vec<u8>, TableError> {
        let mut stream = vec![0; self.len as usize];
        summing::fill(input, &mut stream)?;
        if crc32fast::hash(&stream) != self.sum {
            return Err(TableError::damaged("a block fails its checksum"));
        }
        Ok(stream)
    }
}

#[derive(Default)]
pub(super) struct Directory {
    pub(super) listings: Vec<Listing>,
    streams_len: u64,
}

impl Directory {
    /// The bytes that a directory of so many blocks has in a file.
    pub(super) fn stored_len(blocks: u64) -> u64 {
        8 * blocks + 4
    }

    fn push(&mut self, len: u32, sum: u32) {
        self.listings.push(Listing {
            offset: self.streams_len,
            len,
            sum,
        });
        self.streams_len += u64::from(len);
    }

    pub(super) fn add(&mut self, stream: &[u8]) {
        self.push(stream.len() as u32, crc32fast::hash(stream));
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for listing in &self.listings {
            bytes.extend(listing.len.to_le_bytes());
            bytes.extend(listing.sum.to_le_bytes());
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// The list grows as it is read, so a header cannot claim more memory than its file has bytes.
    pub(super) fn read(input: &mut dyn Read, blocks: u64) -> Result<Directory, TableError> {
        let mut input = SummingReader::new(input);
        let mut directory = Directory::default();
        for _ in 0..blocks {
            let len = u32::from_le_bytes(input.array()?);
            let sum = u32::from_le_bytes(input.array()?);
            if len == 0 || len as usize > MAX_STREAM_BYTES {
                return Err(TableError::damaged(format_args!(
                    "it lists a block of {len} bytes"
                )));
            }
            directory.push(len, sum);
        }
        input.check_sum("its list of blocks")?;
        Ok(directory)
    }
}
