//! Checkers in a terminal, against the computer or another person.

mod analysis;
mod board;
mod commands;
mod dxp;
mod files;
mod hub;
mod inbox;
mod matches;
mod move_entry;
mod panel;
mod player;
mod session;
mod state;
mod thinking;

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use checkers_core::{Game, Position, Rules};
use clap::{Args, Parser, Subcommand};
use kit::exit::{self, Failure};

use crate::{
    player::{NamedPlayers, Player},
    state::GameState,
};

/// Plays checkers. With no arguments, you play the classic game as Red against the computer.
#[derive(Parser)]
#[command(name = "checkers", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    start: Start,
    /// Who moves first: human, random, easy, medium or hard [default: human, or as loaded]
    #[arg(long, value_name = "WHO")]
    first: Option<Player>,
    /// Who moves second [default: medium, or as loaded]
    #[arg(long, value_name = "WHO")]
    second: Option<Player>,
    /// Makes the computer's play repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the game in this PDN file, after every move. An earlier save there is moved aside
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with a game of this PDN file
    #[arg(long, value_name = "FILE", conflicts_with = "fen")]
    load: Option<PathBuf>,
    /// The game to load, counted from 1 as pdn list does [default: 1]
    #[arg(long, value_name = "N", requires = "load")]
    game: Option<NonZeroUsize>,
    /// Play in plain lines, even on a terminal
    #[arg(long)]
    plain: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Prints the computer's move in a position
    Best {
        #[command(flatten)]
        start: Start,
        /// How long to think
        #[arg(long, value_name = "N", default_value_t = 500)]
        millis: u64,
    },
    /// Speaks the Hub protocol on standard input and output
    Hub {
        /// Options, as by set-param: variant, numbering, threads, tt-size, multi-pv and weights
        #[arg(value_name = "--NAME=VALUE", allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Plays the games that another program asks for over DXP
    Dxp(dxp::Arguments),
    /// Plays games between two engines, and measures the difference in strength
    Match(Box<matches::Arguments>),
}

// The flags that say how a game starts. A doc comment here would end up in the help.
#[derive(Args)]
struct Start {
    /// A name, a PDN GameType, or house rules such as english,kings=flying [default: classic]
    #[arg(long, value_name = "NAME")]
    variant: Option<Rules>,
    /// The position to start from
    #[arg(long)]
    fen: Option<String>,
}

impl Start {
    fn position(&self) -> Result<Position, Failure> {
        let rules = self.variant.unwrap_or(Rules::CLASSIC);
        match &self.fen {
            Some(fen) => Position::from_fen(rules, fen).map_err(Failure::rule),
            None => Ok(Position::new(rules)),
        }
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match &cli.command {
        Some(Command::Best { start, millis }) => best(start, Duration::from_millis(*millis)),
        Some(Command::Hub { options }) => hub::run(options),
        Some(Command::Dxp(arguments)) => dxp::run(arguments),
        Some(Command::Match(arguments)) => matches::run(arguments),
        None => play(cli),
    };
    exit::finish(result)
}

fn play(cli: Cli) -> Result<(), Failure> {
    let game = Game::from_position(cli.start.position()?);
    let players = NamedPlayers {
        first: cli.first,
        second: cli.second,
    };
    let seed = cli.seed.unwrap_or_else(kit::fresh_seed);
    let mut state = GameState::new(game, players, seed);
    let mut source = None;
    if let Some(path) = &cli.load {
        let loaded = match cli.game {
            // This game gets no source, so no save can take its archive's place.
            Some(number) if number.get() > 1 => files::load_later(path, number, cli.start.variant)?,
            _ => files::load(source.insert(files::read(path)?), cli.start.variant)?,
        };
        state.resume(loaded);
    }
    let options = kit::Options {
        source,
        save_file: cli.save,
        wants_plain_lines: cli.plain,
    };
    kit::play(state, options)
}

fn best(start: &Start, time: Duration) -> Result<(), Failure> {
    let position = start.position()?;
    let Some(mv) = analysis::best_move(position, time) else {
        return Err(Failure::rule("the game is over: there is no legal move"));
    };
    writeln!(io::stdout(), "{}", position.long_move_text(mv))?;
    Ok(())
}
