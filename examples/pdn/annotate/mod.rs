//! `pdn annotate` writes the games with their mistakes marked, and with better lines.
//!
//! `plies` lists a game's moves, and `judge` compares each with the engine's choice. It asks
//! `analyst` for the searches and `grade` for what a difference in score means. `notes` writes the
//! verdicts into the game.

mod analyst;
mod grade;
mod judge;
mod notes;
mod plies;

use std::{
    io::Write,
    num::{NonZeroU64, NonZeroUsize},
    path::PathBuf,
    thread,
    time::Duration,
};

use checkers_pdn::{Record, Writer};
use clap::Args;
use kit::exit::Failure;

use self::{
    analyst::Analyst,
    grade::Grade,
    judge::{Judgement, Verdict},
};
use crate::{
    game::FileGame,
    input::{Input, Remarks},
};

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    input: Input,
    /// How long each search takes. A move usually needs one or three
    #[arg(long, value_name = "N", default_value = "100")]
    millis: NonZeroU64,
    /// Limit each search to this many positions instead, which makes the output repeatable
    #[arg(long, value_name = "N", conflicts_with = "millis")]
    nodes: Option<NonZeroU64>,
    /// How many moves are judged at once [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Options {
    fn analyst(&self) -> Analyst {
        match self.nodes {
            Some(nodes) => Analyst::with_nodes(nodes.get()),
            None => Analyst::with_time(Duration::from_millis(self.millis.get())),
        }
    }

    fn threads(&self) -> NonZeroUsize {
        match self.threads {
            Some(threads) => threads,
            None => thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
        }
    }
}

pub(crate) fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let remarks = Remarks::Files;
    let tally = options
        .input
        .for_each_game(&options.files, remarks, |game| {
            for fault in game.entry.faults() {
                game.note(game.describe(fault));
            }
            if !game.has_record() {
                return Ok(());
            }
            let annotated = annotate(&game, options).unwrap_or_else(|reason| Annotated {
                record: game.entry.normalized(),
                summary: format!("not annotated: {reason}"),
            });
            game.print(out, |out| Writer::new(out).write(&annotated.record))?;
            // A game takes seconds, so none is lost to an interruption or judged for a closed pipe.
            out.flush()?;
            game.note(format_args!("{}: {game}: {}", game.file, annotated.summary));
            Ok(())
        })?;
    tally.verdict()
}

/// A game that is ready to be written.
struct Annotated {
    record: Record,
    /// What standard error is told about it.
    summary: String,
}

/// Annotates a game, or says why that cannot be done.
fn annotate(game: &FileGame<'_>, options: &Options) -> Result<Annotated, String> {
    // The moves before an illegal one may be misprinted too, or be meant for other rules.
    if game.entry.game().is_err() {
        return Err("the game is not legal".into());
    }
    let mut tree = game.entry.tree().map_err(ToString::to_string)?;
    // The reader is far ahead of the searches, so its bar gives way to one for this game.
    let judgements = game
        .bar
        .suspend(|| judge::judge_game(&tree, options.analyst(), options.threads()));

    let mut is_changed = false;
    for judgement in &judgements {
        if let Verdict::Mistake(mistake) = &judgement.verdict {
            is_changed |= notes::add(&mut tree, judgement.node, mistake)
                .map_err(|error| error.to_string())?;
        }
    }
    let record = if is_changed {
        tree.to_record().map_err(|error| error.to_string())?
    } else {
        game.entry.normalized()
    };
    Ok(Annotated {
        record,
        summary: summary(&judgements),
    })
}

/// Counts the verdicts, as in `plies: 80, dubious: 2, mistakes: 1, blunders: 0`.
fn summary(judgements: &[Judgement]) -> String {
    let verdicts = judgements.iter().map(|judgement| &judgement.verdict);
    let grades = verdicts.clone().filter_map(Verdict::grade);
    let count = |wanted| grades.clone().filter(|&grade| grade == wanted).count();
    let mut text = format!(
        "plies: {}, dubious: {}, mistakes: {}, blunders: {}",
        judgements.len(),
        count(Grade::Dubious),
        count(Grade::Mistake),
        count(Grade::Blunder)
    );
    let unknown = verdicts
        .filter(|verdict| matches!(verdict, Verdict::Unknown))
        .count();
    if unknown > 0 {
        text += &format!(", searched too briefly to judge: {unknown}");
    }
    text
}
