//! Quiet moves in reverse.

use super::{Move, Scene, State, legal::is_won_by_a_king};
use crate::{
    board::{Bits, Board, Word},
    rules::{
        Movement, Rules,
        shape::{Shape, for_rules},
    },
};

/// Calls `visit` with each state that remembers nothing, and each quiet move that is legal there
/// and leaves the pieces as they are now.
#[cfg_attr(optimized, inline(always))]
#[cfg_attr(not(optimized), inline)]
pub(crate) fn for_each_unstep(rules: &Rules, state: &State, visit: &mut dyn FnMut(&State, Move)) {
    for_rules!(rules, visit_unsteps)(&rules.movement, state, visit);
}

#[inline(never)]
fn visit_unsteps<S: Shape>(
    movement: &Movement,
    state: &State,
    visit: &mut dyn FnMut(&State, Move),
) {
    let now = state.board::<S::Word>();
    let mover = !state.turn;
    let board = Board {
        us: now.them,
        them: now.us,
        kings: now.kings,
    };
    let far_rank = Scene::<S, _>::new(movement, mover, board).far_rank();
    // A piece goes back as it would go forwards if it had the other colour.
    let mut backwards = Scene::<S, _>::new(movement, !mover, board);
    // A man that stands on the far rank has not moved there, or it would be a king.
    backwards.men = backwards.men & !far_rank;
    let mut uncrowning = backwards;
    uncrowning.men = backwards.kings & far_rank;

    let mut offer = |from: u32, to: u32, kings_before: S::Word| {
        let origin = S::Word::bit(from);
        let target = S::Word::bit(to);
        let was_king = (kings_before & target).any();
        let before = Board {
            us: board.us ^ origin ^ target,
            them: board.them,
            kings: kings_before
                ^ if was_king {
                    origin | target
                } else {
                    S::Word::NONE
                },
        };
        let scene = Scene::<S, _>::new(movement, mover, before);
        let earlier = State::new(before, mover);
        let had_to_capture = scene.movement().forces_first_jump() && scene.threatened().any();
        if !had_to_capture && !is_won_by_a_king::<S>(movement, &earlier) {
            visit(&earlier, Move::quiet(scene.movement().grid, from, to));
        }
    };
    for direction in const { S::LINES.steps() } {
        for from in backwards.steps(direction).indices() {
            let to = if S::KINGS_MAY_FLY {
                S::LINES.nearest_behind(direction, from, board.us)
            } else {
                S::LINES.bit_towards(direction, -1, from)
            };
            offer(from, to, board.kings);
        }
    }
    if !uncrowning.men.any() {
        return;
    }
    for direction in const { S::LINES.steps() } {
        for from in uncrowning.quiet_targets(direction, false).indices() {
            let to = S::LINES.bit_towards(direction, -1, from);
            offer(from, to, board.kings ^ S::Word::bit(to));
        }
    }
}
