//! Reads a move's route off the move itself, where that needs no search.

use alloc::vec::Vec;

use crate::{
    board::{Lines, Word},
    movegen::{Hop, Move, State},
    rules::Movement,
};

/// Replaces `hops` with the only route of a legal move and returns true, or gives up.
///
/// A step or a single jump has one route. In a longer capture, a piece that cannot fly always jumps
/// a neighbour, so its route is plain while just one of the pieces left to take is next to it.
#[inline]
pub(super) fn short_route(
    movement: &Movement,
    state: &State,
    mv: Move,
    hops: &mut Vec<Hop>,
) -> bool {
    hops.clear();
    let mut at = mv.origin_bit();
    let mut left = mv.taken::<u128>();
    if left.without_first() == 0 {
        let victim = mv.is_capture().then_some(left.first() as u8);
        hops.push(hop(movement, at, victim, mv.target_bit()));
        return true;
    }
    if movement.kings_fly() && state.has_king_on(at) {
        return false;
    }
    let can_fly_on = movement.kings_fly() && movement.crowns_in_passing();
    while left != 0 {
        let victims = left & neighbours(movement.lines(), at);
        let is_crowned = can_fly_on && movement.far_rank(state.turn) & u128::bit(at) != 0;
        if !victims.is_power_of_two() || is_crowned {
            return false;
        }
        let victim = victims.first();
        let stop = 2 * victim - at;
        hops.push(hop(movement, at, Some(victim as u8), stop));
        left ^= victims;
        at = stop;
    }
    true
}

#[inline]
fn hop(movement: &Movement, from: u32, victim: Option<u8>, stop: u32) -> Hop {
    Hop {
        direction: movement.direction_between(from, stop),
        victim,
        stop: stop as u8,
        stops: u128::bit(stop),
    }
}

/// The bits one step from this one in the directions of a jump, with no regard for the board's
/// sides.
#[inline]
fn neighbours(lines: Lines, bit: u32) -> u128 {
    /// No step is longer than this many bits.
    const CENTRE: u32 = 13;
    const fn around_centre(lines: Lines) -> u128 {
        let mut bits = 0;
        let mut index = 0;
        while index < lines.jumps().len() {
            bits |= 1 << lines.bit_towards(lines.jumps().at(index as u8), 1, CENTRE);
            index += 1;
        }
        bits
    }
    let around = match lines {
        Lines::Diagonal => const { around_centre(Lines::Diagonal) },
        Lines::Orthogonal => const { around_centre(Lines::Orthogonal) },
        Lines::EightWays => const { around_centre(Lines::EightWays) },
    };
    (around << bit) >> CENTRE
}
