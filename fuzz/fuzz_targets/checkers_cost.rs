//! A line of rules, a line of FEN, and then a move or a click on each line. Whatever a server would
//! do with them must be quick and small.
//!
//! Each order of cost counts as new coverage, so the fuzzer climbs towards the worst case.

#![no_main]

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use checkers_core::{CaptureLines, Position, Removal, Rules, Turn};

const MAX_LINES: usize = 3;

/// What one call may cost. The time is generous, since coverage slows the search several times over.
#[derive(Clone, Copy)]
struct Limits {
    time: Duration,
    bytes: u64,
}

/// Each instance is a function of its own, with its own counter of coverage.
#[inline(never)]
fn reach<const LEVEL: u32>() {
    black_box(LEVEL);
}

macro_rules! levels {
    ($($level:literal)*) => { [$(reach::<$level>),*] };
}

/// One level for each doubling of the cost.
const TIME_LEVELS: [fn(); 19] = levels!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18);
const MEMORY_LEVELS: [fn(); 14] = levels!(19 20 21 22 23 24 25 26 27 28 29 30 31 32);

impl Limits {
    /// One pair of house rules is known to cost far more than any other, as `docs/moves.md` says.
    fn of(rules: Rules) -> Limits {
        let is_costliest = rules.capture_lines() == CaptureLines::EightWays
            && rules.removal() == Removal::AtOnceTurningBack;
        if is_costliest {
            Limits {
                time: Duration::from_secs(500),
                bytes: 512 << 20,
            }
        } else {
            Limits {
                time: Duration::from_secs(20),
                bytes: 256 << 20,
            }
        }
    }

    /// Runs one call, and fails if it is slow or large.
    fn check(self, what: &str, call: impl FnOnce()) {
        let started = Instant::now();
        let bytes = allocation_counter::measure(call).bytes_max;
        let time = started.elapsed();
        assert!(time < self.time, "{what} took {time:?}");
        assert!(bytes < self.bytes, "{what} took {bytes} bytes");

        TIME_LEVELS[(time.as_millis() + 1).ilog2() as usize]();
        MEMORY_LEVELS[(bytes / (64 << 10) + 1).ilog2() as usize]();
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let Some(Ok(rules)) = lines.next().map(str::parse::<Rules>) else {
        return;
    };
    let Ok(position) = Position::from_fen(rules, lines.next().unwrap_or_default()) else {
        return;
    };

    let limits = Limits::of(rules);
    let mut last_move = None;
    limits.check("listing", || {
        last_move = position.legal_moves().last().copied()
    });
    if let Some(mv) = last_move {
        limits.check("spelling", || drop(black_box(position.move_text(mv))));
    }

    limits.check("spelling all", || {
        drop(black_box(position.long_move_texts()))
    });

    let mut turn = None;
    for line in lines.take(MAX_LINES) {
        match rules.parse_square(line) {
            Ok(square) => limits.check("a click", || {
                let turn = turn.get_or_insert_with(|| Turn::new(&position));
                drop(black_box(turn.click(square)));
            }),
            Err(_) => limits.check("reading", || drop(black_box(position.parse_move(line)))),
        }
    }
});
