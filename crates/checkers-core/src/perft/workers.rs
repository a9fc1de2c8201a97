//! Shares numbered jobs among threads. Each takes the next job when it is free, which balances the
//! work.

use alloc::vec::Vec;

use super::{Monitor, RunError};

/// More threads than this would only cost memory.
pub(super) const MOST_THREADS: usize = 1024;

/// The numbers of the jobs that one thread gets.
pub(super) type Jobs<'a> = &'a mut dyn Iterator<Item = usize>;

/// Runs `work` on each thread, and returns what each returned.
pub(super) fn share<T: Send>(
    threads: usize,
    job_count: usize,
    monitor: &Monitor,
    work: impl Fn(Jobs<'_>) -> T + Sync,
) -> Result<Vec<T>, RunError> {
    let monitored_work = |endless_jobs: Jobs<'_>| {
        let mut jobs = endless_jobs
            .take_while(|&job| job < job_count && !monitor.is_cancelled())
            .inspect(|&job| monitor.report(job, job_count));
        work(&mut jobs)
    };
    let results = on_threads(threads.min(job_count), &monitored_work);
    if monitor.is_cancelled() {
        return Err(RunError::Cancelled);
    }
    monitor.report(1, 1);
    Ok(results)
}

type Work<'a, T> = &'a (dyn Fn(Jobs<'_>) -> T + Sync);

#[cfg(feature = "std")]
fn on_threads<T: Send>(threads: usize, work: Work<'_, T>) -> Vec<T> {
    use std::{
        iter, panic,
        sync::atomic::{AtomicUsize, Ordering::Relaxed},
        thread,
    };

    let next_job = AtomicUsize::new(0);
    let run = || work(&mut iter::repeat_with(|| next_job.fetch_add(1, Relaxed)));
    if threads <= 1 {
        return Vec::from([run()]);
    }
    thread::scope(|scope| {
        // A thread that the system refuses leaves its share to the others.
        let spawned: Vec<_> = (1..threads)
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, run).ok())
            .collect();
        let mut results = Vec::from([run()]);
        for thread in spawned {
            match thread.join() {
                Ok(result) => results.push(result),
                Err(payload) => panic::resume_unwind(payload),
            }
        }
        results
    })
}

#[cfg(not(feature = "std"))]
fn on_threads<T: Send>(_threads: usize, work: Work<'_, T>) -> Vec<T> {
    Vec::from([work(&mut (0..))])
}
