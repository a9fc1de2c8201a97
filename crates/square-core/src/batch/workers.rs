//! Shares a step among threads.
//!
//! They are started for each step, since a pool that borrows the caller's slices would need `unsafe`
//! code.

#[cfg(feature = "std")]
use core::{
    ops::Range,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering},
};
#[cfg(feature = "std")]
use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    vec::Vec,
};

/// Checks every job and then does them all, on the calling thread and `threads - 1` others.
///
/// Returns false, having done no job, if a check fails or there are not several threads. The check
/// must not panic.
#[cfg(feature = "std")]
pub(super) fn try_share<J: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J>,
    check: impl Fn(&mut J) -> bool + Sync,
    work: impl Fn(&mut J) + Sync,
) -> bool {
    if threads <= 1 {
        return false;
    }
    let jobs: Vec<Mutex<J>> = jobs.map(Mutex::new).collect();
    let to_check = Mutex::new(0..jobs.len());
    let to_do = Mutex::new(0..jobs.len());
    let unchecked = AtomicUsize::new(jobs.len());
    let is_refused = AtomicBool::new(false);
    let take_part = |take: fn(&mut Range<usize>) -> Option<usize>| {
        let next = |remaining| take(&mut lock(remaining));
        while let Some(index) = next(&to_check) {
            if !check(&mut lock(&jobs[index])) {
                is_refused.store(true, Ordering::Relaxed);
            }
            unchecked.fetch_sub(1, Ordering::Release);
        }
        wait_until(|| unchecked.load(Ordering::Acquire) == 0);
        if is_refused.load(Ordering::Relaxed) {
            return;
        }
        while let Some(index) = next(&to_do) {
            work(&mut lock(&jobs[index]));
        }
    };
    // The caller works from the front and the others from the back, so that a game tends to stay
    // in one core's cache.
    let help = || take_part(Range::next_back);
    thread::scope(|scope| {
        // If the system refuses a thread, those that run do its jobs.
        let helpers: Vec<_> = (1..threads)
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, help).ok())
            .collect();
        take_part(Range::next);
        wait_until(|| helpers.iter().all(|helper| helper.is_finished()));
    });
    !is_refused.into_inner()
}

#[cfg(feature = "std")]
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Waits without sleeping. The others need one job's time, which is less than waking a thread
/// takes.
#[cfg(feature = "std")]
fn wait_until(is_ready: impl Fn() -> bool) {
    while !is_ready() {
        thread::yield_now();
    }
}

/// Returns false, since there are no threads without `std`.
#[cfg(not(feature = "std"))]
pub(super) fn try_share<J>(
    _threads: usize,
    _jobs: impl Iterator<Item = J>,
    _check: impl Fn(&mut J) -> bool,
    _work: impl Fn(&mut J),
) -> bool {
    false
}
