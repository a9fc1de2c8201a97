//! The two subcommands that read a record of moves instead of playing: `replay` and `perft`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::{Args, Subcommand, ValueEnum};
use kit::{exit::Failure, language::Language, text::join};
use square_core::{Board, Match, Money, Outcome, PlayError, Players, Rules, Starter};

use crate::files;

/// This stands for an empty list, both in a record of moves and in the report.
const EMPTY_LIST: &str = "-";

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Replays moves, and prints the board and the state that they lead to
    Replay(Replay),
    /// Counts the move sequences of one length
    Perft(Perft),
}

#[derive(Args)]
pub(crate) struct Replay {
    #[arg(long, value_name = "3|4", value_parser = parse_seats)]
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
    board: Option<PathBuf>,
    /// Moves, touches and / between rounds, such as "Sc3 Sd4 ^S Sa1"
    moves: String,
}

#[derive(Args)]
pub(crate) struct Perft {
    #[arg(long, value_name = "3|4", value_parser = parse_seats)]
    seats: Players,
    /// Moves to play first
    #[arg(long, default_value = "")]
    moves: String,
    depth: u8,
}

/// The command line's names for a [`Starter`].
#[derive(Clone, Copy, ValueEnum)]
enum StarterName {
    Rotate,
    Red,
}

fn parse_seats(text: &str) -> Result<Players, &'static str> {
    let count = text.parse().ok();
    count.and_then(Players::new).ok_or("expected 3 or 4")
}

impl Command {
    pub(crate) fn run(&self) -> Result<(), Failure> {
        let out = &mut io::stdout().lock();
        match self {
            Command::Replay(replay) => replay.run(out),
            Command::Perft(perft) => perft.run(out),
        }
    }
}

impl Perft {
    fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let mut game = Match::new(Rules::new(self.seats));
        apply_record(&mut game, &self.moves)?;
        writeln!(out, "{}", game.round().perft(self.depth))?;
        Ok(())
    }
}

impl Replay {
    fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let mut game = Match::new(self.rules()?);
        let verdict = apply_record(&mut game, &self.moves);
        // After an illegal word, the report shows the match as it stood before that word.
        report(&game, &verdict, out)?;
        verdict.map_err(Failure::from)
    }

    fn rules(&self) -> Result<Rules, Failure> {
        let board = match &self.board {
            Some(path) => files::read_board(path, Language::English)?,
            None => Board::default(),
        };
        let starter = match self.starter {
            StarterName::Rotate => Starter::Rotate,
            StarterName::Red => Starter::Red,
        };
        let mut builder = Rules::builder(self.seats)
            .board(board)
            .bank(self.bank)
            .starter(starter)
            .rounds(self.rounds)
            .turn_limit(self.turn_limit)
            .small_only_turns(self.small_only_turns);
        if !self.purses.is_empty() {
            builder = builder.purses(&self.purses);
        }
        builder.build().map_err(Failure::call)
    }
}

/// The first word of a record that the rules refuse.
struct IllegalWord {
    /// The word's place in the record, counted from 1.
    number: usize,
    error: PlayError,
}

impl From<IllegalWord> for Failure {
    fn from(word: IllegalWord) -> Failure {
        Failure::rule(format!("word {}: {}", word.number, word.error))
    }
}

/// Carries out the words of a record until one is refused.
fn apply_record(game: &mut Match, record: &str) -> Result<(), IllegalWord> {
    if record.trim() == EMPTY_LIST {
        return Ok(());
    }
    for (word, number) in record.split_whitespace().zip(1..) {
        let illegal = |error| IllegalWord { number, error };
        let command = word.parse().map_err(illegal)?;
        game.apply(command).map_err(illegal)?;
    }
    Ok(())
}

fn report(game: &Match, verdict: &Result<(), IllegalWord>, out: &mut impl Write) -> io::Result<()> {
    let verdict = match verdict {
        Ok(()) => "legal".into(),
        Err(word) => format!("illegal:{}:{}", word.number, word.error.kind()),
    };
    let status = match game.outcome() {
        None => "playing",
        Some(Outcome::Won(_)) => "won",
        Some(Outcome::Shared(..)) => "shared",
        Some(Outcome::Drawn) => "drawn",
    };
    let winners = match game.outcome() {
        None | Some(Outcome::Drawn) => EMPTY_LIST.into(),
        Some(outcome) => join(outcome.winners().map(|seat| seat.index()), ","),
    };
    writeln!(out, "{}", game.view().diagram())?;
    writeln!(out, "verdict: {verdict}")?;
    writeln!(out, "status: {status}")?;
    writeln!(out, "winners: {winners}")?;
    writeln!(out, "bank: {}", game.bank())?;
    writeln!(out, "purses: {}", join(game.purses(), ","))?;
    writeln!(out, "legal_moves: {}", game.legal_moves().len())
}
