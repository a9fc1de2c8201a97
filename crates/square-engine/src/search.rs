//! A max-n search, in which every player picks the move that pays them best. It tries only the few
//! moves that look best at each turn, since a turn can have hundreds.

use std::cmp::Reverse;

use square_core::{Money, Move, Round, Seat, View};

use crate::evaluate::{CERTAIN, Evaluator};

/// Sums are capped here, which keeps the arithmetic in range. More could not change a choice.
const MAX_SUM: i64 = 1 << 32;

/// A sum of money as the search counts it.
pub(crate) fn capped(money: Money) -> i64 {
    money.value().min(MAX_SUM as u64) as i64
}

/// What each seat can expect to have after the round, in thousandths of a unit of money.
type Payoffs = [i64; 4];

/// A move, and the payoffs that the search expects from it.
pub(crate) struct Choice {
    pub(crate) mv: Move,
    payoffs: Payoffs,
}

/// A node of the search: a round, and the money that it is played for.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    round: Round,
    purses: [i64; 4],
    bank: i64,
}

impl Node {
    /// Joins a round to the money in a view of it. A round outside a match has no money, so it is
    /// played for the antes, with purses that can pay any fine.
    pub(crate) fn new(round: Round, view: &View) -> Node {
        let antes = capped(Money::ANTE) * view.players().count() as i64;
        Node {
            round,
            purses: Seat::ALL.map(|seat| view.purse(seat).map_or(MAX_SUM, capped)),
            bank: view.bank().map_or(antes, capped),
        }
    }

    /// The node after a move and its fine, or `None` if the move is illegal.
    fn after(&self, mv: Move) -> Option<Node> {
        let mut child = *self;
        let report = child.round.play(mv).ok()?;
        let purse = &mut child.purses[report.piece().seat().index()];
        let paid = (report.fine().value() as i64).min(*purse);
        *purse -= paid;
        child.bank += paid;
        Some(child)
    }

    /// Each seat's purse plus its expected share of the bank, without any search.
    fn payoffs(&self, evaluator: &Evaluator) -> Payoffs {
        let chances = evaluator.chances(&self.round);
        std::array::from_fn(|seat| CERTAIN * self.purses[seat] + chances[seat] * self.bank)
    }

    /// The legal moves, with those that look best for the mover first. `error` is called once for
    /// each move, and its result is added to that move's payoff.
    pub(crate) fn ranked_moves<E: FnMut() -> i64>(
        &self,
        evaluator: &Evaluator,
        mut error: E,
    ) -> impl Iterator<Item = Move> + use<E> {
        let mover = self.round.turn().index();
        let moves = self.round.legal_moves();
        let mut ranked = Vec::with_capacity(moves.len());
        for mv in moves {
            if let Some(child) = self.after(mv) {
                let payoff = child.payoffs(evaluator)[mover] + error();
                ranked.push((Reverse(payoff), mv));
            }
        }
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, mv)| mv)
    }

    /// The first of the candidates that pays the mover best, when each is searched with `widths`.
    pub(crate) fn best_choice(
        &self,
        candidates: impl Iterator<Item = Move>,
        evaluator: &Evaluator,
        widths: &[usize],
    ) -> Option<Choice> {
        let mover = self.round.turn().index();
        let mut best: Option<Choice> = None;
        for mv in candidates {
            let payoffs = self.after(mv)?.search(evaluator, widths);
            if best
                .as_ref()
                .is_none_or(|best| payoffs[mover] > best.payoffs[mover])
            {
                best = Some(Choice { mv, payoffs });
            }
        }
        best
    }

    /// The payoffs if the player `n` turns from now tries their `widths[n]` best-looking moves.
    fn search(&self, evaluator: &Evaluator, widths: &[usize]) -> Payoffs {
        let Some((&width, later_widths)) = widths.split_first() else {
            return self.payoffs(evaluator);
        };
        let candidates = self.ranked_moves(evaluator, || 0).take(width);
        match self.best_choice(candidates, evaluator, later_widths) {
            Some(best) => best.payoffs,
            // There is no move, so the round is over.
            None => self.payoffs(evaluator),
        }
    }
}
