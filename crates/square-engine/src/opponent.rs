//! A player of a set strength.

use std::cmp::Reverse;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use square_core::{Move, Report, View};

use crate::{
    Level,
    lookahead::Table,
    memory::Memory,
    prospects::{CERTAIN, Lines},
};

/// A computer player. Its move depends on its level, its seed, the view, and the reports of the current round, and on
/// nothing else. To take a saved match up again, show a new opponent that round's reports.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Opponent {
    level: Level,
    seed: u64,
    memory: Memory,
    /// The reports seen in this round.
    reports: u64,
}

/// How a level plays.
struct Style {
    percent_remembered: u32,
    /// Up to how much, in thousandths of the bank, it misjudges each move.
    misjudgement: i64,
    /// How many of its own moves it looks into, and how many replies at each turn after.
    candidates: usize,
    widths: &'static [usize],
}

impl Opponent {
    /// An opponent of this level. Another seed gives other games.
    pub fn new(level: Level, seed: u64) -> Opponent {
        Opponent {
            level,
            seed,
            memory: Memory::default(),
            reports: 0,
        }
    }

    /// Its level.
    pub fn level(&self) -> Level {
        self.level
    }

    fn style(&self, players: usize) -> Style {
        match self.level {
            Level::Random | Level::Easy => Style {
                percent_remembered: 0,
                misjudgement: 500,
                candidates: 1,
                widths: &[],
            },
            Level::Medium => Style {
                percent_remembered: 50,
                misjudgement: 40,
                candidates: 1,
                widths: &[],
            },
            Level::Hard => {
                let widths = if players == 3 {
                    &[2, 2, 2, 1][..]
                } else {
                    &[2, 2, 1, 2, 1]
                };
                Style {
                    percent_remembered: 100,
                    misjudgement: 2,
                    candidates: 8,
                    widths,
                }
            }
        }
    }

    fn dice(&self, occasion: [u64; 2]) -> Pcg64Mcg {
        occasion
            .into_iter()
            .fold(Pcg64Mcg::seed_from_u64(self.seed), |mut dice, part| {
                Pcg64Mcg::seed_from_u64(dice.random::<u64>() ^ part)
            })
    }

    /// Shows it a move, its own or another player's.
    pub fn observe(&mut self, report: &Report) {
        let to = report.played().to();
        let roll = self
            .dice([self.reports, (8 * to.rank() + to.file()) as u64])
            .random_range(0..100);
        self.memory
            .update(report, roll < self.style(3).percent_remembered);
        self.reports = if report.outcome().is_some() {
            0
        } else {
            self.reports + 1
        };
    }

    /// Its move for the seat whose turn it is, or `None` if the round is over.
    pub fn choose(&self, view: &View) -> Option<Move> {
        let (moves, mover, style) = (
            view.legal_moves(),
            view.turn().index(),
            self.style(view.players().count()),
        );
        let round_number = view.round_number().map_or(0, |number| number.get().into());
        let dice = &mut self.dice([
            round_number << 2 | mover as u64,
            view.turns_taken(view.turn()),
        ]);
        if self.level == Level::Random || moves.is_empty() {
            return moves.get(dice.random_range(0..moves.len().max(1) as u32) as usize);
        }
        let (table, lines) = (
            Table::new(self.memory.imagine(view, dice)?, view),
            Lines::new(view.board()),
        );
        let bank = view
            .bank()
            .map_or(15, |bank| bank.value().min(1 << 32) as i64)
            .max(CERTAIN / 200);
        let judge = |mv| {
            let error = bank * dice.random_range(0..=style.misjudgement);
            Some((Reverse(table.after(mv)?.payoffs(&lines)[mover] + error), mv))
        };
        let mut ranked: Vec<_> = moves.iter().filter_map(judge).collect();
        ranked.sort_unstable();
        let worth = |&mv: &Move| {
            Reverse(
                table
                    .after(mv)
                    .map(|next| next.search(&lines, style.widths)[mover]),
            )
        };
        ranked
            .into_iter()
            .take(style.candidates)
            .map(|(_, mv)| mv)
            .min_by_key(worth)
    }
}
