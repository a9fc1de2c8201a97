//! Joins the tables to `checkers-engine`, which does not depend on this crate.

use std::sync::Arc;

use checkers_engine::{Endgames, Score};

use crate::{error::TableError, probe::Tables, value::Value};

impl Tables {
    /// The tables as the engine takes them. This needs the feature `engine`.
    ///
    /// The engine ignores them under rules that they do not [`suit`](Tables::suit). If a file has
    /// changed since it was opened, the search goes on without its values. `on_error` is told of
    /// every probe that fails, which may be thousands in one search.
    ///
    /// ```
    /// use std::sync::Arc;
    ///
    /// use checkers_core::{Game, Position, Rules};
    /// use checkers_engine::{Engine, Limits};
    /// use checkers_tables::{Builder, Tables};
    ///
    /// # let temporary = tempfile::tempdir()?;
    /// # let folder = temporary.path();
    /// Builder::new(Rules::ENGLISH, 3, folder)?.finish()?;
    /// let tables = Arc::new(Tables::open(folder)?);
    /// let mut engine = Engine::new();
    /// engine.set_endgames(tables.endgames(|error| eprintln!("{error}")));
    ///
    /// let game = Game::from_position(Position::from_fen(Rules::ENGLISH, "W:WK1,K2:BK14")?);
    /// let analysis = engine.search(&game, Limits::new().depth(1)).unwrap();
    /// assert_eq!(analysis.score().plies_to_win(), Some(33));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
