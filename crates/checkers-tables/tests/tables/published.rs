//! The tables against figures from other programs. `tests/data/README.md` has their sources.

use checkers_core::{Color, Position, Rules};
use checkers_tables::{Builder, Tables, Value};
use test_kit::tsv;

use crate::{
    built::{ENGLISH, INTERNATIONAL, build, value, value_of},
    consistency,
    positions::{self, Counts},
};

const PUBLISHED: &str = include_str!("../data/published.tsv");

/// The wins, draws and losses among some positions.
type Tally = [u64; 3];

#[derive(Debug, Default, PartialEq)]
struct Figures {
    all: Tally,
    quiet: Tally,
    longest_win: Option<u16>,
    longest_loss: Option<u16>,
}

/// The figures of a slice, with White to move.
fn figures(tables: &Tables, counts: Counts) -> Figures {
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
fn check_published_rows(tables: &Tables) -> usize {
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

fn check_computed_slices(tables: &Tables, table: &str) {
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

fn count_positions(rules: Rules, pieces: usize) -> u64 {
    let builder = Builder::new(rules, pieces, "no such folder");
    builder.unwrap().positions()
}

#[test]
fn every_published_row_to_five_pieces_is_met() {
    assert_eq!(check_published_rows(&ENGLISH), 46);
    assert_eq!(check_published_rows(&INTERNATIONAL), 42);
}

#[test]
#[ignore = "takes minutes, 2 GiB of memory and 1 GiB of disk"]
fn every_published_row_of_six_pieces_is_met() {
    let (tables, _folder) = build(Rules::ENGLISH, 6);
    assert_eq!(check_published_rows(&tables), 82);
    consistency::check_some_positions(&tables, 20_000);
}

#[test]
fn every_english_slice_has_the_computed_figures() {
    check_computed_slices(&ENGLISH, include_str!("../data/computed-english.tsv"));
}

#[test]
fn every_international_slice_has_the_computed_figures() {
    let table = include_str!("../data/computed-international.tsv");
    check_computed_slices(&INTERNATIONAL, table);
}

#[test]
fn every_russian_slice_has_the_computed_figures() {
    let rules = "russian,notation=numeric,corner=top-left".parse().unwrap();
    let (tables, _folder) = build(rules, 4);
    check_computed_slices(&tables, include_str!("../data/computed-russian.tsv"));
}

/// Ed Trice gave the first figures on damforum.nl. The others are from rhalbersma/egdb-draughts.
#[test]
fn english_kings_have_the_published_figures() {
    let one_each = figures(&ENGLISH, [0, 1, 0, 1]);
    assert_eq!(one_each.all, [230, 654, 108]);
    assert_eq!(one_each.longest_win, Some(11));
    assert_eq!(figures(&ENGLISH, [0, 2, 0, 1]).longest_win, Some(33));

    let three_to_move = figures(&ENGLISH, [0, 3, 0, 2]);
    assert_eq!(three_to_move.longest_win, Some(67));
    assert_eq!(three_to_move.quiet[1], 1_252);
    assert_eq!(figures(&ENGLISH, [0, 2, 0, 3]).quiet[1], 14_796);
}

/// The figures are Chinook's, as rhalbersma/egdb-draughts quotes them.
#[test]
fn english_has_the_published_numbers_of_positions() {
    let choose = |n: u64, k: u64| (0..k).fold(1, |ways, i| ways * (n - i) / (i + 1));
    for (pieces, published) in [(4, 7_092_774), (5, 148_688_232), (6, 2_503_611_964)] {
        // Chinook also counts the boards on which one side has nothing, which need no table.
        let with_men = |men| choose(28, men) * choose(32 - men, pieces - men);
        let one_colour: u64 = (0..=pieces).map(with_men).sum();
        let up_to = |pieces| count_positions(Rules::ENGLISH, pieces as usize);
        let both_colours = up_to(pieces) - up_to(pieces - 1);
        assert_eq!(both_colours + 2 * one_colour, published);
    }
}

/// The figures are from rhalbersma/egdb-draughts. A unit test of the builder has the Canadian one.
#[test]
fn three_flying_kings_against_one_have_the_published_figures() {
    let three_to_move = figures(&INTERNATIONAL, [0, 3, 0, 1]);
    assert_eq!(three_to_move.all, [486_444, 434_756, 0]);
    let one_to_move = figures(&INTERNATIONAL, [0, 1, 0, 3]);
    assert_eq!(one_to_move.all, [16_812, 863_802, 40_586]);

    let (brazilian, _folder) = build(Rules::BRAZILIAN, 4);
    assert_eq!(figures(&brazilian, [0, 3, 0, 1]).longest_win, Some(25));
}

/// The figures are from rhalbersma/egdb-draughts.
#[test]
fn the_longest_wins_on_six_by_six_have_the_published_lengths() {
    let (tables, _folder) = build("international,size=6x6".parse().unwrap(), 6);
    for (fen, plies) in [
        ("W:W7:B1", 9),
        ("W:WK3:B1,2", 17),
        ("B:WK4:B1,2,3", 41),
        ("B:WK10,18:B1,2,K17", 57),
        ("B:WK10,K16:B2,3,4,11", 69),
    ] {
        assert_eq!(value_of(&tables, fen), Value::Win { plies }, "{fen}");
    }
}

/// dctl quotes this ending from Walinga's book. Until its commit 322cd11f it gave 39 plies, and
/// since then 41, at both times with six moves in a row allowed to a king. The rule books allow
/// three, which are too few to win it.
#[test]
fn a_frisian_ending_depends_on_the_limit_on_king_moves() {
    for (rules, expected) in [
        ("frisian,king-move-limit=6", Value::Win { plies: 39 }),
        ("frisian", Value::Draw),
    ] {
        let (tables, _folder) = build(rules.parse().unwrap(), 3);
        assert_eq!(value_of(&tables, "W:WK46,28:BK43"), expected, "{rules}");
        // This is another of dctl's figures, which does not need so many king moves.
        assert_eq!(value_of(&tables, "W:WK1,25:BK33"), Value::Win { plies: 21 });
    }
}
