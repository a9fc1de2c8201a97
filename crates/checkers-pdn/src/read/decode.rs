//! Turns bytes of any of the usual encodings into text, a block at a time.

use std::io::{self, Read};

use encoding_rs::Decoder;
use memchr::memrchr2;

use super::{encoding::Encoding, legacy, utf_16};

/// How many bytes are decoded at a time.
const BLOCK_LEN: usize = 64 << 10;
/// The most bytes that one character has in UTF-8.
const MAX_CHAR_LEN: usize = 4;

/// How the input is decoded.
enum Mode {
    /// Nothing has been read yet. The caller may have named an encoding.
    Undecided(Option<Encoding>),
    /// The whole input has the encoding that the caller named.
    Named(Decoder),
    /// The text is UTF-16 for now. Archives are often several files joined.
    Utf16(Decoder),
    /// Each line is UTF-8 if it can be. The encoding of the other lines is guessed.
    Lines,
}

/// An encoding that has been guessed for the first time.
pub(super) struct NewGuess {
    pub(super) encoding: Encoding,
    /// Where in the decoded text its first line starts.
    pub(super) index: usize,
}

/// An input of bytes that gives text.
pub(super) struct Source<R> {
    input: R,
    has_input_ended: bool,
    mode: Mode,
    /// The bytes that have been read, and not yet decoded.
    block: Vec<u8>,
    /// This is made at the first line that is not UTF-8.
    detector: Option<Box<legacy::Detector>>,
    /// Every encoding that has been guessed.
    guessed: Vec<Encoding>,
    /// The guesses that the caller has not taken yet.
    pub(super) new_guesses: Vec<NewGuess>,
    /// Whether any bytes have been replaced by U+FFFD.
    pub(super) is_lossy: bool,
}

impl<R: Read> Source<R> {
    pub(super) fn new(input: R) -> Source<R> {
        Source {
            input,
            has_input_ended: false,
            mode: Mode::Undecided(None),
            block: Vec::new(),
            detector: None,
            guessed: Vec::new(),
            new_guesses: Vec::new(),
            is_lossy: false,
        }
    }

    /// Sets the encoding, unless reading has begun.
    pub(super) fn name_encoding(&mut self, encoding: Encoding) {
        if let Mode::Undecided(named) = &mut self.mode {
            *named = Some(encoding);
        }
    }

    /// Appends more text, perhaps none, and returns whether the input has ended.
    pub(super) fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        self.fill_block()?;
        let is_last = self.has_input_ended;
        let used = match &mut self.mode {
            Mode::Undecided(named) => {
                self.mode = match (*named, utf_16::detect(&self.block)) {
                    (Some(encoding), _) => Mode::Named(encoding.0.new_decoder()),
                    (None, Some(encoding)) => Mode::Utf16(encoding.0.new_decoder()),
                    (None, None) => Mode::Lines,
                };
                0
            }
            Mode::Named(decoder) => {
                self.is_lossy |= decode(decoder, &self.block, is_last, text);
                self.block.len()
            }
            Mode::Utf16(decoder) => {
                let limit = if is_last {
                    self.block.len()
                } else {
                    BLOCK_LEN - utf_16::END_LOOKAHEAD
                };
                let end = utf_16::find_end(&self.block, limit, Encoding(decoder.encoding()));
                let used = end.unwrap_or(limit);
                let is_whole = is_last || end.is_some();
                self.is_lossy |= decode(decoder, &self.block[..used], is_whole, text);
                if end.is_some() {
                    self.mode = Mode::Lines;
                }
                used
            }
            Mode::Lines => self.decode_lines(text),
        };
        self.block.drain(..used);
        Ok(is_last && self.block.is_empty())
    }

    /// Reads until the block is full, so that the text does not depend on how the input is cut into
    /// reads.
    fn fill_block(&mut self) -> io::Result<()> {
        if !self.has_input_ended {
            let wanted = BLOCK_LEN - self.block.len();
            let mut input = self.input.by_ref().take(wanted as u64);
            self.has_input_ended = input.read_to_end(&mut self.block)? < wanted;
        }
        Ok(())
    }

    /// Appends the block's whole lines as far as any UTF-16, and returns how many bytes that is.
    fn decode_lines(&mut self, text: &mut String) -> usize {
        let len = if let Some((start, encoding)) = utf_16::find_start(&self.block) {
            self.mode = Mode::Utf16(encoding.0.new_decoder());
            start
        } else if self.has_input_ended {
            self.block.len()
        } else {
            whole_lines_len(&self.block)
        };
        let bytes = &self.block[..len];
        if let Ok(valid) = str::from_utf8(bytes) {
            text.push_str(valid);
            return len;
        }

        let detector = self
            .detector
            .get_or_insert_with(|| Box::new(legacy::Detector::new()));
        for (game, encoding) in detector.detect(bytes) {
            for line in legacy::lines(game) {
                if let Ok(valid) = str::from_utf8(line) {
                    text.push_str(valid);
                    continue;
                }
                if !self.guessed.contains(&encoding) {
                    self.guessed.push(encoding);
                    let index = text.len();
                    self.new_guesses.push(NewGuess { encoding, index });
                }
                let (decoded, has_replaced) = encoding.0.decode_without_bom_handling(line);
                text.push_str(&decoded);
                self.is_lossy |= has_replaced;
            }
        }
        len
    }
}

/// Appends all the bytes as text, and returns whether any had to be replaced.
fn decode(decoder: &mut Decoder, bytes: &[u8], is_last: bool, text: &mut String) -> bool {
    // The decoder never grows the string. A byte becomes at most three, and the spare room is for a
    // character that the last block left unfinished.
    text.reserve(3 * bytes.len() + 16);
    let (_, _, has_replaced) = decoder.decode_to_string(bytes, text, is_last);
    has_replaced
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
