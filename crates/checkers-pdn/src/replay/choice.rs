//! The rules that are chosen for one record, with the notes that say why.

use checkers_core::Rules;

use super::{
    fallback::{may_be_another_variant, replay_alone, replay_stated},
    guess::Guess,
    main_line::{Replay, replay, try_rules},
    reading::{Reading, View},
    stated::{Statement, overruled_tags, unknown_variant_note},
};
use crate::{
    fault::{Fault, FaultKind, Place, quoted},
    record::{Element, Record, VARIANT_TAG},
};

/// A record's replay under the rules that were chosen for it.
pub(super) struct Choice {
    pub(super) replay: Replay,
    /// Whether there is enough reason for the rules to write them into the record.
    pub(super) is_settled: bool,
    /// The names of the tags that name other rules.
    pub(super) overruled: Vec<&'static str>,
    pub(super) notes: Vec<Fault>,
}

impl Choice {
    pub(super) fn settled(replay: Replay) -> Choice {
        Choice {
            replay,
            is_settled: true,
            overruled: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub(super) fn unsettled(replay: Replay) -> Choice {
        Choice {
            is_settled: false,
            ..Choice::settled(replay)
        }
    }

    fn note(&mut self, place: Place, message: String) {
        self.notes
            .push(Fault::new(FaultKind::Irregular, place, message));
    }

    /// Gives up what the rules have found wrong with the record's tags and main line.
    pub(super) fn take_faults(&mut self, record: &Record) -> Vec<Fault> {
        let mut faults = std::mem::take(&mut self.notes);
        faults.extend(unknown_variant_note(record, self.replay.reading.rules));
        faults.extend(unknown_start_note(record));
        faults.extend(self.replay.take_faults());
        faults
    }

    /// Notes which way round the board is read, unless that is the usual way and was expected.
    fn with_view_note(mut self, place: Place, expected: View) -> Choice {
        let view = self.replay.reading.view;
        if view != View::Upright || view != expected {
            self.note(place, format!("the board is read {}", view.description()));
        }
        self
    }

    /// The choice for a record that takes the caller's rules.
    pub(super) fn by_default(record: &Record, rules: Rules) -> Choice {
        Choice::settled(replay(record, Reading::upright(rules)))
            .with_view_note(record.place, View::Upright)
    }

    /// The choice for a record whose tags name rules.
    pub(super) fn by_tags(record: &Record, statement: &Statement<'_>) -> Choice {
        let mut notes = Vec::new();
        let mut choice = Choice::settled(replay_stated(record, statement, &mut notes));
        choice.notes = notes;
        let rules = choice.replay.reading.rules;
        let is_as_stated = rules == statement.reading.rules;
        if !is_as_stated || record.tag(VARIANT_TAG).is_some() {
            for (name, tag) in overruled_tags(record, rules) {
                let value = quoted(&tag.value);
                let message = if is_as_stated || !statement.tag.is_named(name) {
                    format!(
                        "the tags disagree, and the game is read as {rules} despite {name} {value}"
                    )
                } else {
                    format!("the moves do not fit {name} {value}, and are read as {rules}")
                };
                choice.note(tag.place, message);
                choice.overruled.push(name);
            }
        }
        choice.with_view_note(statement.tag.place, statement.reading.view)
    }

    /// The choice for a record that names no rules. `is_sampled` says whether it is one of those
    /// that the guess was made from.
    pub(super) fn by_guess(record: &Record, guess: &mut Guess, is_sampled: bool) -> Choice {
        // Every variant has been tried already.
        if is_sampled && !guess.fits_any_record() {
            return Choice::unsettled(try_rules(record, guess.rules()));
        }
        let first = guess.replay(record);
        let choice = if guess.is_shown_by_moves() && !first.fails_at_once() {
            Choice::settled(first)
        } else if first.is_legal() {
            Choice::unsettled(first)
        } else {
            Choice::for_misfit(record, guess, first)
        };
        choice.with_view_note(record.place, View::Upright)
    }

    /// A collection may hold games of several variants, so one that fails is tried on its own.
    fn for_misfit(record: &Record, guess: &Guess, failed: Replay) -> Choice {
        // A position on its own cannot show that it is of another variant.
        let is_move = |(_, element)| matches!(element, Element::Move(_) | Element::BadMove(_));
        if guess.is_shown_by_moves() && !record.main_line().any(is_move) {
            return Choice::settled(failed);
        }
        let Some(own) = replay_alone(record) else {
            return Choice::unsettled(failed);
        };
        if guess.is_shown_by_moves() && !may_be_another_variant(record, &failed) {
            return Choice::settled(failed);
        }
        let rules = own.reading.rules;
        let mut choice = Choice::settled(own);
        let message = format!("this game is read as {rules}, unlike the others");
        choice.note(record.place, message);
        choice
    }
}

/// The note that the start is not known, if the FEN tag says so.
fn unknown_start_note(record: &Record) -> Option<Fault> {
    let tag = record
        .find_tag("FEN")
        .filter(|tag| tag.visible_value() == "?")?;
    let message = "the start is not known, and is taken to be the usual one";
    Some(Fault::new(FaultKind::Irregular, tag.place, message))
}
