//! Finds the legal move that a record's text means.
//!
//! Old records write an ambiguous capture by its two ends alone, and short notation gives only the
//! file that a piece leaves. The rest of the line shows what was meant, so each candidate is played
//! on until only one fits.
//!
//! Explaining a refusal costs more than finding a move, and is left for the reported faults.

use checkers_core::{Game, Move, MoveError, MoveErrorKind, MoveText, Position};

use super::reading::Reading;
use crate::record::{Element, Line};

/// The most ways to go on from an ambiguous move that are followed at once.
const MAX_BRANCHES: usize = 16;
/// How many elements after an ambiguous move are looked at.
const MAX_LOOKAHEAD: usize = 200;
/// The most positions that one resolver looks ahead from. Real games need a few hundred at most.
const MAX_POSITIONS: usize = 4000;
/// A position counts once more for every so many moves in it, since long lists cost more.
const MOVES_PER_POSITION: usize = 16;

/// The move that a text is read as.
#[derive(Clone, Copy)]
pub(super) struct Resolved {
    pub(super) mv: Move,
    /// Whether the move is only the first of several that fit.
    pub(super) is_guess: bool,
}

impl Resolved {
    fn certain(mv: Move) -> Resolved {
        Resolved {
            mv,
            is_guess: false,
        }
    }
}

/// Whether a game is thought to be legal under the rules that it is replayed under.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expectation {
    /// Moves are resolved in the quickest way, which explains a failure, until one fails.
    Legal,
    /// The rules are only being tried, so nothing is explained.
    Unknown,
}

/// One way in which the game may have gone on from an ambiguous move.
struct Branch {
    /// The candidate that this branch starts with.
    first_move: Move,
    /// The position that it has reached.
    position: Position,
}

/// Whether all the branches start with the same move.
fn is_decided(branches: &[Branch]) -> bool {
    branches
        .iter()
        .all(|branch| branch.first_move == branches[0].first_move)
}

/// Keeps the branches within their limit, and returns whether a candidate was lost by that.
fn prune(branches: &mut Vec<Branch>) -> bool {
    let (kept, lost) = branches.split_at(branches.len().min(MAX_BRANCHES));
    let is_kept = |lost: &Branch| kept.iter().any(|kept| kept.first_move == lost.first_move);
    let loses_candidate = !lost.iter().all(is_kept);
    branches.truncate(MAX_BRANCHES);
    loses_candidate
}

/// Resolves the moves of one game, within a budget for looking ahead.
pub(super) struct Resolver {
    reading: Reading,
    expectation: Expectation,
    positions_left: usize,
}

impl Resolver {
    pub(super) fn new(reading: Reading, expectation: Expectation) -> Resolver {
        Resolver {
            reading,
            expectation,
            positions_left: MAX_POSITIONS,
        }
    }

    /// The move that the text means in this game, if any. `rest` is the line after the move.
    #[inline]
    pub(super) fn resolve(
        &mut self,
        game: &Game,
        text: &MoveText,
        rest: &Line<'_>,
    ) -> Option<Resolved> {
        let text = self.reading.upright_move(text);
        if self.expectation == Expectation::Legal {
            match game.resolve(&text) {
                Ok(mv) => return Some(Resolved::certain(mv)),
                Err(_) => self.expectation = Expectation::Unknown,
            }
        }
        self.choose(game.position(), &game.matching_moves(&text), rest)
    }

    /// The same in a position whose moves have not been listed. Nothing is explained.
    pub(super) fn resolve_at(
        &mut self,
        position: &Position,
        text: &MoveText,
        rest: &Line<'_>,
    ) -> Option<Resolved> {
        let text = self.reading.upright_move(text);
        self.choose(position, &position.matching_moves(&text), rest)
    }

    /// Which of the moves that fit a text is meant.
    fn choose(
        &mut self,
        position: &Position,
        matches: &[Move],
        rest: &Line<'_>,
    ) -> Option<Resolved> {
        match *matches {
            [] => None,
            [mv] => Some(Resolved::certain(mv)),
            ref candidates => self.look_ahead(position, candidates, rest.clone()),
        }
    }

    /// The candidate that the rest of the line fits. If several do, the one whose squares come
    /// first is taken.
    #[cold]
    fn look_ahead(
        &mut self,
        position: &Position,
        candidates: &[Move],
        rest: Line<'_>,
    ) -> Option<Resolved> {
        let mut branches = Vec::new();
        for &first_move in candidates.iter().take(MAX_BRANCHES) {
            branches.push(Branch {
                first_move,
                position: position.after_unchecked(first_move),
            });
        }
        let mut has_lost_candidate = candidates.len() > MAX_BRANCHES;
        for (_, element) in rest.take(MAX_LOOKAHEAD) {
            let text = match element {
                Element::Move(text) => text,
                Element::BadMove(_) | Element::Gap | Element::Setup(_) => break,
                Element::Mark(_) | Element::Comment(_) | Element::Variation(_) => continue,
            };
            if is_decided(&branches) || self.positions_left == 0 {
                break;
            }
            let survivors = self.advance(&branches, text);
            // A move that fits no branch is illegal whichever candidate was meant.
            if survivors.is_empty() {
                break;
            }
            branches = survivors;
            has_lost_candidate |= prune(&mut branches);
        }

        let mut mv = branches.first()?.first_move;
        if !is_decided(&branches) && self.positions_left > 0 {
            self.positions_left = self.positions_left.saturating_sub(branches.len());
            let moves = branches.iter().map(|branch| branch.first_move);
            mv = moves.min_by_key(|&mv| position.long_move_text(mv).squares().to_vec())?;
        }
        Some(Resolved {
            mv,
            is_guess: has_lost_candidate || !is_decided(&branches),
        })
    }

    /// The branches after one more move. A branch ends if the move is illegal in it, and splits if
    /// the move is ambiguous too.
    fn advance(&mut self, branches: &[Branch], text: &MoveText) -> Vec<Branch> {
        let text = self.reading.upright_move(text);
        let mut survivors = Vec::new();
        for branch in branches {
            let game = Game::from_position(branch.position);
            let cost = 1 + game.legal_moves().len() / MOVES_PER_POSITION;
            self.positions_left = self.positions_left.saturating_sub(cost);
            for &mv in game.matching_moves(&text).iter().take(MAX_BRANCHES) {
                survivors.push(Branch {
                    first_move: branch.first_move,
                    position: branch.position.after_unchecked(mv),
                });
            }
        }
        survivors
    }
}

/// Says why a move is refused. The core's message names the move, unless the game is over.
pub(super) fn refusal_message(text: &MoveText, error: &MoveError) -> String {
    match error.kind() {
        MoveErrorKind::GameOver | MoveErrorKind::GameTooLong => {
            format!("{text} is not allowed: {error}")
        }
        _ => error.to_string(),
    }
}

/// A move that nothing after it decides.
pub(super) struct Ambiguity {
    pub(super) position: Position,
    /// The text as it is written on the usual board.
    pub(super) text: MoveText,
    pub(super) chosen: Move,
}

impl Ambiguity {
    /// The note that names the candidates, and the one that was taken.
    pub(super) fn explained(&self) -> String {
        let Err(error) = self.position.resolve(&self.text) else {
            return self.plain();
        };
        let chosen = self.position.long_move_text(self.chosen);
        format!("{error}; nothing after it decides, so it is read as {chosen}")
    }

    /// A note that costs nothing.
    pub(super) fn plain(&self) -> String {
        let text = &self.text;
        format!("{text} is ambiguous; nothing after it decides, so one move that fits is taken")
    }
}
