//! What a position is worth.

use std::{cmp::Ordering, fmt};

use checkers_core::Goal;

/// The result of perfect play, for the side to move. A greater value is better.
///
/// A length counts the plies to the end of the game, with the winner hurrying and the loser
/// stalling. A value prints as `win 33`, `loss 12` or `draw`.
///
/// ```
/// use checkers_tables::Value;
///
/// let loss = Value::Loss { plies: 12 };
/// assert_eq!(loss.one_ply_earlier().to_string(), "win 13");
/// assert!(loss > Value::Loss { plies: 2 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The side to move can force a win.
    Win {
        /// The length, which is 0 if the game is over.
        plies: u16,
    },
    /// Neither side can force a win.
    Draw,
    /// The opponent can force a win.
    Loss {
        /// The length, which is 0 if the game is over.
        plies: u16,
    },
}

impl Value {
    /// The value with this length. Whoever is to move at the end has lost, or under
    /// [`Goal::NoMove`] has won, so the length's parity names the winner.
    #[inline]
    pub(crate) fn from_plies(plies: Option<u16>, goal: Goal) -> Value {
        let Some(plies) = plies else {
            return Value::Draw;
        };
        let is_to_move_at_the_end = plies % 2 == 0;
        if is_to_move_at_the_end == (goal == Goal::NoMove) {
            Value::Win { plies }
        } else {
            Value::Loss { plies }
        }
    }

    /// The length, unless this is a draw.
    #[inline]
    pub fn plies(self) -> Option<u16> {
        match self {
            Value::Win { plies } | Value::Loss { plies } => Some(plies),
            Value::Draw => None,
        }
    }

    /// What a move that leads to a position of this value is worth to the side that plays it.
    #[inline]
    #[must_use]
    pub fn one_ply_earlier(self) -> Value {
        match self {
            Value::Win { plies } => Value::Loss {
                plies: plies.saturating_add(1),
            },
            Value::Draw => Value::Draw,
            Value::Loss { plies } => Value::Win {
                plies: plies.saturating_add(1),
            },
        }
    }

    /// A number that is greater for a quicker win and for a slower loss.
    #[inline]
    fn merit(self) -> i32 {
        const BEYOND_ANY_LENGTH: i32 = 1 << u16::BITS;
        match self {
            Value::Win { plies } => BEYOND_ANY_LENGTH - i32::from(plies),
            Value::Draw => 0,
            Value::Loss { plies } => i32::from(plies) - BEYOND_ANY_LENGTH,
        }
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Value) -> Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for Value {
    #[inline]
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Win { plies } => write!(f, "win {plies}"),
            Value::Draw => f.write_str("draw"),
            Value::Loss { plies } => write!(f, "loss {plies}"),
        }
    }
}
