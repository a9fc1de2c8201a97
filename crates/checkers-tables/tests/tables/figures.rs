//! Compares tables with figures from other programs. `tests/data/README.md` has their sources.

use checkers_core::{Color, Position, Rules};
use checkers_tables::{Builder, Tables, Value};
use test_kit::tsv;

use crate::{
    built::{value, value_of},
    positions::{self, Counts},
};

const PUBLISHED: &str = include_str!("../data/published.tsv");

/// The wins, draws and losses among some positions.
type Tally = [u64; 3];

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Figures {
    pub(crate) all: Tally,
    pub(crate) quiet: Tally,
    pub(crate) longest_win: Option<u16>,
    pub(crate) longest_loss: Option<u16>,
}

/// The figures of a slice, with White to move.
pub(crate) fn figures(tables: &Tables, counts: Counts) -> Figures {
    let mut figures = Figures::default();
    positions::for_each(*tables.rules(), Color::White, counts, |position| {
        let column = match value(tables, &position) {
            Value::Win { plies } => {
                figures.longest_win = figures.longest_win.max(Some(plies));
                0
            }
            Value::Draw => 1,
            Value::Loss { plies } => {
                figures.longest_loss = figures.longest_loss.max(Some(plies));
                2
            }
        };
        figures.all[column] += 1;
        if !position.can_capture() && !position.opponent_can_capture() {
            figures.quiet[column] += 1;
        }
    });
    figures
}

/// Checks the published rows that the tables hold, and counts them.
pub(crate) fn check_published_rows(tables: &Tables) -> usize {
    let mut checked = 0;
    for row in tsv::rows(PUBLISHED) {
        let rules: Rules = row.parse("variant");
        let position = Position::from_fen(rules, row.get("fen")).unwrap();
        if !tables.suit(&rules) || position.pieces().count() > tables.pieces() {
            continue;
        }
        let expected = row.words("value");
        let found = value(tables, &position).to_string();
        // The English rows have no lengths.
        let found: Vec<_> = found.split(' ').take(expected.len()).collect();
        assert_eq!(found, expected, "{row}");
        checked += 1;
    }
    checked
}

pub(crate) fn check_computed_slices(tables: &Tables, table: &str) {
    let rows = tsv::rows(table);
    assert_eq!(rows.len(), 41);
    let mut positions = 0;
    for row in rows {
        let counts = ["mover_men", "mover_kings", "other_men", "other_kings"];
        // A length of -1 means that there is no such position.
        let longest = |column| u16::try_from(row.parse::<i32>(column)).ok();
        let expected = Figures {
            all: ["wins", "draws", "losses"].map(|column| row.parse(column)),
            quiet: ["quiet_wins", "quiet_draws", "quiet_losses"].map(|column| row.parse(column)),
            longest_win: longest("longest_win"),
            longest_loss: longest("longest_loss"),
        };
        let found = figures(tables, counts.map(|column| row.parse(column)));
        assert_eq!(found, expected, "{row}");
        if let Some(plies) = expected.longest_win {
            let example = value_of(tables, row.get("example_of_longest_win"));
            assert_eq!(example, Value::Win { plies }, "{row}");
        }
        positions += row.parse::<u64>("positions");
    }
    assert_eq!(count_positions(*tables.rules(), 4), positions);
}

pub(crate) fn count_positions(rules: Rules, pieces: usize) -> u64 {
    let builder = Builder::new(rules, pieces, "no such folder");
    builder.unwrap().positions()
}
