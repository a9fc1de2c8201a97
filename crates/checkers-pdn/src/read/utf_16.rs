//! Finds where UTF-16 starts and ends, in an input that may be several files joined.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use memchr::memchr_iter;

use super::encoding::Encoding;

/// How many bytes at the start of the input are searched for signs of UTF-16.
const SAMPLE_LEN: usize = 1024;
/// How far before the first ASCII of a joined file its byte-order mark is looked for.
const MARK_RANGE: usize = 256;
/// How many bytes it takes to see that UTF-16 has ended.
pub(super) const END_LOOKAHEAD: usize = 16;

const UTF_8_MARK: &[u8] = b"\xef\xbb\xbf";

/// The kind of UTF-16 that an input starts with, if any.
pub(super) fn detect(start: &[u8]) -> Option<Encoding> {
    if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(start) {
        return (encoding != UTF_8).then_some(Encoding(encoding));
    }
    // Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
    let sample = &start[..start.len().min(SAMPLE_LEN)];
    let starts_later = find_start(sample).is_some_and(|(index, _)| {
        sample[..index].ends_with(b"\n") && !sample[..index].contains(&0)
    });
    if starts_later || starts_with_byte_tag(sample) || starts_with_byte_text(sample) {
        return None;
    }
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

fn is_text(byte: u8) -> bool {
    matches!(byte, b' '..=b'~' | b'\t' | b'\n' | b'\r')
}

/// The kind of UTF-16 whose byte-order mark the bytes start with.
fn marked(bytes: &[u8]) -> Option<Encoding> {
    match bytes {
        [0xff, 0xfe, ..] => Some(Encoding(UTF_16LE)),
        [0xfe, 0xff, ..] => Some(Encoding(UTF_16BE)),
        _ => None,
    }
}

/// Where UTF-16 starts in text of another encoding, and which kind it is.
pub(super) fn find_start(bytes: &[u8]) -> Option<(usize, Encoding)> {
    let zero = memchr_iter(0, bytes).find(|&index| match bytes[index..] {
        [0, first, 0, second, 0, third, 0, ..] => [first, second, third].into_iter().all(is_text),
        _ => false,
    })?;
    for index in zero.saturating_sub(MARK_RANGE)..zero {
        // The mark's bytes are also two Cyrillic letters, which start no line.
        let starts_line = index == 0 || matches!(bytes[index - 1], b'\n' | b'\r' | 0x1a);
        if (starts_line || zero - index <= 3)
            && let Some(encoding) = marked(&bytes[index..])
        {
            return Some((index, encoding));
        }
    }
    // A line end before the first zero is that of the file before.
    match bytes[..zero].last() {
        None | Some(b'\n') => Some((zero, Encoding(UTF_16BE))),
        Some(_) => Some((zero - 1, Encoding(UTF_16LE))),
    }
}

/// The index, up to `limit`, at which this kind of UTF-16 gives way to another encoding. The first
/// character always counts as UTF-16, so that decoding moves on.
pub(super) fn find_end(bytes: &[u8], limit: usize, encoding: Encoding) -> Option<usize> {
    (2..=limit).step_by(2).find(|&index| {
        let rest = &bytes[index..];
        let starts_line = matches!(bytes[index - 2..index], [b'\n', 0] | [0, b'\n']);
        marked(rest).is_some_and(|other| other != encoding)
            || starts_with_byte_tag(rest)
            || (starts_line && starts_with_byte_text(rest))
    })
}

/// Whether the bytes start with a tag such as `[Event "`, at one byte a character.
fn starts_with_byte_tag(bytes: &[u8]) -> bool {
    let bytes = &bytes[..bytes.len().min(END_LOOKAHEAD)];
    let bytes = bytes.strip_prefix(UTF_8_MARK).unwrap_or(bytes);
    let Some(inside) = bytes.trim_ascii_start().strip_prefix(b"[") else {
        return false;
    };
    let name = inside.iter().take_while(|byte| byte.is_ascii_alphabetic());
    let name_len = name.count();
    name_len >= 3 && inside[name_len..].starts_with(b" \"")
}

/// Whether the bytes start with more ASCII in a row than UTF-16 has by chance.
fn starts_with_byte_text(bytes: &[u8]) -> bool {
    bytes.starts_with(UTF_8_MARK)
        || bytes
            .get(..END_LOOKAHEAD)
            .is_some_and(|start| start.iter().copied().all(is_text))
}
