//! Joins the tables to `checkers-engine`, which does not depend on this crate.

use std::sync::Arc;

use checkers_engine::{Endgames, Score};

use crate::{error::TableError, probe::Tables, value::Value};

impl Tables {
    /// The tables as the engine takes them. This needs the feature `engine`.
    ///
    /// The engine ignores them under rules that they do not [`suit`](Tables::suit). If a file has
    /// changed since it was opened, `on_error` is told and the search goes on without that value.
    pub fn endgames(
        self: &Arc<Tables>,
        on_error: impl Fn(TableError) + Send + Sync + 'static,
    ) -> Endgames {
        let shared = Arc::new((Arc::clone(self), on_error));
        let for_probes = Arc::clone(&shared);
        let endgames = Endgames::new(self.pieces(), move |position| {
            let (tables, on_error) = &*for_probes;
            if !tables.suit(position.rules()) {
                return None;
            }
            Some(match tables.probe(position).map_err(on_error).ok()?? {
                Value::Win { plies } => Score::win_in(plies),
                Value::Draw => Score::EVEN,
                Value::Loss { plies } => Score::loss_in(plies),
            })
        });
        endgames.choose_wins_by(move |game, should_stop| {
            let (tables, on_error) = &*shared;
            if !tables.suit(game.rules()) {
                return None;
            }
            tables
                .timely_move(game, should_stop)
                .map_err(on_error)
                .ok()?
        })
    }
}
