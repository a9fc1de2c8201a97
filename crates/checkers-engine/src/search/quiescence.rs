//! The search beyond the last ply, which follows captures until the position is quiet.

use checkers_core::{Obligation, variant::Variant};

use super::{
    searcher::{Frame, Node, Searcher},
    window::Window,
};
use crate::{eval::Evaluator, score::WIN};

impl<E: Evaluator> Searcher<'_, E> {
    /// The score of a node with no depth left.
    pub(super) fn quiesce<V: Variant>(
        &mut self,
        node: &Node<V, E>,
        frames: &mut [Frame],
        mut window: Window,
    ) -> i32 {
        if !self.timer.count_node() {
            return 0;
        }
        self.best_lines[node.ply].clear();
        let position = node.position();
        let can_take = position.can_capture() || !position.huffable().is_empty();

        // Most nodes are quiet leaves, whose moves are counted but need not be listed.
        let Some((frame, deeper)) = frames.split_first_mut().filter(|_| can_take) else {
            let move_count = position.count_moves();
            let result = self.result(node, move_count);
            return result.unwrap_or_else(|| self.evaluate(node, move_count));
        };

        let Frame { moves, order } = frame;
        self.list_moves(node, moves);
        if let Some(score) = self.result(node, moves.len()) {
            return score;
        }
        let mut best = -WIN;
        // A side that need not capture may stand pat.
        let obligation = position.rules().obligation();
        if !matches!(obligation, Obligation::Forced | Obligation::FirstJump) {
            best = self.evaluate(node, moves.len());
            if best >= window.beta {
                return best;
            }
            window.alpha = window.alpha.max(best);
            moves.retain(|mv| mv.is_capture() || mv.huff().is_some());
        }

        let side = position.turn();
        let only_move = (moves.len() == 1).then_some(0);
        order.start(only_move);
        self.path.push(node.state.key());
        for tried in 0..moves.len() {
            let mv = moves[order.pick(tried, moves, |mv| self.history.key(side, mv))];
            let child = self.child(node, mv);
            let score = -self.quiesce(&child, deeper, window.negated());
            if self.timer.is_stopped() {
                break;
            }
            best = best.max(score);
            if score >= window.beta {
                break;
            }
            if score > window.alpha {
                window.alpha = score;
                self.record_best_line(node.ply, mv);
            }
        }
        self.path.pop();
        best
    }
}
