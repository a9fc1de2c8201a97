//! What a position is worth.

use std::fmt;

/// The longest line that a search follows.
pub(crate) const MAX_PLY: usize = 128;
/// The score of a game that is won at the root. Each ply before the win takes one off.
pub(crate) const WIN: i32 = 30_000;
/// Scores beyond this are forced results.
pub(crate) const DECIDED: i32 = WIN - 1000;
/// The longest win that tables can report. With the plies of a search, it is still a forced result.
const MAX_TABLE_PLIES: u16 = 800;
/// The score of a drawn game.
pub(crate) const DRAW: i32 = 0;

/// The score of a game that the side to move has won or lost at this ply. A quick win is better
/// than a slow one, and a slow loss is better than a quick one.
#[inline]
pub(crate) fn decided_score(has_won: bool, ply: usize) -> i32 {
    let win = WIN - ply as i32;
    if has_won { win } else { -win }
}

/// A position's worth to the side to move. A greater score is better.
///
/// ```
/// use checkers_engine::Score;
///
/// let lead = Score::from_hundredths(150);
/// assert!(Score::win_in(3) > Score::win_in(5));
/// assert!(Score::win_in(5) > lead);
/// assert_eq!(lead.hundredths(), Some(150));
/// assert_eq!(Score::loss_in(4).hundredths(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

impl Score {
    /// Neither side is ahead.
    pub const EVEN: Score = Score(0);

    /// A lead of so many hundredths of a man. No lead is as great as a forced result.
    pub fn from_hundredths(hundredths: i32) -> Score {
        Score(hundredths.clamp(-DECIDED, DECIDED))
    }

    /// A forced win in so many plies. More than 800 count as 800.
    pub const fn win_in(plies: u16) -> Score {
        if plies > MAX_TABLE_PLIES {
            return Score::win_in(MAX_TABLE_PLIES);
        }
        Score(WIN - plies as i32)
    }

    /// A forced loss in so many plies. More than 800 count as 800.
    pub const fn loss_in(plies: u16) -> Score {
        Score(-Score::win_in(plies).0)
    }

    /// A table's score as a search counts it, at this distance from the root.
    pub(crate) fn at_ply(self, ply: usize) -> i32 {
        match self.hundredths() {
            Some(_) => DRAW,
            None => self.0 - self.0.signum() * ply as i32,
        }
    }

    /// What a move is worth that leads to a position with this table's score.
    pub(crate) fn one_ply_earlier(self) -> Score {
        Score(-self.at_ply(1))
    }

    /// The score that a search reports as `value`, where a man is worth `man_value`.
    pub(crate) fn from_search(value: i32, man_value: i32) -> Score {
        if value.abs() > DECIDED {
            return Score(value);
        }
        Score((value * 100 / man_value).clamp(-DECIDED, DECIDED))
    }

    /// The lead in hundredths of a man, unless the result is forced.
    pub fn hundredths(self) -> Option<i32> {
        (self.0.abs() <= DECIDED).then_some(self.0)
    }

    /// In how many plies the side to move wins by force.
    pub fn plies_to_win(self) -> Option<u32> {
        (self.0 > DECIDED).then(|| WIN.abs_diff(self.0))
    }

    /// In how many plies the side to move loses by force.
    pub fn plies_to_loss(self) -> Option<u32> {
        Score(-self.0).plies_to_win()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(plies) = self.plies_to_win() {
            write!(f, "win at ply {plies}")
        } else if let Some(plies) = self.plies_to_loss() {
            write!(f, "loss at ply {plies}")
        } else {
            write!(f, "{:+.2}", f64::from(self.0) / 100.0)
        }
    }
}
