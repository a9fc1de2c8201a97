#![doc = include_str!("../README.md")]
//!
//! # Where to start
//!
//! | Type | Holds |
//! |---|---|
//! | [`Rules`], [`Board`] | the options of a match, and the points and squares' values, read from text |
//! | [`Round`] | all of one round, covered pieces included; it is `Copy` |
//! | [`Match`] | a series of rounds, with the purses and the bank |
//! | [`Record`] | a match with its history: undo, and a save that is replayed on load |
//! | [`View`] | what the players can see, and no more |
//! | [`Move`], [`Receipt`] | a move, and what it did |
//! | [`Message`] | all that a client with no rules of its own needs, as a serde form |
//! | [`Svg`] | a view as an image, with your arrows, marks and caption |
//! | [`Points`] | a bitboard, from which [`Round::builder`] makes a checked round |
//! | [`learning::Space`], [`learning::Symmetry`] | action numbers, masks and planes for learning agents |
//! | [`batch::Batch`] | many rounds stepped in one call, with rewards in money |
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod batch;
mod bitboard;
mod board;
mod board_text;
mod diagram;
mod error;
mod game;
pub mod learning;
mod legal_moves;
mod message;
mod money;
mod moves;
mod notation;
mod piece;
mod point;
mod points;
mod position;
mod record;
mod report;
mod round;
mod round_builder;
mod rules;
mod stakes;
#[cfg(feature = "serde")]
mod stored;
mod svg;
mod validate;
mod view;

pub use board::Board;
pub use board_text::{BoardError, BoardErrorKind};
pub use diagram::Diagram;
pub use error::{PlayError, PlayErrorKind};
pub use game::Match;
pub use legal_moves::{LegalMoves, Moves};
pub use message::Message;
pub use money::{Money, ParseMoneyError, Token};
pub use moves::{Command, Move, Touch};
pub use piece::{Piece, Players, Seat, Size};
pub use point::Point;
pub use points::{Direction, Points};
pub use record::Record;
pub use report::{Outcome, Receipt, Report};
pub use round::Round;
pub use round_builder::RoundBuilder;
pub use rules::{Rules, RulesBuilder, RulesError, Starter};
pub use svg::Svg;
pub use validate::StateError;
pub use view::View;
