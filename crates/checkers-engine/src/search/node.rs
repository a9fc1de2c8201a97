//! A principal variation search to one depth.
//!
//! The first move of a node is searched with the full window. Each later move is first probed with
//! a null window, which only shows whether it beats alpha, and is searched in full only if it does.

use checkers_core::{Move, variant::Variant};

use super::{
    searcher::{Frame, Node, Searcher},
    selectivity,
    transposition::{Bound, Entry},
    window::Window,
};
use crate::{
    eval::Evaluator,
    score::{DECIDED, WIN},
};

/// How the moves of one node are to be searched.
#[derive(Clone, Copy)]
struct Plan {
    depth: i32,
    window: Window,
    /// The index of the move that an earlier search found best.
    earlier_best: Option<usize>,
    /// Whether the later moves may be skipped, unless they offer a piece.
    is_futile: bool,
}

impl<E: Evaluator> Searcher<'_, E> {
    /// The node's score if it is inside the window, and otherwise a bound on it. The result means
    /// nothing once the search is stopped.
    #[inline(always)]
    pub(super) fn search<V: Variant>(
        &mut self,
        node: &Node<V, E>,
        frames: &mut [Frame],
        depth: i32,
        window: Window,
    ) -> i32 {
        match frames {
            [frame, deeper @ ..] if depth > 0 => {
                self.search_node(node, frame, deeper, depth, window)
            }
            _ => self.quiesce(node, frames, window),
        }
    }

    /// Tries all that can give a node's score cheaply, and then searches its moves.
    fn search_node<V: Variant>(
        &mut self,
        node: &Node<V, E>,
        frame: &mut Frame,
        deeper: &mut [Frame],
        depth: i32,
        window: Window,
    ) -> i32 {
        if !self.timer.count_node() {
            return 0;
        }
        self.best_lines[node.ply].clear();
        self.list_moves(node, &mut frame.moves);
        let move_count = frame.moves.len();
        if let Some(score) = self.result(node, move_count) {
            return score;
        }
        if let [only_move] = frame.moves[..] {
            return self.search_only_move(node, only_move, deeper, depth, window);
        }

        // Waiting for the table's memory is a large part of a node's time, so no node above does.
        let key = node.state.key();
        let entry = self.table.load(key).find(key, node.ply);
        if let Some(entry) = entry
            && window.is_null()
            && self.is_deep_enough(&entry, depth)
            && entry.settles(window)
        {
            return entry.score;
        }
        let mut is_futile = false;
        if self.may_prune(node, depth, window) {
            let evaluation = self.evaluate(node, move_count);
            if selectivity::is_safely_above(evaluation, depth, window.beta) {
                // The evaluation has not been searched, so only half of the surplus is claimed.
                return (evaluation + window.beta) / 2;
            }
            is_futile = selectivity::is_futile(evaluation, depth, window.alpha);
        }

        let earlier_best = entry.and_then(|entry| entry.best_index);
        let plan = Plan {
            depth,
            window,
            earlier_best: earlier_best.filter(|&index| index < move_count),
            is_futile,
        };
        self.path.push(key);
        let result = self.search_moves(node, frame, deeper, plan);
        self.path.pop();
        if !self.timer.is_stopped() {
            self.table.put(key, node.ply, result);
        }
        result.score
    }

    /// An only move costs no depth, so a combination of forced captures is seen to its end.
    #[inline(always)]
    fn search_only_move<V: Variant>(
        &mut self,
        node: &Node<V, E>,
        mv: Move,
        frames: &mut [Frame],
        depth: i32,
        window: Window,
    ) -> i32 {
        let child = self.child(node, mv);
        self.path.push(node.state.key());
        let score = -self.search(&child, frames, depth, window.negated());
        self.path.pop();
        if !window.is_null() {
            self.record_best_line(node.ply, mv);
        }
        score
    }

    /// A deeper result is better, but it is not the one that plain negamax would give.
    #[inline(always)]
    fn is_deep_enough(&self, entry: &Entry, depth: i32) -> bool {
        entry.depth == depth || (self.style.is_selective && entry.depth > depth)
    }

    /// An evaluation says little while either side has a capture, or once a forced result is known.
    #[inline(always)]
    fn may_prune<V: Variant>(&self, node: &Node<V, E>, depth: i32, window: Window) -> bool {
        self.style.is_selective
            && selectivity::may_prune(depth)
            && window.is_null()
            && window.beta.abs() < DECIDED
            && !node.position().can_capture()
            && !node.position().opponent_can_capture()
    }

    #[inline(always)]
    fn search_moves<V: Variant>(
        &mut self,
        node: &Node<V, E>,
        frame: &mut Frame,
        deeper: &mut [Frame],
        plan: Plan,
    ) -> Entry {
        let Frame { moves, order } = frame;
        let side = node.position().turn();
        let is_principal = !plan.window.is_null();
        let mut window = plan.window;
        let mut result = Entry {
            score: -WIN,
            bound: Bound::Upper,
            depth: plan.depth,
            best_index: plan.earlier_best,
        };
        let mut tried_before_best = None;
        order.start(plan.earlier_best);
        for tried in 0..moves.len() {
            let index = order.pick(tried, moves, |mv| self.history.key(side, mv));
            let mv = moves[index];
            let child = self.child(node, mv);
            let mut reduction = 0;
            if self.style.is_selective && tried > 0 && !mv.is_capture() {
                // A loss is reported only once every move has been shown to lose.
                let may_skip = plan.is_futile && result.score > -DECIDED;
                if may_skip && !child.position().can_capture() {
                    continue;
                }
                reduction = selectivity::reduction(plan.depth, tried, is_principal);
            }
            let attempt = Attempt {
                depth: plan.depth - 1,
                reduction,
                is_probed: is_principal && tried > 0,
            };
            let score = self.search_child(&child, deeper, attempt, window);
            if self.timer.is_stopped() {
                return result;
            }
            result.score = result.score.max(score);
            if score > window.alpha {
                window.alpha = score;
                result.bound = Bound::Exact;
                result.best_index = Some(index);
                tried_before_best = Some(tried);
                if is_principal {
                    self.record_best_line(node.ply, mv);
                }
            }
            if score >= window.beta {
                result.bound = Bound::Lower;
                break;
            }
        }
        if let Some(best) = tried_before_best {
            for tried in 0..=best {
                let mv = moves[order.picked(tried)];
                self.history.record(side, mv, tried == best);
            }
        }
        result
    }

    /// A move's score for the side that plays it. Each cheaper search has to beat alpha before the
    /// next is made.
    #[inline(always)]
    pub(super) fn search_child<V: Variant>(
        &mut self,
        child: &Node<V, E>,
        frames: &mut [Frame],
        attempt: Attempt,
        window: Window,
    ) -> i32 {
        let probe = Window::null(window.alpha).negated();
        if attempt.reduction > 0 {
            let score = -self.search(child, frames, attempt.depth - attempt.reduction, probe);
            if score <= window.alpha {
                return score;
            }
        }
        if attempt.is_probed {
            let score = -self.search(child, frames, attempt.depth, probe);
            if score <= window.alpha {
                return score;
            }
        }
        -self.search(child, frames, attempt.depth, window.negated())
    }
}

/// How the position after one move is searched.
#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub(super) depth: i32,
    /// If this is not zero, a search of this many plies less comes first.
    pub(super) reduction: i32,
    /// Whether a null window is tried before the full one.
    pub(super) is_probed: bool,
}
