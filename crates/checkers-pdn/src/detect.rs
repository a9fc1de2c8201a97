//! Works out the variant of games that name none, by trying them.

use std::fmt;

use checkers_core::{Color, Notation, Position, Rules};

use crate::{
    Record,
    replay::{Replay, notation, replay},
};

/// The commoner games come first, and win a tie. Games that only differ in their goal cannot be told apart, and those
/// with optional captures would pass any game with a missed capture, so neither kind is tried.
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
    is_supported: bool,
}

/// How well some rules fit a sample. The first two fields are evidence, and the others only break a tie.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    legal_games: usize,
    legal_plies: usize,
    needs_few_crowns: bool,
    own_notation: usize,
    are_all_openings: bool,
}

/// Whether a position looks like an opening ballot: nearly all the men, and the first mover to play.
fn is_opening(position: Position) -> bool {
    let full = Position::new(*position.rules());
    let is_nearly_full = |color| {
        (3 * full.men(color).len()..=4 * full.men(color).len())
            .contains(&(4 * position.men(color).len()))
    };
    position.turn() == full.turn() && Color::ALL.into_iter().all(is_nearly_full)
}

fn fit(sample: &[&Record], rules: Rules) -> Fit {
    let mut fit = Fit {
        are_all_openings: true,
        ..Fit::default()
    };
    let mut crowned = 0;
    // A game that is written with files and ranks has no agreed numbering, so numbers are no evidence for it.
    let is_readable = |record: &&&Record| {
        rules.notation() == Notation::Numeric || notation(record) != Some(Notation::Numeric)
    };
    for record in sample.iter().filter(is_readable) {
        let Replay {
            game,
            plies,
            fault,
            has_crowned,
            ..
        } = replay(record, rules);
        crowned += usize::from(has_crowned);
        fit.legal_games += usize::from(fault.is_none());
        fit.legal_plies += plies;
        fit.own_notation += usize::from(notation(record) == Some(rules.notation()));
        fit.are_all_openings &= game.is_some_and(|game| is_opening(game.start()));
    }
    Fit {
        needs_few_crowns: 10 * crowned <= sample.len(),
        ..fit
    }
}

impl Guess {
    pub(crate) fn new(sample: &[&Record]) -> Guess {
        let mut fits = CANDIDATES.map(|rules| (fit(sample, rules), rules));
        fits.sort_by_key(|(fit, _)| std::cmp::Reverse(*fit));
        let (best, rules) = fits[0];
        let is_tied =
            |fit: &Fit| (fit.legal_games, fit.legal_plies) == (best.legal_games, best.legal_plies);
        // Classic is English with the colours' names swapped, so the two read every game alike.
        let is_rival = |(fit, other): &&(Fit, Rules)| {
            is_tied(fit) && (rules, *other) != (Rules::ENGLISH, Rules::CLASSIC)
        };
        let rivals = fits[1..]
            .iter()
            .filter(is_rival)
            .map(|(_, rules)| *rules)
            .collect();
        Guess {
            rules,
            rivals,
            is_supported: best.legal_games + best.legal_plies > 0,
        }
    }

    /// Replays a later game. If it fails, and a rival that the sample could not rule out passes, that rival takes over.
    pub(crate) fn replay(&mut self, record: &Record) -> Replay {
        let first = replay(record, self.rules);
        if first.fault.is_none() {
            return first;
        }
        let fitting: Vec<_> = self
            .rivals
            .iter()
            .copied()
            .filter(|&rules| replay(record, rules).fault.is_none())
            .collect();
        let Some((&rules, rivals)) = fitting.split_first() else {
            return first;
        };
        *self = Guess {
            rules,
            rivals: rivals.into(),
            is_supported: true,
        };
        replay(record, rules)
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

/// The choice, and any doubt about it.
impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rivals: Vec<_> = self.rivals.iter().map(Rules::name).collect();
        match &*rivals {
            _ if !self.is_supported => write!(f, "{} (no variant fits)", self.rules),
            [] => write!(f, "{}", self.rules),
            _ => write!(
                f,
                "{} (nothing decides against {})",
                self.rules,
                rivals.join(", ")
            ),
        }
    }
}
