//! `checkers hub`: the engine, on standard input and output.
//!
//! Some clients merge standard error into the conversation, so nothing is written there.

mod level;
mod options;
mod output;
mod search;

use std::io;

use checkers_core::Game;
use checkers_engine::{
    Engine, Weights,
    protocol::{ProtocolErrorKind, hub::Line},
};
use kit::exit::Failure;

use self::{
    level::SearchLevel,
    options::Options,
    output::{send, send_error},
    search::{Mode, Request, Search},
};
use crate::thinking::ENGINE_NAME;

/// Answers commands until `quit` or the end of the input.
pub(crate) fn run(arguments: &[String]) -> Result<(), Failure> {
    let mut server = Server::new();
    let mut arguments = arguments.iter().peekable();
    while let Some(argument) = arguments.next() {
        let setting = argument.strip_prefix("--").and_then(|setting| {
            setting.split_once('=').or_else(|| {
                let value = arguments.next_if(|next| !next.starts_with("--"))?;
                Some((setting, value))
            })
        });
        match setting {
            Some((name, value)) => server.set_option(name, value)?,
            None => send_error(format_args!("expected --NAME=VALUE, found {argument:?}"))?,
        }
    }
    let result = server.serve();
    server.finish_search();
    result
}

struct Server {
    options: Options,
    /// There is none after a bad `pos`, so that an earlier position is not searched in its place.
    game: Option<Game>,
    level: SearchLevel,
    /// The engine is made when it is first needed, and a search takes it along.
    engine: Option<Engine>,
    search: Option<Search>,
}

impl Server {
    fn new() -> Server {
        let options = Options::new();
        Server {
            game: Some(Game::new(*options.notation().rules())),
            options,
            level: SearchLevel::default(),
            engine: None,
            search: None,
        }
    }

    fn serve(&mut self) -> Result<(), Failure> {
        let mut input = io::stdin().lock();
        loop {
            match Line::read(&mut input) {
                Ok(None) => return Ok(()),
                Ok(Some(line)) if line.command() == "quit" => return Ok(()),
                Ok(Some(line)) => self.obey(&line)?,
                Err(error) if error.kind() == ProtocolErrorKind::Io => {
                    return Err(Failure::call(error));
                }
                Err(error) => {
                    send_error(&error)?;
                    self.give_up_on(error.command())?;
                }
            }
        }
    }

    /// Keeps in step with a client whose command could not be read.
    fn give_up_on(&mut self, command: Option<&str>) -> io::Result<()> {
        match command {
            Some("pos") => self.game = None,
            Some("go") => {
                self.finish_search();
                send(&Line::new("done"))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn obey(&mut self, line: &Line) -> io::Result<()> {
        // Only three commands belong in a search. Any other ends it and is then obeyed.
        let obey_when_idle = match line.command() {
            "ping" => return send(&Line::new("pong")),
            "ponder-hit" => {
                self.search.iter().for_each(Search::end_pondering);
                return Ok(());
            }
            "stop" => {
                self.finish_search();
                return Ok(());
            }
            "hub" => Server::greet,
            "set-param" => Server::set_param,
            "init" => Server::init,
            "new-game" => Server::new_game,
            "pos" => Server::set_position,
            "level" => Server::set_level,
            "go" => Server::go,
            unknown => return send_error(format_args!("there is no command {unknown:?}")),
        };
        self.finish_search();
        obey_when_idle(self, line)
    }

    /// Stops any search, and waits until it has sent its `done`.
    fn finish_search(&mut self) {
        if let Some(search) = self.search.take() {
            self.engine = Some(search.finish());
        }
    }

    fn greet(&mut self, _: &Line) -> io::Result<()> {
        let id = Line::new("id")
            .with("name", ENGINE_NAME)
            .with("version", env!("CARGO_PKG_VERSION"));
        send(&id)?;
        for declaration in self.options.declarations() {
            send(&declaration)?;
        }
        send(&Line::new("wait"))
    }

    fn set_param(&mut self, line: &Line) -> io::Result<()> {
        match (line.value("name"), line.value("value")) {
            (Some(name), Some(value)) => self.set_option(name, value),
            _ => send_error("set-param needs a name and a value"),
        }
    }

    fn set_option(&mut self, name: &str, value: &str) -> io::Result<()> {
        let former_rules = *self.options.notation().rules();
        if let Err(error) = self.options.set(name, value) {
            return send_error(format_args!("{name}: {error}"));
        }
        let rules = *self.options.notation().rules();
        if rules != former_rules {
            self.game = Some(Game::new(rules));
        }
        if Options::needs_new_engine(name) {
            self.engine = None;
        }
        Ok(())
    }

    fn take_engine(&mut self) -> Engine {
        let engine = self.engine.take();
        let mut engine = engine.unwrap_or_else(|| self.options.new_engine());
        self.options.configure(&mut engine);
        engine
    }

    fn init(&mut self, _: &Line) -> io::Result<()> {
        let rules = *self.options.notation().rules();
        // The weights are unpacked and the table is allocated now, while no clock is running.
        Weights::built_in(&rules);
        self.engine = Some(self.take_engine());
        for error in self.options.unsuited_files(&rules) {
            send_error(error)?;
        }
        send(&Line::new("ready"))
    }

    fn new_game(&mut self, _: &Line) -> io::Result<()> {
        if let Some(engine) = &mut self.engine {
            engine.clear();
        }
        Ok(())
    }

    fn set_position(&mut self, line: &Line) -> io::Result<()> {
        self.level = SearchLevel::default();
        match self.options.notation().read_game(line) {
            Ok(game) => self.game = Some(game),
            Err(error) => {
                self.game = None;
                send_error(error)?;
            }
        }
        Ok(())
    }

    fn set_level(&mut self, line: &Line) -> io::Result<()> {
        match self.level.with(line) {
            Ok(level) => self.level = level,
            Err(error) => send_error(error)?,
        }
        Ok(())
    }

    fn go(&mut self, line: &Line) -> io::Result<()> {
        let level = std::mem::take(&mut self.level);
        let Some(game) = self.game.clone() else {
            send_error("there is no position to search, since the last one was refused")?;
            return send(&Line::new("done"));
        };
        for error in self.options.unsuited_files(game.rules()) {
            send_error(error)?;
        }
        let request = Request {
            game,
            level,
            mode: Mode::of(line),
            notation: self.options.notation(),
            tables: self.options.tables().cloned(),
        };
        self.search = Some(Search::start(self.take_engine(), request)?);
        Ok(())
    }
}
