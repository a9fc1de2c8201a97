//! How a game ended.

use core::fmt;

use crate::board::Color;

/// Why a game ended.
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
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Reason::NoPieces => "no pieces left",
            Reason::Blocked => "no move left",
            Reason::FirstKing => "first king",
            Reason::Resignation => "resignation",
            Reason::Agreement => "agreement",
            Reason::Repetition => "repetition",
            Reason::IdleMoves => "no progress",
            Reason::Ending => "limit of the ending",
        })
    }
}

/// The result of a game, with its reason.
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

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "{winner} wins ({})", self.reason),
            None => write!(f, "draw ({})", self.reason),
        }
    }
}
