//! Results and keys as text.

use core::fmt;

use crate::position::{Key, Outcome, Reason};

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Reason::NoPieces => "no pieces left",
            Reason::Blocked => "no move left",
            Reason::FirstKing => "first king",
            Reason::Resignation => "resignation",
            Reason::Agreement => "agreement",
            Reason::Repetition => "repetition",
            Reason::IdleMoves => "no progress",
            Reason::Ending => "limit of the ending",
            Reason::Time => "time",
            Reason::Forfeit => "forfeit",
            Reason::Abandonment => "abandonment",
            Reason::Adjudication => "arbiter's decision",
        };
        f.pad(text)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner() {
            Some(winner) => write!(f, "{winner} wins ({})", self.reason()),
            None => write!(f, "draw ({})", self.reason()),
        }
    }
}

/// Sixteen hexadecimal digits.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", u64::from(*self))
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Key({self})")
    }
}
