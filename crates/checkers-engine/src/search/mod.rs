//! Alpha-beta search, for any rules and either evaluation.

mod deepen;
mod node;
mod noise;
mod ordering;
mod quiescence;
mod searcher;
mod selectivity;
mod threads;
mod timer;
mod transposition;
mod window;

pub(crate) use noise::Noise;
pub(crate) use searcher::{Memory, Style};
pub(crate) use threads::{Task, run};
pub(crate) use transposition::TranspositionTable;
