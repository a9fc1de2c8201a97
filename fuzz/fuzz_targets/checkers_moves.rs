//! Any rules and position: the generator against the slow one, and the vector kernels against the generator.

#![no_main]

use test_kit::checkers::compose;
use test_kit::checkers::oracle;

use checkers_core::perft::{Instructions, Perft, Playouts};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut choices = compose::Choices(bytes);
    let rules = choices.house_rules();
    let line = choices.line(rules, 2);
    line.iter().for_each(oracle::assert_agrees);

    let perft = Perft::new(if line[0].count_moves() < 10 { 3 } else { 2 });
    let playouts = Playouts::new(0).ply_limit(6);
    let plies: usize = (0..4)
        .map(|game| playouts.moves(&line[0], game).len())
        .sum();
    for set in Instructions::available() {
        assert_eq!(
            perft.instructions(set).count(&line[0]),
            perft.count_plain(&line[0])
        );
        assert_eq!(
            playouts
                .instructions(set)
                .play(&line[0], 0..4)
                .map(|totals| totals.plies()),
            Ok(plies as u64)
        );
    }
});
