//! Finds the legal move that a record's text means.
//!
//! Old records write an ambiguous capture by its two ends alone, and leave the rest of the line to
//! show which route was meant. Each candidate is then played on until only one fits.

use checkers_core::{Game, Move, MoveError, MoveErrorKind, MoveText, Position};

use super::reading::Reading;
use crate::record::{Element, Line};

/// The most ways to go on from an ambiguous capture that are followed at once.
const MAX_BRANCHES: usize = 16;
/// How many elements after an ambiguous capture are looked at.
const MAX_LOOKAHEAD: usize = 200;

/// The move that a text is read as.
pub(super) struct Resolved {
    pub(super) mv: Move,
    /// A message for the user, if the move is only the first of several that fit.
    pub(super) note: Option<String>,
}

/// One way in which the game may have gone on from an ambiguous capture.
struct Branch {
    /// The candidate that this branch starts with.
    capture: Move,
    /// The position that it has reached.
    position: Position,
}

/// Whether all the branches start with the same capture.
fn is_decided(branches: &[Branch]) -> bool {
    branches
        .iter()
        .all(|branch| branch.capture == branches[0].capture)
}

impl Reading {
    /// The move that the text means in this game. `rest` is the line after the move.
    #[inline]
    pub(super) fn resolve(
        &self,
        game: &Game,
        text: &MoveText,
        rest: &Line<'_>,
    ) -> Result<Resolved, MoveError> {
        match self.resolve_alone(game, text) {
            Ok(mv) => Ok(Resolved { mv, note: None }),
            Err(error) if error.kind() == MoveErrorKind::Ambiguous => {
                self.look_ahead(game, &error, rest.clone()).ok_or(error)
            }
            Err(error) => Err(error),
        }
    }

    /// The move that the text means, without help from the moves after it.
    #[inline]
    fn resolve_alone(&self, game: &Game, text: &MoveText) -> Result<Move, MoveError> {
        match self.turn_upright(text) {
            Some(upright) => game.resolve(&upright),
            None => game.resolve(text),
        }
    }

    /// The candidate that the rest of the line fits. If several do, the first is taken.
    #[cold]
    fn look_ahead(&self, game: &Game, ambiguity: &MoveError, rest: Line<'_>) -> Option<Resolved> {
        let mut branches = Vec::new();
        for text in ambiguity.candidates().iter().take(MAX_BRANCHES) {
            if let Ok(capture) = game.resolve(text) {
                let position = game.position().after_unchecked(capture);
                branches.push(Branch { capture, position });
            }
        }
        for (_, element) in rest.take(MAX_LOOKAHEAD) {
            let Element::Move(text) = element else {
                continue;
            };
            if is_decided(&branches) {
                break;
            }
            let survivors = self.advance(&branches, text);
            // A move that fits no branch is illegal whichever capture was meant.
            if survivors.is_empty() {
                break;
            }
            branches = survivors;
        }

        let mv = branches.first()?.capture;
        if is_decided(&branches) {
            return Some(Resolved { mv, note: None });
        }
        let chosen = game.position().long_move_text(mv);
        let note = format!("{ambiguity}; nothing after it decides, so it is read as {chosen}");
        Some(Resolved {
            mv,
            note: Some(note),
        })
    }

    /// The branches after one more move. A branch ends if the move is illegal in it, and splits if
    /// the move is ambiguous too.
    fn advance(&self, branches: &[Branch], text: &MoveText) -> Vec<Branch> {
        let mut survivors = Vec::new();
        for branch in branches {
            for mv in self.possible_moves(branch.position, text) {
                survivors.push(Branch {
                    capture: branch.capture,
                    position: branch.position.after_unchecked(mv),
                });
                if survivors.len() == MAX_BRANCHES {
                    return survivors;
                }
            }
        }
        survivors
    }

    /// The legal moves that the text could mean.
    fn possible_moves(&self, position: Position, text: &MoveText) -> Vec<Move> {
        match self.resolve_alone(&Game::from_position(position), text) {
            Ok(mv) => vec![mv],
            Err(error) if error.kind() == MoveErrorKind::Ambiguous => error
                .candidates()
                .iter()
                .filter_map(|candidate| position.resolve(candidate).ok())
                .take(MAX_BRANCHES)
                .collect(),
            Err(_) => Vec::new(),
        }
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
