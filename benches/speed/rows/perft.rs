//! Tuned perft.

use benchmarks::work::{self, count};
use checkers_core::{Position, Rules, perft::Perft};

use crate::{table::Table, timing::rate};

/// A preset that has no depth of its own is counted to the first depth with more leaves than this.
const MIN_LEAVES: u64 = 150_000_000;

fn perft_row(table: &mut Table, name: &str, position: Position, depth: u32) {
    let name = format!("perft {name}, depth {depth}");
    table.vector_row(&name, |set| {
        rate(|| count(Perft::new(depth).instructions(set), &position))
    });
}

pub(crate) fn from_the_start(table: &mut Table) {
    let headlines = [
        (Rules::ENGLISH, 13),
        (Rules::INTERNATIONAL, 11),
        (Rules::RUSSIAN, 12),
        (Rules::TURKISH, 9),
    ];
    for (rules, depth) in headlines {
        perft_row(table, rules.name(), Position::new(rules), depth);
    }
    for &rules in Rules::PRESETS {
        let is_headline = headlines.iter().any(|&(headline, _)| headline == rules);
        // Finding the depth is slow, so the filter is asked before the row has its full name.
        if is_headline || !table.wants(&format!("perft {rules}, depth")) {
            continue;
        }
        let start = Position::new(rules);
        let depth = work::depth_with_more_leaves(&start, MIN_LEAVES);
        perft_row(table, rules.name(), start, depth);
    }
}

pub(crate) fn hard_positions(table: &mut Table) {
    let mut row = |rules: Rules, name: &str, depth: u32, fen: &str| {
        let position = Position::from_fen(rules, fen).expect("the position is valid");
        perft_row(table, &format!("{rules}, {name}"), position, depth);
    };
    row(Rules::ENGLISH, "12 kings each", 11, "W:WK21-32:BK1-12");
    row(Rules::INTERNATIONAL, "20 kings each", 9, "W:WK31-50:BK1-20");
    row(Rules::INTERNATIONAL, "3 kings each", 6, "W:WK47-49:BK2-4");
    row(
        Rules::INTERNATIONAL,
        "Woldouby (many captures)",
        15,
        "W:W25,27,28,30,32-35,37,38:B12-14,16,18,19,21,23,24,26",
    );
    row(
        Rules::INTERNATIONAL,
        "178 routes (long king captures)",
        8,
        "B:W6,9-11,20-23,30,K31,33,37,41-44,46:BK17,K24",
    );
}
