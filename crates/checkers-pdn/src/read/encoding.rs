//! Names text encodings.

use std::str::FromStr;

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
