#![doc = include_str!("../README.md")]
//!
//! # Where to start
//!
//! | For | Use |
//! |---|---|
//! | a preset, or house rules | [`Rules`], [`RulesBuilder`], and [`variant`] to fix them at compile time |
//! | a whole game, with draws, undo and a result | [`Game`], [`Outcome`] |
//! | one position, and FEN | [`Position`], and [`Setup`] to compose one |
//! | moves | [`Move`], [`MoveList`], [`MoveSet`] |
//! | reading and writing moves | [`MoveText`], [`Route`], and [`MoveError`] for a refusal |
//! | entering a move by clicks | [`Turn`] |
//! | a search of your own | [`Squares`], [`SearchNode`], [`Key`], [`SmallMove`] |
//! | counting moves, and random games | [`perft::Perft`], [`perft::Playouts`] |
//! | learning agents | [`batch::Batch`], [`batch::Space`] |
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// The layers, lowest first. Each imports only from those before it, which `tests/suite/layers.rs`
// enforces.
mod util;

mod board;

mod rules;

mod movegen;

mod position;

mod notation;

mod game;

mod kernels;

pub mod batch;
pub mod perft;

#[cfg(feature = "serde")]
mod stored;

pub use board::{Color, File, Grid, Piece, Rank, Role, Square, Squares, compass::Direction};
pub use game::{DrawClock, Game, SearchNode, Turn};
pub use movegen::{Move, MoveList, MoveSet, MoveSetIter, Moves, SmallMove};
pub use notation::{Diagram, FenError, FenErrorKind, MoveError, MoveErrorKind, MoveText, Route};
pub use position::{
    Key, Outcome, PackedPosition, Position, Reason, Setup, SetupError, SetupErrorKind, UnpackError,
    UnpackErrorKind, variant,
};
pub use rules::{
    CaptureLines, Corner, Crowning, Drawing, Endings, GameType, Goal, KingRange, MenCapture,
    MenTake, Notation, Obligation, ParseSquareError, Priority, Removal, Rules, RulesBuilder,
    RulesError, RulesErrorKind, SquareName,
};
#[cfg(feature = "serde")]
pub use stored::Message;
