//! Gives each record its rules, and replays it.

use std::collections::VecDeque;
use std::io::{self, Read};

use checkers_core::Rules;

use super::entry::Entry;
use super::fallback::{RulesSource, with_fallback};
use super::guess::Guess;
use super::main_line::{Replay, replay};
use super::reading::Reading;
use crate::fault::Fault;
use crate::read::Reader;
use crate::record::{DeclaredRules, Record};

/// The most games that are tried to work out the variant.
const SAMPLE_GAMES: usize = 64;
/// No more games are read ahead for that once they hold this much memory.
const SAMPLE_BYTES: usize = 4 << 20;

/// An iterator over the games of a [`Reader`], each replayed under its rules.
///
/// A game that names no rules takes the [`default_rules`](Archive::default_rules). Failing those,
/// the next 64 games are tried under each variant, and the one that replays the most is the
/// [`guess`](Archive::guess).
#[derive(Debug)]
pub struct Archive<R> {
    reader: Reader<R>,
    /// The records that were read ahead to make the guess, and have not been returned yet.
    ahead: VecDeque<io::Result<Record>>,
    default_rules: Option<Rules>,
    guess: Option<Guess>,
}

impl<R: Read> Archive<R> {
    /// Replays the reader's games.
    pub fn new(reader: Reader<R>) -> Archive<R> {
        Archive {
            reader,
            ahead: VecDeque::new(),
            default_rules: None,
            guess: None,
        }
    }

    /// Sets the rules of games that name none, so that nothing is guessed.
    #[must_use]
    pub fn default_rules(self, rules: Rules) -> Archive<R> {
        Archive {
            default_rules: Some(rules),
            ..self
        }
    }

    /// The rules chosen so far for games that name none, if there has been such a game.
    pub fn guess(&self) -> Option<&Guess> {
        self.guess.as_ref()
    }

    /// Chooses the record's rules, and replays it.
    fn entry(&mut self, record: Record) -> Entry {
        let mut faults = Vec::new();
        let replayed = match record.declared_rules() {
            DeclaredRules::Known { rules, tag } => {
                let first = replay(&record, rules);
                with_fallback(&record, first, RulesSource::Tag(tag), &mut faults)
            }
            DeclaredRules::Unknown(fault) => {
                let rules = self.default_rules.unwrap_or_default();
                Replay::not_started(Reading::upright(rules), fault)
            }
            DeclaredRules::Absent => self.replay_undeclared(&record, &mut faults),
        };
        Entry::new(record, replayed, faults)
    }

    /// Replays a record that names no rules.
    fn replay_undeclared(&mut self, record: &Record, faults: &mut Vec<Fault>) -> Replay {
        if let Some(rules) = self.default_rules {
            return replay(record, rules);
        }
        // A record with nothing left of its game is no reason to make a guess.
        if record
            .faults()
            .iter()
            .any(|fault| fault.kind().voids_record())
        {
            return replay(record, Rules::default());
        }
        let mut guess = match self.guess.take() {
            Some(guess) => guess,
            None => self.first_guess(record),
        };
        let first = guess.replay(record);
        self.guess = Some(guess);
        with_fallback(record, first, RulesSource::Guess, faults)
    }

    /// Reads ahead, and guesses from this record and those after it that name no rules either.
    fn first_guess(&mut self, record: &Record) -> Guess {
        let mut bytes = record.size();
        while self.ahead.len() + 1 < SAMPLE_GAMES
            && bytes < SAMPLE_BYTES
            && let Some(next) = self.reader.next()
        {
            bytes += next.as_ref().map_or(0, Record::size);
            self.ahead.push_back(next);
        }
        let mut sample = vec![record];
        for later in self.ahead.iter().flatten() {
            if matches!(later.declared_rules(), DeclaredRules::Absent) {
                sample.push(later);
            }
        }
        Guess::new(&sample)
    }
}

impl<R: Read> Iterator for Archive<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<io::Result<Entry>> {
        let record = self.ahead.pop_front().or_else(|| self.reader.next())?;
        Some(record.map(|record| self.entry(record)))
    }
}
