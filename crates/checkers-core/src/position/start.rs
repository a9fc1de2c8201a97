//! The start position.

use crate::{
    board::{Board, Color},
    movegen::State,
    rules::Rules,
};

/// The state in which a game starts.
pub(super) fn start_state(rules: &Rules) -> State {
    let turn = rules.first_mover();
    let board = Board {
        us: start_squares(rules, turn),
        them: start_squares(rules, !turn),
        kings: 0,
    };
    State::new(board, turn)
}

/// Where a side's men stand at the start.
#[inline]
pub(super) fn start_squares(rules: &Rules, color: Color) -> u128 {
    let movement = &rules.movement;
    let lowest_rank = match color {
        Color::White => rules.empty_back_ranks(),
        Color::Black => movement.ranks - rules.empty_back_ranks() - rules.start_ranks(),
    };
    let below = movement.first_ranks(lowest_rank);
    let up_to_highest = movement.first_ranks(lowest_rank + rules.start_ranks());
    movement.squares() & up_to_highest & !below
}
