//! Turns bytes into records, with no rules applied.
//!
//! ```text
//! bytes -> decode -> text -> scanner, lexer -> tokens -> builder -> Record
//! ```
//!
//! The `reader` drives these steps. The lexer leaves each kind of token to a module of its own:
//! `tags`, `comments`, `moves`, and `words` for the rest. Decoding asks `utf_16` and `legacy` which
//! encoding a stretch has. The builder asks `stray` and `numbers` whether a move is missing.
//!
//! Most of an archive is `plain`, and takes a short cut: the builder reads runs of such words
//! straight from the text, or has `skip` pass over them.

mod builder;
mod comments;
mod decode;
mod detail;
mod encoding;
mod interlude;
mod legacy;
mod lexer;
mod moves;
mod numbers;
mod plain;
mod plain_move;
mod reader;
mod scanner;
mod skip;
mod stray;
mod tags;
mod token;
mod utf_16;
mod words;

pub(crate) use self::plain_move::{PlainMove, PlainPly};
pub use self::{
    detail::Detail,
    encoding::{Encoding, ParseEncodingError},
    reader::Reader,
};
