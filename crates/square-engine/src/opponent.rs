//! A player of a set strength.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use square_core::{Money, Move, Players, Report, View};

use crate::{
    evaluate::Evaluator,
    level::Level,
    memory::Memory,
    search::{Node, capped},
};

/// A computer player. Its move depends on its level, its seed, the view, and the reports of the
/// current round, and on nothing else. After a load or an undo, show a new opponent the reports
/// in [`Record::receipts`](square_core::Record::receipts).
///
/// ```
/// use square_core::{Match, Players, Record, Rules};
/// use square_engine::{Level, Opponent};
///
/// let mut record = Record::new(Match::new(Rules::new(Players::Three)));
/// record.play("Sc3".parse()?)?;
///
/// let mut opponent = Opponent::new(Level::Medium, 7);
/// for receipt in record.receipts() {
///     opponent.observe(receipt.report());
/// }
/// record.play(opponent.choose(&record.game().view()).unwrap())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Opponent {
    level: Level,
    seed: u64,
    memory: Memory,
    /// The number of reports that it has seen in this round.
    reports: u64,
}

/// How a level chooses its move.
struct Settings {
    /// The most by which it misjudges a move, in thousandths of the bank.
    max_error: i64,
    /// How many of its own best-looking moves it searches further.
    candidates: usize,
    /// How many moves it tries at each of the following turns.
    widths: &'static [usize],
}

impl Settings {
    fn of(level: Level, players: Players) -> Settings {
        match level {
            Level::Random | Level::Easy => Settings {
                max_error: 500,
                candidates: 1,
                widths: &[],
            },
            Level::Medium => Settings {
                max_error: 40,
                candidates: 1,
                widths: &[],
            },
            Level::Hard => Settings {
                max_error: 2,
                candidates: 8,
                // The search covers each rival's reply, the mover's next turn, and one reply to
                // that.
                widths: match players {
                    Players::Three => &[2, 2, 2, 1],
                    Players::Four => &[2, 2, 1, 2, 1],
                },
            },
        }
    }
}

/// How likely a level is to remember what a big piece landed on.
fn percent_remembered(level: Level) -> u32 {
    match level {
        Level::Random | Level::Easy => 0,
        Level::Medium => 50,
        Level::Hard => 100,
    }
}

/// The sum that a level's errors are a share of. It is the bank, but never zero.
fn error_scale(view: &View) -> i64 {
    let ante = capped(Money::ANTE);
    match view.bank() {
        Some(bank) => capped(bank).max(ante),
        None => 3 * ante,
    }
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

    /// Shows it a move, its own or another player's.
    pub fn observe(&mut self, report: &Report) {
        let point_number = report.played().to().index() as u64;
        let mut rng = self.rng_for([self.reports, point_number]);
        let is_remembered = rng.random_range(0..100) < percent_remembered(self.level);
        self.memory.update(report, is_remembered);
        if report.outcome().is_some() {
            self.reports = 0;
        } else {
            self.reports += 1;
        }
    }

    /// Its move for the seat whose turn it is, or `None` if the round is over.
    pub fn choose(&self, view: &View) -> Option<Move> {
        let moves = view.legal_moves();
        if moves.is_empty() {
            return None;
        }
        let mut rng = self.rng_for_turn(view);
        if self.level == Level::Random {
            // A `u32` is drawn so that the move does not depend on the machine's word size.
            let index = rng.random_range(0..moves.len() as u32);
            return moves.get(index as usize);
        }

        let settings = Settings::of(self.level, view.players());
        let root = Node::new(self.memory.guess_round(view, &mut rng)?, view);
        let evaluator = Evaluator::new(view.board());
        let scale = error_scale(view);
        let ranked = root.ranked_moves(&evaluator, || {
            scale * rng.random_range(0..=settings.max_error)
        });
        let candidates = ranked.take(settings.candidates);
        let best = root.best_choice(candidates, &evaluator, settings.widths)?;
        Some(best.mv)
    }

    /// A generator that differs for each turn of each seat in each round.
    fn rng_for_turn(&self, view: &View) -> Pcg64Mcg {
        let round_number = view
            .round_number()
            .map_or(0, |number| u64::from(number.get()));
        let round_and_seat = 4 * round_number + view.turn().index() as u64;
        self.rng_for([round_and_seat, view.turns_taken(view.turn())])
    }

    /// A generator for one decision, seeded afresh from the opponent's seed and the numbers that
    /// identify the decision. No earlier decision can affect it.
    fn rng_for(&self, decision: [u64; 2]) -> Pcg64Mcg {
        let mut rng = Pcg64Mcg::seed_from_u64(self.seed);
        for number in decision {
            rng = Pcg64Mcg::seed_from_u64(rng.random::<u64>() ^ number);
        }
        rng
    }
}
