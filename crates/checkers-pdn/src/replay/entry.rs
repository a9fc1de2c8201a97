//! A game of an archive, once it has been replayed.

use checkers_core::{Game, Rules};

use super::{
    choice::Choice,
    main_line::Replay,
    normalize::{apply_rules, tidied},
    played::Played,
    reading::Reading,
    update::update,
    walk::{Trace, variation_faults},
};
use crate::{
    fault::{Fault, first_breaking},
    record::{EditError, EditErrorKind, Record},
};

/// A record, with what came of replaying it.
///
/// ```
/// use checkers_pdn::{Archive, Reader};
///
/// // The third move leaves out a capture that has to be made.
/// let text = "[GameType \"21\"] 1. 11-15 22-18 2. 9-13 *";
/// let entry = Archive::new(Reader::new(text.as_bytes())).next().unwrap()?;
/// assert!(entry.game().is_err());
/// assert_eq!(entry.legal_part().unwrap().history().len(), 2);
/// assert_eq!(entry.record().main_line().moves().count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Entry {
    record: Record,
    reading: Reading,
    /// Whether there is enough reason for the rules to write them into the record.
    is_settled: bool,
    /// The names of the tags that name other rules.
    overruled: Vec<&'static str>,
    /// The main line as far as it is legal, if it could start.
    game: Option<Game>,
    /// The record's faults and the replay's in one sorted list. It is `None` where the record's own
    /// list is already that, so that nothing need be copied.
    merged_faults: Option<Vec<Fault>>,
}

impl Entry {
    /// Joins a record and its replay.
    pub(super) fn new(record: Record, choice: Choice) -> Entry {
        let game = choice.replay.played.as_ref().map(Played::to_game);
        Entry::with_game(record, choice, game)
    }

    /// Joins a record and the game of its main line, which is legal as it is written.
    pub(super) fn of_plain_line(record: Record, game: Game) -> Entry {
        let replay = Replay::new(Reading::upright(*game.rules()));
        Entry::with_game(record, Choice::settled(replay), Some(game))
    }

    fn with_game(record: Record, mut choice: Choice, mut game: Option<Game>) -> Entry {
        let mut faults = choice.take_faults(&record);
        let replay = choice.replay;
        let is_legal =
            first_breaking(record.faults()).is_none() && first_breaking(&faults).is_none();
        if let Some(game) = &mut game {
            if record.has_variations() {
                faults.extend(variation_faults(&record, replay.reading));
            }
            if is_legal {
                faults.extend(record.apply_result(game));
            }
        }
        Entry {
            merged_faults: merge(record.faults(), faults),
            record,
            reading: replay.reading,
            is_settled: choice.is_settled,
            overruled: choice.overruled,
            game,
        }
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
    /// notation, no capture ambiguous, and the standard's values in the Result and Termination
    /// tags. Whatever is not legal stays as it was written.
    ///
    /// Guessed rules are neither named nor applied if no moves show them, or if no variant fits.
    ///
    /// ```
    /// use checkers_pdn::{Archive, Reader};
    ///
    /// let text = "[GameType \"25\"] 1. cd4 fe5 2. d:f6 *";
    /// let entry = Archive::new(Reader::new(text.as_bytes())).next().unwrap()?;
    /// let record = entry.normalized();
    /// let moves: Vec<String> = record.main_line().moves().map(ToString::to_string).collect();
    /// assert_eq!(moves, ["c3-d4", "f6-e5", "d4:f6"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn normalized(&self) -> Record {
        let mut record = tidied(&self.record);
        if self.is_settled {
            apply_rules(&mut record, self.reading, &self.overruled);
        }
        record.standardize_result(self.is_settled.then_some(&self.reading.rules));
        record.standardize_termination();
        // Without a tag, a game that has no moves would be no game to the grammar.
        if record.tags.is_empty() {
            record.set_tag_if_room("Result", "*");
        }
        record
    }

    /// The record's moves, and what came of each under the rules.
    pub(crate) fn trace(&self) -> Trace {
        Trace::new(tidied(&self.record), self.reading)
    }

    /// The record of this entry's [`game`](Entry::game) after it has been played on, taken back or
    /// ended, for saving. Nothing that the entry holds is lost:
    ///
    /// - Every tag, comment, mark and variation stays. The rules are named, and moves get their
    ///   standard spelling.
    /// - Moves that were taken back become a variation.
    /// - If the outcome has changed, the former one is kept in tags such as `OriginalResult`.
    ///
    /// ```
    /// use checkers_pdn::{Archive, Reader, Writer};
    ///
    /// let text = "[GameType \"20\"] 1. 32-28 {central} 19-23 {an exchange} *";
    /// let entry = Archive::new(Reader::new(text.as_bytes())).next().unwrap()?;
    /// let mut game = entry.game().unwrap().clone();
    /// game.undo();
    /// game.play(game.position().parse_move("18-23")?)?;
    ///
    /// let mut out = Vec::new();
    /// Writer::new(&mut out).write(&entry.updated(&game)?)?;
    /// let saved = String::from_utf8(out)?;
    /// assert!(saved.contains("1. 32-28 {central} 1... 18-23 (1... 19-23 {an exchange}) *"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The entry has no legal game with these rules and this start, or a limit would be passed.
    pub fn updated(&self, game: &Game) -> Result<Record, EditError> {
        let Some(loaded) = self
            .game()
            .ok()
            .filter(|loaded| loaded.start() == game.start())
        else {
            let message = "the record has no legal game with these rules and this start";
            return Err(EditError::new(EditErrorKind::OtherGame, message));
        };
        let mut record = tidied(&self.record);
        apply_rules(&mut record, self.reading, &self.overruled);
        update(&mut record, loaded, game)?;
        Ok(record)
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
