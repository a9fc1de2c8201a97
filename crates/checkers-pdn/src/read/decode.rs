//! Turns bytes of any of the usual encodings into text, a block at a time.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection};
use encoding_rs::Decoder;
use memchr::memrchr2;

use super::encoding::{Encoding, detect_legacy, detect_utf_16};

/// How many bytes are decoded at a time.
const BLOCK_LEN: usize = 64 << 10;
/// The most bytes that one character has in UTF-8.
const MAX_CHAR_LEN: usize = 4;

/// How the input is decoded.
enum Mode {
    /// Nothing has been read yet. The caller may have named an encoding.
    Undecided(Option<Encoding>),
    /// The whole input has one encoding.
    Known(Decoder),
    /// Each line is UTF-8 if it can be, since archives are often several files joined. The encoding
    /// of the other lines is guessed.
    Mixed(Box<EncodingDetector>),
}

/// An input of bytes that gives text.
pub(super) struct Source<R> {
    input: R,
    mode: Mode,
    /// The bytes that have been read, and not yet decoded.
    block: Vec<u8>,
    /// Whether any bytes have been replaced by U+FFFD.
    pub(super) is_lossy: bool,
}

impl<R: Read> Source<R> {
    pub(super) fn new(input: R) -> Source<R> {
        Source {
            input,
            mode: Mode::Undecided(None),
            block: Vec::new(),
            is_lossy: false,
        }
    }

    /// Sets the encoding, unless reading has begun.
    pub(super) fn name_encoding(&mut self, encoding: Encoding) {
        if let Mode::Undecided(named) = &mut self.mode {
            *named = Some(encoding);
        }
    }

    /// Appends more text, and returns whether the input has ended.
    pub(super) fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let is_last = self.fill_block()?;
        if let Mode::Undecided(named) = self.mode {
            self.mode = match named.or_else(|| detect_utf_16(&self.block)) {
                Some(encoding) => Mode::Known(encoding.0.new_decoder()),
                None => Mode::Mixed(Box::new(EncodingDetector::new(Iso2022JpDetection::Deny))),
            };
        }
        let used = match &mut self.mode {
            Mode::Known(decoder) => {
                // The decoder never grows the string. A byte becomes at most three, and the spare
                // room is for a character that the last block left unfinished.
                text.reserve(3 * self.block.len() + 16);
                let (_, used, has_replaced) = decoder.decode_to_string(&self.block, text, is_last);
                self.is_lossy |= has_replaced;
                used
            }
            Mode::Mixed(detector) => {
                let used = if is_last {
                    self.block.len()
                } else {
                    whole_lines_len(&self.block)
                };
                decode_mixed(&self.block[..used], detector, text);
                used
            }
            Mode::Undecided(_) => 0,
        };
        self.block.drain(..used);
        Ok(is_last)
    }

    /// Reads until the block is full, so that the text does not depend on how the input is cut into
    /// reads. Returns whether the input ended first.
    fn fill_block(&mut self) -> io::Result<bool> {
        let wanted = BLOCK_LEN - self.block.len();
        let mut input = self.input.by_ref().take(wanted as u64);
        let received = input.read_to_end(&mut self.block)?;
        Ok(received < wanted)
    }
}

#[inline]
pub(super) fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Whether a byte of UTF-8 is the first of its character.
#[inline]
pub(super) fn starts_character(byte: u8) -> bool {
    byte & 0xc0 != 0x80
}

/// The length of the whole lines of a full block. If it has no line end, its last character is left
/// for the next block, because that character may be cut short.
fn whole_lines_len(block: &[u8]) -> usize {
    if let Some(line_end) = memrchr2(b'\n', b'\r', block) {
        return line_end + 1;
    }
    (block.len() - MAX_CHAR_LEN..block.len())
        .rfind(|&index| starts_character(block[index]))
        .unwrap_or(block.len())
}

/// Appends each line as UTF-8 if it is valid, and otherwise in the likeliest single-byte encoding.
fn decode_mixed(bytes: &[u8], detector: &mut EncodingDetector, text: &mut String) {
    if let Ok(valid) = str::from_utf8(bytes) {
        text.push_str(valid);
        return;
    }
    let lines = bytes.split_inclusive(|&byte| is_line_end(byte));
    let legacy_lines = lines.clone().filter(|line| str::from_utf8(line).is_err());
    let Encoding(legacy) = detect_legacy(legacy_lines, detector);
    for line in lines {
        if let Ok(valid) = str::from_utf8(line) {
            text.push_str(valid);
        } else {
            let (decoded, _) = legacy.decode_without_bom_handling(line);
            text.push_str(&decoded);
        }
    }
}
