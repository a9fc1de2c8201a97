//! Puts captures, quiet moves and huffs together into the legal moves.
//!
//! Each function that is generic over a [`Shape`] is compiled about twenty times, so it pays to keep
//! them short. They are never inlined, which also lets a user's crate reuse this crate's copies.

use super::{MoveList, Scene, State, capture, listing::Listing, steps};
use crate::{
    board::{Bits, Board, Color, Word},
    rules::{
        Movement, Rules,
        shape::{Shape, for_rules, known},
    },
};

/// Which moves to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Moves,
    /// All moves, with a capture listed once for each of its routes.
    EachRoute,
    Captures,
}

/// Evaluates the body with the side to move as a constant, so that a man's directions fold away.
/// That compiles it twice, so it can be made to depend on a constant condition.
macro_rules! by_color {
    (if $condition:expr, $turn:expr, |$color:ident| $body:expr) => {{
        #[allow(unused_mut, reason = "some bodies change nothing that they capture")]
        let mut body = core::convert::identity(
            #[cfg_attr(optimized, inline(always))]
            |$color: Color| $body,
        );
        if const { $condition } {
            match $turn {
                Color::White => body(Color::White),
                Color::Black => body(Color::Black),
            }
        } else {
            body($turn)
        }
    }};
    ($turn:expr, |$color:ident| $body:expr) => {
        by_color!(if true, $turn, |$color| $body)
    };
}

pub(super) use by_color;

/// Replaces the list's contents with the legal moves.
#[cfg_attr(optimized, inline(always))]
#[cfg_attr(not(optimized), inline)]
pub(crate) fn generate(rules: &Rules, state: &State, wanted: Wanted, list: &mut MoveList) {
    if wanted == Wanted::Moves {
        for_rules!(rules, write_moves)(&rules.movement, state, list);
    } else {
        for_rules!(rules, write_wanted)(&rules.movement, state, wanted, list);
    }
}

/// As [`generate`], for a position that is known to have a forced capture.
#[inline]
pub(crate) fn search_captures(rules: &Rules, state: &State, wanted: Wanted, list: &mut MoveList) {
    for_rules!(rules, write_captures)(&rules.movement, state, wanted, list);
}

/// Whether the side to move has a legal move.
#[cfg_attr(optimized, inline(always))]
#[cfg_attr(not(optimized), inline)]
pub(crate) fn can_move(rules: &Rules, state: &State) -> bool {
    for_rules!(rules, has_move)(&rules.movement, state)
}

/// Whether the side to move can jump anything, without huffing first.
#[cfg_attr(optimized, inline(always))]
#[cfg_attr(not(optimized), inline)]
pub(crate) fn can_capture(rules: &Rules, state: &State) -> bool {
    for_rules!(rules, has_capture)(&rules.movement, state)
}

/// Whether a king has been made, in a game that the first king wins.
#[cfg_attr(optimized, inline(always))]
pub(super) fn is_won_by_a_king<S: Shape>(movement: &Movement, state: &State) -> bool {
    known::<S>(movement).ends_on_a_king() && state.board::<S::Word>().kings.any()
}

#[cfg_attr(optimized, inline(always))]
pub(super) fn may_huff<S: Shape>(movement: &Movement, state: &State) -> bool {
    S::MAY_HUFF && movement.has_huffing() && state.huffable::<S::Word>().any()
}

#[cfg_attr(optimized, inline(always))]
fn board_without<S: Shape>(state: &State, huffed: S::Word) -> Board<S::Word> {
    if S::MAY_HUFF {
        state.board().without(huffed)
    } else {
        state.board()
    }
}

/// The fast path. Most positions have only men to move, and either a few steps or a few single
/// jumps. They need few branches and no calls.
#[inline(never)]
fn write_moves<S: Shape>(movement: &Movement, state: &State, list: &mut MoveList) {
    let board = state.board::<S::Word>();
    if is_won_by_a_king::<S>(movement, state) || may_huff::<S>(movement, state) {
        return write_wanted::<S>(movement, state, Wanted::Moves, list);
    }
    if (board.kings & board.us).any() {
        if const { S::KINGS_MAY_FLY || !S::FORCES_CAPTURES } {
            return write_wanted::<S>(movement, state, Wanted::Moves, list);
        } else {
            return write_with_short_kings::<S>(movement, state, list);
        }
    }
    by_color!(if !S::MEN_CAPTURE_ALL_WAYS, state.turn, |turn| {
        let mut scene = Scene::<S, _>::new(movement, turn, board);
        // This only tells the compiler what the test above has shown.
        scene.men = board.us;
        let is_written = if !scene.threatened_by_men().any() {
            by_color!(if S::MEN_CAPTURE_ALL_WAYS, turn, |turn| {
                scene.turn = turn;
                list.refill_short(#[cfg_attr(optimized, inline(always))] |out| steps::write_man_steps(&scene, out))
            })
        } else if !scene.movement().forces_captures() {
            false
        } else if scene.men_jumps().are_whole_moves() {
            list.refill_short(#[cfg_attr(optimized, inline(always))] |out| steps::write_single_jumps(&scene, out))
        } else {
            return write_captures::<S>(movement, state, Wanted::Moves, list);
        };
        if !is_written {
            write_wanted::<S>(movement, state, Wanted::Moves, list);
        }
    });
}

/// The fast path for a side with kings, where they do not fly and captures are forced.
#[inline(never)]
fn write_with_short_kings<S: Shape>(movement: &Movement, state: &State, list: &mut MoveList) {
    let mut scene = Scene::<S, S::Word>::new(movement, state.turn, state.board());
    if (scene.threatened_by_men() | scene.threatened_by_kings()).any() {
        return write_captures::<S>(movement, state, Wanted::Moves, list);
    }
    scene.kings = scene.kings & !state.barred_king::<S::Word>(scene.movement());
    let is_written = list.refill_short(
        #[cfg_attr(optimized, inline(always))]
        |out| steps::write_short_steps(&scene, out),
    );
    if !is_written {
        write_wanted::<S>(movement, state, Wanted::Moves, list);
    }
}

/// The general path, for any position.
#[inline(never)]
pub(super) fn write_wanted<S: Shape>(
    movement: &Movement,
    state: &State,
    wanted: Wanted,
    list: &mut MoveList,
) {
    list.clear();
    if is_won_by_a_king::<S>(movement, state) {
        return;
    }
    append_moves::<S>(movement, state, S::Word::NONE, wanted, list);
    if S::MAY_HUFF && movement.has_huffing() {
        for huffed in state.huffable::<S::Word>().indices() {
            let start = list.len();
            append_moves::<S>(movement, state, S::Word::bit(huffed), wanted, list);
            for mv in &mut list.as_mut_slice()[start..] {
                *mv = mv.huffing(huffed);
            }
        }
    }
}

/// Appends the captures that there are without the `huffed` piece, and then the quiet moves if the
/// rules allow them.
#[inline(never)]
fn append_moves<S: Shape>(
    movement: &Movement,
    state: &State,
    huffed: S::Word,
    wanted: Wanted,
    list: &mut MoveList,
) {
    let board = board_without::<S>(state, huffed);
    let mut scene = Scene::<S, _>::new(movement, state.turn, board);
    if scene.threatened().any() {
        append_captures::<S>(movement, state, huffed, wanted, list);
        if scene.movement().forces_first_jump() {
            return;
        }
    }
    if wanted == Wanted::Captures {
        return;
    }
    scene.kings = scene.kings & !state.barred_king::<S::Word>(scene.movement());
    loop {
        let mut out = list.writer();
        steps::write_steps(&scene, &mut out);
        match out.finish() {
            Ok(()) => return,
            Err(needed) => list.grow(needed),
        }
    }
}

/// Replaces the list's contents with the captures. It is kept apart from [`write_moves`], which can
/// then jump here without saving a register.
#[inline(never)]
pub(super) fn write_captures<S: Shape>(
    movement: &Movement,
    state: &State,
    wanted: Wanted,
    list: &mut MoveList,
) {
    list.clear();
    append_captures::<S>(movement, state, S::Word::NONE, wanted, list);
}

#[inline(never)]
fn append_captures<S: Shape>(
    movement: &Movement,
    state: &State,
    huffed: S::Word,
    wanted: Wanted,
    list: &mut MoveList,
) {
    let board = board_without::<S>(state, huffed);
    let mut listing = Listing::new(list, wanted != Wanted::EachRoute);
    capture::search::<S>(movement, state.turn, board, &mut listing);
    listing.finish();
}

#[inline(never)]
fn has_move<S: Shape>(movement: &Movement, state: &State) -> bool {
    if is_won_by_a_king::<S>(movement, state) {
        return false;
    }
    let can_move_without = |huffed: S::Word| {
        let scene = Scene::<S, _>::new(movement, state.turn, board_without::<S>(state, huffed));
        let barred = state.barred_king::<S::Word>(scene.movement());
        scene.can_step(barred) || scene.threatened().any()
    };
    if can_move_without(S::Word::NONE) {
        return true;
    }
    let mut huffs = state.huffable::<S::Word>().indices();
    may_huff::<S>(movement, state) && huffs.any(|huffed| can_move_without(S::Word::bit(huffed)))
}

#[inline(never)]
fn has_capture<S: Shape>(movement: &Movement, state: &State) -> bool {
    if is_won_by_a_king::<S>(movement, state) {
        return false;
    }
    by_color!(state.turn, |turn| {
        let scene = Scene::<S, S::Word>::new(movement, turn, state.board());
        scene.threatened().any()
    })
}
