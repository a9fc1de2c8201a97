#![doc = include_str!("../README.md")]
//!
//! # Where to start
//!
//! | For | Use |
//! |---|---|
//! | solving the endings of some rules into a folder | [`Builder`] |
//! | looking up a position, or its best moves | [`Tables`], [`Value`] |
//! | what went wrong with a file or a budget | [`TableError`] |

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
