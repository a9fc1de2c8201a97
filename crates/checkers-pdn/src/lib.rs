#![doc = include_str!("../README.md")]
//!
//! # Where to start
//!
//! | Type | Job |
//! |---|---|
//! | [`Reader`] | turns bytes into [`Record`]s: tags and moves, with no rules applied |
//! | [`Archive`] | chooses each record's rules, and replays it into an [`Entry`] |
//! | [`Entry`] | holds the game, its [`Fault`]s, and its record for converting or saving again |
//! | [`Tree`] | holds the moves and variations with their positions, to walk with a [`Cursor`] and to edit |
//! | [`Visitor`] | takes an archive's games move by move, where no `Entry` is needed |
//! | [`Writer`] | writes records as PDN 3.0 |
//! | [`Filter`], [`Target`] | find games by their tags, or by a position |
//! | [`Statistics`], [`DuplicateFinder`] | count a collection's openings, and find its copies |
//! | [`Svg`] | draws a position, or animates a game |

// The modules form layers, and each imports only from those before it:
// limits, characters, fault, escape, record, read, replay, tree, write, collection.
mod characters;
mod collection;
mod escape;
mod fault;
pub mod limits;
mod read;
mod record;
mod replay;
mod tree;
mod write;

pub use collection::{
    Duplicate, DuplicateFinder, Filter, NextMove, Statistics, Target, TargetError,
};
pub use fault::{Fault, FaultKind, Place};
pub use read::{Detail, Encoding, ParseEncodingError, Reader};
pub use record::{Comment, EditError, EditErrorKind, Element, GameResult, Line, Mark, Record};
pub use replay::{Archive, Entry, Flow, Guess, Header, Visitor};
pub use tree::{Cursor, NodeId, Tree};
pub use write::{Svg, SvgError, SvgErrorKind, Tint, Writer};
