//! Tries other rules for a game whose first move does not fit those that it was given.

use checkers_core::{MoveErrorKind, Rules};

use super::guess::Guess;
use super::main_line::{Replay, replay};
use super::reading::notation_of;
use crate::fault::{Fault, FaultKind, quoted};
use crate::record::{RULES_TAG, Record, Tag};

/// A game of this many plies is unlikely to be legal in another variant by chance.
const CONVINCING_PLIES: usize = 6;

/// Where the rules that a game was first replayed under came from.
#[derive(Clone, Copy)]
pub(super) enum RulesSource<'a> {
    /// The game's own tag. Writers get the details of a GameType wrong, or leave their default in.
    Tag(&'a Tag),
    /// The games around it. A collection may hold games of several variants.
    Guess,
}

/// Keeps the first replay, unless it fails at once and the whole game fits other rules. A change of
/// rules is noted in `faults`.
pub(super) fn with_fallback(
    record: &Record,
    first: Replay,
    source: RulesSource<'_>,
    faults: &mut Vec<Fault>,
) -> Replay {
    if !first.fails_at_once() {
        return first;
    }
    let Some(other) = replay_under_other_rules(record, &first, source) else {
        return first;
    };
    faults.push(change_note(record, source, other.reading.rules));
    other
}

fn replay_under_other_rules(
    record: &Record,
    failed: &Replay,
    source: RulesSource<'_>,
) -> Option<Replay> {
    let rules = failed.reading.rules;
    // The details of a GameType may be wrong, but house rules are written on purpose.
    if matches!(source, RulesSource::Tag(_))
        && rules != rules.preset()
        && record.tag(RULES_TAG).is_none()
        && let Some(plain) = replay_if_legal(record, rules.preset())
    {
        return Some(plain);
    }
    if !may_be_another_variant(record, failed, source) {
        return None;
    }
    replay_if_legal(record, Guess::new(&[record]).rules())
}

/// Whether there is a sign that the game is of another variant, and not just wrongly recorded. It
/// takes more to overrule a tag than a guess.
fn may_be_another_variant(record: &Record, failed: &Replay, source: RulesSource<'_>) -> bool {
    let expected = failed.reading.rules.notation();
    if notation_of(record).is_some_and(|notation| notation != expected) {
        return true;
    }
    if matches!(source, RulesSource::Tag(_)) {
        return false;
    }
    let move_error = failed.fault.as_ref().and_then(Fault::move_error);
    let is_off_board = move_error.is_some_and(|error| error.kind() == MoveErrorKind::OffBoard);
    is_off_board || record.main_line().moves().count() >= CONVINCING_PLIES
}

/// Only a whole legal game is reason enough to take other rules.
fn replay_if_legal(record: &Record, rules: Rules) -> Option<Replay> {
    let replayed = replay(record, rules);
    (replayed.fault.is_none() && replayed.plies > 0).then_some(replayed)
}

/// The note that the game is read under these rules instead.
fn change_note(record: &Record, source: RulesSource<'_>, rules: Rules) -> Fault {
    match source {
        RulesSource::Tag(tag) => {
            let name = &tag.name;
            let value = quoted(&tag.value);
            let message = format!("the moves do not fit {name} {value}, and are read as {rules}");
            Fault::new(FaultKind::Irregular, tag.place, message)
        }
        RulesSource::Guess => {
            let message = format!("this game is read as {rules}, unlike the others");
            Fault::new(FaultKind::Irregular, record.place, message)
        }
    }
}
