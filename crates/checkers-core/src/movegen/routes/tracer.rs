//! Builds a graph of routes from the jumps of one capture search.
//!
//! The search is depth first, so the jumps of the capture under way form a stack. The links that
//! have been found for them wait at the end of the graph's first links. When the search leaves a
//! jump, its links become a node, and one link to that node takes their place. A jump that has led
//! to no wanted move leaves nothing behind.

use super::{
    Hop, Link, Next, RouteGraph,
    observer::{Observer, observe},
    twins::Twins,
};
use crate::{
    board::Word,
    movegen::{
        Move, State,
        capture::Jump,
        listing::Places,
        transpositions::{MidCapture, Transpositions, Visit},
    },
    rules::{Movement, Priority},
};

/// A jump is remembered only if the search made more than this many from it. Others are quicker to
/// search again, and so ordinary positions allocate nothing for remembering.
const FEW_JUMPS: usize = 8;

/// A jump of the capture under way.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpenJump {
    jump: Jump,
    /// The pieces taken, its own victim included.
    taken: u128,
    /// Where its links begin among the graph's first links.
    first_link: usize,
    /// The number of jumps that the search had made before it.
    jumps_before: usize,
}

pub(super) struct Tracer<'a> {
    graph: &'a mut RouteGraph,
    movement: &'a Movement,
    /// The places of the graph's moves, if there are more than a few.
    places: Option<&'a Places>,
    /// The piece that has been huffed before the search.
    huff: Option<u32>,
    /// The pieces that make the wanted captures. The search need not try others.
    origins: u128,
    /// The pieces that the wanted captures take.
    victims: u128,
    /// Where this search's part of the first links begins.
    first_link: usize,
    /// Nodes before this one lead only to captures that a better one has beaten.
    first_node: usize,
    /// The piece that makes the open jumps.
    origin: u32,
    jumps_made: usize,
    /// The node of each remembered jump, or `None` if the jump leads to no wanted move.
    known: Transpositions<Option<u32>>,
    twins: Twins,
}

impl<'a> Tracer<'a> {
    /// A tracer for those of the graph's captures that follow this huff.
    pub(super) fn new(
        graph: &'a mut RouteGraph,
        movement: &'a Movement,
        places: Option<&'a Places>,
        huff: Option<u32>,
    ) -> Tracer<'a> {
        let mut origins = 0;
        let mut victims = 0;
        for mv in &graph.moves {
            if mv.is_capture() && mv.huff_bit() == huff {
                origins |= u128::bit(mv.origin_bit());
                victims |= mv.taken::<u128>();
            }
        }
        Tracer {
            first_link: graph.first_links.len(),
            first_node: graph.nodes.len(),
            graph,
            movement,
            places,
            huff,
            origins,
            victims,
            origin: 0,
            jumps_made: 0,
            known: Transpositions::default(),
            twins: Twins::default(),
        }
    }

    /// Adds the routes to the graph.
    pub(super) fn trace(mut self, state: &State) {
        observe(self.movement, state, self.huff, &mut self);
        self.leave_jumps_after(0);
    }

    /// The place of the wanted move that has the same effect.
    fn place_of(&self, mv: Move) -> Option<usize> {
        match self.places {
            Some(places) => places.get(&mv.effect()).copied(),
            None => self.graph.moves.iter().position(|wanted| *wanted == mv),
        }
    }

    /// All that decides how a capture can go on from a jump, whichever route has led to it. The
    /// piece is put on its victim, since that and the direction tell where it may land.
    fn state_of(&self, jump: &Jump, taken: u128) -> MidCapture {
        let is_ordered = self.movement.priority == Priority::Italian;
        MidCapture {
            origin: self.origin,
            at: u128::bit(jump.victim),
            barred: Some(jump.direction.reverse()),
            is_king: jump.is_king,
            taken,
            order: if is_ordered { jump.trail.0 } else { 0 },
        }
    }

    /// Closes all but the first `count` open jumps, which the search has finished with.
    fn leave_jumps_after(&mut self, count: usize) {
        while self.graph.open_jumps.len() > count
            && let Some(left) = self.graph.open_jumps.pop()
        {
            // The links of a first jump are first links, so they are already where they belong.
            if self.graph.open_jumps.is_empty() {
                return;
            }
            let node = self.make_node(left.first_link);
            if self.jumps_made - left.jumps_before > FEW_JUMPS {
                let state = self.state_of(&left.jump, left.taken);
                self.known.insert(&state, node);
            }
            self.link_to(node, left.jump);
        }
    }

    /// Takes the links that wait from this index on, if there are any, and returns their node.
    fn make_node(&mut self, first_link: usize) -> Option<u32> {
        if self.graph.first_links.len() == first_link {
            return None;
        }
        let node = self.node_with_links(first_link);
        self.graph.first_links.truncate(first_link);
        Some(node)
    }

    /// A node with the links that wait from this index on: an earlier one, or else a new one.
    fn node_with_links(&mut self, first_link: usize) -> u32 {
        let graph = &mut *self.graph;
        let links = &graph.first_links[first_link..];
        let new_node = graph.nodes.len() as u32;
        if let Some(twin) = self.twins.slot(new_node, links) {
            if *twin as usize >= self.first_node && graph.links_of(*twin) == links {
                return *twin;
            }
            *twin = new_node;
        }
        graph.nodes.push(graph.links.len() as u32);
        graph.links.extend_from_slice(links);
        new_node
    }

    /// Links the last open jump to the node of the `next` one, if that leads to a wanted move.
    fn link_to(&mut self, node: Option<u32>, next: Jump) {
        if let Some(node) = node
            && node as usize >= self.first_node
            && let Some(open) = self.graph.open_jumps.last()
        {
            let hop = self.hop_before(open.jump, next);
            let link = Link::new(hop, Next::Node(node));
            debug_assert_eq!(link.hop(self.graph.lines), hop);
            self.graph.first_links.push(link);
        }
    }

    /// A jump that is followed by another, which decides where it lands.
    fn hop_before(&self, jump: Jump, next: Jump) -> Hop {
        let lines = self.movement.lines();
        if next.direction == jump.direction || next.direction == jump.direction.reverse() {
            let behind_victim = lines.bit_towards(jump.direction, 1, jump.victim);
            return Hop {
                stops: next.starts,
                ..hop_to(jump, behind_victim)
            };
        }
        hop_to(
            jump,
            lines.nearest_behind(next.direction, next.victim, next.starts),
        )
    }
}

fn hop_to(jump: Jump, stop: u32) -> Hop {
    Hop {
        direction: jump.direction,
        victim: Some(jump.victim as u8),
        stop: stop as u8,
        stops: u128::bit(stop),
    }
}

impl Observer for Tracer<'_> {
    fn restart(&mut self) {
        self.graph.first_links.truncate(self.first_link);
        for open in &mut self.graph.open_jumps {
            open.first_link = self.first_link;
        }
        // The beaten nodes stay, because `known` refers to them. No route will lead to them.
        self.first_node = self.graph.nodes.len();
    }

    fn accept(&mut self, mv: Move, jumps: u32) {
        let mv = self.huff.map_or(mv, |bit| mv.huffing(bit));
        let Some(place) = self.place_of(mv) else {
            return;
        };
        self.leave_jumps_after(jumps as usize);
        let last = self.graph.open_jumps[jumps as usize - 1].jump;
        let link = Link::new(hop_to(last, mv.target_bit()), Next::End(place as u32));
        self.graph.first_links.push(link);
    }

    fn jump(&mut self, number: u32, jump: Jump) -> bool {
        let is_by_another_piece = number == 0 && self.origins & jump.starts == 0;
        if is_by_another_piece || self.victims & u128::bit(jump.victim) == 0 {
            return false;
        }
        self.leave_jumps_after(number as usize);
        self.jumps_made += 1;
        let mut taken = u128::bit(jump.victim);
        match self.graph.open_jumps.last() {
            Some(previous) => taken |= previous.taken,
            None => self.origin = jump.starts.first(),
        }
        match self.known.look_up(&self.state_of(&jump, taken)) {
            Visit::First => {}
            Visit::Again(node) => {
                self.link_to(node, jump);
                return false;
            }
            Visit::Beaten => return false,
        }
        self.graph.open_jumps.push(OpenJump {
            jump,
            taken,
            first_link: self.graph.first_links.len(),
            jumps_before: self.jumps_made,
        });
        true
    }
}
