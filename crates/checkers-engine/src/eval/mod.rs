//! What a position is worth without a search: by a heuristic, or by learned patterns.

pub(crate) mod heuristic;
pub(crate) mod indices;
pub(crate) mod layout;
pub(crate) mod patterns;
pub(crate) mod terms;
pub(crate) mod windows;

mod evaluator;

pub(crate) use evaluator::{
    Evaluator, MAX_EVALUATION, SQUARE_INDICES, distance, square_index, sums_after,
};
