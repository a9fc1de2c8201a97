//! An outside engine that speaks Hub.

use std::{
    collections::HashMap,
    io::{BufReader, Write},
    process::Stdio,
    sync::mpsc::{self, Sender},
    thread,
    time::Duration,
};

use checkers_core::{Game, Move, Rules};
use checkers_engine::protocol::hub::{Line, Notation};

use super::{
    clock::{Allowance, TimeControl},
    deadline::Deadline,
    player::{Fault, Player},
    process::Process,
    settings::Settings,
};
use crate::inbox::{self, Inbox};

/// How long an engine has to end by itself after `quit`.
const QUIT_TIME: Duration = Duration::from_millis(500);
/// An engine's declarations beyond this many are not kept.
const MAX_DECLARATIONS: usize = 256;

/// An option that is set before `init`.
#[derive(Clone)]
pub(super) struct HubOption {
    pub(super) name: String,
    pub(super) value: String,
}

/// How to start an engine and talk to it.
pub(super) struct HubEngine {
    pub(super) command: Vec<String>,
    pub(super) options: Vec<HubOption>,
    pub(super) notation: Notation,
}

pub(super) struct HubPlayer<'a> {
    engine: &'a HubEngine,
    settings: &'a Settings,
    name: Option<String>,
    link: Option<Link>,
}

impl<'a> HubPlayer<'a> {
    pub(super) fn new(engine: &'a HubEngine, settings: &'a Settings) -> HubPlayer<'a> {
        HubPlayer {
            engine,
            settings,
            name: None,
            link: None,
        }
    }

    fn start(&mut self) -> Result<Link, Fault> {
        let deadline = Deadline::after(self.settings.start_time(), self.settings);
        let link = Link::open(&self.engine.command)?;
        link.send(Line::new("hub"));
        let mut declarations = HashMap::new();
        link.receive_until("wait", &deadline, |line| {
            let Some(name) = line.value("name") else {
                return;
            };
            if line.command() == "id" {
                let version = line.value("version").unwrap_or_default();
                self.name = Some(excerpt(format!("{name} {version}").trim()));
            } else if line.command() == "param" && declarations.len() < MAX_DECLARATIONS {
                declarations.insert(name.to_owned(), line);
            }
        })?;
        let variant = self.variant_option(declarations.get("variant"))?;
        for HubOption { name, value } in variant.iter().chain(&self.engine.options) {
            // An engine ignores an option that it does not know, which would hide a misspelling.
            if !declarations.contains_key(name) {
                return Err(Fault::Unavailable(format!("it has no option {name}")));
            }
            let line = Line::new("set-param").with("name", name);
            link.send(line.with("value", value));
        }
        link.send(Line::new("init"));
        link.receive_until("ready", &deadline, drop)?;
        Ok(link)
    }

    /// The option that asks for the match's rules, unless none is needed or the user gave one.
    fn variant_option(&self, declaration: Option<&Line>) -> Result<Option<HubOption>, Fault> {
        let name = "variant".to_owned();
        let rules = self.settings.rules;
        let is_given = self.engine.options.iter().any(|option| option.name == name);
        if is_given || (declaration.is_none() && rules == Rules::INTERNATIONAL) {
            return Ok(None);
        }
        let value = self.engine.notation.variant_name();
        let values = declaration.and_then(|line| line.value("values"));
        let is_listed = values.is_none_or(|values| values.split(' ').any(|listed| listed == value));
        // No list has house rules, so for those it is left to the engine to object.
        if !is_listed && rules == rules.preset() {
            return Err(Fault::Unavailable(format!("it has no variant {value}")));
        }
        Ok(Some(HubOption { name, value }))
    }
}

impl Player for HubPlayer<'_> {
    fn own_name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn time_control(&self) -> Option<TimeControl> {
        Some(self.settings.control)
    }

    fn begin_game(&mut self, _: &Game, _: u64) -> Result<(), Fault> {
        let link = match self.link.take() {
            Some(link) => link,
            None => self.start()?,
        };
        link.send(Line::new("new-game"));
        self.link = Some(link);
        Ok(())
    }

    fn choose(&mut self, game: &Game, allowance: Allowance) -> Result<Move, Fault> {
        let deadline = Deadline::after(allowance.most, self.settings);
        let link = self.link.as_ref().ok_or(Fault::Crashed)?;
        let notation = &self.engine.notation;
        let position = notation.write_game(game);
        link.send(position.map_err(|error| Fault::Unavailable(error.to_string()))?);
        link.send(level_line(allowance.control));
        link.send(Line::new("go").with_flag("think"));
        let done = link.receive_done(&deadline)?;
        let Some(text) = done.value("move") else {
            return Err(Fault::Foul("it gave no move".to_owned()));
        };
        let mv = notation.read_move(game.position(), text);
        mv.map_err(|error| Fault::Foul(error.to_string()))
    }

    fn shut_down(&mut self) {
        self.link = None;
    }
}

impl Drop for HubPlayer<'_> {
    fn drop(&mut self) {
        if let Some(link) = &self.link {
            link.send(Line::new("quit"));
            let deadline = Deadline::after(QUIT_TIME, self.settings);
            while deadline.receive(&link.inbox).is_ok() {}
        }
    }
}

fn level_line(control: TimeControl) -> Line {
    let line = Line::new("level");
    let seconds = |time: Duration| format!("{:.3}", time.as_secs_f64());
    match control {
        TimeControl::PerMove(time) => line.with("move-time", seconds(time)),
        TimeControl::PerGame { time, increment } => {
            // The engine adds the increment itself.
            let increment = increment.min(time);
            line.with("time", seconds(time - increment))
                .with("inc", seconds(increment))
        }
    }
}

/// A running engine, with a thread for each of its pipes, so that neither can block the game.
struct Link {
    outbox: Sender<Line>,
    inbox: Inbox<Line>,
    _process: Process,
}

impl Link {
    fn open(command: &[String]) -> Result<Link, Fault> {
        let mut process = Process::start(command, Stdio::piped())?;
        let mut input = process.take_input()?;
        let mut output = BufReader::new(process.take_output()?);
        let (outbox, lines) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut lines = lines.into_iter();
            lines.try_for_each(|line| input.write_all(format!("{line}\n").as_bytes()))
        })?;
        Ok(Link {
            outbox,
            inbox: inbox::open(move || Line::read(&mut output))?,
            _process: process,
        })
    }

    fn send(&self, line: Line) {
        // If the engine has gone, the wait for its answer finds that out.
        let _ = self.outbox.send(line);
    }

    /// Hands over each line of the start-up until the one with this command. Banners are skipped.
    fn receive_until(
        &self,
        command: &str,
        deadline: &Deadline<'_>,
        mut handle: impl FnMut(Line),
    ) -> Result<(), Fault> {
        loop {
            match deadline.receive(&self.inbox)? {
                Ok(line) if line.command() == command => return Ok(()),
                Ok(line) if line.command() == "error" => {
                    let message = line.value("message").unwrap_or("it reported an error");
                    return Err(Fault::Unavailable(excerpt(message)));
                }
                Ok(line) => handle(line),
                Err(_) => {}
            }
        }
    }

    fn receive_done(&self, deadline: &Deadline<'_>) -> Result<Line, Fault> {
        loop {
            match deadline.receive(&self.inbox)? {
                Ok(line) if line.command() == "done" => return Ok(line),
                Err(error) if error.command() == Some("done") => {
                    return Err(Fault::Foul(format!("its done line is malformed: {error}")));
                }
                _ => {}
            }
        }
    }
}

/// As much of an engine's text as suits a message or a tag.
fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 200;

    text.chars().take(MAX_CHARS).collect()
}
