//! Which moves a selective search skips, and which it searches less deeply.
//!
//! Margins are in the evaluation's units. There is no null move, because having to move is so often
//! what loses a game of draughts. ProbCut, singular extensions and extending threats are left out
//! too: each costs strength in International. Logarithmic reductions and a history of replies gain
//! no more than the time that they take.

/// A quiet position is not searched if its evaluation is this far above beta for each ply of depth.
const SURPLUS_PER_PLY: i32 = 20;
const MAX_DEPTH_TO_TRUST_SURPLUS: i32 = 4;
/// A quiet move is not expected to gain more than this for each ply of depth.
const GAIN_PER_PLY: i32 = 30;
const MAX_DEPTH_TO_SKIP_MOVES: i32 = 3;
const MIN_DEPTH_TO_REDUCE: i32 = 2;
/// From this depth on, a late move of the root is reduced by two plies.
const MIN_DEPTH_TO_REDUCE_ROOT_TWICE: i32 = 7;

/// Whether a node is shallow enough for its evaluation to save any work.
#[inline]
pub(super) fn may_prune(depth: i32) -> bool {
    depth <= MAX_DEPTH_TO_TRUST_SURPLUS.max(MAX_DEPTH_TO_SKIP_MOVES)
}

/// Whether a quiet position is so good that a search would hardly bring it below beta.
#[inline]
pub(super) fn is_safely_above(evaluation: i32, depth: i32, beta: i32) -> bool {
    depth <= MAX_DEPTH_TO_TRUST_SURPLUS && evaluation - SURPLUS_PER_PLY * depth >= beta
}

/// Whether a quiet position is so bad that only a sacrifice could lift it above alpha.
#[inline]
pub(super) fn is_futile(evaluation: i32, depth: i32, alpha: i32) -> bool {
    depth <= MAX_DEPTH_TO_SKIP_MOVES && evaluation + GAIN_PER_PLY * depth <= alpha
}

/// By how many plies less a quiet move is searched at first, after `tried` others. The later it
/// comes in the order, the less likely it is to be the best.
#[inline]
pub(super) fn reduction(depth: i32, tried: usize, is_principal: bool) -> i32 {
    if depth < MIN_DEPTH_TO_REDUCE {
        return 0;
    }
    match (is_principal, tried) {
        (true, 0..=2) | (false, 0) => 0,
        (true, _) | (false, 1..=3) => 1,
        (false, _) => 2,
    }
}

/// The same for a move of the root, given the depth that is left after it.
pub(super) fn root_reduction(child_depth: i32, tried: usize) -> i32 {
    let plies = reduction(child_depth, tried, true);
    if child_depth >= MIN_DEPTH_TO_REDUCE_ROOT_TWICE {
        2 * plies
    } else {
        plies
    }
}
