//! A game's moves as a tree.
//!
//! The tree is stored flat, in the order of the text, so that nothing recurses, not even
//! dropping it:
//!
//! ```text
//! 32-28   (         31-27   {quieter}   )       19-23
//! Move    Open(2)   Move    Comment     Close   Move
//! ```

use checkers_core::MoveText;

use super::annotation::{Comment, Mark};
use crate::fault::Place;

/// The stored form of an [`Element`]. A variation is the nodes between an `Open` and its `Close`.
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

impl Node {
    /// Starts a variation whose end is not known yet, and which so far runs to the end of the game.
    pub(crate) const OPEN_ENDED: Node = Node::Open(usize::MAX);

    /// Whether the node stands for a move, known or not.
    pub(crate) fn is_ply(&self) -> bool {
        matches!(self, Node::Move(_) | Node::BadMove(_) | Node::Gap)
    }
}

/// A node, with the place where it was read.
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
    /// Text that stands for a move and cannot be read, or names a square which no board has.
    BadMove(&'a str),
    /// A move that was not recorded, written as a dash or an ellipsis.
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

/// The main line or a variation: an iterator over its elements, each with the place where it was
/// read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<'a>(pub(crate) &'a [Item]);

impl<'a> Line<'a> {
    /// The line's own moves, without those of its variations.
    pub fn moves(self) -> impl Iterator<Item = &'a MoveText> + Clone {
        self.filter_map(|(_, element)| match element {
            Element::Move(text) => Some(text),
            _ => None,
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
                // The first item after the variation is its `Close`.
                self.0 = after.get(1..).unwrap_or_default();
                Element::Variation(Line(inside))
            }
            Node::Close => return None,
        };
        Some((item.place, element))
    }
}
