//! The order in which moves are tried. Alpha-beta cuts off most when the best move comes first.

use checkers_core::{Color, Move};

use crate::eval::{SQUARE_INDICES, square_index};

/// Two neighbouring files share a slot of the history. A diagonal game uses only one of the two
/// squares, and in an orthogonal game the sharing does little harm.
const SLOTS: usize = SQUARE_INDICES / 2;
/// The rate of a move that is always the best.
const FULL_RATE: i16 = 1 << 14;
/// Each result moves a rate by one part in two to this power.
const INERTIA: u32 = 5;
/// Each piece that a move takes counts for more than any history.
const KEY_PER_PIECE_TAKEN: u32 = 2 * FULL_RATE as u32;
/// This many moves are picked one by one, as a cutoff is likely. Then the rest are sorted.
const MOVES_BEFORE_SORTING: usize = 2;

/// How often each move has lately been the best of those that were tried.
#[derive(Clone)]
pub(super) struct History {
    /// By colour, origin and target.
    rates: Vec<i16>,
}

impl History {
    pub(super) fn new() -> History {
        History {
            rates: vec![FULL_RATE / 2; Color::ALL.len() * SLOTS * SLOTS],
        }
    }

    /// How promising a move is. The greatest keys come first.
    #[inline(always)]
    pub(super) fn key(&self, side: Color, mv: Move) -> u32 {
        pieces_taken(mv) * KEY_PER_PIECE_TAKEN + self.rates[slot(side, mv)] as u32
    }

    /// Moves the rate of a move a little towards full or towards zero.
    #[inline]
    pub(super) fn record(&mut self, side: Color, mv: Move, was_best: bool) {
        let target = if was_best { FULL_RATE } else { 0 };
        let rate = &mut self.rates[slot(side, mv)];
        *rate += (target - *rate) >> INERTIA;
    }
}

#[inline]
fn slot(side: Color, mv: Move) -> usize {
    let from = square_index(mv.from()) / 2;
    let to = square_index(mv.to()) / 2;
    (side as usize * SLOTS + from) * SLOTS + to
}

#[inline]
fn pieces_taken(mv: Move) -> u32 {
    // Most moves take nothing, and the test is quicker than the count.
    let captured = if mv.is_capture() {
        mv.captured().len()
    } else {
        0
    };
    captured as u32 + u32::from(mv.huff().is_some())
}

/// The indices of a node's moves, put in order only as far as they are needed.
#[derive(Clone, Default)]
pub(super) struct MoveOrder {
    /// Each holds a key above the complement of an index, so the earlier of two equal moves is
    /// the greater.
    ranked: Vec<u64>,
    /// A move that goes first whatever its key. If it cuts off, the others are never ranked.
    favourite: Option<usize>,
}

impl MoveOrder {
    /// Begins the order of another node.
    #[inline(always)]
    pub(super) fn start(&mut self, favourite: Option<usize>) {
        self.ranked.clear();
        self.favourite = favourite;
        if let Some(index) = favourite {
            self.ranked.push(rank(0, index));
        }
    }

    /// The index of the move to try after `tried` others. Call it with 0, 1, 2 and so on.
    #[inline(always)]
    pub(super) fn pick(
        &mut self,
        tried: usize,
        moves: &[Move],
        key: impl Fn(Move) -> u32,
    ) -> usize {
        if tried == self.ranked.len() {
            for (index, &mv) in moves.iter().enumerate() {
                if self.favourite != Some(index) {
                    self.ranked.push(rank(key(mv), index));
                }
            }
        }
        let rest = &mut self.ranked[tried..];
        if tried < MOVES_BEFORE_SORTING {
            bring_greatest_to_front(rest);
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

#[inline]
fn rank(key: u32, index: usize) -> u64 {
    u64::from(key) << 32 | u64::from(!(index as u32))
}

/// This takes no branch that depends on the keys, which a processor could not predict.
#[inline]
fn bring_greatest_to_front(ranks: &mut [u64]) {
    let mut greatest = ranks[0];
    for other in &mut ranks[1..] {
        let lesser = greatest.min(*other);
        greatest = greatest.max(*other);
        *other = lesser;
    }
    ranks[0] = greatest;
}
