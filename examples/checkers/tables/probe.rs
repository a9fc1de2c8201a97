//! `checkers tables probe`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use checkers_core::{Game, Position, Rules};
use checkers_tables::{TableError, Tables};
use clap::Args;
use kit::{
    exit::{self, Failure},
    text::join,
};

#[derive(Args)]
pub(crate) struct Arguments {
    /// The folder that checkers tables build has filled
    #[arg(value_name = "FOLDER")]
    folder: PathBuf,
    /// A name, a PDN GameType, or house rules [default: the rules of the tables]
    #[arg(long, value_name = "NAME")]
    variant: Option<Rules>,
    /// The position
    #[arg(long)]
    fen: String,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let name = arguments.folder.display();
    let tables = Tables::open(&arguments.folder).map_err(Failure::call)?;
    let rules = arguments.variant.unwrap_or(*tables.rules());
    let position = Position::from_fen(rules, &arguments.fen).map_err(Failure::rule)?;
    let failure = |error: TableError| match error.path() {
        Some(_) => Failure::call(error),
        None => Failure::call(format!("{name}: {error}")),
    };

    let value = tables.probe(&position).map_err(failure)?;
    let best_moves = tables.best_moves(&position).map_err(failure)?;
    let Some((value, best_moves)) = value.zip(best_moves) else {
        let pieces = position.pieces().count();
        let most = tables.pieces();
        let message =
            format!("{name}: the position has {pieces} pieces, and the tables go to {most}");
        return Err(Failure::call(message));
    };
    let game = Game::from_position(position);
    if tables.may_be_too_late(&game).map_err(failure)? {
        exit::note("the win may come too late under the draw rules, which tables ignore");
    }

    let mut output = io::stdout().lock();
    if !best_moves.is_empty() {
        let texts = best_moves.iter().map(|&mv| position.long_move_text(mv));
        writeln!(output, "best: {}", join(texts, " "))?;
    }
    writeln!(output, "{value}")?;
    Ok(())
}
