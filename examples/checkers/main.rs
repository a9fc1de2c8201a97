//! Checkers in a terminal, against the computer or another person.

mod aids;
mod analysis;
mod best;
mod board;
mod commands;
mod czech_rules;
mod dxp;
mod files;
mod history;
mod hub;
mod inbox;
mod matches;
mod move_entry;
mod panel;
mod player;
mod session;
mod start;
mod state;
mod table_folder;
mod tables;
mod thinking;
mod train;
mod words;

use std::{num::NonZeroUsize, path::PathBuf, process::ExitCode};

use checkers_core::Game;
use checkers_engine::Level;
use clap::{Parser, Subcommand};
use kit::{
    exit::{self, Failure},
    language::Language,
    names,
    session::Message,
    text::join,
};

use crate::{
    player::{NamedPlayers, Player},
    start::Start,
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
    /// Who moves first: random, easy, medium, hard, master, human or a person's name
    /// [default: human, or as loaded]
    #[arg(long, value_name = "WHO")]
    first: Option<Player>,
    /// Who moves second [default: medium, or as loaded]
    #[arg(long, value_name = "WHO")]
    second: Option<Player>,
    /// The language of the game [default: en, or as loaded]
    #[arg(long, value_name = "en|cs")]
    lang: Option<Language>,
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
    /// Step through the loaded game from its start
    #[arg(long, requires = "load")]
    review: bool,
    #[command(flatten)]
    aids: aids::Arguments,
    /// Play in plain lines, even on a terminal
    #[arg(long)]
    plain: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Prints the computer's move in a position
    Best(best::Arguments),
    /// Speaks the Hub protocol on standard input and output
    Hub {
        /// Options, as by set-param: variant, numbering, threads, tt-size, multi-pv, weights and
        /// tables
        #[arg(value_name = "--NAME=VALUE", allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Plays the games that another program asks for over DXP
    Dxp(dxp::Arguments),
    /// Plays games between two engines, and measures the difference in strength
    Match(Box<matches::Arguments>),
    /// Builds endgame tables, or looks a position up in them
    #[command(subcommand)]
    Tables(tables::Command),
    /// Learns weights for any rules, from the engine's games against itself
    Train(train::Arguments),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut language = cli.lang.unwrap_or_default();
    let result = match &cli.command {
        Some(Command::Best(arguments)) => best::run(arguments),
        Some(Command::Hub { options }) => hub::run(options),
        Some(Command::Dxp(arguments)) => dxp::run(arguments),
        Some(Command::Match(arguments)) => matches::run(arguments),
        Some(Command::Tables(command)) => tables::run(command),
        Some(Command::Train(arguments)) => train::run(arguments),
        None => start_game(&cli).and_then(|(state, options)| {
            // A loaded game may have brought its own.
            language = state.language;
            kit::play(state, options)
        }),
    };
    exit::finish_in(language, result)
}

fn start_game(cli: &Cli) -> Result<(GameState, kit::Options), Failure> {
    let language = cli.lang.unwrap_or_default();
    let game = Game::from_position(cli.start.position(language)?);
    let players = NamedPlayers {
        first: cli.first.clone(),
        second: cli.second.clone(),
    };
    let seed = cli.seed.unwrap_or_else(kit::fresh_seed);
    let mut state = GameState::new(game, players, cli.lang, seed);
    let mut source = None;
    if let Some(path) = &cli.load {
        let loaded = match cli.game {
            // This game gets no source, so no save can take its archive's place.
            Some(number) if number.get() > 1 => {
                files::load_later(path, number, cli.start.variant, language)?
            }
            _ => files::load(
                source.insert(files::read(path, language)?),
                cli.start.variant,
                language,
            )?,
        };
        state.resume(loaded);
    }
    if cli.review {
        history::step(&mut state, isize::MIN);
    }
    let levels = join(Level::ALL, ", ");
    for name in cli.first.iter().chain(&cli.second).filter_map(Player::name) {
        let warning = names::warning(name, &levels, state.language);
        state.messages.extend(warning.map(Message::Warning));
    }
    state.aids = cli.aids.read_for(state.game.rules())?;
    let options = kit::Options {
        source,
        save_file: cli.save.clone(),
        wants_plain_lines: cli.plain,
    };
    Ok((state, options))
}
