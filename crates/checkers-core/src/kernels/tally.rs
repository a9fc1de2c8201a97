//! Counts the moves of several directions at once.
//!
//! Counting bits is dear on most processors. So each direction's moves are marked on squares that
//! no other direction uses, such as their origins and not their targets, and counted as one set.

use super::{boards::Boards, vector::Vector};
use crate::{
    board::{ByDirection, Direction, Lines},
    movegen::Scene,
    rules::shape::Shape,
};

/// Whether to count sets as one. Plain words are quicker apart, as the compiler then counts two at
/// a time in the vector registers that every processor has.
#[cfg_attr(optimized, inline(always))]
const fn merges<B: Boards>() -> bool {
    B::LANES > 1
}

/// The number of squares in two sets that have none in common.
#[cfg_attr(optimized, inline(always))]
fn count_both<B: Boards>(first: B, second: B) -> B::Vector {
    if merges::<B>() {
        (first | second).len()
    } else {
        first.len().plus(second.len())
    }
}

/// The number of quiet moves of our men.
#[cfg_attr(optimized, inline(always))]
pub(super) fn count_man_steps<S: Shape, B: Boards>(scene: &Scene<'_, S, B>) -> B::Vector {
    let [first, second, third, fourth] = four_from(const { S::LINES.steps().first() });
    let targets = if first.is_backwards_for(scene.turn) {
        scene.man_steps(fourth)
    } else {
        scene.man_steps(first)
    };
    let origins = if second.is_backwards_for(scene.turn) {
        S::LINES.step(third.reverse(), scene.empty) & scene.men
    } else {
        S::LINES.step(second.reverse(), scene.empty) & scene.men
    };
    let count = count_both(targets, origins);
    if const { matches!(S::LINES, Lines::Orthogonal) } {
        count.plus(scene.man_steps(third).len())
    } else {
        count
    }
}

/// The number of quiet moves of our men and kings.
#[cfg_attr(optimized, inline(always))]
pub(super) fn count_steps<S: Shape, B: Boards>(scene: &Scene<'_, S, B>) -> B::Vector {
    // A flying king has many targets for its one origin.
    if const { S::KINGS_MAY_FLY || !merges::<B>() } {
        let mut count = scene.none().low();
        for direction in const { S::LINES.steps() } {
            count = count.plus(scene.steps(direction).len());
        }
        return count;
    }
    let [first, second, third, fourth] = four_from(const { S::LINES.steps().first() });
    let along_first = scene.steps(first) | S::LINES.shift(first, 1, scene.steps(fourth));
    let along_second = scene.steps(second) | S::LINES.shift(second, 1, scene.steps(third));
    along_first.len().plus(along_second.len())
}

/// The number of first jumps with these landings.
#[cfg_attr(optimized, inline(always))]
pub(super) fn count_first_jumps<S: Shape, B: Boards>(
    scene: &Scene<'_, S, B>,
    landings: &ByDirection<B>,
) -> B::Vector {
    let has_kings = scene.kings.any();
    if merges::<B>() && !(S::KINGS_MAY_FLY && has_kings) {
        return count_short_jumps::<S, B>(landings);
    }
    let mut count = scene.none().low();
    for direction in const { S::LINES.jumps() } {
        if has_kings || scene.men_jump(direction) {
            count = count.plus(landings[direction].len());
        }
    }
    count
}

/// The same, where no flying king captures.
#[cfg_attr(optimized, inline(always))]
fn count_short_jumps<S: Shape, B: Boards>(landings: &ByDirection<B>) -> B::Vector {
    let count = mark_jumps::<S, B>(landings, const { S::LINES.jumps().first() }).len();
    if const { matches!(S::LINES, Lines::EightWays) } {
        count.plus(mark_jumps::<S, B>(landings, Direction::UP).len())
    } else {
        count
    }
}

/// A square for each first jump in four directions. No piece can be jumped from opposite sides,
/// since one side is taken and the other empty.
#[cfg_attr(optimized, inline(always))]
fn mark_jumps<S: Shape, B: Boards>(landings: &ByDirection<B>, first: Direction) -> B {
    let [first, second, third, fourth] = four_from(first);
    let victims = S::LINES.shift(first.reverse(), 1, landings[first])
        | S::LINES.shift(fourth.reverse(), 1, landings[fourth]);
    let origins = S::LINES.shift(third.reverse(), 2, landings[third]);
    landings[second] | victims | origins
}

/// The four diagonal directions, or the four others. The last two are the reverses of the first two.
#[cfg_attr(optimized, inline(always))]
fn four_from(first: Direction) -> [Direction; 4] {
    let second = Direction::from_index(first.index() as u32 + 1);
    [first, second, second.reverse(), first.reverse()]
}
