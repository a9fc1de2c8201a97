//! What a move is worth, and how bad it is to have missed a better one.

use std::fmt;

use checkers_engine::Score;

/// Up to this lead, in hundredths of a man, every hundredth counts in full.
const CLEAR_LEAD: i32 = 100;
/// From a clear lead to this one a hundredth counts half. Beyond it, the game is as good as won.
const WINNING_LEAD: i32 = 200;

/// The least loss of [`Worth::prospects`] for each grade.
const DUBIOUS_LOSS: i32 = 30;
const MISTAKE_LOSS: i32 = 50;
const BLUNDER_LOSS: i32 = 80;

/// A move's worth to the side that makes it. Plies are counted after the move.
#[derive(Clone, Copy)]
pub(super) enum Worth {
    Win { plies: u32 },
    Loss { plies: u32 },
    Draw,
    Lead { hundredths: i32 },
}

impl Worth {
    /// The worth of a move that leaves the opponent with this score.
    pub(super) fn from_opponents(score: Score) -> Worth {
        if let Some(plies) = score.plies_to_loss() {
            Worth::Win { plies }
        } else if let Some(plies) = score.plies_to_win() {
            Worth::Loss { plies }
        } else {
            let hundredths = -score.hundredths().unwrap_or(0);
            Worth::Lead { hundredths }
        }
    }

    /// Whether the result is certain, so that a deeper search would not change it.
    pub(super) fn is_final(self) -> bool {
        !matches!(self, Worth::Lead { .. })
    }

    /// The lead, flattened so that a swing inside a won or lost position is small.
    fn prospects(self) -> i32 {
        let lead = match self {
            Worth::Win { .. } => WINNING_LEAD,
            Worth::Loss { .. } => -WINNING_LEAD,
            Worth::Draw => 0,
            Worth::Lead { hundredths } => hundredths.clamp(-WINNING_LEAD, WINNING_LEAD),
        };
        (lead + lead.clamp(-CLEAR_LEAD, CLEAR_LEAD)) / 2
    }
}

impl fmt::Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            // Players count their own moves, this one included.
            Worth::Win { plies } => write!(f, "a win in {}", plies / 2 + 1),
            Worth::Loss { plies } => write!(f, "a loss in {}", plies / 2 + 1),
            Worth::Draw => write!(f, "a draw"),
            Worth::Lead { hundredths } => write!(f, "{:+.2}", f64::from(hundredths) / 100.0),
        }
    }
}

/// How bad a move is. A greater grade is worse.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grade {
    Dubious,
    Mistake,
    Blunder,
}

impl Grade {
    /// The grade of the move that was played, unless it lost too little to deserve one.
    pub(super) fn of(played: Worth, best: Worth) -> Option<Grade> {
        match best.prospects() - played.prospects() {
            BLUNDER_LOSS.. => Some(Grade::Blunder),
            MISTAKE_LOSS.. => Some(Grade::Mistake),
            DUBIOUS_LOSS.. => Some(Grade::Dubious),
            _ => None,
        }
    }

    pub(super) fn signs(self) -> &'static str {
        match self {
            Grade::Dubious => "?!",
            Grade::Mistake => "?",
            Grade::Blunder => "??",
        }
    }
}
