//! Gives each record its rules, and replays it.

use std::{
    collections::VecDeque,
    io::{self, Read},
};

use checkers_core::{Game, MoveErrorKind, Rules};

use crate::{
    Fault, FaultKind, Guess, Reader, Record,
    fault::quoted,
    normalize::{normalize, walk},
    replay::{Reading, Replay, notation, replay},
    tree::Node,
};

/// How many games, and how much memory, are read ahead to work out the variant.
const SAMPLE_GAMES: usize = 64;
const SAMPLE_BYTES: usize = 4 << 20;

/// An iterator over the games of a [`Reader`], each replayed under its rules.
///
/// A game that names no rules takes the [`default_rules`](Archive::default_rules). Failing those, the next 64 games
/// are tried under each variant, and the one that replays the most is the [`guess`](Archive::guess).
#[derive(Debug)]
pub struct Archive<R> {
    reader: Reader<R>,
    ahead: VecDeque<io::Result<Record>>,
    default_rules: Option<Rules>,
    guess: Option<Guess>,
}

/// A record, with what came of replaying it.
#[derive(Clone, Debug)]
pub struct Entry {
    record: Record,
    reading: Reading,
    game: Option<Game>,
    faults: Vec<Fault>,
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

    fn first_guess(&mut self, record: &Record) -> Guess {
        let mut bytes = record.size();
        while self.ahead.len() + 1 < SAMPLE_GAMES
            && bytes < SAMPLE_BYTES
            && let Some(next) = self.reader.next()
        {
            bytes += next.as_ref().map_or(0, Record::size);
            self.ahead.push_back(next);
        }
        let unnamed = self
            .ahead
            .iter()
            .flatten()
            .filter(|record| record.declared_rules().is_none());
        Guess::new(&unnamed.chain([record]).collect::<Vec<_>>())
    }

    fn replay_unnamed(&mut self, record: &Record, faults: &mut Vec<Fault>) -> Replay {
        let is_void = faults.iter().any(|fault| fault.kind().voids_record());
        if let Some(rules) = self.default_rules.or(is_void.then(Rules::default)) {
            return replay(record, rules);
        }
        let mut guess = self
            .guess
            .take()
            .unwrap_or_else(|| self.first_guess(record));
        let replayed = guess.replay(record);
        self.guess = Some(guess);
        // In a collection of several variants, a game of another one fails at once, and then plays to its end.
        let is_off_board = replayed
            .fault
            .as_ref()
            .and_then(Fault::move_error)
            .is_some_and(|error| error.kind() == MoveErrorKind::OffBoard);
        let is_foreign = is_off_board || is_in_other_notation(record, &replayed.reading.rules);
        if replayed.fails_at_once()
            && (is_foreign || record.main_line().moves().nth(5).is_some())
            && let Some(other) = replay_if_it_fits(record, Guess::new(&[record]).rules())
        {
            let message = format!(
                "this game is read as {}, unlike the others",
                other.reading.rules
            );
            faults.push(Fault::new(FaultKind::Irregular, record.place, message));
            return other;
        }
        replayed
    }

    fn entry(&mut self, record: Record) -> Entry {
        let mut faults = record.faults.clone();
        let replayed = match record.declared_rules() {
            None => self.replay_unnamed(&record, &mut faults),
            Some((Ok(rules), tag)) => {
                let replayed = replay_named(&record, rules);
                if replayed.reading.rules != rules {
                    let (name, value, rules) =
                        (&tag.name, quoted(&tag.value), replayed.reading.rules);
                    let message =
                        format!("the moves do not fit {name} {value}, and are read as {rules}");
                    faults.push(Fault::new(FaultKind::Irregular, tag.place, message));
                }
                replayed
            }
            Some((Err(fault), _)) => {
                let reading = Reading {
                    rules: self.default_rules.unwrap_or_default(),
                    is_turned: false,
                };
                Replay {
                    fault: Some(fault),
                    ..Replay::new(reading)
                }
            }
        };
        let Replay {
            reading,
            mut game,
            fault,
            notes,
            ..
        } = replayed;
        faults.extend(notes);
        if game.is_some()
            && record
                .items
                .iter()
                .any(|item| matches!(item.node, Node::Open(_)))
        {
            faults.extend(walk(&record, reading, |_, _| {}));
        }
        faults.extend(fault);
        faults.sort_by_key(Fault::place);
        if let Some(game) = game
            .as_mut()
            .filter(|_| !faults.iter().any(|fault| fault.kind().breaks_game()))
        {
            record.apply_result(game);
        }
        Entry {
            record,
            reading,
            game,
            faults,
        }
    }
}

/// Writers get the details of a GameType wrong, or leave their default in. The tag is overruled only if not even the
/// first move fits it, and the whole game fits the plain preset or, being in another notation, another game.
fn replay_named(record: &Record, rules: Rules) -> Replay {
    let named = replay(record, rules);
    if !named.fails_at_once() {
        return named;
    }
    let plain = (rules != rules.preset() && record.tag(crate::games::RULES_TAG).is_none())
        .then(|| rules.preset());
    let foreign = is_in_other_notation(record, &rules).then(|| Guess::new(&[record]).rules());
    plain
        .into_iter()
        .chain(foreign)
        .find_map(|rules| replay_if_it_fits(record, rules))
        .unwrap_or(named)
}

fn is_in_other_notation(record: &Record, rules: &Rules) -> bool {
    notation(record).is_some_and(|notation| notation != rules.notation())
}

/// Only a whole legal game is reason enough to take other rules.
fn replay_if_it_fits(record: &Record, rules: Rules) -> Option<Replay> {
    Some(replay(record, rules)).filter(|other| other.fault.is_none() && other.plies > 0)
}

impl<R: Read> Iterator for Archive<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<io::Result<Entry>> {
        let record = self.ahead.pop_front().or_else(|| self.reader.next())?;
        Some(record.map(|record| self.entry(record)))
    }
}

impl Entry {
    /// The game as it is written.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The rules under which it was replayed.
    pub fn rules(&self) -> Rules {
        self.reading.rules
    }

    /// Everything that is wrong with the game, in the order of the text.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The main line, from its last set-up, with the result that the record gives.
    ///
    /// # Errors
    ///
    /// The first fault that [breaks the game](FaultKind::breaks_game).
    pub fn game(&self) -> Result<&Game, &Fault> {
        match (
            self.faults.iter().find(|fault| fault.kind().breaks_game()),
            &self.game,
        ) {
            (None, Some(game)) => Ok(game),
            (fault, _) => Err(fault.expect("a replay ends with a game or a fault")),
        }
    }

    /// The main line as far as it is legal, if its start could be read.
    pub fn legal_part(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The record as PDN 3.0 wants it: the rules named, positions and legal moves in the game's own notation, and no
    /// capture ambiguous. Whatever is not legal stays as it was written.
    pub fn normalized(&self) -> Record {
        normalize(&self.record, self.reading)
    }
}
