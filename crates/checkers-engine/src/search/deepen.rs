//! The root of a search, which goes one ply deeper at a time. Each depth fills the table that
//! orders the next one's moves.

use checkers_core::{Move, variant::Variant};

use super::{
    node::Attempt,
    searcher::{Frame, Node, Searcher},
    selectivity,
    window::Window,
};
use crate::{
    analysis::{Analysis, Variation},
    eval::Evaluator,
    score::{DECIDED, Score, WIN},
};

/// From this depth on, a score is expected near the last one.
const MIN_DEPTH_TO_ASPIRE: i32 = 4;
/// How near, at first. The margin doubles with each miss.
const ASPIRATION_MARGIN: i32 = 15;

/// A move of the root, with what the last search that found it best said of it.
struct RootMove {
    mv: Move,
    score: i32,
    /// The line starts with the move, and is empty if the move has not been best yet.
    line: Vec<Move>,
}

/// The root and its moves, the best first.
pub(super) struct Root<V: Variant, E: Evaluator> {
    node: Node<V, E>,
    moves: Vec<RootMove>,
    /// How many of the moves get an exact score.
    lines: usize,
}

impl<V: Variant, E: Evaluator> Root<V, E> {
    /// There must be a move.
    pub(super) fn new(node: Node<V, E>, moves: &[Move], lines: usize) -> Root<V, E> {
        let unsearched = |&mv: &Move| RootMove {
            mv,
            score: 0,
            line: Vec::new(),
        };
        Root {
            node,
            moves: moves.iter().map(unsearched).collect(),
            lines: lines.min(moves.len()),
        }
    }
}

impl<E: Evaluator> Searcher<'_, E> {
    /// Searches until a limit is reached, with a report after each depth.
    pub(super) fn deepen<V: Variant>(
        &mut self,
        mut root: Root<V, E>,
        frames: &mut [Frame],
        max_depth: u8,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        // This is the answer if a limit is reached before any move has been searched.
        root.moves[0].line = vec![root.moves[0].mv];
        root.moves[0].score = self.evaluate(&root.node, root.moves.len());
        self.path.push(root.node.state.key());

        let mut finished_depth = 0;
        let mut stable_depths = 0;
        for depth in 1..=max_depth {
            let earlier_best = root.moves[0].mv;
            for line in 0..root.lines {
                self.find_best(&root.node, &mut root.moves[line..], frames, depth.into());
            }
            if self.timer.is_stopped() {
                break;
            }
            finished_depth = depth;
            // A search is not quite consistent, so a later line may have come out better.
            root.moves[..root.lines].sort_by_key(|root_move| -root_move.score);
            report(&self.analysis(&root, depth));

            // A deeper search cannot improve on a forced result that lies within this depth.
            let is_settled = |root_move: &RootMove| WIN - root_move.score.abs() < depth.into();
            if root.moves[..root.lines].iter().all(is_settled) {
                break;
            }
            let is_stable = root.moves[0].mv == earlier_best;
            stable_depths = if is_stable { stable_depths + 1 } else { 0 };
            let has_choice = root.moves.len() > 1;
            if !self.timer.allows_another_depth(stable_depths, has_choice) {
                break;
            }
        }
        // Even if a depth was cut short, a move that it found better is better informed.
        let best_moves = &mut root.moves[..root.lines];
        best_moves.sort_by_key(|root_move| (root_move.line.is_empty(), -root_move.score));
        self.analysis(&root, finished_depth)
    }

    fn analysis<V: Variant>(&self, root: &Root<V, E>, depth: u8) -> Analysis {
        let best_moves = root.moves[..root.lines].iter();
        let searched = best_moves.filter(|root_move| !root_move.line.is_empty());
        let variation = |root_move: &RootMove| Variation {
            line: root_move.line.clone(),
            score: Score::from_search(root_move.score, self.evaluator.man_value()),
        };
        Analysis {
            variations: searched.map(variation).collect(),
            depth,
            nodes: self.timer.total_nodes(),
        }
    }

    /// Brings the best of the moves to the front. It searches a narrow window around the last
    /// score, and widens that until the score falls inside.
    fn find_best<V: Variant>(
        &mut self,
        node: &Node<V, E>,
        moves: &mut [RootMove],
        frames: &mut [Frame],
        depth: i32,
    ) {
        let expected = moves[0].score;
        let mut margin = ASPIRATION_MARGIN;
        let mut window = Window::FULL;
        let can_aspire = depth >= MIN_DEPTH_TO_ASPIRE && expected.abs() < DECIDED;
        if self.style.is_selective && can_aspire {
            window.alpha = expected - margin;
            window.beta = expected + margin;
        }
        loop {
            let score = self.search_root(node, moves, frames, depth, window);
            margin = (2 * margin).min(WIN);
            if self.timer.is_stopped() {
                return;
            } else if score <= window.alpha {
                window.alpha = (score - margin).max(Window::FULL.alpha);
            } else if score >= window.beta {
                window.beta = (score + margin).min(Window::FULL.beta);
            } else {
                return;
            }
        }
    }

    /// Searches the moves in one window. Each that beats alpha goes to the front.
    fn search_root<V: Variant>(
        &mut self,
        node: &Node<V, E>,
        moves: &mut [RootMove],
        frames: &mut [Frame],
        depth: i32,
        mut window: Window,
    ) -> i32 {
        let mut best = -WIN;
        for tried in 0..moves.len() {
            let mv = moves[tried].mv;
            let child = self.child(node, mv);
            let mut attempt = Attempt {
                depth: depth - 1,
                reduction: 0,
                is_probed: tried > 0,
            };
            if self.style.is_selective && !mv.is_capture() {
                attempt.reduction = selectivity::root_reduction(attempt.depth, tried);
            }
            let score = self.search_child(&child, frames, attempt, window);
            if self.timer.is_stopped() {
                break;
            }
            best = best.max(score);
            if score > window.alpha {
                window.alpha = score;
                self.record_best_line(0, mv);
                moves[tried].score = score;
                moves[tried].line.clone_from(&self.best_lines[0]);
                moves[..=tried].rotate_right(1);
            }
            if score >= window.beta {
                break;
            }
        }
        best
    }
}
