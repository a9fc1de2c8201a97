//! What a server tells its clients.

use crate::{moves::Move, report::Receipt, view::View};

/// A match as its players see it, made by [`Record::message`](crate::Record::message). Its serde
/// form spells out all that a client needs to draw the match and to move in it with no rules of its
/// own: the board, the pieces, the money, the turn, the legal moves, what the last move did, the
/// winning rows, and whether the match is over.
///
/// It names no covered piece, not even one that the last move has just covered. A [`Receipt`] tells
/// that to those who are watching.
///
/// ```
/// use square_core::{Match, Players, Record, Rules};
///
/// let mut record = Record::new(Match::new(Rules::new(Players::Three)));
/// record.play("Sc3".parse()?)?;
/// let message = record.message();
/// assert_eq!(message.last_move(), Some("Sc3".parse()?));
/// assert_eq!(message.view().legal_moves().len(), 35);
/// # Ok::<(), square_core::PlayError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    /// The view of a match, so it has stakes.
    pub(crate) view: View,
    /// The agreed number of rounds.
    pub(crate) rounds: Option<u32>,
    /// The last move's receipt, from which the covered piece has been erased.
    pub(crate) last_receipt: Option<Receipt>,
}

impl Message {
    pub(crate) fn new(
        view: View,
        rounds: Option<u32>,
        mut last_receipt: Option<Receipt>,
    ) -> Message {
        if let Some(receipt) = &mut last_receipt {
            receipt.report.covered = None;
        }
        Message {
            view,
            rounds,
            last_receipt,
        }
    }

    /// The table, money included.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The last recorded move of this round.
    pub fn last_move(&self) -> Option<Move> {
        Some(self.last_receipt?.report.mv)
    }

    /// Whether the match is over, and not only a round. See
    /// [`Match::is_over`](crate::Match::is_over).
    pub fn is_over(&self) -> bool {
        let players = self.view.players();
        let stakes = self.view.stakes;
        self.view.outcome().is_some()
            && stakes.is_some_and(|stakes| !stakes.allow_next_round(players, self.rounds))
    }
}
