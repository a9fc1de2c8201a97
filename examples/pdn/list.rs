//! `pdn list` prints a row for each game.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use checkers_core::Color;
use clap::Args;
use kit::exit::Failure;

use crate::{
    game::FileGame,
    input::{Input, Remarks},
    table::Cell,
};

const HEADER: &str = "number\tWhite\tBlack\tresult\tdate\tevent\tplies";

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    input: Input,
    /// Add a last column with the name of each game's file
    #[arg(long)]
    with_file: bool,
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let file_column = if options.with_file { "\tfile" } else { "" };
    writeln!(out, "{HEADER}{file_column}")?;
    let remarks = Remarks::FilesAndFaults;
    let tally = options
        .input
        .for_each_game(&options.files, remarks, |game| {
            if !game.exists() {
                return Ok(());
            }
            game.print(out, |out| write_row(&game, options.with_file, out))
        })?;
    tally.verdict()
}

fn write_row(game: &FileGame<'_>, with_file: bool, out: &mut impl Write) -> io::Result<()> {
    let record = game.entry.record();
    write!(out, "{}", game.number)?;
    let cells = [
        game.entry.player(Color::White).or(record.tag("White")),
        game.entry.player(Color::Black).or(record.tag("Black")),
        record.tag("Result").or(Some("*")),
        record.tag("Date"),
        record.tag("Event"),
    ];
    for cell in cells {
        write!(out, "\t{}", Cell(cell.unwrap_or_default()))?;
    }
    write!(out, "\t{}", record.main_line().moves().count())?;
    if with_file {
        write!(out, "\t{}", Cell(game.file))?;
    }
    writeln!(out)
}
