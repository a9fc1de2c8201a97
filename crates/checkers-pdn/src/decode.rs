//! Turns bytes of any of the usual encodings into text, a block at a time.

use std::{
    io::{self, Read},
    str::FromStr,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Decoder, IBM866, ISO_8859_2, KOI8_U, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251,
    WINDOWS_1252,
};

const BLOCK: usize = 64 << 10;

/// A text encoding, parsed from any of its usual names, such as `utf-8`, `utf-16le`, `windows-1251` or `cp1250`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// A name that is no encoding's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected an encoding such as utf-8, utf-16le, windows-1250, windows-1251 or windows-1252")]
#[non_exhaustive]
pub struct ParseEncodingError;

impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(name: &str) -> Result<Encoding, ParseEncodingError> {
        encoding_rs::Encoding::for_label_no_replacement(name.as_bytes())
            .map(Encoding)
            .ok_or(ParseEncodingError)
    }
}

enum Mode {
    /// Nothing has been read yet.
    Unknown(Option<Encoding>),
    Known(Decoder),
    /// Each line is UTF-8 if it can be, since archives are often several files joined. The rest is guessed.
    Mixed(Box<EncodingDetector>),
}

pub(crate) struct Source<R> {
    input: R,
    mode: Mode,
    raw: Vec<u8>,
    /// Whether any bytes have been replaced by U+FFFD.
    pub(crate) is_lossy: bool,
}

/// UTF-16 without a byte-order mark gives itself away by the zero half of each ASCII character.
fn sniff(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let zeros = |offset: usize| {
        bytes
            .iter()
            .skip(offset)
            .step_by(2)
            .take(512)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let enough = bytes.len().min(1024) / 8;
    match encoding_rs::Encoding::for_bom(bytes) {
        Some((encoding, _)) => (encoding != UTF_8).then_some(encoding),
        None if zeros(1) > enough.max(4 * zeros(0)) => Some(UTF_16LE),
        None if zeros(0) > enough.max(4 * zeros(1)) => Some(UTF_16BE),
        None => None,
    }
}

impl<R: Read> Source<R> {
    pub(crate) fn new(input: R) -> Source<R> {
        Source {
            input,
            mode: Mode::Unknown(None),
            raw: Vec::new(),
            is_lossy: false,
        }
    }

    pub(crate) fn name_encoding(&mut self, encoding: Encoding) {
        if let Mode::Unknown(named) = &mut self.mode {
            *named = Some(encoding);
        }
    }

    /// Appends more text, and returns whether the input has ended. Blocks are always filled, so that the result
    /// does not depend on how the input is cut into reads.
    pub(crate) fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let wanted = BLOCK - self.raw.len();
        let is_last = (&mut self.input)
            .take(wanted as u64)
            .read_to_end(&mut self.raw)?
            < wanted;
        if let Mode::Unknown(named) = self.mode {
            self.mode = match named.map(|named| named.0).or_else(|| sniff(&self.raw)) {
                Some(encoding) => Mode::Known(encoding.new_decoder()),
                None => Mode::Mixed(Box::new(EncodingDetector::new(Iso2022JpDetection::Deny))),
            };
        }
        let used = match &mut self.mode {
            Mode::Known(decoder) => {
                text.reserve(3 * self.raw.len() + 16);
                let (_, used, replaced) = decoder.decode_to_string(&self.raw, text, is_last);
                self.is_lossy |= replaced;
                used
            }
            Mode::Mixed(detector) => {
                let whole = if is_last {
                    self.raw.len()
                } else {
                    whole_lines(&self.raw)
                };
                decode_mixed(&self.raw[..whole], detector, text);
                whole
            }
            Mode::Unknown(_) => 0,
        };
        self.raw.drain(..used);
        Ok(is_last)
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The length of the whole lines of a full block, or failing that of the whole UTF-8 characters.
fn whole_lines(block: &[u8]) -> usize {
    let last_start = || (block.len() - 4..block.len()).rfind(|&index| block[index] & 0xc0 != 0x80);
    block
        .iter()
        .rposition(is_line_end)
        .map(|end| end + 1)
        .or_else(last_start)
        .unwrap_or(block.len())
}

/// A few names are too little for the detector. Read as Western, a Czech word has ø, è or ì beside í or ý, as no
/// Western word does.
fn looks_czech(line: &[u8]) -> bool {
    let has = |word: &[u8], letters: &[u8]| word.iter().any(|byte| letters.contains(byte));
    let mut words = line.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    str::from_utf8(line).is_err()
        && words.any(|word| has(word, b"\xf8\xe8\xec") && has(word, b"\xed\xfd"))
}

fn decode_mixed(bytes: &[u8], detector: &mut EncodingDetector, text: &mut String) {
    if let Ok(valid) = str::from_utf8(bytes) {
        return text.push_str(valid);
    }
    let lines = || bytes.split_inclusive(is_line_end);
    for line in lines().filter(|line| str::from_utf8(line).is_err()) {
        detector.feed(line, false);
    }
    let guess = detector.guess(None, Utf8Detection::Deny);
    let is_usual = [WINDOWS_1250, WINDOWS_1251, ISO_8859_2, KOI8_U, IBM866].contains(&guess);
    let legacy = if is_usual {
        guess
    } else if lines().any(looks_czech) {
        WINDOWS_1250
    } else {
        WINDOWS_1252
    };
    for line in lines() {
        match str::from_utf8(line) {
            Ok(valid) => text.push_str(valid),
            Err(_) => text.push_str(&legacy.decode_without_bom_handling(line).0),
        }
    }
}
