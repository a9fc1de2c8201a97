#![doc = include_str!("../README.md")]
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
