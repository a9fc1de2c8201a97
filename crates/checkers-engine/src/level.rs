//! How strong an opponent is.

use std::{fmt, str::FromStr};

/// The strength of an [`Opponent`](crate::Opponent). It parses from its name in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move, all equally likely.
    Random,
    /// Looks one move ahead, misjudges, and sometimes does not look at all.
    Easy,
    /// Sees short combinations.
    Medium,
    /// Searches for a fraction of a second, and wins simple endings.
    Hard,
    /// Judges by learned patterns, and searches further still.
    Master,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &'static [Level] = &[
        Level::Random,
        Level::Easy,
        Level::Medium,
        Level::Hard,
        Level::Master,
    ];

    fn name(self) -> &'static str {
        match self {
            Level::Random => "random",
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Master => "master",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that is not the name of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are random, easy, medium, hard and master")]
#[non_exhaustive]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(name: &str) -> Result<Level, ParseLevelError> {
        Level::ALL
            .iter()
            .copied()
            .find(|level| level.name().eq_ignore_ascii_case(name.trim()))
            .ok_or(ParseLevelError)
    }
}
