#![doc = include_str!("../README.md")]

mod build;
mod error;
mod file;
#[cfg(feature = "engine")]
mod hook;
mod material;
mod numbering;
mod probe;
mod rules;
mod value;

pub use build::Builder;
pub use error::{TableError, TableErrorKind};
pub use probe::Tables;
pub use value::Value;
