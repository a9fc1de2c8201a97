//! Tries other rules for a game that does not fit those that it was given.

use checkers_core::Rules;

use super::{
    former::with_former_rules,
    guess::Guess,
    main_line::{Replay, replay, try_rules},
    reading::notation_of,
    stated::Statement,
};
use crate::{
    fault::Fault,
    record::{Element, RULES_TAG, Record},
};

/// A game of this many plies is unlikely to be legal in another variant by chance.
const CONVINCING_PLIES: usize = 6;

/// Replays a game as its tags say. Writers get the details of a GameType wrong, or leave their
/// default in, so other rules are taken if the whole game fits only those.
pub(super) fn replay_stated(
    record: &Record,
    statement: &Statement<'_>,
    faults: &mut Vec<Fault>,
) -> Replay {
    let first = replay(record, statement.reading);
    if first.is_legal() {
        return with_former_rules(record, first, faults);
    }
    let mut alternatives = statement
        .alternatives
        .iter()
        .map(|&reading| replay(record, reading));
    if let Some(other) = alternatives.find(Replay::is_whole_game) {
        return other;
    }
    if !first.fails_at_once() {
        return first;
    }
    let rules = statement.reading.rules;
    // The details of a GameType may be wrong, but house rules are written on purpose.
    if rules != rules.preset()
        && record.tag(RULES_TAG).is_none()
        && let Some(plain) = replay_if_whole(record, rules.preset())
    {
        return plain;
    }
    if is_in_other_notation(record, rules) && !has_setup(record) {
        return replay_alone(record).unwrap_or(first);
    }
    first
}

/// The game under the variant that fits it best, if all of it fits one.
pub(super) fn replay_alone(record: &Record) -> Option<Replay> {
    record.first_move()?;
    let guess = Guess::new(&[record]);
    guess
        .is_shown_by_moves()
        .then(|| try_rules(record, guess.rules()))
}

/// Whether there is a sign that a game is of another variant than those around it, and not just
/// wrongly recorded.
pub(super) fn may_be_another_variant(record: &Record, failed: &Replay) -> bool {
    is_in_other_notation(record, failed.reading.rules)
        || failed.is_off_board()
        || record.main_line().moves().count() >= CONVINCING_PLIES
}

/// A set-up among the moves is written out under the stated rules, and may depend on them.
fn has_setup(record: &Record) -> bool {
    let mut line = record.main_line();
    line.any(|(_, element)| matches!(element, Element::Setup(_)))
}

fn is_in_other_notation(record: &Record, rules: Rules) -> bool {
    notation_of(record).is_some_and(|notation| notation != rules.notation())
}

fn replay_if_whole(record: &Record, rules: Rules) -> Option<Replay> {
    Some(try_rules(record, rules)).filter(Replay::is_whole_game)
}
