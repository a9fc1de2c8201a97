//! Finds the legal moves as a set of targets for each direction, where that needs no search.
//!
//! Counting and [`MoveSet`] both start here.

use super::{
    MoveList, MoveSet, Scene, State,
    legal::{self, Wanted, by_color, is_won_by_a_king, may_huff},
    move_set::{Reach, TargetWords},
};
use crate::{
    board::{Bits, ByDirection, Color, Direction, Word},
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
}

impl<W: Word> Targets<W> {
    #[cfg_attr(optimized, inline(always))]
    fn len<S: Shape>(&self) -> usize {
        let count = if self.reach == Reach::Slide {
            let towards = |offset| self.sets[S::LINES.steps().at(offset)];
            towards(0).count_with(towards(1)) + towards(2).count_with(towards(3))
        } else {
            let diagonal = self.along::<S>(Direction::UP_LEFT);
            let straight = self.along::<S>(Direction::UP);
            diagonal.count_with(self.along::<S>(Direction::UP_RIGHT))
                + straight.count_with(self.along::<S>(Direction::RIGHT))
        };
        count as usize
    }

    /// A square for each move in this direction or in its reverse: the targets of the one, which
    /// are empty, and the origins of the other, which are not. That halves the sets to be counted.
    #[cfg_attr(optimized, inline(always))]
    fn along<S: Shape>(&self, direction: Direction) -> W {
        let steps = if self.reach == Reach::Jump { 2 } else { 1 };
        let origins = S::LINES.shift(direction, steps, self.sets[direction.reverse()]);
        self.sets[direction] | origins
    }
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
        targets.len::<S>()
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
        MoveSet::of_targets(words, targets.len::<S>())
    }

    #[cfg_attr(optimized, inline(always))]
    fn from_list(write: impl FnOnce(&mut MoveList)) -> MoveSet {
        MoveSet::of_list(write)
    }
}

/// The fast path, for a side that has only men.
#[inline(never)]
fn find<S: Shape, A: Answer>(movement: &Movement, state: &State) -> A {
    let board = state.board::<S::Word>();
    if is_won_by_a_king::<S>(movement, state) || may_huff::<S>(movement, state) {
        return list_moves::<S, A>(movement, state);
    }
    if (board.kings & board.us).any() {
        return find_with_kings::<S, A>(movement, state);
    }
    by_color!(state.turn, |turn| {
        let mut scene = Scene::<S, _>::new(movement, turn, board);
        // This only tells the compiler what the test above has shown.
        scene.men = board.us;
        if !scene.threatened_by_men().any() {
            let mut sets = ByDirection::filled(S::Word::NONE);
            for direction in S::LINES.man_steps(turn) {
                sets[direction] = scene.man_steps(direction);
            }
            let reach = Reach::Step;
            return A::from_targets(&scene, Targets { sets, reach });
        }
        let jumps = scene.men_jumps();
        if !(scene.movement().forces_captures() && jumps.are_whole_moves()) {
            return list_captures::<S, A>(movement, state);
        }
        let targets = Targets {
            sets: jumps.landings,
            reach: Reach::Jump,
        };
        A::from_targets(&scene, targets)
    })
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
            Reach::Slide
        } else {
            Reach::Step
        };
        return A::from_targets(&scene, Targets { sets, reach });
    }
    if !scene.movement().forces_captures() || (kings_capture && scene.kings_fly()) {
        return list_captures::<S, A>(movement, state);
    }
    let jumps = scene.short_jumps();
    if !jumps.are_whole_moves() {
        return list_captures::<S, A>(movement, state);
    }
    let targets = Targets {
        sets: jumps.landings,
        reach: Reach::Jump,
    };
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
