//! Makes the record of a `Game`.

use checkers_core::{Game, Move, MoveText, Position};

use super::{
    Record,
    tree::{Item, Node},
};

impl Record {
    /// The record of a game: its rules, its start if that is not the usual one, its moves and its
    /// result. To save a game that was loaded, use [`Entry::updated`](crate::Entry::updated).
    pub fn from_game(game: &Game) -> Record {
        let rules = game.rules();
        let start = game.start();

        let mut record = Record::new();
        record.state_result(game);
        record.declare_rules(rules);
        if start != Position::new(*rules) {
            record.set_tag_if_room("FEN", &start.fen());
        }
        record.state_reason(game);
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
