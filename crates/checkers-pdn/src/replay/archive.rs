//! Gives each record its rules, and replays it.

use std::{
    collections::VecDeque,
    io::{self, Read},
};

use checkers_core::Rules;

use super::{
    choice::Choice,
    entry::Entry,
    former::may_be_old_save,
    guess::Guess,
    main_line::{Replay, try_rules},
    plain_line::PlainBoard,
    reading::Reading,
    stated::{Stated, stated_rules},
    visitor::{Flow, Header, Visitor, visit_replay},
};
use crate::{
    fault::{Fault, FaultKind},
    read::{PlainPly, Reader},
    record::{Record, VARIANT_TAG},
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
///
/// ```
/// use checkers_core::Rules;
/// use checkers_pdn::{Archive, Reader};
///
/// let text = "1. c3-d4 * [GameType \"20\"] 1. 32-28 *";
/// let mut rules = Vec::new();
/// for entry in Archive::new(Reader::new(text.as_bytes())).default_rules(Rules::RUSSIAN) {
///     rules.push(entry?.rules());
/// }
/// assert_eq!(rules, [Rules::RUSSIAN, Rules::INTERNATIONAL]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Archive<R> {
    reader: Reader<R>,
    /// The records that were read ahead to make the guess, and have not been returned yet.
    ahead: VecDeque<io::Result<Record>>,
    default_rules: Option<Rules>,
    guess: Option<Guess>,
    /// The board of the last plain line.
    plain_board: Option<PlainBoard>,
}

impl<R: Read> Archive<R> {
    /// Replays the reader's games. That takes their moves, so a reader of
    /// [`Detail::Tags`](crate::Detail::Tags) is made to keep the main line too.
    pub fn new(reader: Reader<R>) -> Archive<R> {
        Archive {
            reader: reader.with_main_line(),
            ahead: VecDeque::new(),
            default_rules: None,
            guess: None,
            plain_board: None,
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

    /// Replays the games that are left, and hands their tags and main lines to the visitor. This is
    /// quicker than iterating, as it makes no [`Entry`] and follows no draw rule. The rules, the
    /// moves and which games are legal are the same.
    ///
    /// # Errors
    ///
    /// The input cannot be read. The game that this cuts short is not visited.
    pub fn visit(&mut self, visitor: &mut (impl Visitor + ?Sized)) -> io::Result<()> {
        loop {
            let is_sampled = !self.ahead.is_empty();
            let Some(mut record) = self.next_draft().transpose()? else {
                return Ok(());
            };
            let mut flow = visitor.begin_game(Header(&record));
            if flow == Flow::Continue {
                let choice = self.choose(&mut record, is_sampled);
                flow = visit_replay(&record, choice, visitor);
            } else if self.may_change_guess(&record) {
                // The rules of later games must not depend on which games were skipped.
                self.choose(&mut record, is_sampled);
            }
            if flow == Flow::Stop {
                return Ok(());
            }
        }
    }

    /// The next record. It lacks its moves if they are the reader's plain line.
    fn next_draft(&mut self) -> Option<io::Result<Record>> {
        self.ahead.pop_front().or_else(|| self.reader.next_draft())
    }

    fn may_change_guess(&self, record: &Record) -> bool {
        self.default_rules.is_none()
            && !self.guess.as_ref().is_some_and(Guess::is_final)
            && matches!(stated_rules(record), Stated::Nothing)
    }

    /// The rules that the draft has for certain, with nothing to note, if it is legal under them
    /// from the usual start.
    fn first_rules(&self, draft: &Record) -> Option<Rules> {
        if draft.tag("FEN").is_some() || draft.tag(VARIANT_TAG).is_some() {
            return None;
        }
        match stated_rules(draft) {
            Stated::Rules(statement) => {
                let rules = statement.reading.rules;
                let is_plain = statement.reading == Reading::upright(rules);
                (is_plain && !may_be_old_save(draft)).then_some(rules)
            }
            Stated::Unknown(_) => None,
            Stated::Nothing => {
                let guess = self
                    .guess
                    .as_ref()
                    .filter(|guess| guess.is_shown_by_moves());
                self.default_rules.or(guess.map(Guess::rules))
            }
        }
    }

    /// The moves that the draft lacks and their board, if there are any and the rules are certain.
    fn plain_line(&mut self, draft: &Record) -> Option<(&PlainBoard, &[PlainPly])> {
        let plies = self.reader.plain_line();
        if plies.is_empty() {
            return None;
        }
        let rules = self.first_rules(draft)?;
        self.plain_board.take_if(|board| *board.rules() != rules);
        let board = self
            .plain_board
            .get_or_insert_with(|| PlainBoard::new(rules));
        Some((board, plies))
    }

    /// Chooses a draft's rules, and replays it. The draft is completed only if that is needed.
    /// `is_sampled` says whether it was read ahead.
    fn choose(&mut self, record: &mut Record, is_sampled: bool) -> Choice {
        if let Some((board, plies)) = self.plain_line(record)
            && let Some(played) = board.play(plies)
        {
            return Choice::settled(Replay::legal(played, plies.len()));
        }
        self.reader.complete(record);
        match stated_rules(record) {
            Stated::Rules(statement) => Choice::by_tags(record, &statement),
            Stated::Unknown(fault) => {
                let reading = Reading::upright(self.default_rules.unwrap_or_default());
                Choice::unsettled(Replay::not_started(reading, fault))
            }
            Stated::Nothing => self.choose_unstated(record, is_sampled),
        }
    }

    /// Completes a draft, and replays it.
    fn entry(&mut self, mut record: Record, is_sampled: bool) -> Entry {
        let plain_line = self.plain_line(&record);
        let game = plain_line.and_then(|(board, plies)| board.play_game(plies));
        self.reader.complete(&mut record);
        if let Some(game) = game {
            return Entry::of_plain_line(record, game);
        }
        let choice = self.choose(&mut record, is_sampled);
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
        let draft = self.next_draft()?;
        Some(draft.map(|draft| self.entry(draft, is_sampled)))
    }
}
