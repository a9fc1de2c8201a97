//! Saving that loses nothing.
//!
//! A file is replaced only if it is empty, or if this game was loaded from it or saved to it and
//! nothing has changed it since. An earlier save is moved aside, and any other file is refused.

mod disk;
mod error;
mod file;
mod source;

pub use disk::replace;
pub use error::SaveError;
pub(crate) use file::{SaveFile, SetAside};
pub use source::{Fidelity, Source};
