//! Any options and commands. The match must agree with the oracle after each command.

#![no_main]

use square_core::Match;
use test_kit::Choices;
use test_kit::square::compose;
use test_kit::square::oracle::SlowMatch;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut choices = Choices::new(bytes);
    let rules = compose::rules(&mut choices);
    let mut game = Match::new(rules);
    let mut oracle = SlowMatch::new(rules);
    while !choices.is_empty() {
        let command = compose::command(&mut choices, &game);
        oracle.assert_follows(&mut game, command);
    }
});
