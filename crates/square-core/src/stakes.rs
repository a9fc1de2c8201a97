//! The money on the table.

use core::num::NonZeroU32;

use crate::{
    money::Money,
    piece::Players,
    report::{Receipt, Report},
};

/// What a match adds to a round: the money, and the number of the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stakes {
    /// Each seat's money. An empty seat has zero.
    pub(crate) purses: [Money; 4],
    pub(crate) bank: Money,
    pub(crate) round: NonZeroU32,
}

impl Stakes {
    /// Whether the agreed number of rounds leaves another to play, and everyone can pay its ante.
    pub(crate) fn allow_next_round(&self, players: Players, rounds: Option<u32>) -> bool {
        // Without an agreed number, the match ends where the round number would overflow.
        let last_round = rounds.unwrap_or(u32::MAX);
        let purses = &self.purses[..players.count()];
        self.round.get() < last_round && purses.iter().all(|&purse| purse >= Money::ANTE)
    }

    /// Takes a move's fine, and pays out the bank if the move won the round.
    #[inline]
    pub(crate) fn settle(&mut self, report: Report) -> Receipt {
        let Stakes { purses, bank, .. } = self;
        let mover = report.piece.seat();
        // The fine is paid first, so it is part of the prize if this move wins.
        let paid = purses[mover.index()].pay(report.fine, bank);
        let mut prize = Money::ZERO;
        if let Some(outcome) = report.outcome {
            prize = bank.share(outcome.winners().count() as u64);
            for winner in outcome.winners() {
                bank.pay(prize, &mut purses[winner.index()]);
            }
        }
        Receipt {
            report,
            paid,
            prize,
        }
    }
}
