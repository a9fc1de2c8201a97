//! Iterative deepening, within limits.

use std::fmt;

use checkers_core::{Game, Move, Rules};

use crate::limits::Limits;
use crate::noise::Noise;
use crate::score::{Score, WIN};
use crate::search::Search;
use crate::transposition::TranspositionTable;

const DEFAULT_TABLE_MEBIBYTES: usize = 16;
const MAX_TABLE_MEBIBYTES: usize = 1024;
const MEBIBYTE: usize = 1 << 20;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The line always has at least one move.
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
    table: TranspositionTable,
    /// The rules of the last search. Keys do not include the rules, so a change clears the table.
    rules: Option<Rules>,
}

impl Engine {
    /// An engine with a table of 16 MiB.
    pub fn new() -> Engine {
        Engine::with_table_mebibytes(DEFAULT_TABLE_MEBIBYTES)
    }

    /// An engine with a table of up to this size, and never more than 1,024 MiB.
    pub fn with_table_mebibytes(mebibytes: usize) -> Engine {
        Engine::with_table_bytes(mebibytes.min(MAX_TABLE_MEBIBYTES) * MEBIBYTE)
    }

    pub(crate) fn with_table_bytes(bytes: usize) -> Engine {
        Engine {
            table: TranspositionTable::new(bytes),
            rules: None,
        }
    }

    /// Finds the best move, or `None` if the game is over. However soon it is stopped, it gives a
    /// legal move.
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

    /// Searches one ply deeper at a time. Each depth fills the table that orders the next one's
    /// moves.
    pub(crate) fn deepen(
        &mut self,
        game: &Game,
        limits: Limits<'_>,
        noise: Noise,
        report: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        let any_move = *game.legal_moves().first()?;
        if self.rules.is_some_and(|rules| rules != *game.rules()) {
            self.table.clear();
        }
        self.rules = Some(*game.rules());

        let mut search = Search::new(game, &mut self.table, limits, noise);
        // This is the answer if a limit is reached before any move has been searched.
        let mut analysis = Analysis {
            line: vec![any_move],
            score: Score(search.evaluate_root(game.legal_moves().len())),
            depth: 0,
            nodes: 0,
        };
        for depth in 1..=limits.depth {
            let score = search.search_root(depth);
            analysis.nodes = search.nodes;
            // Even if the depth was cut short, a move that it finished is better informed than the
            // old one.
            if !search.best_line().is_empty() {
                analysis.line = search.best_line().to_vec();
                analysis.score = Score(score);
            }
            if search.is_stopped {
                break;
            }
            analysis.depth = depth;
            report(&analysis);
            // A deeper search cannot improve on a forced result that lies within this depth.
            let plies_to_result = WIN - score.abs();
            if plies_to_result < depth.into() {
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

#[cfg(test)]
mod tests {
    use checkers_core::perft::Playouts;
    use checkers_core::{DrawClock, Game, Obligation, Position, Rules};

    use super::Engine;
    use crate::evaluate::Weights;
    use crate::limits::Limits;
    use crate::score::WIN;

    /// Scores the last position of a line with no cutoffs, no table and no incremental evaluation.
    fn negamax(weights: &Weights, line: &mut Vec<Position>, clock: DrawClock, depth: u8) -> i32 {
        let (&position, earlier) = line.split_last().unwrap();
        let ply = earlier.len() as i32;
        let rules = position.rules();
        if let Some(outcome) = position.outcome() {
            let has_won = outcome.winner() == Some(position.turn());
            return if has_won { WIN - ply } else { ply - WIN };
        }
        if ply > 0 && (earlier.contains(&position) || clock.expired(rules).is_some()) {
            return 0;
        }

        let moves = position.legal_moves();
        let must_capture = rules.obligation() == Obligation::Forced && position.can_capture();
        let mut best = -WIN;
        if depth == 0 && !must_capture {
            best = weights.evaluate(&position, &weights.material(&position), moves.len());
        }
        let is_only_move = moves.len() == 1 && ply > 0;
        let child_depth = if is_only_move {
            depth
        } else {
            depth.saturating_sub(1)
        };
        for &mv in moves.iter() {
            let is_quiet = !mv.is_capture() && mv.huff().is_none();
            if depth == 0 && is_quiet {
                continue;
            }
            line.push(position.after(mv).unwrap());
            let score = -negamax(weights, line, clock.after(&position, mv), child_depth);
            line.pop();
            best = best.max(score);
        }
        best
    }

    /// Compares the two searches at a depth, unless the game is over. Returns whether it did.
    fn compare(position: Position, depth: u8) -> bool {
        let game = Game::from_position(position);
        let mut limits = Limits::new().depth(depth);
        limits.is_exhaustive = true;
        let Some(analysis) = Engine::with_table_mebibytes(1).search(&game, limits) else {
            return false;
        };
        let weights = Weights::new(game.rules());
        let expected = negamax(&weights, &mut vec![position], game.draw_clock(), depth);
        assert_eq!(
            analysis.score().0,
            expected,
            "{position:?} at depth {depth}"
        );
        true
    }

    #[test]
    fn an_exhaustive_search_gives_the_score_of_plain_negamax() {
        let mut compared = 0;
        for &rules in Rules::PRESETS {
            // With optional captures, plain negamax has too many to follow on a crowded board.
            let is_forced = rules.obligation() == Obligation::Forced;
            let playout_lengths = if is_forced {
                [5, 21, 42, 70]
            } else {
                [0, 1, 140, 180]
            };
            let max_depth = if is_forced { 3 } else { 2 };
            for (seed, plies) in playout_lengths.into_iter().enumerate() {
                let mut position = Position::new(rules);
                let playout = Playouts::new(seed as u64)
                    .ply_limit(plies)
                    .moves(&position, 0);
                for mv in playout {
                    position = position.after_unchecked(mv);
                }
                for depth in 1..=max_depth {
                    compared += usize::from(compare(position, depth));
                }
            }
        }
        assert!(compared > 150, "only {compared} searches were compared");
    }
}
