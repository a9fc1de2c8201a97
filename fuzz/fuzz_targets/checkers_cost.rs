//! A line of rules, a line of FEN, and then a move or a click on each line. Whatever a server would
//! do with them must be quick and small.
//!
//! Each order of cost counts as new coverage, so the fuzzer climbs towards the worst case.

#![no_main]

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use checkers_core::{Position, Rules, Turn};

const MAX_LINES: usize = 3;
/// The limits of one call. The time is generous, since coverage slows the search several times over.
const MAX_TIME: Duration = Duration::from_secs(20);
const MAX_BYTES: u64 = 256 << 20;

/// Each instance is a function of its own, with its own counter of coverage.
#[inline(never)]
fn reach<const LEVEL: u32>() {
    black_box(LEVEL);
}

macro_rules! levels {
    ($($level:literal)*) => { [$(reach::<$level>),*] };
}

/// One level for each doubling of the cost.
const TIME_LEVELS: [fn(); 16] = levels!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
const MEMORY_LEVELS: [fn(); 13] = levels!(16 17 18 19 20 21 22 23 24 25 26 27 28);

/// Runs one call, and fails if it is slow or large.
fn within_limits(what: &str, call: impl FnOnce()) {
    let started = Instant::now();
    let bytes = allocation_counter::measure(call).bytes_max;
    let time = started.elapsed();
    assert!(time < MAX_TIME, "{what} took {time:?}");
    assert!(bytes < MAX_BYTES, "{what} took {bytes} bytes");

    TIME_LEVELS[(time.as_millis() + 1).ilog2() as usize]();
    MEMORY_LEVELS[(bytes / (64 << 10) + 1).ilog2() as usize]();
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let Some(Ok(rules)) = lines.next().map(str::parse::<Rules>) else {
        return;
    };
    let Ok(position) = Position::from_fen(rules, lines.next().unwrap_or_default()) else {
        return;
    };

    let mut last_move = None;
    within_limits("listing", || {
        last_move = position.legal_moves().last().copied()
    });
    if let Some(mv) = last_move {
        within_limits("spelling", || drop(black_box(position.move_text(mv))));
    }

    let mut turn = None;
    for line in lines.take(MAX_LINES) {
        match rules.parse_square(line) {
            Ok(square) => within_limits("a click", || {
                let turn = turn.get_or_insert_with(|| Turn::new(&position));
                drop(black_box(turn.click(square)));
            }),
            Err(_) => within_limits("reading", || drop(black_box(position.parse_move(line)))),
        }
    }
});
