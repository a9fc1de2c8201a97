#![doc = include_str!("../README.md")]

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
