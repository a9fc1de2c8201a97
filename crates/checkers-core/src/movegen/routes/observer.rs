//! Following the capture search jump by jump.

use crate::{
    board::Word,
    movegen::{
        Move, State,
        capture::{self, Jump, Sink},
    },
    rules::{
        Movement,
        shape::{GeneralShape, Shape, for_general_shape},
    },
};

/// A [`Sink`] that wants every jump. It is used as a trait object, so that all observers share one
/// compiled search for each shape.
pub(super) trait Observer {
    fn restart(&mut self) {}

    fn accept(&mut self, _mv: Move, _jumps: u32) {}

    fn jump(&mut self, number: u32, jump: Jump) -> bool;
}

impl Sink for &mut dyn Observer {
    const WANTS_JUMPS: bool = true;

    fn restart(&mut self) {
        (**self).restart();
    }

    fn accept(&mut self, mv: Move, jumps: u32) {
        (**self).accept(mv, jumps);
    }

    fn jump(&mut self, number: u32, jump: Jump) -> bool {
        (**self).jump(number, jump)
    }
}

/// Searches for the captures that there are after a huff, or without one.
pub(super) fn observe(
    movement: &Movement,
    state: &State,
    huff: Option<u32>,
    observer: &mut dyn Observer,
) {
    for_general_shape!(GeneralShape::of(movement), search)(movement, state, huff, observer);
}

fn search<S: Shape>(
    movement: &Movement,
    state: &State,
    huff: Option<u32>,
    mut observer: &mut dyn Observer,
) {
    let huffed = huff.map_or(S::Word::NONE, S::Word::bit);
    let board = state.board().without(huffed);
    capture::search::<S>(movement, state.turn, board, &mut observer);
}

/// How many jumps it takes at most to list the moves, or `None` if that is over the limit. Finding
/// out takes little more than the limit.
pub(crate) fn jumps_to_list(movement: &Movement, state: &State, limit: usize) -> Option<usize> {
    let mut counter = JumpCounter { jumps: 0, limit };
    observe(movement, state, None, &mut counter);
    for huff in state.huffable::<u128>().indices() {
        observe(movement, state, Some(huff), &mut counter);
    }
    (counter.jumps <= limit).then_some(counter.jumps)
}

struct JumpCounter {
    jumps: usize,
    limit: usize,
}

impl Observer for JumpCounter {
    fn jump(&mut self, _number: u32, _jump: Jump) -> bool {
        self.jumps += 1;
        self.jumps <= self.limit
    }
}
