//! The criterion benchmarks. Divide any throughput by that of `yardstick` in the same run to have it in Y.

#![allow(unreachable_pub, missing_docs)]

use benchmarks::work;
use benchmarks::yardstick;

use std::{hint::black_box, time::Duration};

use checkers_core::{
    MoveList, Position, Rules,
    perft::{Perft, Playouts},
    variant::{English, International, Variant},
};
use checkers_pdn::{Detail, Reader};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use square_core::{Players, Round};

/// Benchmarks work that returns how many things it did.
fn measure(criterion: &mut Criterion, group: &str, name: &str, mut work: impl FnMut() -> u64) {
    let mut group = criterion.benchmark_group(group);
    group
        .throughput(Throughput::Elements(work()))
        .bench_function(name, |bencher| bencher.iter(&mut work));
    group.finish();
}

/// Does the work on every item, and returns their number.
fn each<T, R>(items: &[T], work: impl Fn(&T) -> R) -> u64 {
    for item in items {
        black_box(work(item));
    }
    items.len() as u64
}

fn yardstick(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("yardstick");
    group
        .throughput(Throughput::Elements(yardstick::LEAVES))
        .sample_size(10)
        .measurement_time(Duration::from_secs(7));
    group.bench_function("kish perft 8", |bencher| {
        bencher.iter_custom(|runs| (0..runs).map(|_| yardstick::run()).sum())
    });
    group.finish();
}

/// Positions of random games, by phase. There are too many for a processor to learn their branches by heart.
fn phases<V: Variant>(variant: V) -> [(&'static str, Vec<Position<V>>); 3] {
    let start = Position::new(variant);
    let mut phases = [
        ("openings", vec![]),
        ("middle games", vec![]),
        ("king endings", vec![]),
    ];
    for game in 0..4000 {
        let mut position = start;
        for (ply, mv) in Playouts::new(1).moves(&start, game).into_iter().enumerate() {
            let pieces = position.pieces().count();
            let is_king_ending = pieces <= 8 && !position.kings(position.turn()).is_empty();
            let phase = if ply < 10 {
                Some(0)
            } else if is_king_ending {
                Some(2)
            } else {
                (2 * pieces > start.pieces().count()).then_some(1)
            };
            if let Some((_, positions)) = phase
                .map(|phase| &mut phases[phase])
                .filter(|(_, positions)| positions.len() < 10_000)
            {
                positions.push(position);
            }
            position.play_unchecked(mv);
        }
    }
    phases
}

fn by_phase<V: Variant>(criterion: &mut Criterion, variant: V) {
    for (phase, positions) in phases(variant) {
        let (name, mut moves) = (format!("{} {phase}", variant.rules()), MoveList::new());
        measure(criterion, "generate", &name, || {
            positions
                .iter()
                .for_each(|position| black_box(position).legal_moves_into(black_box(&mut moves)));
            positions.len() as u64
        });
        measure(criterion, "count moves", &name, || {
            each(&positions, |position| position.count_moves())
        });
        let choices: Vec<_> = positions
            .iter()
            .map(|position| (*position, position.key(), position.legal_moves()[0]))
            .collect();
        measure(criterion, "make", &name, || {
            each(&choices, |(position, _, mv)| position.after_unchecked(*mv))
        });
        measure(criterion, "update key", &name, || {
            each(&choices, |(position, key, mv)| {
                position.key_after(*key, *mv)
            })
        });
        let few = &positions[positions.len() - 100..];
        measure(criterion, "perft", &name, || {
            few.iter()
                .step_by(10)
                .flat_map(|position| Perft::new(6).count(position))
                .sum::<u128>() as u64
        });
        measure(criterion, "playouts", &name, || {
            few.iter()
                .step_by(25)
                .flat_map(|position| Playouts::new(1).play(position, 0..2000))
                .map(|totals| totals.plies())
                .sum()
        });
    }
}

fn checkers(criterion: &mut Criterion) {
    by_phase(criterion, English);
    by_phase(criterion, International);
    for &rules in Rules::PRESETS {
        let (start, name) = (Position::new(rules), rules.name());
        let depth = (1..)
            .find(|&depth| {
                Perft::new(depth)
                    .count(&start)
                    .is_ok_and(|leaves| leaves > 1_000_000)
            })
            .unwrap_or(1);
        measure(criterion, "tuned perft", name, || {
            Perft::new(depth)
                .count(&start)
                .map_or(0, |leaves| leaves as u64)
        });
        measure(criterion, "plain perft", name, || {
            work::leaves(&start, &mut vec![MoveList::new(); depth as usize])
        });
    }
    measure(criterion, "game", "english random games", || {
        work::random_games(Rules::ENGLISH, 1000)
    });
    let (mut group, mut learner) = (
        criterion.benchmark_group("batch"),
        work::Learner::<f32>::new(Rules::ENGLISH),
    );
    group.throughput(Throughput::Elements(work::GAMES as u64));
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
        let read = || black_box(Reader::new(&*archive).detail(detail).count());
        measure(criterion, "pdn", &format!("read {detail:?}"), || {
            plies * read() as u64 / 300
        });
    }
}

fn square(criterion: &mut Criterion) {
    let start = Round::new(&square_core::Rules::new(Players::Three));
    let next = |(round, step): &(Round, usize)| {
        let mv = round
            .legal_moves()
            .get(step * 7919 % round.legal_moves().len().max(1));
        Some((
            mv.and_then(|mv| round.after(mv).ok())
                .map_or(start, |(next, _)| next),
            step + 1,
        ))
    };
    let rounds = std::iter::successors(Some((start, 0)), next)
        .filter_map(|(round, step)| Some((round, round.legal_moves().get(step % 20)?)));
    let rounds: Vec<_> = rounds.take(5000).collect();
    measure(criterion, "square", "generate", || {
        each(&rounds, |(round, _)| round.legal_moves().len())
    });
    measure(criterion, "square", "list moves", || {
        rounds
            .iter()
            .flat_map(|(round, _)| round.legal_moves())
            .map(black_box)
            .fold(0, |count, _| count + 1)
    });
    measure(criterion, "square", "play", || {
        each(&rounds, |(round, mv)| round.after(*mv))
    });
    measure(criterion, "square", "random rounds", || {
        work::random_rounds(&start, 500)
    });
    measure(criterion, "square", "perft", || start.perft(4) as u64);
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1)).sample_size(10);
    targets = yardstick, checkers, pdn, square
}
criterion_main!(benches);
