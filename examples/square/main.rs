//! SQUARE in a terminal, for three or four people and computers.

mod board;
mod commands;
mod files;
mod move_entry;
mod panel;
mod player;
mod records;
mod saved;
mod session;
mod state;
mod words;

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;
use kit::{
    exit::{self, Failure},
    language::Language,
    names,
    session::Message,
    text::join,
    translate,
};
use square_core::{Board, Match, Players, Rules};
use square_engine::Level;

use crate::{player::Player, saved::SavedMatch, state::MatchState};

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
    #[arg(long, value_name = "en|cs")]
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
    let mut language = cli.lang.unwrap_or_default();
    let result = match &cli.command {
        Some(command) => command.run(),
        None => play(cli, &mut language),
    };
    exit::finish_in(language, result)
}

/// It changes the language to that of a loaded match, unless the command line names one.
fn play(cli: Cli, language: &mut Language) -> Result<(), Failure> {
    let board = cli
        .board
        .as_deref()
        .map(|path| files::read_board(path, *language))
        .transpose()?;
    let source = cli
        .load
        .as_deref()
        .map(|path| files::read(path, *language))
        .transpose()?;
    let mut saved = match &source {
        Some(source) => SavedMatch::from_source(source, *language)?,
        None => new_match(&cli, board)?,
    };
    *language = cli.lang.unwrap_or(saved.language);
    check_flags_agree(&cli, board, &saved)?;
    if let Some(seed) = cli.seed {
        saved.seed = seed;
    }
    if !cli.players.is_empty() {
        saved.players.clone_from(&cli.players);
    }
    let mut state = MatchState::new(saved, cli.lang);
    let levels = join(Level::ALL, ", ");
    for player in &cli.players {
        if let Player::Human(name) = player {
            let warning = names::warning(name, &levels, state.language);
            state.messages.extend(warning.map(Message::Warning));
        }
    }
    let options = kit::Options {
        source,
        save_file: cli.save,
        wants_plain_lines: cli.plain,
    };
    kit::play(state, options)
}

fn new_match(cli: &Cli, board: Option<Board>) -> Result<SavedMatch, Failure> {
    let language = cli.lang.unwrap_or_default();
    let players = if cli.players.is_empty() {
        let computer = Player::Computer(Level::Medium);
        vec![
            Player::Human(names::HUMAN.into()),
            computer.clone(),
            computer,
        ]
    } else {
        cli.players.clone()
    };
    let Some(seats) = Players::new(players.len()) else {
        return Err(Failure::call(translate!(
            language,
            "--players names 3 or 4 players",
            "--players má uvádět 3 nebo 4 hráče"
        )));
    };
    let rules = Rules::builder(seats)
        .board(board.unwrap_or_default())
        .rounds(Some(cli.rounds.unwrap_or(DEFAULT_ROUNDS)))
        .build()
        .map_err(|error| {
            Failure::call(translate!(language, "{error}", "hraje se aspoň jedno kolo"))
        })?;
    Ok(SavedMatch::new(
        players,
        kit::fresh_seed(),
        Match::new(rules),
    ))
}

/// Refuses flags that would change the rules of a match that has begun.
fn check_flags_agree(cli: &Cli, board: Option<Board>, saved: &SavedMatch) -> Result<(), Failure> {
    let rules = saved.record.game().rules();
    let seats_differ = !cli.players.is_empty() && cli.players.len() != saved.players.len();
    let board_differs = board.is_some_and(|board| board != *rules.board());
    let rounds_differ = cli.rounds.is_some() && cli.rounds != rules.rounds();
    if seats_differ || board_differs || rounds_differ {
        return Err(Failure::call(translate!(
            cli.lang.unwrap_or(saved.language),
            "a saved match keeps its board, its rounds and its number of players",
            "uložená hra si ponechává plochu, počet kol i počet hráčů"
        )));
    }
    Ok(())
}
