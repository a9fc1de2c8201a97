//! Finds an earlier node with the same links. Near their ends, most routes of a large graph are
//! alike, and sharing those nodes makes the graph several times smaller.

use alloc::{vec, vec::Vec};

use super::Link;
use crate::util::split_mix;

/// A graph with fewer nodes than this shares none, so that ordinary positions allocate nothing.
const FEW_NODES: u32 = 1 << 14;

const SLOTS: usize = 1 << 20;

/// For each hash of some links, the latest node that has them.
#[derive(Default)]
pub(super) struct Twins {
    nodes: Vec<u32>,
}

impl Twins {
    /// The slot of a new node's links. It holds a node that may or may not have the same.
    pub(super) fn slot(&mut self, new_node: u32, links: &[Link]) -> Option<&mut u32> {
        if new_node < FEW_NODES {
            return None;
        }
        if self.nodes.is_empty() {
            self.nodes = vec![0; SLOTS];
        }
        let mut hash = 0;
        for link in links {
            hash = split_mix(hash ^ link.fingerprint());
        }
        Some(&mut self.nodes[hash as usize % SLOTS])
    }
}
