//! Work on all threads, as a share of as many separate runs side by side.

use std::{num::NonZeroUsize, thread};

use benchmarks::{
    learner::{GAMES, Learner},
    work::count,
};
use checkers_core::{Position, Rules, batch::Batch, perft::Perft};

use crate::{
    table::Table,
    timing::{SHORT_TURN, rate_for},
};

pub(crate) fn perft(table: &mut Table) {
    let start = Position::new(Rules::ENGLISH);
    threads_row(table, "perft", |threads| {
        rate_for(SHORT_TURN, || {
            count(Perft::new(12).threads(threads), &start)
        })
    });
}

pub(crate) fn batches(table: &mut Table) {
    const STEPS: u64 = 100;
    for games_each in [GAMES, 4 * GAMES] {
        let name = format!("batch of {games_each} games a thread");
        threads_row(table, &name, |threads| {
            let batch = Batch::new(Rules::ENGLISH, threads.get() * games_each);
            Learner::<u8>::of(batch.threads(threads)).rate(STEPS)
        });
    }
}

/// Adds the row of some work, whose rate on so many threads the timer gives.
fn threads_row(table: &mut Table, name: &str, timer: impl Fn(NonZeroUsize) -> f64 + Sync) {
    let threads = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let separate_runs = || {
        thread::scope(|scope| {
            let runs: Vec<_> = (0..threads.get())
                .map(|_| scope.spawn(|| timer(NonZeroUsize::MIN)))
                .collect();
            runs.into_iter()
                .map(|run| run.join().expect("the work does not panic"))
                .sum()
        })
    };
    let name = format!("{name}, {threads} threads, against {threads} separate runs");
    table.share_row(&name, separate_runs, || timer(threads));
}
