//! Plays each level of opponent against the one below, and prints the results with their 95% intervals.
//!
//! `cargo bench --bench strength`, optionally followed by `-- checkers` or `-- square`.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    thread,
    time::{Duration, Instant},
};

use checkers_core::{Color, Game};
use square_core::{Match, Players, Seat};

const GAMES: u64 = 100;
const MATCHES: u64 = 30;

/// The results of `count` seeded trials, on all cores.
fn trials<T: Send>(count: u64, trial: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let next = AtomicU64::new(0);
    let work = || {
        std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&seed| seed < count)
            .map(&trial)
            .collect::<Vec<_>>()
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..thread::available_parallelism().map_or(1, usize::from))
            .map(|_| scope.spawn(work))
            .collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("a trial failed"))
            .collect()
    })
}

/// The mean, and the half width of its interval.
fn estimate(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples
        .iter()
        .map(|sample| (sample - mean).powi(2))
        .sum::<f64>()
        / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

/// The stronger level's score in percent, and its longest think. The seed decides its colour.
fn checkers_game(
    rules: checkers_core::Rules,
    pair: &[checkers_engine::Level],
    seed: u64,
) -> (f64, Duration) {
    let (mut game, stronger, mut longest) = (
        Game::new(rules),
        Color::ALL[seed as usize % 2],
        Duration::ZERO,
    );
    while game.outcome().is_none() && game.claim_draw().is_err() {
        let (opponent, started) = (
            checkers_engine::Opponent::new(pair[usize::from(game.turn() == stronger)], seed),
            Instant::now(),
        );
        let mv = opponent.choose(&game).expect("the game is open");
        longest = longest.max(started.elapsed());
        game.play(mv).expect("an opponent's move is legal");
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner());
    (
        winner.map_or(50.0, |winner| if winner == stronger { 100.0 } else { 0.0 }),
        longest,
    )
}

fn checkers() {
    println!(
        "| Game | Level | Against | Won, drawn, lost | Score | Longest think |\n|---|---|---|---|---|---|"
    );
    for rules in [
        checkers_core::Rules::ENGLISH,
        checkers_core::Rules::INTERNATIONAL,
    ] {
        for pair in checkers_engine::Level::ALL.windows(2) {
            let (scores, thinks): (Vec<_>, Vec<_>) =
                trials(GAMES, |seed| checkers_game(rules, pair, seed))
                    .into_iter()
                    .unzip();
            let [won, drawn, lost] = [100.0, 50.0, 0.0]
                .map(|result| scores.iter().filter(|&&score| score == result).count());
            let ((mean, error), longest) = (
                estimate(&scores),
                thinks.iter().max().map_or(0, Duration::as_millis),
            );
            println!(
                "| {rules} | {} | {} | {won}, {drawn}, {lost} | {mean:.0}% ± {error:.0} | {longest} ms |",
                pair[1], pair[0]
            );
        }
    }
}

/// What the stronger level ends a match of twelve rounds with, above the mean of the others.
fn square_match(players: Players, pair: &[square_engine::Level], stronger: Seat, seed: u64) -> f64 {
    let mut game = Match::new(
        square_core::Rules::builder(players)
            .rounds(Some(12))
            .build()
            .expect("twelve rounds are allowed"),
    );
    let seat = |seat: Seat| {
        square_engine::Opponent::new(
            pair[usize::from(seat == stronger)],
            4 * seed + seat.index() as u64,
        )
    };
    let mut table: Vec<_> = players.seats().map(seat).collect();
    while game.outcome().is_none() || game.next_round().is_ok() {
        let mv = table[game.turn().index()]
            .choose(&game.view())
            .expect("the round is open");
        let receipt = game.play(mv).expect("an opponent's move is legal");
        table
            .iter_mut()
            .for_each(|opponent| opponent.observe(receipt.report()));
    }
    let (own, all) = (
        game.purses()[stronger.index()].value(),
        game.purses().iter().map(|purse| purse.value()).sum::<u64>(),
    );
    own as f64 - (all - own) as f64 / (players.count() - 1) as f64
}

fn square() {
    println!(
        "| Players | Level | Against | Red | Blue | Green | Yellow |\n|---|---|---|---|---|---|---|"
    );
    for players in [Players::Three, Players::Four] {
        for pair in square_engine::Level::ALL.windows(2) {
            let lead = |seat: Seat| {
                let (mean, error) = estimate(&trials(MATCHES, |seed| {
                    square_match(players, pair, seat, 4 * seed + seat.index() as u64)
                }));
                format!("{mean:+.0} ± {error:.0}")
            };
            println!(
                "| {} | {} | {} | {} |",
                players.count(),
                pair[1],
                pair[0],
                players.seats().map(lead).collect::<Vec<_>>().join(" | ")
            );
        }
    }
}

fn main() {
    let is_named = |game: &str| std::env::args().any(|argument| argument == game);
    if !is_named("square") {
        checkers();
    }
    if !is_named("checkers") {
        square();
    }
}
