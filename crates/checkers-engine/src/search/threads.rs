//! Runs a search on one thread or on several.
//!
//! Helper threads search the same position as the main one, and share nothing with it but the
//! transposition table. What they store there speeds up the main thread, whose result counts.

use std::{cmp::Reverse, sync::atomic::Ordering::Relaxed, thread};

use checkers_core::{Game, Move, Position, SearchNode, variant::Variant};

use super::{
    deepen::Root,
    noise::Noise,
    searcher::{self, Memory, Node, Searcher, Style},
    timer::{Signals, Timer},
    transposition::TranspositionTable,
};
use crate::{analysis::Analysis, endgames::Endgames, eval::Evaluator, limits::Limits};

/// What to search, and how.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub(crate) game: &'a Game,
    /// The legal moves to choose among. There must be one.
    pub(crate) moves: &'a [Move],
    pub(crate) endgames: Option<&'a Endgames>,
    pub(crate) limits: Limits<'a>,
    pub(crate) style: Style,
    /// How many of the best moves are wanted.
    pub(crate) lines: usize,
    pub(crate) table: &'a TranspositionTable,
}

/// Stops the helpers when it is dropped, which also happens if a caller's function panics.
struct StopHelpers<'a>(&'a Signals);

impl Drop for StopHelpers<'_> {
    fn drop(&mut self) {
        self.0.is_over.store(true, Relaxed);
    }
}

/// Searches the game's position on a thread for each memory, the first of them the caller's.
pub(crate) fn run<V: Variant, E: Evaluator>(
    task: Task<'_>,
    position: Position<V>,
    evaluator: &E,
    main: &mut Memory,
    helpers: &mut [Memory],
    report: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let signals = Signals::default();
    let timer = Timer::new(Some(task.limits), &signals);
    if helpers.is_empty() {
        return run_thread(task, position, evaluator, main, timer, report);
    }
    thread::scope(|scope| {
        let _stop = StopHelpers(&signals);
        for (number, memory) in (1u64..).zip(helpers) {
            // Another order of moves sends each helper into other parts of the tree.
            let mut task = task;
            task.style.noise.salt = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let timer = Timer::new(None, &signals);
            let help = move || run_thread(task, position, evaluator, memory, timer, &mut |_| {});
            // The search goes on with fewer threads if the system has none to spare.
            let _ = thread::Builder::new().spawn_scoped(scope, help);
        }
        run_thread(task, position, evaluator, main, timer, report)
    })
}

fn run_thread<V: Variant, E: Evaluator>(
    task: Task<'_>,
    position: Position<V>,
    evaluator: &E,
    memory: &mut Memory,
    timer: Timer<'_>,
    report: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let state = SearchNode::new(position, task.game.draw_clock());
    let moves = shuffled(task.moves, task.style.noise);
    let root = Root::new(Node::root(state, evaluator), &moves, task.lines);
    let mut searcher = Searcher {
        evaluator,
        table: task.table,
        endgames: task.endgames,
        style: task.style,
        timer,
        history: &mut memory.history,
        best_lines: &mut memory.best_lines,
        path: searcher::repeatable_keys(task.game),
    };
    searcher.deepen(root, &mut memory.frames, task.limits.depth, report)
}

/// The moves in an order that depends on the salt, so that a seed picks among equal moves.
fn shuffled(moves: &[Move], noise: Noise) -> Vec<Move> {
    let mut indices: Vec<usize> = (0..moves.len()).collect();
    indices.sort_by_key(|&index| Reverse(noise.root_order_key(index)));
    indices.into_iter().map(|index| moves[index]).collect()
}
