//! The order in which moves are tried. Alpha-beta cuts off most when the best move comes first.

use checkers_core::{Color, Move};

use crate::eval::{SQUARE_INDICES, square_index};

/// Two neighbouring files share a slot of the history. A diagonal game uses only one of the two
/// squares, and in an orthogonal game the sharing does little harm.
const SLOTS: usize = SQUARE_INDICES / 2;
/// The rate of a move that is always the best.
pub(super) const FULL_RATE: u32 = 1 << 14;
/// Each piece that a move takes counts for more than any history.
const KEY_PER_PIECE_TAKEN: u32 = 4 * FULL_RATE;
/// This many moves are picked one by one, as a cutoff is likely. Then the rest are sorted.
const MOVES_BEFORE_SORTING: usize = 2;

const CONT: usize = 1 << 16;

/// How often each move has lately been the best of those that were tried.
#[derive(Clone)]
pub(super) struct History {
    /// By colour, origin and target.
    rates: Vec<u16>,
    replies: Vec<u16>,
}

impl History {
    pub(super) fn new() -> History {
        History {
            rates: vec![FULL_RATE as u16 / 2; Color::ALL.len() * SLOTS * SLOTS],
            replies: vec![FULL_RATE as u16 / 2; CONT],
        }
    }

    #[inline(always)]
    pub(super) fn rate(&self, side: Color, mv: Move, context: [u32; 2], mode: i32) -> u32 {
        let slot = slot(side, mv);
        let mut rate = u32::from(self.rates[slot]);
        if mode >= 1 { rate += u32::from(self.replies[reply_slot(context[0], slot)]); }
        if mode >= 2 { rate += u32::from(self.replies[reply_slot(context[1] ^ 0x5555, slot)]); }
        rate
    }

    /// Moves the rate of a move a little towards full or towards zero.
    #[inline]
    pub(super) fn record(&mut self, side: Color, mv: Move, was_best: bool, context: [u32; 2], mode: i32, inertia: i32) {
        let slot = slot(side, mv);
        let target = if was_best { FULL_RATE as i32 } else { 0 };
        let go = |rate: &mut u16, inertia: i32| *rate = (i32::from(*rate) + ((target - i32::from(*rate)) >> inertia)) as u16;
        go(&mut self.rates[slot], inertia);
        if mode >= 1 { go(&mut self.replies[reply_slot(context[0], slot)], inertia - 1); }
        if mode >= 2 { go(&mut self.replies[reply_slot(context[1] ^ 0x5555, slot)], inertia - 1); }
    }
}

#[inline]
fn reply_slot(context: u32, slot: usize) -> usize {
    ((context.wrapping_mul(0x9e37_79b9) >> 16) as usize ^ slot) % CONT
}

#[inline]
pub(super) fn slot(side: Color, mv: Move) -> usize {
    let from = square_index(mv.from()) / 2;
    let to = square_index(mv.to()) / 2;
    (side as usize * SLOTS + from) * SLOTS + to
}

/// The key of a capture or a huff. The greatest come first.
#[inline]
pub(super) fn capture_key(mv: Move) -> u32 {
    if !mv.is_capture() && mv.huff().is_none() {
        return 0;
    }
    let taken = mv.captured().len() + usize::from(mv.huff().is_some());
    taken as u32 * KEY_PER_PIECE_TAKEN
}

/// The indices of a node's moves, put in order only as far as they are needed.
#[derive(Clone, Default)]
pub(super) struct MoveOrder {
    /// Each holds a key above the complement of an index, so the earlier of two equal moves is
    /// the greater.
    ranked: Vec<u64>,
}

impl MoveOrder {
    #[inline]
    pub(super) fn rank(&mut self, moves: &[Move], key: impl Fn(usize, Move) -> u32) {
        self.ranked.clear();
        for (index, &mv) in moves.iter().enumerate() {
            self.ranked.push(u64::from(key(index, mv)) << 32 | u64::from(!(index as u32)));
        }
    }

    /// The index of the move to try after `tried` others. Call it with 0, 1, 2 and so on.
    #[inline]
    pub(super) fn pick(&mut self, tried: usize) -> usize {
        let rest = &mut self.ranked[tried..];
        if tried < MOVES_BEFORE_SORTING {
            let mut best = rest[0];
            for other in &mut rest[1..] {
                let lesser = best.min(*other);
                best = best.max(*other);
                *other = lesser;
            }
            rest[0] = best;
        } else if tried == MOVES_BEFORE_SORTING {
            rest.sort_unstable_by(|a, b| b.cmp(a));
        }
        self.picked(tried)
    }

    /// The index that [`pick`](MoveOrder::pick) gave.
    #[inline]
    pub(super) fn picked(&self, tried: usize) -> usize {
        !(self.ranked[tried] as u32) as usize
    }
}
