//! A game's moves as a tree. It is stored flat, so that nothing about it recurses, dropping it included.

use std::fmt;

use checkers_core::MoveText;

use crate::Place;

/// An annotation mark: signs such as `!?` or `(!)`, or a numbered glyph such as `$14`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mark(Box<str>);

impl Mark {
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
pub struct Comment<'a>(&'a str);

impl<'a> Comment<'a> {
    /// The whole text, commands included.
    pub fn text(self) -> &'a str {
        self.0
    }

    /// Each embedded command's name and argument.
    pub fn commands(self) -> impl Iterator<Item = (&'a str, &'a str)> + Clone {
        let commands = self
            .0
            .split("[%")
            .skip(1)
            .filter_map(|rest| rest.split_once(']'));
        commands.map(|(command, _)| {
            command
                .split_once(char::is_whitespace)
                .map_or((command, ""), |(name, argument)| (name, argument.trim()))
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Node {
    Move(MoveText),
    BadMove(Box<str>),
    Gap,
    Mark(Mark),
    Comment(Box<str>),
    Setup(Box<str>),
    /// Starts a variation of this many items.
    Open(usize),
    Close,
}

#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub(crate) node: Node,
    pub(crate) place: Place,
}

/// Where an item was read is no part of what it says.
impl PartialEq for Item {
    fn eq(&self, other: &Item) -> bool {
        self.node == other.node
    }
}

impl Eq for Item {}

/// One part of a [`Line`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Element<'a> {
    /// A move, as it is written.
    Move(&'a MoveText),
    /// Text in the shape of a move that names a square which no board has.
    BadMove(&'a str),
    /// A move that was not recorded, written as a dash.
    Gap,
    /// A mark on the move before.
    Mark(&'a Mark),
    /// A comment.
    Comment(Comment<'a>),
    /// The FEN of a position that the line goes on from.
    Setup(&'a str),
    /// What could have been played instead of the move before.
    Variation(Line<'a>),
}

/// The main line or a variation: an iterator over its elements, each with the place where it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<'a>(pub(crate) &'a [Item]);

impl<'a> Line<'a> {
    /// The line's own moves, without those of its variations.
    pub fn moves(self) -> impl Iterator<Item = &'a MoveText> + Clone {
        self.filter_map(|(_, element)| {
            if let Element::Move(text) = element {
                Some(text)
            } else {
                None
            }
        })
    }
}

impl<'a> Iterator for Line<'a> {
    type Item = (Place, Element<'a>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let item = self.0.split_off_first()?;
        let element = match &item.node {
            Node::Move(text) => Element::Move(text),
            Node::BadMove(text) => Element::BadMove(text),
            Node::Gap => Element::Gap,
            Node::Mark(mark) => Element::Mark(mark),
            Node::Comment(text) => Element::Comment(Comment(text)),
            Node::Setup(fen) => Element::Setup(fen),
            Node::Open(len) => {
                // A variation that is still being built runs to the end.
                let (inside, after) = self.0.split_at((*len).min(self.0.len()));
                self.0 = after.get(1..).unwrap_or_default();
                Element::Variation(Line(inside))
            }
            Node::Close => return None,
        };
        Some((item.place, element))
    }
}
