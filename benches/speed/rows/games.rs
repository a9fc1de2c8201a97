//! Whole games: playouts, `Game`, batches and SQUARE.

use std::hint::black_box;

use benchmarks::{
    learner::{GAMES, Learner},
    square_learner, work,
};
use checkers_core::{Position, Rules, batch::Batch, perft::Playouts};
use square_core::{Players, Round};

use crate::{table::Table, timing::rate};

pub(crate) fn playouts(table: &mut Table) {
    for rules in [Rules::ENGLISH, Rules::INTERNATIONAL] {
        let start = Position::new(rules);
        table.vector_row(&format!("playouts {rules}, plies"), |set| {
            let playouts = Playouts::new(1).instructions(set);
            rate(|| {
                let totals = playouts.play(&start, 0..200_000);
                totals.expect("nothing cancels it").plies()
            })
        });
    }
    table.scalar_row("one English playout a call, plies", || {
        rate(|| work::single_playouts(Rules::ENGLISH, 20_000))
    });
}

pub(crate) fn random_games(table: &mut Table) {
    table.scalar_row("`Game::play` in random English games, plies", || {
        rate(|| work::random_games(Rules::ENGLISH, 20_000))
    });
}

pub(crate) fn batches(table: &mut Table) {
    batch_row::<f32>(table, Rules::ENGLISH, "English games, `f32`");
    batch_row::<u8>(table, Rules::ENGLISH, "English games, `u8`");
    batch_row::<u8>(table, Rules::INTERNATIONAL, "International games, `u8`");
}

fn batch_row<T: Copy + From<bool> + Send>(table: &mut Table, rules: Rules, name: &str) {
    const STEPS: u64 = 200;
    table.vector_row(&format!("batch of 4,096 {name} planes, steps"), |set| {
        let batch = Batch::new(rules, GAMES).instructions(set);
        Learner::<T>::of(batch).rate(STEPS)
    });
}

pub(crate) fn square(table: &mut Table) {
    let rules = square_core::Rules::new(Players::Three);
    let round = Round::new(&rules);
    table.scalar_row("SQUARE perft, 3 seats, depth 5", || {
        rate(|| round.perft(black_box(5)) as u64)
    });
    table.scalar_row("SQUARE random rounds, moves", || {
        rate(|| work::random_rounds(&round, 20_000))
    });
    table.scalar_row("batch of 4,096 SQUARE games, `u8` planes, steps", || {
        const STEPS: u64 = 1000;
        let time = square_learner::time_steps(rules, STEPS);
        STEPS as f64 * GAMES as f64 / time.as_secs_f64()
    });
}
