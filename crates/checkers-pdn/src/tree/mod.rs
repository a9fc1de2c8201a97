//! A game's moves and variations as a tree of positions, which can be walked and edited.
//!
//! `build` fills a `store` with a `node` for each move that the replay's walk met, and a `cursor`
//! looks at one. `edit` and `annotate` change the tree and keep its `size` within the limits, and
//! `flatten` makes a record again.

mod annotate;
mod build;
mod cursor;
mod edit;
mod flatten;
mod node;
mod size;
mod store;

use checkers_core::Rules;

pub use self::{cursor::Cursor, node::NodeId};
use self::{size::Size, store::Store};
use crate::record::{EditError, EditErrorKind, Node, Record};

/// A game with all its variations, and the position after each move.
///
/// A node is the start, a move or a set-up. A [`Cursor`] looks at one, and edits name it by its
/// [`NodeId`]. An edit that is refused changes nothing.
///
/// ```
/// use std::time::Duration;
///
/// use checkers_pdn::{Archive, Mark, Reader, Writer};
///
/// let text = "[GameType \"20\"] 1. 32-28 19-23 (1... 18-23 {solid}) 2. 28x19 *";
/// let entry = Archive::new(Reader::new(text.as_bytes())).next().unwrap()?;
/// let mut tree = entry.tree().map_err(Clone::clone)?;
/// assert!(tree.nodes().all(|node| node.position().is_some()));
///
/// let opening = tree.start().next().unwrap();
/// let solid = opening.variations().next().unwrap().id();
/// tree.set_clock(opening.id(), Some(Duration::from_secs(299)))?;
/// let reply = tree.play(solid, &"33-29".parse()?)?;
/// tree.set_marks(reply, &[Mark::from_signs("!").unwrap()])?;
/// tree.promote(reply)?;
///
/// let mut out = Vec::new();
/// Writer::new(&mut out).line_width(100).write(&tree.to_record()?)?;
/// let moves = "1. 32-28 {[%clk 0:04:59]} 1... 18-23 {solid} (1... 19-23 2. 28x19) 2. 33-29! *";
/// assert!(String::from_utf8(out)?.contains(moves));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    /// The tags and the first move's number, in a record with no moves.
    header: Record,
    rules: Rules,
    store: Store,
    /// How much of the limits the tree's record takes.
    size: Size,
    /// The main line that the header's result belongs to.
    first_main_line: Vec<Node>,
}

impl Tree {
    /// The rules under which the moves are played.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The node before the first move.
    pub fn start(&self) -> Cursor<'_> {
        Cursor::new(self, NodeId::START)
    }

    /// The node with this id, unless it has been deleted or belongs to another tree.
    pub fn get(&self, id: NodeId) -> Option<Cursor<'_>> {
        self.store.contains(id).then(|| Cursor::new(self, id))
    }

    /// The start, and then each node of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = Cursor<'_>> {
        self.store
            .line(NodeId::START)
            .map(|id| Cursor::new(self, id))
    }

    /// Every node, depth first from the start. A line comes before the variations from it.
    pub fn nodes(&self) -> impl Iterator<Item = Cursor<'_>> {
        self.store
            .subtree(NodeId::START)
            .map(|id| Cursor::new(self, id))
    }

    /// The moves and set-ups of the main line.
    fn main_steps(&self) -> impl Iterator<Item = &Node> {
        self.store
            .line(NodeId::START)
            .filter_map(|id| self.store[id].step.as_ref())
    }

    /// Refuses an id that names no node here.
    fn require(&self, id: NodeId) -> Result<(), EditError> {
        if self.store.contains(id) {
            return Ok(());
        }
        let message = "this node has been deleted, or belongs to another tree";
        Err(EditError::new(EditErrorKind::NoNode, message))
    }
}
