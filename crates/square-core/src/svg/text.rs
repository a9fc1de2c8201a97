//! Makes a caller's text fit for an image.

use alloc::{string::String, vec::Vec};

/// The text as an XML element holds it, so that it can never be read as markup.
pub(super) fn escaped(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        match c {
            '&' => out += "&amp;",
            '<' => out += "&lt;",
            '>' => out += "&gt;",
            '"' => out += "&quot;",
            '\'' => out += "&#39;",
            _ => out.push(c),
        }
    }
    out
}

/// The text in lines of at most `width` characters, broken at spaces where it has them. Characters
/// that XML cannot hold, or that would reorder the text round them, are spelt out.
pub(super) fn lines(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_ascii_whitespace() {
        for part in spelt_out(word).chunks(width) {
            match lines.last_mut() {
                Some(line) if line.chars().count() + 1 + part.len() <= width => {
                    line.push(' ');
                    line.extend(part);
                }
                _ => lines.push(part.iter().collect()),
            }
        }
    }
    lines
}

fn spelt_out(word: &str) -> Vec<char> {
    let mut chars = Vec::new();
    for c in word.chars() {
        let sets_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || sets_direction || matches!(c, '\u{fffe}' | '\u{ffff}') {
            chars.extend(c.escape_default());
        } else {
            chars.push(c);
        }
    }
    chars
}
