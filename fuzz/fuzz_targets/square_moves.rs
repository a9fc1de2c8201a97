//! Any options and commands, against the slow game.

#![no_main]

use test_kit::square::oracle;

use square_core::Match;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut choices = oracle::Choices(bytes);
    let rules = choices.rules();
    let (mut game, mut slow) = (Match::new(rules), oracle::Slow::new(rules));
    while !choices.0.is_empty() {
        let command = choices.command(&game);
        slow.assert_follows(&mut game, command);
    }
});
