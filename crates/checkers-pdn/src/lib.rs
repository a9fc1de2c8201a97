#![doc = include_str!("../README.md")]

mod archive;
mod decode;
mod detect;
mod draft;
mod edit_error;
mod escape;
mod fault;
mod games;
mod lexer;
pub mod limits;
mod normalize;
mod reader;
mod record;
mod replay;
mod scanner;
mod svg;
mod tree;
mod words;
mod writer;

pub use archive::{Archive, Entry};
pub use decode::{Encoding, ParseEncodingError};
pub use detect::Guess;
pub use edit_error::{EditError, EditErrorKind};
pub use fault::{Fault, FaultKind, Place};
pub use games::GameResult;
pub use reader::{Detail, Reader};
pub use record::Record;
pub use svg::Svg;
pub use tree::{Comment, Element, Line, Mark};
pub use writer::Writer;
