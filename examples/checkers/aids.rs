//! The weights and endgame tables that a user gives to the engine.

use std::path::{Path, PathBuf};

use checkers_core::{Game, Move, Rules};
use checkers_engine::{Engine, Opponent, Weights};
use checkers_tables::TableError;
use clap::Args;
use kit::{
    exit::{self, Failure},
    language::Language,
    translate,
};

use crate::{table_folder::TableFolder, thinking};

// A doc comment here would end up in the help.
#[derive(Args)]
#[group(id = "aids")]
pub(crate) struct Arguments {
    /// Let master, best and the hints judge by these weights, which checkers train has made
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Let master, best and the hints use these endgame tables, which checkers tables has built
    #[arg(long, value_name = "FOLDER")]
    tables: Option<PathBuf>,
}

impl Arguments {
    /// Reads the files, which have to suit these rules.
    pub(crate) fn read_for(&self, rules: &Rules) -> Result<Aids, Failure> {
        let mut aids = Aids::default();
        if let Some(path) = &self.weights {
            aids.weights = Some(thinking::read_weights_for(path, rules)?);
        }
        if let Some(path) = &self.tables {
            aids.tables = Some(open_tables_for(path, rules)?);
        }
        Ok(aids)
    }
}

fn open_tables_for(path: &Path, rules: &Rules) -> Result<TableFolder, Failure> {
    let folder = TableFolder::open(path).map_err(Failure::call)?;
    let name = folder.name();
    if !folder.tables().suit(rules) {
        let solved = folder.tables().rules();
        let message = format!("{name}: the tables are for {solved}, not {rules}");
        return Err(Failure::call(message));
    }
    // This shows if a build is unfinished.
    let pieces = folder.tables().pieces();
    exit::note(format_args!(
        "{name}: the tables hold up to {pieces} pieces"
    ));
    Ok(folder)
}

#[derive(Default)]
pub(crate) struct Aids {
    weights: Option<Weights>,
    tables: Option<TableFolder>,
}

impl Aids {
    pub(crate) fn equip(&self, engine: &mut Engine) {
        if let Some(weights) = &self.weights {
            engine.set_weights(weights.clone());
        }
        if let Some(tables) = &self.tables {
            engine.set_endgames(tables.endgames());
        }
    }

    pub(crate) fn choose(&self, opponent: Opponent, game: &Game) -> Option<Move> {
        let endgames = self.tables.as_ref().map(TableFolder::endgames);
        opponent.choose_with(game, self.weights.as_ref(), endgames.as_ref())
    }

    /// The names of those that will not be used under these rules.
    pub(crate) fn unsuited_to(&self, rules: &Rules, language: Language) -> Vec<String> {
        let mut names = Vec::new();
        if let Some(weights) = &self.weights
            && !weights.suit(rules)
        {
            names.push(translate!(language, "weights", "váhy"));
        }
        if let Some(folder) = &self.tables
            && !folder.tables().suit(rules)
        {
            names.push(translate!(language, "tables", "tabulky"));
        }
        names
    }

    /// A sentence that says who wins, if the tables know.
    pub(crate) fn announcement(&self, game: &Game, language: Language) -> Option<String> {
        self.tables.as_ref()?.announcement(game, language)
    }

    /// An error that the tables have met since the last call.
    pub(crate) fn take_fault(&self) -> Option<TableError> {
        self.tables.as_ref()?.take_fault()
    }
}
