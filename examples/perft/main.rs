//! Counts move sequences, or plays random games, as fast as the library can.

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    process::ExitCode,
    thread,
    time::Instant,
};

use checkers_core::{
    Position, Rules,
    perft::{Instructions, Monitor, Perft, Playouts, Routes, RunError},
};
use clap::{Parser, ValueEnum};
use kit::{
    exit::{self, Failure},
    progress,
    text::join,
};

/// Counts the move sequences of one length, or plays random games. Ctrl-C stops a run.
#[derive(Parser)]
#[command(name = "perft", version)]
struct Cli {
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
    /// Count as a user's search would: a move list at every node, on one thread and with no hash
    /// table
    #[arg(long)]
    plain: bool,
    /// Print the count below each move first
    #[arg(long)]
    divide: bool,
    /// The instructions to use: portable, neon, avx2 or avx512 [default: the best there is]
    #[arg(long, value_name = "SET", value_parser = parse_instructions)]
    instructions: Option<Instructions>,
    /// Play this many random games, each cut off at 400 plies
    #[arg(long, value_name = "GAMES")]
    #[arg(conflicts_with_all = ["depth", "plain", "divide", "hash", "routes"])]
    playouts: Option<u64>,
    /// The seed of the random games
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "depth")]
    seed: u64,
    /// The length of the sequences, in plies
    #[arg(required_unless_present = "playouts")]
    depth: Option<u32>,
}

impl Cli {
    fn threads(&self) -> NonZeroUsize {
        match self.threads {
            Some(threads) => threads,
            None => thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
        }
    }

    fn instructions(&self) -> Instructions {
        self.instructions.unwrap_or_else(Instructions::best)
    }
}

/// The command line's names for [`Routes`].
#[derive(Clone, Copy, ValueEnum)]
enum RouteCount {
    Merged,
    Kept,
}

fn parse_instructions(name: &str) -> Result<Instructions, String> {
    for set in Instructions::available() {
        if set.to_string().eq_ignore_ascii_case(name) {
            return Ok(set);
        }
    }
    let names = join(Instructions::available(), ", ");
    Err(format!("this processor has {names}"))
}

fn main() -> ExitCode {
    exit::finish(run(&Cli::parse()))
}

fn run(cli: &Cli) -> Result<(), Failure> {
    let position = match &cli.fen {
        Some(fen) => Position::from_fen(cli.variant, fen).map_err(Failure::rule)?,
        None => Position::new(cli.variant),
    };
    let out = &mut io::stdout().lock();
    match cli.playouts {
        Some(games) => run_playouts(cli, &position, games, out),
        None => run_perft(cli, &position, out),
    }
}

fn run_playouts(
    cli: &Cli,
    position: &Position,
    games: u64,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let started = Instant::now();
    let playouts = Playouts::new(cli.seed)
        .threads(cli.threads())
        .instructions(cli.instructions());
    let totals = with_progress(|monitor| playouts.monitor(monitor).play(position, 0..games))?;
    let plies = totals.plies();
    report_speed(started, plies.into(), "plies");

    let first_mover = cli.variant.first_mover();
    let first = totals.wins(first_mover);
    let second = totals.wins(!first_mover);
    let unfinished = totals.unfinished();
    writeln!(
        out,
        "games={games} plies={plies} first={first} second={second} unfinished={unfinished}"
    )?;
    Ok(())
}

fn run_perft(cli: &Cli, position: &Position, out: &mut impl Write) -> Result<(), Failure> {
    let started = Instant::now();
    let depth = cli.depth.unwrap_or_default();
    let total = if cli.divide && depth > 0 {
        divide(cli, position, depth, out)?
    } else {
        count(cli, position, depth)?
    };
    report_speed(started, total, "leaves");
    writeln!(out, "{total}")?;
    Ok(())
}

/// Prints the count below each move, and returns the sum.
fn divide(
    cli: &Cli,
    position: &Position,
    depth: u32,
    out: &mut impl Write,
) -> Result<u128, Failure> {
    if depth > Perft::MAX_DEPTH {
        return Err(Failure::call(RunError::TooDeep));
    }
    let mut total = 0u128;
    for mv in position.legal_moves() {
        let leaves = count(cli, &position.after_unchecked(mv), depth - 1)?;
        let routes = match cli.routes {
            RouteCount::Merged => Vec::from_iter(position.route(mv)),
            RouteCount::Kept => position.routes(mv),
        };
        for route in routes {
            writeln!(out, "{} {leaves}", route.text())?;
            total = total
                .checked_add(leaves)
                .ok_or_else(|| Failure::call(RunError::Overflow))?;
        }
    }
    Ok(total)
}

fn count(cli: &Cli, position: &Position, depth: u32) -> Result<u128, Failure> {
    let routes = match cli.routes {
        RouteCount::Merged => Routes::Merged,
        RouteCount::Kept => Routes::Kept,
    };
    let perft = Perft::new(depth)
        .routes(routes)
        .threads(cli.threads())
        .hash_mebibytes(cli.hash)
        .instructions(cli.instructions());
    with_progress(|monitor| {
        let perft = perft.monitor(monitor);
        if cli.plain {
            perft.count_plain(position)
        } else {
            perft.count(position)
        }
    })
}

/// Runs work that reports to a monitor, and shows the monitor's progress as a bar.
fn with_progress<T>(work: impl FnOnce(&Monitor) -> Result<T, RunError>) -> Result<T, Failure> {
    let monitor = Monitor::new();
    let result = progress::with_polled_bar(|| monitor.fraction_done(), || work(&monitor));
    result.map_err(Failure::call)
}

fn report_speed(started: Instant, count: u128, unit: &str) {
    let seconds = started.elapsed().as_secs_f64();
    let millions = count as f64 / seconds / 1e6;
    exit::note(format_args!(
        "{seconds:.3} s, {millions:.1} million {unit} a second"
    ));
}
