//! The criterion benchmarks. To have a throughput in Y, divide it by that of `yardstick` in the
//! same run.

use std::hint::black_box;
use std::time::Duration;

use benchmarks::learner::{GAMES, Learner};
use benchmarks::{work, yardstick};
use checkers_core::perft::{Perft, Playouts};
use checkers_core::variant::{English, International, Variant};
use checkers_core::{MoveList, Position, Rules};
use checkers_pdn::{Detail, Reader};
use criterion::{Criterion, Throughput};
use square_core::{Players, Round};

/// A phase has too many positions for a processor to learn their branches by heart.
const POSITIONS_PER_PHASE: usize = 10_000;

/// Benchmarks work that returns how many things it did.
fn measure(criterion: &mut Criterion, group: &str, name: &str, mut work: impl FnMut() -> u64) {
    let mut group = criterion.benchmark_group(group);
    group.throughput(Throughput::Elements(work()));
    group.bench_function(name, |bencher| bencher.iter(&mut work));
    group.finish();
}

/// Does the work on every item, and returns their number.
fn each<T, R>(items: &[T], mut work: impl FnMut(&T) -> R) -> u64 {
    for item in items {
        black_box(work(item));
    }
    items.len() as u64
}

fn yardstick(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("yardstick");
    group.throughput(Throughput::Elements(yardstick::LEAVES));
    group.measurement_time(Duration::from_secs(7));
    group.bench_function("kish perft 8", |bencher| {
        bencher.iter_custom(|runs| (0..runs).map(|_| yardstick::run()).sum())
    });
    group.finish();
}

/// Sorts the positions of random games by phase, and benchmarks each phase.
fn phases<V: Variant>(criterion: &mut Criterion, variant: V) {
    let start = Position::new(variant);
    let mut openings = Vec::new();
    let mut middle_games = Vec::new();
    let mut king_endings = Vec::new();
    for game in 0..4000 {
        let mut position = start;
        for (ply, mv) in Playouts::new(1).moves(&start, game).into_iter().enumerate() {
            let pieces = position.pieces().count();
            if ply < 10 {
                openings.push(position);
            } else if pieces <= 8 && !position.kings(position.turn()).is_empty() {
                king_endings.push(position);
            } else if 2 * pieces > start.pieces().count() {
                middle_games.push(position);
            }
            position.play_unchecked(mv);
        }
    }
    for (phase, mut positions) in [
        ("openings", openings),
        ("middle games", middle_games),
        ("king endings", king_endings),
    ] {
        positions.truncate(POSITIONS_PER_PHASE);
        let name = format!("{} {phase}", variant.rules());
        single_moves(criterion, &name, &positions);
        trees(criterion, &name, &positions[positions.len() - 100..]);
    }
}

fn single_moves<V: Variant>(criterion: &mut Criterion, name: &str, positions: &[Position<V>]) {
    let mut moves = MoveList::new();
    measure(criterion, "generate", name, || {
        each(positions, |position| {
            black_box(position).legal_moves_into(black_box(&mut moves))
        })
    });
    measure(criterion, "count moves", name, || {
        each(positions, |position| position.count_moves())
    });

    let first_moves: Vec<_> = positions
        .iter()
        .map(|position| (*position, position.key(), position.legal_moves()[0]))
        .collect();
    measure(criterion, "make", name, || {
        each(&first_moves, |(position, _, mv)| {
            position.after_unchecked(*mv)
        })
    });
    measure(criterion, "update key", name, || {
        each(&first_moves, |(position, key, mv)| {
            position.key_after(*key, *mv)
        })
    });
}

fn trees<V: Variant>(criterion: &mut Criterion, name: &str, positions: &[Position<V>]) {
    measure(criterion, "perft", name, || {
        let roots = positions.iter().step_by(10);
        roots.map(|root| work::count(Perft::new(6), root)).sum()
    });
    measure(criterion, "playouts", name, || {
        let mut plies = 0;
        for root in positions.iter().step_by(25) {
            let totals = Playouts::new(1).play(root, 0..2000);
            plies += totals.expect("nothing cancels it").plies();
        }
        plies
    });
}

fn presets(criterion: &mut Criterion) {
    for &rules in Rules::PRESETS {
        let start = Position::new(rules);
        let depth = work::depth_with_more_leaves(&start, 1_000_000);
        measure(criterion, "tuned perft", rules.name(), || {
            work::count(Perft::new(depth), &start)
        });
        measure(criterion, "plain perft", rules.name(), || {
            work::leaves(&start, &mut vec![MoveList::new(); depth as usize])
        });
    }
}

fn games_and_batches(criterion: &mut Criterion) {
    measure(criterion, "game", "english random games", || {
        work::random_games(Rules::ENGLISH, 1000)
    });

    let mut learner = Learner::<f32>::new(Rules::ENGLISH);
    let mut group = criterion.benchmark_group("batch");
    group.throughput(Throughput::Elements(GAMES as u64));
    group.bench_function("english step", |bencher| {
        bencher.iter_custom(|steps| learner.time_steps(steps))
    });
    group.finish();
}

fn pdn(criterion: &mut Criterion) {
    let archive = work::archive(300);
    let plies = work::replay(&archive);
    measure(criterion, "pdn", "read and replay", || {
        work::replay(&archive)
    });
    for detail in [Detail::Everything, Detail::Tags] {
        measure(criterion, "pdn", &format!("read {detail:?}"), || {
            black_box(Reader::new(&*archive).detail(detail).count());
            plies
        });
    }
}

/// States of SQUARE from rounds of scattered moves, each with one of its legal moves.
fn square_states(start: Round) -> Vec<(Round, square_core::Move)> {
    /// A prime stride scatters the choices over the legal moves.
    const STRIDE: usize = 7919;
    let mut states = Vec::new();
    let mut round = start;
    let mut step = 0;
    while states.len() < 5000 {
        let moves = round.legal_moves();
        if let Some(mv) = moves.get(step % 20) {
            states.push((round, mv));
        }
        match moves.get(step * STRIDE % moves.len().max(1)) {
            Some(mv) => _ = round.play(mv).expect("the move is from the list"),
            None => round = start,
        }
        step += 1;
    }
    states
}

fn square(criterion: &mut Criterion) {
    let start = Round::new(&square_core::Rules::new(Players::Three));
    let states = square_states(start);
    measure(criterion, "square", "generate", || {
        each(&states, |(round, _)| round.legal_moves().len())
    });
    measure(criterion, "square", "list moves", || {
        let moves = states.iter().flat_map(|(round, _)| round.legal_moves());
        moves.map(black_box).fold(0, |count, _| count + 1)
    });
    measure(criterion, "square", "play", || {
        each(&states, |(round, mv)| round.after(*mv))
    });
    measure(criterion, "square", "random rounds", || {
        work::random_rounds(&start, 500)
    });
    measure(criterion, "square", "perft", || start.perft(4) as u64);
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(10)
        .configure_from_args();
    yardstick(&mut criterion);
    phases(&mut criterion, English);
    phases(&mut criterion, International);
    presets(&mut criterion);
    games_and_batches(&mut criterion);
    pdn(&mut criterion);
    square(&mut criterion);
    criterion.final_summary();
}
