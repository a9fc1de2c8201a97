//! The vector kernels, threads and hash table against plain scalar code.

use std::num::NonZeroUsize;

use checkers_core::{
    Color, Position, Rules,
    perft::{Instructions, Monitor, Perft, Playouts, Routes, RunError},
};

use crate::{for_all_rules, position};

fn threads(count: usize) -> NonZeroUsize {
    NonZeroUsize::new(count).unwrap()
}

#[test]
fn perft_is_the_same_on_every_path() {
    for_all_rules(40, |rules, choices| {
        let position = *choices.line(rules, 3).last().unwrap();
        let routes = choices.of(&[Routes::Merged, Routes::Kept]);
        for depth in 0..12 {
            let perft = Perft::new(depth).routes(routes);
            let plain = perft.count_plain(&position).unwrap();
            for set in Instructions::available() {
                assert_eq!(
                    perft.instructions(set).count(&position),
                    Ok(plain),
                    "{set}, depth {depth}, {position:?}"
                );
            }
            if plain > 4000 {
                let perft = perft.threads(threads(1 + choices.below(4)));
                #[cfg(feature = "std")]
                let perft = perft.hash_mebibytes(choices.below(2));
                return assert_eq!(perft.count(&position), Ok(plain), "{perft:?} {position:?}");
            }
        }
    });
}

#[cfg(feature = "std")]
#[test]
fn a_small_hash_table_stays_exact() {
    let perft = Perft::new(11).hash_mebibytes(1).threads(threads(3));
    assert_eq!(
        perft.count(&position("frisian", "W:W36,45,K46:BK5,6,15")),
        Perft::new(11).count(&position("frisian", "W:W36,45,K46:BK5,6,15"))
    );
    assert_eq!(perft.count(&position("english", "start")), Ok(85_242_128));
    assert_eq!(
        perft
            .hash_mebibytes(usize::MAX)
            .count(&position("english", "start")),
        Err(RunError::OutOfMemory)
    );
}

#[cfg(feature = "std")]
#[test]
fn a_count_past_128_bits_is_refused() {
    let count = |depth| {
        Perft::new(depth)
            .hash_mebibytes(64)
            .count(&position("english,size=6x6", "W:WK16:BK3"))
    };
    assert!(count(60).unwrap() > u64::MAX.into());
    assert_eq!(count(Perft::MAX_DEPTH), Err(RunError::Overflow));
}

#[test]
fn playouts_are_the_same_on_every_path() {
    for_all_rules(3, |rules, choices| {
        let position = choices.line(rules, 0)[0];
        let limit = choices.of(&[0, 1, 7, 60, 150]);
        let playouts = Playouts::new(choices.below(256) as u64).ply_limit(limit);
        let games = 5..5 + choices.of(&[1, 30, 300]);
        let (mut plies, mut wins) = (0, [0, 0]);
        for game in games.clone() {
            let moves = playouts.moves(&position, game);
            let end = moves
                .iter()
                .fold(position, |position, &mv| position.after(mv).unwrap());
            assert!(end.outcome().is_some() || moves.len() == limit as usize);
            plies += moves.len() as u64;
            end.outcome()
                .inspect(|outcome| wins[outcome.winner().unwrap() as usize] += 1);
        }
        for set in Instructions::available() {
            let totals = playouts
                .instructions(set)
                .threads(threads(1 + choices.below(3)))
                .play(&position, games.clone())
                .unwrap();
            let found = (
                totals.games(),
                totals.plies(),
                Color::ALL.map(|color| totals.wins(color)),
            );
            assert_eq!(
                found,
                (games.end - games.start, plies, wins),
                "{set} {position:?}"
            );
        }
    });
}

#[test]
fn shards_add_up() {
    let (playouts, start) = (Playouts::new(9), Position::new(Rules::RUSSIAN));
    let whole = playouts.threads(threads(4)).play(&start, 0..3000).unwrap();
    assert_eq!(
        playouts.play(&start, 0..777).unwrap() + playouts.play(&start, 777..3000).unwrap(),
        whole
    );
    assert_ne!(Playouts::new(10).play(&start, 0..3000).unwrap(), whole);
    assert_eq!(
        playouts
            .play(&start, u64::MAX - 3..u64::MAX)
            .unwrap()
            .games(),
        3
    );
}

/// Pearson's test on the first two plies together, which would also show a link between successive choices.
#[test]
fn playouts_are_uniform_over_the_legal_moves() {
    const GAMES: u64 = 40_000;
    let starts = [
        ("english", "start"),
        ("international", "W:WK46,33:BK4,8"),
        ("english", "B:W6,7,8,14,15,16,22,23,24:BK2"),
    ];
    for start in starts.map(|(rules, fen)| position(rules, fen)) {
        let mut seen = std::collections::HashMap::<_, f64>::new();
        (0..GAMES).for_each(|game| {
            *seen
                .entry(Playouts::new(3).ply_limit(2).moves(&start, game))
                .or_default() += 1.0
        });
        assert_eq!(seen.len() as u128, Perft::new(2).count(&start).unwrap());
        let deviation = |(line, count): (&Vec<_>, &f64)| {
            let expected = GAMES as f64
                / (start.count_moves() * start.after_unchecked(line[0]).count_moves()) as f64;
            (count - expected).powi(2) / expected
        };
        let (chi_squared, freedom) = (
            seen.iter().map(deviation).sum::<f64>(),
            seen.len() as f64 - 1.0,
        );
        assert!(
            (chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(),
            "{chi_squared} with {freedom} degrees"
        );
    }
}

#[test]
fn long_runs_report_progress_and_can_be_cancelled() {
    let (start, done) = (Position::new(Rules::ENGLISH), Monitor::new());
    assert_eq!(Perft::new(6).monitor(&done).count(&start), Ok(36_768));
    assert_eq!(done.fraction_done(), 1.0);
    assert_eq!(
        Perft::new(Perft::MAX_DEPTH + 1).count(&start),
        Err(RunError::TooDeep)
    );

    let runs: [fn(&Monitor, &Position) -> Option<RunError>; 3] = [
        |monitor, start| {
            Perft::new(40)
                .threads(threads(2))
                .monitor(monitor)
                .count(start)
                .err()
        },
        |monitor, start| Perft::new(40).monitor(monitor).count_plain(start).err(),
        |monitor, start| {
            Playouts::new(0)
                .monitor(monitor)
                .play(start, 0..u64::MAX)
                .err()
        },
    ];
    for run in runs {
        let monitor = Monitor::new();
        std::thread::scope(|scope| {
            let running = scope.spawn(|| run(&monitor, &start));
            std::thread::sleep(std::time::Duration::from_millis(20));
            monitor.cancel();
            assert_eq!(running.join().unwrap(), Some(RunError::Cancelled));
        });
    }
}

#[test]
fn keys_move_order_and_playouts_never_change() {
    let line = |rules: &Rules| {
        let start = Position::new(*rules);
        let later = Playouts::new(1)
            .ply_limit(45)
            .moves(&start, 0)
            .into_iter()
            .fold(start, |position, mv| position.after_unchecked(mv));
        let totals = Playouts::new(1).play(&start, 0..100).unwrap();
        format!(
            "{rules}\t{}\t{}\t{}\t{}\t{}\n",
            start.key(),
            later.fen(),
            later.key(),
            totals.plies(),
            totals.wins(Color::White)
        )
    };
    let remembering = [
        position("frisian", "B:W36,K46:BK5,6:+105+346"),
        position("classic-italian", "B:W13,14:B18,32:X14"),
    ];
    let more = remembering.map(|position| {
        format!(
            "{}\t{}\t{}\n",
            position.rules(),
            position.fen(),
            position.key()
        )
    });
    crate::assert_golden(
        "keys.tsv",
        Rules::PRESETS[..20]
            .iter()
            .map(line)
            .chain(more)
            .collect::<String>()
            .as_bytes(),
    );
}

/// Men that capture in every direction come round to pieces already taken, which whole sets cannot always tell.
#[test]
fn loops_of_captures_are_counted_as_the_search_counts_them() {
    for rules in [
        Rules::FRISIAN,
        Rules::BRAZILIAN,
        Rules::RUSSIAN,
        Rules::ENGLISH,
    ] {
        crate::property(400, |choices| {
            let (position, routes) = (
                choices.position(rules),
                choices.of(&[Routes::Merged, Routes::Kept]),
            );
            for perft in [1, 2].map(|depth| Perft::new(depth).routes(routes)) {
                assert_eq!(
                    perft.count(&position),
                    perft.count_plain(&position),
                    "{position:?}"
                );
            }
        });
    }
}

#[test]
fn every_route_of_a_move_leads_to_the_same_position() {
    for rules in ["pool", "thai", "turkish", "frisian"] {
        let rules: Rules = format!("{rules},priority=free,capture=huffing")
            .parse()
            .unwrap();
        crate::property(60, |choices| {
            let position = choices.position(rules);
            let kept = |depth, position: &Position| {
                Perft::new(depth)
                    .routes(Routes::Kept)
                    .count(position)
                    .unwrap()
            };
            if kept(1, &position) < 300 {
                let below =
                    |mv| position.routes(mv).len() as u128 * kept(1, &position.after_unchecked(mv));
                assert_eq!(
                    kept(2, &position),
                    position.legal_moves().into_iter().map(below).sum(),
                    "{position:?}"
                );
            }
        });
    }
}
