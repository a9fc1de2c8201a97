//! One node of a tree.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use checkers_core::{Move, Position};

use crate::record::{Mark, Node, PlyCount, is_second_player};

/// Names a node of one [`Tree`](crate::Tree), and the same node in later clones of that tree. No
/// other node ever has the same id, except that all trees share the id of the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId {
    /// Where the tree stores the node.
    pub(super) slot: usize,
    /// This tells the node from those that other trees have in the same slot.
    serial: usize,
}

impl NodeId {
    pub(super) const START: NodeId = NodeId { slot: 0, serial: 0 };

    /// An id that has not been given before.
    pub(super) fn new(slot: usize) -> NodeId {
        static NEXT_SERIAL: AtomicUsize = AtomicUsize::new(1);
        let serial = NEXT_SERIAL.fetch_add(1, Relaxed);
        NodeId { slot, serial }
    }
}

/// The start, a move or a set-up, with all that is said about it.
#[derive(Clone, Debug)]
pub(super) struct TreeNode {
    /// The move or set-up that leads here, in its standard spelling. The start has none.
    pub(super) step: Option<Node>,
    /// The step, if it is a legal move.
    pub(super) mv: Option<Move>,
    pub(super) position: Option<Position>,
    /// The count after the step.
    pub(super) count: PlyCount,
    pub(super) parent: Option<NodeId>,
    /// The node that follows in the same line.
    pub(super) next: Option<NodeId>,
    /// The first node of each variation that starts from this node's position.
    pub(super) variations: Vec<NodeId>,
    /// The comments between a variation's bracket and this, its first step.
    pub(super) introduction: Vec<Box<str>>,
    pub(super) annotations: Annotations,
}

/// What is written after a step.
#[derive(Clone, Debug, Default)]
pub(super) struct Annotations {
    pub(super) marks: Vec<Mark>,
    pub(super) comments: Vec<Box<str>>,
    /// The comments that come after the step's alternatives, as in `A (B) {this}`.
    pub(super) afterword: Vec<Box<str>>,
}

impl Annotations {
    pub(super) fn all_comments(&self) -> impl Iterator<Item = &str> {
        self.comments
            .iter()
            .chain(&self.afterword)
            .map(|text| &**text)
    }
}

impl TreeNode {
    pub(super) fn start(position: Option<Position>, count: PlyCount) -> TreeNode {
        TreeNode {
            step: None,
            mv: None,
            position,
            count,
            parent: None,
            next: None,
            variations: Vec::new(),
            introduction: Vec::new(),
            annotations: Annotations::default(),
        }
    }

    /// The node that a step leads to from this one. It is not linked to any yet.
    pub(super) fn after(
        &self,
        step: Node,
        mv: Option<Move>,
        position: Option<Position>,
    ) -> TreeNode {
        let count = match &position {
            _ if step.is_ply() => self.count.after_ply(),
            Some(position) => self.count.after_setup(is_second_player(position)),
            None => self.count,
        };
        TreeNode {
            step: Some(step),
            mv,
            ..TreeNode::start(position, count)
        }
    }

    /// Whether the step is a move, known or not.
    pub(super) fn is_ply(&self) -> bool {
        self.step.as_ref().is_some_and(Node::is_ply)
    }

    /// The next node of the line, and then the first of each variation.
    pub(super) fn children(&self) -> impl DoubleEndedIterator<Item = NodeId> {
        self.next.into_iter().chain(self.variations.iter().copied())
    }
}
