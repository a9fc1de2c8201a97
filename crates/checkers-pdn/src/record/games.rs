//! Makes the record of a `Game`.

use checkers_core::{Game, Move, MoveText, Position, Route};

use super::{
    Record,
    numbering::is_second_player,
    tree::{Item, Node},
};

impl Record {
    /// The record of a game: its rules, its start if that is not the usual one, its moves and its
    /// result. To save a game that was loaded, use [`Entry::updated`](crate::Entry::updated).
    ///
    /// ```
    /// use checkers_core::{Color, Game, Rules};
    /// use checkers_pdn::{GameResult, Record};
    ///
    /// let mut game = Game::new(Rules::RUSSIAN);
    /// game.play_text(&"c3-d4".parse()?)?;
    /// game.resign(Color::Black)?;
    ///
    /// let record = Record::from_game(&game);
    /// assert_eq!(record.tag("GameType"), Some("25"));
    /// assert_eq!(record.result(), Some(GameResult::FirstWins));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
        record.first_number.is_second_player = is_second_player(&start);
        record.items = standard_move_texts(game)
            .map(|text| Item {
                node: Node::Move(text),
                place: record.place,
            })
            .collect();
        record
    }
}

/// Whether a move can have more than one route. The two ends of a capture of two pieces already
/// decide its order and its stop. Finding a route takes a search, which this spares most moves.
pub(crate) fn may_have_several_routes(mv: Move) -> bool {
    mv.captured().len() > 2
}

/// Each move of a game in its standard spelling.
pub(crate) fn standard_move_texts(game: &Game) -> impl Iterator<Item = MoveText> {
    let plies = game.history().enumerate();
    plies.map(|(ply, (position, mv))| standard_move_text(&position, mv, || game.route(ply)))
}

/// A legal move as PDN 3.0 spells it. `find_route` gives the route that it took.
///
/// The two ends alone stand for the first route, so any other is written in full. So is a circular
/// capture, since in Thai `1-1` would be a result.
pub(crate) fn standard_move_text(
    position: &Position,
    mv: Move,
    find_route: impl FnOnce() -> Option<Route>,
) -> MoveText {
    if may_have_several_routes(mv)
        && let Some(route) = find_route()
        && *route.text() != position.long_move_text(mv)
    {
        route.text().clone()
    } else if mv.from() == mv.to() {
        position.long_move_text(mv)
    } else {
        position.move_text(mv)
    }
}
