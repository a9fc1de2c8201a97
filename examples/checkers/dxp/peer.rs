//! The connection to the program that asks for games.

use std::{
    io::{self, BufReader},
    net::{Shutdown, TcpStream},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::TryRecvError,
    },
    thread,
    time::{Duration, Instant},
};

use checkers_engine::protocol::{ProtocolError, ProtocolErrorKind, dxp::Message};

use super::socket;
use crate::inbox::{self, Inbox};

/// pydraughts takes all that arrives together for one message, so two that we send in a row are
/// kept this far apart.
const PAUSE: Duration = Duration::from_millis(100);

pub(super) enum Received {
    Message(Message),
    Unreadable(ProtocolError),
    Closed,
}

pub(super) struct Peer {
    stream: TcpStream,
    inbox: Inbox<Message>,
    /// How many messages have been read, and not yet received, that make a search pointless.
    interruptions: Arc<AtomicUsize>,
    /// When we sent a message, if the peer has sent none since.
    unanswered_since: Option<Instant>,
}

impl Peer {
    pub(super) fn new(stream: TcpStream) -> io::Result<Peer> {
        socket::prepare(&stream)?;
        let interruptions = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&interruptions);
        let mut input = BufReader::new(stream.try_clone()?);
        let inbox = inbox::open(move || {
            let result = Message::read(&mut input);
            let is_interruption = match &result {
                Ok(message) => message.as_ref().is_none_or(interrupts),
                Err(error) => error.kind() == ProtocolErrorKind::Io,
            };
            counter.fetch_add(is_interruption.into(), Relaxed);
            result
        })?;
        Ok(Peer {
            stream,
            inbox,
            interruptions,
            unanswered_since: None,
        })
    }

    /// Whether the peer has ended the game, asked to go back, or hung up.
    pub(super) fn interruption_check(&self) -> impl Fn() -> bool + Sync + use<> {
        let interruptions = Arc::clone(&self.interruptions);
        move || interruptions.load(Relaxed) > 0
    }

    /// Waits for what comes next.
    pub(super) fn receive(&mut self) -> Received {
        let result = self.inbox.recv();
        result.map_or(Received::Closed, |result| self.take(result))
    }

    /// What has come already, if anything has.
    pub(super) fn try_receive(&mut self) -> Option<Received> {
        match self.inbox.try_recv() {
            Ok(result) => Some(self.take(result)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Received::Closed),
        }
    }

    fn take(&mut self, result: Result<Message, ProtocolError>) -> Received {
        self.unanswered_since = None;
        match result {
            Ok(message) => {
                let is_interruption = interrupts(&message);
                self.interruptions
                    .fetch_sub(is_interruption.into(), Relaxed);
                Received::Message(message)
            }
            Err(error) => Received::Unreadable(error),
        }
    }

    pub(super) fn send(&mut self, message: &Message) -> io::Result<()> {
        if let Some(sent) = self.unanswered_since {
            thread::sleep(PAUSE.saturating_sub(sent.elapsed()));
        }
        message.write(&mut self.stream).map_err(io::Error::other)?;
        self.unanswered_since = Some(Instant::now());
        Ok(())
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // This also ends the reading thread. It fails only if the connection is gone already.
        let _ = self.stream.shutdown(Shutdown::Both);
    }
}

fn interrupts(message: &Message) -> bool {
    matches!(message, Message::End { .. } | Message::TakeBack { .. })
}
