//! The hops of a route, and the small form in which a graph stores them.

use crate::board::{Direction, Lines, Word};

/// One step or jump of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hop {
    pub(crate) direction: Direction,
    pub(crate) victim: Option<u8>,
    /// Where the piece stops. Before a jump along the same line, that is just behind the victim.
    pub(crate) stop: u8,
    /// `stop`, and the other squares on which the piece could have stopped to the same effect.
    pub(crate) stops: u128,
}

/// What follows a hop.
#[derive(Clone, Copy, Debug)]
pub(super) enum Next {
    /// The route goes on from the node with this index.
    Node(u32),
    /// The route ends, as the move in this place.
    End(u32),
}

/// A [`Hop`] and its [`Next`] in 12 bytes, since a graph can hold millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link {
    direction: Direction,
    victim: Option<u8>,
    stop: u8,
    /// The hop's stops are a run of this many squares, from `stop` on in its direction.
    stop_count: u8,
    ends_route: bool,
    /// The move's place if the route ends, and otherwise the node's index.
    next: u32,
}

impl Link {
    pub(super) fn new(hop: Hop, next: Next) -> Link {
        let (Next::Node(index) | Next::End(index)) = next;
        Link {
            direction: hop.direction,
            victim: hop.victim,
            stop: hop.stop,
            stop_count: hop.stops.count() as u8,
            ends_route: matches!(next, Next::End(_)),
            next: index,
        }
    }

    pub(super) fn hop(self, lines: Lines) -> Hop {
        let mut stops = 0;
        for steps in 0..self.stop_count {
            let stop = lines.bit_towards(self.direction, steps.into(), self.stop.into());
            stops |= u128::bit(stop);
        }
        Hop {
            direction: self.direction,
            victim: self.victim,
            stop: self.stop,
            stops,
        }
    }

    /// A number that equal links share, and few others.
    pub(super) fn fingerprint(self) -> u64 {
        let victim = self.victim.unwrap_or_default();
        (u64::from(self.next) << 16) | (u64::from(victim) << 8) | u64::from(self.stop)
    }

    pub(super) fn next(self) -> Next {
        if self.ends_route {
            Next::End(self.next)
        } else {
            Next::Node(self.next)
        }
    }
}
