//! How a game ended.

use crate::board::Color;

/// Why a game ended.
// Binary formats store a reason as its index, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Reason {
    /// The side to move has no piece left.
    NoPieces,
    /// The side to move has pieces, and none can move.
    Blocked,
    /// A king was made, in a game that the first king wins.
    FirstKing,
    /// The loser gave up.
    Resignation,
    /// The players agreed on a draw.
    Agreement,
    /// The same position occurred too often.
    Repetition,
    /// Too many moves passed with no man moved and no capture.
    IdleMoves,
    /// An ending with few pieces ran past its limit. See [`Endings`](crate::Endings).
    Ending,
    /// The loser's time ran out.
    Time,
    /// The loser did not turn up, or broke a rule of the event.
    Forfeit,
    /// The loser left the game.
    Abandonment,
    /// An arbiter decided on a win or a draw.
    Adjudication,
}

/// The result of a game, with its reason.
///
/// ```
/// use checkers_core::{Color, Position, Reason, Rules};
///
/// let outcome = Position::from_fen(Rules::ENGLISH, "B:W32:B28")?.outcome().unwrap();
/// assert_eq!(outcome.winner(), Some(Color::White));
/// assert_eq!(outcome.reason(), Reason::Blocked);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    winner: Option<Color>,
    reason: Reason,
}

impl Outcome {
    pub(crate) const fn win(winner: Color, reason: Reason) -> Outcome {
        Outcome {
            winner: Some(winner),
            reason,
        }
    }

    pub(crate) const fn draw(reason: Reason) -> Outcome {
        Outcome {
            winner: None,
            reason,
        }
    }

    /// The winner, or `None` for a draw.
    pub const fn winner(self) -> Option<Color> {
        self.winner
    }

    /// Why the game ended.
    pub const fn reason(self) -> Reason {
        self.reason
    }
}
