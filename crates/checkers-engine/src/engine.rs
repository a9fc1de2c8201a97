//! The searcher that users hold.

use std::{fmt, num::NonZeroUsize};

use checkers_core::{
    Game, Move, Rules,
    variant::{English, International, Russian},
};

use crate::{
    analysis::Analysis,
    endgames::Endgames,
    eval::{heuristic::Heuristic, patterns::Patterns},
    limits::Limits,
    search::{self, Memory, Style, Task, TranspositionTable},
    weights::Weights,
};

const DEFAULT_TABLE_MEBIBYTES: usize = 16;
const MAX_TABLE_MEBIBYTES: usize = 1024;
const MEBIBYTE: usize = 1 << 20;

/// A searcher, with a transposition table that it keeps from one move to the next.
///
/// It judges positions by the [`Weights`] that suit the game: those that it was given, or else the
/// built-in ones. Without either, it uses a heuristic that follows from the rules.
///
/// ```
/// use checkers_core::{Game, Position, Rules};
/// use checkers_engine::{Engine, Limits};
///
/// // White gives up one man to take both of Black's.
/// let position = Position::from_fen(Rules::ENGLISH, "W:W22,23,27,32:B14,15")?;
/// let game = Game::from_position(position);
/// let analysis = Engine::new().search(&game, Limits::new().nodes(10_000)).unwrap();
/// assert_eq!(analysis.best_move(), position.parse_move("23-18")?);
/// assert!(analysis.score().plies_to_win().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Engine {
    table: TranspositionTable,
    /// The rules of the last search. Keys do not include the rules, so a change clears the table.
    rules: Option<Rules>,
    memory: Memory,
    /// The memory of each further thread.
    helpers: Vec<Memory>,
    lines: NonZeroUsize,
    weights: Option<Weights>,
    endgames: Option<Endgames>,
    /// The weaker levels search less well, and use no weights.
    pub(crate) style: Style,
    pub(crate) uses_weights: bool,
}

impl Engine {
    /// The most threads that a search uses.
    pub const MAX_THREADS: usize = 256;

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
            memory: Memory::new(),
            helpers: Vec::new(),
            lines: NonZeroUsize::MIN,
            weights: None,
            endgames: None,
            style: Style::BEST,
            uses_weights: true,
        }
    }

    /// Searches on this many threads, up to [`MAX_THREADS`](Engine::MAX_THREADS). The default is
    /// one, and only then is a search repeatable.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        let helpers = threads.get().min(Engine::MAX_THREADS) - 1;
        self.helpers.resize_with(helpers, Memory::new);
    }

    /// Finds this many best moves, for [`Analysis::variations`]. The default is one, and each
    /// further one takes about as long again.
    pub fn set_lines(&mut self, lines: NonZeroUsize) {
        self.lines = lines;
    }

    /// Uses these weights, in place of any that were set before, for the rules that they
    /// [`suit`](Weights::suit). Other rules keep their built-in weights, or else the heuristic.
    pub fn set_weights(&mut self, weights: Weights) {
        self.weights = Some(weights);
        self.clear();
    }

    /// Takes the scores of endings from these tables, and then plays those endings perfectly.
    ///
    /// Tables ignore the draws by move count, so a win that they report may come too late. Where
    /// several moves draw, the engine sets the tables aside and searches those moves for the best
    /// chances.
    pub fn set_endgames(&mut self, endgames: Endgames) {
        self.endgames = Some(endgames);
        self.clear();
    }

    /// Forgets all earlier searches, and keeps the settings.
    pub fn clear(&mut self) {
        if self.rules.take().is_none() {
            return;
        }
        self.table.clear();
        self.memory = Memory::new();
        self.helpers.fill_with(Memory::new);
    }

    /// Finds the best move, or `None` if the game is over. However soon it is stopped, it gives a
    /// legal move.
    pub fn search(&mut self, game: &Game, limits: Limits<'_>) -> Option<Analysis> {
        self.search_with(game, limits, |_| {})
    }

    /// As [`search`](Engine::search), with a report after each depth. The depth that a limit cuts
    /// short is not reported, and may still change the best move.
    ///
    /// ```
    /// use checkers_core::Game;
    /// use checkers_engine::{Engine, Limits};
    ///
    /// let mut depths = Vec::new();
    /// Engine::new().search_with(&Game::default(), Limits::new().depth(3), |analysis| {
    ///     depths.push(analysis.depth());
    /// });
    /// assert_eq!(depths, [1, 2, 3]);
    /// ```
    pub fn search_with(
        &mut self,
        game: &Game,
        limits: Limits<'_>,
        mut report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.search_and_report(game, limits, &mut report)
    }

    /// This is not generic, so that a caller's crate does not compile the search again.
    fn search_and_report(
        &mut self,
        game: &Game,
        limits: Limits<'_>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        game.legal_moves().first()?;
        let rules = game.rules();
        if self.rules != Some(*rules) {
            self.clear();
        }
        self.rules = Some(*rules);
        self.table.start_search();

        let endgames = self.endgames.clone();
        let endgames = endgames.as_ref();
        let ranking =
            endgames.and_then(|endgames| endgames.rank_moves(game, self.lines.get(), limits));
        let Some(ranking) = ranking else {
            return Some(self.run(game, game.legal_moves(), endgames, limits, report));
        };
        let drawing_moves = ranking.drawing_moves();
        if drawing_moves.len() <= 1 {
            let analysis = ranking.analysis();
            report(&analysis);
            return Some(analysis);
        }
        // To the tables all draws are alike, even one that throws a lead away.
        let mut report_corrected = |analysis: &Analysis| report(&ranking.correct(analysis));
        let analysis = self.run(game, &drawing_moves, None, limits, &mut report_corrected);
        Some(ranking.correct(&analysis))
    }

    fn run(
        &mut self,
        game: &Game,
        moves: &[Move],
        endgames: Option<&Endgames>,
        limits: Limits<'_>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let rules = game.rules();
        let weights = self.weights_for(rules);
        let task = Task {
            game,
            moves,
            endgames,
            limits,
            style: self.style,
            lines: self.lines.get(),
            table: &self.table,
        };
        let main = &mut self.memory;
        let helpers = &mut self.helpers;
        match weights {
            Some(weights) => run_with_patterns(task, weights.patterns(), main, helpers, report),
            None => {
                let heuristic = Heuristic::new(rules);
                search::run(task, *game.position(), &heuristic, main, helpers, report)
            }
        }
    }

    fn weights_for(&self, rules: &Rules) -> Option<Weights> {
        if !self.uses_weights {
            return None;
        }
        let given = self.weights.as_ref().filter(|weights| weights.suit(rules));
        given.cloned().or_else(|| Weights::built_in(rules))
    }
}

/// Searches with the rules fixed at compile time, for the games in which engines compete.
/// `Position::specialize` would do that for every preset, and take five times as long to compile.
fn run_with_patterns(
    task: Task<'_>,
    patterns: &Patterns,
    main: &mut Memory,
    helpers: &mut [Memory],
    report: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let position = *task.game.position();
    if let Some(position) = position.to_variant::<International>() {
        search::run(task, position, patterns, main, helpers, report)
    } else if let Some(position) = position.to_variant::<English>() {
        search::run(task, position, patterns, main, helpers, report)
    } else if let Some(position) = position.to_variant::<Russian>() {
        search::run(task, position, patterns, main, helpers, report)
    } else {
        search::run(task, position, patterns, main, helpers, report)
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
    use checkers_core::{DrawClock, Game, Obligation, Position, Rules, perft::Playouts};

    use super::Engine;
    use crate::{
        eval::{Evaluator, heuristic::Heuristic},
        limits::Limits,
        score::WIN,
    };

    /// Scores the last position of a line with no cutoffs, no table and no incremental evaluation.
    fn negamax(
        heuristic: &Heuristic,
        line: &mut Vec<Position>,
        clock: DrawClock,
        depth: u8,
    ) -> i32 {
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
            best = heuristic.evaluate(&position, &heuristic.sums(&position), moves.len());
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
            let score = -negamax(heuristic, line, clock.after(&position, mv), child_depth);
            line.pop();
            best = best.max(score);
        }
        best
    }

    /// Compares the two searches at a depth, unless the game is over. Returns whether it did.
    fn compare(position: Position, depth: u8) -> bool {
        let game = Game::from_position(position);
        let mut engine = Engine::with_table_mebibytes(1);
        engine.style.is_selective = false;
        engine.uses_weights = false;
        let Some(analysis) = engine.search(&game, Limits::new().depth(depth)) else {
            return false;
        };
        let heuristic = Heuristic::new(game.rules());
        let expected = negamax(&heuristic, &mut vec![position], game.draw_clock(), depth);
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
