//! A run of a slice's values, which is compressed on its own.
//!
//! An entry is 0 for a draw, and otherwise the length plus one. A block is a raw deflate stream of
//! the entries' low bytes. If the slice has a length that needs them, their high bytes follow.

use miniz_oxide::{deflate, inflate};

use crate::error::TableError;

/// The entries in a block. A slice's last block may have fewer.
pub(crate) const BLOCK_LEN: usize = 8192;
/// No stream is longer than this, since deflate can store what it cannot shorten.
pub(super) const MAX_STREAM_BYTES: usize = 4 * BLOCK_LEN;
/// On miniz_oxide's scale of 1 to 10.
const COMPRESSION: u8 = 2;

/// What a file is to say about one index of a slice.
#[derive(Clone, Copy)]
pub(crate) enum Entry {
    /// The index is a gap or has a forced capture, so it is never read.
    Unused,
    /// The length, or `None` for a draw.
    Plies(Option<u16>),
}

/// A block that has been unpacked.
pub(crate) struct Block {
    len: usize,
    bytes: Vec<u8>,
}

/// The bytes in an entry of a slice with no greater length than this.
pub(super) fn entry_bytes(longest: u16) -> usize {
    if longest < u8::MAX.into() { 1 } else { 2 }
}

impl Block {
    pub(crate) fn compress(entries: impl ExactSizeIterator<Item = Entry>, longest: u16) -> Vec<u8> {
        let len = entries.len();
        let mut bytes = vec![0; 2 * len];
        let (low_bytes, high_bytes) = bytes.split_at_mut(len);
        let mut code = 0;
        for (index, entry) in entries.enumerate() {
            // An unused entry repeats the one before it, which costs the least.
            if let Entry::Plies(plies) = entry {
                code = plies.map_or(0, |plies| plies + 1);
            }
            [low_bytes[index], high_bytes[index]] = code.to_le_bytes();
        }
        deflate::compress_to_vec(&bytes[..entry_bytes(longest) * len], COMPRESSION)
    }

    pub(super) fn unpack(stream: &[u8], len: usize, longest: u16) -> Result<Block, TableError> {
        let mut bytes = vec![0; entry_bytes(longest) * len];
        let input = std::iter::once(stream);
        let written = inflate::decompress_slice_iter_to_slice(&mut bytes, input, false, false);
        if written != Ok(bytes.len()) {
            return Err(TableError::damaged("a block does not unpack"));
        }
        let block = Block { len, bytes };
        if block.greatest_entry() > u32::from(longest) + 1 {
            return Err(TableError::damaged(
                "a block has a greater length than its header",
            ));
        }
        Ok(block)
    }

    fn greatest_entry(&self) -> u32 {
        let (low_bytes, high_bytes) = self.bytes.split_at(self.len);
        if high_bytes.is_empty() {
            return low_bytes.iter().copied().fold(0, u8::max).into();
        }
        let entries = low_bytes.iter().zip(high_bytes);
        let entries = entries.map(|(&low, &high)| u16::from_le_bytes([low, high]));
        entries.fold(0, u16::max).into()
    }

    /// The length at an offset in the block, or `None` for a draw.
    #[inline]
    pub(crate) fn plies(&self, offset: usize) -> Option<u16> {
        let low = self.bytes[offset];
        let high = self.bytes.get(self.len + offset).copied().unwrap_or(0);
        u16::from_le_bytes([low, high]).checked_sub(1)
    }
}

#[cfg(test)]
mod tests {
    use super::{Block, Entry};

    #[test]
    fn lengths_on_both_sides_of_a_byte_come_back() {
        for longest in [0, 254, 255, 256, 1000] {
            let lengths = [None, Some(0), Some(longest), Some(longest / 2), None];
            let stream = Block::compress(lengths.map(Entry::Plies).into_iter(), longest);
            let block = Block::unpack(&stream, lengths.len(), longest).unwrap();
            assert_eq!([0, 1, 2, 3, 4].map(|offset| block.plies(offset)), lengths);
        }
    }

    #[test]
    fn a_length_beyond_the_greatest_is_refused() {
        for longest in [10, 300] {
            let stream = Block::compress([Entry::Plies(Some(longest + 1))].into_iter(), longest);
            assert!(Block::unpack(&stream, 1, longest).is_err());
        }
    }
}
