//! Long calls, which let other Python threads run and which Ctrl-C ends.

use std::{
    io::{self, Read},
    panic,
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use pyo3::prelude::*;

const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// A search needs the stack that a program's main thread usually has.
const STACK_BYTES: usize = 8 << 20;

/// Runs the work on another thread, while this one watches for signals. If a signal's handler
/// raises, as that of Ctrl-C does, it calls `cancel`, waits for the work, and passes the exception on.
pub(crate) fn run<T: Send>(
    py: Python<'_>,
    cancel: impl FnOnce() + Send,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        thread::scope(|scope| {
            // Nothing is ever sent: dropping the sender wakes this thread.
            let (sender, receiver) = mpsc::channel::<()>();
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            let worker = builder.spawn_scoped(scope, move || {
                let _sender = sender;
                work()
            })?;
            let mut signal = Ok(());
            while signal.is_ok()
                && receiver.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout)
            {
                signal = check_signals();
            }
            if signal.is_err() {
                cancel();
            }
            let result = worker.join();
            let result = result.unwrap_or_else(|cause| panic::resume_unwind(cause));
            signal.map(|()| result)
        })
    })
}

/// As [`run`], for work that watches a flag.
pub(crate) fn run_with_flag<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&AtomicBool) -> T + Send,
) -> PyResult<T> {
    let stop = AtomicBool::new(false);
    run(py, || stop.store(true, Relaxed), || work(&stop))
}

/// An interpreter that is shutting down has no signals to handle.
fn check_signals() -> PyResult<()> {
    Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()))
}

/// Input that fails with the exception of a signal's handler. PyO3 unwraps that again.
pub(crate) struct Interruptible<R>(pub(crate) R);

impl<R: Read> Read for Interruptible<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        check_signals().map_err(io::Error::other)?;
        self.0.read(buffer)
    }
}
