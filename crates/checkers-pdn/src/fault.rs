//! What is wrong with a game, and where.

use std::fmt;

use checkers_core::MoveError;

use crate::limits;

/// How many characters of a user's text a message repeats.
const QUOTED_CHARS: usize = 40;

/// A place in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Place {
    pub(crate) const START: Place = Place { line: 1, column: 1 };

    /// The line, from 1.
    pub fn line(self) -> u64 {
        self.line
    }

    /// The column, in characters from 1.
    pub fn column(self) -> u64 {
        self.column
    }
}

/// A place prints as `LINE:COLUMN`.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// The kind of a [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// A move of the main line breaks a rule, or cannot be read.
    IllegalMove,
    /// A set-up position cannot be read, or cannot occur.
    BadSetup,
    /// The game names rules that are not known.
    UnknownRules,
    /// The game is past one of the [`limits`], and has not been kept.
    TooLarge,
    /// A comment is never closed, so moves may have been taken for part of it.
    UnclosedComment,
    /// The whole input is text with no tag, move or result in it.
    NoGame,
    /// A variation has an illegal move or set-up. The main line is not affected.
    IllegalVariation,
    /// The text is not PDN, and was read in the likeliest way. Stray text is kept as a comment.
    Irregular,
}

impl FaultKind {
    /// Whether a game with this fault does not count as legal.
    pub fn breaks_game(self) -> bool {
        !matches!(self, FaultKind::IllegalVariation | FaultKind::Irregular)
    }

    /// Whether nothing is left of the game. Its record, if written out, would pass for a legal game
    /// with no moves.
    pub fn voids_record(self) -> bool {
        matches!(self, FaultKind::TooLarge | FaultKind::NoGame)
    }
}

/// Something wrong with a game. It prints as `LINE:COLUMN: message`, with no control characters
/// that a terminal would obey.
///
/// ```
/// use checkers_pdn::{Archive, FaultKind, Reader};
///
/// let text = "[GameType \"21\"]\n1. 11-15 22-18 2. 9-13 *";
/// let entry = Archive::new(Reader::new(text.as_bytes())).next().unwrap()?;
/// let fault = entry.game().unwrap_err();
/// assert_eq!(fault.kind(), FaultKind::IllegalMove);
/// assert_eq!(fault.place().line(), 2);
/// assert_eq!(fault.move_error().unwrap().candidates()[0].to_string(), "15x22");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {message}")]
pub struct Fault {
    kind: FaultKind,
    place: Place,
    message: String,
    move_error: Option<MoveError>,
}

impl Fault {
    pub(crate) fn new(kind: FaultKind, place: Place, message: impl Into<String>) -> Fault {
        Fault {
            kind,
            place,
            message: message.into(),
            move_error: None,
        }
    }

    /// Attaches the rule that a move breaks.
    pub(crate) fn with_move_error(self, error: MoveError) -> Fault {
        Fault {
            move_error: Some(error),
            ..self
        }
    }

    /// The kind.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// Where it is.
    pub fn place(&self) -> Place {
        self.place
    }

    /// The rule that a move breaks.
    pub fn move_error(&self) -> Option<&MoveError> {
        self.move_error.as_ref()
    }

    /// Adds the fault to a game's list, unless that is full. The first fault that breaks the game
    /// is always added, so that a broken game cannot pass for a legal one.
    pub(crate) fn add_to(self, faults: &mut Vec<Fault>) {
        // The last entry is reserved for saying that the list is incomplete.
        let room = limits::FAULTS - 1;
        if faults.len() < room || (self.kind.breaks_game() && first_breaking(faults).is_none()) {
            faults.push(self);
        } else if faults.len() == room {
            let message = "this game has more faults than are listed";
            faults.push(Fault::new(FaultKind::Irregular, self.place, message));
        }
    }
}

/// The first of the faults that breaks the game.
pub(crate) fn first_breaking(faults: &[Fault]) -> Option<&Fault> {
    faults.iter().find(|fault| fault.kind.breaks_game())
}

/// A user's text in quotes, cut short, and with control characters spelt out.
pub(crate) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(QUOTED_CHARS).collect();
    format!("{start:?}")
}
