//! Another program's messages, read on a thread of their own so that waiting for one can end.

use std::{
    io,
    sync::mpsc::{self, Receiver},
    thread,
};

use checkers_engine::protocol::{ProtocolError, ProtocolErrorKind};

/// A program that sends more than this many messages unasked has to wait until they are taken.
const CAPACITY: usize = 16;

/// Each message, or why it could not be read. It is disconnected when the input ends or fails.
pub(crate) type Inbox<T> = Receiver<Result<T, ProtocolError>>;

/// Calls `read` again and again, until the input ends or the inbox is dropped.
pub(crate) fn open<T: Send + 'static>(
    mut read: impl FnMut() -> Result<Option<T>, ProtocolError> + Send + 'static,
) -> io::Result<Inbox<T>> {
    let (sender, inbox) = mpsc::sync_channel(CAPACITY);
    thread::Builder::new().spawn(move || {
        while let Some(message) = read().transpose() {
            let has_failed =
                matches!(&message, Err(error) if error.kind() == ProtocolErrorKind::Io);
            if has_failed || sender.send(message).is_err() {
                break;
            }
        }
    })?;
    Ok(inbox)
}
