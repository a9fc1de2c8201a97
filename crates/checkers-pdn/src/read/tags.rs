//! Reads tags, including those with a lost bracket, unescaped quotes or a value of several lines.

use std::io::Read;

use memchr::memchr2;

use super::{
    scanner::{Scanner, first_line},
    token::{TagForm, Token},
};
use crate::{escape, limits, record::TAG_NAME_LEN};

/// The most blanks that may stand between a value's closing quote and the bracket.
const MAX_BLANKS_BEFORE_BRACKET: usize = 16;

/// The tags that get their usual letter case, however they were typed.
const WELL_KNOWN: [&str; 6] = ["FEN", "GameType", "Result", "Event", "White", "Black"];

/// The tag that holds `name=value` for a name in letters that PDN does not allow.
pub(super) const FOREIGN_TAG: &str = "NamedTag";

/// The part of a tag before its value: `[Event "`.
struct TagStart<'a> {
    name: &'a str,
    /// Its length in bytes, with the opening quote.
    len: usize,
}

/// Finds the start of a tag at the start of the text, with any number of opening brackets.
fn tag_start(text: &str) -> Option<TagStart<'_>> {
    let inside = text.trim_start_matches(['[', ' ', '\t']);
    let name_len = inside.find(|c: char| !(c.is_alphanumeric() || "_- \t".contains(c)))?;
    // A name that is somewhat too long is still read, and is cut short later.
    if name_len > 2 * TAG_NAME_LEN {
        return None;
    }
    let name = inside[..name_len].trim_end();
    if name.is_empty() {
        return None;
    }
    let value = inside[name_len..].strip_prefix('"')?;
    Some(TagStart {
        name,
        len: text.len() - value.len(),
    })
}

/// Whether the first line of the text is a whole tag.
pub(super) fn is_tag_line(text: &str) -> bool {
    text.starts_with('[') && tag_start(text).is_some() && first_line(text).contains("\"]")
}

/// The index of the first byte that is not simply part of a value. `memchr` seeks only three bytes
/// at a time, and values are short.
fn find_special_byte(bytes: &[u8]) -> Option<usize> {
    bytes
        .iter()
        .position(|byte| matches!(byte, b'"' | b'\\' | b'\n' | b'\r'))
}

/// The value without single or typographic quotes around it.
fn without_other_quotes(value: &str) -> &str {
    const QUOTES: [char; 9] = ['\'', '"', '‘', '’', '“', '”', '„', '«', '»'];
    value
        .strip_prefix(QUOTES)
        .and_then(|inside| inside.strip_suffix(QUOTES))
        .unwrap_or(value)
}

/// Whether a name is its own [`standard_name`].
pub(super) fn is_standard_name(name: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    WELL_KNOWN.contains(&name)
        || (name.len() <= TAG_NAME_LEN
            && name.starts_with(|c: char| c.is_ascii_uppercase())
            && name.bytes().all(is_allowed)
            && !WELL_KNOWN
                .iter()
                .any(|known| known.eq_ignore_ascii_case(name)))
}

/// The nearest name that PDN allows to the one that was typed.
pub(super) fn standard_name(typed: &str) -> String {
    let mut name: String = typed
        .chars()
        .map(|c| if c.is_ascii_alphanumeric() { c } else { '_' })
        .collect();
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        name.insert(0, 'X');
    }
    name[..1].make_ascii_uppercase();
    name.truncate(TAG_NAME_LEN);
    match WELL_KNOWN
        .into_iter()
        .find(|known| known.eq_ignore_ascii_case(&name))
    {
        Some(known) => known.into(),
        None => name,
    }
}

impl<R: Read> Scanner<R> {
    /// Reads a tag, if one starts here.
    pub(super) fn tag(&mut self) -> Option<Token> {
        let starts_line = self.place.column == 1;
        let text = self.window();
        // The opening bracket is sometimes lost from a file's first tag.
        let may_be_tag =
            text.starts_with('[') || (starts_line && first_line(text).trim_end().ends_with("\"]"));
        if !may_be_tag {
            return None;
        }
        let TagStart { name, len } = tag_start(text)?;
        let name = name.to_owned();
        self.skip(len);

        let mut value = String::new();
        let form = if self.take_value(&mut value) {
            TagForm::Regular
        } else {
            TagForm::Unclosed
        };
        Some(match escape::unescape_within(value, limits::TAG_LEN) {
            Some(value) => Token::Tag { name, value, form },
            None => Token::TagTooLong,
        })
    }

    /// Reads a tag such as `[Round 3]`. Brackets may also hold a remark among the moves, so it must
    /// stand next to another tag, or start a line with a well-known name.
    pub(super) fn unquoted_tag(&mut self) -> Option<Token> {
        let follows_tag = self.tag_end == Some(self.previous_end);
        let starts_line = self.place.column == 1;
        let text = self.window();
        let (inside, after) = text.strip_prefix('[')?.split_once(']')?;
        let (name, value) = inside.trim().split_once([' ', '\t'])?;
        let is_well_known = WELL_KNOWN
            .iter()
            .any(|known| known.eq_ignore_ascii_case(name));
        let is_tag = name.len() <= TAG_NAME_LEN
            && name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || c == '_')
            && !inside.contains(['[', '\n', '\r']);
        let leads_tags = starts_line && (is_well_known || is_tag_line(after.trim_start()));
        if !is_tag || !(follows_tag || leads_tags) {
            return None;
        }
        let token = Token::Tag {
            name: name.into(),
            value: without_other_quotes(value.trim()).into(),
            form: TagForm::Unquoted,
        };
        let len = text.len() - after.len();
        self.skip(len);
        Some(token)
    }

    /// Reads the rest of a tag into `value`, and returns whether the tag is closed.
    fn take_value(&mut self, value: &mut String) -> bool {
        let limit = escape::MAX_GROWTH * limits::TAG_LEN;
        loop {
            let c = match self.take_until(find_special_byte, value, limit) {
                Some(b'"') => {
                    if let Some(len) = self.closing_len() {
                        self.skip(len);
                        return true;
                    }
                    self.skip_ascii(1);
                    '"'
                }
                Some(b'\\') => self.take_backslash(),
                Some(_) if self.is_closed_on_later_line() => {
                    self.skip_line_end();
                    '\n'
                }
                _ => {
                    // The value ends with its line, without any half of a closing `"]`.
                    let len = value.trim_end().trim_end_matches([']', '"']).len();
                    value.truncate(len);
                    return false;
                }
            };
            if value.len() <= limit {
                value.push(c);
            }
        }
    }

    /// The length of the `"]` that closes a tag, if the quote that comes next is part of one. A
    /// quote alone does not end a value, since few writers escape them.
    fn closing_len(&mut self) -> Option<usize> {
        let after_quote = &self.rest().as_bytes()[1..];
        let blanks = after_quote
            .iter()
            .take(MAX_BLANKS_BEFORE_BRACKET)
            .take_while(|byte| byte.is_ascii_whitespace())
            .count();
        (after_quote.get(blanks) == Some(&b']')).then_some(blanks + "\"]".len())
    }

    /// Moves past a backslash and whatever it escapes, and gives the character that is meant.
    fn take_backslash(&mut self) -> char {
        let after = &self.rest().as_bytes()[1..];
        // A Windows path may end in a backslash, which then does not escape the closing quote.
        let ends_value = matches!(after, [b'"', b']'] | [b'"', b']', b'\n' | b'\r', ..]);
        if !ends_value && let [escaped @ (b'"' | b'\\' | b'\''), ..] = *after {
            self.skip_ascii(2);
            return char::from(escaped);
        }
        self.skip_ascii(1);
        '\\'
    }

    /// Whether a value that has reached the end of its line is closed before another tag opens.
    fn is_closed_on_later_line(&mut self) -> bool {
        let text = self.window();
        memchr2(b'"', b'[', text.as_bytes()).is_some_and(|index| text[index..].starts_with("\"]"))
    }
}
