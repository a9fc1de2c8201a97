//! Asks the engine about positions and moves.

use std::{iter, time::Duration};

use checkers_core::{Game, Move};
use checkers_engine::{Engine, Limits};

use super::grade::Worth;

/// Every search gets a new table, so it is kept about as small as the search can fill.
const NODES_PER_MEBIBYTE: u64 = 50_000;
const MILLIS_PER_MEBIBYTE: u128 = 20;
const MAX_TABLE_MEBIBYTES: usize = 64;

/// Runs searches that all have the same limits.
#[derive(Clone, Copy)]
pub(super) struct Analyst {
    limits: Limits<'static>,
    table_mebibytes: usize,
}

/// A move and what the engine expects to follow it.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) moves: Vec<Move>,
    pub(super) worth: Worth,
    /// How deeply the position after the first move was searched.
    pub(super) depth: u8,
}

impl Analyst {
    pub(super) fn with_nodes(nodes: u64) -> Analyst {
        Analyst::new(Limits::new().nodes(nodes), nodes / NODES_PER_MEBIBYTE)
    }

    pub(super) fn with_time(time: Duration) -> Analyst {
        let mebibytes = time.as_millis() / MILLIS_PER_MEBIBYTE;
        Analyst::new(Limits::new().time(time), mebibytes)
    }

    fn new(limits: Limits<'static>, mebibytes: impl TryInto<usize>) -> Analyst {
        let mebibytes = mebibytes.try_into().unwrap_or(MAX_TABLE_MEBIBYTES);
        Analyst {
            limits,
            table_mebibytes: mebibytes.clamp(1, MAX_TABLE_MEBIBYTES),
        }
    }

    /// A table that was shared would make each result depend on which searches had come before.
    fn engine(&self) -> Engine {
        Engine::with_table_mebibytes(self.table_mebibytes)
    }

    /// The engine's choice, unless the search was too short to look at every move.
    pub(super) fn best_move(&self, game: &Game) -> Option<Move> {
        let analysis = self.engine().search(game, self.limits)?;
        (analysis.depth() > 0).then(|| analysis.best_move())
    }

    /// Searches the position after a move, and returns the line of each depth that was finished.
    pub(super) fn lines_after(&self, game: &Game, mv: Move) -> Vec<Line> {
        let mut after = game.clone();
        if after.play(mv).is_err() {
            return Vec::new();
        }
        if let Some(outcome) = after.outcome() {
            let worth = match outcome.winner() {
                Some(winner) if winner == game.turn() => Worth::Win { plies: 0 },
                Some(_) => Worth::Loss { plies: 0 },
                None => Worth::Draw,
            };
            return vec![Line {
                moves: vec![mv],
                worth,
                depth: 0,
            }];
        }
        let mut lines = Vec::new();
        self.engine().search_with(&after, self.limits, |analysis| {
            let replies = analysis.line().iter().copied();
            lines.push(Line {
                moves: iter::once(mv).chain(replies).collect(),
                worth: Worth::from_opponents(analysis.score()),
                depth: analysis.depth(),
            });
        });
        lines
    }
}
