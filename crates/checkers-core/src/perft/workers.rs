//! Shares numbered jobs among threads. Each takes the next job when it is free, which balances the work.

use alloc::vec::Vec;

use super::{Monitor, RunError};

/// More threads than this would only cost memory.
pub(super) const MOST_THREADS: usize = 1024;

/// Runs `work` on each thread, with an iterator over that thread's jobs, and returns what each returned.
pub(super) fn share<T: Send>(
    threads: usize,
    jobs: usize,
    monitor: &Monitor,
    work: impl Fn(&mut dyn Iterator<Item = usize>) -> T + Sync,
) -> Result<Vec<T>, RunError> {
    let run = |next: &mut dyn Iterator<Item = usize>| {
        let open = next.take_while(|&job| job < jobs && !monitor.is_cancelled());
        work(&mut open.inspect(|&job| monitor.report(job, jobs)))
    };
    let results = on_threads(threads.min(jobs), &run);
    if monitor.is_cancelled() {
        return Err(RunError::Cancelled);
    }
    monitor.report(1, 1);
    Ok(results)
}

type Work<'a, T> = &'a (dyn Fn(&mut dyn Iterator<Item = usize>) -> T + Sync);

#[cfg(feature = "std")]
fn on_threads<T: Send>(threads: usize, work: Work<'_, T>) -> Vec<T> {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    let next = AtomicUsize::new(0);
    let run = || work(&mut core::iter::repeat_with(|| next.fetch_add(1, Relaxed)));
    if threads <= 1 {
        return Vec::from([run()]);
    }
    std::thread::scope(|scope| {
        // A thread that the system refuses leaves its share to the others.
        let helpers: Vec<_> = (1..threads)
            .map_while(|_| std::thread::Builder::new().spawn_scoped(scope, run).ok())
            .collect();
        let own = run();
        let joined = helpers.into_iter().map(|helper| {
            helper
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        joined.chain([own]).collect()
    })
}

#[cfg(not(feature = "std"))]
fn on_threads<T: Send>(_threads: usize, work: Work<'_, T>) -> Vec<T> {
    Vec::from([work(&mut (0..))])
}
