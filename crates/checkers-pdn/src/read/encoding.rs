//! Names text encodings, and works out which one an input has.

use std::str::FromStr;

use chardetng::{EncodingDetector, Utf8Detection};
use encoding_rs::{
    IBM866, ISO_8859_2, KOI8_U, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};

/// How many bytes at the start of the input are searched for signs of UTF-16.
const UTF_16_SAMPLE_LEN: usize = 1024;

/// A text encoding, parsed from any of its usual names, such as `utf-8`, `utf-16le`,
/// `windows-1251` or `cp1250`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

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

/// The kind of UTF-16 that an input has, if any, going by its first bytes.
pub(super) fn detect_utf_16(start: &[u8]) -> Option<Encoding> {
    if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(start) {
        return (encoding != UTF_8).then_some(Encoding(encoding));
    }
    // Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
    let sample = &start[..start.len().min(UTF_16_SAMPLE_LEN)];
    let even_zeros = count_zeros(sample.iter().step_by(2));
    let odd_zeros = count_zeros(sample.iter().skip(1).step_by(2));
    // More than a quarter of the characters must have a zero half, nearly all on the same side.
    let enough = sample.len() / 8;
    if odd_zeros > enough.max(4 * even_zeros) {
        Some(Encoding(UTF_16LE))
    } else if even_zeros > enough.max(4 * odd_zeros) {
        Some(Encoding(UTF_16BE))
    } else {
        None
    }
}

fn count_zeros<'a>(bytes: impl Iterator<Item = &'a u8>) -> usize {
    bytes.filter(|&&byte| byte == 0).count()
}

/// The likeliest single-byte encoding of lines that are not UTF-8. The detector also remembers the
/// lines of earlier calls.
pub(super) fn detect_legacy<'a>(
    mut lines: impl Iterator<Item = &'a [u8]> + Clone,
    detector: &mut EncodingDetector,
) -> Encoding {
    for line in lines.clone() {
        detector.feed(line, false);
    }
    let guess = detector.guess(None, Utf8Detection::Deny);
    // The detector is trusted only when it names a Central European or a Cyrillic encoding.
    if [WINDOWS_1250, WINDOWS_1251, ISO_8859_2, KOI8_U, IBM866].contains(&guess) {
        Encoding(guess)
    } else if lines.any(looks_czech) {
        Encoding(WINDOWS_1250)
    } else {
        Encoding(WINDOWS_1252)
    }
}

/// A few names are too little text for the detector. Read as Windows-1252, a Czech word has ø, è or
/// ì beside í or ý, as no Western word does.
fn looks_czech(line: &[u8]) -> bool {
    const R_C_E_WITH_CARON: &[u8] = b"\xf8\xe8\xec";
    const I_Y_WITH_ACUTE: &[u8] = b"\xed\xfd";
    let has_any = |word: &[u8], letters: &[u8]| word.iter().any(|byte| letters.contains(byte));
    let mut words = line.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    words.any(|word| has_any(word, R_C_E_WITH_CARON) && has_any(word, I_Y_WITH_ACUTE))
}
