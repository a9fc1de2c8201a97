//! What an annotator adds to the moves: marks and comments.

use std::fmt;

/// An annotation mark: signs such as `!?` or `(!)`, or a numbered glyph such as `$14`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mark(Box<str>);

impl Mark {
    /// The most signs that one mark can have.
    pub(crate) const MAX_LEN: usize = 16;

    /// The numbered glyph `$number`.
    pub fn numbered(number: u16) -> Mark {
        Mark(format!("${number}").into())
    }

    /// From 1 to 16 of `!` and `?`, in brackets or not. Other text is `None`.
    pub fn from_signs(signs: &str) -> Option<Mark> {
        let inner = signs
            .strip_prefix('(')
            .and_then(|inner| inner.strip_suffix(')'))
            .unwrap_or(signs);
        let is_valid = (1..=Mark::MAX_LEN).contains(&inner.len())
            && inner.bytes().all(|byte| matches!(byte, b'!' | b'?'));
        is_valid.then(|| Mark(signs.into()))
    }

    /// The glyph of an only move, which books print as an asterisk.
    pub(crate) fn only_move() -> Mark {
        Mark::numbered(7)
    }

    pub(crate) fn is_numbered(&self) -> bool {
        self.0.starts_with('$')
    }

    /// The numbered glyph that means the same as these signs, if there is one.
    pub(crate) fn to_numbered(&self) -> Option<Mark> {
        const GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
        let (number, _) = (1..).zip(GLYPHS).find(|(_, signs)| *signs == &*self.0)?;
        Some(Mark::numbered(number))
    }

    /// The mark as it is written.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A comment's text, which may hold embedded commands such as `[%clk 1:05:23]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Comment<'a>(pub(super) &'a str);

impl<'a> Comment<'a> {
    /// The whole text, commands included.
    pub fn text(self) -> &'a str {
        self.0
    }

    /// Each embedded command's name and argument.
    pub fn commands(self) -> impl Iterator<Item = (&'a str, &'a str)> + Clone {
        self.0.split("[%").skip(1).filter_map(command)
    }
}

/// The name and the argument of a command, from the text that follows its `[%`.
fn command(text: &str) -> Option<(&str, &str)> {
    let (inside, _) = text.split_once(']')?;
    match inside.split_once(char::is_whitespace) {
        Some((name, argument)) => Some((name, argument.trim())),
        None => Some((inside, "")),
    }
}
