//! Tuned perft, with its vector kernels, threads and hash table, against plain scalar code.

use std::{thread, time::Duration};

use checkers_core::{
    Position, Rules,
    perft::{Instructions, Monitor, Perft, Playouts, Routes, RunError},
};
use test_kit::{
    checkers::{compose, for_all_rules, property},
    property::assert_ran,
};

use crate::helpers::{position, threads};

/// A tree with more leaves than this is worth sharing among threads, and is the last one counted.
const LARGE_TREE: u128 = 4000;

/// Checks the tuned count on every instruction set against the plain one, and returns that count.
#[track_caller]
fn assert_tuned_is_plain(perft: Perft<'_>, position: &Position) -> u128 {
    let plain = perft.count_plain(position).unwrap();
    for set in Instructions::available() {
        let tuned = perft.instructions(set).count(position);
        assert_eq!(tuned, Ok(plain), "{set}, {perft:?}, {position:?}");
    }
    plain
}

#[test]
fn perft_is_the_same_on_every_path() {
    let mut large_trees = 0;
    for_all_rules(40, |rules, choices| {
        let position = compose::end_of_line(choices, rules, 3);
        let routes = choices.of(&[Routes::Merged, Routes::Kept]);
        for depth in 0..12 {
            let perft = Perft::new(depth).routes(routes);
            let plain = assert_tuned_is_plain(perft, &position);
            if plain > LARGE_TREE {
                let perft = perft.threads(threads(choices.of(&[1, 2, 3, 4])));
                #[cfg(feature = "std")]
                let perft = perft.hash_mebibytes(choices.of(&[0, 1]));
                assert_eq!(perft.count(&position), Ok(plain), "{perft:?} {position:?}");
                large_trees += 1;
                break;
            }
        }
    });
    assert_ran(large_trees, 800);
}

#[cfg(feature = "std")]
#[test]
fn a_small_hash_table_stays_exact() {
    let hashed = Perft::new(11).hash_mebibytes(1).threads(threads(3));
    let frisian = position("frisian", "W:W36,45,K46:BK5,6,15");
    assert_eq!(hashed.count(&frisian), Perft::new(11).count(&frisian));
    assert_eq!(hashed.count(&position("english", "start")), Ok(85_242_128));
}

#[cfg(feature = "std")]
#[test]
fn a_hash_table_that_cannot_be_allocated_is_refused() {
    let perft = Perft::new(11)
        .hash_mebibytes(usize::MAX)
        .threads(threads(3));
    let start = position("english", "start");
    assert_eq!(perft.count(&start), Err(RunError::OutOfMemory));
}

#[cfg(feature = "std")]
#[test]
fn a_count_past_128_bits_is_refused() {
    let two_kings = position("english,size=6x6", "W:WK16:BK3");
    let count = |depth| Perft::new(depth).hash_mebibytes(64).count(&two_kings);
    assert!(count(60).unwrap() > u64::MAX.into());
    assert_eq!(count(Perft::MAX_DEPTH), Err(RunError::Overflow));
}

#[test]
fn a_depth_past_the_limit_is_refused() {
    let perft = Perft::new(Perft::MAX_DEPTH + 1);
    let start = position("english", "start");
    assert_eq!(perft.count(&start), Err(RunError::TooDeep));
}

/// Starts a run that would never end, and cancels it from another thread.
fn assert_can_be_cancelled(run: impl Fn(&Monitor) -> Option<RunError> + Sync) {
    let monitor = Monitor::new();
    thread::scope(|scope| {
        let worker = scope.spawn(|| run(&monitor));
        thread::sleep(Duration::from_millis(20));
        monitor.cancel();
        assert_eq!(worker.join().unwrap(), Some(RunError::Cancelled));
    });
}

#[test]
fn long_runs_report_progress_and_can_be_cancelled() {
    let start = Position::new(Rules::ENGLISH);
    let monitor = Monitor::new();
    assert_eq!(Perft::new(6).monitor(&monitor).count(&start), Ok(36_768));
    assert_eq!(monitor.fraction_done(), 1.0);

    assert_can_be_cancelled(|monitor| {
        let perft = Perft::new(40).threads(threads(2)).monitor(monitor);
        perft.count(&start).err()
    });
    assert_can_be_cancelled(|monitor| Perft::new(40).monitor(monitor).count_plain(&start).err());
    assert_can_be_cancelled(|monitor| {
        let playouts = Playouts::new(0).monitor(monitor);
        playouts.play(&start, 0..u64::MAX).err()
    });
}

/// A piece that captures in every direction can come round to one that it has already taken. The
/// kernels work on whole sets of pieces, and cannot always tell when that happens.
#[test]
fn loops_of_captures_are_counted_as_the_search_counts_them() {
    for rules in [
        Rules::FRISIAN,
        Rules::BRAZILIAN,
        Rules::RUSSIAN,
        Rules::ENGLISH,
        Rules::INTERNATIONAL,
        Rules::POOL,
    ] {
        property(400, |choices| {
            let position = compose::scattered(choices, rules);
            let routes = choices.of(&[Routes::Merged, Routes::Kept]);
            for depth in [1, 2] {
                let perft = Perft::new(depth).routes(routes);
                assert_tuned_is_plain(perft, &position);
            }
        });
    }
}

#[test]
fn routes_that_meet_are_counted_as_the_search_counts_them() {
    for (fen, depth) in [
        // Three routes end on one square.
        ("W:Wb2,f2,d6,f6:Bc3,e3,e5", 1),
        // A man is crowned on its way, and flies over the square that it left.
        ("W:Wf6:Bc5,e5,g5,c7", 2),
    ] {
        assert_tuned_is_plain(Perft::new(depth), &position("russian", fen));
    }
}

/// Two plies from a scattered position give many last positions, in which flying kings' routes meet,
/// cross their origins and come round to their victims.
#[test]
fn flying_kings_are_counted_as_the_search_counts_them() {
    for text in [
        "international",
        "russian",
        "international,priority=free,crowning=in-passing",
        "brazilian,crowning=ends-move",
    ] {
        let rules: Rules = text.parse().unwrap();
        property(60, |choices| {
            let position = compose::scattered(choices, rules);
            let perft = Perft::new(3).routes(choices.of(&[Routes::Merged, Routes::Kept]));
            assert_tuned_is_plain(perft, &position);
        });
    }
}

/// The leaves at a depth, where each route of a capture counts as a move.
fn count_routes(position: &Position, depth: u32) -> u128 {
    let perft = Perft::new(depth).routes(Routes::Kept);
    perft.count(position).unwrap()
}

#[test]
fn every_route_of_a_move_leads_to_the_same_position() {
    let mut checked = 0;
    for preset in ["pool", "thai", "turkish", "frisian"] {
        let text = format!("{preset},priority=free,capture=huffing");
        let rules: Rules = text.parse().unwrap();
        property(60, |choices| {
            let position = compose::scattered(choices, rules);
            if count_routes(&position, 1) >= 300 {
                return;
            }
            let mut expected = 0;
            for mv in position.legal_moves() {
                let routes = position.routes(mv).len() as u128;
                expected += routes * count_routes(&position.after_unchecked(mv), 1);
            }
            assert_eq!(count_routes(&position, 2), expected, "{position:?}");
            checked += 1;
        });
    }
    assert_ran(checked, 100);
}
