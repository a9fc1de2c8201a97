//! An outside engine that speaks DXP. The match is the initiator of every game.

use std::{
    io::{self, BufReader},
    net::{Shutdown, TcpListener, TcpStream},
    process::Stdio,
    thread,
    time::Duration,
};

use checkers_core::{Color, Game, Move};
use checkers_engine::protocol::{
    ProtocolErrorKind,
    dxp::{Message, Reply, SentMove, TakeBackReply, Verdict},
};

use super::{
    clock::{Allowance, TimeControl},
    deadline::Deadline,
    dxp_terms::Terms,
    player::{Fault, Player},
    process::Process,
    settings::Settings,
};
use crate::{
    dxp::{
        socket::{self, Address},
        verdict::verdict_of,
    },
    inbox::{self, Inbox},
};

/// In the command of an engine that the match starts, this stands for the port to call.
pub(super) const PORT_MARK: &str = "{port}";

/// How the connection comes about.
pub(super) enum Contact {
    /// The engine is listening.
    Call(Address),
    /// The engine calls us.
    Await(TcpListener),
    /// The engine is started with this command, and then calls a free port on the loopback.
    Start(Vec<String>),
}

pub(super) struct DxpEngine {
    pub(super) contact: Contact,
    pub(super) terms: Terms,
}

pub(super) struct DxpPlayer<'a> {
    engine: &'a DxpEngine,
    settings: &'a Settings,
    name: Option<String>,
    link: Option<Link>,
    /// The engine's side in the current game.
    side: Color,
    /// How many plies of the current game the engine knows of.
    known_plies: usize,
}

impl<'a> DxpPlayer<'a> {
    pub(super) fn new(engine: &'a DxpEngine, settings: &'a Settings) -> DxpPlayer<'a> {
        DxpPlayer {
            engine,
            settings,
            name: None,
            link: None,
            side: Color::White,
            known_plies: 0,
        }
    }

    fn connect(&self, deadline: &Deadline<'_>) -> Result<Link, Fault> {
        match &self.engine.contact {
            Contact::Call(address) => Link::new(address.connect()?, None),
            Contact::Await(listener) => Link::new(accept(listener, deadline, None)?, None),
            Contact::Start(command) => {
                let listener = Address::loopback(0).listen()?;
                let port = listener.local_addr()?.port().to_string();
                let words = command.iter().map(|word| word.replace(PORT_MARK, &port));
                let mut process = Process::start(&words.collect::<Vec<_>>(), Stdio::null())?;
                let stream = accept(&listener, deadline, Some(&mut process))?;
                Link::new(stream, Some(process))
            }
        }
    }

    /// Ends the game in place of the move that would be ours, and waits for the confirmation.
    fn send_end(&self, game: &Game) -> Result<(), Fault> {
        let link = self.link.as_ref().ok_or(Fault::Crashed)?;
        link.send(&Message::End {
            verdict: verdict_of(!self.side, game.outcome()),
            is_last: false,
        })?;
        match link.receive(&Deadline::after(self.settings.grace, self.settings))? {
            Message::End { is_last: false, .. } => Ok(()),
            _ => Err(out_of_place()),
        }
    }
}

impl Player for DxpPlayer<'_> {
    fn own_name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn time_control(&self) -> Option<TimeControl> {
        Some(TimeControl::PerGame {
            time: self.engine.terms.time,
            increment: Duration::ZERO,
        })
    }

    /// The game that is asked for starts with the engine's move, since it starts to think at once.
    fn begin_game(&mut self, game: &Game, _: u64) -> Result<(), Fault> {
        let deadline = Deadline::after(self.settings.start_time(), self.settings);
        let link = match self.link.take() {
            Some(link) => link,
            None => self.connect(&deadline)?,
        };
        self.side = game.turn();
        self.known_plies = game.history().len();
        link.send(&Message::Request {
            name: "checkers match".to_owned(),
            follower: self.side,
            time: self.engine.terms.time,
            moves: self.engine.terms.moves,
            start: Some(game.position().to_setup()),
        })?;
        let Message::Answer { name, reply } = link.receive(&deadline)? else {
            return Err(out_of_place());
        };
        self.name = Some(name).filter(|name| !name.is_empty());
        if reply != Reply::Accepted {
            let why = format!("it refused the game with code {}", reply as u8);
            return Err(Fault::Unavailable(why));
        }
        self.link = Some(link);
        Ok(())
    }

    fn choose(&mut self, game: &Game, allowance: Allowance) -> Result<Move, Fault> {
        let deadline = Deadline::after(allowance.most, self.settings);
        let link = self.link.as_ref().ok_or(Fault::Crashed)?;
        for (_, mv) in game.history().skip(self.known_plies) {
            let sent = SentMove::new(mv, Duration::ZERO).map_err(io::Error::other)?;
            link.send(&Message::Move(sent))?;
        }
        self.known_plies = game.history().len() + 1;
        match link.receive(&deadline)? {
            Message::Move(sent) => {
                let mv = sent.resolve(game.position());
                mv.map_err(|error| Fault::Foul(error.to_string()))
            }
            Message::End { verdict, is_last } => {
                let confirmation = Message::End {
                    verdict: Verdict::Unknown,
                    is_last,
                };
                if link.send(&confirmation).is_err() || is_last {
                    self.link = None;
                }
                Err(match verdict {
                    Verdict::Loss => Fault::Resigned,
                    _ => Fault::Foul("it ended a game that was not over".to_owned()),
                })
            }
            _ => Err(out_of_place()),
        }
    }

    fn end_game(&mut self, game: &Game) {
        if self.send_end(game).is_err() {
            self.link = None;
        }
    }

    fn shut_down(&mut self) {
        self.link = None;
    }
}

impl Drop for DxpPlayer<'_> {
    /// An engine that called us has no other use, and is told to stop. One that listens is left to
    /// wait for its next call.
    fn drop(&mut self) {
        if let Some(link) = &self.link
            && !matches!(self.engine.contact, Contact::Call(_))
        {
            // The connection is closed next, whether or not this arrives.
            let _ = link.send(&Message::End {
                verdict: Verdict::Unknown,
                is_last: true,
            });
        }
    }
}

fn out_of_place() -> Fault {
    Fault::Foul("it sent a message that was out of place".to_owned())
}

/// Waits for a call, as long as the process that should make it lives.
fn accept(
    listener: &TcpListener,
    deadline: &Deadline<'_>,
    mut caller: Option<&mut Process>,
) -> Result<TcpStream, Fault> {
    listener.set_nonblocking(true)?;
    loop {
        match listener.accept() {
            Ok((stream, _)) => return Ok(stream),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            Err(error) => return Err(error.into()),
        }
        if caller.as_mut().is_some_and(|process| process.has_ended()) {
            return Err(Fault::Unavailable("it ended without calling".to_owned()));
        }
        match deadline.next_wait() {
            Ok(time) => thread::sleep(time),
            Err(Fault::Stalled) => return Err(Fault::Unavailable("it did not call".to_owned())),
            Err(fault) => return Err(fault),
        }
    }
}

/// A connection, and the engine's process if the match started it.
struct Link {
    stream: TcpStream,
    inbox: Inbox<Message>,
    _process: Option<Process>,
}

impl Link {
    fn new(stream: TcpStream, process: Option<Process>) -> Result<Link, Fault> {
        socket::prepare(&stream)?;
        let mut input = BufReader::new(stream.try_clone()?);
        Ok(Link {
            stream,
            inbox: inbox::open(move || Message::read(&mut input))?,
            _process: process,
        })
    }

    fn send(&self, message: &Message) -> Result<(), Fault> {
        message
            .write(&mut &self.stream)
            .map_err(|error| match error.kind() {
                ProtocolErrorKind::Io => Fault::Crashed,
                _ => Fault::Unavailable(error.to_string()),
            })
    }

    /// The next message that bears on the game. Chat is skipped, and taking moves back is refused.
    fn receive(&self, deadline: &Deadline<'_>) -> Result<Message, Fault> {
        loop {
            match deadline.receive(&self.inbox)? {
                Ok(Message::Chat(_)) => {}
                Ok(Message::TakeBack { .. }) => {
                    self.send(&Message::TakeBackAnswer(TakeBackReply::Unsupported))?;
                }
                Ok(message) => return Ok(message),
                Err(error) if error.command() == Some("C") => {}
                Err(error) => return Err(Fault::Foul(format!("a message is malformed: {error}"))),
            }
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        // This also ends the reading thread. It fails only if the connection is gone already.
        let _ = self.stream.shutdown(Shutdown::Both);
    }
}
