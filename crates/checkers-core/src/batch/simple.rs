//! Positions in which every move is one step or one short jump, as most are.
//!
//! Their legal actions are the generator's sets of targets, and an action alone tells its move, so
//! no move is listed. Here a set of games is a word with a bit for each game of a block.

use super::{
    action_sets::{self, ActionSets, Place},
    environment::Environment,
};
use crate::{
    board::{Bits, ByDirection, Color, Word, unrolled},
    game::is_reversible,
    movegen::{Move, Scene, State},
    rules::{
        Movement,
        shape::{Shape, known},
    },
};

/// The games that need more than their sets of targets.
#[derive(Clone, Copy, Default)]
pub(super) struct Exceptions {
    /// Those whose position is not simple. Their sets mean nothing.
    pub(super) complex: u64,
    /// Those that may have no move.
    pub(super) blocked: u64,
}

/// Writes the legal actions of some games, given the sets of those in which each side is to move.
#[inline(never)]
pub(super) fn find_actions<S: Shape>(
    movement: &Movement,
    sets: &ActionSets,
    games: &[Environment],
    by_mover: [u64; 2],
    legal: &mut [u64],
) -> Exceptions {
    let movement = known::<S>(movement);
    let mut exceptions = Exceptions::default();
    // With a loop for each side, a man's directions are constants and no branch depends on them.
    let mut find_for = core::convert::identity(
        #[cfg_attr(optimized, inline(always))]
        |mover: Color| {
            for game in by_mover[mover as usize].indices() {
                let state = &games[game as usize].position.state;
                let words = &mut legal[game as usize * sets.words..][..sets.words];
                let found = find_in_game::<S>(movement, mover, state, words);
                exceptions.complex |= found.complex << game;
                exceptions.blocked |= found.blocked << game;
            }
        },
    );
    find_for(Color::White);
    find_for(Color::Black);
    exceptions
}

/// Writes one game's legal actions, and returns its exceptions in the first bit.
#[cfg_attr(optimized, inline(always))]
fn find_in_game<S: Shape>(
    movement: &Movement,
    mover: Color,
    state: &State,
    words: &mut [u64],
) -> Exceptions {
    let mut scene = Scene::<S, S::Word>::new(movement, mover, state.board());
    let (landings, unresolved) = single_jumps(&scene);
    let mut all_landings = S::Word::NONE;
    for direction in const { S::LINES.jumps() } {
        all_landings = all_landings | landings[direction];
    }
    let can_jump = all_landings.any();
    let mut is_complex = unresolved.any();
    if !movement.forces_captures() {
        words.fill(0);
        is_complex |= can_jump | state.huffable::<S::Word>().any();
    }

    // Whether there is a jump is too random to branch on, so the steps are found either way.
    let unless_jumping = core::hint::select_unpredictable(can_jump, S::Word::NONE, !S::Word::NONE);
    scene.kings = scene.kings & !state.barred_king::<S::Word>(movement);
    let mut targets = landings;
    let mut all_targets = all_landings;
    unrolled!(S::LINES.steps(), |direction| {
        targets[direction] = targets[direction] | (scene.steps(direction) & unless_jumping);
        all_targets = all_targets | targets[direction];
    });
    for (set, as_seen) in const { S::LINES.jumps() }.enumerate() {
        let direction = match mover {
            Color::White => as_seen,
            Color::Black => as_seen.reverse(),
        };
        action_sets::store(words, set, targets[direction]);
    }

    let is_won_by_a_king = movement.ends_on_a_king() && scene.board.kings.any();
    Exceptions {
        complex: is_complex.into(),
        blocked: (!all_targets.any() | is_won_by_a_king).into(),
    }
}

/// The landings of the short jumps, and a set that is not empty if they may not be all the legal
/// captures, each a whole move.
#[cfg_attr(optimized, inline(always))]
fn single_jumps<S: Shape>(scene: &Scene<'_, S, S::Word>) -> (ByDirection<S::Word>, S::Word) {
    let jumps = scene.short_jumps();
    let mut unresolved = jumps.unresolved | jumps.crowned;
    if scene.kings_fly() {
        unrolled!(S::LINES.jumps(), |direction| {
            unresolved = unresolved | scene.king_victims(direction, scene.kings, scene.empty);
        });
    }
    (jumps.landings, unresolved)
}

/// Writes the move of each chosen game's legal action, and returns the games in which it is
/// reversible.
#[inline(never)]
pub(super) fn find_moves<S: Shape>(
    movement: &Movement,
    sets: &ActionSets,
    games: &[Environment],
    chosen: u64,
    actions: &[u16],
    moves: &mut [Move],
) -> u64 {
    let movement = known::<S>(movement);
    let mut reversible = 0;
    for game in chosen.indices() {
        let game = game as usize;
        let state = &games[game].position.state;
        let place = sets.places[usize::from(actions[game])][state.turn as usize];
        let mv = move_of::<S>(movement, state, place);
        moves[game] = mv;
        reversible |= u64::from(is_reversible(movement, state, mv)) << game;
    }
    reversible
}

#[cfg_attr(optimized, inline(always))]
fn move_of<S: Shape>(movement: &Movement, state: &State, action: Place) -> Move {
    let board = state.board::<S::Word>();
    let to = u32::from(action.bit);
    let taken = board.them & S::Word::bit(S::LINES.bit_towards(action.direction, -1, to));
    let steps = 1 + i32::from(taken.any());
    let mut from = S::LINES.bit_towards(action.direction, -steps, to);
    if movement.kings_fly() && !(board.us & S::Word::bit(from)).any() {
        // A flying king has come from further away.
        from = S::LINES.nearest_behind(action.direction, to, board.us);
    }
    Move::capture(movement.grid, from, to, taken)
}
