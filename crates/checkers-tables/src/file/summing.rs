//! Reads a part of a file that ends with its own checksum.

use std::io::{self, Read};

use crc32fast::Hasher;

use crate::error::{TableError, TableErrorKind};

pub(super) struct SummingReader<'a> {
    input: &'a mut dyn Read,
    sum: Hasher,
}

impl<'a> SummingReader<'a> {
    pub(super) fn new(input: &'a mut dyn Read) -> SummingReader<'a> {
        SummingReader {
            input,
            sum: Hasher::new(),
        }
    }

    pub(super) fn fill(&mut self, bytes: &mut [u8]) -> Result<(), TableError> {
        fill(self.input, bytes)?;
        self.sum.update(bytes);
        Ok(())
    }

    pub(super) fn array<const LEN: usize>(&mut self) -> Result<[u8; LEN], TableError> {
        let mut bytes = [0; LEN];
        self.fill(&mut bytes)?;
        Ok(bytes)
    }

    /// Reads the CRC-32 of all that has been read, and compares it.
    pub(super) fn check_sum(self, part: &str) -> Result<(), TableError> {
        let mut stored = [0; 4];
        fill(self.input, &mut stored)?;
        if u32::from_le_bytes(stored) != self.sum.finalize() {
            return Err(TableError::damaged(format_args!(
                "{part} fails its checksum"
            )));
        }
        Ok(())
    }
}

/// Reads exactly so many bytes, and tells a short file from one that cannot be read.
pub(super) fn fill(input: &mut dyn Read, bytes: &mut [u8]) -> Result<(), TableError> {
    input.read_exact(bytes).map_err(|error| match error.kind() {
        io::ErrorKind::UnexpectedEof => {
            let message = "the file is cut short".to_owned();
            TableError::new(TableErrorKind::Truncated, message)
        }
        _ => TableError::io(error),
    })
}
