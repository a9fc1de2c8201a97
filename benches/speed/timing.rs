//! Ratios of two speeds, on a machine whose own speed wanders.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use benchmarks::yardstick;

/// The length of one turn in a row that is a share of another speed.
pub(crate) const SHORT_TURN: Duration = Duration::from_millis(50);

/// Times some work, and returns how many things it did in a second.
pub(crate) type Timer<'a> = &'a dyn Fn() -> f64;

/// Repeats the work for at least this long. The work returns how many things it did.
pub(crate) fn rate_for(least: Duration, work: impl Fn() -> u64) -> f64 {
    let started = Instant::now();
    let mut done = 0;
    while started.elapsed() < least {
        done += black_box(work());
    }
    done as f64 / started.elapsed().as_secs_f64()
}

/// Repeats the work for at least a second.
pub(crate) fn rate(work: impl Fn() -> u64) -> f64 {
    rate_for(Duration::from_secs(1), work)
}

/// The yardstick's leaves a second, which the table calls Y.
pub(crate) fn yardstick_rate() -> f64 {
    yardstick::LEAVES as f64 / yardstick::run().as_secs_f64()
}

/// The mean rate of each timer over that of the reference, which runs before, between and after
/// the rounds. Best times would favour the shorter work, since it more often fits a quiet moment.
pub(crate) fn ratios(rounds: u32, reference: Timer<'_>, timers: &[Timer<'_>]) -> Vec<f64> {
    let mut reference_sum = reference();
    let mut sums = vec![0.0; timers.len()];
    for _ in 0..rounds {
        for (sum, timer) in sums.iter_mut().zip(timers) {
            *sum += timer();
        }
        reference_sum += reference();
    }
    let reference_mean = reference_sum / f64::from(rounds + 1);
    let ratio = |sum: f64| sum / f64::from(rounds) / reference_mean;
    sums.into_iter().map(ratio).collect()
}
