//! Moves that need no search, ordered by direction and then by target.
//!
//! The end of each direction's loop is often mispredicted. That still costs less than writing a
//! fixed number of moves for each direction without a branch.

use super::{
    Move, Scene,
    writer::{ShortWriter, Write},
};
use crate::{
    board::{Bits, Color, Direction, Word, unrolled},
    rules::shape::Shape,
};

type WordScene<'a, S> = Scene<'a, S, <S as Shape>::Word>;

/// Writes the quiet moves of a side that has no king to move.
#[cfg_attr(optimized, inline(always))]
pub(super) fn write_man_steps<S: Shape>(scene: &WordScene<'_, S>, out: &mut impl Write) {
    let grid = scene.movement().grid;
    let directions = S::LINES.man_steps(scene.turn);
    unrolled!(
        S::LINES.man_steps(Color::White).len(),
        directions,
        |direction| {
            out.extend(scene.man_steps(direction), |to| {
                Move::quiet(grid, S::LINES.bit_towards(direction, -1, to), to)
            });
        }
    );
}

/// Writes the quiet moves of men and kings.
#[cfg_attr(optimized, inline(always))]
pub(super) fn write_steps<S: Shape>(scene: &WordScene<'_, S>, out: &mut impl Write) {
    let grid = scene.movement().grid;
    unrolled!(S::LINES.steps(), |direction| {
        out.extend(
            scene.steps(direction),
            #[cfg_attr(optimized, inline(always))]
            |to| {
                let from = if S::KINGS_MAY_FLY && scene.kings_fly() {
                    S::LINES.nearest_behind(direction, to, scene.board.us)
                } else {
                    S::LINES.bit_towards(direction, -1, to)
                };
                Move::quiet(grid, from, to)
            },
        );
    });
}

/// Writes the quiet moves of men and of kings that do not fly.
#[cfg_attr(optimized, inline(always))]
pub(super) fn write_short_steps<S: Shape>(scene: &WordScene<'_, S>, out: &mut ShortWriter<'_>) {
    let grid = scene.movement().grid;
    unrolled!(S::LINES.steps(), |direction| {
        out.extend_blindly::<3, _>(scene.steps(direction), |to| {
            Move::quiet(grid, S::LINES.bit_towards(direction, -1, to), to)
        });
    });
}

/// Writes the captures of men that are known to be single jumps of equal priority.
#[cfg_attr(optimized, inline(always))]
pub(super) fn write_single_jumps<S: Shape>(scene: &WordScene<'_, S>, out: &mut ShortWriter<'_>) {
    unrolled!(S::LINES.jumps(), |direction| {
        if scene.men_jump(direction) {
            // Whether there is a jump is too random to branch on, so the first is written either way.
            let mut victims = scene.man_victims(direction, scene.men, scene.empty);
            out.push_if(victims.any(), first_jump(scene, direction, victims));
            while victims.without_first().any() {
                victims = victims.without_first();
                out.push_if(true, first_jump(scene, direction, victims));
            }
        }
    });
}

/// The jump over the first of the victims.
#[cfg_attr(optimized, inline(always))]
fn first_jump<S: Shape>(scene: &WordScene<'_, S>, direction: Direction, victims: S::Word) -> Move {
    let to = S::LINES.bit_towards(direction, 1, victims.first());
    let from = S::LINES.bit_towards(direction, -2, to);
    Move::capture(
        scene.movement().grid,
        from,
        to,
        victims ^ victims.without_first(),
    )
}
