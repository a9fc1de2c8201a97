//! Shares jobs among threads.

/// Does every job, on the calling thread and up to `threads - 1` others.
#[cfg(feature = "std")]
pub(super) fn share<J>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) + Sync,
) {
    use std::{
        sync::{Mutex, PoisonError},
        thread,
    };

    if threads <= 1 {
        jobs.for_each(work);
        return;
    }
    let jobs = Mutex::new(jobs);
    let next_job = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work_until_done = || {
        while let Some(job) = next_job() {
            work(job);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system refuses a thread, those that run do its jobs.
            let spawned = thread::Builder::new().spawn_scoped(scope, work_until_done);
            if spawned.is_err() {
                break;
            }
        }
        work_until_done();
    });
}

/// Does every job. There are no threads without `std`.
#[cfg(not(feature = "std"))]
pub(super) fn share<J>(_threads: usize, jobs: impl Iterator<Item = J>, work: impl Fn(J)) {
    jobs.for_each(work);
}
