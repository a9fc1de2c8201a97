//! Shares jobs among threads.

/// Does every job, on the calling thread and up to `threads - 1` others.
#[cfg(feature = "std")]
pub(super) fn share<J>(
    threads: usize,
    jobs: impl DoubleEndedIterator<Item = J> + Send,
    work: impl Fn(J) + Sync,
) {
    use std::{
        sync::{Mutex, PoisonError},
        thread,
        vec::Vec,
    };

    if threads <= 1 {
        jobs.for_each(work);
        return;
    }
    let jobs = Mutex::new(jobs);
    let remaining = || jobs.lock().unwrap_or_else(PoisonError::into_inner);
    // The caller works from the front and the others from the back, so that from step to step a
    // game tends to stay in one core's cache.
    let first_job = || remaining().next();
    let last_job = || remaining().next_back();
    let help = || core::iter::from_fn(last_job).for_each(&work);
    thread::scope(|scope| {
        // If the system refuses a thread, those that run do its jobs.
        let helpers: Vec<_> = (1..threads)
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, help).ok())
            .collect();
        core::iter::from_fn(first_job).for_each(&work);
        // The others are within one job of the end, which comes sooner than a sleeper is woken.
        while !helpers.iter().all(|helper| helper.is_finished()) {
            thread::yield_now();
        }
    });
}

/// Does every job. There are no threads without `std`.
#[cfg(not(feature = "std"))]
pub(super) fn share<J>(_threads: usize, jobs: impl Iterator<Item = J>, work: impl Fn(J)) {
    jobs.for_each(work);
}
