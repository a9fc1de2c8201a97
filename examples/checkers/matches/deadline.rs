//! Waiting for an outside engine, but not for ever.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use super::{player::Fault, settings::Settings};

/// How often a wait looks at whether the match has been broken off.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub(super) struct Deadline<'a> {
    end: Instant,
    settings: &'a Settings,
}

impl<'a> Deadline<'a> {
    pub(super) fn after(time: Duration, settings: &'a Settings) -> Deadline<'a> {
        Deadline {
            end: Instant::now() + time,
            settings,
        }
    }

    /// How long to wait before asking again, or why the waiting is over.
    pub(super) fn next_wait(&self) -> Result<Duration, Fault> {
        if self.settings.is_stopped() {
            return Err(Fault::Interrupted);
        }
        let left = self.end.checked_duration_since(Instant::now());
        Ok(left.ok_or(Fault::Stalled)?.min(POLL_INTERVAL))
    }

    /// The next message. The deadline holds even for an engine that keeps sending.
    pub(super) fn receive<T>(&self, inbox: &Receiver<T>) -> Result<T, Fault> {
        loop {
            match inbox.recv_timeout(self.next_wait()?) {
                Ok(message) => return Ok(message),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crashed),
            }
        }
    }
}
