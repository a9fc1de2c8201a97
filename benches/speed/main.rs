//! Prints the speed table: each kind of work as a multiple of the yardstick, beside its target.
//!
//! `cargo bench --bench speed`. Words after `--` pick the rows that contain them, and `--chart` redraws the chart in
//! the manual.

#![allow(unreachable_pub)]

mod chart;
mod timing;
use benchmarks::work;
use benchmarks::yardstick;

use std::{hint::black_box, num::NonZeroUsize, thread, time::Duration};

use checkers_core::{
    MoveList, Obligation, Position, Rules,
    perft::{Instructions, Perft, Playouts},
    variant::{English, International, Variant},
};

use timing::{rate, rate_for, ratios, y};

/// How often each work runs between the yardstick's runs.
const ROUNDS: u32 = 4;
/// Two of our own speeds can take turns more often than with the yardstick, which evens out more noise.
const SHORT: Duration = Duration::from_millis(50);

struct Table {
    filters: Vec<String>,
    /// The name, the target, and the ratio with AVX2 or the nearest that there is.
    rows: Vec<(String, f64, f64)>,
}

impl Table {
    fn wants(&self, name: &str) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|filter| name.contains(filter))
    }

    fn print(&mut self, name: &str, target: Option<f64>, unit: &str, ratios: &[f64]) {
        let judged = ratios[ratios.len().min(2) - 1];
        let figure = |ratio: &f64| {
            if *ratio >= 0.5 {
                format!("{ratio:.2}")
            } else {
                format!("{ratio:.3}")
            }
        };
        let mut cells: Vec<_> = ratios.iter().map(figure).collect();
        cells.resize(3, String::new());
        let (goal, verdict) = target.map_or_else(Default::default, |target| {
            (
                format!("{target}{unit}"),
                if judged >= target { "met" } else { "missed" },
            )
        });
        println!("| {name} | {goal} | {} | {verdict} |", cells.join(" | "));
        self.rows
            .extend(target.map(|target| (name.into(), target, judged)));
    }

    fn scalar(&mut self, name: &str, target: Option<f64>, work: impl Fn() -> f64) {
        if self.wants(name) {
            self.print(name, target, " Y", &ratios(ROUNDS, &y, &[&work]));
        }
    }

    fn vector(&mut self, name: &str, target: Option<f64>, work: impl Fn(Instructions) -> u64) {
        if self.wants(name) {
            // The portable kernels have no target, and take several times as long, so they run once.
            let (work, portable) = (&work, rate(|| work(Instructions::Portable)));
            let time = |set| {
                move || {
                    if set == Instructions::Portable {
                        portable
                    } else {
                        rate(|| work(set))
                    }
                }
            };
            let works: Vec<_> = Instructions::available().map(time).collect();
            self.print(
                name,
                target,
                " Y",
                &ratios(
                    ROUNDS,
                    &y,
                    &works.iter().map(|work| work as _).collect::<Vec<_>>(),
                ),
            );
        }
    }

    fn perft(&mut self, name: &str, target: Option<f64>, position: Position, depth: u32) {
        self.vector(&format!("perft {name}, depth {depth}"), target, |set| {
            tuned(Perft::new(depth).instructions(set), &position)
        });
    }

    fn share(
        &mut self,
        name: &str,
        target: f64,
        reference: impl Fn() -> f64,
        work: impl Fn() -> f64,
    ) {
        if self.wants(name) {
            self.print(name, Some(target), "", &ratios(25, &reference, &[&work]));
        }
    }
}

fn tuned(perft: Perft<'_>, position: &Position) -> u64 {
    perft.count(position).expect("nothing cancels it") as u64
}

fn plain(position: Position, depth: u32) -> f64 {
    rate(|| {
        Perft::new(depth)
            .count_plain(&position)
            .expect("nothing cancels it") as u64
    })
}

fn by_lists<V: Variant>(variant: V, depth: usize) -> f64 {
    rate_for(SHORT, || {
        work::leaves(
            &Position::new(black_box(variant)),
            &mut vec![MoveList::new(); depth],
        )
    })
}

fn batch<T: Copy + From<bool>>() -> f64 {
    300.0 * work::GAMES as f64
        / work::Learner::<T>::new(Rules::ENGLISH)
            .time_steps(300)
            .as_secs_f64()
}

/// The first depth with this many leaves.
fn depth_for(position: &Position, leaves: u64) -> u32 {
    (1..)
        .find(|&depth| tuned(Perft::new(depth), position) > leaves)
        .expect("the tree goes on growing")
}

fn perft_rows(table: &mut Table) {
    let headlines = [
        (Rules::ENGLISH, 13, 3.0),
        (Rules::INTERNATIONAL, 11, 2.4),
        (Rules::RUSSIAN, 12, 1.7),
        (Rules::TURKISH, 9, 2.0),
    ];
    for (rules, depth, target) in headlines {
        table.perft(rules.name(), Some(target), Position::new(rules), depth);
    }
    for &rules in Rules::PRESETS
        .iter()
        .filter(|rules| headlines.iter().all(|(headline, ..)| headline != *rules))
    {
        let start = Position::new(rules);
        if table.wants(&format!("perft {rules}")) {
            table.perft(
                rules.name(),
                (rules.obligation() == Obligation::Forced).then_some(1.0),
                start,
                depth_for(&start, 150_000_000),
            );
        }
    }
    for (name, rules, fen, depth) in [
        (
            "english, 12 kings each",
            Rules::ENGLISH,
            "W:WK21-32:BK1-12",
            11,
        ),
        (
            "international, 20 kings each",
            Rules::INTERNATIONAL,
            "W:WK31-50:BK1-20",
            9,
        ),
        (
            "international, 3 kings each",
            Rules::INTERNATIONAL,
            "W:WK47-49:BK2-4",
            6,
        ),
        (
            "international, Woldouby (many captures)",
            Rules::INTERNATIONAL,
            "W:W25,27,28,30,32-35,37,38:B12-14,16,18,19,21,23,24,26",
            15,
        ),
        (
            "international, 178 routes (long king captures)",
            Rules::INTERNATIONAL,
            "B:W6,9-11,20-23,30,K31,33,37,41-44,46:BK17,K24",
            8,
        ),
    ] {
        table.perft(
            name,
            None,
            Position::from_fen(rules, fen).expect("the position is valid"),
            depth,
        );
    }
}

fn api_rows(table: &mut Table) {
    for (rules, depth, target) in [
        (Rules::ENGLISH, 12, 0.6),
        (Rules::INTERNATIONAL, 10, 0.75),
        (Rules::TURKISH, 8, 0.75),
    ] {
        table.scalar(
            &format!("plain perft {rules}, depth {depth}"),
            Some(target),
            || plain(Position::new(rules), depth),
        );
    }
    for (rules, target) in [(Rules::ENGLISH, 0.25), (Rules::INTERNATIONAL, 0.1)] {
        let plies = |set| {
            Playouts::new(1)
                .instructions(set)
                .play(&Position::new(rules), 0..200_000)
                .expect("nothing cancels it")
                .plies()
        };
        table.vector(&format!("playouts {rules}, plies"), Some(target), plies);
    }
    table.scalar(
        "`Game::play` in random English games, plies",
        Some(0.05),
        || rate(|| work::random_games(Rules::ENGLISH, 20_000)),
    );
    table.scalar(
        "batch of 4,096 English games, `f32` planes, steps",
        Some(0.02),
        batch::<f32>,
    );
    table.scalar(
        "batch of 4,096 English games, `u8` planes, steps",
        None,
        batch::<u8>,
    );
    let round = square_core::Round::new(&square_core::Rules::new(square_core::Players::Three));
    table.scalar("SQUARE perft, 3 seats, depth 5", Some(2.0), || {
        rate(|| round.perft(black_box(5)) as u64)
    });
    table.scalar("SQUARE random rounds, moves", Some(0.08), || {
        rate(|| work::random_rounds(&round, 20_000))
    });
    let archive = work::archive(5000);
    table.scalar("PDN read and replayed, plies", Some(0.015), || {
        rate(|| work::replay(&archive))
    });
}

fn share_rows(table: &mut Table) {
    // Each house rule hardly changes the tree at these depths, but leaves the generator to read the rules as it runs.
    let house = |text: &str| text.parse::<Rules>().expect("the rules are valid");
    let (english, international) = (
        house("english,removal=at-once"),
        house("international,crowning=ends-move"),
    );
    table.share(
        "run-time preset, share of compiled English",
        0.85,
        || by_lists(English, 9),
        || by_lists(Rules::ENGLISH, 9),
    );
    table.share(
        "run-time preset, share of compiled International",
        0.85,
        || by_lists(International, 8),
        || by_lists(Rules::INTERNATIONAL, 8),
    );
    table.share(
        "house rules, share of compiled English",
        0.6,
        || by_lists(English, 9),
        || by_lists(english, 9),
    );
    table.share(
        "house rules, share of compiled International",
        0.6,
        || by_lists(International, 8),
        || by_lists(international, 8),
    );

    let (threads, start) = (
        thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
        Position::new(Rules::ENGLISH),
    );
    let apart = || {
        thread::scope(|scope| {
            let runs: Vec<_> = (0..threads.get())
                .map(|_| scope.spawn(|| rate_for(SHORT, || tuned(Perft::new(12), &start))))
                .collect();
            runs.into_iter()
                .map(|run| run.join().expect("a count does not panic"))
                .sum()
        })
    };
    table.share(
        &format!("{threads} threads, share of {threads} separate runs"),
        0.9,
        apart,
        || rate_for(SHORT, || tuned(Perft::new(12).threads(threads), &start)),
    );
}

fn main() {
    let (flags, filters): (Vec<_>, Vec<_>) = std::env::args()
        .skip(1)
        .partition(|argument| argument.starts_with("--"));
    let mut table = Table {
        filters,
        rows: Vec::new(),
    };
    println!(
        "Y is {:.0} million leaves a second.\n",
        (0..ROUNDS).map(|_| y()).sum::<f64>() / f64::from(ROUNDS) / 1e6
    );
    println!("| Work | Target | Portable | AVX2 | AVX-512 | |\n|---|---|---|---|---|---|");
    perft_rows(&mut table);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    api_rows(&mut table);
    share_rows(&mut table);
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("\nPeak memory over all the perft rows: {}.", peak.trim());
    }
    if flags.iter().any(|flag| flag == "--chart") {
        std::fs::write(
            concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/images/speed.svg"),
            chart::draw(&table.rows),
        )
        .expect("the manual can be written to");
    }
}
