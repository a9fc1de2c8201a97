//! Alpha-beta to one depth.

use std::time::Instant;

use checkers_core::{DrawClock, Game, Key, Move, MoveList, Obligation, Position};

use crate::{
    Limits,
    evaluate::{Material, Weights, index},
    score::{MAX_PLY, WIN},
    table::{Bound, Table},
};

/// A position with all that is carried down a line.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub(crate) position: Position,
    key: Key,
    clock: DrawClock,
    material: Material,
}

/// What one ply of the search reuses.
#[derive(Default)]
struct Frame {
    moves: MoveList,
    /// Each move's promise and index.
    order: Vec<(i32, usize)>,
}

/// Makes a level misjudge: each position's score is off by up to `amount`, the same way for a whole search.
#[derive(Clone, Copy, Default)]
pub(crate) struct Noise {
    pub(crate) amount: u64,
    pub(crate) salt: u64,
}

pub(crate) struct Search<'a> {
    table: &'a mut Table,
    limits: Limits<'a>,
    deadline: Option<Instant>,
    noise: Noise,
    weights: Weights,
    /// The positions before the current one, from the game and then from the line being searched.
    path: Vec<(Key, Position)>,
    frames: Vec<Frame>,
    /// By colour, origin and target: how often a move has refuted others.
    history: Vec<i32>,
    /// By ply, the best line from there.
    pub(crate) lines: Vec<Vec<Move>>,
    pub(crate) nodes: u64,
    pub(crate) is_stopped: bool,
}

fn history_index(position: &Position, mv: Move) -> usize {
    // Two neighbouring files can share a slot on a diagonal board, and on the other it does little harm.
    (position.turn() as usize * 72 + index(mv.from()) / 2) * 72 + index(mv.to()) / 2
}

impl<'a> Search<'a> {
    pub(crate) fn new(
        game: &Game,
        table: &'a mut Table,
        limits: Limits<'a>,
        noise: Noise,
    ) -> (Search<'a>, Node) {
        let (position, clock, weights) = (
            *game.position(),
            game.draw_clock(),
            Weights::new(game.rules()),
        );
        let root = Node {
            position,
            key: position.key(),
            clock,
            material: weights.material(&position),
        };
        let recent = game.history().skip(
            game.history()
                .len()
                .saturating_sub(clock.reversible_plies()),
        );
        let search = Search {
            table,
            limits,
            deadline: limits
                .time
                .and_then(|time| Instant::now().checked_add(time)),
            noise,
            weights,
            path: recent
                .map(|(position, _)| (position.key(), position))
                .collect(),
            frames: Vec::new(),
            history: vec![0; 2 * 72 * 72],
            lines: vec![Vec::new(); MAX_PLY + 2],
            nodes: 0,
            is_stopped: false,
        };
        (search, root)
    }

    #[inline]
    pub(crate) fn child(&self, node: &Node, mv: Move) -> Node {
        let Node {
            position,
            key,
            clock,
            material,
        } = node;
        Node {
            position: position.after_unchecked(mv),
            key: position.key_after(*key, mv),
            clock: clock.after(position, mv),
            material: self.weights.after(*material, position, mv),
        }
    }

    pub(crate) fn evaluate(&self, node: &Node, moves: usize) -> i32 {
        let Noise { amount, salt } = self.noise;
        let error = (((u64::from(node.key) ^ salt).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32)
            * (2 * amount + 1))
            >> 32;
        self.weights.evaluate(&node.position, &node.material, moves) + error as i32 - amount as i32
    }

    /// One repetition counts as a draw: a side that can come back once can do so again.
    fn is_drawn(&self, node: &Node) -> bool {
        let rules = node.position.rules();
        let mut earlier = self
            .path
            .iter()
            .rev()
            .take(node.clock.reversible_plies())
            .skip(1)
            .step_by(2);
        let repeats = rules.repetitions().is_some()
            && earlier.any(|(key, position)| *key == node.key && *position == node.position);
        repeats || node.clock.expired(rules).is_some()
    }

    fn is_out_of_time(&self) -> bool {
        self.limits.is_told_to_stop()
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// The node's score, if it is between `alpha` and `beta`, and otherwise a bound on it. It means nothing once the
    /// search is stopped.
    pub(crate) fn score(
        &mut self,
        node: &Node,
        depth: u8,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        self.is_stopped |= self.nodes >= self.limits.nodes
            || (self.nodes.is_multiple_of(1024) && self.is_out_of_time());
        if self.is_stopped {
            return 0;
        }
        self.nodes += 1;
        self.lines[ply].clear();
        // Most nodes are quiet leaves, which need no list.
        if depth == 0 && !node.position.can_capture() && node.position.huffable().is_empty() {
            let moves = node.position.count_moves();
            return self
                .verdict(node, moves, ply)
                .unwrap_or_else(|| self.evaluate(node, moves));
        }
        let mut frame = self.frames.pop().unwrap_or_default();
        node.position.legal_moves_into(&mut frame.moves);
        let score = self
            .verdict(node, frame.moves.len(), ply)
            .unwrap_or_else(|| {
                self.path.push((node.key, node.position));
                let score = self.best_of(node, &mut frame, depth, ply, alpha, beta);
                self.path.pop();
                score
            });
        self.frames.push(frame);
        score
    }

    /// The score, if the line ends here.
    fn verdict(&self, node: &Node, moves: usize, ply: usize) -> Option<i32> {
        if moves == 0 {
            let has_won = node.position.outcome()?.winner() == Some(node.position.turn());
            Some(if has_won {
                WIN - ply as i32
            } else {
                ply as i32 - WIN
            })
        } else if ply > 0 && self.is_drawn(node) {
            Some(0)
        } else {
            (ply >= MAX_PLY).then(|| self.evaluate(node, moves))
        }
    }

    fn best_of(
        &mut self,
        node: &Node,
        frame: &mut Frame,
        depth: u8,
        ply: usize,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        let (position, is_narrow) = (&node.position, beta - alpha == 1);
        let known = if depth > 0 {
            self.table.get(node.key)
        } else {
            None
        };
        let is_deep_enough =
            |known: u8| known == depth || (known > depth && !self.limits.is_exhaustive);
        if let Some(entry) = known.filter(|entry| is_narrow && is_deep_enough(entry.depth)) {
            let score = entry.score(ply);
            if entry.bound == Bound::Exact || (entry.bound == Bound::Lower) == (score >= beta) {
                return score;
            }
        }
        let (mut best, mut best_index, mut bound) = (
            -WIN,
            known.map_or(0, |entry| entry.best.into()),
            Bound::Upper,
        );
        // Past the depth only captures are tried, and a side that need not capture may stand still.
        if depth == 0 && position.rules().obligation() != Obligation::Forced {
            best = self.evaluate(node, frame.moves.len());
            alpha = alpha.max(best);
            frame
                .moves
                .retain(|mv| best < beta && (mv.is_capture() || mv.huff().is_some()));
        }
        self.order(position, frame, known.map(|entry| entry.best.into()), ply);
        let next_depth = if frame.moves.len() == 1 && ply > 0 {
            depth
        } else {
            depth.saturating_sub(1)
        };
        for (tried, &(_, index)) in frame.order.iter().enumerate() {
            let mv = frame.moves[index];
            let child = self.child(node, mv);
            let mut score = alpha + 1;
            if tried > 0 {
                let is_late = tried >= 3
                    && depth >= 3
                    && is_narrow
                    && !mv.is_capture()
                    && !self.limits.is_exhaustive;
                if is_late {
                    score = -self.score(
                        &child,
                        next_depth - 1 - u8::from(tried >= 7),
                        ply + 1,
                        -alpha - 1,
                        -alpha,
                    );
                }
                if score > alpha && !is_narrow {
                    score = -self.score(&child, next_depth, ply + 1, -alpha - 1, -alpha);
                }
            }
            if score > alpha {
                score = -self.score(&child, next_depth, ply + 1, -beta, -alpha);
            }
            if self.is_stopped {
                return best;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_index, bound) = (score, index, Bound::Exact);
                if !is_narrow {
                    let (line, rest) = self.lines[ply..].split_at_mut(1);
                    line[0].clear();
                    line[0].extend([mv].iter().chain(&rest[0]));
                }
            }
            if score >= beta {
                let credit = &mut self.history[history_index(position, mv)];
                (*credit, bound) = (
                    (*credit + i32::from(depth).pow(2)).min(1 << 24),
                    Bound::Lower,
                );
                break;
            }
        }
        if depth > 0 {
            self.table
                .put(node.key, ply, depth, (best, bound), best_index);
        }
        best
    }

    /// The best move of an earlier search first, then the greatest captures, then the moves that have done well.
    fn order(&self, position: &Position, frame: &mut Frame, known_best: Option<usize>, ply: usize) {
        let promise = |index: usize, mv: Move| {
            let taken = if mv.is_capture() {
                mv.captured().len()
            } else {
                0
            } + mv.huff().iter().len();
            match index {
                _ if known_best == Some(index) => i32::MAX,
                // Equal moves at the root are tried in an order that depends on the seed.
                _ if ply == 0 => {
                    (self
                        .noise
                        .salt
                        .wrapping_mul(2 * index as u64 + 1)
                        .rotate_left(index as u32)
                        >> 40) as i32
                }
                _ => ((taken.min(60) as i32) << 25) + self.history[history_index(position, mv)],
            }
        };
        frame.order.clear();
        frame.order.extend(
            frame
                .moves
                .iter()
                .enumerate()
                .map(|(index, &mv)| (-promise(index, mv), index)),
        );
        frame.order.sort_unstable();
    }
}

#[cfg(test)]
mod tests {
    use checkers_core::{Rules, perft::Playouts};

    use super::*;
    use crate::Engine;

    /// Every move to the depth, with nothing cut off and nothing carried down but the draw counters.
    fn negamax(search: &Search<'_>, line: &mut Vec<Position>, clock: DrawClock, depth: u8) -> i32 {
        let (position, ply) = (line[line.len() - 1], line.len() as i32 - 1);
        let (rules, moves) = (position.rules(), position.legal_moves());
        if let Some(outcome) = position.outcome() {
            return if outcome.winner() == Some(position.turn()) {
                WIN - ply
            } else {
                ply - WIN
            };
        } else if ply > 0
            && (line[..line.len() - 1].contains(&position) || clock.expired(rules).is_some())
        {
            return 0;
        }
        let standing =
            search
                .weights
                .evaluate(&position, &search.weights.material(&position), moves.len());
        let may_stand =
            depth == 0 && !(rules.obligation() == Obligation::Forced && position.can_capture());
        let mut best = if may_stand { standing } else { -WIN };
        for &mv in moves
            .iter()
            .filter(|mv| depth > 0 || mv.is_capture() || mv.huff().is_some())
        {
            line.push(position.after(mv).unwrap());
            let next_depth = if moves.len() == 1 && ply > 0 {
                depth
            } else {
                depth.saturating_sub(1)
            };
            best = best.max(-negamax(
                search,
                line,
                clock.after(&position, mv),
                next_depth,
            ));
            line.pop();
        }
        best
    }

    #[test]
    fn an_exhaustive_search_gives_the_score_of_plain_negamax() {
        let mut compared = 0;
        for &rules in Rules::PRESETS {
            // With optional captures, plain negamax has too many to follow on a crowded board.
            let is_forced = rules.obligation() == Obligation::Forced;
            let (plies, depths) = if is_forced {
                ([5, 21, 42, 70], 1..=3)
            } else {
                ([0, 1, 140, 180], 1..=2)
            };
            for (seed, plies) in plies.into_iter().enumerate() {
                let start = Position::new(rules);
                let moves = Playouts::new(seed as u64).ply_limit(plies).moves(&start, 0);
                let game = Game::from_position(
                    moves
                        .into_iter()
                        .fold(start, |position, mv| position.after_unchecked(mv)),
                );
                let table = &mut Table::new(0);
                let (judge, _) = Search::new(&game, table, Limits::new(), Noise::default());
                for depth in depths.clone() {
                    let mut limits = Limits::new().depth(depth);
                    limits.is_exhaustive = true;
                    let Some(analysis) = Engine::with_table_mebibytes(1).search(&game, limits)
                    else {
                        break;
                    };
                    let expected = negamax(
                        &judge,
                        &mut vec![*game.position()],
                        game.draw_clock(),
                        depth,
                    );
                    assert_eq!(
                        analysis.score().0,
                        expected,
                        "{:?} at depth {depth}",
                        game.position()
                    );
                    compared += 1;
                }
            }
        }
        assert!(compared > 150);
    }
}
