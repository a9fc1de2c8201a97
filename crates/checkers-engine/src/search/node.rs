//! A principal variation search to one depth.
//!
//! The first move of a node is searched with the full window. Each later move is first probed with
//! a null window, which only shows whether it beats alpha, and is searched in full only if it does.

use checkers_core::variant::Variant;

use super::{
    ordering,
    searcher::{Frame, Node, Searcher},
    transposition::{Bound, Entry, TranspositionTable},
    window::Window,
};
use crate::{
    eval::Evaluator,
    score::{DECIDED, WIN},
};

fn lg(x: usize) -> i32 {
    const T: [i32; 32] = [0, 0, 69, 110, 139, 161, 179, 195, 208, 220, 230, 240, 248, 256, 264, 271, 277, 283, 289, 294, 300, 304, 309, 314, 318, 322, 326, 330, 333, 337, 340, 343];
    T[x.min(31)]
}

impl<E: Evaluator> Searcher<'_, E> {
    /// The node's score if it is inside the window, and otherwise a bound on it. The result means
    /// nothing once the search is stopped.
    #[inline(always)]
    pub(super) fn search<V: Variant>(&mut self, node: &Node<V, E>, frames: &mut [Frame], depth: i32, window: Window) -> i32 {
        if depth <= 0 || frames.is_empty() {
            self.quiesce(node, frames, window, self.style.is_selective && self.style.p[1] > 0)
        } else {
            self.search_node(node, frames, depth, window)
        }
    }

    fn search_node<V: Variant>(&mut self, node: &Node<V, E>, frames: &mut [Frame], mut depth: i32, mut window: Window) -> i32 {
        if !self.timer.count_node() {
            return 0;
        }
        let p = self.style.p;
        let ply = node.ply;
        self.best_lines[ply].clear();
        let (frame, frames) = frames.split_first_mut().unwrap();
        let Frame { moves, order } = frame;
        let bucket = self.table.load(node.state.key());
        self.list_moves(node, moves);
        if let Some(score) = self.result(node, moves.len()) {
            return score;
        }
        let key = node.state.key();
        let position = node.position();
        let is_null = window.is_null();
        let sel = self.style.is_selective;
        if moves.len() == 1 && p[20] == 0 {
            let child = self.child(node, moves[0], depth);
            self.path.push(key);
            let score = -self.search(&child, frames, depth, window.negated());
            self.path.pop();
            if !is_null { self.record_best_line(ply, moves[0]); }
            return score;
        }
        let entry = TranspositionTable::find(bucket, key, ply);
        if is_null && let Some(entry) = entry
            && (entry.depth == depth || (sel && entry.depth > depth)) && entry.settles(window) {
            return entry.score;
        }
        let can_take = position.can_capture();
        let may_prune = sel && is_null && window.beta.abs() < DECIDED;
        let mut eval = None;
        if may_prune && !can_take && (p[4] > 0 || p[10] > 0 || p[11] > 0) {
            let e = self.evaluate(node, moves.len());
            let threat = position.opponent_can_capture();
            if !threat { eval = Some(e); }
            if p[4] > 0 && !threat && depth <= p[5] && e - p[4] * depth - p[21] >= window.beta {
                return (e + window.beta) / 2;
            }
        }
        if may_prune && p[3] > 0 && depth >= 3 && eval.is_none_or(|e| p[22] == 0 || e >= window.beta) {
            let margin = p[3] * depth;
            let raised = window.beta + margin;
            let score = self.search(node, frames, depth * 2 / 5, Window::null(raised - 1));
            if self.timer.is_stopped() { return 0; }
            if score >= raised {
                return if score > DECIDED { score } else { score - margin };
            }
        }
        let earlier_best = entry.and_then(|entry| entry.best_index).filter(|&index| index < moves.len());
        if sel && is_null && p[9] > 0 && depth >= p[9] && earlier_best.is_none() {
            depth -= 1;
        }
        let side = position.turn();
        self.path.push(key);
        let mut singular = false;
        if sel && p[6] > 0 && depth >= p[12] && (ply as i32) < 2 * self.root_depth && let Some(entry) = entry && let Some(best) = earlier_best
            && entry.bound != Bound::Upper && entry.depth >= depth - 3 && entry.score.abs() < DECIDED && (p[13] == 0 || !is_null) {
            let bar = entry.score - p[6];
            singular = true;
            for (index, &mv) in moves.iter().enumerate() {
                if index == best { continue; }
                let child = self.child(node, mv, depth / 2 - 1);
                if -self.search(&child, frames, depth / 2 - 1, Window::null(bar).negated()) > bar {
                    singular = false;
                    break;
                }
            }
        }
        let mut result = Entry { score: -WIN, bound: Bound::Upper, depth, best_index: earlier_best };
        let mut best_tried = None;
        for tried in 0..moves.len() {
            if tried == usize::from(earlier_best.is_some()) {
                order.rank(moves, |index, mv| {
                    if earlier_best == Some(index) { u32::MAX } else { ordering::capture_key(mv) + self.history.rate(side, mv, node.context, p[8]) }
                });
                if tried == 1 { order.pick(0); }
            }
            let index = match earlier_best { Some(index) if tried == 0 => index, _ => order.pick(tried) };
            let mv = moves[index];
            let child_depth = depth - 1 + i32::from((tried == 0 && singular) || moves.len() == 1);
            let child = self.child(node, mv, child_depth);
            let mut reduction = 0;
            if sel && tried > 0 && !mv.is_capture() {
                if let Some(e) = eval && result.score > -DECIDED {
                    let futile = p[10] > 0 && depth <= 3 && e + p[10] * depth <= window.alpha;
                    let late = p[11] > 0 && depth <= 3 && tried as i32 >= p[11] + depth * depth / 2 + depth;
                    if (futile || late) && !child.position().can_capture() { continue; }
                }
                if p[2] == 0 {
                    if is_null && depth >= 3 && tried >= 3 { reduction = if tried < 7 { 1 } else { 2 }; }
                } else if p[2] == 1 {
                    if depth >= 2 && tried >= if is_null { 1 } else { 3 } { reduction = if is_null && tried >= 4 { 2 } else { 1 }; }
                } else if depth >= 2 {
                    let mut r = p[14] + lg(depth as usize) * lg(tried + 1) / p[2];
                    if !is_null { r -= 100; }
                    if p[15] > 0 && child.position().can_capture() { r -= p[15]; }
                    if p[23] > 0 {
                        let rate = self.history.rate(side, mv, node.context, p[8]) as i32 / (p[8] + 1);
                        r -= (rate - 5000) * p[23] / 8192;
                    }
                    reduction = (r / 100).clamp(0, child_depth);
                }
            }
            let mut score = window.alpha + 1;
            if reduction > 0 {
                score = -self.search(&child, frames, child_depth - reduction, Window::null(window.alpha).negated());
            }
            if score > window.alpha && tried > 0 && !is_null {
                score = -self.search(&child, frames, child_depth, Window::null(window.alpha).negated());
            }
            if score > window.alpha {
                score = -self.search(&child, frames, child_depth, window.negated());
            }
            if self.timer.is_stopped() {
                self.path.pop();
                return 0;
            }
            result.score = result.score.max(score);
            if score > window.alpha {
                window.alpha = score;
                result.best_index = Some(index);
                result.bound = Bound::Exact;
                best_tried = Some(tried);
                if !is_null {
                    self.record_best_line(ply, mv);
                }
            }
            if score >= window.beta {
                result.bound = Bound::Lower;
                break;
            }
        }
        self.path.pop();
        if best_tried == Some(0) {
            if p[16] == 0 { self.history.record(side, moves[result.best_index.unwrap()], true, node.context, p[8], p[7]); }
        } else if let Some(best) = best_tried {
            for tried in 0..=best {
                self.history.record(side, moves[order.picked(tried)], tried == best, node.context, p[8], p[7]);
            }
        }
        self.table.put(key, ply, result);
        result.score
    }
}
