//! Rule text, FEN and move text, a line of each: what is read must write and read back the same.

#![no_main]

use checkers_core::{MoveText, Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.split('\n');
    let first = lines.next().unwrap_or_default();
    let rules = first
        .parse()
        .unwrap_or(Rules::PRESETS[first.len() % Rules::PRESETS.len()]);
    assert_eq!(rules.to_string().parse(), Ok(rules));
    assert!(!rules.summary().is_empty());

    let mut position = Position::from_fen(rules, lines.next().unwrap_or_default())
        .unwrap_or_else(|_| Position::new(rules));
    assert_eq!(Position::from_fen(rules, &position.fen()), Ok(position));
    for line in lines.take(20) {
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
