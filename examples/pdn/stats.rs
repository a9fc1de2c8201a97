//! `pdn stats` prints a row for each move that was played from a position.

use std::{collections::BTreeSet, io::Write, path::PathBuf};

use checkers_pdn::{GameResult, Statistics};
use clap::Args;
use kit::{
    exit::{self, Failure},
    text::join,
};

use crate::{
    input::{Input, Remarks},
    search::Search,
};

const HEADER: &str = "move\tgames\tfirst wins\tdraws\tsecond wins";
const RESULT_COLUMNS: [GameResult; 3] = [
    GameResult::FirstWins,
    GameResult::Draw,
    GameResult::SecondWins,
];

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    input: Input,
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let filter = options.search.filter();
    let mut statistics = Statistics::new(options.search.target()?);
    let mut variants = BTreeSet::new();
    let remarks = Remarks::FilesAndFaults;
    let tally = options
        .input
        .for_each_game(&options.files, remarks, |game| {
            if filter.matches(game.entry.record()) && statistics.add(&game.entry) {
                variants.insert(game.entry.rules().name());
            }
            Ok(())
        })?;
    statistics.target().verify().map_err(Failure::rule)?;

    writeln!(out, "{HEADER}")?;
    let mut counted = 0;
    for next in statistics.next_moves() {
        let results = join(RESULT_COLUMNS.map(|result| next.games_with(result)), "\t");
        writeln!(out, "{}\t{}\t{results}", next.text(), next.games())?;
        counted += next.games();
    }
    out.flush()?;
    if variants.len() > 1 {
        let names = join(variants, ", ");
        exit::note(format_args!("note: the table mixes variants: {names}"));
    }
    exit::note(format_args!(
        "{counted} of {} games play on from this position",
        tally.games
    ));
    tally.verdict()
}
