//! Makes the record of a `Game`, and gives a `Game` the result that its record has.

use checkers_core::{Game, Move, MoveText, Position, Reason};

use super::Record;
use super::result::GameResult;
use super::tree::{Item, Node};

/// The tag that says how a game ended.
const ENDING_TAG: &str = "Termination";
/// What that tag says of a draw that the players agreed.
const AGREEMENT: &str = "agreement";

impl Record {
    /// The record of a game: its rules, its start if that is not the usual one, its moves and its
    /// result.
    pub fn from_game(game: &Game) -> Record {
        let rules = game.rules();
        let start = game.start();
        let result = result_of(game).map_or("*", |result| result.spelling(rules));

        let mut record = Record::new();
        record.set_tag_if_room("Result", result);
        record.declare_rules(rules);
        if start != Position::new(*rules) {
            record.set_tag_if_room("FEN", &start.fen());
        }
        if let Some(outcome) = game.outcome() {
            record.set_tag_if_room(ENDING_TAG, &ending_text(outcome.reason()));
        }
        record.first_number.is_second_player = start.turn() != rules.first_mover();
        record.items = game
            .history()
            .map(|(position, mv)| Item {
                node: Node::Move(standard_move_text(&position, mv)),
                place: record.place,
            })
            .collect();
        record
    }

    /// The result in the Result tag, or at the end of the moves.
    pub fn result(&self) -> Option<GameResult> {
        GameResult::parse(self.tag("Result")?)
    }

    /// Ends a game that its moves leave open, as the result says that the players did.
    pub(crate) fn apply_result(&self, game: &mut Game) {
        let Some(result) = self.result() else {
            return;
        };
        let first_mover = game.rules().first_mover();
        let was_agreed = self.tag(ENDING_TAG) == Some(AGREEMENT);
        // A game that the rules have already ended refuses each of these, and stays as it is.
        let _ = match result {
            GameResult::FirstWins => game.resign(!first_mover),
            GameResult::SecondWins => game.resign(first_mover),
            GameResult::Draw if was_agreed || game.claimable_draw().is_none() => game.agree_draw(),
            GameResult::Draw => game.claim_draw(),
        };
    }
}

/// The result of a game that has ended.
fn result_of(game: &Game) -> Option<GameResult> {
    Some(match game.outcome()?.winner() {
        Some(winner) if winner == game.rules().first_mover() => GameResult::FirstWins,
        Some(_) => GameResult::SecondWins,
        None => GameResult::Draw,
    })
}

/// The value of the [`ENDING_TAG`].
fn ending_text(reason: Reason) -> String {
    if reason == Reason::Agreement {
        AGREEMENT.into()
    } else {
        reason.to_string()
    }
}

/// A legal move as PDN 3.0 spells it. A circular capture is written in full, since in Thai `1-1`
/// would be a result.
pub(crate) fn standard_move_text(position: &Position, mv: Move) -> MoveText {
    if mv.from() == mv.to() {
        position.long_move_text(mv)
    } else {
        position.move_text(mv)
    }
}
