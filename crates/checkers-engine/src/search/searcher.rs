//! One thread's search: what it keeps, and what every kind of node needs.

use checkers_core::{Game, Key, Move, MoveList, Position, Priority, SearchNode, variant::Variant};

use super::{
    noise::Noise,
    ordering::{History, MoveOrder},
    timer::Timer,
    transposition::TranspositionTable,
};
use crate::{
    endgames::Endgames,
    eval::{self, Evaluator},
    score::{DRAW, MAX_PLY, decided_score},
};

/// The clock is read after listing a capture of this many pieces.
const LONG_CAPTURE: usize = 4;

/// How well a search tries to play.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// Whether to spend more on some moves than on others. A search that does not plays worse, but
    /// gives exactly the score of plain negamax.
    pub(crate) is_selective: bool,
    pub(crate) noise: Noise,
}

impl Style {
    pub(crate) const BEST: Style = Style {
        is_selective: true,
        noise: Noise::NONE,
    };
}

/// A position with all that each move updates, as computing it afresh would be slower.
pub(super) struct Node<V: Variant, E: Evaluator> {
    pub(super) state: SearchNode<V>,
    sums: E::Sums,
    /// The distance from the root.
    pub(super) ply: usize,
}

impl<V: Variant, E: Evaluator> Node<V, E> {
    pub(super) fn root(state: SearchNode<V>, evaluator: &E) -> Node<V, E> {
        Node {
            state,
            sums: evaluator.sums(state.position()),
            ply: 0,
        }
    }

    #[inline]
    pub(super) fn position(&self) -> &Position<V> {
        self.state.position()
    }
}

/// The lists that one node needs. They are reused, so that a node does not allocate.
#[derive(Clone, Default)]
pub(super) struct Frame {
    pub(super) moves: MoveList,
    pub(super) order: MoveOrder,
}

/// What a thread keeps from one search to the next.
#[derive(Clone)]
pub(crate) struct Memory {
    pub(super) history: History,
    /// A node takes the first frame and hands the rest on. A line ends when they run out.
    pub(super) frames: Vec<Frame>,
    /// For each ply, the best line that has been found from the node at that ply.
    pub(super) best_lines: Vec<Vec<Move>>,
}

impl Memory {
    pub(crate) fn new() -> Memory {
        Memory {
            history: History::new(),
            frames: vec![Frame::default(); MAX_PLY],
            best_lines: vec![Vec::new(); MAX_PLY + 2],
        }
    }
}

pub(super) struct Searcher<'a, E> {
    pub(super) evaluator: &'a E,
    pub(super) table: &'a TranspositionTable,
    pub(super) endgames: Option<&'a Endgames>,
    pub(super) style: Style,
    pub(super) timer: Timer<'a>,
    pub(super) history: &'a mut History,
    pub(super) best_lines: &'a mut [Vec<Move>],
    /// The positions before the current one, from the game and then from the line being searched.
    pub(super) path: Vec<Key>,
}

impl<E: Evaluator> Searcher<'_, E> {
    #[inline(always)]
    pub(super) fn child<V: Variant>(&self, node: &Node<V, E>, mv: Move) -> Node<V, E> {
        Node {
            state: node.state.after_unchecked(mv),
            sums: eval::sums_after(self.evaluator, node.sums, node.position(), mv),
            ply: node.ply + 1,
        }
    }

    /// Lists the legal moves.
    #[inline(always)]
    pub(super) fn list_moves<V: Variant>(&mut self, node: &Node<V, E>, moves: &mut MoveList) {
        node.position().legal_moves_into(moves);
        if may_have_been_slow(node.position(), moves) {
            self.timer.check_soon();
        }
    }

    #[inline]
    pub(super) fn evaluate<V: Variant>(&self, node: &Node<V, E>, move_count: usize) -> i32 {
        let score = self
            .evaluator
            .evaluate(node.position(), &node.sums, move_count);
        score + self.style.noise.evaluation_error(node.state.key())
    }

    /// The score of a node at which the game is over, drawn or in the tables, given its number of
    /// moves.
    #[inline(always)]
    pub(super) fn result<V: Variant>(
        &mut self,
        node: &Node<V, E>,
        move_count: usize,
    ) -> Option<i32> {
        if move_count == 0 {
            Some(final_score(node))
        } else if self.is_drawn(node) {
            Some(DRAW)
        } else {
            self.look_up(self.endgames?, node)
        }
    }

    #[inline(never)]
    fn look_up<V: Variant>(&mut self, endgames: &Endgames, node: &Node<V, E>) -> Option<i32> {
        if !endgames.may_hold(node.position()) {
            return None;
        }
        // A probe may have to read from a disk.
        self.timer.check_soon();
        let score = endgames.probe(&node.position().to_dynamic())?;
        Some(score.at_ply(node.ply))
    }

    /// One repetition counts as a draw, since a side that can come back once can do so again.
    #[inline(always)]
    fn is_drawn<V: Variant>(&self, node: &Node<V, E>) -> bool {
        let rules = node.position().rules();
        let clock = node.state.draw_clock();
        let recent = self.path.iter().rev().take(clock.reversible_plies());
        let mut same_side_to_move = recent.skip(1).step_by(2);
        let is_repetition = clock.reversible_plies() > 1
            && rules.repetitions().is_some()
            && same_side_to_move.any(|&key| key == node.state.key());
        is_repetition || clock.expired(rules).is_some()
    }

    /// Makes the best line at a ply this move, followed by the best line of its child.
    pub(super) fn record_best_line(&mut self, ply: usize, mv: Move) {
        let (up_to_ply, deeper) = self.best_lines.split_at_mut(ply + 1);
        let line = &mut up_to_ply[ply];
        line.clear();
        line.push(mv);
        line.extend_from_slice(&deeper[0]);
    }
}

/// The score of a node that has no moves.
#[cold]
fn final_score<V: Variant, E: Evaluator>(node: &Node<V, E>) -> i32 {
    let position = node.position().to_dynamic();
    let winner = position.outcome().and_then(|outcome| outcome.winner());
    decided_score(winner == Some(position.turn()), node.ply)
}

/// The keys of the game's positions that could occur again, the oldest first.
pub(super) fn repeatable_keys(game: &Game) -> Vec<Key> {
    // No position from before the last irreversible move can be repeated.
    let reversible = game.draw_clock().reversible_plies();
    let too_old = game.history().len().saturating_sub(reversible);
    let recent = game.history().skip(too_old);
    recent.map(|(position, _)| position.key()).collect()
}

/// Whether listing these moves may have taken as long as many ordinary nodes do. In a composed
/// position, one listing of long captures can take a good part of a second.
#[inline]
fn may_have_been_slow<V: Variant>(position: &Position<V>, moves: &[Move]) -> bool {
    let Some(first) = moves.first() else {
        return false;
    };
    match position.rules().priority() {
        // A king's short capture hides all the long ones that the men could make.
        Priority::KingFirst => first.is_capture(),
        Priority::Free => moves.iter().any(is_long_capture),
        _ => is_long_capture(first),
    }
}

#[inline]
fn is_long_capture(mv: &Move) -> bool {
    mv.is_capture() && mv.captured().len() >= LONG_CAPTURE
}

#[cfg(test)]
mod tests {
    use checkers_core::{Position, Rules};

    use super::may_have_been_slow;

    fn is_watched(rules: &str, fen: &str) -> bool {
        let rules: Rules = rules.parse().unwrap();
        let position = Position::from_fen(rules, fen).unwrap();
        may_have_been_slow(&position, &position.legal_moves())
    }

    #[test]
    fn the_clock_is_read_after_listing_a_maze_of_captures() {
        let maze = "W:W22,K5:B7,8,10,12,16,17,18,19,21,23,27,29,32,34,36,37,38,39,40,43";
        for priority in ["frisian", "most-pieces", "italian", "free", "king-first"] {
            assert!(
                is_watched(&format!("frisian,kings=short,priority={priority}"), maze),
                "{priority}"
            );
        }
        assert!(!is_watched("international", "W:W31-50:B1-20"));
        assert!(!is_watched("international", "W:W32:B28"));
    }
}
