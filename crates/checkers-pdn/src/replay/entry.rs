//! A game of an archive, once it has been replayed.

use checkers_core::{Game, Rules};

use super::main_line::Replay;
use super::normalize::normalize;
use super::reading::Reading;
use super::walk::variation_faults;
use crate::fault::{Fault, first_breaking};
use crate::record::Record;

/// A record, with what came of replaying it.
#[derive(Clone, Debug)]
pub struct Entry {
    record: Record,
    reading: Reading,
    /// The main line as far as it is legal, if it could start.
    game: Option<Game>,
    /// The record's faults and the replay's in one sorted list. It is `None` where the record's own
    /// list is already that, so that nothing need be copied.
    merged_faults: Option<Vec<Fault>>,
}

impl Entry {
    /// Joins a record and its replay. `faults` holds those that came of choosing the rules.
    pub(super) fn new(record: Record, replay: Replay, mut faults: Vec<Fault>) -> Entry {
        faults.extend(replay.notes);
        if replay.game.is_some() && record.has_variations() {
            faults.extend(variation_faults(&record, replay.reading));
        }
        faults.extend(replay.fault);

        let mut entry = Entry {
            merged_faults: merge(record.faults(), faults),
            record,
            reading: replay.reading,
            game: replay.game,
        };
        if first_breaking(entry.faults()).is_none()
            && let Some(game) = &mut entry.game
        {
            entry.record.apply_result(game);
        }
        entry
    }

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
        self.merged_faults
            .as_deref()
            .unwrap_or(self.record.faults())
    }

    /// The main line, from its last set-up, with the result that the record gives.
    ///
    /// # Errors
    ///
    /// The first fault that [breaks the game](crate::FaultKind::breaks_game).
    pub fn game(&self) -> Result<&Game, &Fault> {
        if let Some(fault) = first_breaking(self.faults()) {
            return Err(fault);
        }
        Ok(self
            .game
            .as_ref()
            .expect("a replay ends with a game or a fault"))
    }

    /// The main line as far as it is legal, if its start could be read.
    pub fn legal_part(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The record as PDN 3.0 wants it: the rules named, positions and legal moves in the game's own
    /// notation, and no capture ambiguous. Whatever is not legal stays as it was written.
    pub fn normalized(&self) -> Record {
        normalize(&self.record, self.reading)
    }
}

/// Both lists in the order of the text, or `None` if that would only be a copy of the first.
fn merge(of_record: &[Fault], of_replay: Vec<Fault>) -> Option<Vec<Fault>> {
    if of_replay.is_empty() && of_record.is_sorted_by_key(Fault::place) {
        return None;
    }
    let mut merged = of_record.to_vec();
    merged.extend(of_replay);
    merged.sort_by_key(Fault::place);
    Some(merged)
}
