//! The endings that rule books draw after a set number of moves.

use super::{Endings, Movement};
use crate::board::Board;

/// The most endings that one table has.
pub(crate) const MOST_ENDINGS: usize = 5;

/// An ending's count runs for as long as the position is of its kind.
pub(crate) struct Ending {
    /// Moves by each side.
    pub(crate) moves: u16,
    pub(crate) restarts_on_capture_or_crowning: bool,
    pub(crate) description: &'static str,
    /// Tried with each side as the stronger.
    holds: fn(stronger: &Force, weaker: &Force) -> bool,
}

struct Force {
    pieces: u32,
    kings: u32,
    on_long_diagonal: bool,
}

impl Force {
    fn is_kings(&self, count: u32) -> bool {
        self.pieces == count && self.kings == count
    }

    fn has_a_king_among(&self, most: u32) -> bool {
        self.kings > 0 && self.pieces <= most
    }
}

const fn ending(
    moves: u16,
    description: &'static str,
    holds: fn(&Force, &Force) -> bool,
) -> Ending {
    Ending {
        moves,
        restarts_on_capture_or_crowning: false,
        description,
        holds,
    }
}

const fn stagnation(
    moves: u16,
    description: &'static str,
    holds: fn(&Force, &Force) -> bool,
) -> Ending {
    Ending {
        restarts_on_capture_or_crowning: true,
        ..ending(moves, description, holds)
    }
}

const TWO_AGAINST_A_KING: Ending = ending(
    5,
    "a lone king against a king and at most one more piece",
    |a, b| a.has_a_king_among(2) && b.is_kings(1),
);

const INTERNATIONAL: &[Ending] = &[
    // Two pieces are included so that a capture does not buy the stronger side more time.
    ending(
        16,
        "a lone king against a king and two more pieces",
        |a, b| a.has_a_king_among(3) && b.is_kings(1),
    ),
    TWO_AGAINST_A_KING,
];

const RUSSIAN: &[Ending; MOST_ENDINGS] = &[
    ending(15, "a lone king against three or more kings", |a, b| {
        a.kings >= 3 && b.is_kings(1)
    }),
    stagnation(
        30,
        "4 or 5 pieces, kings on both sides, no capture or crowning",
        |a, b| a.kings > 0 && b.kings > 0 && matches!(a.pieces + b.pieces, 4 | 5),
    ),
    stagnation(
        60,
        "6 or 7 pieces, kings on both sides, no capture or crowning",
        |a, b| a.kings > 0 && b.kings > 0 && matches!(a.pieces + b.pieces, 6 | 7),
    ),
    ending(
        5,
        "a lone king holding the long diagonal against a king and two more",
        |a, b| a.has_a_king_among(3) && b.is_kings(1) && b.on_long_diagonal && !a.on_long_diagonal,
    ),
    TWO_AGAINST_A_KING,
];

const POOL: &[Ending] = &[ending(13, "three kings against one", |a, b| {
    a.is_kings(3) && b.is_kings(1)
})];

const PORTUGUESE: &[Ending] = &[ending(
    12,
    "three kings holding the long diagonal against one",
    |a, b| a.is_kings(3) && b.is_kings(1) && a.on_long_diagonal,
)];

const FRISIAN: &[Ending] = &[
    ending(7, "two kings against one", |a, b| {
        a.is_kings(2) && b.is_kings(1)
    }),
    ending(2, "king against king", |a, b| {
        a.is_kings(1) && b.is_kings(1)
    }),
];

const TURKISH: &[Ending] = &[ending(0, "one piece each", |a, b| {
    a.pieces == 1 && b.pieces == 1
})];

#[inline]
pub(crate) fn table(endings: Endings) -> &'static [Ending] {
    match endings {
        Endings::None => &[],
        Endings::International => INTERNATIONAL,
        Endings::Russian => RUSSIAN,
        Endings::Pool => POOL,
        Endings::Portuguese => PORTUGUESE,
        Endings::Frisian => FRISIAN,
        Endings::Turkish => TURKISH,
    }
}

/// A quick test that most positions fail, of whether a move from this one could give an ending of the table.
#[inline]
pub(crate) fn may_follow(endings: Endings, board: Board<u128>) -> bool {
    endings != Endings::None && (endings == Endings::Turkish || board.kings & board.them != 0)
}

/// A quick test that nearly all positions fail.
#[inline]
pub(crate) fn may_hold(endings: Endings, board: Board<u128>) -> bool {
    match endings {
        Endings::None => false,
        Endings::Turkish => board.us.is_power_of_two(),
        _ => board.kings & board.us != 0 && board.kings & board.them != 0,
    }
}

/// For each ending of the table, whether the position is of its kind. `running` says so of the position before.
pub(crate) fn holding(
    endings: Endings,
    movement: &Movement,
    board: Board<u128>,
    running: [bool; MOST_ENDINGS],
) -> [bool; MOST_ENDINGS] {
    let is_small = (board.us | board.them).count_ones() <= 4;
    let diagonal = if is_small {
        movement.long_diagonal()
    } else {
        0
    };
    // The Portuguese count starts when the diagonal is taken, and goes on if it is left.
    let was_held = endings == Endings::Portuguese && running[0];
    let [us, them] = [board.us, board.them].map(|side| Force {
        pieces: side.count_ones(),
        kings: (side & board.kings).count_ones(),
        on_long_diagonal: side & diagonal != 0 || was_held,
    });
    core::array::from_fn(|index| {
        table(endings)
            .get(index)
            .is_some_and(|ending| (ending.holds)(&us, &them) || (ending.holds)(&them, &us))
    })
}
