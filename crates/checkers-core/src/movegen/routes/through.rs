//! Finds routes by squares that they stop on.

use alloc::{vec, vec::Vec};

use super::{Hop, Hops, Link, Move, Next, RouteGraph};

/// Whether a route may stop on other squares before and between those that are asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gaps {
    Allowed,
    Forbidden,
}

impl RouteGraph {
    /// Visits, for each move that has one, the first route that can stop on these squares in this
    /// order, before its last hop. Each square is given as a set of one.
    pub(crate) fn visit_first_routes_through(
        &self,
        squares: &[u128],
        gaps: Gaps,
        visit: impl FnMut(Move, &[Hop]),
    ) {
        let mut walk = ThroughWalk {
            graph: self,
            squares,
            gaps,
            visit,
            hops: Hops::new(),
            most_met: vec![None; self.nodes.len()],
            is_move_seen: vec![false; self.moves.len()],
        };
        walk.follow(&self.first_links, 0);
    }
}

/// The state of [`RouteGraph::visit_first_routes_through`].
struct ThroughWalk<'a, F> {
    graph: &'a RouteGraph,
    squares: &'a [u128],
    gaps: Gaps,
    visit: F,
    hops: Hops,
    /// For each node, the most squares that had been met on entering it. Only with more can a walk
    /// find anything new there, so no node is entered more often than there are squares to meet.
    most_met: Vec<Option<usize>>,
    is_move_seen: Vec<bool>,
}

impl<F: FnMut(Move, &[Hop])> ThroughWalk<'_, F> {
    /// Follows the links, with the first `met` of the squares already stopped on.
    fn follow(&mut self, links: &[Link], met: usize) {
        for link in links {
            let hop = link.hop(self.graph.lines);
            self.hops.push(hop);
            match link.next() {
                Next::Node(node) => self.enter(node, &hop, met),
                Next::End(place) => self.end(place as usize, met),
            }
            self.hops.pop();
        }
    }

    fn enter(&mut self, node: u32, hop: &Hop, met_before: usize) {
        let met = match self.squares.get(met_before) {
            Some(&square) if hop.stops & square != 0 => met_before + 1,
            Some(_) if self.gaps == Gaps::Forbidden => return,
            _ => met_before,
        };
        let most_met = &mut self.most_met[node as usize];
        if Some(met) > *most_met {
            *most_met = Some(met);
            self.follow(self.graph.links_of(node), met);
        }
    }

    fn end(&mut self, place: usize, met: usize) {
        if met == self.squares.len() && !self.is_move_seen[place] {
            self.is_move_seen[place] = true;
            (self.visit)(self.graph.moves[place], &self.hops);
        }
    }
}
