//! Finds the legal moves as a set of targets for each direction, where that needs no search.
//!
//! Counting and [`MoveSet`] both start here.

use core::hint::select_unpredictable;

use super::{
    MoveList, MoveSet, Scene, State,
    legal::{self, Wanted, by_color, is_won_by_a_king, may_huff},
    move_set::{Reach, TargetWords, is_wide},
};
use crate::{
    board::{Bits, ByDirection, Color, Lines, Word},
    rules::{
        Movement, Rules,
        shape::{Shape, for_rules, known},
    },
};

/// The number of legal moves.
#[cfg_attr(optimized, inline(always))]
#[cfg_attr(not(optimized), inline)]
pub(crate) fn count(rules: &Rules, state: &State) -> usize {
    for_rules!(rules, count_moves)(&rules.movement, state)
}

/// The legal moves.
#[cfg_attr(optimized, inline(always))]
#[cfg_attr(not(optimized), inline)]
pub(crate) fn move_set(rules: &Rules, state: &State) -> MoveSet {
    for_rules!(rules, find_move_set)(&rules.movement, state)
}

#[cfg_attr(optimized, inline(always))]
fn count_moves<S: Shape>(movement: &Movement, state: &State) -> usize {
    find::<S, usize>(movement, state)
}

#[cfg_attr(optimized, inline(always))]
fn find_move_set<S: Shape>(movement: &Movement, state: &State) -> MoveSet {
    find::<S, MoveSet>(movement, state)
}

/// Moves that their direction and their target tell apart.
struct Targets<W> {
    sets: ByDirection<W>,
    reach: Reach,
    len: u32,
}

impl<W: Word> Targets<W> {
    #[cfg_attr(optimized, inline(always))]
    fn new<S: Shape>(sets: ByDirection<W>, reach: Reach) -> Targets<W> {
        let len = match reach {
            Reach::Hop { is_jump: false } => count_hops::<S, W>(&sets, 1),
            Reach::Hop { is_jump: true } | Reach::DoubleJump { .. } => count_hops::<S, W>(&sets, 2),
            Reach::Slide { .. } => {
                let mut len = 0;
                for direction in const { S::LINES.steps() } {
                    len += sets[direction].count();
                }
                len
            }
        };
        Targets { sets, reach, len }
    }
}

/// Counts moves that all go the same number of steps.
#[cfg_attr(optimized, inline(always))]
fn count_hops<S: Shape, W: Word>(targets: &ByDirection<W>, steps: u32) -> u32 {
    // The targets in one direction are empty, and the origins in its reverse are not. So one set
    // can hold both, which halves the counting.
    let mut len = 0;
    for direction in const { S::LINES.jumps() } {
        if direction.rises() {
            let origins = S::LINES.shift(direction, steps, targets[direction.reverse()]);
            len += (targets[direction] | origins).count();
        }
    }
    len
}

/// What a caller wants to know of the legal moves.
trait Answer {
    fn from_targets<S: Shape>(scene: &Scene<'_, S, S::Word>, targets: Targets<S::Word>) -> Self;

    /// The answer for the list that `write` fills.
    fn from_list(write: impl FnOnce(&mut MoveList)) -> Self;
}

impl Answer for usize {
    #[cfg_attr(optimized, inline(always))]
    fn from_targets<S: Shape>(_: &Scene<'_, S, S::Word>, targets: Targets<S::Word>) -> usize {
        targets.len as usize
    }

    #[cfg_attr(optimized, inline(always))]
    fn from_list(write: impl FnOnce(&mut MoveList)) -> usize {
        let mut list = MoveList::new();
        write(&mut list);
        list.len()
    }
}

impl Answer for MoveSet {
    #[cfg_attr(optimized, inline(always))]
    fn from_targets<S: Shape>(scene: &Scene<'_, S, S::Word>, targets: Targets<S::Word>) -> MoveSet {
        let words = TargetWords::new::<S>(scene, &targets.sets, targets.reach);
        MoveSet::of_targets(words, targets.len as usize)
    }

    #[cfg_attr(optimized, inline(always))]
    fn from_list(write: impl FnOnce(&mut MoveList)) -> MoveSet {
        MoveSet::of_list(write)
    }
}

/// The fast path, for a side that has only men.
///
/// Under rules that are fixed at compile time it is inlined into the caller. The other paths get a
/// copy of the state, so that this one can keep it in registers.
#[cfg_attr(optimized, inline(always))]
fn find<S: Shape, A: Answer>(movement: &Movement, state: &State) -> A {
    let board = state.board::<S::Word>();
    if is_won_by_a_king::<S>(movement, state) || may_huff::<S>(movement, state) {
        return list_moves::<S, A>(movement, &{ *state });
    }
    if (board.kings & board.us).any() {
        return find_with_kings::<S, A>(movement, &{ *state });
    }
    by_color!(state.turn, |turn| {
        let mut scene = Scene::<S, _>::new(movement, turn, board);
        // This only tells the compiler what the test above has shown.
        scene.men = board.us;
        if const { has_two_directions::<S>() } {
            return match steps_or_jumps(&scene) {
                Some(targets) => A::from_targets(&scene, targets),
                None => find_long_captures::<S, A>(movement, &{ *state }),
            };
        }
        if !scene.threatened_by_men().any() {
            let mut sets = ByDirection::filled(S::Word::NONE);
            for direction in S::LINES.man_steps(turn) {
                sets[direction] = scene.man_steps(direction);
            }
            let reach = Reach::STEP;
            return A::from_targets(&scene, Targets::new::<S>(sets, reach));
        }
        let jumps = scene.men_jumps();
        if !(scene.movement().forces_captures() && jumps.are_whole_moves()) {
            return find_long_captures::<S, A>(movement, &{ *state });
        }
        let targets = Targets::new::<S>(jumps.landings, Reach::JUMP);
        A::from_targets(&scene, targets)
    })
}

/// Whether men step and capture along the two forward diagonals alone, and must capture.
const fn has_two_directions<S: Shape>() -> bool {
    S::FORCES_CAPTURES && matches!(S::LINES, Lines::Diagonal) && !S::MEN_CAPTURE_ALL_WAYS
}

/// The moves of men that have two directions, unless a capture is long. Working out both steps and
/// jumps is then quicker than a branch on whether there is a jump.
#[cfg_attr(optimized, inline(always))]
fn steps_or_jumps<S: Shape>(scene: &Scene<'_, S, S::Word>) -> Option<Targets<S::Word>> {
    let jumps = scene.men_jumps();
    if !jumps.are_whole_moves() {
        return None;
    }
    let [left, right] = [0, 1].map(|offset| S::LINES.man_steps(scene.turn).at(offset));
    let must_jump = (jumps.landings[left] | jumps.landings[right]).any();
    let mut sets = ByDirection::filled(S::Word::NONE);
    for direction in [left, right] {
        let steps = scene.man_steps(direction);
        sets[direction] = select_unpredictable(must_jump, jumps.landings[direction], steps);
    }
    Some(Targets {
        sets,
        reach: Reach::Hop { is_jump: must_jump },
        len: sets[left].count() + sets[right].count(),
    })
}

/// Finds the captures of a side that has only men, where they are more than single jumps.
#[inline(never)]
fn find_long_captures<S: Shape, A: Answer>(movement: &Movement, state: &State) -> A {
    if const { !is_wide::<S>() } && known::<S>(movement).forces_captures() {
        by_color!(if !S::MEN_CAPTURE_ALL_WAYS, state.turn, |turn| {
            let scene = Scene::<S, S::Word>::new(movement, turn, state.board());
            let Some(jumps) = scene.double_jumps(&scene.men_jumps().landings) else {
                return list_captures::<S, A>(movement, state);
            };
            let targets = Targets::new::<S>(jumps.landings, Reach::double_jump::<S>(&jumps.onward));
            A::from_targets(&scene, targets)
        })
    } else {
        list_captures::<S, A>(movement, state)
    }
}

#[inline(never)]
fn find_with_kings<S: Shape, A: Answer>(movement: &Movement, state: &State) -> A {
    let mut scene = Scene::<S, S::Word>::new(movement, state.turn, state.board());
    let kings_capture = scene.threatened_by_kings().any();
    if !kings_capture && !scene.threatened_by_men().any() {
        scene.kings = scene.kings & !state.barred_king::<S::Word>(scene.movement());
        let mut sets = ByDirection::filled(S::Word::NONE);
        for direction in const { S::LINES.steps() } {
            sets[direction] = scene.steps(direction);
        }
        let reach = if scene.kings_fly() {
            Reach::Slide {
                movers: scene.board.us.into(),
            }
        } else {
            Reach::STEP
        };
        return A::from_targets(&scene, Targets::new::<S>(sets, reach));
    }
    if !scene.movement().forces_captures() || (kings_capture && scene.kings_fly()) {
        return list_captures::<S, A>(movement, state);
    }
    let jumps = scene.short_jumps();
    if !jumps.are_whole_moves() {
        return list_captures::<S, A>(movement, state);
    }
    let targets = Targets::new::<S>(jumps.landings, Reach::JUMP);
    A::from_targets(&scene, targets)
}

/// Lists the moves of a side that can capture and cannot huff. Like [`list_moves`], it is kept
/// apart so that the fast path needs no stack frame for the list.
#[inline(never)]
fn list_captures<S: Shape, A: Answer>(movement: &Movement, state: &State) -> A {
    if !known::<S>(movement).forces_first_jump() {
        return list_moves::<S, A>(movement, state);
    }
    A::from_list(|list| legal::write_captures::<S>(movement, state, Wanted::Moves, list))
}

#[inline(never)]
fn list_moves<S: Shape, A: Answer>(movement: &Movement, state: &State) -> A {
    A::from_list(|list| legal::write_wanted::<S>(movement, state, Wanted::Moves, list))
}
