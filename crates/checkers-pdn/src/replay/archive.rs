//! Gives each record its rules, and replays it.

use std::{
    collections::VecDeque,
    io::{self, Read},
};

use checkers_core::Rules;

use super::{
    choice::Choice,
    entry::Entry,
    guess::Guess,
    main_line::{Replay, try_rules},
    reading::Reading,
    stated::{Stated, stated_rules},
};
use crate::{
    fault::{Fault, FaultKind},
    read::Reader,
    record::Record,
};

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

    /// Chooses the record's rules, and replays it. `is_sampled` says whether it was read ahead.
    fn entry(&mut self, record: Record, is_sampled: bool) -> Entry {
        let choice = match stated_rules(&record) {
            Stated::Rules(statement) => Choice::by_tags(&record, &statement),
            Stated::Unknown(fault) => {
                let reading = Reading::upright(self.default_rules.unwrap_or_default());
                Choice::unsettled(Replay::not_started(reading, fault))
            }
            Stated::Nothing => self.choose_unstated(&record, is_sampled),
        };
        Entry::new(record, choice)
    }

    /// Chooses the rules of a record that names none.
    fn choose_unstated(&mut self, record: &Record, is_sampled: bool) -> Choice {
        if let Some(rules) = self.default_rules {
            return Choice::by_default(record, rules);
        }
        // A record with nothing left of its game is no reason to make a guess.
        if record
            .faults()
            .iter()
            .any(|fault| fault.kind().voids_record())
        {
            return Choice::unsettled(try_rules(record, Rules::default()));
        }
        if let Some(guess) = &mut self.guess {
            return Choice::by_guess(record, guess, is_sampled);
        }
        let mut guess = self.first_guess(record);
        let mut choice = Choice::by_guess(record, &mut guess, true);
        if !choice.is_settled && choice.replay.is_legal() {
            let rules = guess.rules();
            let message = format!("no moves show the variant, so {rules} is only a guess");
            choice
                .notes
                .push(Fault::new(FaultKind::Irregular, record.place, message));
        }
        self.guess = Some(guess);
        choice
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
            if matches!(stated_rules(later), Stated::Nothing) {
                sample.push(later);
            }
        }
        Guess::new(&sample)
    }
}

impl<R: Read> Iterator for Archive<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<io::Result<Entry>> {
        let is_sampled = !self.ahead.is_empty();
        let record = self.ahead.pop_front().or_else(|| self.reader.next())?;
        Some(record.map(|record| self.entry(record, is_sampled)))
    }
}
