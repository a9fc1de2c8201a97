#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod batch;
mod draw_clock;
mod endings;
mod game;
mod generator;
mod key;
mod lanes;
mod move_error;
mod move_list;
mod moves;
mod outcome;
pub mod perft;
mod piece;
mod position;
mod random;
mod referee;
mod route;
mod rules;
mod setup;
mod square;
mod squares;
#[cfg(feature = "serde")]
mod stored;
mod text;
mod turn;
pub mod variant;

pub use draw_clock::DrawClock;
pub use game::Game;
pub use key::Key;
pub use move_error::{MoveError, MoveErrorKind};
pub use move_list::{MoveList, Moves};
pub use moves::Move;
pub use outcome::{Outcome, Reason};
pub use piece::{Color, Piece, Role};
pub use position::Position;
pub use route::Route;
pub use rules::{
    GameType, Rules, RulesBuilder, RulesError, RulesErrorKind,
    axes::{
        CaptureLines, Corner, Crowning, Drawing, Endings, Goal, Grid, KingRange, MenCapture,
        MenTake, Notation, Obligation, Priority, Removal,
    },
};
pub use setup::{Setup, SetupError, SetupErrorKind};
pub use square::{File, Rank, Square};
pub use squares::Squares;
pub use text::{Diagram, FenError, FenErrorKind, MoveText, ParseSquareError, SquareName};
pub use turn::Turn;
