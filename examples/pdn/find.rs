//! `pdn find` writes the games that meet every condition.

use std::{cell::RefCell, io::Write, path::PathBuf};

use checkers_pdn::Writer;
use clap::Args;
use kit::exit::{self, Failure};

use crate::{
    converter::Converter,
    input::{Input, Remarks},
    search::Search,
};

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
    let mut target = options.search.target()?;
    let needs_position = options.search.names_a_position();
    let mut found = 0_u64;
    let out = RefCell::new(out);
    let mut converter = Converter::new(|pdn| out.borrow_mut().write_all(pdn))?;
    let remarks = Remarks::FilesAndFaults;
    let tally = options
        .input
        .for_each_game(&options.files, remarks, |game| {
            let is_wanted = game.has_record()
                && filter.matches(game.entry.record())
                && (!needs_position || target.is_reached_in(&game.entry));
            if !is_wanted {
                return Ok(());
            }
            found += 1;
            if !game.is_output_a_terminal {
                return converter.push(game);
            }
            // A person wants to see each game as soon as it is found.
            let record = game.entry.normalized();
            game.print(&mut *out.borrow_mut(), |out| {
                Writer::new(out).write(&record)
            })
        })?;
    converter.finish()?;
    target.verify().map_err(Failure::rule)?;
    out.into_inner().flush()?;
    exit::note(format_args!("found {found} of {} games", tally.games));
    tally.verdict()
}
