//! A board, an `@` and a record of commands. Whatever is read must come back the same when it is
//! written and read again.

#![no_main]

use square_core::{Board, Command, Match, Players, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (board_text, record) = text.split_once('@').unwrap_or((text, ""));
    let board: Board = board_text.parse().unwrap_or_default();
    assert_eq!(board.to_string().parse(), Ok(board));

    let rules = Rules::builder(Players::Three).board(board).build().unwrap();
    let mut game = Match::new(rules);
    for word in record.split(' ') {
        let Ok(command) = word.parse::<Command>() else {
            continue;
        };
        assert_eq!(command.to_string().parse(), Ok(command));
        let before = game.clone();
        if game.apply(command).is_err() {
            assert_eq!(game, before);
        }
    }
    let diagram = game.view().diagram().to_string();
    assert_eq!(diagram.lines().count(), 2 * board.ranks());
});
