//! What an annotator adds to the moves: marks and comments.

use std::{fmt, iter};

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

    /// The mark as the grammar allows it, if it does. Signs may only stand straight after a move,
    /// and elsewhere need a numbered glyph that means the same.
    pub(crate) fn allowed_form(&self, is_after_move: bool) -> Option<Mark> {
        const GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
        if is_after_move || self.is_numbered() {
            return Some(self.clone());
        }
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
///
/// ```
/// use checkers_pdn::{Element, Reader};
///
/// let text = "1. 32-28 {The main line. [%clk 1:05:23]} *";
/// let record = Reader::new(text.as_bytes()).next().unwrap()?;
/// let Some((_, Element::Comment(comment))) = record.main_line().nth(1) else {
///     panic!("a comment follows the move");
/// };
/// assert_eq!(comment.prose(), "The main line.");
/// assert_eq!(comment.commands().next(), Some(("clk", "1:05:23")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Comment<'a>(&'a str);

impl<'a> Comment<'a> {
    pub(crate) fn new(text: &'a str) -> Comment<'a> {
        Comment(text)
    }

    /// The whole text, commands included.
    pub fn text(self) -> &'a str {
        self.0
    }

    /// The text for people to read: without commands, or blanks around it.
    pub fn prose(self) -> String {
        self.without_commands(|_| true).trim().into()
    }

    /// Each embedded command's name and argument.
    pub fn commands(self) -> impl Iterator<Item = (&'a str, &'a str)> + Clone {
        self.parts().filter_map(command)
    }

    /// The text without the commands whose names are chosen.
    pub(crate) fn without_commands(self, is_chosen: impl Fn(&str) -> bool) -> String {
        self.parts()
            .filter(|part| !command(part).is_some_and(|(name, _)| is_chosen(name)))
            .collect()
    }

    /// Only the commands whose names are chosen, as they are written.
    pub(crate) fn only_commands(self, is_chosen: impl Fn(&str) -> bool) -> String {
        self.parts()
            .filter(|part| command(part).is_some_and(|(name, _)| is_chosen(name)))
            .collect()
    }

    /// The whole text, cut before and after each command.
    fn parts(self) -> impl Iterator<Item = &'a str> + Clone {
        let mut rest = self.0;
        iter::from_fn(move || {
            let (part, after) = rest.split_at(first_part_len(rest));
            rest = after;
            (!part.is_empty()).then_some(part)
        })
    }
}

const COMMAND_START: &str = "[%";

/// The length of the command that the text starts with, or else of the text before the next one.
fn first_part_len(text: &str) -> usize {
    let next_start = |text: &str| text.find(COMMAND_START).unwrap_or(text.len());
    let Some(inside) = text.strip_prefix(COMMAND_START) else {
        return next_start(text);
    };
    let inside = &inside[..next_start(inside)];
    COMMAND_START.len() + inside.find(']').map_or(inside.len(), |end| end + 1)
}

/// The name and the argument of a part of a comment, if it is a command.
fn command(part: &str) -> Option<(&str, &str)> {
    let inside = part.strip_prefix(COMMAND_START)?.strip_suffix(']')?;
    match inside.split_once(char::is_whitespace) {
        Some((name, argument)) => Some((name, argument.trim())),
        None => Some((inside, "")),
    }
}
