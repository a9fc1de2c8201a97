//! SQUARE in a terminal, for three or four people and computers.

#![allow(unreachable_pub)]

mod board;
use kit::canvas;
mod commands;
use kit::exit;
mod files;
mod language;
use kit::lines;
mod records;
use kit::save;
use kit::screen;
use kit::session;
mod table;

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;
use exit::Failure;
use files::Saved;
use language::Language;
use square_core::{Match, Players, Rules};
use table::{Table, Who};

/// Plays SQUARE. With no arguments, you play Red against two computers. The default board is our own design.
#[derive(Parser)]
#[command(name = "square", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<records::Command>,
    /// Three or four of random, easy, medium, hard or a person's name [default: human,medium,medium]
    #[arg(long, value_name = "WHO,WHO,WHO[,WHO]", value_delimiter = ',')]
    players: Vec<Who>,
    /// The number of rounds [default: 12]
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    /// A board typed from your own box: a line for each row of cells, with a value or a dot for each
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// The language of the game
    #[arg(long, default_value = "en", ignore_case = true)]
    lang: Language,
    /// Makes the computers' play repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the match in this file, after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with a saved match
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Play in plain lines, even on a terminal
    #[arg(long)]
    plain: bool,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    exit::finish(match &cli.command {
        Some(command) => command.run(),
        None => play(cli),
    })
}

fn play(cli: Cli) -> Result<(), Failure> {
    let board = cli.board.as_deref().map(files::read_board).transpose()?;
    let mut saved = match &cli.load {
        Some(path) => Saved::read(path)?,
        None => {
            let usual = ["human", "medium", "medium"]
                .into_iter()
                .flat_map(str::parse)
                .collect();
            let players = if cli.players.is_empty() {
                usual
            } else {
                cli.players.clone()
            };
            let count = Players::new(players.len())
                .ok_or_else(|| Failure::call("--players names 3 or 4 players"))?;
            let rules = Rules::builder(count)
                .board(board.unwrap_or_default())
                .rounds(cli.rounds.or(Some(12)));
            Saved::new(
                players,
                session::fresh_seed(),
                Match::new(rules.build().map_err(Failure::call)?),
            )
        }
    };
    let rules = saved.round_start.rules();
    let has_other_seats = !cli.players.is_empty() && cli.players.len() != saved.players.len();
    if has_other_seats
        || board.is_some_and(|board| board != *rules.board())
        || cli
            .rounds
            .is_some_and(|rounds| Some(rounds) != rules.rounds())
    {
        return Err(Failure::call(
            "a saved match keeps its board, its rounds and its number of players",
        ));
    }
    saved.seed = cli.seed.unwrap_or(saved.seed);
    if !cli.players.is_empty() {
        saved.players = cli.players;
    }
    let mut table = Table::new(saved, cli.lang).map_err(Failure::rule)?;
    table.save_file = cli.save;
    session::play(&mut table, cli.plain)
}
