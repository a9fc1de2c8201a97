//! The squares that each move passes through, found on demand by running the capture search again.
//!
//! One move can have millions of routes, because a king can go round the same pieces in many
//! orders. So routes are kept as a graph, in which those that have come to the same jump with the
//! same pieces taken share all that follows. A route is a chain of links, and each link is one hop:
//!
//! ```text
//! first links ─┬─ hop ─> node ─── hop ─> node ─┬─ hop ─> move 0
//!              ├─ hop ─> node ─── hop ────^    └─ hop ─> move 1
//!              └─ hop ─> move 2
//! ```

mod link;
mod observer;
mod through;
mod tracer;
mod twins;

use alloc::{vec, vec::Vec};

pub(crate) use link::Hop;
use link::{Link, Next};
pub(crate) use observer::jumps_to_list;
use smallvec::SmallVec;
pub(crate) use through::Gaps;
use tracer::{OpenJump, Tracer};

use super::{
    Move, State,
    listing::{FEW, places_of},
};
use crate::{
    board::{Lines, Word},
    rules::Movement,
};

/// The routes of some legal moves. Filling it again reuses its memory.
#[derive(Clone, Debug)]
pub(crate) struct RouteGraph {
    lines: Lines,
    moves: Vec<Move>,
    /// The links with which routes begin.
    first_links: Vec<Link>,
    /// Where each node's part of `links` begins. It runs up to the next node's, and is never empty.
    /// A node comes after all that it leads to.
    nodes: Vec<u32>,
    links: Vec<Link>,
    /// This is the tracer's stack, which is kept here only for its memory.
    open_jumps: Vec<OpenJump>,
}

/// A graph of no moves.
impl Default for RouteGraph {
    fn default() -> RouteGraph {
        RouteGraph {
            lines: Lines::Diagonal,
            moves: Vec::new(),
            first_links: Vec::new(),
            nodes: Vec::new(),
            links: Vec::new(),
            open_jumps: Vec::new(),
        }
    }
}

/// The hops of the route that a walk is on.
type Hops = SmallVec<[Hop; 16]>;

impl RouteGraph {
    /// Finds the routes of `moves`, which must be legal.
    pub(crate) fn fill(&mut self, movement: &Movement, state: &State, moves: &[Move]) {
        /// The top bit is no square, so it can stand for the moves that huff nothing.
        const NO_HUFF: u32 = 127;

        self.lines = movement.lines();
        self.moves.clear();
        self.moves.extend(moves);
        self.first_links.clear();
        self.first_links.reserve(moves.len());
        self.nodes.clear();
        self.links.clear();
        let places = (moves.len() > FEW).then(|| places_of(moves, 0));
        // One search finds all the captures that follow the same huff.
        let mut searched_huffs = 0;
        for (place, &mv) in moves.iter().enumerate() {
            let huff = u128::bit(mv.huff_bit().unwrap_or(NO_HUFF));
            if !mv.is_capture() {
                self.first_links.push(step_link(movement, mv, place));
            } else if searched_huffs & huff == 0 {
                searched_huffs |= huff;
                Tracer::new(self, movement, places.as_ref(), mv.huff_bit()).trace(state);
            }
        }
    }

    /// The moves that the graph was filled with.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn links_of(&self, node: u32) -> &[Link] {
        let start = self.nodes[node as usize] as usize;
        match self.nodes.get(node as usize + 1) {
            Some(&end) => &self.links[start..end as usize],
            None => &self.links[start..],
        }
    }

    /// Visits every route. This alone can take far longer than filling the graph.
    pub(crate) fn visit_all(&self, visit: &mut dyn FnMut(Move, &[Hop])) {
        self.visit_branches(usize::MAX, &|_, _| true, visit);
    }

    /// Visits the routes whose first `fixed` hops, or as many as they have, pass a test of their
    /// number and themselves. Of routes that also share the hop after those, it visits the first.
    pub(crate) fn visit_branches(
        &self,
        fixed: usize,
        passes: &dyn Fn(usize, &Hop) -> bool,
        visit: &mut dyn FnMut(Move, &[Hop]),
    ) {
        let mut walk = BranchWalk {
            graph: self,
            fixed,
            passes,
            visit,
            hops: Hops::new(),
        };
        walk.follow(&self.first_links);
    }

    /// Visits the first route of each move, with the move's place.
    pub(crate) fn visit_first_routes(&self, visit: &mut dyn FnMut(usize, &[Hop])) {
        self.visit_routes_up_to(1, visit);
    }

    /// Visits the first routes of each move, at most `most` of them, with the move's place.
    pub(crate) fn visit_routes_up_to(&self, most: u8, visit: &mut dyn FnMut(usize, &[Hop])) {
        let mut walk = FirstRouteWalk {
            graph: self,
            visit,
            hops: Hops::new(),
            node_visits_left: SmallVec::from_elem(most, self.nodes.len()),
            move_visits_left: SmallVec::from_elem(most, self.moves.len()),
        };
        walk.follow(&self.first_links);
    }

    /// For each move, whether some route of it can stop on these squares in this order, before its
    /// last hop. It may stop on others between them. Each square is given as a set of one.
    pub(crate) fn can_stop_on(&self, squares: &[u128]) -> Vec<bool> {
        let mut can_stop = vec![false; self.moves.len()];
        // For each node, the most squares that a route to it has stopped on. More is never worse.
        let mut most_met = vec![0; self.nodes.len()];
        let mut follow = |links: &[Link], met: usize, most_met: &mut [usize]| {
            for link in links {
                match link.next() {
                    Next::End(place) => can_stop[place as usize] |= met == squares.len(),
                    Next::Node(node) => {
                        let stops = link.hop(self.lines).stops;
                        let meets_next = met < squares.len() && stops & squares[met] != 0;
                        let most = &mut most_met[node as usize];
                        *most = (*most).max(met + usize::from(meets_next));
                    }
                }
            }
        };
        follow(&self.first_links, 0, &mut most_met);
        for node in (0..self.nodes.len()).rev() {
            follow(self.links_of(node as u32), most_met[node], &mut most_met);
        }
        can_stop
    }
}

/// The one link of a quiet move.
fn step_link(movement: &Movement, mv: Move, place: usize) -> Link {
    let hop = Hop {
        direction: movement.direction_between(mv.origin_bit(), mv.target_bit()),
        victim: None,
        stop: mv.target_bit() as u8,
        stops: u128::bit(mv.target_bit()),
    };
    Link::new(hop, Next::End(place as u32))
}

/// The state of [`RouteGraph::visit_branches`].
struct BranchWalk<'a> {
    graph: &'a RouteGraph,
    fixed: usize,
    passes: &'a dyn Fn(usize, &Hop) -> bool,
    visit: &'a mut dyn FnMut(Move, &[Hop]),
    hops: Hops,
}

impl BranchWalk<'_> {
    fn follow(&mut self, links: &[Link]) {
        let number = self.hops.len();
        let links = if number > self.fixed {
            &links[..1]
        } else {
            links
        };
        for link in links {
            let hop = link.hop(self.graph.lines);
            if number < self.fixed && !(self.passes)(number, &hop) {
                continue;
            }
            self.hops.push(hop);
            match link.next() {
                Next::Node(node) => self.follow(self.graph.links_of(node)),
                Next::End(place) => (self.visit)(self.graph.moves[place as usize], &self.hops),
            }
            self.hops.pop();
        }
    }
}

/// The state of [`RouteGraph::visit_routes_up_to`]. It enters a node no more often than routes are
/// wanted, since each time gives another route to every move beyond it.
struct FirstRouteWalk<'a> {
    graph: &'a RouteGraph,
    visit: &'a mut dyn FnMut(usize, &[Hop]),
    hops: Hops,
    node_visits_left: SmallVec<[u8; 32]>,
    move_visits_left: SmallVec<[u8; 32]>,
}

impl FirstRouteWalk<'_> {
    fn follow(&mut self, links: &[Link]) {
        for link in links {
            let visits_left = match link.next() {
                Next::Node(node) => &mut self.node_visits_left[node as usize],
                Next::End(place) => &mut self.move_visits_left[place as usize],
            };
            if *visits_left == 0 {
                continue;
            }
            *visits_left -= 1;
            self.hops.push(link.hop(self.graph.lines));
            match link.next() {
                Next::Node(node) => self.follow(self.graph.links_of(node)),
                Next::End(place) => (self.visit)(place as usize, &self.hops),
            }
            self.hops.pop();
        }
    }
}
