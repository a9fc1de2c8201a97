//! The search beyond the last ply, which follows captures until the position is quiet.

use checkers_core::{Obligation, variant::Variant};

use super::{
    ordering,
    searcher::{Frame, Node, Searcher},
    window::Window,
};
use crate::{eval::Evaluator, score::WIN};

impl<E: Evaluator> Searcher<'_, E> {
    /// The score of a node with no depth left. `may_parry` allows one more quiet move in the line,
    /// for a side whose opponent threatens to capture.
    pub(super) fn quiesce<V: Variant>(
        &mut self,
        node: &Node<V, E>,
        frames: &mut [Frame],
        mut window: Window,
        may_parry: bool,
    ) -> i32 {
        if !self.timer.count_node() {
            return 0;
        }
        self.best_lines[node.ply].clear();
        let position = node.position();
        let can_take = position.can_capture() || !position.huffable().is_empty();
        let is_threatened = !can_take && may_parry && position.opponent_can_capture();

        // Most nodes are quiet leaves, whose moves are counted but need not be listed.
        let first_frame = frames.split_first_mut();
        let Some((frame, frames)) = first_frame.filter(|_| can_take || is_threatened) else {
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
        if is_threatened && self.style.p[1] == 2 {
            let eval = self.evaluate(node, moves.len());
            if eval >= window.beta + self.style.p[17] || eval <= window.alpha - self.style.p[18] { return eval; }
        }
        // A side that need not capture may stand pat.
        let obligation = position.rules().obligation();
        if can_take && !matches!(obligation, Obligation::Forced | Obligation::FirstJump) {
            best = self.evaluate(node, moves.len());
            if best >= window.beta {
                return best;
            }
            window.alpha = window.alpha.max(best);
            moves.retain(|mv| mv.is_capture() || mv.huff().is_some());
        }

        let side = position.turn();
        let has_choice = moves.len() > 1;
        if has_choice {
            order.rank(moves, |_, mv| {
                ordering::capture_key(mv) + self.history.rate(side, mv, node.context, self.style.p[8])
            });
        }
        self.path.push(node.state.key());
        for tried in 0..moves.len() {
            let mv = moves[if has_choice { order.pick(tried) } else { 0 }];
            let child = self.child(node, mv, 0);
            let score = -self.quiesce(&child, frames, window.negated(), may_parry && can_take && self.style.p[19] == 0);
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
