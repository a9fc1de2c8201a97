//! Runs seeded trials, and estimates their mean.

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

/// A 95% interval reaches this many standard errors to each side.
const STANDARD_ERRORS: f64 = 1.96;

/// The results of a trial with each seed below `count`, run on all cores, in no set order.
pub(crate) fn run<T: Send>(count: u64, trial: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let next_seed = AtomicU64::new(0);
    let work = || {
        let mut results = Vec::new();
        loop {
            let seed = next_seed.fetch_add(1, Ordering::Relaxed);
            if seed >= count {
                return results;
            }
            results.push(trial(seed));
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("no trial panics"))
            .collect()
    })
}

/// A mean, with half the width of its 95% interval.
pub(crate) struct Estimate {
    pub(crate) mean: f64,
    pub(crate) margin: f64,
}

impl Estimate {
    pub(crate) fn of(samples: &[f64]) -> Estimate {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
        let variance = squares / (count - 1.0);
        let margin = STANDARD_ERRORS * (variance / count).sqrt();
        Estimate { mean, margin }
    }
}
