//! A line of rules, a line of FEN and then a move on each line. Whatever is read must come back
//! the same when it is written and read again.

#![no_main]

use checkers_core::{MoveText, Position, Rules};

const MAX_MOVES: usize = 20;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.split('\n');

    // A line that cannot be read gets a stand-in, so that the lines after it are still tried.
    let rules_text = lines.next().unwrap_or_default();
    let preset = Rules::PRESETS[rules_text.len() % Rules::PRESETS.len()];
    let rules = rules_text.parse().unwrap_or(preset);
    assert_eq!(rules.to_string().parse(), Ok(rules));
    assert!(!rules.summary().is_empty());

    let fen = lines.next().unwrap_or_default();
    let mut position = Position::from_fen(rules, fen).unwrap_or_else(|_| Position::new(rules));
    assert_eq!(Position::from_fen(rules, &position.fen()), Ok(position));

    for line in lines.take(MAX_MOVES) {
        let Ok(text) = line.parse::<MoveText>() else {
            continue;
        };
        assert_eq!(text.to_string().parse().as_ref(), Ok(&text));
        if let Ok(mv) = position.resolve(&text) {
            assert_eq!(position.resolve(&position.move_text(mv)), Ok(mv));
            position.play(mv).unwrap();
        }
    }
});
