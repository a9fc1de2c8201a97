//! Endgame tables as the engine and the players get them.

use std::{
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use checkers_core::{Game, Position};
use checkers_engine::Endgames;
use checkers_tables::{TableError, Tables, Value};
use kit::{language::Language, translate};

use crate::words;

/// An open folder. Clones share it.
#[derive(Clone)]
pub(crate) struct TableFolder(Arc<Shared>);

struct Shared {
    name: String,
    tables: Arc<Tables>,
    /// A search goes on without a probe that fails, and the error waits here to be reported.
    fault: Mutex<Option<TableError>>,
}

impl TableFolder {
    pub(crate) fn open(path: &Path) -> Result<TableFolder, TableError> {
        Ok(TableFolder(Arc::new(Shared {
            name: path.display().to_string(),
            tables: Arc::new(Tables::open(path)?),
            fault: Mutex::default(),
        })))
    }

    pub(crate) fn name(&self) -> &str {
        &self.0.name
    }

    pub(crate) fn tables(&self) -> &Tables {
        &self.0.tables
    }

    pub(crate) fn endgames(&self) -> Endgames {
        let folder = self.clone();
        self.0.tables.endgames(move |error| folder.set_fault(error))
    }

    /// Says who wins, as in "White wins in 33 plies", if the tables know of a win still to come.
    pub(crate) fn verdict(&self, position: &Position, language: Language) -> Option<String> {
        let (winner, plies) = match self.probe(position)? {
            Value::Win { plies } => (position.turn(), plies),
            Value::Draw => return None,
            Value::Loss { plies } => (!position.turn(), plies),
        };
        let winner = words::side(position.rules(), winner, language);
        match plies {
            0 => None,
            1 => Some(translate!(
                language,
                "{winner} wins in 1 ply",
                "{winner} vyhraje příštím půltahem"
            )),
            _ => Some(translate!(
                language,
                "{winner} wins in {plies} plies",
                "{winner} vyhraje po {plies} půltazích"
            )),
        }
    }

    /// The [`verdict`](TableFolder::verdict) as a sentence that heeds the game's draw rules.
    pub(crate) fn announcement(&self, game: &Game, language: Language) -> Option<String> {
        if game.outcome().is_some() {
            return None;
        }
        let verdict = self.verdict(game.position(), language)?;
        if self.keep_fault(self.tables().may_be_too_late(game))? {
            Some(translate!(
                language,
                "{verdict}, unless a draw rule comes first.",
                "{verdict}, nepřijde-li dřív remíza."
            ))
        } else {
            Some(format!("{verdict}."))
        }
    }

    /// An error that a probe has met since the last call.
    pub(crate) fn take_fault(&self) -> Option<TableError> {
        let fault = self.0.fault.lock();
        fault.unwrap_or_else(PoisonError::into_inner).take()
    }

    fn probe(&self, position: &Position) -> Option<Value> {
        if !self.tables().suit(position.rules()) {
            return None;
        }
        self.keep_fault(self.tables().probe(position))?
    }

    fn keep_fault<T>(&self, result: Result<T, TableError>) -> Option<T> {
        result.map_err(|error| self.set_fault(error)).ok()
    }

    fn set_fault(&self, error: TableError) {
        *self.0.fault.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
    }
}
