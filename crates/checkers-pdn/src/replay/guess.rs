//! Works out the variant of games that name none, by trying them.

use std::{cmp::Reverse, fmt};

use checkers_core::{Color, Grid, Notation, Position, Rules};

use super::{
    main_line::{Replay, try_rules},
    reading::notation_of,
};
use crate::record::Record;

/// The variants that are tried. The commoner ones come first, and win a tie.
///
/// Variants that differ only in their goal cannot be told apart, and those with optional captures
/// would pass any game with a missed capture, so neither kind is tried.
const CANDIDATES: [Rules; 15] = [
    Rules::ENGLISH,
    Rules::RUSSIAN,
    Rules::INTERNATIONAL,
    Rules::ITALIAN,
    Rules::BRAZILIAN,
    Rules::CZECH,
    Rules::POOL,
    Rules::SPANISH,
    Rules::FRISIAN,
    Rules::CANADIAN,
    Rules::TURKISH,
    Rules::THAI,
    Rules::SPANTSIRETTI,
    Rules::FRYSK,
    Rules::CLASSIC,
];

/// The rules chosen for games that name none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    rules: Rules,
    rivals: Vec<Rules>,
    /// Whether any record at all was legal under these rules.
    fits_any_record: bool,
    /// Whether a record that has moves was legal under them.
    is_shown_by_moves: bool,
}

/// How well some rules fit a sample. Fits are compared field by field: the first two fields are
/// evidence, and the others only break a tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    legal_games: usize,
    legal_plies: usize,
    /// How many games have a start that can be read.
    started_games: usize,
    /// Whether at most a tenth of the games start with a man that had to be crowned.
    needs_few_crowns: bool,
    /// How many games are written in the notation of these rules.
    games_in_own_notation: usize,
    /// Whether every game starts from something like an opening.
    are_all_openings: bool,
    /// Whether any of the legal games has moves.
    has_whole_game: bool,
}

impl Fit {
    /// The count is given up once the rules cannot reach `best_games` legal games, since they can
    /// then be neither the guess nor its rival.
    fn measure(sample: &[&Record], rules: Rules, best_games: usize) -> Fit {
        let mut fit = Fit {
            legal_games: 0,
            legal_plies: 0,
            started_games: 0,
            needs_few_crowns: true,
            games_in_own_notation: 0,
            are_all_openings: true,
            has_whole_game: false,
        };
        let mut crowned_starts = 0;
        for (index, record) in sample.iter().enumerate() {
            if fit.legal_games + (sample.len() - index) < best_games {
                break;
            }
            let notation = notation_of(record);
            let is_numbered = notation == Some(Notation::Numeric);
            if is_numbered && !may_be_numbered(record, rules) {
                continue;
            }
            let replayed = try_rules(record, rules);
            crowned_starts += usize::from(replayed.has_crowned_at_start);
            fit.has_whole_game |= replayed.is_whole_game();
            fit.legal_games += usize::from(replayed.is_legal());
            fit.started_games += usize::from(replayed.played.is_some());
            fit.legal_plies += replayed.plies;
            fit.games_in_own_notation += usize::from(notation == Some(rules.notation()));
            fit.are_all_openings &= replayed
                .played
                .is_some_and(|played| is_opening(played.start()));
        }
        fit.needs_few_crowns = 10 * crowned_starts <= sample.len();
        fit
    }

    fn has_same_evidence(&self, other: &Fit) -> bool {
        self.legal_games == other.legal_games && self.legal_plies == other.legal_plies
    }
}

/// A variant that is written with files and ranks is seldom numbered, so it takes moves to show
/// that it has been. Turkish has no agreed numbering at all.
fn may_be_numbered(record: &Record, rules: Rules) -> bool {
    rules.notation() == Notation::Numeric
        || (record.first_move().is_some() && rules.grid() != Grid::Orthogonal)
}

/// Whether a position looks like an opening ballot: each side has from three quarters to all of its
/// men, and the first mover is to play.
fn is_opening(position: Position) -> bool {
    let start = Position::new(*position.rules());
    let is_nearly_full = |color| {
        let men = position.men(color).len();
        let men_at_start = start.men(color).len();
        men <= men_at_start && 4 * men >= 3 * men_at_start
    };
    position.turn() == start.turn() && Color::ALL.into_iter().all(is_nearly_full)
}

impl Guess {
    /// Tries the sample under every candidate.
    pub(super) fn new(sample: &[&Record]) -> Guess {
        let mut best_games = 0;
        let mut ranking = CANDIDATES.map(|rules| {
            let fit = Fit::measure(sample, rules, best_games);
            best_games = best_games.max(fit.legal_games);
            (rules, fit)
        });
        ranking.sort_by_key(|&(_, fit)| Reverse(fit));
        let [(rules, best_fit), others @ ..] = ranking;

        let mut rivals = Vec::new();
        for (other, fit) in others {
            // Classic is English with the colours' names swapped, so the two read every game alike.
            let is_same_game = rules == Rules::ENGLISH && other == Rules::CLASSIC;
            if fit.has_same_evidence(&best_fit) && !is_same_game {
                rivals.push(other);
            }
        }
        Guess {
            rules,
            rivals,
            fits_any_record: best_fit.legal_games > 0,
            is_shown_by_moves: best_fit.has_whole_game,
        }
    }

    /// Replays a game under the guessed rules. If it is illegal under those and legal under a
    /// rival's, that rival becomes the guess.
    pub(super) fn replay(&mut self, record: &Record) -> Replay {
        let mut replayed = try_rules(record, self.rules);
        if !replayed.is_legal() {
            let mut fitting = self.rivals.clone();
            fitting.retain(|&rules| try_rules(record, rules).is_legal());
            if fitting.is_empty() {
                return replayed;
            }
            self.rules = fitting.remove(0);
            self.rivals = fitting;
            replayed = try_rules(record, self.rules);
        }
        self.fits_any_record = true;
        self.is_shown_by_moves |= replayed.is_whole_game();
        replayed
    }

    /// Whether no later game can change the guess.
    pub(super) fn is_final(&self) -> bool {
        self.is_shown_by_moves && self.rivals.is_empty()
    }

    pub(super) fn fits_any_record(&self) -> bool {
        self.fits_any_record
    }

    pub(super) fn is_shown_by_moves(&self) -> bool {
        self.is_shown_by_moves
    }

    /// The rules that fit best.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Other rules that fit just as well, where nothing in the games that were tried decides.
    pub fn rivals(&self) -> &[Rules] {
        &self.rivals
    }
}

/// A guess prints as its rules, and says so if no variant fits or if others fit as well.
impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rules)?;
        if !self.fits_any_record {
            write!(f, " (no variant fits)")?;
        } else if !self.rivals.is_empty() {
            let names: Vec<_> = self.rivals.iter().map(Rules::name).collect();
            write!(f, " (nothing decides against {})", names.join(", "))?;
        }
        Ok(())
    }
}
