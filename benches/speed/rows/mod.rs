//! The rows of the speed table, with their work.

pub(crate) mod archives;
pub(crate) mod calls;
pub(crate) mod games;
pub(crate) mod perft;
pub(crate) mod threads;
