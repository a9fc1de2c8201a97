//! The results of a match so far, from the first engine's side.

use std::{
    collections::HashMap,
    io::{self, Write},
    time::Duration,
};

use checkers_core::Outcome;
use kit::text::printable;

use super::{
    elo::Elo,
    referee::{Part, Played},
};

#[derive(Default)]
pub(super) struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
    /// The mean score of each pair whose games are both over.
    pair_scores: Vec<f64>,
    /// By the number of its pair, the score of each game whose twin is not over yet.
    unpaired_scores: HashMap<usize, f64>,
    engines: [EngineTally; 2],
}

#[derive(Default)]
struct EngineTally {
    name: String,
    moves: u64,
    time: Duration,
    forfeits: u32,
}

impl EngineTally {
    fn add(&mut self, part: &Part) {
        self.name.clone_from(&part.name);
        self.moves += part.move_times.len() as u64;
        self.time += part.move_times.iter().sum();
        self.forfeits += u32::from(part.has_forfeited);
    }

    fn summary(&self) -> String {
        let name = printable(&self.name);
        let millis = 1000.0 * self.time.as_secs_f64() / self.moves.max(1) as f64;
        format!("{name}, {millis:.1} ms a move, forfeits={}", self.forfeits)
    }
}

impl Tally {
    pub(super) fn add(&mut self, played: &Played) {
        let first_side = played.parts[0].side;
        let (count, score) = match played.game.outcome().and_then(Outcome::winner) {
            None => (&mut self.draws, 0.5),
            Some(winner) if winner == first_side => (&mut self.wins, 1.0),
            Some(_) => (&mut self.losses, 0.0),
        };
        *count += 1;
        let pair = played.index / 2;
        if let Some(twin_score) = self.unpaired_scores.remove(&pair) {
            self.pair_scores.push((score + twin_score) / 2.0);
        } else {
            self.unpaired_scores.insert(pair, score);
        }
        for (engine, part) in self.engines.iter_mut().zip(&played.parts) {
            engine.add(part);
        }
    }

    pub(super) fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The wins, draws and losses, as in `+3 =5 -2`.
    pub(super) fn standing(&self) -> String {
        format!("+{} ={} -{}", self.wins, self.draws, self.losses)
    }

    pub(super) fn write(&self, output: &mut impl Write) -> io::Result<()> {
        let Tally {
            wins,
            draws,
            losses,
            engines: [first, second],
            ..
        } = self;
        if self.games() > 0 {
            let points = f64::from(*wins) + f64::from(*draws) / 2.0;
            let score = points / f64::from(self.games());
            let elo = Elo::new(score, &self.pair_scores);
            writeln!(output, "first: {}", first.summary())?;
            writeln!(output, "second: {}", second.summary())?;
            writeln!(output, "score {:.1}%, {elo}", 100.0 * score)?;
        }
        writeln!(output, "wins={wins} draws={draws} losses={losses}")
    }
}
