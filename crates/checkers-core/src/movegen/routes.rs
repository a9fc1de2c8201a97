//! The squares that each move passes through, found on demand by running the capture search again.

use alloc::{collections::BTreeMap, vec::Vec};
use core::ops::Range;

use super::{Move, Sink, State, capture, listing::FEW};
use crate::{
    board::{Direction, Word},
    rules::Movement,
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
    routes: Vec<(Move, Range<usize>)>,
    hops: Vec<Hop>,
    /// Each jump of the capture that is being traced.
    jumps: Vec<capture::Jump>,
}

impl RouteTable {
    /// Finds the routes of `moves`, which must be legal. They come in no particular order.
    pub(crate) fn fill(&mut self, movement: &Movement, state: &State, moves: &[Move]) {
        self.routes.clear();
        self.hops.clear();
        let mut searched = 0u128;
        let mut many = BTreeMap::new();
        if moves.len() > FEW {
            many.extend(moves.iter().map(|&mv| (mv.effect(), mv)));
        }
        for &mv in moves {
            let huffed = mv.huffed::<u128>();
            // The top bit is no square, so it can stand for "no huff".
            let case = if huffed == 0 { 1 << 127 } else { huffed };
            if !mv.is_capture() {
                let (direction, stop) = (
                    movement.direction_between(mv.origin_bit(), mv.target_bit()),
                    mv.target_bit() as u8,
                );
                self.hops.push(Hop {
                    direction,
                    victim: None,
                    stop,
                    stops: 1 << stop,
                });
                self.routes.push((mv, self.hops.len() - 1..self.hops.len()));
            } else if searched & case == 0 {
                searched |= case;
                let start = (self.routes.len(), self.hops.len());
                let huff = (huffed != 0).then(|| huffed.first());
                let mut tracer = Tracer {
                    table: self,
                    movement,
                    moves,
                    many: &many,
                    huff,
                    start,
                };
                if movement.is_wide() {
                    capture::search(
                        movement,
                        state.turn,
                        state.board().without(huffed),
                        &mut tracer,
                    );
                } else {
                    capture::search(
                        movement,
                        state.turn,
                        state.board().without(huffed as u64),
                        &mut tracer,
                    );
                }
            }
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Move, &[Hop])> + Clone {
        self.routes
            .iter()
            .map(|(mv, hops)| (*mv, &self.hops[hops.clone()]))
    }
}

impl Movement {
    /// The direction from one bit to another on a line with it.
    #[inline]
    pub(crate) fn direction_between(&self, origin: u32, target: u32) -> Direction {
        // Short pieces go one stride, or two in a jump. A flying king's distance can be a multiple of several.
        let rising = if self.kings_fly() || self.is_orthogonal() || self.captures_eight_ways() {
            let (from, to) = (self.grid.square(origin), self.grid.square(target));
            let straight = if self.is_orthogonal() { 0 } else { 4 };
            match (from.file == to.file, from.rank == to.rank) {
                (true, _) => straight,
                (_, true) => straight + 1,
                _ => u8::from((to.file > from.file) == (target > origin)),
            }
        } else {
            u8::from(matches!(origin.abs_diff(target), 7 | 14))
        };
        if target > origin {
            Direction(rising)
        } else {
            Direction(rising).reverse()
        }
    }
}

struct Tracer<'a> {
    table: &'a mut RouteTable,
    movement: &'a Movement,
    moves: &'a [Move],
    /// The same moves by effect, if there are more than a few.
    many: &'a BTreeMap<(u64, u64), Move>,
    huff: Option<u32>,
    start: (usize, usize),
}

impl Tracer<'_> {
    fn hop(&self, number: usize, last: usize, target: u32) -> Hop {
        let (direction, _, victim) = self.table.jumps[number];
        let (stop, stops) = if number == last {
            (target, 1 << target)
        } else {
            let (next, landings, next_victim) = self.table.jumps[number + 1];
            if next == direction || next == direction.reverse() {
                (
                    self.movement.shift(direction, 1, 1u128 << victim).first(),
                    landings,
                )
            } else {
                let turn = self.movement.nearest_behind(next, next_victim, landings);
                (turn, 1 << turn)
            }
        };
        Hop {
            direction,
            victim: Some(victim as u8),
            stop: stop as u8,
            stops,
        }
    }
}

impl Sink for Tracer<'_> {
    fn restart(&mut self) {
        self.table.routes.truncate(self.start.0);
        self.table.hops.truncate(self.start.1);
    }

    fn accept(&mut self, mv: Move, jumps: u32) {
        let mv = self.huff.map_or(mv, |bit| mv.huffing(bit));
        let legal = if self.many.is_empty() {
            self.moves.iter().find(|legal| **legal == mv)
        } else {
            self.many.get(&mv.effect())
        };
        if let Some(&legal) = legal {
            let (first, jumps) = (self.table.hops.len(), jumps as usize);
            for number in 0..jumps {
                let hop = self.hop(number, jumps - 1, mv.target_bit());
                self.table.hops.push(hop);
            }
            self.table.routes.push((legal, first..first + jumps));
        }
    }

    fn jump(&mut self, number: u32, jump: impl FnOnce() -> capture::Jump) {
        self.table.jumps.truncate(number as usize);
        self.table.jumps.push(jump());
    }
}
