//! Any rules and position. The generator must agree with the oracle, and the vector kernels with
//! the generator.

#![no_main]

use checkers_core::Position;
use checkers_core::perft::{Instructions, Perft, Playouts};
use test_kit::Choices;
use test_kit::checkers::{compose, oracle};

const GAMES: u64 = 4;

fn assert_perft_agrees(position: &Position) {
    let depth = if position.count_moves() < 10 { 3 } else { 2 };
    let perft = Perft::new(depth);
    let plain = perft.count_plain(position);
    for set in Instructions::available() {
        assert_eq!(perft.instructions(set).count(position), plain);
    }
}

fn assert_playouts_agree(position: &Position) {
    let playouts = Playouts::new(0).ply_limit(6);
    let mut plies = 0;
    for game in 0..GAMES {
        plies += playouts.moves(position, game).len() as u64;
    }
    for set in Instructions::available() {
        let totals = playouts.instructions(set).play(position, 0..GAMES);
        assert_eq!(totals.unwrap().plies(), plies);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut choices = Choices::new(bytes);
    let rules = compose::house_rules(&mut choices);
    let line = compose::line(&mut choices, rules, 2);
    for position in &line {
        oracle::assert_agrees(position);
    }
    assert_perft_agrees(&line[0]);
    assert_playouts_agree(&line[0]);
});
