//! Why a move or a declaration was refused.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::fmt::Display;

use super::MoveText;
use crate::{board::Square, position::Outcome};

/// The rule behind a [`MoveError`].
// Binary formats store a kind as its index, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum MoveErrorKind {
    /// The text is not a move.
    BadText,
    /// A square is not played on.
    OffBoard,
    /// The text fits more than one legal move.
    Ambiguous,
    /// The first square is empty.
    NoPiece,
    /// The piece belongs to the other side.
    NotYourPiece,
    /// The last square is taken.
    Occupied,
    /// A capture is possible, and so compulsory.
    MustCapture,
    /// The capture stops where it could go on.
    CaptureMustGoOn,
    /// Another capture takes more pieces.
    MoreCanBeTaken,
    /// Another capture takes more kings, meets them earlier, or is worth more.
    BetterCanBeTaken,
    /// A king can capture, and takes precedence.
    KingMustCapture,
    /// A man does not move or capture backwards in this game.
    ManGoesBackwards,
    /// A man does not capture a king in this game.
    ManTakesKing,
    /// The piece does not move or land that far away.
    TooFar,
    /// The move ends when the man is crowned.
    CrowningEndsMove,
    /// The king has used up its quiet moves.
    KingMoveLimit,
    /// The piece cannot be huffed.
    NotHuffable,
    /// No step or capture leads there.
    Unreachable,
    /// The game is over.
    GameOver,
    /// The game has [`Game::MAX_PLIES`](crate::Game::MAX_PLIES).
    GameTooLong,
    /// No draw rule allows a claim.
    NoDrawToClaim,
}

/// A refused move, in words that a player can be shown:
/// `9-13 is not allowed: 14 must capture 18`.
///
/// ```
/// use checkers_core::{MoveErrorKind, Position, Rules};
///
/// let position = Position::from_fen(Rules::ENGLISH, "B:W18:B9,14")?;
/// let refusal = position.parse_move("9-13").unwrap_err();
/// assert_eq!(refusal.kind(), MoveErrorKind::MustCapture);
/// assert_eq!(refusal.candidates()[0].to_string(), "14x23");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct MoveError(Box<Details>);

/// These are boxed so that the `Result` of a move that succeeds stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: MoveErrorKind,
    message: String,
    squares: Vec<Square>,
    candidates: Vec<MoveText>,
    /// How many candidates there are, whether listed or not.
    candidate_count: usize,
}

impl MoveError {
    pub(crate) fn new(kind: MoveErrorKind, message: String) -> MoveError {
        MoveError(Box::new(Details {
            kind,
            message,
            squares: Vec::new(),
            candidates: Vec::new(),
            candidate_count: 0,
        }))
    }

    /// The error for the move that `text` names, with the reason.
    #[cold]
    pub(super) fn not_allowed(kind: MoveErrorKind, text: &dyn Display, why: &str) -> MoveError {
        MoveError::new(kind, format!("{text} is not allowed: {why}"))
    }

    #[cold]
    pub(crate) fn game_over(outcome: Outcome) -> MoveError {
        let message = format!("the game is over ({})", outcome.reason());
        MoveError::new(MoveErrorKind::GameOver, message)
    }

    /// Adds a square for an interface to highlight.
    pub(crate) fn with_square(mut self, square: Square) -> MoveError {
        self.0.squares.push(square);
        self
    }

    /// Lists some or all of `count` candidates.
    pub(super) fn with_candidates(mut self, candidates: Vec<MoveText>, count: usize) -> MoveError {
        self.0.candidates = candidates;
        self.0.candidate_count = count;
        self
    }

    /// How many candidates there are, whether listed or not.
    #[cfg(feature = "serde")]
    #[inline]
    pub(crate) fn candidate_count(&self) -> usize {
        self.0.candidate_count
    }

    /// The rule that was broken.
    pub fn kind(&self) -> MoveErrorKind {
        self.0.kind
    }

    /// The squares that the reason is about, for an interface to highlight.
    pub fn squares(&self) -> &[Square] {
        &self.0.squares
    }

    /// The moves that ambiguous text could mean, or the captures of which one has to be made.
    pub fn candidates(&self) -> &[MoveText] {
        &self.0.candidates
    }
}

/// Lists items for a message: `a`, `a or b`, `a, b or c`. A long list ends in `or 3 more`.
pub(super) fn list_in_words<T: Display>(items: &[T], conjunction: &str) -> String {
    const MAX_SHOWN: usize = 8;

    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        let remaining = items.len() - index;
        if index == MAX_SHOWN {
            return format!("{text} {conjunction} {remaining} more");
        }
        text = if index == 0 {
            format!("{item}")
        } else if remaining == 1 {
            format!("{text} {conjunction} {item}")
        } else {
            format!("{text}, {item}")
        };
    }
    text
}
