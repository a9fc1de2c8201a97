//! A narrow search in which every player does what pays them best.

use square_core::{Move, Round, View};

use crate::prospects::{CERTAIN, Lines};

/// A round with the money as the search sees it.
#[derive(Clone, Copy)]
pub(crate) struct Table {
    round: Round,
    purses: [i64; 4],
    bank: i64,
}

/// What each seat can expect to have after the round, in thousandths.
type Payoffs = [i64; 4];

impl Table {
    /// A view of a round alone has no money, so it is played for the antes. Sums are capped where more could not
    /// change a choice, which keeps the arithmetic in range.
    pub(crate) fn new(round: Round, view: &View) -> Table {
        let capped = |money: square_core::Money| money.value().min(1 << 32) as i64;
        let purses = square_core::Seat::ALL.map(|seat| view.purse(seat).map_or(1 << 32, capped));
        Table {
            round,
            purses,
            bank: view
                .bank()
                .map_or(5 * view.players().count() as i64, capped),
        }
    }

    pub(crate) fn after(&self, mv: Move) -> Option<Table> {
        let mut next = *self;
        let report = next.round.play(mv).ok()?;
        let purse = &mut next.purses[report.piece().seat().index()];
        let paid = (report.fine().value() as i64).min(*purse);
        (*purse, next.bank) = (*purse - paid, next.bank + paid);
        Some(next)
    }

    pub(crate) fn payoffs(&self, lines: &Lines) -> Payoffs {
        let chances = lines.chances(&self.round);
        std::array::from_fn(|seat| CERTAIN * self.purses[seat] + chances[seat] * self.bank)
    }

    /// The payoffs if each player in turn tries their `widths[n]` most promising moves.
    pub(crate) fn search(&self, lines: &Lines, widths: &[usize]) -> Payoffs {
        let (Some((&width, deeper)), None) = (widths.split_first(), self.round.outcome()) else {
            return self.payoffs(lines);
        };
        let mover = self.round.turn().index();
        let promise = |mv| Some((std::cmp::Reverse(self.after(mv)?.payoffs(lines)[mover]), mv));
        let mut moves: Vec<_> = self
            .round
            .legal_moves()
            .iter()
            .filter_map(promise)
            .collect();
        moves.sort_unstable();
        let tried = moves
            .iter()
            .take(width)
            .filter_map(|&(_, mv)| self.after(mv))
            .map(|next| next.search(lines, deeper));
        tried
            .reduce(|best, next| {
                if next[mover] > best[mover] {
                    next
                } else {
                    best
                }
            })
            .unwrap_or_else(|| self.payoffs(lines))
    }
}
