//! Turns bytes into records, with no rules applied.
//!
//! ```text
//! bytes -> decode -> text -> scanner, lexer -> tokens -> builder -> Record
//! ```
//!
//! The `reader` drives these steps. The lexer leaves each kind of token to a module of its own:
//! `tags`, `comments`, `moves`, and `words` for the rest.

mod builder;
mod comments;
mod decode;
mod detail;
mod encoding;
mod lexer;
mod moves;
mod reader;
mod scanner;
mod tags;
mod token;
mod words;

pub use self::detail::Detail;
pub use self::encoding::{Encoding, ParseEncodingError};
pub use self::reader::Reader;
