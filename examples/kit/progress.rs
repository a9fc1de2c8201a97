//! Ways to show progress. Bars go to standard error, and only if that is a terminal.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

pub use indicatif::ProgressBar;
use indicatif::ProgressStyle;

/// The time before a polled bar first shows, and between its updates.
const POLL_INTERVAL: Duration = Duration::from_millis(500);
/// The number of steps into which a polled bar divides the work.
const STEPS: u64 = 10_000;

fn bar(length: u64, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style)
}

/// A bar for reading a file of this many bytes.
pub fn bytes_bar(length: u64) -> ProgressBar {
    bar(length, "{wide_bar} {bytes}/{total_bytes}")
}

/// Runs the work. If it takes a while, another thread polls `fraction_done` and shows a bar.
pub fn with_polled_bar<T>(fraction_done: impl Fn() -> f32 + Send, work: impl FnOnce() -> T) -> T {
    // Nothing is ever sent: dropping the sender wakes the bar's thread.
    let (sender, receiver) = mpsc::channel::<()>();
    let show_progress = move || {
        let bar = bar(STEPS, "{wide_bar} {percent}% {eta} left");
        while receiver.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            bar.set_position((fraction_done() * STEPS as f32) as u64);
        }
        bar.finish_and_clear();
    };
    thread::scope(|scope| {
        // The work goes on without a bar if the system has no thread to spare.
        let _ = thread::Builder::new().spawn_scoped(scope, show_progress);
        let result = work();
        drop(sender);
        result
    })
}

/// The time that the rest of some work will take at the pace so far, such as `12:05 left`.
pub fn time_left(elapsed: Duration, done: u64, to_do: u64) -> String {
    let seconds_each = elapsed.as_secs_f64() / done.max(1) as f64;
    let seconds_left = (seconds_each * to_do as f64) as u64;
    let minutes = seconds_left / 60;
    let seconds = seconds_left % 60;
    format!("{minutes}:{seconds:02} left")
}
