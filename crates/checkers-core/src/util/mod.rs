//! Small tools that know nothing of checkers.

mod quoted;
mod split_mix;

pub(crate) use quoted::Quoted;
pub(crate) use split_mix::split_mix;
