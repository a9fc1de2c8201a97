//! The two commands that read a record of moves and do not play.

use std::io::{self, Write};

use clap::{Subcommand, ValueEnum};
use square_core::{Match, Money, Outcome, PlayError, Players, Rules, Starter};

use crate::exit::Failure;

#[derive(Subcommand)]
pub enum Command {
    /// Replays moves, and prints the board and the state that they lead to
    Replay {
        #[arg(long, value_name = "3|4", value_parser = seats)]
        seats: Players,
        /// What each player starts with [default: 500 each]
        #[arg(long, value_name = "A,B,C", value_delimiter = ',')]
        purses: Vec<Money>,
        /// What the bank holds before the first ante
        #[arg(long, value_name = "N", default_value = "0")]
        bank: Money,
        /// The turns that each player has before a round is drawn
        #[arg(long, value_name = "N", default_value_t = 100)]
        turn_limit: u32,
        /// How many of each player's first turns are for small pieces only
        #[arg(long, value_name = "N", default_value_t = 2)]
        small_only_turns: u8,
        /// The number of rounds [default: no limit]
        #[arg(long, value_name = "N")]
        rounds: Option<u32>,
        /// Who starts each round after the first
        #[arg(long, default_value = "rotate")]
        starter: StarterName,
        /// A board file
        #[arg(long, value_name = "FILE")]
        board: Option<std::path::PathBuf>,
        /// Moves, touches and / between rounds, such as "Sc3 Sd4 ^S Sa1"
        moves: String,
    },
    /// Counts the move sequences of one length
    Perft {
        #[arg(long, value_name = "3|4", value_parser = seats)]
        seats: Players,
        /// Moves to play first
        #[arg(long, default_value = "")]
        moves: String,
        depth: u8,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum StarterName {
    Rotate,
    Red,
}

fn seats(count: &str) -> Result<Players, &'static str> {
    count
        .parse()
        .ok()
        .and_then(Players::new)
        .ok_or("expected 3 or 4")
}

/// Carries out the words until one is refused, and gives its number and the reason.
fn replay(game: &mut Match, moves: &str) -> Result<(), (usize, PlayError)> {
    // A lone dash is how tables write "none".
    let words = moves.split_whitespace().filter(|_| moves.trim() != "-");
    words.zip(1..).try_for_each(|(word, number)| {
        word.parse()
            .and_then(|command| game.apply(command))
            .map(drop)
            .map_err(|error| (number, error))
    })
}

fn refusal((number, error): (usize, PlayError)) -> Failure {
    Failure::rule(format!("word {number}: {error}"))
}

pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let list = items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(",");
    if list.is_empty() { "-".into() } else { list }
}

impl Command {
    pub fn run(&self) -> Result<(), Failure> {
        let out = &mut io::stdout().lock();
        match self {
            Command::Perft {
                seats,
                moves,
                depth,
            } => {
                let mut game = Match::new(Rules::new(*seats));
                replay(&mut game, moves).map_err(refusal)?;
                Ok(writeln!(out, "{}", game.round().perft(*depth))?)
            }
            Command::Replay {
                seats,
                purses,
                bank,
                turn_limit,
                small_only_turns,
                rounds,
                starter,
                board,
                moves,
            } => {
                let board = board
                    .as_deref()
                    .map(crate::files::read_board)
                    .transpose()?
                    .unwrap_or_default();
                let starter = if *starter == StarterName::Red {
                    Starter::Red
                } else {
                    Starter::Rotate
                };
                let rules = Rules::builder(*seats)
                    .board(board)
                    .bank(*bank)
                    .starter(starter)
                    .rounds(*rounds);
                let rules = rules
                    .turn_limit(*turn_limit)
                    .small_only_turns(*small_only_turns);
                let mut game = Match::new(
                    if purses.is_empty() {
                        rules
                    } else {
                        rules.purses(purses)
                    }
                    .build()
                    .map_err(Failure::call)?,
                );
                let verdict = replay(&mut game, moves);
                report(&game, &verdict, out)?;
                verdict.map_err(refusal)
            }
        }
    }
}

fn report(
    game: &Match,
    verdict: &Result<(), (usize, PlayError)>,
    out: &mut impl Write,
) -> io::Result<()> {
    let verdict = verdict.as_ref().map_or_else(
        |(number, error)| format!("illegal:{number}:{}", error.kind()),
        |()| "legal".into(),
    );
    let status = match game.outcome() {
        None => "playing",
        Some(Outcome::Won(_)) => "won",
        Some(Outcome::Shared(..)) => "shared",
        Some(Outcome::Drawn) => "drawn",
    };
    let winners = listed(
        game.outcome()
            .into_iter()
            .flat_map(Outcome::winners)
            .map(|seat| seat.index()),
    );
    writeln!(
        out,
        "{}\nverdict: {verdict}\nstatus: {status}\nwinners: {winners}",
        game.view().diagram()
    )?;
    writeln!(
        out,
        "bank: {}\npurses: {}\nlegal_moves: {}",
        game.bank(),
        listed(game.purses()),
        game.legal_moves().len()
    )
}
