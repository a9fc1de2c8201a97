//! Holds a tree's nodes in one list, so that nothing recurses along a line.

use std::{
    iter,
    ops::{Index, IndexMut},
};

use super::node::{NodeId, TreeNode};

/// The nodes by their ids. A deleted node leaves its slot empty.
#[derive(Clone, Debug)]
pub(super) struct Store(Vec<Option<Box<Stored>>>);

#[derive(Clone, Debug)]
struct Stored {
    id: NodeId,
    node: TreeNode,
}

impl Store {
    pub(super) fn new(start: TreeNode) -> Store {
        let start = Stored {
            id: NodeId::START,
            node: start,
        };
        Store(vec![Some(Box::new(start))])
    }

    pub(super) fn contains(&self, id: NodeId) -> bool {
        matches!(self.0.get(id.slot), Some(Some(stored)) if stored.id == id)
    }

    /// Adds a node after its parent: in the same line, or as the last of its variations.
    pub(super) fn attach(&mut self, parent: NodeId, node: TreeNode, is_variation: bool) -> NodeId {
        let id = NodeId::new(self.0.len());
        self.0.push(Some(Box::new(Stored { id, node })));
        self[id].parent = Some(parent);
        if is_variation {
            self[parent].variations.push(id);
        } else {
            self[parent].next = Some(id);
        }
        id
    }

    /// Removes a child of `parent`, and all that follows from it.
    pub(super) fn remove(&mut self, parent: NodeId, child: NodeId) {
        self[parent].next.take_if(|next| *next == child);
        self[parent].variations.retain(|&first| first != child);
        let removed: Vec<NodeId> = self.subtree(child).collect();
        for id in removed {
            self.0[id.slot] = None;
        }
    }

    /// A node and the rest of its line.
    pub(super) fn line(&self, first: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(first), |&id| self[id].next)
    }

    /// A node and all that follow from it, depth first.
    pub(super) fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![top];
        iter::from_fn(move || {
            let id = waiting.pop()?;
            waiting.extend(self[id].children().rev());
            Some(id)
        })
    }

    pub(super) fn starts_variation(&self, id: NodeId) -> bool {
        self[id]
            .parent
            .is_some_and(|parent| self[parent].next != Some(id))
    }

    /// The first node of each variation that a node is inside, innermost first.
    pub(super) fn variations_around(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(id), |&id| self[id].parent).filter(|&id| self.starts_variation(id))
    }

    /// How deeply the variations after a node are nested.
    pub(super) fn nesting_after(&self, first: NodeId) -> usize {
        let variations = self.line(first).flat_map(|id| &self[id].variations);
        let depths = variations.map(|&variation| 1 + self.nesting_after(variation));
        depths.max().unwrap_or(0)
    }
}

const ONLY_LIVE_IDS: &str = "links, and ids that have been checked, name nodes that exist";

impl Index<NodeId> for Store {
    type Output = TreeNode;

    fn index(&self, id: NodeId) -> &TreeNode {
        &self.0[id.slot].as_ref().expect(ONLY_LIVE_IDS).node
    }
}

impl IndexMut<NodeId> for Store {
    fn index_mut(&mut self, id: NodeId) -> &mut TreeNode {
        &mut self.0[id.slot].as_mut().expect(ONLY_LIVE_IDS).node
    }
}
