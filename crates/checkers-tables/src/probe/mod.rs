//! Looks positions up in a folder of tables.

mod cache;
mod deadline;
mod tables;

pub use tables::Tables;
