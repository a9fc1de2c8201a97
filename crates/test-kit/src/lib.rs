//! What the tests and the fuzz targets share.

pub mod checkers;
mod choices;
#[cfg(feature = "suites")]
pub mod golden;
#[cfg(feature = "suites")]
pub mod layers;
#[cfg(feature = "pdn")]
pub mod pdn;
#[cfg(feature = "suites")]
pub mod property;
pub mod square;
#[cfg(feature = "suites")]
pub mod tsv;

pub use choices::Choices;
