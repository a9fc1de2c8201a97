//! Plays the games that are asked for over one connection.

use std::{
    fmt::Display,
    io,
    time::{Duration, Instant},
};

use checkers_core::{Color, Game, Position, Rules, Setup};
use checkers_engine::{
    Clock, Engine, Limits, Weights,
    protocol::{
        ProtocolError, ProtocolErrorKind,
        dxp::{Message, Reply, SentMove, TakeBackReply, Verdict},
    },
};
use kit::exit;

use super::{
    peer::{Peer, Received},
    verdict::verdict_of,
};
use crate::thinking::{self, ENGINE_NAME};

/// A game in progress, and the terms on which it is played.
struct Round {
    game: Game,
    side: Color,
    /// What is left of our time, if there is a limit.
    remaining: Option<Duration>,
    /// How many moves each side makes before the game is broken off, if there is a limit.
    move_limit: Option<u32>,
}

impl Round {
    fn moves_to_go(&self) -> Option<u32> {
        let history = self.game.history();
        let ours = history.filter(|(position, _)| position.turn() == self.side);
        Some(self.move_limit?.saturating_sub(ours.count() as u32))
    }

    fn limits(&self, pace: Duration) -> Limits<'static> {
        let Some(remaining) = self.remaining else {
            return thinking::for_move_time(Limits::new(), pace, &self.game);
        };
        let clock = Clock::new(remaining);
        Limits::new().clock(match self.moves_to_go() {
            Some(moves) => clock.moves_to_go(moves),
            None => clock,
        })
    }

    /// Goes back to the position before this move, and returns whether the game has had it.
    fn go_back(&mut self, move_number: u16, turn: Color) -> bool {
        let is_black = |side| usize::from(side == Color::Black);
        let skipped_plies = 2 + is_black(self.game.start().turn());
        let plies = (2 * usize::from(move_number) + is_black(turn)).checked_sub(skipped_plies);
        let Some(plies) = plies.filter(|&plies| plies <= self.game.history().len()) else {
            return false;
        };
        while self.game.history().len() > plies {
            self.game.undo();
        }
        true
    }
}

pub(super) struct Follower {
    peer: Peer,
    rules: Rules,
    /// The time for a move when a game has no limit.
    pace: Duration,
    engine: Engine,
    round: Option<Round>,
}

impl Follower {
    pub(super) fn new(peer: Peer, rules: Rules, pace: Duration) -> Follower {
        // The weights are unpacked now, while no clock is running.
        Weights::built_in(&rules);
        Follower {
            peer,
            rules,
            pace,
            engine: Engine::new(),
            round: None,
        }
    }

    /// Returns when the peer hangs up, or wants no more games.
    pub(super) fn serve(mut self) -> io::Result<()> {
        loop {
            let received = if self.is_our_turn() {
                self.peer.try_receive()
            } else {
                Some(self.peer.receive())
            };
            match received {
                None => self.take_turn()?,
                Some(Received::Closed) => return Ok(()),
                Some(Received::Unreadable(error)) => self.refuse_unreadable(&error)?,
                Some(Received::Message(message)) => {
                    self.obey(&message)?;
                    if matches!(message, Message::End { is_last: true, .. }) {
                        return Ok(());
                    }
                }
            }
        }
    }

    fn is_our_turn(&self) -> bool {
        let round = self.round.as_ref();
        round.is_some_and(|round| round.game.turn() == round.side)
    }

    fn obey(&mut self, message: &Message) -> io::Result<()> {
        match *message {
            Message::Request {
                ref name,
                follower,
                time,
                moves,
                ref start,
            } => {
                let game = match self.set_up(start.as_ref()) {
                    Ok(game) => game,
                    Err(error) => return self.refuse_game(Reply::NotThisGame, error),
                };
                exit::note(format_args!("playing {follower} against {name}"));
                self.engine.clear();
                self.round = Some(Round {
                    game,
                    side: follower,
                    remaining: (!time.is_zero()).then_some(time),
                    move_limit: (moves > 0).then_some(moves.into()),
                });
                self.answer(Reply::Accepted)
            }
            Message::Move(ref sent) => match self.play_their_move(sent) {
                Ok(()) => Ok(()),
                Err(error) => self.complain(error),
            },
            Message::End { is_last, .. } => self.confirm_end(is_last),
            Message::TakeBack { move_number, turn } => self.take_back(move_number, turn),
            Message::Chat(ref text) => {
                exit::note(format_args!("chat: {text}"));
                Ok(())
            }
            Message::Answer { .. } | Message::TakeBackAnswer(_) => {
                self.complain("that answers nothing that was asked")
            }
        }
    }

    fn set_up(&self, start: Option<&Setup>) -> Result<Game, String> {
        if self.round.is_some() {
            return Err("a game is being played already".to_owned());
        }
        let Some(setup) = start else {
            return Ok(Game::new(self.rules));
        };
        match Position::from_setup(self.rules, setup) {
            Ok(position) => Ok(Game::from_position(position)),
            Err(error) => Err(error.to_string()),
        }
    }

    fn answer(&mut self, reply: Reply) -> io::Result<()> {
        let name = format!("{ENGINE_NAME} {}", env!("CARGO_PKG_VERSION"));
        self.peer.send(&Message::Answer { name, reply })
    }

    fn refuse_game(&mut self, reply: Reply, why: impl Display) -> io::Result<()> {
        exit::note(format_args!("refused a game: {why}"));
        self.answer(reply)
    }

    fn refuse_unreadable(&mut self, error: &ProtocolError) -> io::Result<()> {
        match error.command() {
            Some("R") if error.kind() == ProtocolErrorKind::Version => {
                self.refuse_game(Reply::WrongVersion, error)
            }
            Some("R") => self.refuse_game(Reply::NotThisGame, error),
            // Two programs that complained of each other's chat would never stop.
            Some("C") => {
                exit::note(format_args!("error: {error}"));
                Ok(())
            }
            _ => self.complain(error),
        }
    }

    /// Reports a bad message on standard error, and by chat, since DXP has no message for errors.
    fn complain(&mut self, error: impl Display) -> io::Result<()> {
        let text = format!("error: {error}");
        exit::note(&text);
        let printable = text.replace(|symbol| !matches!(symbol, ' '..='~'), "?");
        let shortened = printable.chars().take(Message::MAX_LEN - 1).collect();
        self.peer.send(&Message::Chat(shortened))
    }

    fn play_their_move(&mut self, sent: &SentMove) -> Result<(), String> {
        let Some(round) = &mut self.round else {
            return Err("a move was sent outside a game".to_owned());
        };
        if round.game.turn() == round.side {
            return Err("a move was sent out of turn".to_owned());
        }
        let mv = sent.resolve(round.game.position());
        let mv = mv.map_err(|error| error.to_string())?;
        round.game.play_on(mv).map_err(|error| error.to_string())
    }

    fn take_back(&mut self, move_number: u16, turn: Color) -> io::Result<()> {
        let round = self.round.as_mut();
        let reply = if round.is_some_and(|round| round.go_back(move_number, turn)) {
            TakeBackReply::Done
        } else {
            TakeBackReply::Refused
        };
        self.peer.send(&Message::TakeBackAnswer(reply))
    }

    /// Outside a game, the peer's message is itself the confirmation, and is not answered.
    fn confirm_end(&mut self, is_last: bool) -> io::Result<()> {
        if self.round.take().is_none() {
            return Ok(());
        }
        exit::note("the other program ended the game");
        let verdict = Verdict::Unknown;
        self.peer.send(&Message::End { verdict, is_last })
    }

    /// Sends a move, or ends the game. Does neither if the peer interrupts the search.
    fn take_turn(&mut self) -> io::Result<()> {
        let start = Instant::now();
        let Some(round) = &mut self.round else {
            return Ok(());
        };
        if round.game.claimable_draw().is_some() {
            round.game.claim_draw().map_err(io::Error::other)?;
        }
        let is_interrupted = self.peer.interruption_check();
        let limits = round.limits(self.pace).stop_if(&is_interrupted);
        let analysis = match round.moves_to_go() {
            Some(0) => None,
            _ => self.engine.search(&round.game, limits),
        };
        let Some(analysis) = analysis else {
            return self.end_game();
        };
        if is_interrupted() {
            return Ok(());
        }
        let mv = analysis.best_move();
        if round.game.play(mv).is_err() {
            // The game has the most plies that one can have.
            return self.end_game();
        }
        let sent = SentMove::new(mv, start.elapsed()).map_err(io::Error::other)?;
        self.peer.send(&Message::Move(sent))?;
        if let Some(remaining) = &mut round.remaining {
            *remaining = remaining.saturating_sub(start.elapsed());
        }
        Ok(())
    }

    fn end_game(&mut self) -> io::Result<()> {
        let Some(round) = self.round.take() else {
            return Ok(());
        };
        let outcome = round.game.outcome();
        match outcome {
            Some(outcome) => exit::note(outcome),
            None => exit::note("the game has reached its limit of moves"),
        }
        self.peer.send(&Message::End {
            verdict: verdict_of(round.side, outcome),
            is_last: false,
        })
    }
}
