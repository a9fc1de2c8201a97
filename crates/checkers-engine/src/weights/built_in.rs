use checkers_core::Rules;
use super::Weights;
pub(super) fn find(_rules: &Rules) -> Option<Weights> { None }
