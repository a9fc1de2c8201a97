//! Lets a match end its engines and give its results before a signal ends the program.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use signal_hook::{consts::TERM_SIGNALS, flag, low_level};

/// Holds the number of the signal that has arrived, or zero.
pub(super) struct Signals(Arc<AtomicUsize>);

impl Signals {
    /// From now on, a signal to end only sets the flag.
    pub(super) fn defer(must_stop: &Arc<AtomicBool>) -> io::Result<Signals> {
        let mut signals = TERM_SIGNALS.to_vec();
        #[cfg(unix)]
        signals.push(signal_hook::consts::SIGHUP);
        let arrived = Arc::default();
        for signal in signals {
            flag::register_usize(signal, Arc::clone(&arrived), signal as usize)?;
            flag::register(signal, Arc::clone(must_stop))?;
        }
        Ok(Signals(arrived))
    }

    /// If a signal has arrived, ends the program as it would have.
    pub(super) fn obey(self) -> io::Result<()> {
        match self.0.load(Relaxed) {
            0 => Ok(()),
            signal => low_level::emulate_default_handler(signal as i32),
        }
    }
}
