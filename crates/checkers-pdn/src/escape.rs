//! PDN has no way to write a brace in a comment or a line end in a tag. Such characters are written as in HTML,
//! `&#125;`, which other programs show harmlessly and this one reads back.

use std::fmt::Write;

fn is_invisible(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// The character that the text starts by escaping, and the length of the escape. Only those that the writer makes
/// count, so that other references in old files stay as they are.
fn reference(text: &str) -> Option<(char, usize)> {
    let digits = text.strip_prefix("&#")?;
    let len = digits.bytes().take(6).position(|byte| byte == b';')?;
    let c = char::from_u32(digits[..len].parse().ok()?)?;
    ("&{}[".contains(c) || is_invisible(c)).then_some((c, len + 3))
}

pub(crate) fn unescape(text: String) -> String {
    if !text.contains("&#") {
        return text;
    }
    let (mut plain, mut rest) = (String::new(), text.as_str());
    while let Some(first) = rest.chars().next() {
        let (c, len) = reference(rest).unwrap_or((first, first.len_utf8()));
        plain.push(c);
        rest = &rest[len..];
    }
    plain
}

fn push_reference(c: char, out: &mut String) {
    let _ = write!(out, "&#{};", u32::from(c));
}

pub(crate) fn push_tag_value(value: &str, out: &mut String) {
    for (index, c) in value.char_indices() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            _ if is_invisible(c) || reference(&value[index..]).is_some() => push_reference(c, out),
            _ => out.push(c),
        }
    }
}

pub(crate) fn push_comment(comment: &str, out: &mut String) {
    let mut starts_line = false;
    for (index, c) in comment.char_indices() {
        // Many programs start a new game at any line that looks like a tag.
        let looks_like_a_tag = starts_line && c == '[' && !comment[index..].starts_with("[%");
        let is_unsafe = matches!(c, '{' | '}') || (is_invisible(c) && !matches!(c, '\n' | '\t'));
        if is_unsafe || looks_like_a_tag || reference(&comment[index..]).is_some() {
            push_reference(c, out);
        } else {
            out.push(c);
        }
        starts_line = c == '\n' || (starts_line && c.is_whitespace());
    }
}

pub(crate) fn xml(text: &str) -> String {
    let escape = |c: char| match c {
        '&' | '<' | '>' | '"' | '\'' => format!("&#{};", u32::from(c)),
        // XML cannot hold these at all.
        _ if is_invisible(c) || matches!(c, '\u{fffe}' | '\u{ffff}') => {
            c.escape_default().to_string()
        }
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
