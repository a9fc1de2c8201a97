//! Checkers in a terminal, against the computer or another person.

#![allow(unreachable_pub)]

mod board;
use kit::canvas;
mod commands;
use kit::exit;
mod files;
use kit::lines;
use kit::save;
use kit::screen;
use kit::session;
mod table;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use checkers_core::{Game, Position, Rules};
use checkers_engine::{Engine, Limits};
use clap::{Args, Parser, Subcommand};
use exit::Failure;
use table::{Table, Who};

/// Plays checkers. With no arguments, you play the classic game as Red against the computer.
#[derive(Parser)]
#[command(name = "checkers", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    start: Start,
    /// Who moves first: human, random, easy, medium or hard
    #[arg(long, value_name = "WHO", default_value = "human")]
    first: Who,
    /// Who moves second
    #[arg(long, value_name = "WHO", default_value = "medium")]
    second: Who,
    /// Makes the computer's play repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the game in this PDN file, after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with the first game of this PDN file
    #[arg(long, value_name = "FILE", conflicts_with = "fen")]
    load: Option<PathBuf>,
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
}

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
    fn game(&self) -> Result<Game, Failure> {
        let rules = self.variant.unwrap_or(Rules::CLASSIC);
        let position = self.fen.as_ref().map_or(Ok(Position::new(rules)), |fen| {
            Position::from_fen(rules, fen)
        });
        position.map(Game::from_position).map_err(Failure::rule)
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    exit::finish(match &cli.command {
        Some(Command::Best { start, millis }) => best(start, Duration::from_millis(*millis)),
        None => play(cli),
    })
}

fn play(cli: Cli) -> Result<(), Failure> {
    let (game, tags) = match &cli.load {
        Some(path) => files::load(path, cli.start.variant)?,
        None => (cli.start.game()?, Vec::new()),
    };
    cli.save
        .iter()
        .try_for_each(|path| files::check_replaceable(path))?;
    let mut table = Table::new(
        game,
        [cli.first, cli.second],
        cli.seed.unwrap_or_else(session::fresh_seed),
    );
    (table.tags, table.save_file) = (tags, cli.save);
    session::play(&mut table, cli.plain)
}

fn best(start: &Start, time: Duration) -> Result<(), Failure> {
    // The position may have moves though a draw rule would end a game in it, and a move is what was asked for.
    let position = *start.game()?.position();
    let game = Game::from_position(position);
    let limits = if game.legal_moves().len() == 1 {
        Limits::new().depth(1)
    } else {
        Limits::new()
    };
    let analysis = Engine::new().search_with(&game, limits.time(time), |analysis| {
        let line = commands::spell_line(position, analysis.line());
        exit::note(format_args!(
            "depth {} score {} nodes {} line {line}",
            analysis.depth(),
            analysis.score(),
            analysis.nodes()
        ));
    });
    let mv = analysis
        .map(|analysis| analysis.best_move())
        .or(position.legal_moves().first().copied());
    let mv = mv.ok_or_else(|| Failure::rule("the game is over: there is no legal move"))?;
    Ok(writeln!(io::stdout(), "{}", position.long_move_text(mv))?)
}
