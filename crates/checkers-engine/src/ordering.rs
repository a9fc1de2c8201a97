//! The order in which moves are tried. Alpha-beta cuts off most when the best move comes first.

use checkers_core::{Color, Move, MoveList, Position};

use crate::evaluate::{SQUARE_INDICES, square_index};
use crate::noise::Noise;

/// Two neighbouring files share a slot of the history. A diagonal game uses only one of the two
/// squares, and in an orthogonal game the sharing does little harm.
const SLOTS: usize = SQUARE_INDICES / 2;
const MAX_HISTORY: i32 = 1 << 24;
/// Each piece that a move takes counts for more than any history.
const KEY_PER_PIECE_TAKEN: i32 = 2 * MAX_HISTORY;
/// Counting more pieces than this could overflow a key.
const MAX_PIECES_TAKEN: usize = 60;

/// A move's place in the order. The derived comparison sorts by key, and then by index.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RankedMove {
    /// The key is negated so that an ascending sort puts the greatest first.
    negated_key: i32,
    /// The move's index in the list of moves.
    pub(crate) index: usize,
}

/// Orders moves, and learns from the cutoffs that they cause.
pub(crate) struct MoveOrdering {
    /// The history heuristic: credit for causing cutoffs, by colour, origin and target.
    history: Vec<i32>,
    noise: Noise,
}

impl MoveOrdering {
    pub(crate) fn new(noise: Noise) -> MoveOrdering {
        MoveOrdering {
            history: vec![0; Color::ALL.len() * SLOTS * SLOTS],
            noise,
        }
    }

    /// Fills `ranked` with the moves in the order in which to try them. The best move of an earlier
    /// search comes first. At the root, the seed orders the rest.
    #[inline]
    pub(crate) fn rank(
        &self,
        position: &Position,
        moves: &MoveList,
        earlier_best: Option<usize>,
        ply: usize,
        ranked: &mut Vec<RankedMove>,
    ) {
        ranked.clear();
        ranked.extend(moves.iter().enumerate().map(|(index, &mv)| {
            let key = if earlier_best == Some(index) {
                i32::MAX
            } else if ply == 0 {
                self.noise.root_order_key(index)
            } else {
                self.order_key(position, mv)
            };
            RankedMove {
                negated_key: -key,
                index,
            }
        }));
        ranked.sort_unstable();
    }

    /// The greatest captures come first, and then the moves with the best history.
    #[inline]
    fn order_key(&self, position: &Position, mv: Move) -> i32 {
        let captured = if mv.is_capture() {
            mv.captured().len()
        } else {
            0
        };
        let huffed = usize::from(mv.huff().is_some());
        let taken = (captured + huffed).min(MAX_PIECES_TAKEN);
        taken as i32 * KEY_PER_PIECE_TAKEN + self.history[history_index(position, mv)]
    }

    /// Credits a move with a cutoff. A deeper one saved more work, so it counts for more.
    #[inline]
    pub(crate) fn record_cutoff(&mut self, position: &Position, mv: Move, depth: u8) {
        let credit = &mut self.history[history_index(position, mv)];
        *credit = (*credit + i32::from(depth).pow(2)).min(MAX_HISTORY);
    }
}

#[inline]
fn history_index(position: &Position, mv: Move) -> usize {
    let color = position.turn() as usize;
    let from = square_index(mv.from()) / 2;
    let to = square_index(mv.to()) / 2;
    (color * SLOTS + from) * SLOTS + to
}
