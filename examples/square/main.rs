//! SQUARE in a terminal, for three or four people and computers.

mod board;
mod commands;
mod files;
mod language;
mod move_entry;
mod panel;
mod player;
mod records;
mod session;
mod state;

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;
use kit::exit::{self, Failure};
use square_core::{Board, Match, Players, Rules};
use square_engine::Level;

use crate::{files::SavedMatch, language::Language, player::Player, state::MatchState};

const DEFAULT_ROUNDS: u32 = 12;

/// Plays SQUARE. With no arguments, you play Red against two computers. The default board is our
/// own design.
#[derive(Parser)]
#[command(name = "square", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<records::Command>,
    /// Three or four of random, easy, medium, hard or a person's name
    /// [default: human,medium,medium]
    #[arg(long, value_name = "WHO,WHO,WHO[,WHO]", value_delimiter = ',')]
    players: Vec<Player>,
    /// The number of rounds [default: 12]
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    /// A board typed from your own box: a line for each row of cells, with a value or a dot for
    /// each
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// The language of the game [default: en, or that of the loaded match]
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
    /// Makes the computers' play repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the match in this file, after every move. An earlier save there is moved aside
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with a saved match, with its players and its language
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Play in plain lines, even on a terminal
    #[arg(long)]
    plain: bool,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match &cli.command {
        Some(command) => command.run(),
        None => play(cli),
    };
    exit::finish(result)
}

fn play(cli: Cli) -> Result<(), Failure> {
    let board = cli.board.as_deref().map(files::read_board).transpose()?;
    let source = cli.load.as_deref().map(files::read).transpose()?;
    let mut saved = match &source {
        Some(source) => SavedMatch::from_source(source)?,
        None => new_match(&cli, board)?,
    };
    check_flags_agree(&cli, board, &saved)?;
    if let Some(seed) = cli.seed {
        saved.seed = seed;
    }
    if !cli.players.is_empty() {
        saved.players = cli.players;
    }
    let state = MatchState::new(saved, cli.lang).map_err(Failure::rule)?;
    let options = kit::Options {
        source,
        save_file: cli.save,
        wants_plain_lines: cli.plain,
    };
    kit::play(state, options)
}

fn new_match(cli: &Cli, board: Option<Board>) -> Result<SavedMatch, Failure> {
    let players = if cli.players.is_empty() {
        let computer = Player::Computer(Level::Medium);
        vec![Player::Human("human".into()), computer.clone(), computer]
    } else {
        cli.players.clone()
    };
    let Some(seats) = Players::new(players.len()) else {
        return Err(Failure::call("--players names 3 or 4 players"));
    };
    let rules = Rules::builder(seats)
        .board(board.unwrap_or_default())
        .rounds(Some(cli.rounds.unwrap_or(DEFAULT_ROUNDS)))
        .build()
        .map_err(Failure::call)?;
    Ok(SavedMatch::new(
        players,
        kit::fresh_seed(),
        Match::new(rules),
    ))
}

/// Refuses flags that would change the rules of a match that has begun.
fn check_flags_agree(cli: &Cli, board: Option<Board>, saved: &SavedMatch) -> Result<(), Failure> {
    let rules = saved.round_start.rules();
    let seats_differ = !cli.players.is_empty() && cli.players.len() != saved.players.len();
    let board_differs = board.is_some_and(|board| board != *rules.board());
    let rounds_differ = cli.rounds.is_some() && cli.rounds != rules.rounds();
    if seats_differ || board_differs || rounds_differ {
        return Err(Failure::call(
            "a saved match keeps its board, its rounds and its number of players",
        ));
    }
    Ok(())
}
