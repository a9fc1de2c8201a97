//! Iterative deepening, within limits.

use std::{
    fmt,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use checkers_core::{Game, Move, Rules};

use crate::{
    Score,
    score::WIN,
    search::{Noise, Search},
    table::Table,
};

/// When a search ends: at the first of its limits.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Limits<'a> {
    depth: u8,
    pub(crate) nodes: u64,
    pub(crate) time: Option<Duration>,
    stop: Option<&'a AtomicBool>,
    /// Searches every move to the full depth, which plays worse, and gives exactly the score of plain negamax.
    pub(crate) is_exhaustive: bool,
}

impl<'a> Limits<'a> {
    /// The greatest depth.
    pub const MAX_DEPTH: u8 = 64;

    /// No limit but the greatest depth, which few positions reach. Set at least one more.
    pub fn new() -> Limits<'a> {
        Limits {
            depth: Limits::MAX_DEPTH,
            nodes: u64::MAX,
            time: None,
            stop: None,
            is_exhaustive: false,
        }
    }

    /// Limits the depth, to between 1 and [`MAX_DEPTH`](Limits::MAX_DEPTH) plies. Captures and only moves are
    /// followed further.
    pub fn depth(self, plies: u8) -> Limits<'a> {
        Limits {
            depth: plies.clamp(1, Limits::MAX_DEPTH),
            ..self
        }
    }

    /// Limits the positions that are visited. The result is then the same on every machine.
    pub fn nodes(self, nodes: u64) -> Limits<'a> {
        Limits { nodes, ..self }
    }

    /// Limits the time.
    pub fn time(self, time: Duration) -> Limits<'a> {
        Limits {
            time: Some(time),
            ..self
        }
    }

    /// Ends the search soon after another thread sets the flag.
    pub fn stop_when(self, flag: &'a AtomicBool) -> Limits<'a> {
        Limits {
            stop: Some(flag),
            ..self
        }
    }

    pub(crate) fn is_told_to_stop(&self) -> bool {
        self.stop.is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}

impl Default for Limits<'_> {
    fn default() -> Self {
        Limits::new()
    }
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// At least one move.
    line: Vec<Move>,
    score: Score,
    depth: u8,
    nodes: u64,
}

impl Analysis {
    /// The move to play.
    pub fn best_move(&self) -> Move {
        self.line[0]
    }

    /// The moves that the search expects, starting with the best.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// The worth of the position to the side to move.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The last depth that was searched to its end.
    pub fn depth(&self) -> u8 {
        self.depth
    }

    /// The positions that were visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// A searcher, with a transposition table that it keeps from one move to the next.
#[derive(Clone)]
pub struct Engine {
    table: Table,
    /// The rules that the table is about, which are no part of a key.
    rules: Option<Rules>,
}

impl Engine {
    /// An engine with a table of 16 MiB.
    pub fn new() -> Engine {
        Engine::with_table_mebibytes(16)
    }

    /// An engine with a table of up to this size, and never more than 1,024 MiB.
    pub fn with_table_mebibytes(mebibytes: usize) -> Engine {
        Engine::with_table_bytes(mebibytes.min(1024) << 20)
    }

    pub(crate) fn with_table_bytes(bytes: usize) -> Engine {
        Engine {
            table: Table::new(bytes),
            rules: None,
        }
    }

    /// Finds the best move, or `None` if the game is over. However soon it is stopped, it gives a legal move.
    pub fn search(&mut self, game: &Game, limits: Limits<'_>) -> Option<Analysis> {
        self.search_with(game, limits, |_| {})
    }

    /// As [`search`](Engine::search), with a report after each depth.
    pub fn search_with(
        &mut self,
        game: &Game,
        limits: Limits<'_>,
        mut report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.deepen(game, limits, Noise::default(), &mut report)
    }

    pub(crate) fn deepen(
        &mut self,
        game: &Game,
        limits: Limits<'_>,
        noise: Noise,
        report: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        let any_move = *game.legal_moves().first()?;
        if self
            .rules
            .replace(*game.rules())
            .is_some_and(|rules| rules != *game.rules())
        {
            self.table.clear();
        }
        let (mut search, root) = Search::new(game, &mut self.table, limits, noise);
        let score = Score(search.evaluate(&root, game.legal_moves().len()));
        let mut analysis = Analysis {
            line: vec![any_move],
            score,
            depth: 0,
            nodes: 0,
        };
        for depth in 1..=limits.depth {
            search.lines[0].clear();
            let score = search.score(&root, depth, 0, -WIN, WIN);
            analysis.nodes = search.nodes;
            // A move that was searched to its end at the new depth is better informed than the old one.
            if !search.lines[0].is_empty() {
                (analysis.line, analysis.score) = (search.lines[0].clone(), Score(score));
            }
            if search.is_stopped {
                break;
            }
            analysis.depth = depth;
            report(&analysis);
            if WIN - score.abs() < depth.into() {
                break;
            }
        }
        Some(analysis)
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine")
            .field("rules", &self.rules)
            .finish_non_exhaustive()
    }
}
