//! What a search found.

use checkers_core::Move;

use crate::score::Score;

/// One of the best moves, with its score and the play that is expected after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// The line always has at least one move.
    pub(crate) line: Vec<Move>,
    pub(crate) score: Score,
}

impl Variation {
    /// The move, and then the moves that the search expects. It is never empty.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// What the position is worth to the side to move, if it plays this line.
    pub fn score(&self) -> Score {
        self.score
    }
}

/// What a search found.
///
/// ```
/// use std::num::NonZeroUsize;
///
/// use checkers_core::Game;
/// use checkers_engine::{Engine, Limits};
///
/// let game = Game::default();
/// let mut engine = Engine::new();
/// engine.set_lines(NonZeroUsize::new(3).unwrap());
/// let analysis = engine.search(&game, Limits::new().depth(4)).unwrap();
/// assert_eq!(analysis.variations().len(), 3);
/// assert_eq!(analysis.variations()[0].line()[0], analysis.best_move());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// There is always at least one.
    pub(crate) variations: Vec<Variation>,
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
}

impl Analysis {
    /// The move to play.
    pub fn best_move(&self) -> Move {
        self.line()[0]
    }

    /// The moves that the search expects, starting with the best. The line may stop short of the
    /// win that the score announces.
    pub fn line(&self) -> &[Move] {
        self.variations[0].line()
    }

    /// The worth of the position to the side to move.
    pub fn score(&self) -> Score {
        self.variations[0].score()
    }

    /// The best moves, the best first. There are as many as
    /// [`Engine::set_lines`](crate::Engine::set_lines) asks for, unless there are fewer legal moves
    /// or the search was stopped within its first depth.
    pub fn variations(&self) -> &[Variation] {
        &self.variations
    }

    /// The last depth that was searched to its end.
    pub fn depth(&self) -> u8 {
        self.depth
    }

    /// The positions that were visited, by all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
