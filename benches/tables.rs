//! Builds endgame tables and probes them, and prints what each took.
//!
//! Run it with `cargo bench --bench tables`. After `--`, a variant and a number of pieces name one
//! other build, which is then made on all cores.

use std::{
    error::Error,
    fs,
    hint::black_box,
    num::NonZeroUsize,
    thread,
    time::{Duration, Instant},
};

use checkers_core::{Color, MoveList, Piece, Position, Role, Rules, Setup};
use checkers_tables::{Builder, Tables};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// So many positions are probed. Their blocks fit the tables' cache, but not the processor's.
const SAMPLE: usize = 20_000;
const ROUNDS: usize = 20;
/// This gives every block of the largest build a slot of its own. Only those in use take memory.
const CACHE_MEBIBYTES: usize = 8192;
const MEGABYTE: f64 = 1e6;

fn main() -> Result<(), Box<dyn Error>> {
    let cores = thread::available_parallelism()?;
    let mut arguments = std::env::args().skip(1).filter(|word| word != "--bench");
    let builds = match arguments.next().zip(arguments.next()) {
        Some((rules, pieces)) => vec![(rules.parse()?, pieces.parse()?, cores)],
        None => vec![
            (Rules::ENGLISH, 4, NonZeroUsize::MIN),
            (Rules::RUSSIAN, 4, NonZeroUsize::MIN),
            (Rules::INTERNATIONAL, 4, NonZeroUsize::MIN),
            (Rules::ENGLISH, 5, NonZeroUsize::MIN),
            (Rules::ENGLISH, 5, cores),
        ],
    };
    println!(
        "| Game | Pieces | Threads | Million positions | Seconds | Million a second | Disk, MB \
         | Memory, MB: planned, peak | Cached probe, ns | Over a move list | First probe, µs |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|---|");
    for (rules, pieces, threads) in builds {
        print_row(rules, pieces, threads)?;
    }
    Ok(())
}

fn print_row(rules: Rules, pieces: usize, threads: NonZeroUsize) -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    reset_peak_memory();
    let start = Instant::now();
    let mut builder = Builder::new(rules, pieces, &folder)?;
    builder.set_threads(threads);
    builder.finish()?;
    let seconds = start.elapsed().as_secs_f64();
    let millions = builder.positions() as f64 / 1e6;
    let rate = millions / seconds;
    let disk = builder.bytes_written() as f64 / MEGABYTE;
    let planned = builder.memory_needed() as f64 / MEGABYTE;
    let peak = peak_memory().map_or("?".to_owned(), |bytes| format!("{:.0}", bytes / MEGABYTE));

    let tables = Tables::open_with_cache(&folder, CACHE_MEBIBYTES)?;
    let sample = sample(rules, pieces);
    let probe = |position: &Position| drop(black_box(tables.probe(position)));
    let first = time_each(&sample[..SAMPLE / 200], 1, probe).as_micros();
    let cached = time_each(&sample, ROUNDS, probe).as_nanos();
    let mut moves = MoveList::new();
    let list = |position: &Position| position.legal_moves_into(black_box(&mut moves));
    let ratio = cached as f64 / time_each(&sample, ROUNDS, list).as_nanos() as f64;
    println!(
        "| {rules} | {pieces} | {threads} | {millions:.1} | {seconds:.1} | {rate:.1} | {disk:.1} \
         | {planned:.0}, {peak} | {cached} | {ratio:.1} | {first} |"
    );
    Ok(())
}

/// Positions with exactly so many pieces, some of each side, on random squares.
fn sample(rules: Rules, pieces: usize) -> Vec<Position> {
    let squares: Vec<_> = rules.squares().collect();
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut sample = Vec::new();
    while sample.len() < SAMPLE {
        let mut setup = Setup::new(Color::ALL[rng.random_range(0..2)]);
        for _ in 0..pieces {
            let color = Color::ALL[rng.random_range(0..2)];
            let role = if rng.random() { Role::King } else { Role::Man };
            let square = squares[rng.random_range(0..squares.len())];
            setup.place(square, Piece::new(color, role));
        }
        if let Ok(position) = Position::from_setup(rules, &setup)
            && position.pieces().count() == pieces
            && position.outcome().is_none()
            && position.opponent_can_move()
        {
            sample.push(position);
        }
    }
    sample
}

/// The mean time for a position, in the quickest of some rounds.
fn time_each(sample: &[Position], rounds: usize, mut work: impl FnMut(&Position)) -> Duration {
    let round = |_| {
        let start = Instant::now();
        sample.iter().for_each(&mut work);
        start.elapsed()
    };
    (0..rounds).map(round).min().unwrap_or_default() / sample.len() as u32
}

/// Only Linux has this file. Elsewhere the peak is not shown.
fn reset_peak_memory() {
    let _ = fs::write("/proc/self/clear_refs", "5");
}

fn peak_memory() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    let kibibytes: f64 = line.split_whitespace().nth(1)?.parse().ok()?;
    Some(1024.0 * kibibytes)
}
