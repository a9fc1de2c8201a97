//! Looks at one node of a tree.

use std::{fmt, time::Duration};

use checkers_core::{Color, Move, Position, Route};

use super::{
    Tree,
    node::{NodeId, TreeNode},
};
use crate::record::{Comment, Element, Mark, Node, PlyCount};

/// A node of a [`Tree`]: the start, or what a move or a set-up leads to.
///
/// ```
/// use checkers_pdn::{Archive, Reader};
///
/// let text = "[GameType \"20\"] 1. 32-28 {Central.} (1. 31-27) 19-23 *";
/// let entry = Archive::new(Reader::new(text.as_bytes())).next().unwrap()?;
/// let tree = entry.tree().unwrap();
/// assert_eq!(tree.start().variations().len(), 1);
///
/// let first = tree.start().next().unwrap();
/// assert_eq!(first.comments().next().unwrap().text(), "Central.");
/// assert_eq!(first.position().unwrap().count_moves(), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    tree: &'a Tree,
    id: NodeId,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(tree: &'a Tree, id: NodeId) -> Cursor<'a> {
        Cursor { tree, id }
    }

    fn node(self) -> &'a TreeNode {
        &self.tree.store[self.id]
    }

    fn at(self, id: NodeId) -> Cursor<'a> {
        Cursor { id, ..self }
    }

    /// The name by which the node is edited, or found again.
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The node before this one. Only the start has none.
    pub fn parent(self) -> Option<Cursor<'a>> {
        self.node().parent.map(|id| self.at(id))
    }

    /// The node after this one in the same line.
    pub fn next(self) -> Option<Cursor<'a>> {
        self.node().next.map(|id| self.at(id))
    }

    /// The first node of each variation from this position: the alternatives to
    /// [`next`](Cursor::next). A line's last node can have them too.
    pub fn variations(self) -> impl ExactSizeIterator<Item = Cursor<'a>> {
        self.node().variations.iter().map(move |&id| self.at(id))
    }

    /// The position here. After a move that is illegal, unread or unknown, and after a set-up that
    /// cannot be read, there is none until the line's next set-up.
    pub fn position(self) -> Option<&'a Position> {
        self.node().position.as_ref()
    }

    /// The move or set-up that leads here, as it is written in PDN 3.0. The start has none.
    pub fn element(self) -> Option<Element<'a>> {
        self.node().step.as_ref()?.element()
    }

    /// The move that leads here, if it is legal.
    pub fn played(self) -> Option<Move> {
        self.node().mv
    }

    /// The route of the move that was [`played`](Cursor::played), as far as its text names one.
    pub fn route(self) -> Option<Route> {
        let Some(Node::Move(text)) = &self.node().step else {
            return None;
        };
        let before = self.parent()?.position()?;
        before.matching_route(self.played()?, text)
    }

    /// The count before the move that leads here, known or not.
    fn count_before_move(self) -> Option<PlyCount> {
        let node = self.node();
        node.is_ply().then(|| node.count.before_ply())
    }

    /// The number that the move is written with. The start and a set-up have none.
    pub fn move_number(self) -> Option<u32> {
        self.count_before_move().map(PlyCount::number)
    }

    /// The side that made the move. The start and a set-up have none.
    pub fn mover(self) -> Option<Color> {
        let first_mover = self.tree.rules.first_mover();
        if self.count_before_move()?.is_second_player() {
            Some(!first_mover)
        } else {
            Some(first_mover)
        }
    }

    /// The marks on the move.
    pub fn marks(self) -> &'a [Mark] {
        &self.node().annotations.marks
    }

    /// The comments after the move. Those of the start come before the first move.
    pub fn comments(self) -> impl Iterator<Item = Comment<'a>> {
        self.node().annotations.all_comments().map(Comment::new)
    }

    /// The comments before the move, if it is the first of a variation.
    pub fn introduction(self) -> impl Iterator<Item = Comment<'a>> {
        let texts = self.node().introduction.iter();
        texts.map(|text| Comment::new(text))
    }

    /// The time that the [`mover`](Cursor::mover) had left, from a comment's `[%clk 1:05:23]` or
    /// `[%clock w1:05:23 B0:58:40]`.
    pub fn clock(self) -> Option<Duration> {
        let mover = self.mover()?;
        self.comments().find_map(|comment| comment.clock(mover))
    }
}

/// Only the node is shown, and not its whole tree.
impl fmt::Debug for Cursor<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cursor")
            .field("id", &self.id)
            .field("element", &self.element())
            .finish_non_exhaustive()
    }
}
