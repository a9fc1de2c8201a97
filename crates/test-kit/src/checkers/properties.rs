//! Runs properties of checkers.

use checkers_core::Rules;

use super::compose;
use crate::{Choices, property};

/// This is enough for house rules, a crowded position and a long line from it.
const BYTES_PER_CASE: usize = 400;
/// House rules get as many cases as this many presets do.
const HOUSE_RULES_WEIGHT: u32 = 20;

/// Runs a seeded property.
pub fn property(cases: u32, test: impl FnMut(&mut Choices<'_>)) {
    property::run(cases, BYTES_PER_CASE, test);
}

/// Runs a seeded property on every preset, and on random house rules.
pub fn for_all_rules(cases_each: u32, mut test: impl FnMut(Rules, &mut Choices<'_>)) {
    for &rules in Rules::PRESETS {
        property(cases_each, |choices| test(rules, choices));
    }
    property(HOUSE_RULES_WEIGHT * cases_each, |choices| {
        let rules = compose::house_rules(choices);
        test(rules, choices);
    });
}
