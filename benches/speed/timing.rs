//! Ratios of two speeds, on a machine whose own speed wanders.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use crate::yardstick;

/// Something to time. It gives things a second.
pub type Rate<'a> = &'a dyn Fn() -> f64;

/// Repeats the work for at least this long.
pub fn rate_for(least: Duration, work: impl Fn() -> u64) -> f64 {
    let (started, mut done) = (Instant::now(), 0);
    while started.elapsed() < least {
        done += black_box(work());
    }
    done as f64 / started.elapsed().as_secs_f64()
}

/// Repeats the work for at least a second.
pub fn rate(work: impl Fn() -> u64) -> f64 {
    rate_for(Duration::from_secs(1), work)
}

pub fn y() -> f64 {
    yardstick::LEAVES as f64 / yardstick::run().as_secs_f64()
}

/// The mean rate of each of the works over that of the reference, which runs before, between and after the rounds.
/// Best times would favour whichever is the shorter, since it more often fits a quiet moment.
pub fn ratios(rounds: u32, reference: Rate<'_>, works: &[Rate<'_>]) -> Vec<f64> {
    let (mut base, mut sums) = (reference(), vec![0f64; works.len()]);
    for _ in 0..rounds {
        sums.iter_mut()
            .zip(works)
            .for_each(|(sum, work)| *sum += work());
        base += reference();
    }
    sums.into_iter()
        .map(|sum| sum / f64::from(rounds) / (base / f64::from(rounds + 1)))
        .collect()
}
