//! A principal variation search to one depth.
//!
//! The first move of a node is searched with the full window. Each later move is first probed with
//! a null window, which only shows whether it beats alpha, and is searched in full only if it does.
//! At depth zero the search goes on with captures alone, until the position is quiet.

use std::time::Instant;

use checkers_core::{DrawClock, Game, Key, Move, MoveList, Obligation, Position};

use crate::evaluate::{Material, Weights};
use crate::limits::Limits;
use crate::noise::Noise;
use crate::ordering::{MoveOrdering, RankedMove};
use crate::score::{DRAW, MAX_PLY, WIN, decided_score};
use crate::transposition::{Bound, Entry, SearchResult, TranspositionTable};

/// Reading the clock is slow, so it is read only once in this many nodes.
const NODES_PER_TIME_CHECK: u64 = 1024;
/// Late moves are reduced only where at least this depth remains.
const MIN_DEPTH_TO_REDUCE: u8 = 3;
/// After this many moves of a node, a quiet move is probed one ply less deep.
const MOVES_BEFORE_REDUCTION: usize = 3;
/// After this many, it is probed two plies less deep.
const MOVES_BEFORE_DOUBLE_REDUCTION: usize = 7;

/// A position with the values that each move updates, as computing them afresh would be slower.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    key: Key,
    clock: DrawClock,
    material: Material,
}

impl Node {
    fn root(game: &Game, weights: &Weights) -> Node {
        let position = *game.position();
        Node {
            position,
            key: position.key(),
            clock: game.draw_clock(),
            material: weights.material(&position),
        }
    }

    #[inline]
    fn after(&self, mv: Move, weights: &Weights) -> Node {
        Node {
            position: self.position.after_unchecked(mv),
            key: self.position.key_after(self.key, mv),
            clock: self.clock.after(&self.position, mv),
            material: weights.after(self.material, &self.position, mv),
        }
    }
}

/// The scores that matter at a node, which are those strictly between `alpha` and `beta`.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    const FULL: Window = Window {
        alpha: -WIN,
        beta: WIN,
    };

    /// The window that only shows whether a score is above `alpha`.
    fn null(alpha: i32) -> Window {
        Window {
            alpha,
            beta: alpha + 1,
        }
    }

    fn is_null(self) -> bool {
        self.beta - self.alpha == 1
    }

    /// The same window as the other side sees it.
    fn negated(self) -> Window {
        Window {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}

/// The lists that one node needs. They are reused, so that a node does not allocate.
#[derive(Default)]
struct Buffers {
    moves: MoveList,
    ranked: Vec<RankedMove>,
}

/// The state that all the depths of one search share.
pub(crate) struct Search<'a> {
    table: &'a mut TranspositionTable,
    limits: Limits<'a>,
    deadline: Option<Instant>,
    noise: Noise,
    weights: Weights,
    ordering: MoveOrdering,
    root: Node,
    /// The positions before the current one, from the game and then from the line being searched.
    path: Vec<(Key, Position)>,
    spare_buffers: Vec<Buffers>,
    /// For each ply, the best line that has been found from the node at that ply.
    best_lines: Vec<Vec<Move>>,
    /// The number of nodes visited so far.
    pub(crate) nodes: u64,
    /// Whether a limit has been reached.
    pub(crate) is_stopped: bool,
}

impl<'a> Search<'a> {
    pub(crate) fn new(
        game: &Game,
        table: &'a mut TranspositionTable,
        limits: Limits<'a>,
        noise: Noise,
    ) -> Search<'a> {
        let weights = Weights::new(game.rules());
        let root = Node::root(game, &weights);
        // No position from before the last irreversible move can be repeated.
        let too_old = game
            .history()
            .len()
            .saturating_sub(root.clock.reversible_plies());
        let recent = game.history().skip(too_old);
        Search {
            table,
            limits,
            deadline: limits.deadline_from_now(),
            noise,
            weights,
            ordering: MoveOrdering::new(noise),
            root,
            path: recent
                .map(|(position, _)| (position.key(), position))
                .collect(),
            spare_buffers: Vec::new(),
            best_lines: vec![Vec::new(); MAX_PLY + 2],
            nodes: 0,
            is_stopped: false,
        }
    }

    /// The root's score without any search.
    pub(crate) fn evaluate_root(&self, move_count: usize) -> i32 {
        self.evaluate(&self.root, move_count)
    }

    /// Searches the root to a depth, and returns the score of [`best_line`](Search::best_line).
    pub(crate) fn search_root(&mut self, depth: u8) -> i32 {
        self.best_lines[0].clear();
        let root = self.root;
        self.search_node(&root, depth, 0, Window::FULL)
    }

    /// The best line from the root. It is empty if the last depth stopped within its first move.
    pub(crate) fn best_line(&self) -> &[Move] {
        &self.best_lines[0]
    }

    /// The node's score if it is inside the window, and otherwise a bound on it. The result means
    /// nothing once the search is stopped.
    fn search_node(&mut self, node: &Node, depth: u8, ply: usize, window: Window) -> i32 {
        self.is_stopped |= self.has_reached_limit();
        if self.is_stopped {
            return 0;
        }
        self.nodes += 1;
        self.best_lines[ply].clear();

        // Most nodes are quiet leaves, whose moves are counted but need not be listed.
        if depth == 0 && !node.position.can_capture() && node.position.huffable().is_empty() {
            let move_count = node.position.count_moves();
            return match self.terminal_score(node, move_count, ply) {
                Some(score) => score,
                None => self.evaluate(node, move_count),
            };
        }

        let mut buffers = self.spare_buffers.pop().unwrap_or_default();
        node.position.legal_moves_into(&mut buffers.moves);
        let score = match self.terminal_score(node, buffers.moves.len(), ply) {
            Some(score) => score,
            None => {
                self.path.push((node.key, node.position));
                let score = self.search_moves(node, &mut buffers, depth, ply, window);
                self.path.pop();
                score
            }
        };
        self.spare_buffers.push(buffers);
        score
    }

    /// The best score among the legal moves, which the caller has put in `buffers`.
    fn search_moves(
        &mut self,
        node: &Node,
        buffers: &mut Buffers,
        depth: u8,
        ply: usize,
        mut window: Window,
    ) -> i32 {
        // Only a node that starts with a wider window can be on the best line.
        let is_null_window = window.is_null();
        let entry = if depth > 0 {
            self.table.get(node.key)
        } else {
            None
        };
        if is_null_window
            && let Some(entry) = entry
            && let Some(score) = self.table_cutoff(entry, depth, ply, window)
        {
            return score;
        }
        let earlier_best = entry.map(|entry| entry.best_index());
        let mut result = SearchResult {
            score: -WIN,
            bound: Bound::Upper,
            best_index: earlier_best.unwrap_or(0),
        };

        let Buffers { moves, ranked } = buffers;
        // At depth zero only captures are tried, and a side that need not capture may stand pat.
        if depth == 0 && node.position.rules().obligation() != Obligation::Forced {
            result.score = self.evaluate(node, moves.len());
            if result.score >= window.beta {
                return result.score;
            }
            window.alpha = window.alpha.max(result.score);
            moves.retain(|mv| mv.is_capture() || mv.huff().is_some());
        }
        self.ordering
            .rank(&node.position, moves, earlier_best, ply, ranked);
        // A move that is the only one costs no depth, as it adds no branches.
        let is_only_move = moves.len() == 1 && ply > 0;
        let child_depth = if is_only_move {
            depth
        } else {
            depth.saturating_sub(1)
        };

        for (tried, &RankedMove { index, .. }) in ranked.iter().enumerate() {
            let mv = moves[index];
            let probe_depth = if tried == 0 {
                None
            } else if is_null_window {
                // The window is null already, so a probe saves work only if it is shallower.
                self.late_move_reduction(mv, tried, depth)
                    .map(|plies| child_depth - plies)
            } else {
                Some(child_depth)
            };
            let child = node.after(mv, &self.weights);
            let score = self.search_child(&child, child_depth, probe_depth, ply + 1, window);
            if self.is_stopped {
                return result.score;
            }
            result.score = result.score.max(score);
            if score > window.alpha {
                window.alpha = score;
                result.best_index = index;
                result.bound = Bound::Exact;
                if !is_null_window {
                    self.record_best_line(ply, mv);
                }
            }
            if score >= window.beta {
                result.bound = Bound::Lower;
                self.ordering.record_cutoff(&node.position, mv, depth);
                break;
            }
        }
        if depth > 0 {
            self.table.put(node.key, ply, depth, result);
        }
        result.score
    }

    /// A child's score as its parent sees it, in the parent's window. With a `probe_depth`, the
    /// child is searched in full only if a null-window search to that depth beats alpha.
    #[inline]
    fn search_child(
        &mut self,
        child: &Node,
        depth: u8,
        probe_depth: Option<u8>,
        ply: usize,
        window: Window,
    ) -> i32 {
        if let Some(probe_depth) = probe_depth {
            let null_window = Window::null(window.alpha);
            let score = -self.search_node(child, probe_depth, ply, null_window.negated());
            if score <= window.alpha {
                return score;
            }
        }
        -self.search_node(child, depth, ply, window.negated())
    }

    /// By how many plies a move's probe is shortened. A quiet move late in the order is rarely
    /// best.
    fn late_move_reduction(&self, mv: Move, tried: usize, depth: u8) -> Option<u8> {
        let is_late = tried >= MOVES_BEFORE_REDUCTION && depth >= MIN_DEPTH_TO_REDUCE;
        if !is_late || mv.is_capture() || self.limits.is_exhaustive {
            None
        } else if tried < MOVES_BEFORE_DOUBLE_REDUCTION {
            Some(1)
        } else {
            Some(2)
        }
    }

    /// The stored score, if it settles a null-window search to this depth.
    fn table_cutoff(&self, entry: Entry, depth: u8, ply: usize, window: Window) -> Option<i32> {
        // A deeper result is better, but it is not what plain negamax would give.
        let is_usable = entry.depth == depth || (entry.depth > depth && !self.limits.is_exhaustive);
        if !is_usable {
            return None;
        }
        let score = entry.score(ply);
        let is_decisive = match entry.bound {
            Bound::Exact => true,
            Bound::Lower => score >= window.beta,
            Bound::Upper => score < window.beta,
        };
        is_decisive.then_some(score)
    }

    /// Makes the best line at a ply this move, followed by the best line of its child.
    fn record_best_line(&mut self, ply: usize, mv: Move) {
        let (up_to_ply, deeper) = self.best_lines.split_at_mut(ply + 1);
        let line = &mut up_to_ply[ply];
        line.clear();
        line.push(mv);
        line.extend_from_slice(&deeper[0]);
    }

    /// The score of a node at which the line ends: the game is over or drawn, or the line is too
    /// long.
    fn terminal_score(&self, node: &Node, move_count: usize, ply: usize) -> Option<i32> {
        if move_count == 0 {
            let winner = node.position.outcome()?.winner();
            Some(decided_score(winner == Some(node.position.turn()), ply))
        } else if ply > 0 && self.is_drawn(node) {
            Some(DRAW)
        } else if ply >= MAX_PLY {
            Some(self.evaluate(node, move_count))
        } else {
            None
        }
    }

    /// One repetition counts as a draw, since a side that can come back once can do so again.
    fn is_drawn(&self, node: &Node) -> bool {
        let rules = node.position.rules();
        let repetitions_draw = rules.repetitions().is_some();
        (repetitions_draw && self.is_repetition(node)) || node.clock.expired(rules).is_some()
    }

    fn is_repetition(&self, node: &Node) -> bool {
        let recent = self.path.iter().rev().take(node.clock.reversible_plies());
        let mut same_side_to_move = recent.skip(1).step_by(2);
        same_side_to_move.any(|(key, position)| *key == node.key && *position == node.position)
    }

    fn evaluate(&self, node: &Node, move_count: usize) -> i32 {
        let score = self
            .weights
            .evaluate(&node.position, &node.material, move_count);
        score + self.noise.evaluation_error(node.key)
    }

    fn has_reached_limit(&self) -> bool {
        if self.nodes >= self.limits.nodes {
            return true;
        }
        if !self.nodes.is_multiple_of(NODES_PER_TIME_CHECK) {
            return false;
        }
        self.limits.is_told_to_stop()
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
    }
}
