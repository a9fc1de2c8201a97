//! Counts move sequences, or plays random games, as fast as the library can.

#![allow(unreachable_pub)]

use kit::exit;

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    process::ExitCode,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use checkers_core::{
    Position, Rules,
    perft::{Instructions, Monitor, Perft, Playouts, Routes, RunError},
};
use clap::{Parser, ValueEnum};
use exit::Failure;
use indicatif::{ProgressBar, ProgressStyle};

/// Counts the move sequences of one length, or plays random games. Ctrl-C stops a run.
#[derive(Parser)]
#[command(name = "perft", version)]
struct Args {
    /// A name, a PDN GameType, or house rules such as english,kings=flying
    #[arg(long, value_name = "NAME", default_value = "english")]
    variant: Rules,
    /// The position to start from
    #[arg(long)]
    fen: Option<String>,
    /// Whether a capture with several routes counts once, or once for each
    #[arg(long, default_value = "merged")]
    routes: RouteCount,
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Share a hash table of this size among the threads
    #[arg(long, value_name = "MIB", default_value_t = 0)]
    hash: usize,
    /// Count as a user's search would: a move list at every node, on one thread and with no hash table
    #[arg(long)]
    plain: bool,
    /// Print the count below each move first
    #[arg(long)]
    divide: bool,
    /// The instructions to use: portable, avx2 or avx512 [default: the best there is]
    #[arg(long, value_name = "SET", value_parser = instructions)]
    instructions: Option<Instructions>,
    /// Play this many random games, each cut off at 400 plies
    #[arg(long, value_name = "GAMES", conflicts_with_all = ["depth", "plain", "divide", "hash", "routes"])]
    playouts: Option<u64>,
    /// The seed of the random games
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "depth")]
    seed: u64,
    /// The length of the sequences, in plies
    #[arg(required_unless_present = "playouts")]
    depth: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum RouteCount {
    Merged,
    Kept,
}

fn instructions(name: &str) -> Result<Instructions, String> {
    let names: Vec<_> = Instructions::available()
        .map(|set| set.to_string())
        .collect();
    let found = Instructions::available().find(|set| set.to_string().eq_ignore_ascii_case(name));
    found.ok_or_else(|| format!("this processor has {}", names.join(", ")))
}

fn main() -> ExitCode {
    exit::finish(run(&Args::parse()))
}

fn run(args: &Args) -> Result<(), Failure> {
    let position = match &args.fen {
        Some(fen) => Position::from_fen(args.variant, fen).map_err(Failure::rule)?,
        None => Position::new(args.variant),
    };
    let (out, started) = (&mut io::stdout().lock(), Instant::now());
    let report = |count: u128, unit: &str| {
        let seconds = started.elapsed().as_secs_f64();
        exit::note(format_args!(
            "{seconds:.3} s, {:.1} million {unit} a second",
            count as f64 / seconds / 1e6
        ));
    };
    if let Some(games) = args.playouts {
        let playouts = Playouts::new(args.seed)
            .threads(args.threads())
            .instructions(args.instructions());
        let totals = watched(|monitor| playouts.monitor(monitor).play(&position, 0..games))?;
        report(totals.plies().into(), "plies");
        let first = args.variant.first_mover();
        let (plies, wins, losses, unfinished) = (
            totals.plies(),
            totals.wins(first),
            totals.wins(!first),
            totals.unfinished(),
        );
        return Ok(writeln!(
            out,
            "games={games} plies={plies} first={wins} second={losses} unfinished={unfinished}"
        )?);
    }
    let depth = args.depth.unwrap_or_default();
    let total = if args.divide && depth > 0 {
        divide(args, &position, depth, out)?
    } else {
        args.count(&position, depth)?
    };
    report(total, "leaves");
    Ok(writeln!(out, "{total}")?)
}

fn divide(
    args: &Args,
    position: &Position,
    depth: u32,
    out: &mut impl Write,
) -> Result<u128, Failure> {
    if depth > Perft::MAX_DEPTH {
        return Err(Failure::call(RunError::TooDeep));
    }
    let mut total = 0u128;
    for mv in position.legal_moves() {
        let count = args.count(&position.after_unchecked(mv), depth - 1)?;
        let lines = if args.routes == RouteCount::Kept {
            usize::MAX
        } else {
            1
        };
        for route in position.routes(mv).iter().take(lines) {
            writeln!(out, "{} {count}", route.text())?;
            total = total
                .checked_add(count)
                .ok_or_else(|| Failure::call(RunError::Overflow))?;
        }
    }
    Ok(total)
}

impl Args {
    fn threads(&self) -> NonZeroUsize {
        self.threads
            .or(thread::available_parallelism().ok())
            .unwrap_or(NonZeroUsize::MIN)
    }

    fn instructions(&self) -> Instructions {
        self.instructions.unwrap_or_else(Instructions::best)
    }

    fn count(&self, position: &Position, depth: u32) -> Result<u128, Failure> {
        let routes = if self.routes == RouteCount::Kept {
            Routes::Kept
        } else {
            Routes::Merged
        };
        let perft = Perft::new(depth)
            .routes(routes)
            .threads(self.threads())
            .hash_mebibytes(self.hash);
        watched(|monitor| {
            let perft = perft.instructions(self.instructions()).monitor(monitor);
            if self.plain {
                perft.count_plain(position)
            } else {
                perft.count(position)
            }
        })
    }
}

/// Runs the work, with a progress bar once it has taken a while and standard error is a terminal.
fn watched<T>(work: impl FnOnce(&Monitor) -> Result<T, RunError>) -> Result<T, Failure> {
    let (monitor, (running, finished)) = (&Monitor::new(), mpsc::channel::<()>());
    let result = thread::scope(|scope| {
        // The work goes on without a bar if the system has no thread to spare.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let style = ProgressStyle::with_template("{wide_bar} {percent}% {eta} left");
            let bar = ProgressBar::new(10_000)
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
            while finished.recv_timeout(Duration::from_millis(500))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                bar.set_position((monitor.fraction_done() * 10_000.0) as u64);
            }
            bar.finish_and_clear();
        });
        let result = work(monitor);
        drop(running);
        result
    });
    result.map_err(Failure::call)
}
