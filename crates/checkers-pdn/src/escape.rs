//! Escapes for the characters that a tag, a comment or an SVG caption cannot hold.
//!
//! PDN has no way to write a brace in a comment or a line end in a tag. Such characters are written
//! as HTML's character references, such as `&#125;`, which other programs show harmlessly and this
//! one reads back.

use std::fmt::Write;

/// Escaped text is at most this many times as long as the text that it stands for.
pub(crate) const MAX_GROWTH: usize = 6;

/// A comment that starts with this command, and ends with `]`, holds a move that cannot be read.
pub(crate) const UNREAD_MOVE: &str = "[%unread ";
/// A comment that is only this command stands for a move that is not known.
pub(crate) const UNKNOWN_MOVE: &str = "[%unknown]";

/// The most digits that a reference is read with.
const MAX_DIGITS: usize = 5;

/// Whether a character controls the terminal or the layout of the text, instead of being shown.
fn is_invisible(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Splits a reference off the start of the text, and gives its character and the text after it.
/// Only those that the writer makes count, so that other references in old files stay as they are.
fn split_reference(text: &str) -> Option<(char, &str)> {
    let digits = text.strip_prefix("&#")?;
    let len = digits
        .bytes()
        .take(MAX_DIGITS + 1)
        .position(|byte| byte == b';')?;
    let c = char::from_u32(digits[..len].parse().ok()?)?;
    let is_ours = "&{}[".contains(c) || is_invisible(c);
    is_ours.then(|| (c, &digits[len + 1..]))
}

/// Text that looks like a reference must have its `&` escaped, or it would be read back as one.
fn starts_with_reference(text: &str) -> bool {
    split_reference(text).is_some()
}

/// The text with its references replaced, or `None` if that is longer than `limit` bytes.
pub(crate) fn unescape_within(text: String, limit: usize) -> Option<String> {
    if text.len() > MAX_GROWTH * limit {
        return None;
    }
    let plain = unescape(text);
    (plain.len() <= limit).then_some(plain)
}

fn unescape(text: String) -> String {
    if !text.contains("&#") {
        return text;
    }
    let mut plain = String::new();
    let mut rest = text.as_str();
    while let Some(first) = rest.chars().next() {
        if let Some((c, after)) = split_reference(rest) {
            plain.push(c);
            rest = after;
        } else {
            plain.push(first);
            rest = &rest[first.len_utf8()..];
        }
    }
    plain
}

fn push_reference(c: char, out: &mut String) {
    // Writing to a string cannot fail.
    let _ = write!(out, "&#{};", u32::from(c));
}

/// Appends a tag's value as it is written between the quotes.
pub(crate) fn push_tag_value(value: &str, out: &mut String) {
    for (index, c) in value.char_indices() {
        if matches!(c, '"' | '\\') {
            out.push('\\');
            out.push(c);
        } else if is_invisible(c) || starts_with_reference(&value[index..]) {
            push_reference(c, out);
        } else {
            out.push(c);
        }
    }
}

/// Appends a comment as it is written between the braces.
pub(crate) fn push_comment(comment: &str, out: &mut String) {
    let mut starts_line = false;
    for (index, c) in comment.char_indices() {
        let rest = &comment[index..];
        // Many programs start a new game at any line that looks like a tag.
        let looks_like_a_tag = starts_line && c == '[' && !rest.starts_with("[%");
        let looks_like_a_move =
            index == 0 && (rest.starts_with(UNREAD_MOVE) || rest == UNKNOWN_MOVE);
        let is_unsafe = matches!(c, '{' | '}') || (is_invisible(c) && !matches!(c, '\n' | '\t'));
        if is_unsafe || looks_like_a_tag || looks_like_a_move || starts_with_reference(rest) {
            push_reference(c, out);
        } else {
            out.push(c);
        }
        starts_line = c == '\n' || (starts_line && c.is_whitespace());
    }
}

/// The text as it is written inside an XML element.
pub(crate) fn xml(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        if matches!(c, '&' | '<' | '>' | '"' | '\'') {
            push_reference(c, &mut out);
        } else if is_invisible(c) || matches!(c, '\u{fffe}' | '\u{ffff}') {
            // XML cannot hold most of these even as references, so they are spelt out.
            out.extend(c.escape_default());
        } else {
            out.push(c);
        }
    }
    out
}
