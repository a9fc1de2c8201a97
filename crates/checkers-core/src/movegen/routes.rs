//! The squares that each move passes through, found on demand by running the capture search again.

use alloc::vec::Vec;
use core::ops::Range;

use super::{
    Move, State,
    capture::{self, Jump, Sink},
    listing::{FEW, Places, places_of},
};
use crate::{
    board::{Direction, Word},
    rules::{
        Movement,
        shape::{GeneralShape, Shape, for_general_shape},
    },
};

/// One step or jump of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hop {
    pub(crate) direction: Direction,
    pub(crate) victim: Option<u8>,
    /// Where the piece stops. Before a jump along the same line, that is directly behind the victim.
    pub(crate) stop: u8,
    /// `stop`, and the other squares on which the piece could have stopped to the same effect.
    pub(crate) stops: u128,
}

/// Routes of legal moves. Filling it again reuses its memory.
#[derive(Clone, Debug, Default)]
pub(crate) struct RouteTable {
    /// Each route's move, and its part of `hops`.
    routes: Vec<(Move, Range<usize>)>,
    hops: Vec<Hop>,
    /// The jumps so far of the capture that is being traced.
    jumps: Vec<Jump>,
}

impl RouteTable {
    /// Finds the routes of `moves`, which must be legal. They come in no particular order.
    pub(crate) fn fill(&mut self, movement: &Movement, state: &State, moves: &[Move]) {
        /// The top bit is no square, so it can stand for the moves that huff nothing.
        const NO_HUFF: u32 = 127;

        self.routes.clear();
        self.hops.clear();
        let places = (moves.len() > FEW).then(|| places_of(moves, 0));
        // One search finds all the captures that follow the same huff.
        let mut searched_huffs = 0;
        for &mv in moves {
            let huff = u128::bit(mv.huff_bit().unwrap_or(NO_HUFF));
            if !mv.is_capture() {
                self.push_step(movement, mv);
            } else if searched_huffs & huff == 0 {
                searched_huffs |= huff;
                let mut tracer = Tracer {
                    first_route: self.routes.len(),
                    first_hop: self.hops.len(),
                    table: self,
                    movement,
                    moves,
                    places: places.as_ref(),
                    huff: mv.huff_bit(),
                };
                for_general_shape!(GeneralShape::of(movement), trace)(state, &mut tracer);
            }
        }
    }

    fn push_step(&mut self, movement: &Movement, mv: Move) {
        let first = self.hops.len();
        self.hops.push(Hop {
            direction: movement.direction_between(mv.origin_bit(), mv.target_bit()),
            victim: None,
            stop: mv.target_bit() as u8,
            stops: u128::bit(mv.target_bit()),
        });
        self.routes.push((mv, first..first + 1));
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Move, &[Hop])> + Clone {
        self.routes
            .iter()
            .map(|(mv, hops)| (*mv, &self.hops[hops.clone()]))
    }
}

fn trace<S: Shape>(state: &State, tracer: &mut Tracer<'_>) {
    let huffed = tracer.huff.map_or(S::Word::NONE, S::Word::bit);
    let board = state.board().without(huffed);
    capture::search::<S>(tracer.movement, state.turn, board, tracer);
}

/// Adds to a table the routes that one search finds for some wanted moves.
struct Tracer<'a> {
    table: &'a mut RouteTable,
    movement: &'a Movement,
    moves: &'a [Move],
    /// The places of those moves, if there are more than a few.
    places: Option<&'a Places>,
    /// The piece that has been huffed before the search.
    huff: Option<u32>,
    /// Where this search's part of the table begins.
    first_route: usize,
    first_hop: usize,
}

impl Tracer<'_> {
    /// The wanted move that has the same effect.
    fn wanted(&self, mv: Move) -> Option<Move> {
        match self.places {
            Some(places) => Some(self.moves[*places.get(&mv.effect())?]),
            None => self.moves.iter().copied().find(|wanted| *wanted == mv),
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

impl Sink for Tracer<'_> {
    const WANTS_JUMPS: bool = true;

    fn restart(&mut self) {
        self.table.routes.truncate(self.first_route);
        self.table.hops.truncate(self.first_hop);
    }

    fn accept(&mut self, mv: Move, jumps: u32) {
        let mv = self.huff.map_or(mv, |bit| mv.huffing(bit));
        let Some(mv) = self.wanted(mv) else {
            return;
        };
        let first = self.table.hops.len();
        let last_jump = jumps as usize - 1;
        for number in 0..last_jump {
            let hop = self.hop_before(self.table.jumps[number], self.table.jumps[number + 1]);
            self.table.hops.push(hop);
        }
        self.table
            .hops
            .push(hop_to(self.table.jumps[last_jump], mv.target_bit()));
        self.table.routes.push((mv, first..self.table.hops.len()));
    }

    fn jump(&mut self, number: u32, jump: Jump) {
        self.table.jumps.truncate(number as usize);
        self.table.jumps.push(jump);
    }
}
