//! What the files of weights and of training games have in common.

mod container;
mod error;
mod payload;

pub(crate) use container::Container;
pub use error::{FileError, FileErrorKind};
pub(crate) use payload::{PayloadReader, PayloadWriter};
