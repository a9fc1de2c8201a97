//! The calls on a position: lists, counts and sets of moves, and FEN.

use std::hint::black_box;

use benchmarks::work;
use checkers_core::{
    MoveList, Position, Rules,
    perft::Perft,
    variant::{English, International, Variant},
};

use crate::{
    table::Table,
    timing::{SHORT_TURN, rate, rate_for},
};

pub(crate) fn plain_perft(table: &mut Table) {
    for (rules, depth) in [
        (Rules::ENGLISH, 12),
        (Rules::INTERNATIONAL, 10),
        (Rules::TURKISH, 8),
    ] {
        let name = format!("plain perft {rules}, depth {depth}");
        let start = Position::new(rules);
        let leaves = || {
            let leaves = Perft::new(depth).count_plain(&start);
            leaves.expect("nothing cancels it") as u64
        };
        table.scalar_row(&name, || rate(leaves));
    }
}

pub(crate) fn engine_calls(table: &mut Table) {
    let name = "a user's perft with `count_moves` at the last ply, English";
    table.scalar_row(name, || {
        let start = Position::new(English);
        rate(|| work::counted_leaves(black_box(&start), &mut vec![MoveList::new(); 10]))
    });
    table.scalar_row("a user's perft with sets of moves, English", || {
        rate(|| work::set_leaves(black_box(&Position::new(English)), 11))
    });
    table.scalar_row("a user's perft with sets of moves, International", || {
        rate(|| work::set_leaves(black_box(&Position::new(International)), 9))
    });
}

pub(crate) fn fen(table: &mut Table) {
    const CALLS: u64 = 100_000;
    let start = Position::new(Rules::INTERNATIONAL);
    let fen = start.fen();
    table.scalar_row("`fen` of 40 pieces, calls", || {
        rate(|| {
            for _ in 0..CALLS {
                black_box(black_box(&start).fen());
            }
            CALLS
        })
    });
    table.scalar_row("`from_fen` of 40 pieces, calls", || {
        rate(|| {
            for _ in 0..CALLS {
                let position = Position::from_fen(Rules::INTERNATIONAL, black_box(&fen));
                black_box(position.expect("the text is the start position's"));
            }
            CALLS
        })
    });
}

pub(crate) fn run_time_rules(table: &mut Table) {
    let compiled_english = || list_rate(English, 9);
    let compiled_international = || list_rate(International, 8);

    let name = "English chosen at run time, against `Position<English>`";
    table.share_row(name, compiled_english, || list_rate(Rules::ENGLISH, 9));
    let name = "International chosen at run time, against `Position<International>`";
    table.share_row(name, compiled_international, || {
        list_rate(Rules::INTERNATIONAL, 8)
    });

    // These house rules hardly change the tree at these depths, but they make the generator read
    // the rules as it runs.
    let parse = |text: &str| text.parse::<Rules>().expect("the rules are valid");
    let english = parse("english,removal=at-once");
    let name = "English with a house rule, against `Position<English>`";
    table.share_row(name, compiled_english, || list_rate(english, 9));
    let international = parse("international,crowning=ends-move");
    let name = "International with a house rule, against `Position<International>`";
    table.share_row(name, compiled_international, || list_rate(international, 8));
}

/// The leaves a second of a perft that lists the moves at every node.
fn list_rate<V: Variant>(variant: V, depth: usize) -> f64 {
    rate_for(SHORT_TURN, || {
        let start = Position::new(black_box(variant));
        work::leaves(&start, &mut vec![MoveList::new(); depth])
    })
}
