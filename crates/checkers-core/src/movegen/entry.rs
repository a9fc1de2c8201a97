//! Puts captures, quiet moves and huffs together into the legal moves.

use super::{
    Move, MoveList, Scene, Source, State, by_color, capture, listing::Listing,
    move_list::ShortWriter, with_source,
};
use crate::{
    board::{Board, Color, Direction, Word, each_jump},
    rules::{Crowning, Rules},
};

/// Which moves to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Moves,
    /// A capture is listed once for each of its routes.
    EachRoute,
    Captures,
}

/// Replaces the list's contents with the legal moves.
#[inline(always)]
pub(crate) fn generate(rules: &Rules, state: &State, wanted: Wanted, list: &mut MoveList) {
    with_source!(rules, |source| if WIDE {
        write_wanted::<_, u128>(source, state, wanted, list)
    } else {
        write_wanted::<_, u64>(source, state, wanted, list)
    });
}

#[inline(always)]
fn write_wanted<S: Source, W: Word>(source: S, state: &State, wanted: Wanted, list: &mut MoveList) {
    if wanted == Wanted::Moves {
        write_common::<S, W>(source, state, list)
    } else {
        write_legal::<S, W>(source, state, wanted, list)
    }
}

/// As [`generate`], for a position that is known to have a forced capture.
#[inline(always)]
pub(crate) fn search_captures(rules: &Rules, state: &State, wanted: Wanted, list: &mut MoveList) {
    list.clear();
    with_source!(rules, |source| if WIDE {
        write_captures::<_, u128>(source, state.turn, state.board(), wanted, list);
    } else {
        write_captures::<_, u64>(source, state.turn, state.board(), wanted, list);
    });
}

/// Most positions have only men to move, and few moves. They get a path with few branches and no other calls.
#[inline(never)]
fn write_common<S: Source, W: Word>(source: S, state: &State, list: &mut MoveList) {
    let (movement, board, wanted) = (&source.movement(), state.board::<W>(), Wanted::Moves);
    let kings = if movement.ends_on_a_king() {
        board.kings
    } else {
        board.kings & board.us
    };
    if kings.any() || !movement.forces_captures() {
        return write_legal::<S, W>(source, state, wanted, list);
    }
    by_color!(state.turn, |turn| {
        let scene = Scene {
            men: board.us,
            kings: W::NONE,
            ..Scene::new(movement, turn, board)
        };
        let is_written = if !scene.threatened_by_men().any() {
            list.refill_short(
                #[inline(always)]
                |out| scene.write_quiet(out),
            )
        } else if has_only_single_jumps(&scene) {
            list.refill_short(
                #[inline(always)]
                |out| write_single_jumps(&scene, out),
            )
        } else {
            return search_moves::<S, W>(source, state, list);
        };
        if !is_written {
            write_legal::<S, W>(source, state, wanted, list);
        }
    });
}

/// Apart from [`write_common`], so that it can be jumped to with nothing saved.
#[inline(never)]
fn search_moves<S: Source, W: Word>(source: S, state: &State, list: &mut MoveList) {
    list.clear();
    write_captures(source, state.turn, state.board::<W>(), Wanted::Moves, list);
}

#[inline(never)]
fn write_legal<S: Source, W: Word>(source: S, state: &State, wanted: Wanted, list: &mut MoveList) {
    let movement = &source.movement();
    let board = state.board::<W>();
    list.clear();
    if movement.ends_on_a_king() && board.kings.any() {
        return;
    }
    by_color!(state.turn, |turn| append(
        source,
        turn,
        board,
        state.barred_king(movement),
        wanted,
        list
    ));
    if movement.has_huffing() && state.huffable::<W>().any() {
        append_huffs::<S, W>(source, state, wanted, list);
    }
}

#[inline(never)]
fn append_huffs<S: Source, W: Word>(source: S, state: &State, wanted: Wanted, list: &mut MoveList) {
    for huffed in state.huffable::<W>().indices() {
        let start = list.len();
        let board = state.board::<W>().without(W::bit(huffed));
        append(
            source,
            state.turn,
            board,
            state.barred_king(&source.movement()),
            wanted,
            list,
        );
        list.as_mut_slice()[start..]
            .iter_mut()
            .for_each(|mv| *mv = mv.huffing(huffed));
    }
}

#[inline(always)]
fn append<S: Source, W: Word>(
    source: S,
    turn: Color,
    board: Board<W>,
    barred: W,
    wanted: Wanted,
    list: &mut MoveList,
) {
    let movement = &source.movement();
    let mut scene = Scene::new(movement, turn, board);
    if scene.threatened().any() {
        write_captures(source, turn, board, wanted, list);
        if scene.movement.forces_captures() {
            return;
        }
    }
    if wanted != Wanted::Captures {
        scene.kings = scene.kings & !barred;
        list.append(
            #[inline(always)]
            |out| scene.write_quiet(out),
        );
    }
}

/// Whether each capture by a man is one jump and all rank alike, so that they need no search.
#[inline(always)]
fn has_only_single_jumps<W: Word>(scene: &Scene<'_, W>) -> bool {
    let movement = scene.movement;
    let (mut victims, mut landings, mut further) = (W::NONE, W::NONE, W::NONE);
    each_jump!(movement, |way| {
        let jumped = scene.man_victims(way, scene.men, scene.empty);
        victims = victims | jumped;
        landings = landings | movement.shift(way, 1, jumped);
    });
    // A jump straight back never shows here, because the man still stands on the square that it would need.
    each_jump!(movement, |way| further =
        further | scene.man_victims(way, landings, scene.empty));
    if movement.weighs_kings() {
        further = further | (victims & scene.board.kings);
    }
    if matches!(movement.crowning, Crowning::InPassing) {
        further = further | (landings & scene.far_rank());
    }
    !further.any()
}

/// Which directions have a jump is too random to branch on, so each writes its first whether it has one or not.
#[inline(always)]
fn write_single_jumps<W: Word>(scene: &Scene<'_, W>, out: &mut ShortWriter<'_>) {
    let jump = |way: Direction, victims: W| {
        let to = scene.behind(way.reverse(), 1, victims.first());
        Move::capture(
            scene.movement.grid,
            scene.behind(way, 2, to),
            to,
            victims ^ victims.without_first(),
        )
    };
    each_jump!(
        scene.movement,
        |way| if scene.movement.man_jumps(scene.turn, way) {
            let mut victims = scene.man_victims(way, scene.men, scene.empty);
            out.push_if(victims.any(), jump(way, victims));
            while victims.without_first().any() {
                victims = victims.without_first();
                out.push_if(true, jump(way, victims));
            }
        }
    );
}

/// Appends the captures, by a full search.
#[inline(never)]
fn write_captures<S: Source, W: Word>(
    source: S,
    turn: Color,
    board: Board<W>,
    wanted: Wanted,
    list: &mut MoveList,
) {
    let mut listing = Listing::new(list, wanted != Wanted::EachRoute);
    capture::search(source, turn, board, &mut listing);
    listing.finish();
}

/// The number of legal moves. Quiet moves are counted without being listed.
#[inline(always)]
pub(crate) fn count(rules: &Rules, state: &State) -> usize {
    with_source!(rules, |source| count_with::<_, WIDE>(source, state))
}

#[inline(never)]
fn count_with<S: Source, const WIDE: bool>(source: S, state: &State) -> usize {
    let quiet = if WIDE {
        count_if_quiet::<S, u128>(source, state)
    } else {
        count_if_quiet::<S, u64>(source, state)
    };
    quiet.unwrap_or_else(|| {
        let mut list = MoveList::new();
        if WIDE {
            write_common::<S, u128>(source, state, &mut list)
        } else {
            write_common::<S, u64>(source, state, &mut list)
        }
        list.len()
    })
}

#[inline(always)]
fn count_if_quiet<S: Source, W: Word>(source: S, state: &State) -> Option<usize> {
    let movement = &source.movement();
    let board = state.board::<W>();
    if (movement.ends_on_a_king() && board.kings.any())
        || (movement.has_huffing() && state.huffable::<W>().any())
    {
        return None;
    }
    by_color!(state.turn, |turn| {
        let mut scene = Scene::new(movement, turn, board);
        if scene.threatened().any() {
            return None;
        }
        scene.kings = scene.kings & !state.barred_king::<W>(movement);
        Some(scene.count_quiet())
    })
}

/// Whether the side to move can jump anything, without huffing first.
#[inline(always)]
pub(crate) fn can_capture(rules: &Rules, state: &State) -> bool {
    #[inline(never)]
    fn with<S: Source, const WIDE: bool>(source: S, state: &State) -> bool {
        if WIDE {
            threatens::<u128>(source, state)
        } else {
            threatens::<u64>(source, state)
        }
    }

    #[inline(always)]
    fn threatens<W: Word>(source: impl Source, state: &State) -> bool {
        let board = state.board::<W>();
        let is_over = source.movement().ends_on_a_king() && board.kings.any();
        !is_over
            && by_color!(state.turn, |turn| Scene::new(
                &source.movement(),
                turn,
                board
            )
            .threatened()
            .any())
    }

    with_source!(rules, |source| with::<_, WIDE>(source, state))
}
