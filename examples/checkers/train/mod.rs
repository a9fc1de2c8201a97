//! `checkers train`: learns weights for any rules, from the engine's games against itself.

mod journal;
mod progress;

use std::{
    fs, io,
    io::Write,
    num::{NonZeroU64, NonZeroUsize},
    path::{Path, PathBuf},
    thread,
};

use checkers_core::Rules;
use checkers_engine::{Trainer, Weights};
use clap::{Args, value_parser};
use kit::exit::{self, Failure};

use self::{journal::Journal, progress::Progress};
use crate::thinking;

#[derive(Args)]
pub(crate) struct Arguments {
    /// The file for the weights. The games go to FILE.journal, from which a later run goes on
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// A name, a PDN GameType, or house rules such as english,kings=flying
    #[arg(long, value_name = "NAME", default_value = "classic")]
    variant: Rules,
    /// How many games to have played in the end, in rounds of 500
    #[arg(long, value_name = "N", default_value = "20000")]
    games: NonZeroU64,
    /// The positions to search for each move
    #[arg(long, value_name = "N", default_value_t = Trainer::DEFAULT_NODES)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// The same seed gives the same weights, on any number of threads
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Arguments {
    fn trainer(&self) -> Trainer {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let mut trainer = Trainer::new(self.variant, self.seed);
        trainer.set_nodes(self.nodes);
        trainer.set_threads(self.threads.unwrap_or(cores));
        trainer
    }
}

pub(crate) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let file = &arguments.file;
    let journal_path = Journal::path_for(file);
    let saved = saved_weights(file, &journal_path, &arguments.variant)?;
    let mut journal = Journal::open(journal_path)?;
    let mut trainer = arguments.trainer();
    journal.replay(&mut trainer, saved)?;
    if trainer.games() > 0 {
        exit::note(format_args!("going on after {} games", trainer.games()));
    }

    let goal = arguments.games.get();
    let mut progress = Progress::new(trainer.games(), goal);
    while trainer.games() < goal {
        journal.play_round(&mut trainer)?;
        if progress.is_due() {
            save(file, &journal, &trainer)?;
            progress.report(&trainer);
        }
    }
    save(file, &journal, &trainer)?;
    let games = trainer.games();
    let positions = trainer.positions();
    writeln!(io::stdout(), "games={games} positions={positions}")?;
    Ok(())
}

/// The weights of an earlier run. A file that holds anything else is refused.
fn saved_weights(file: &Path, journal: &Path, rules: &Rules) -> Result<Option<Weights>, Failure> {
    let name = file.display();
    let Ok(metadata) = fs::metadata(file) else {
        return Ok(None);
    };
    if !metadata.is_file() {
        return Err(Failure::call(format!("{name} is not a file")));
    }
    if metadata.len() == 0 {
        return Ok(None);
    }
    if !fs::metadata(journal).is_ok_and(|journal| journal.len() > 0) {
        let journal = journal.display();
        let message = format!("{name} exists already, and there is no {journal} to go on from");
        return Err(Failure::call(message));
    }
    let weights = thinking::read_weights(file).map_err(Failure::call)?;
    let learned = weights.rules();
    if learned != rules {
        let message = format!("{name} holds weights for {learned}, not {rules}");
        return Err(Failure::call(message));
    }
    Ok(Some(weights))
}

fn save(file: &Path, journal: &Journal, trainer: &Trainer) -> Result<(), Failure> {
    journal.sync()?;
    let result = kit::save::replace(file, &trainer.weights().to_bytes());
    result.map_err(|error| Failure::call(format!("{}: {error}", file.display())))
}
