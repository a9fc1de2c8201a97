//! The rows of the speed table, with their work and their targets.

use std::{hint::black_box, num::NonZeroUsize, thread, time::Duration};

use benchmarks::{
    learner::{GAMES, Learner},
    square_learner,
    work::{self, count},
};
use checkers_core::{
    MoveList, Obligation, Position, Rules,
    batch::Batch,
    perft::{Instructions, Perft, Playouts},
    variant::{English, International, Variant},
};
use checkers_pdn::Detail;
use square_core::{Players, Round};

use crate::{
    table::Table,
    timing::{rate, rate_for},
};

/// The length of one turn in a row that is a share of another speed.
const SHORT_TURN: Duration = Duration::from_millis(50);
/// A preset that has no depth of its own is counted to the first depth with more leaves than this.
const MIN_LEAVES: u64 = 150_000_000;

fn perft_row(table: &mut Table, name: &str, target: Option<f64>, position: Position, depth: u32) {
    let name = format!("perft {name}, depth {depth}");
    table.vector_row(&name, target, |set| {
        count(Perft::new(depth).instructions(set), &position)
    });
}

pub(crate) fn perft_from_the_start(table: &mut Table) {
    let headlines = [
        (Rules::ENGLISH, 13, 3.0),
        (Rules::INTERNATIONAL, 11, 2.4),
        (Rules::RUSSIAN, 12, 1.7),
        (Rules::TURKISH, 9, 2.0),
    ];
    for (rules, depth, target) in headlines {
        perft_row(
            table,
            rules.name(),
            Some(target),
            Position::new(rules),
            depth,
        );
    }
    for &rules in Rules::PRESETS {
        let is_headline = headlines.iter().any(|&(headline, ..)| headline == rules);
        // Finding the depth is slow, so the filter is asked before the row has its full name.
        if is_headline || !table.wants(&format!("perft {rules}, depth")) {
            continue;
        }
        let start = Position::new(rules);
        let depth = work::depth_with_more_leaves(&start, MIN_LEAVES);
        let target = (rules.obligation() == Obligation::Forced).then_some(1.0);
        perft_row(table, rules.name(), target, start, depth);
    }
}

pub(crate) fn perft_of_hard_positions(table: &mut Table) {
    let mut row = |rules: Rules, name: &str, depth: u32, fen: &str| {
        let position = Position::from_fen(rules, fen).expect("the position is valid");
        perft_row(table, &format!("{rules}, {name}"), None, position, depth);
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

pub(crate) fn plain_perft(table: &mut Table) {
    for (rules, depth, target) in [
        (Rules::ENGLISH, 12, 0.6),
        (Rules::INTERNATIONAL, 10, 0.75),
        (Rules::TURKISH, 8, 0.75),
    ] {
        let name = format!("plain perft {rules}, depth {depth}");
        let start = Position::new(rules);
        let leaves = || {
            let leaves = Perft::new(depth).count_plain(&start);
            leaves.expect("nothing cancels it") as u64
        };
        table.scalar_row(&name, Some(target), || rate(leaves));
    }
}

pub(crate) fn playouts(table: &mut Table) {
    for (rules, target) in [(Rules::ENGLISH, 0.25), (Rules::INTERNATIONAL, 0.1)] {
        let name = format!("playouts {rules}, plies");
        table.vector_row(&name, Some(target), |set| {
            let playouts = Playouts::new(1).instructions(set);
            let totals = playouts.play(&Position::new(rules), 0..200_000);
            totals.expect("nothing cancels it").plies()
        });
    }
}

pub(crate) fn games(table: &mut Table) {
    let name = "`Game::play` in random English games, plies";
    table.scalar_row(name, Some(0.05), || {
        rate(|| work::random_games(Rules::ENGLISH, 20_000))
    });
}

pub(crate) fn square(table: &mut Table) {
    let round = Round::new(&square_core::Rules::new(Players::Three));
    table.scalar_row("SQUARE perft, 3 seats, depth 5", Some(2.0), || {
        rate(|| round.perft(black_box(5)) as u64)
    });
    table.scalar_row("SQUARE random rounds, moves", Some(0.08), || {
        rate(|| work::random_rounds(&round, 20_000))
    });
    let name = "batch of 4,096 SQUARE games, `u8` planes, steps";
    table.scalar_row(name, Some(0.03), || {
        const STEPS: u64 = 1000;
        let time = square_learner::time_steps(square_core::Rules::new(Players::Three), STEPS);
        STEPS as f64 * GAMES as f64 / time.as_secs_f64()
    });
}

pub(crate) fn pdn(table: &mut Table) {
    let archive = work::archive(5000);
    table.scalar_row("PDN read and replayed, plies", Some(0.015), || {
        rate(|| work::replay(&archive))
    });
}

pub(crate) fn run_time_rules(table: &mut Table) {
    let compiled_english = || list_rate(English, 9);
    let compiled_international = || list_rate(International, 8);

    let name = "run-time preset, share of compiled English";
    table.share_row(name, 0.85, compiled_english, || {
        list_rate(Rules::ENGLISH, 9)
    });
    let name = "run-time preset, share of compiled International";
    table.share_row(name, 0.85, compiled_international, || {
        list_rate(Rules::INTERNATIONAL, 8)
    });

    // These house rules hardly change the tree at these depths, but they make the generator read
    // the rules as it runs.
    let parse = |text: &str| text.parse::<Rules>().expect("the rules are valid");
    let english = parse("english,removal=at-once");
    let name = "house rules, share of compiled English";
    table.share_row(name, 0.6, compiled_english, || list_rate(english, 9));
    let international = parse("international,crowning=ends-move");
    let name = "house rules, share of compiled International";
    table.share_row(name, 0.6, compiled_international, || {
        list_rate(international, 8)
    });
}

/// The leaves a second of a perft that lists the moves at every node.
fn list_rate<V: Variant>(variant: V, depth: usize) -> f64 {
    rate_for(SHORT_TURN, || {
        let start = Position::new(black_box(variant));
        work::leaves(&start, &mut vec![MoveList::new(); depth])
    })
}

pub(crate) fn threads(table: &mut Table) {
    let threads = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let start = Position::new(Rules::ENGLISH);
    let single_run = || rate_for(SHORT_TURN, || count(Perft::new(12), &start));
    let separate_runs = || {
        thread::scope(|scope| {
            let runs: Vec<_> = (0..threads.get())
                .map(|_| scope.spawn(single_run))
                .collect();
            runs.into_iter()
                .map(|run| run.join().expect("a count does not panic"))
                .sum()
        })
    };
    let shared_run = || {
        rate_for(SHORT_TURN, || {
            count(Perft::new(12).threads(threads), &start)
        })
    };
    let name = format!("{threads} threads, share of {threads} separate runs");
    table.share_row(&name, 0.9, separate_runs, shared_run);
}

pub(crate) fn engine_calls(table: &mut Table) {
    let name = "a user's perft with `count_moves` at the last ply, English";
    table.scalar_row(name, Some(1.1), || {
        let start = Position::new(English);
        rate(|| work::counted_leaves(black_box(&start), &mut vec![MoveList::new(); 10]))
    });
    table.scalar_row(
        "a user's perft with sets of moves, English",
        Some(1.2),
        || rate(|| work::set_leaves(black_box(&Position::new(English)), 11)),
    );
    table.scalar_row(
        "a user's perft with sets of moves, International",
        Some(1.2),
        || rate(|| work::set_leaves(black_box(&Position::new(International)), 9)),
    );

    const CALLS: u64 = 100_000;
    let start = Position::new(Rules::INTERNATIONAL);
    let fen = start.fen();
    table.scalar_row("`fen` of 40 pieces, calls", None, || {
        rate(|| {
            for _ in 0..CALLS {
                black_box(black_box(&start).fen());
            }
            CALLS
        })
    });
    table.scalar_row("`from_fen` of 40 pieces, calls", None, || {
        rate(|| {
            for _ in 0..CALLS {
                let position = Position::from_fen(Rules::INTERNATIONAL, black_box(&fen));
                black_box(position.expect("the text is the start position's"));
            }
            CALLS
        })
    });
}

pub(crate) fn batches(table: &mut Table) {
    const STEPS: u64 = 300;
    let name = "batch of 4,096 English games, `f32` planes, steps";
    table.scalar_row(name, Some(0.02), || {
        Learner::<f32>::new(Rules::ENGLISH).rate(STEPS)
    });
    for (game, rules, target) in [
        ("English", Rules::ENGLISH, 0.06),
        ("International", Rules::INTERNATIONAL, 0.03),
    ] {
        let name = format!("batch of 4,096 {game} games, `u8` planes, steps");
        table.scalar_row(&name, Some(target), || {
            Learner::<u8>::new(rules).rate(STEPS)
        });
        table.scalar_row(&format!("{name}, portable"), None, || {
            let batch = Batch::new(rules, GAMES).instructions(Instructions::Portable);
            Learner::<u8>::of(batch).rate(STEPS)
        });
    }

    let threads = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    for games_each in [GAMES, 4 * GAMES] {
        let run = |threads: NonZeroUsize| {
            let batch = Batch::new(Rules::ENGLISH, threads.get() * games_each);
            Learner::<u8>::of(batch.threads(threads)).rate(STEPS / 3)
        };
        let separate_runs = || {
            thread::scope(|scope| {
                let runs: Vec<_> = (0..threads.get())
                    .map(|_| scope.spawn(|| run(NonZeroUsize::MIN)))
                    .collect();
                runs.into_iter()
                    .map(|run| run.join().expect("a batch does not panic"))
                    .sum()
            })
        };
        let name =
            format!("batch on {threads} threads, {games_each} games each, share of separate runs");
        table.share_row(&name, 0.9, separate_runs, || run(threads));
    }
}

pub(crate) fn pdn_streaming(table: &mut Table) {
    let archive = work::archive(5000);
    table.scalar_row("PDN replayed through a visitor, plies", Some(0.06), || {
        rate(|| work::visit(&archive))
    });
    let read_rate = |detail| rate_for(SHORT_TURN, || work::read(&archive, detail));
    table.share_row(
        "PDN tags alone, against reading everything",
        5.0,
        || read_rate(Detail::Everything),
        || read_rate(Detail::Tags),
    );
}
